/* Turns the tables of actions into GActions, shortcuts and the list of shortcuts, and keeps them up to date.
 */
#include "sw-settings.h"
#include "sw-shortcuts-dialog.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const SwWindowAction *rows;
} tables[] = {
    {N_("Playing"), sw_window_play_actions},   {N_("Looking Back"), sw_window_browse_actions},
    {N_("Studying"), sw_window_study_actions}, {N_("Coach"), sw_window_coach_actions},
    {N_("Files"), sw_window_file_actions},     {N_("Library and Records"), sw_window_library_actions},
    {N_("Window"), sw_window_view_actions},
};

static const char *const settings_keys[] = {"moves-per-second", "move-numbers", "show-next-moves",
                                            "show-threats", "warn-of-blunders"};

gboolean sw_window_has_game(SwWindow *self)
{
    return self->game != NULL;
}

static void on_activate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const SwWindowAction *row = g_object_get_data(G_OBJECT(action), "row");
    row->activate(self);
}

static void on_change_state(GSimpleAction *action, GVariant *state, gpointer self)
{
    const SwWindowAction *row = g_object_get_data(G_OBJECT(action), "row");
    if (g_action_get_enabled(G_ACTION(action)) && g_variant_get_boolean(state) != row->state(self))
        row->activate(self);
}

static void add_action(SwWindow *self, const SwWindowAction *row)
{
    g_autoptr(GSimpleAction) action =
        row->state ? g_simple_action_new_stateful(row->name, NULL, g_variant_new_boolean(FALSE))
                   : g_simple_action_new(row->name, NULL);
    g_object_set_data(G_OBJECT(action), "row", (gpointer)row);
    g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect(action, "change-state", G_CALLBACK(on_change_state), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void add_shortcuts(GtkEventController *shortcuts, const SwWindowAction *row)
{
    g_autofree char *action = g_strconcat("win.", row->name, NULL);
    g_auto(GStrv) alternatives = g_strsplit(row->keys, "|", -1);
    /* Menus show the one added last. */
    for (guint i = g_strv_length(alternatives); i-- > 0;)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(alternatives[i]),
                             gtk_named_action_new(action)));
}

void sw_window_install_actions(SwWindow *self)
{
    /* Unlike an application's accelerators, these leave a text field its Home, End, Paste and Undo. */
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
        for (const SwWindowAction *row = tables[table].rows; row->name; row++) {
            add_action(self, row);
            if (row->keys)
                add_shortcuts(shortcuts, row);
        }
    }
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);

    for (guint i = 0; i < G_N_ELEMENTS(settings_keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(sw_settings(), settings_keys[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
    sw_window_add_player_actions(self);
    sw_window_refresh_actions(self);
}

/* GTK can keep a window's actions longer than the window, and a setting's would then notify the dead. */
void sw_window_remove_settings_actions(SwWindow *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(settings_keys); i++)
        g_action_map_remove_action(G_ACTION_MAP(self), settings_keys[i]);
}

void sw_window_refresh_actions(SwWindow *self)
{
    for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
        for (const SwWindowAction *row = tables[table].rows; row->name; row++) {
            GSimpleAction *action =
                G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), row->name));
            g_simple_action_set_enabled(action, !row->enabled || (self->game && row->enabled(self)));
            if (row->state)
                g_simple_action_set_state(action, g_variant_new_boolean(self->game && row->state(self)));
        }
    }
    sw_window_refresh_player_actions(self);
}

void sw_window_show_shortcuts(SwWindow *self)
{
    SwShortcutsDialog *dialog = g_object_new(SW_TYPE_SHORTCUTS_DIALOG, "transient-for", self, NULL);
    sw_shortcuts_dialog_begin_group(dialog, _("Board"));
    sw_shortcuts_dialog_add(dialog, _("Choose a point"), "Left Right Up Down");
    sw_shortcuts_dialog_add(dialog, _("Play there"), "space");
    sw_shortcuts_dialog_add(dialog, _("Play a coordinate"), "h+8+Return");

    for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
        sw_shortcuts_dialog_begin_group(dialog, _(tables[table].title));
        for (const SwWindowAction *row = tables[table].rows; row->name; row++) {
            g_autofree char *first = row->keys ? g_strndup(row->keys, strcspn(row->keys, "|")) : NULL;
            if (first)
                sw_shortcuts_dialog_add(dialog, _(row->title), first);
        }
    }
    sw_shortcuts_dialog_add(dialog, _("Main menu"), "F10");
    sw_shortcuts_dialog_add(dialog, _("Quit"), "<Control>q");
    gtk_window_present(GTK_WINDOW(dialog));
}
