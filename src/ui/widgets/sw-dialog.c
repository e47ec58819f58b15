#include "sw-dialog.h"

#include <glib/gi18n.h>

static GtkBuildableIface *parent_buildable;

void sw_dialog_append(SwDialog *self, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(adw_window_get_content(ADW_WINDOW(self))), child);
}

static void add_child(GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
    AdwHeaderBar *header =
        ADW_HEADER_BAR(gtk_widget_get_first_child(adw_window_get_content(ADW_WINDOW(self))));
    if (g_strcmp0(type, "confirm") == 0) {
        g_object_set(header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE, NULL);
        adw_header_bar_pack_start(header,
                                  g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline", TRUE,
                                               "action-name", "window.close", NULL));
        adw_header_bar_pack_end(header, GTK_WIDGET(child));
        gtk_button_set_use_underline(GTK_BUTTON(child), TRUE);
        gtk_widget_add_css_class(GTK_WIDGET(child), "suggested-action");
        gtk_window_set_default_widget(GTK_WINDOW(self), GTK_WIDGET(child));
    } else if (g_strcmp0(type, "title") == 0) {
        adw_header_bar_set_title_widget(header, GTK_WIDGET(child));
    } else if (GTK_IS_WIDGET(child)) {
        sw_dialog_append((SwDialog *)self, GTK_WIDGET(child));
    } else {
        parent_buildable->add_child(self, builder, child, type);
    }
}

static void buildable_init(GtkBuildableIface *iface)
{
    parent_buildable = g_type_interface_peek_parent(iface);
    iface->add_child = add_child;
}

G_DEFINE_TYPE_WITH_CODE(SwDialog, sw_dialog, ADW_TYPE_WINDOW,
                        G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static void realize(GtkWidget *widget)
{
    GtkWindow *window = GTK_WINDOW(widget);
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(window));

    if (parent && gtk_widget_get_width(parent) > 0) {
        int width = 0, height = 0;
        gtk_window_get_default_size(window, &width, &height);
        gtk_window_set_default_size(window, MIN(width, gtk_widget_get_width(parent)),
                                    MIN(height, gtk_widget_get_height(parent)));
    }
    GTK_WIDGET_CLASS(sw_dialog_parent_class)->realize(widget);
}

static void show(GtkWidget *widget)
{
    GtkWindow *window = GTK_WINDOW(widget);
    if (!gtk_window_get_focus(window))
        gtk_window_set_focus(window, gtk_window_get_default_widget(window));
    GTK_WIDGET_CLASS(sw_dialog_parent_class)->show(widget);
}

void sw_dialog_finish(SwDialog *self, guint signal, gpointer answer)
{
    g_autoptr(SwDialog) alive = g_object_ref(self);
    g_signal_emit(alive, signal, 0, answer);
    gtk_window_destroy(GTK_WINDOW(alive));
}

/* Without a sensitive default, GTK activates the widget with the focus, which may ask again without end. */
static void activate_default(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWidget *button = gtk_window_get_default_widget(GTK_WINDOW(widget));
    if (button && gtk_widget_is_sensitive(button))
        gtk_widget_activate(button);
}

static void sw_dialog_class_init(SwDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->realize = realize;
    widget_class->show = show;
    gtk_widget_class_install_action(widget_class, "default.activate", NULL, activate_default);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void sw_dialog_init(SwDialog *self)
{
    adw_window_set_content(ADW_WINDOW(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    sw_dialog_append(self, adw_header_bar_new());
    gtk_window_set_modal(GTK_WINDOW(self), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(self), TRUE);
}

void sw_spin_button_activate_default(GtkSpinButton *button)
{
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(button))), TRUE);
}
