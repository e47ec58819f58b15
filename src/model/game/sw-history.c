#include "sw-history.h"

typedef enum {
    STEP_LINK,
    STEP_REORDER,
    STEP_CONTENT,
    STEP_INFO,
    STEP_OPTION,
} StepKind;

/* Holds the state that the record does not have at present. */
typedef struct {
    StepKind kind;
    SwNode *node;
    SwNode *parent, *sibling; /* where the node goes; a link with a parent owns its detached node */
    SwContent content;
    char **field;
    char *text;
    double *option, value;
    gboolean *guessed, is_guess; /* of that option; NULL in other steps */
} Step;

static void clear_step(gpointer data)
{
    Step *step = data;
    if (step->kind == STEP_LINK && step->parent)
        sw_node_free(step->node);
    if (step->kind == STEP_CONTENT)
        sw_content_clear(&step->content);
    g_free(step->text);
}

/* Moves the node to the place that the step holds, or out of the tree, and keeps the place it had. */
static void swap_place(Step *step)
{
    SwNode *parent = step->node->parent, *sibling = step->node->next_sibling;
    sw_node_unlink(step->node);
    if (step->parent)
        sw_node_insert(step->parent, step->node, step->sibling);
    step->parent = parent;
    step->sibling = sibling;
}

static void swap_option(Step *step)
{
    Step other = *step;
    step->value = *step->option;
    *step->option = other.value;
    if (step->guessed) {
        step->is_guess = *step->guessed;
        *step->guessed = other.is_guess;
    }
}

static void turn_over(Step *step)
{
    if (step->kind == STEP_CONTENT) {
        SwContent content = step->node->content;
        step->node->content = step->content;
        step->content = content;
    } else if (step->kind == STEP_INFO) {
        char *text = *step->field;
        *step->field = step->text;
        step->text = text;
    } else if (step->kind == STEP_OPTION) {
        swap_option(step);
    } else {
        swap_place(step);
    }
}

static void carry_out(SwCommand *command, Step step)
{
    turn_over(&step);
    g_array_append_val(command->steps, step);
}

SwCommand *sw_command_new(SwNode *cursor)
{
    SwCommand *command = g_new0(SwCommand, 1);
    command->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(command->steps, clear_step);
    command->undo_cursor = command->redo_cursor = cursor;
    return command;
}

void sw_command_free(gpointer data)
{
    SwCommand *command = data;
    g_array_unref(command->steps);
    g_clear_pointer(&command->carried, g_ptr_array_unref);
    g_free(command);
}

void sw_command_append(SwCommand *command, SwNode *parent, SwNode *node)
{
    carry_out(command, (Step){STEP_LINK, node, .parent = parent});
}

void sw_command_remove(SwCommand *command, SwNode *node)
{
    carry_out(command, (Step){STEP_LINK, node});
}

void sw_command_move_before(SwCommand *command, SwNode *node, SwNode *sibling)
{
    if (node != sibling)
        carry_out(command, (Step){STEP_REORDER, node, .parent = node->parent, .sibling = sibling});
}

void sw_command_set_content(SwCommand *command, SwNode *node, SwContent content)
{
    carry_out(command, (Step){STEP_CONTENT, node, .content = content});
}

void sw_command_set_info(SwCommand *command, SwRecord *record, SwInfo field, const char *text)
{
    Step step = {STEP_INFO, .field = &record->info[field], .text = g_strdup(record->info[field])};
    sw_record_set_info(record, field, text);
    if (g_strcmp0(step.text, record->info[field]) != 0)
        g_array_append_val(command->steps, step);
    else
        clear_step(&step);
}

void sw_command_set_option(SwCommand *command, SwRecord *record, guint option, double value)
{
    carry_out(command, (Step){STEP_OPTION, .option = &record->config.values[option], .value = value,
                              .guessed = &record->guessed[option]});
}

void sw_history_init(SwHistory *history)
{
    history->done = g_ptr_array_new_with_free_func(sw_command_free);
    history->undone = g_ptr_array_new_with_free_func(sw_command_free);
}

void sw_history_clear(SwHistory *history)
{
    g_clear_pointer(&history->done, g_ptr_array_unref);
    g_clear_pointer(&history->undone, g_ptr_array_unref);
}

SwCommand *sw_history_last_done(const SwHistory *history)
{
    return history->done->len ? history->done->pdata[history->done->len - 1] : NULL;
}

static gboolean points_at(const SwCommand *command, const SwNode *node)
{
    for (guint i = 0; i < command->steps->len; i++) {
        const Step *step = &g_array_index(command->steps, Step, i);
        if (step->node == node || step->parent == node || step->sibling == node)
            return TRUE;
    }
    return command->undo_cursor == node || command->redo_cursor == node;
}

static gboolean any_points_at(const GPtrArray *commands, const SwNode *node)
{
    for (guint i = 0; commands && i < commands->len; i++)
        if (points_at(commands->pdata[i], node))
            return TRUE;
    return FALSE;
}

gboolean sw_history_refers_to(const SwHistory *history, const SwNode *node)
{
    for (guint i = 0; i < history->undone->len; i++)
        if (any_points_at(((SwCommand *)history->undone->pdata[i])->carried, node))
            return TRUE;
    return any_points_at(history->done, node) || any_points_at(history->undone, node);
}

void sw_history_forget_undone(SwHistory *history)
{
    g_ptr_array_set_size(history->undone, 0);
}

void sw_history_push(SwHistory *history, SwCommand *command)
{
    if (command->steps->len == 0) {
        sw_command_free(command);
        return;
    }
    const SwCommand *last = sw_history_last_done(history);
    if (last && command->merge_key && last->merge_key == command->merge_key &&
        last->after_move == command->after_move)
        sw_command_free(command);
    else
        g_ptr_array_add(history->done, command);
    sw_history_forget_undone(history);
}

static gboolean removed_by(const SwCommand *take_back, const SwNode *node)
{
    while (node && node->parent)
        node = node->parent;
    for (guint i = 0; i < take_back->steps->len; i++)
        if (g_array_index(take_back->steps, Step, i).node == node)
            return TRUE;
    return FALSE;
}

static gboolean refers_to_removed(const SwCommand *command, const SwCommand *take_back)
{
    for (guint i = 0; i < command->steps->len; i++) {
        const Step *step = &g_array_index(command->steps, Step, i);
        if (removed_by(take_back, step->node) || removed_by(take_back, step->parent) ||
            removed_by(take_back, step->sibling))
            return TRUE;
    }
    return removed_by(take_back, command->undo_cursor) || removed_by(take_back, command->redo_cursor);
}

void sw_history_push_take_back(SwHistory *history, SwCommand *command)
{
    /* Commands only undo in order, so if one of them must wait for the removed nodes, they all do. */
    for (guint i = 0; i < history->done->len && !command->carried; i++) {
        if (refers_to_removed(history->done->pdata[i], command)) {
            command->carried = history->done;
            history->done = g_ptr_array_new_with_free_func(sw_command_free);
        }
    }
    if (!command->carried)
        command->carried = g_ptr_array_new_with_free_func(sw_command_free);
    g_ptr_array_add(history->undone, command);
}

/* Reverses the steps too, so that the same loop serves next time. */
static SwCommand *turn_over_last(GPtrArray *stack)
{
    SwCommand *command = g_ptr_array_steal_index(stack, stack->len - 1);
    Step *steps = (Step *)command->steps->data;
    guint count = command->steps->len;
    for (guint i = 0; i < count / 2; i++) {
        Step step = steps[i];
        steps[i] = steps[count - 1 - i];
        steps[count - 1 - i] = step;
    }
    for (guint i = 0; i < count; i++)
        turn_over(&steps[i]);
    command->merge_key = NULL;
    return command;
}

SwNode *sw_history_undo(SwHistory *history)
{
    SwCommand *command = turn_over_last(history->done);
    g_ptr_array_add(history->undone, command);
    return command->undo_cursor;
}

SwNode *sw_history_redo(SwHistory *history)
{
    SwCommand *command = turn_over_last(history->undone);
    SwNode *shown = command->redo_cursor;
    if (command->carried) {
        g_ptr_array_extend_and_steal(history->done, g_steal_pointer(&command->carried));
        sw_command_free(command);
    } else {
        g_ptr_array_add(history->done, command);
    }
    return shown;
}
