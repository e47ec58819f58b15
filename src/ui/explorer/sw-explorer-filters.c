#include "sw-explorer-filters.h"

#include "sw-follow.h"
#include "sw-profile.h"

struct _SwExplorerFilters {
    GtkBox parent_instance;
    GtkToggleButton *mine;
    GtkWidget *button;
    GtkEditable *player, *first_date, *last_date;
    GtkDropDown *color;
    SwExplorer *explorer; /* that has been given the filter; weak */
};

G_DEFINE_FINAL_TYPE(SwExplorerFilters, sw_explorer_filters, GTK_TYPE_BOX)

static void set_class(gpointer widget, const char *name, gboolean has)
{
    (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

static guint read_date(GtkEditable *entry, guint missing)
{
    guint date = sw_date_number(gtk_editable_get_text(entry), missing);
    gboolean is_wrong = date == 0 && *gtk_editable_get_text(entry);
    set_class(entry, "error", is_wrong);
    gtk_accessible_update_state(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_STATE_INVALID,
                                is_wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
    return date;
}

static void apply(SwExplorerFilters *self)
{
    if (!self->explorer)
        return;
    gboolean is_mine = gtk_toggle_button_get_active(self->mine);
    g_autofree char *name =
        sw_fold_name(is_mine ? sw_profile_get_name() : gtk_editable_get_text(self->player));
    SwFilter filter = {is_mine || *name ? name : NULL, is_mine, gtk_drop_down_get_selected(self->color),
                       read_date(self->first_date, 0), read_date(self->last_date, 99)};
    gtk_widget_set_sensitive(GTK_WIDGET(self->player), !is_mine);
    gtk_widget_set_sensitive(GTK_WIDGET(self->color), filter.player != NULL);
    set_class(self->button, "suggested-action",
              (filter.player && !is_mine) || filter.first_date || filter.last_date);
    sw_explorer_set_filter(self->explorer, &filter);
}

static void follow(SwExplorerFilters *self, SwSession *session)
{
    if (sw_session_get_explorer(session) &&
        g_set_weak_pointer(&self->explorer, sw_session_get_explorer(session)))
        apply(self);
}

static void dispose(GObject *object)
{
    g_clear_weak_pointer(&SW_EXPLORER_FILTERS(object)->explorer);
    G_OBJECT_CLASS(sw_explorer_filters_parent_class)->dispose(object);
}

static void sw_explorer_filters_class_init(SwExplorerFiltersClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-explorer-filters.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, mine);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, button);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, player);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, first_date);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, last_date);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerFilters, color);
    gtk_widget_class_bind_template_callback(widget_class, apply);
}

static void sw_explorer_filters_init(SwExplorerFilters *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
