/* Edits that are not play: words, marks, set-up and the shape of the tree. */
#include "sw-game-private.h"
#include "sw-result.h"
#include "sw-review-tree.h"

#include <math.h>

static void correct_options(SwGame *self, SwCommand *command, const double *options)
{
    SwRecord *record = self->record;
    g_autofree char *counted = sw_result_from_outcome(sw_position_outcome(self->head_position));
    for (guint i = 0; i < sw_variant_count_options(record->config.variant); i++)
        if (!isnan(options[i]))
            sw_command_set_option(command, record, i, options[i]);

    g_autoptr(SwPosition) end = sw_record_position_at(record, self->head);
    g_autofree char *recounted = sw_result_from_outcome(sw_position_outcome(end));
    if (counted && recounted && g_strcmp0(counted, record->info[SW_INFO_RESULT]) == 0)
        sw_command_set_info(command, record, SW_INFO_RESULT, recounted);
}

void sw_game_set_info(SwGame *self, const char *const *texts, const double *options)
{
    g_return_if_fail(SW_IS_GAME(self) && texts);
    if (sw_game_is_read_only(self))
        return;
    SwCommand *command = sw_command_new(sw_game_get_cursor(self));
    if (options)
        correct_options(self, command, options);
    SwEditKind kind = command->steps->len > 0 ? SW_EDIT_STONES
                      : texts[SW_INFO_RESULT] ? SW_EDIT_SEATS
                                              : SW_EDIT_WORDS;
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        if (texts[field])
            sw_command_set_info(command, self->record, field, texts[field]);
    sw_game_commit(self, command, kind, sw_game_get_cursor(self));
}

void sw_game_set_comment(SwGame *self, SwNode *node, const char *text)
{
    g_return_if_fail(SW_IS_GAME(self) && node);
    text = text && *text ? text : NULL;
    if (sw_game_is_read_only(self) || g_strcmp0(text, node->content.comment) == 0)
        return;

    SwContent content = sw_content_copy(&node->content);
    g_free(content.comment);
    content.comment = g_strdup(text);
    SwCommand *command = sw_command_new(node);
    command->merge_key = node;
    sw_command_set_content(command, node, content);
    sw_game_commit(self, command, SW_EDIT_WORDS, sw_game_get_cursor(self));
}

void sw_game_toggle_mark(SwGame *self, SwPoint point, SwMarkKind kind, const char *label)
{
    g_return_if_fail(SW_IS_GAME(self) && sw_config_contains(&self->record->config, point));
    if (sw_game_is_read_only(self))
        return;

    SwNode *cursor = sw_game_get_cursor(self);
    SwContent content = sw_content_copy(&cursor->content);
    gboolean had_it = FALSE;
    for (guint i = content.marks ? content.marks->len : 0; i-- > 0;) {
        const SwMark *mark = &g_array_index(content.marks, SwMark, i);
        if (mark->point == point) {
            had_it |= mark->kind == kind;
            g_array_remove_index(content.marks, i);
        }
    }
    if (!had_it)
        sw_content_add_mark(&content, point, kind, label);
    else if (content.marks->len == 0)
        g_clear_pointer(&content.marks, g_array_unref);

    SwCommand *command = sw_command_new(cursor);
    sw_command_set_content(command, cursor, content);
    sw_game_commit(self, command, SW_EDIT_WORDS, cursor);
}

/* With SW_NO_POINT, sets the side to move alone. */
static void set_up(SwGame *self, SwPoint point, SwColor color, SwColor to_move)
{
    if (sw_game_is_read_only(self))
        return;
    SwNode *node = sw_game_get_cursor(self);
    SwCommand *command = sw_command_new(node);
    const SwContent *present = &node->content;
    if (node->first_child || present->mover != SW_EMPTY || present->dead ||
        present->choice != SW_CHOICE_NONE) {
        SwNode *parent = node;
        node = sw_node_new();
        sw_command_append(command, parent, node);
    }

    sw_node_assess(node, NULL);
    SwContent content = sw_content_copy(&node->content);
    content.to_move = to_move;
    /* SGF allows a point only once in a node. */
    for (guint i = content.placements ? content.placements->len : 0; i-- > 0;)
        if (g_array_index(content.placements, SwPlacement, i).point == point)
            g_array_remove_index(content.placements, i);
    if (point != SW_NO_POINT)
        sw_content_place(&content, point, color);
    sw_command_set_content(command, node, content);
    sw_game_commit(self, command, SW_EDIT_STONES, node);
}

void sw_game_place(SwGame *self, SwPoint point, SwColor color)
{
    g_return_if_fail(SW_IS_GAME(self) && sw_config_contains(&self->record->config, point));
    if (sw_position_point(self->position, point) != color)
        set_up(self, point, color, sw_position_turn(self->position).color);
}

void sw_game_set_to_move(SwGame *self, SwColor color)
{
    g_return_if_fail(SW_IS_GAME(self) && (color == SW_BLACK || color == SW_WHITE));
    if (sw_position_turn(self->position).color != color)
        set_up(self, SW_NO_POINT, SW_EMPTY, color);
}

SwNode *sw_game_find_branch(SwGame *self)
{
    for (guint i = 1; i <= self->cursor_index; i++)
        if (((SwNode *)self->line->pdata[i])->previous_sibling)
            return self->line->pdata[i];
    return NULL;
}

void sw_game_promote(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_is_read_only(self))
        return;
    SwCommand *command = sw_command_new(sw_game_get_cursor(self));
    for (guint i = 1; i < self->line->len; i++)
        sw_command_make_first(command, self->line->pdata[i]);
    sw_game_commit(self, command, SW_EDIT_STONES, sw_game_get_cursor(self));
}

void sw_game_delete(SwGame *self, SwNode *node)
{
    g_return_if_fail(SW_IS_GAME(self) && node && node->parent);
    if (sw_game_is_read_only(self))
        return;
    SwNode *parent = node->parent;
    SwCommand *command = sw_command_new(node);
    /* A review's better line must not become the game. */
    while (!node->previous_sibling && node->next_sibling && sw_node_starts_better_line(node->next_sibling))
        sw_command_remove(command, node->next_sibling);
    sw_command_remove(command, node);
    sw_game_commit(self, command, SW_EDIT_STONES, parent);
}
