/* Edits that are not play: words, markup and set-up. */
#include "sw-game-private.h"
#include "sw-result.h"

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

static void set_root_texts(SwGame *self, SwCommand *command, const char *const *kept_texts)
{
    SwContent content = sw_content_copy(&self->record->root->content);
    gboolean changes = FALSE;
    for (SwText kind = 0; kind < SW_TEXT_COUNT; kind++) {
        changes |= kept_texts[kind] != NULL;
        if (kept_texts[kind])
            sw_content_set_text(&content, kind, kept_texts[kind]);
    }
    if (changes)
        sw_command_set_content(command, self->record->root, content);
    else
        sw_content_clear(&content);
}

void sw_game_set_info(SwGame *self, const char *const *texts, const char *const *kept_texts,
                      const double *options)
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
    if (kept_texts)
        set_root_texts(self, command, kept_texts);
    sw_game_commit(self, command, kind, sw_game_get_cursor(self));
}

void sw_game_set_comment(SwGame *self, SwNode *node, const char *text)
{
    g_return_if_fail(SW_IS_GAME(self) && node);
    text = text && *text ? text : NULL;
    if (sw_game_is_read_only(self) || g_strcmp0(text, node->content.extras->comment) == 0)
        return;

    SwContent content = sw_content_copy(&node->content);
    g_free(content.extras->comment);
    sw_content_extras(&content)->comment = g_strdup(text);
    SwCommand *command = sw_command_new(node);
    command->merge_key = node;
    sw_command_set_content(command, node, content);
    sw_game_commit(self, command, SW_EDIT_WORDS, sw_game_get_cursor(self));
}

void sw_game_reword(SwGame *self, SwContent content)
{
    g_return_if_fail(SW_IS_GAME(self));
    SwNode *cursor = sw_game_get_cursor(self);
    if (sw_game_is_read_only(self)) {
        sw_content_clear(&content);
        return;
    }
    SwCommand *command = sw_command_new(cursor);
    sw_command_set_content(command, cursor, content);
    sw_game_commit(self, command, SW_EDIT_WORDS, cursor);
}

void sw_game_toggle_point(SwGame *self, SwPointList list, SwPoint point)
{
    const SwNode *cursor = sw_game_get_cursor(self);
    const SwConfig *config = &self->record->config;
    SwContent content = sw_content_copy(&cursor->content);
    SwPointSet points = sw_node_find_points(cursor, config, list);
    (sw_point_set_has(&points, point) ? sw_point_set_remove : sw_point_set_add)(&points, point);
    sw_content_set_points(&content, list, &points);
    if (list == SW_POINTS_BLACK_TERRITORY || list == SW_POINTS_WHITE_TERRITORY) {
        SwPointList other = SW_POINTS_BLACK_TERRITORY + SW_POINTS_WHITE_TERRITORY - list;
        points = sw_node_find_points(cursor, config, other);
        sw_point_set_remove(&points, point);
        sw_content_set_points(&content, other, &points);
    }
    sw_game_reword(self, content);
}

void sw_game_toggle_stroke(SwGame *self, SwStroke stroke)
{
    SwContent content = sw_content_copy(&sw_game_get_cursor(self)->content);
    sw_content_toggle_stroke(&content, &self->record->config, stroke);
    sw_game_reword(self, content);
}

void sw_game_set_view(SwGame *self, SwArea area)
{
    SwContent content = sw_content_copy(&sw_game_get_cursor(self)->content);
    SwPointSet points = {0};
    sw_point_set_add_area(&points, area);
    sw_content_set_points(&content, SW_POINTS_IN_VIEW, &points);
    sw_game_reword(self, content);
}

void sw_game_toggle_mark(SwGame *self, SwPoint point, SwMarkKind kind, const char *label)
{
    g_return_if_fail(SW_IS_GAME(self) && sw_config_contains(&self->record->config, point));
    SwContent content = sw_content_copy(&sw_game_get_cursor(self)->content);
    gboolean had_it = FALSE;
    for (guint i = content.extras->marks ? content.extras->marks->len : 0; i-- > 0;) {
        const SwMark *mark = &g_array_index(content.extras->marks, SwMark, i);
        if (mark->point == point) {
            had_it |= mark->kind == kind;
            g_array_remove_index(content.extras->marks, i);
        }
    }
    if (!had_it)
        sw_content_add_mark(&content, point, kind, label);
    else if (content.extras->marks->len == 0)
        g_clear_pointer(&sw_content_extras(&content)->marks, g_array_unref);
    sw_game_reword(self, content);
}

/* With SW_NO_POINT, sets the side to move alone. */
static void set_up(SwGame *self, SwPoint point, SwColor color, SwColor to_move)
{
    if (sw_game_is_read_only(self))
        return;
    SwNode *node = sw_game_get_cursor(self);
    SwCommand *command = sw_command_new(node);
    const SwContent *present = &node->content;
    if (node->first_child || present->mover != SW_EMPTY || present->extras->dead ||
        present->choice != SW_CHOICE_NONE) {
        SwNode *parent = node;
        node = sw_node_new();
        sw_command_append(command, parent, node);
    }

    sw_node_assess(node, NULL);
    SwContent content = sw_content_copy(&node->content);
    content.to_move = to_move;
    /* SGF allows a point only once in a node. */
    for (guint i = content.extras->placements ? content.extras->placements->len : 0; i-- > 0;)
        if (g_array_index(content.extras->placements, SwPlacement, i).point == point)
            g_array_remove_index(content.extras->placements, i);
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
