/* Actions on files: saving, copying, and what the reader had to say. */
#include "sw-encoding-dialog.h"
#include "sw-save-dialog.h"
#include "sw-sgf.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS_SHOWN 8

typedef struct {
    SwWindow *window;
    void (*saved)(SwWindow *self, GFile *file);
} Saving;

static void on_saved_in_place(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Saving *saving = data;
    g_autoptr(SwWindow) self = saving->window;
    g_autoptr(GError) error = NULL;
    gboolean saved = sw_document_save_finish(SW_DOCUMENT(source), result, &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (saved)
        saving->saved(self, sw_document_get_file(SW_DOCUMENT(source)));
    else
        sw_window_report(self, _("Could Not Save"), error->message);
}

static void offer_save_dialog(SwWindow *self, void (*saved)(SwWindow *self, GFile *file))
{
    GtkWindow *dialog = sw_save_dialog_new(self->document, self->game);
    g_signal_connect_object(dialog, "saved", G_CALLBACK(saved), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

static gboolean saves_in_place(SwWindow *self)
{
    return sw_document_is_modified(self->document) && sw_document_can_save_in_place(self->document);
}

void sw_window_save(SwWindow *self, void (*saved)(SwWindow *self, GFile *file))
{
    if (!saves_in_place(self)) {
        offer_save_dialog(self, saved);
        return;
    }
    Saving saving = {g_object_ref(self), saved};
    sw_document_save_async(self->document, sw_document_get_file(self->document), self->game, NULL,
                           on_saved_in_place, g_memdup2(&saving, sizeof saving));
}

static void save(SwWindow *self)
{
    sw_window_save(self, sw_window_announce_saved);
}

static void save_as(SwWindow *self)
{
    offer_save_dialog(self, sw_window_announce_saved);
}

static void retry_save(SwWindow *self)
{
    sw_document_retry(self->document);
}

static void copy(SwWindow *self)
{
    g_autoptr(GBytes) bytes = sw_sgf_write_game(sw_game_get_record(self->game));
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    sw_window_toast(self, _("Copied as SGF"));
}

static gboolean has_more_warnings(SwWindow *self)
{
    return sw_game_get_record(self->game)->warnings->len > 1;
}

/* The last one stays, because it may say where reading stopped. */
static void show_warnings(SwWindow *self)
{
    const GPtrArray *warnings = sw_game_get_record(self->game)->warnings;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        if (i + 1 < MOST_WARNINGS_SHOWN || i + 1 == warnings->len)
            g_string_append_printf(text, i ? "\n%s" : "%s", (const char *)warnings->pdata[i]);
        else if (i + 1 == MOST_WARNINGS_SHOWN)
            g_string_append(text, "\n…");
    sw_window_report(self, _("While Reading This Game"), text->str);
}

static gboolean has_other_variant(SwWindow *self)
{
    return sw_game_get_record(self->game)->other_variant != NULL;
}

static void switch_variant(SwWindow *self)
{
    sw_window_read_again(self, sw_game_get_record(self->game)->other_variant, NULL);
}

static gboolean has_encoded_text(SwWindow *self)
{
    const SwDecoding *decoding = sw_document_get_decoding(self->document);
    return decoding->guessed || *decoding->sample;
}

static void switch_encoding(SwWindow *self, const char *encoding)
{
    sw_window_read_again(self, NULL, encoding);
}

static void choose_encoding(SwWindow *self)
{
    GtkWindow *dialog = sw_encoding_dialog_new(self->document);
    g_signal_connect_object(dialog, "encoding-chosen", G_CALLBACK(switch_encoding), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

const SwWindowAction sw_window_file_actions[] = {
    {"open", sw_window_choose_file, NULL, "<Control>o", N_("Open")},
    {"paste", sw_window_paste, NULL, "<Control>v", N_("Open from the clipboard")},
    {"save", save, sw_window_has_game, "<Control>s", N_("Save")},
    {"save-as", save_as, sw_window_has_game, "<Control><Shift>s", N_("Save under another name")},
    {"copy", copy, sw_window_has_game, "<Control>c", N_("Copy as SGF")},
    {"retry-save", retry_save, sw_window_has_game},
    {"warnings", show_warnings, has_more_warnings},
    {"switch-variant", switch_variant, has_other_variant},
    {"encoding", choose_encoding, has_encoded_text},
    {NULL},
};
