#include "sw-shortcuts.h"

#include "sw-controls.h"
#include "sw-dialog.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    const char *keys;   /* accelerators joined by "|"; NULL in a heading */
    const char *action; /* NULL where a widget handles the key itself */
} shortcuts[] = {
    {N_("Board")},
    {N_("Choose a point"), "Left Right Up Down"},
    {N_("Play there"), "space"},
    {N_("Play a coordinate"), "h+8+Return"},

    {N_("Playing")},
    {N_("New game"), "<Control>n", "new-game"},
    {N_("Play on from here"), "<Control>Return", "play-on"},
    {N_("Rematch"), "<Control><Shift>n", "rematch"},
    {N_("Pass"), "<Control>p", "pass"},
    {N_("Swap colours"), "<Alt>s", "swap"},
    {N_("Offer ten fifth moves"), "<Alt>t", "offer-ten"},
    {N_("Fill the rest"), "<Control><Shift>f", "fill"},
    {N_("Move now"), "<Control>m", "move-now"},
    {N_("Pause"), "<Control>space|Pause", "pause"},
    {N_("Step"), "<Control>period", "step"},

    {N_("Looking Back")},
    {N_("First move"), "Home", "first"},
    {N_("Previous move"), "Page_Up|<Alt>Left", "previous"},
    {N_("Next move"), "Page_Down|<Alt>Right", "next"},
    {N_("Last move"), "End", "last"},
    {N_("Back to the game"), "Escape", "escape"},
    {N_("Replay"), "<Control>r", "replay"},
    {N_("Take back to any move"), "<Control>t", "take-back"},
    {N_("Undo"), "<Control>z", "undo"},
    {N_("Redo"), "<Control><Shift>z|<Control>y", "redo"},

    {N_("Studying")},
    {N_("Set up and mark the board"), "<Control>e", "edit"},
    {N_("Write a comment"), "<Control>k", "comment"},
    {N_("Previous variation"), "<Alt>Up", "previous-variation"},
    {N_("Next variation"), "<Alt>Down", "next-variation"},
    {N_("Previous comment"), "<Shift>F7", "previous-comment"},
    {N_("Next comment"), "<Shift>F8", "next-comment"},
    {N_("Previous fork"), "<Control>Page_Up", "previous-fork"},
    {N_("Next fork"), "<Control>Page_Down", "next-fork"},
    {N_("Find in comments"), "<Control>f", "find"},
    {N_("Annotate"), "F2", "annotate"},
    {N_("Show or hide the game tree"), "F5", "show-tree"},
    {N_("Make this the main line"), "<Control>u", "promote"},
    {N_("Delete this variation"), "<Control>Delete", "delete-variation"},

    {N_("Openings")},
    {N_("Show or hide the explorer"), "F4", "explore"},
    {N_("Choose a pattern"), "<Shift>Left <Shift>Right"},
    {N_("Add this line to my book"), "<Control>b", "add-to-book"},
    {N_("Open my book"), "<Control><Shift>b", "open-book"},

    {N_("Coach")},
    {N_("Review the game"), "<Control>g", "review"},
    {N_("Previous error"), "<Alt>Page_Up|F7", "previous-error"},
    {N_("Next error"), "<Alt>Page_Down|F8", "next-error"},
    {N_("Ask why"), "<Control><Shift>h", "why"},
    {N_("Try this move again"), "<Control><Shift>r", "retry-move"},
    {N_("Learn from your mistakes"), "<Control><Shift>l", "learn"},
    {N_("Live analysis"), "<Control><Shift>a", "analysis"},
    {N_("Estimate the territory"), "<Control><Shift>t", "estimate"},
    {N_("Hint"), "<Control>h", "hint"},
    {N_("Find a win by fours"), "F6", "win-by-fours"},
    {N_("Find a win by threats"), "<Shift>F6", "win-by-threats"},
    {N_("Defence map"), "<Control>d", "defence-map"},

    {N_("Files")},
    {N_("Open"), "<Control>o", "open"},
    {N_("Open from the clipboard"), "<Control>v", "paste"},
    {N_("Save"), "<Control>s", "save"},
    {N_("Save under another name"), "<Control><Shift>s", "save-as"},
    {N_("Copy as SGF"), "<Control>c", "copy"},
    {N_("Copy the position"), "<Control><Shift>c", "copy-position"},
    {N_("Print"), "<Control><Shift>p", "print"},

    {N_("Library and Records")},
    {N_("Library"), "<Control>l", "library"},
    {N_("Game information"), "<Control>i", "info"},
    {N_("Export"), "<Control><Shift>e", "export"},
    {N_("Games in this file"), "<Control>j", "collection"},
    {N_("Previous game in this file"), "<Control><Shift>Page_Up", "previous-game"},
    {N_("Next game in this file"), "<Control><Shift>Page_Down", "next-game"},

    {N_("Window")},
    {N_("Start page"), "<Alt>Home", "home"},
    {N_("Show or hide the sidebar"), "F9", "sidebar"},
    {N_("Rotate the board"), "<Control>bracketright", "rotate"},
    {N_("Flip the board"), "<Control>bracketleft", "flip"},
    {N_("Preferences"), "<Control>comma", "preferences"},
    {N_("How to play"), "F1", "help"},
    {N_("Keyboard shortcuts"), "<Control>question", "shortcuts"},
    {N_("Close the window"), "<Control>w", "close"},
    {N_("Main menu"), "F10"},
    {N_("Quit"), "<Control>q"},
};

/* Unlike an application's accelerators, these leave a text field its Home, End, Paste and Undo. */
void sw_add_shortcuts(SwWindow *window)
{
    for (guint row = 0; row < G_N_ELEMENTS(shortcuts); row++) {
        g_autofree char *action = g_strconcat("win.", shortcuts[row].action, NULL);
        if (shortcuts[row].action)
            sw_widget_add_keys(GTK_WIDGET(window), GTK_PHASE_BUBBLE, shortcuts[row].keys, action);
    }
}

static GtkWidget *list_shortcuts(void)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    AdwPreferencesGroup *group = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (!shortcuts[i].keys) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(shortcuts[i].title), NULL);
            adw_preferences_page_add(page, group);
            continue;
        }
        g_autofree char *first = g_strndup(shortcuts[i].keys, strcspn(shortcuts[i].keys, "|"));
        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(shortcuts[i].title), NULL);
        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", first, "valign",
                                                    GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    return GTK_WIDGET(page);
}

void sw_show_shortcuts(SwWindow *window)
{
    SwDialog *dialog = g_object_new(SW_TYPE_DIALOG, "title", _("Keyboard Shortcuts"), "transient-for", window,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "default-width", 520,
                                    "default-height", 680, NULL);
    sw_dialog_append(dialog, list_shortcuts());
    gtk_window_present(GTK_WINDOW(dialog));
}
