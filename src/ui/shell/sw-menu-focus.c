#include "sw-menu-focus.h"

static void recover_focus(gpointer data)
{
    g_autoptr(SwWindow) window = data;
    GtkWidget *focus = gtk_root_get_focus(data);
    if (gtk_widget_get_realized(data) && (!focus || !gtk_widget_is_visible(focus)))
        sw_window_focus_page(window);
}

static void check_later(GtkRoot *root)
{
    if (SW_IS_WINDOW(root))
        g_idle_add_once(recover_focus, g_object_ref(root));
}

static void on_focus_moved(GtkRoot *root)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        check_later(root);
}

static gboolean on_popover_closed(GSignalInvocationHint *hint, guint count, const GValue *values,
                                  gpointer data)
{
    check_later(gtk_widget_get_root(g_value_get_object(values)));
    return TRUE;
}

void sw_recover_focus_after_menus(SwWindow *window)
{
    static gulong hook;
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
    g_autoptr(GTypeClass) popovers = g_type_class_ref(GTK_TYPE_POPOVER);
    if (!hook)
        hook = g_signal_add_emission_hook(g_signal_lookup("closed", GTK_TYPE_POPOVER), 0, on_popover_closed,
                                          NULL, NULL);
}
