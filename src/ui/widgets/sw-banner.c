#include "sw-banner.h"

#include "sw-compat.h"

struct _SwBanner {
    GtkBox parent_instance;
    GtkLabel *label;
    GtkButton *first_button, *second_button;
    GtkWidget *close_button;
};

G_DEFINE_FINAL_TYPE(SwBanner, sw_banner, GTK_TYPE_BOX)

void sw_banner_set_message(SwBanner *self, const char *message)
{
    g_return_if_fail(SW_IS_BANNER(self));
    if (g_str_equal(gtk_label_get_text(self->label), message ? message : ""))
        return;
    gtk_label_set_text(self->label, message ? message : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->label), message);
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
    if (message)
        sw_announce(GTK_WIDGET(self), message);
}

void sw_banner_set_button(SwBanner *self, guint slot, const char *label, const char *action)
{
    g_return_if_fail(SW_IS_BANNER(self));
    GtkButton *button = slot == 0 ? self->first_button : self->second_button;
    gtk_button_set_label(button, label);
    if (gtk_actionable_get_action_name(GTK_ACTIONABLE(button)))
        return;
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
}

void sw_banner_allow_closing(SwBanner *self)
{
    gtk_widget_set_visible(self->close_button, TRUE);
}

static void on_close(GtkWidget *self)
{
    gtk_widget_set_visible(self, FALSE);
}

static void sw_banner_class_init(SwBannerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-banner.ui");
    gtk_widget_class_bind_template_child(widget_class, SwBanner, label);
    gtk_widget_class_bind_template_child(widget_class, SwBanner, first_button);
    gtk_widget_class_bind_template_child(widget_class, SwBanner, second_button);
    gtk_widget_class_bind_template_child(widget_class, SwBanner, close_button);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void sw_banner_init(SwBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
