/* The actions that look through a record, edit it, and concern its file. */
#include "sw-session-private.h"

#include <glib/gi18n.h>

static SwNode *cursor_of(SwSession *self)
{
    return sw_game_get_cursor(self->game);
}

/* Show Me is stepped through by its captions, which lead from one line into another. */
static gboolean follows_steps(SwSession *self)
{
    return self->walkthrough && sw_walkthrough_count_steps(self->walkthrough) > 0 &&
           !sw_session_is_away(self);
}

static gboolean has_previous(SwSession *self)
{
    return follows_steps(self) ? sw_walkthrough_get_step(self->walkthrough) > 0
                               : cursor_of(self)->parent != NULL;
}

static gboolean has_next(SwSession *self)
{
    if (follows_steps(self))
        return sw_walkthrough_get_step(self->walkthrough) + 1 < sw_walkthrough_count_steps(self->walkthrough);
    return cursor_of(self)->first_child != NULL;
}

static gboolean has_moves(SwSession *self)
{
    return sw_game_get_head(self->game)->parent != NULL;
}

/* As far as there is to go. */
static void go_by(SwSession *self, int steps)
{
    if (!follows_steps(self)) {
        sw_game_show_index(self->game, (guint)MAX((int)sw_game_get_cursor_index(self->game) + steps, 0));
        return;
    }
    int step = (int)sw_walkthrough_get_step(self->walkthrough) + steps;
    sw_walkthrough_show_step(self->walkthrough,
                             MIN((guint)MAX(step, 0), sw_walkthrough_count_steps(self->walkthrough) - 1));
}

static void first(SwSession *self)
{
    go_by(self, -G_MAXINT / 2);
}

static void previous(SwSession *self)
{
    go_by(self, -1);
}

static void next(SwSession *self)
{
    go_by(self, 1);
}

static void last(SwSession *self)
{
    go_by(self, G_MAXINT / 2);
}

static void back_to_game(SwSession *self)
{
    if (self->walkthrough)
        sw_walkthrough_show_step(self->walkthrough, sw_walkthrough_get_step(self->walkthrough));
    else
        sw_game_show_node(self->game, sw_game_get_head(self->game));
}

static gboolean has_pattern(SwSession *self)
{
    return sw_session_get_explorer(self) && sw_explorer_get_region(self->explorer).width > 0;
}

static gboolean has_tool(SwSession *self)
{
    return !sw_session_is_solving(self) && sw_coach_get_tool(self->coach) != SW_TOOL_NONE;
}

static gboolean can_escape(SwSession *self)
{
    return self->editing || has_tool(self) || has_pattern(self) || sw_session_is_solving(self) ||
           sw_session_is_away(self);
}

/* One step at a time: the editing tools, the explorer's pattern, the position shown, and then Solve. */
static void escape(SwSession *self)
{
    if (self->editing)
        sw_session_set_editing(self, FALSE);
    else if (has_tool(self))
        sw_coach_set_tool(self->coach, SW_TOOL_NONE);
    else if (has_pattern(self))
        sw_explorer_set_region(self->explorer, (SwArea){0});
    else if (sw_session_is_away(self))
        back_to_game(self);
    else
        sw_session_solve(self, NULL, NULL);
}

static gboolean is_editable(SwSession *self)
{
    return !sw_game_is_read_only(self->game);
}

static gboolean is_editing(SwSession *self)
{
    return self->editing;
}

static void toggle_editing(SwSession *self)
{
    sw_session_set_editing(self, !self->editing);
}

static gboolean has_previous_variation(SwSession *self)
{
    return sw_node_previous_sibling(cursor_of(self)) != NULL;
}

static void previous_variation(SwSession *self)
{
    sw_game_show_node(self->game, sw_node_previous_sibling(cursor_of(self)));
}

static gboolean has_next_variation(SwSession *self)
{
    return cursor_of(self)->next_sibling != NULL;
}

static void next_variation(SwSession *self)
{
    sw_game_show_node(self->game, cursor_of(self)->next_sibling);
}

static gboolean is_in_variation(SwSession *self)
{
    return is_editable(self) && sw_game_find_branch(self->game);
}

static void promote(SwSession *self)
{
    sw_game_promote(self->game);
}

static void delete_node(SwSession *self, SwNode *node)
{
    sw_game_delete(self->game, node);
    sw_session_notify(self, _("Deleted. Undo brings the moves back"));
}

/* The innermost one, which is what the sidebar shows. */
static void delete_variation(SwSession *self)
{
    SwNode *node = cursor_of(self);
    while (!sw_node_previous_sibling(node))
        node = node->parent;
    delete_node(self, node);
}

static gboolean can_delete_from_here(SwSession *self)
{
    return is_editable(self) && has_previous(self);
}

static void delete_from_here(SwSession *self)
{
    delete_node(self, cursor_of(self));
}

static gboolean has_handout(SwSession *self)
{
    return !sw_session_is_solving(self) || sw_session_has_problem_set(self);
}

static gboolean has_save_trouble(SwSession *self)
{
    return self->document && sw_document_get_error(self->document);
}

static void retry_save(SwSession *self)
{
    sw_document_retry(self->document);
}

static gboolean has_more_warnings(SwSession *self)
{
    return sw_game_get_record(self->game)->warnings->len > 1;
}

static gboolean has_other_variant(SwSession *self)
{
    return sw_game_get_record(self->game)->other_variant != NULL;
}

static void switch_variant(SwSession *self)
{
    sw_session_reread(self, sw_game_get_record(self->game)->other_variant, NULL);
}

static gboolean has_former_variant(SwSession *self)
{
    return self->former_variant != NULL;
}

static void restore_variant(SwSession *self)
{
    sw_session_reread(self, self->former_variant, NULL);
}

static gboolean has_encoded_text(SwSession *self)
{
    const SwDecoding *decoding = sw_document_get_decoding(self->document);
    return decoding->guessed || *decoding->sample;
}

static gboolean has_collection(SwSession *self)
{
    return sw_document_count_games(self->document) > 1;
}

static gboolean has_previous_game(SwSession *self)
{
    return self->game_index > 0;
}

static void previous_game(SwSession *self)
{
    sw_session_show_document(self, self->document, self->game_index - 1);
}

static gboolean has_next_game(SwSession *self)
{
    return self->game_index + 1 < sw_document_count_games(self->document);
}

static void next_game(SwSession *self)
{
    sw_session_show_document(self, self->document, self->game_index + 1);
}

const SwSessionAction sw_session_study_actions[] = {
    {"first", SW_MODES_ALL, has_previous, first},
    {"previous", SW_MODES_ALL, has_previous, previous},
    {"next", SW_MODES_ALL, has_next, next},
    {"last", SW_MODES_ALL, has_next, last},
    {"back-to-game", SW_MODES_ALL, sw_session_is_away, back_to_game},
    {"escape", SW_MODES_ALL, can_escape, escape},
    {"replay", SW_MODES_OF_RECORD, has_moves},
    {"take-back", SW_MODES_OF_RECORD, has_moves},
    {"rotate", SW_MODES_ALL},
    {"flip", SW_MODES_ALL},

    {"edit", SW_MODES_OF_RECORD, is_editable, toggle_editing, is_editing},
    {"comment", SW_MODES_OF_RECORD, is_editable},
    {"info", SW_MODES_OF_RECORD},
    {"previous-variation", SW_MODES_OF_RECORD, has_previous_variation, previous_variation},
    {"next-variation", SW_MODES_OF_RECORD, has_next_variation, next_variation},
    {"promote", SW_MODES_OF_RECORD, is_in_variation, promote},
    {"delete-variation", SW_MODES_OF_RECORD, is_in_variation, delete_variation},
    {"delete-from-here", SW_MODES_OF_RECORD, can_delete_from_here, delete_from_here},

    {"save", SW_MODES_OF_RECORD},
    {"save-as", SW_MODES_OF_RECORD},
    {"export", SW_MODES_OF_RECORD},
    {"copy", SW_MODES_OF_RECORD},
    {"copy-position", SW_MODES_ALL},
    {"print", SW_MODES_ALL, has_handout},
    {"save-handout", SW_MODES_ALL, has_handout},
    {"retry-save", SW_MODES_ALL, has_save_trouble, retry_save},
    {"warnings", SW_MODES_OF_RECORD, has_more_warnings},
    {"switch-variant", SW_MODES_OF_RECORD, has_other_variant, switch_variant},
    {"restore-variant", SW_MODES_OF_RECORD, has_former_variant, restore_variant},
    {"encoding", SW_MODES_OF_RECORD, has_encoded_text},
    {"collection", SW_MODES_OF_RECORD, has_collection},
    {"previous-game", SW_MODES_OF_RECORD, has_previous_game, previous_game},
    {"next-game", SW_MODES_OF_RECORD, has_next_game, next_game},
    {NULL},
};
