/* Deleting, restoring, importing and exporting. */
#include "sw-chooser.h"
#include "sw-library-delete.h"
#include "sw-library-page-private.h"
#include "sw-transfer-dialog.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

static void forget_toast(SwLibraryPage *self, AdwToast *toast)
{
    if (self->toast == toast)
        g_clear_weak_pointer(&self->toast);
}

/* Takes the text. The newest message replaces the last at once, so that Undo is always about what it says. */
static AdwToast *tell(SwLibraryPage *self, char *text)
{
    g_autofree char *plain = text, *markup = g_markup_escape_text(plain, -1);
    AdwToast *toast = adw_toast_new(markup);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_set_weak_pointer(&self->toast, toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    return toast;
}

static void report(SwLibraryPage *self, const char *heading, const char *body)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void restored(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwLibraryPage) self = data;
    g_autoptr(SwDeletion) undone = sw_library_deletion_finish(result);
    guint count = undone->moved;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (undone->error) {
        report(self, _("Could Not Restore"), undone->error);
        return;
    }
    char *text = count ? g_strdup_printf(ngettext("%u game restored", "%u games restored", count), count)
                       : g_strdup(_("There is no deletion to undo"));
    adw_toast_overlay_add_toast(self->toasts, tell(self, text));
}

static void undo_clicked(SwLibraryPage *self, GObject *toast)
{
    sw_library_restore_async(self->workspace, g_object_get_data(toast, "batch"), restored,
                             g_object_ref(self));
}

static void undo_last(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    sw_library_restore_async(self->workspace, NULL, restored, g_object_ref(self));
}

static void offer_undo(SwLibraryPage *self, const SwDeletion *deletion)
{
    guint count = deletion->moved;
    AdwToast *toast =
        tell(self, g_strdup_printf(ngettext("%u game deleted", "%u games deleted", count), count));
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_timeout(toast, UNDO_SECONDS);
    g_object_set_data_full(G_OBJECT(toast), "batch", g_object_ref(deletion->batch), g_object_unref);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(undo_clicked), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void deleted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwLibraryPage) self = data;
    g_autoptr(SwDeletion) deletion = sw_library_deletion_finish(result);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (deletion->batch)
        offer_undo(self, deletion);

    g_autofree char *in_use =
        g_strdup_printf(ngettext("%u game is open in a window, and was kept.",
                                 "%u games are open in windows, and were kept.", deletion->in_use),
                        deletion->in_use);
    if (deletion->error || deletion->in_use > 0)
        report(self, _("Could Not Delete"), deletion->error ? deletion->error : in_use);
}

void sw_library_page_delete(SwLibraryPage *self, SwSummary *summary)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, summary);
    sw_library_delete_async(self->workspace, one, deleted, g_object_ref(self));
}

static void delete_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    g_autoptr(GPtrArray) selection = sw_library_page_dup_selection(self);
    sw_library_delete_async(self->workspace, selection, deleted, g_object_ref(self));
    if (!sw_library_page_get_focused(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->select_button));
    gtk_toggle_button_set_active(self->select_button, FALSE);
}

static void delete_pressed(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    SwSummary *focused = sw_library_page_get_focused(self);
    if (gtk_toggle_button_get_active(self->select_button))
        gtk_widget_activate_action(widget, "library.delete-selected", NULL);
    else if (focused)
        sw_library_page_delete(self, focused);
}

static void present(GtkWidget *page, GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(page)));
    gtk_window_present(dialog);
}

static void import_from(GtkWidget *page, GFile *folder)
{
    present(page, sw_transfer_dialog_new_import(SW_LIBRARY_PAGE(page)->library, folder,
                                                sw_chosen_encoding(folder)));
}

static void export_all_to(GtkWidget *page, GFile *folder)
{
    present(page, sw_transfer_dialog_new_export(SW_LIBRARY_PAGE(page)->library, NULL, folder));
}

static void export_selected_to(GtkWidget *page, GFile *folder)
{
    g_autoptr(GPtrArray) selection = sw_library_page_dup_selection(SW_LIBRARY_PAGE(page));
    present(page, sw_transfer_dialog_new_export(SW_LIBRARY_PAGE(page)->library, selection, folder));
}

static void import(GtkWidget *page, const char *action, GVariant *parameter)
{
    sw_choose_folder_to_read(page, _("Import a Folder"), _("_Import"), import_from);
}

static void export(GtkWidget *page, const char *action, GVariant *parameter)
{
    sw_choose_folder(page, _("Export to a Folder"), _("_Export"),
                     g_str_equal(action, "library.export-all") ? export_all_to : export_selected_to);
}

void sw_library_page_install_file_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "library.delete", NULL, delete_pressed);
    gtk_widget_class_install_action(widget_class, "library.delete-selected", NULL, delete_selected);
    gtk_widget_class_install_action(widget_class, "library.undo", NULL, undo_last);
    gtk_widget_class_install_action(widget_class, "library.import", NULL, import);
    gtk_widget_class_install_action(widget_class, "library.export-all", NULL, export);
    gtk_widget_class_install_action(widget_class, "library.export-selected", NULL, export);
}
