#include "sw-compat.h"

#include "sw-cell.h"

void sw_announce(GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(GTK_ACCESSIBLE(widget), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (SW_IS_CELL(focus))
        sw_cell_tell(SW_CELL(focus), text);
#endif
}

gboolean sw_may_animate(GtkWidget *widget)
{
    int reduced = 0;
#if GTK_CHECK_VERSION(4, 22, 0)
    g_object_get(gtk_widget_get_settings(widget), "gtk-interface-reduced-motion", &reduced, NULL);
#endif
    return !reduced && adw_get_enable_animations(widget);
}

gboolean sw_window_is_out_of_sight(GtkWindow *window)
{
    GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;
#if GTK_CHECK_VERSION(4, 12, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    return surface && (gdk_toplevel_get_state(GDK_TOPLEVEL(surface)) & hidden);
}

static void name_after_tooltip(GtkWidget *button)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_widget_get_tooltip_text(button), -1);
}

static void name_menu_item(GtkAccessible *item)
{
    g_autofree char *marked = NULL, *text = NULL;
    g_object_get(item, "text", &marked, NULL);
    if (marked && *marked) {
        g_autofree char *markup = g_markup_escape_text(marked, -1);
        pango_parse_markup(markup, -1, '_', NULL, &text, NULL, NULL);
        gtk_accessible_reset_relation(item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property(item, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    }
}

static gboolean name_widget(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    gpointer widget = g_value_get_object(values);
    gboolean is_wordless = (GTK_IS_BUTTON(widget) && gtk_widget_has_css_class(widget, "image-button")) ||
                           (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_icon_name(widget)) ||
                           GTK_IS_DROP_DOWN(widget) || GTK_IS_ENTRY(widget);
    if (is_wordless && gtk_widget_get_tooltip_text(widget)) {
        name_after_tooltip(widget);
        g_signal_handlers_disconnect_by_func(widget, name_after_tooltip, NULL);
        g_signal_connect(widget, "notify::tooltip-text", G_CALLBACK(name_after_tooltip), NULL);
    } else if (GTK_CHECK_VERSION(4, 12, 0) && g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        name_menu_item(widget);
    }
    return TRUE;
}

void sw_name_unlabelled_widgets(void)
{
    g_autoptr(GTypeClass) widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, name_widget, NULL, NULL);
}

static gboolean wait_for_layout(GtkWidget *box)
{
    if (gtk_widget_get_width(box) == 0)
        g_signal_stop_emission_by_name(box, "move-cursor");
    return TRUE;
}

void sw_flow_box_guard_keys(GtkFlowBox *box)
{
    g_signal_connect(box, "move-cursor", G_CALLBACK(wait_for_layout), NULL);
}

static gboolean reveal_button(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *button = g_value_get_object(values),
              *viewport = gtk_widget_get_ancestor(button, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (viewport && gtk_widget_is_focus(button) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) &&
        gtk_widget_compute_bounds(button, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box)) {
        GtkAdjustment *place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        GtkAllocation same;
        /* This ends a scroll that is under way. */
        gtk_adjustment_set_value(place, gtk_adjustment_get_value(place));
        gtk_adjustment_clamp_page(place, box.origin.y, box.origin.y + box.size.height);
        gtk_widget_get_allocation(viewport, &same);
        gtk_widget_size_allocate(viewport, &same, -1);
    }
    return TRUE;
}

void sw_reveal_activated_menus(void)
{
    g_autoptr(GTypeClass) buttons = g_type_class_ref(GTK_TYPE_TOGGLE_BUTTON);
    g_signal_add_emission_hook(g_signal_lookup("toggled", GTK_TYPE_TOGGLE_BUTTON), 0, reveal_button, NULL,
                               NULL);
}
