#include "sw-banner.h"

#include "sw-compat.h"

struct _SwBanner {
    GtkBox parent_instance;
    GtkLabel *label;
    GtkBox *buttons;
    GtkWidget *close_button;
    gboolean narrow;
};

enum {
    PROP_MESSAGE = 1,
    PROP_CLOSABLE,
    PROP_NARROW,
};

static void buildable_init(GtkBuildableIface *interface);
G_DEFINE_FINAL_TYPE_WITH_CODE(SwBanner, sw_banner, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static void arrange(SwBanner *self)
{
    guint shown = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons)); button;
         button = gtk_widget_get_next_sibling(button))
        shown += button != self->close_button && gtk_widget_get_visible(button);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), self->narrow && shown > 1
                                                             ? GTK_ORIENTATION_VERTICAL
                                                             : GTK_ORIENTATION_HORIZONTAL);
}

static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
    SwBanner *self = SW_BANNER(buildable);
    if (!self->buttons) {
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(child));
        return;
    }
    gtk_box_insert_child_after(self->buttons, GTK_WIDGET(child),
                               gtk_widget_get_prev_sibling(self->close_button));
    gtk_widget_set_focus_on_click(GTK_WIDGET(child), FALSE);
    g_object_bind_property(child, "sensitive", child, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(child, "notify::visible", G_CALLBACK(arrange), self);
}

static void buildable_init(GtkBuildableIface *interface)
{
    interface->add_child = add_child;
}

static void show_message(SwBanner *self, const char *message)
{
    if (g_str_equal(gtk_label_get_text(self->label), message ? message : ""))
        return;
    gtk_label_set_text(self->label, message ? message : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->label), message);
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
    if (message)
        sw_announce(GTK_WIDGET(self), message);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SwBanner *self = SW_BANNER(object);
    if (id == PROP_MESSAGE)
        show_message(self, g_value_get_string(value));
    else if (id == PROP_CLOSABLE)
        gtk_widget_set_visible(self->close_button, g_value_get_boolean(value));
    else
        self->narrow = g_value_get_boolean(value);
    arrange(self);
}

static void on_close(GtkWidget *self)
{
    gtk_widget_set_visible(self, FALSE);
}

static void sw_banner_class_init(SwBannerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = set_property;
    g_object_class_install_property(object_class, PROP_MESSAGE,
                                    g_param_spec_string("message", NULL, NULL, NULL, G_PARAM_WRITABLE));
    g_object_class_install_property(object_class, PROP_CLOSABLE,
                                    g_param_spec_boolean("closable", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    g_object_class_install_property(object_class, PROP_NARROW,
                                    g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-banner.ui");
    gtk_widget_class_bind_template_child(widget_class, SwBanner, label);
    gtk_widget_class_bind_template_child(widget_class, SwBanner, buttons);
    gtk_widget_class_bind_template_child(widget_class, SwBanner, close_button);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void sw_banner_init(SwBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
