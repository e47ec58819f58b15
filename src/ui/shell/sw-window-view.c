/* Actions about the window itself, and the way the board is shown. */
#include "sw-help-window.h"
#include "sw-preferences.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

static gboolean shows_sidebar(SwWindow *self)
{
    gboolean shown = FALSE;
    g_object_get(sw_game_page_get_split(self->game_page), "show-side", &shown, NULL);
    return shown;
}

static void toggle_sidebar(SwWindow *self)
{
    g_object_set(sw_game_page_get_split(self->game_page), "show-side", !shows_sidebar(self), NULL);
}

static void rotate(SwWindow *self)
{
    sw_board_rotate(sw_game_page_get_board(self->game_page));
}

static void flip(SwWindow *self)
{
    sw_board_flip(sw_game_page_get_board(self->game_page));
}

static void show_preferences(SwWindow *self)
{
    gtk_window_present(g_object_new(SW_TYPE_PREFERENCES, "transient-for", self, "destroy-with-parent", TRUE,
                                    "default-width", MIN(gtk_widget_get_width(GTK_WIDGET(self)), 600), NULL));
}

static void show_help(SwWindow *self)
{
    GtkWindow *help = sw_help_window_new(self->game ? sw_game_get_config(self->game)->variant : NULL);
    g_object_set(help, "transient-for", self, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(help);
}

static void close_window(SwWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

const SwWindowAction sw_window_view_actions[] = {
    {"home", sw_window_show_home, NULL, "<Alt>Home", N_("Start page")},
    {"sidebar", toggle_sidebar, sw_window_has_game, "F9", N_("Show or hide the sidebar"), shows_sidebar},
    {"rotate", rotate, sw_window_has_game, "<Control>bracketright", N_("Rotate the board")},
    {"flip", flip, sw_window_has_game, "<Control>bracketleft", N_("Flip the board")},
    {"preferences", show_preferences, NULL, "<Control>comma", N_("Preferences")},
    {"help", show_help, NULL, "F1", N_("How to play")},
    {"shortcuts", sw_window_show_shortcuts, NULL, "<Control>question", N_("Keyboard shortcuts")},
    {"close", close_window, NULL, "<Control>w", N_("Close the window")},
    {NULL},
};
