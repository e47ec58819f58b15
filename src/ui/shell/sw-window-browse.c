/* Actions that look through a game, and those that take moves back. */
#include "sw-referee.h"
#include "sw-replay-dialog.h"
#include "sw-take-back-dialog.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

static gboolean has_previous(SwWindow *self)
{
    return sw_game_get_cursor_index(self->game) > 0;
}

static gboolean has_next(SwWindow *self)
{
    return sw_game_get_cursor(self->game)->first_child != NULL;
}

static gboolean has_moves(SwWindow *self)
{
    return sw_game_get_head(self->game)->parent != NULL;
}

static void first(SwWindow *self)
{
    sw_game_show_index(self->game, 0);
}

static void previous(SwWindow *self)
{
    sw_game_step(self->game, -1);
}

static void next(SwWindow *self)
{
    sw_game_step(self->game, 1);
}

static void last(SwWindow *self)
{
    sw_game_show_index(self->game, G_MAXUINT);
}

static void back_to_game(SwWindow *self)
{
    sw_game_show_node(self->game, sw_game_get_head(self->game));
}

/* Escape first leaves a text field, then the editing tools, and only then the position shown. */
static void escape(SwWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (GTK_IS_TEXT_VIEW(focus) || GTK_IS_EDITABLE(focus))
        gtk_widget_grab_focus(GTK_WIDGET(sw_game_page_get_board(self->game_page)));
    else if (self->editing)
        g_action_group_activate_action(G_ACTION_GROUP(self), "edit", NULL);
    else
        back_to_game(self);
}

static void replay(SwWindow *self)
{
    sw_window_present_for_game(self, sw_replay_dialog_new(self->game));
}

void sw_window_take_back_to(SwWindow *self, SwNode *node)
{
    gboolean in_copy = !sw_game_can_take_back(self->game, node);
    g_autoptr(SwGame) game = in_copy ? sw_game_copy_taken_back(self->game, node) : g_object_ref(self->game);

    /* Two computers would only play the same move again. */
    if (sw_game_count_people(game) == 0)
        sw_referee_set_paused(sw_game_get_referee(game), TRUE);
    if (in_copy) {
        sw_window_start_game(self, game);
        sw_game_page_notify(self->game_page, _("Playing on in a copy, so the original keeps its moves"));
    } else {
        sw_game_take_back(game, node);
    }
}

static void take_back(SwWindow *self)
{
    back_to_game(self);
    GtkWindow *dialog = sw_take_back_dialog_new(self->game);
    g_signal_connect_object(dialog, "node-chosen", G_CALLBACK(sw_window_take_back_to), self,
                            G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

static gboolean can_undo(SwWindow *self)
{
    return sw_game_can_undo(self->game) ||
           (sw_game_get_mode(self->game) == SW_GAME_LIVE && sw_game_find_last_turn(self->game));
}

static void undo(SwWindow *self)
{
    if (sw_game_can_undo(self->game))
        sw_game_undo(self->game);
    else
        sw_window_take_back_to(self, sw_game_find_last_turn(self->game));
}

static gboolean can_redo(SwWindow *self)
{
    return sw_game_can_redo(self->game);
}

static void redo(SwWindow *self)
{
    sw_game_redo(self->game);
}

const SwWindowAction sw_window_browse_actions[] = {
    {"first", first, has_previous, "Home", N_("First move")},
    {"previous", previous, has_previous, "Page_Up|<Alt>Left", N_("Previous move")},
    {"next", next, has_next, "Page_Down|<Alt>Right", N_("Next move")},
    {"last", last, has_next, "End", N_("Last move")},
    {"back-to-game", back_to_game, sw_window_has_game},
    {"escape", escape, sw_window_has_game, "Escape", N_("Back to the game")},
    {"replay", replay, has_moves, "<Control>r", N_("Replay")},
    {"take-back", take_back, has_moves, "<Control>t", N_("Take back to any move")},
    {"undo", undo, can_undo, "<Control>z", N_("Undo")},
    {"redo", redo, can_redo, "<Control><Shift>z|<Control>y", N_("Redo")},
    {NULL},
};
