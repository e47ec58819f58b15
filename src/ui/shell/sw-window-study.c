/* Actions that edit a record: tools, comments, variations and the game's information. */
#include "sw-referee.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

static gboolean is_editable(SwWindow *self)
{
    return !sw_game_is_read_only(self->game);
}

static gboolean is_editing(SwWindow *self)
{
    return self->editing;
}

/* The computer and the clock wait, or they would act on a position that is half set up. */
static void toggle_editing(SwWindow *self)
{
    self->editing = !self->editing;
    sw_game_page_set_editing(self->game_page, self->editing);
    (self->editing ? sw_referee_unwatch : sw_referee_watch)(sw_game_get_referee(self->game));
    sw_window_refresh(self);
}

static void write_comment(SwWindow *self)
{
    sw_game_page_focus_comment(self->game_page);
}

static gboolean has_previous_variation(SwWindow *self)
{
    return sw_game_get_cursor(self->game)->previous_sibling != NULL;
}

static void previous_variation(SwWindow *self)
{
    sw_game_show_node(self->game, sw_game_get_cursor(self->game)->previous_sibling);
}

static gboolean has_next_variation(SwWindow *self)
{
    return sw_game_get_cursor(self->game)->next_sibling != NULL;
}

static void next_variation(SwWindow *self)
{
    sw_game_show_node(self->game, sw_game_get_cursor(self->game)->next_sibling);
}

static gboolean is_in_variation(SwWindow *self)
{
    return is_editable(self) && sw_game_find_branch(self->game);
}

static void promote(SwWindow *self)
{
    sw_game_promote(self->game);
}

static void delete_node(SwWindow *self, SwNode *node)
{
    sw_game_delete(self->game, node);
    sw_game_page_notify(self->game_page, _("Deleted. Undo brings the moves back"));
}

/* The innermost one, which is what the sidebar shows. */
static void delete_variation(SwWindow *self)
{
    SwNode *node = sw_game_get_cursor(self->game);
    while (!node->previous_sibling)
        node = node->parent;
    delete_node(self, node);
}

static gboolean can_delete_from_here(SwWindow *self)
{
    return is_editable(self) && sw_game_get_cursor(self->game)->parent;
}

static void delete_from_here(SwWindow *self)
{
    delete_node(self, sw_game_get_cursor(self->game));
}

const SwWindowAction sw_window_study_actions[] = {
    {"edit", toggle_editing, is_editable, "<Control>e", N_("Set up and mark the board"), is_editing},
    {"comment", write_comment, is_editable, "<Control>k", N_("Write a comment")},
    {"previous-variation", previous_variation, has_previous_variation, "<Alt>Up", N_("Previous variation")},
    {"next-variation", next_variation, has_next_variation, "<Alt>Down", N_("Next variation")},
    {"promote", promote, is_in_variation, "<Control>u", N_("Make this the main line")},
    {"delete-variation", delete_variation, is_in_variation, "<Control>Delete", N_("Delete this variation")},
    {"delete-from-here", delete_from_here, can_delete_from_here},
    {NULL},
};
