/* Asking before the window closes on something that is not in a file. */
#include "sw-window-private.h"

#include <glib/gi18n.h>

static void close_now(gpointer window)
{
    g_autoptr(SwWindow) self = window;
    self->may_close = TRUE;
    gtk_window_close(GTK_WINDOW(self));
}

/* Not at once: the dialog that asked is still answering. */
static void close_soon(SwWindow *self)
{
    g_idle_add_once(close_now, g_object_ref(self));
}

/* Whether no other window is open, or with a document, none that shows it. */
static gboolean is_last_window(SwWindow *self, SwDocument *document)
{
    for (GList *item = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self))); item;
         item = item->next)
        if (item->data != self && SW_IS_WINDOW(item->data) &&
            (!document || SW_WINDOW(item->data)->document == document))
            return FALSE;
    return TRUE;
}

static void discard_and_close(SwWindow *self)
{
    if (!sw_document_is_in_library(self->document) && is_last_window(self, self->document))
        sw_document_discard(self->document);
    close_soon(self);
}

static void on_saved(SwWindow *self, GFile *file)
{
    close_soon(self);
}

static void save_and_close(SwWindow *self)
{
    sw_window_save(self, on_saved);
}

gboolean sw_window_ask_to_close(SwWindow *self)
{
    /* A game that the disk refuses lives only as long as the application. */
    SwDocument *unsaved = is_last_window(self, NULL) ? sw_workspace_get_unsaved(self->workspace) : NULL;
    gboolean modified =
        self->document && sw_document_is_modified(self->document) && is_last_window(self, self->document);
    if (!unsaved && !modified)
        return TRUE;
    if (!modified && unsaved != self->document)
        sw_window_show_document(self, unsaved, 0);

    const char *heading = modified ? _("Save Your Edits?") : _("Save the Game Elsewhere?");
    const char *body = modified ? _("The file does not have the changes that you made here.")
                                : sw_document_get_error(unsaved);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        sw_window_confirm(self, heading, body, _("_Discard"), G_CALLBACK(discard_and_close)));
    adw_message_dialog_add_response(dialog, "save", _("_Save"));
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_object(dialog, "response::save", G_CALLBACK(save_and_close), self, G_CONNECT_SWAPPED);
    return FALSE;
}
