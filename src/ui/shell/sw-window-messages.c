/* Toasts, questions and dialogs over the window. */
#include "sw-window-private.h"

#include <glib/gi18n.h>

static void forget_dialog(SwWindow *self, GtkWidget *dialog)
{
    g_ptr_array_remove(self->game_dialogs, dialog);
}

void sw_window_present_for_game(SwWindow *self, GtkWindow *dialog)
{
    g_ptr_array_add(self->game_dialogs, dialog);
    g_signal_connect_object(dialog, "unrealize", G_CALLBACK(forget_dialog), self, G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(self));
    gtk_window_set_modal(dialog, TRUE);
    gtk_window_present(dialog);
}

void sw_window_toast(SwWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

char *sw_file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name);
}

void sw_window_announce_saved(SwWindow *self, GFile *file)
{
    g_autofree char *name = sw_file_display_name(file);
    g_autofree char *text = g_strdup_printf(_("Saved as “%s”"), name);
    sw_window_toast(self, text);
}

void sw_window_report(SwWindow *self, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

GtkWidget *sw_window_confirm(SwWindow *self, const char *heading, const char *body, const char *verb,
                             GCallback confirmed)
{
    GtkWidget *widget = adw_message_dialog_new(GTK_WINDOW(self), heading, body);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(widget);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "confirm", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response::confirm", confirmed, self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, GTK_WINDOW(dialog));
    return widget;
}
