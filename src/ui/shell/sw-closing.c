#include "sw-closing.h"

#include "sw-file-actions.h"

#include <glib/gi18n.h>

#define ANSWERED "may-close"

static SwDocument *document_of(gpointer window)
{
    return sw_session_get_document(sw_window_get_session(window));
}

/* Whether no other window is open, or with a document, none that shows it. */
static gboolean is_last(SwWindow *window, SwDocument *document)
{
    for (GList *item = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window))); item;
         item = item->next)
        if (item->data != window && SW_IS_WINDOW(item->data) &&
            (!document || document_of(item->data) == document))
            return FALSE;
    return TRUE;
}

static void close_now(gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    g_object_set_data(G_OBJECT(window), ANSWERED, window);
    gtk_window_close(window);
}

/* Not at once: the dialog that asked is still answering. */
static void close_soon(SwWindow *window, GFile *saved)
{
    g_idle_add_once(close_now, g_object_ref(window));
}

static void discard_and_close(SwWindow *window)
{
    if (!sw_document_is_in_library(document_of(window)) && is_last(window, document_of(window)))
        sw_document_discard(document_of(window));
    close_soon(window, NULL);
}

static void save_and_close(SwWindow *window)
{
    sw_save_document(window, close_soon);
}

gboolean sw_window_may_close(SwWindow *window)
{
    SwSession *session = sw_window_get_session(window);
    SwDocument *shown = document_of(window);
    /* A game that the disk refuses lives only as long as the application. */
    SwDocument *unsaved =
        is_last(window, NULL) ? sw_workspace_get_unsaved(sw_session_get_workspace(session)) : NULL;
    gboolean modified = shown && sw_document_is_modified(shown) && is_last(window, shown);
    if ((!unsaved && !modified) || g_object_get_data(G_OBJECT(window), ANSWERED))
        return TRUE;
    if (!modified && unsaved != shown)
        sw_session_show_document(session, unsaved, 0);
    g_action_group_activate_action(sw_session_get_actions(session), "stop-solving", NULL);

    const char *heading = modified ? _("Save Your Edits?") : _("Save the Game Elsewhere?");
    const char *body = modified ? _("The file does not have the changes that you made here.")
                                : sw_document_get_error(unsaved);
    AdwMessageDialog *dialog =
        sw_window_confirm(window, heading, body, _("_Discard"), G_CALLBACK(discard_and_close), window);
    adw_message_dialog_add_response(dialog, "save", _("_Save"));
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_object(dialog, "response::save", G_CALLBACK(save_and_close), window, G_CONNECT_SWAPPED);
    return FALSE;
}
