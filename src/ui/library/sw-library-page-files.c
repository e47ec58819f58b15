/* Deleting, restoring, importing and exporting. */
#include "sw-chooser.h"
#include "sw-library-delete.h"
#include "sw-library-page-private.h"
#include "sw-transfer-dialog.h"
#include "sw-window.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

static void end_toast(gpointer data)
{
    SwLibraryPage *self = data;
    self->toast_timeout = 0;
    adw_toast_dismiss(self->toast);
}

void sw_library_page_forget_toast(SwLibraryPage *self)
{
    g_clear_handle_id(&self->toast_timeout, g_source_remove);
    if (self->toast)
        g_signal_handlers_disconnect_by_data(self->toast, self);
    g_clear_object(&self->toast);
}

static void undo_clicked(GObject *toast, GtkWidget *overlay);

/*
 * Takes the text. One toast always has the newest message, so that Undo is about what it says. It is
 * reworded, since libadwaita 1.2 crashes where a toast is dismissed while it is taking the place of another.
 */
static void tell(SwLibraryPage *self, char *text, GFile *batch)
{
    g_autofree char *plain = text, *markup = g_markup_escape_text(plain, -1);
    gboolean is_new = !self->toast;
    if (is_new) {
        self->toast = g_object_new(ADW_TYPE_TOAST, "timeout", 0, NULL);
        g_signal_connect_swapped(self->toast, "dismissed", G_CALLBACK(sw_library_page_forget_toast), self);
        g_signal_connect_object(self->toast, "button-clicked", G_CALLBACK(undo_clicked), self->toasts, 0);
    }
    adw_toast_set_title(self->toast, markup);
    adw_toast_set_button_label(self->toast, batch ? _("_Undo") : NULL);
    g_object_set_data_full(G_OBJECT(self->toast), "batch", batch ? g_object_ref(batch) : NULL,
                           g_object_unref);
    g_clear_handle_id(&self->toast_timeout, g_source_remove);
    self->toast_timeout = g_timeout_add_once(UNDO_SECONDS * 1000, end_toast, self);
    if (is_new)
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

static void report(SwLibraryPage *self, const char *heading, const char *body)
{
    sw_window_report(SW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), heading, body);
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
    tell(self, text, NULL);
}

static void undo_clicked(GObject *toast, GtkWidget *overlay)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(gtk_widget_get_ancestor(overlay, SW_TYPE_LIBRARY_PAGE));
    sw_library_restore_async(self->workspace, g_object_get_data(toast, "batch"), restored,
                             g_object_ref(self));
}

static void undo_last(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    sw_library_restore_async(self->workspace, NULL, restored, g_object_ref(self));
}

static void deleted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwLibraryPage) self = data;
    g_autoptr(SwDeletion) deletion = sw_library_deletion_finish(result);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    guint count = deletion->moved;
    if (deletion->batch)
        tell(self, g_strdup_printf(ngettext("%u game deleted", "%u games deleted", count), count),
             deletion->batch);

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
    /* The keyboard stays in the list, on a row that will still be there. */
    GtkWidget *row = gtk_widget_get_focus_child(self->list);
    GtkWidget *next = row ? gtk_widget_get_next_sibling(row) : NULL;
    GtkWidget *neighbour = next || !row ? next : gtk_widget_get_prev_sibling(row);
    if (neighbour)
        gtk_widget_grab_focus(neighbour);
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
