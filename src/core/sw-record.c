#include "sw-record.h"

#include <glib/gi18n.h>

char *sw_decoding_dup_doubt(const SwDecoding *decoding)
{
    return decoding && decoding->guessed
               ? g_strdup_printf(_("The text encoding is a guess: %s"), decoding->encoding)
               : NULL;
}

SwRecord *sw_record_new(const SwConfig *config)
{
    SwRecord *record = g_new0(SwRecord, 1);
    record->config = *config;
    record->root = sw_node_new();
    record->warnings = g_ptr_array_new_with_free_func(g_free);
    return record;
}

SwRecord *sw_record_new_from_position(const SwPosition *start)
{
    SwRecord *record = sw_record_new(&start->config);
    SwContent *setup = &record->root->content;
    SW_FOR_EACH_POINT (point, &start->config)
        if (sw_position_point(start, point) != SW_EMPTY)
            sw_content_place(setup, point, sw_position_point(start, point));
    if (sw_position_turn(start).color == SW_WHITE)
        setup->to_move = SW_WHITE;
    sw_content_extras(setup)->idle_plies = sw_position_idle_plies(start);
    return record;
}

SwRecord *sw_record_new_game(const SwConfig *config)
{
    /* A later change to what is usual must not change this game. */
    SwConfig fixed = *config;
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++)
        if (!config->variant->options[i].is_rare)
            fixed.values[i] = sw_config_value(config, i);

    g_autoptr(SwPosition) start = sw_position_new_start(&fixed);
    SwRecord *record = sw_record_new_from_position(start);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    record->info[SW_INFO_DATE] = g_date_time_format(now, "%F");
    sw_record_renew_id(record);
    return record;
}

static SwRecord *copy_with_root(const SwRecord *record, SwNode *root)
{
    SwRecord *copy = g_memdup2(record, sizeof *record);
    copy->root = root;
    copy->asides = NULL;
    for (guint i = 0; i < SW_INFO_COUNT; i++)
        copy->info[i] = g_strdup(record->info[i]);
    copy->id = g_strdup(record->id);
    copy->warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < record->warnings->len; i++)
        g_ptr_array_add(copy->warnings, g_strdup(record->warnings->pdata[i]));
    return copy;
}

SwRecord *sw_record_copy(const SwRecord *record)
{
    return copy_with_root(record, sw_node_copy_tree(record->root));
}

/* Only an opening swaps colours, so the first few nodes tell. */
static gboolean ends_swapped(const SwRecord *record)
{
    const SwNode *node = record->root;
    for (guint plies = 0; plies < SW_MAX_OPENING_PLIES && node->first_child;) {
        node = node->first_child;
        plies += node->content.mover != SW_EMPTY || node->content.choice != SW_CHOICE_NONE;
    }
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    return sw_position_turn(position).swapped;
}

SwRecord *sw_record_copy_line(const SwRecord *record, const SwNode *end)
{
    SwNode *line = NULL;
    for (const SwNode *node = end; node; node = node->parent) {
        SwNode *parent = sw_node_copy(node);
        if (line)
            sw_node_insert(parent, line, NULL);
        line = parent;
    }
    SwRecord *copy = copy_with_root(record, line);
    if (end != sw_node_line_end(record->root))
        sw_record_set_info(copy, SW_INFO_RESULT, NULL);
    if (ends_swapped(copy) != ends_swapped(record))
        sw_record_swap_names(copy);
    return copy;
}

void sw_record_free(SwRecord *record)
{
    if (!record)
        return;
    sw_node_free(record->root);
    for (guint i = 0; i < SW_INFO_COUNT; i++)
        g_free(record->info[i]);
    g_free(record->id);
    g_clear_pointer(&record->asides, g_array_unref);
    g_ptr_array_unref(record->warnings);
    g_free(record);
}

void sw_record_renew_id(SwRecord *record)
{
    g_free(record->id);
    record->id = g_uuid_string_random();
}

void sw_record_set_info(SwRecord *record, SwInfo field, const char *text)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(text ? text : ""), "\t\n\v\f\r", ' '));
    g_free(record->info[field]);
    record->info[field] = *line ? g_steal_pointer(&line) : NULL;
}

gboolean sw_record_guesses_option(const SwRecord *record, const SwOption *option)
{
    return record->guessed[option - record->config.variant->options];
}

void sw_record_swap_names(SwRecord *record)
{
    static const SwInfo pairs[][2] = {{SW_INFO_BLACK_NAME, SW_INFO_WHITE_NAME},
                                      {SW_INFO_BLACK_RANK, SW_INFO_WHITE_RANK}};
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        char *text = record->info[pairs[i][0]];
        record->info[pairs[i][0]] = record->info[pairs[i][1]];
        record->info[pairs[i][1]] = text;
    }
}

static void clear_aside(gpointer aside)
{
    g_free(((SwAside *)aside)->text);
}

void sw_record_add_aside(SwRecord *record, SwAside aside)
{
    if (!record->asides) {
        record->asides = g_array_new(FALSE, FALSE, sizeof aside);
        g_array_set_clear_func(record->asides, clear_aside);
    }
    g_array_append_val(record->asides, aside);
}

void sw_record_warn(SwRecord *record, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(record->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void sw_record_give_start_a_node(SwRecord *record)
{
    SwNode *root = record->root;
    SwNode *first = sw_node_add_move(root, root->content.mover, root->content.move);
    while (root->first_child != first) {
        SwNode *child = root->first_child;
        sw_node_unlink(child);
        sw_node_insert(first, child, NULL);
    }
    root->content.to_move = root->content.mover;
    root->content.mover = SW_EMPTY;
}

SwNode *sw_record_node_at_move(const SwRecord *record, guint number)
{
    SwNode *node = record->root;
    guint moves = node->content.mover != SW_EMPTY;
    for (; node->first_child; node = node->first_child) {
        if (node->first_child->content.mover == SW_EMPTY)
            continue;
        if (moves >= number)
            break;
        moves++;
    }
    return moves >= number ? node : NULL;
}

void sw_record_step(const SwNode *node, SwPosition *position)
{
    const SwContent *content = &node->content;
    sw_content_apply(content, position);
    if (content->extras->placements && content->to_move == SW_EMPTY && content->mover == SW_EMPTY &&
        node->first_child && node->first_child->content.mover != SW_EMPTY)
        sw_position_set_to_move(position, node->first_child->content.mover);
}

SwPosition *sw_record_position_at(const SwRecord *record, const SwNode *node)
{
    SwPosition *position = sw_position_new_empty(&record->config);
    g_autoptr(GPtrArray) path = sw_node_path(node);
    for (guint i = 0; i < path->len; i++)
        sw_record_step(path->pdata[i], position);
    return position;
}

SwRequest *sw_record_request_at(const SwRecord *record, const SwNode *node)
{
    g_autoptr(GPtrArray) path = sw_node_path(node);
    guint start_index = path->len - 1;
    for (; start_index > 0; start_index--) {
        const SwContent *content = &((const SwNode *)path->pdata[start_index])->content;
        if (sw_content_has_setup(content) || content->extras->dead || content->choice != SW_CHOICE_NONE)
            break;
    }

    g_autoptr(SwPosition) start = sw_record_position_at(record, path->pdata[start_index]);
    SwRequest *request = sw_request_new(start);
    for (guint i = start_index + 1; i < path->len; i++) {
        const SwContent *content = &((const SwNode *)path->pdata[i])->content;
        if (content->mover != SW_EMPTY)
            sw_request_add_move(request, content->mover, content->move);
    }
    return request;
}
