/* The library's page, and the dialogs about the file on show. */
#include "sw-collection-dialog.h"
#include "sw-export-dialog.h"
#include "sw-info-dialog.h"
#include "sw-library-page.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

/* The page is kept, so that its search and its place are there on coming back from a game. */
static void show_library(SwWindow *self)
{
    if (!self->library_page) {
        self->library_page = g_object_ref_sink(sw_library_page_new(self->workspace));
        g_signal_connect_swapped(self->library_page, "file-chosen", G_CALLBACK(sw_window_open_file), self);
    }
    sw_window_show_page(self, self->library_page, _("Library"));
    gtk_widget_grab_focus(self->library_page);
}

static gboolean has_collection(SwWindow *self)
{
    return sw_document_count_games(self->document) > 1;
}

static void show_game(SwWindow *self, guint index)
{
    if (index < sw_document_count_games(self->document) && index != self->game_index)
        sw_window_resume_game(self, self->document, index);
}

void sw_window_offer_collection(SwWindow *self)
{
    GtkWindow *dialog = sw_collection_dialog_new(self->document, self->game_index);
    g_signal_connect_object(dialog, "game-chosen", G_CALLBACK(show_game), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

static void next_game(SwWindow *self)
{
    show_game(self, self->game_index + 1);
}

static void previous_game(SwWindow *self)
{
    show_game(self, MAX(self->game_index, 1) - 1);
}

static void show_info(SwWindow *self)
{
    sw_window_present_for_game(self, sw_info_dialog_new(self->game));
}

static void announce_copied(SwWindow *self, const char *format)
{
    /* Translators: a format, such as SGF or PNG picture. */
    g_autofree char *text = g_strdup_printf(_("Copied: %s"), format);
    sw_window_toast(self, text);
}

static void export(SwWindow *self)
{
    GtkWindow *dialog =
        sw_export_dialog_new(self->game, sw_document_get_origin(self->document),
                             sw_board_get_orientation(sw_game_page_get_board(self->game_page)));
    g_signal_connect_object(dialog, "saved", G_CALLBACK(sw_window_announce_saved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "copied", G_CALLBACK(announce_copied), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

const SwWindowAction sw_window_library_actions[] = {
    {"library", show_library, NULL, "<Control>l", N_("Library")},
    {"info", show_info, sw_window_has_game, "<Control>i", N_("Game information")},
    {"export", export, sw_window_has_game, "<Control><Shift>e", N_("Export")},
    {"collection", sw_window_offer_collection, has_collection, "<Control>j", N_("Games in this file")},
    {"previous-game", previous_game, has_collection, "<Control><Shift>Page_Up",
     N_("Previous game in this file")},
    {"next-game", next_game, has_collection, "<Control><Shift>Page_Down", N_("Next game in this file")},
    {NULL},
};
