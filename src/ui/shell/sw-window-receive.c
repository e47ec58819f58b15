/* Games that arrive by paste or by drag and drop. */
#include "sw-window-private.h"

#include <glib/gi18n.h>

static void receive_files(SwWindow *self, GSList *files)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (GSList *item = files; item; item = item->next) {
        SwWindow *window = item == files ? self : sw_window_new(application, self->workspace);
        sw_window_open_file(window, item->data);
        gtk_window_present(GTK_WINDOW(window));
    }
}

static gboolean receive(SwWindow *self, const GValue *value)
{
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        receive_files(self, g_value_get_boxed(value));
    } else {
        const char *text = g_value_get_string(value);
        g_autoptr(GBytes) bytes = g_bytes_new(text, text ? strlen(text) : 0);
        sw_window_open_bytes(self, bytes);
    }
    return TRUE;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwWindow) self = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (value)
        receive(self, value);
    else
        sw_window_toast(self, _("The clipboard holds neither text nor a file"));
}

void sw_window_paste(SwWindow *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    gboolean has_files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(self));
}

void sw_window_accept_drops(SwWindow *self)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(receive), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}
