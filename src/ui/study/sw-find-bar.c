#include "sw-find-bar.h"

#include "sw-controls.h"
#include "sw-follow.h"

#include <glib/gi18n.h>

struct _SwFindBar {
    GtkBox parent_instance;
    GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(SwFindBar, sw_find_bar, GTK_TYPE_BOX)

static void find(GtkWidget *widget, const char *action, GVariant *parameter)
{
    sw_session_find(sw_widget_get_session(widget),
                    gtk_editable_get_text(GTK_EDITABLE(SW_FIND_BAR(widget)->entry)),
                    g_str_equal(action, "find.previous"));
}

static void close_bar(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_set_visible(gtk_widget_get_parent(widget), FALSE);
    g_signal_emit_by_name(sw_widget_get_session(widget), "changed");
}

static gboolean grab_focus(GtkWidget *widget)
{
    gtk_editable_select_region(GTK_EDITABLE(SW_FIND_BAR(widget)->entry), 0, -1);
    return gtk_widget_grab_focus(SW_FIND_BAR(widget)->entry);
}

static void sw_find_bar_class_init(SwFindBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    sw_widget_class_follow_session(widget_class, NULL);
    gtk_widget_class_install_action(widget_class, "find.next", NULL, find);
    gtk_widget_class_install_action(widget_class, "find.previous", NULL, find);
    gtk_widget_class_install_action(widget_class, "find.close", NULL, close_bar);
}

static void sw_find_bar_init(SwFindBar *self)
{
    static const struct {
        const char *icon, *title, *action, *keys;
    } buttons[] = {
        {"go-up-symbolic", N_("Find Previous"), "find.previous", "<Shift>Return|<Shift>KP_Enter"},
        {"go-down-symbolic", N_("Find Next"), "find.next", "Return|KP_Enter"},
        {"window-close-symbolic", N_("Close"), "find.close", "Escape"},
    };
    self->entry =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Find in comments"), "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Find in comments"), -1);
    /* The buttons stand without gaps, so that the placeholder fits. */
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(self), self->entry);
    gtk_box_append(GTK_BOX(self), row);
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gtk_box_append(GTK_BOX(row),
                       g_object_new(GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "tooltip-text",
                                    _(buttons[i].title), "action-name", buttons[i].action, NULL));
        sw_widget_add_keys(self->entry, GTK_PHASE_CAPTURE, buttons[i].keys, buttons[i].action);
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "toolbar");
}
