#include "sw-inspect.h"

#include <glib/gi18n.h>

static void gather(GPtrArray *widgets, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(widgets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather(widgets, child);
}

GPtrArray *sw_inspect_list(GtkWidget *top)
{
    GPtrArray *widgets = g_ptr_array_new();
    gather(widgets, top);
    return widgets;
}

gboolean sw_inspect_text_is(const char *text, const char *english)
{
    g_autoptr(GString) plain = g_string_new(_(english));
    g_string_replace(plain, "_", "", 1);
    return g_strcmp0(text, plain->str) == 0 || g_strcmp0(text, _(english)) == 0;
}

GtkWidget *sw_inspect_find(GtkWidget *top, const char *english)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(top);
    for (guint i = widgets->len; i-- > 0;) {
        GtkWidget *widget = widgets->pdata[i];
        if (sw_inspect_text_is(gtk_widget_get_tooltip_text(widget), english) ||
            (GTK_IS_LABEL(widget) && sw_inspect_text_is(gtk_label_get_text(GTK_LABEL(widget)), english)))
            return widget;
    }
    return NULL;
}

/* The nearest words, so that a report says where. */
static const char *describe(GtkWidget *widget)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(widget);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_LABEL(widgets->pdata[i]))
            return gtk_label_get_text(widgets->pdata[i]);
    return gtk_widget_get_tooltip_text(widget) ? gtk_widget_get_tooltip_text(widget) : "";
}

static gboolean scrolls_sideways(GtkWidget *widget)
{
    for (GtkWidget *above = gtk_widget_get_parent(widget); above; above = gtk_widget_get_parent(above)) {
        GtkPolicyType policy = GTK_POLICY_NEVER;
        if (GTK_IS_SCROLLED_WINDOW(above))
            gtk_scrolled_window_get_policy(GTK_SCROLLED_WINDOW(above), &policy, NULL);
        if (policy != GTK_POLICY_NEVER)
            return TRUE;
    }
    return FALSE;
}

static gboolean sticks_out(GtkWidget *widget)
{
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_rect_t box, frame;
    if (!gtk_widget_compute_bounds(widget, native, &box) ||
        !gtk_widget_compute_bounds(native, native, &frame))
        return FALSE;
    if (gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW)) {
        box.origin.y = frame.origin.y;
        box.size.height = frame.size.height;
    }
    /* GTK scrolls a menu that is wider than the screen, but nobody expects that. */
    return (GTK_IS_POPOVER_MENU(native) || !scrolls_sideways(widget)) &&
           !graphene_rect_contains_rect(&frame, &box);
}

static gboolean is_shortened(GtkLabel *label)
{
    PangoLayout *layout = gtk_label_get_layout(label);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    return pango_layout_is_ellipsized(layout) || width > gtk_widget_get_width(GTK_WIDGET(label)) + 1 ||
           height > gtk_widget_get_height(GTK_WIDGET(label)) + 1;
}

/* GTK's and libadwaita's own buttons, such as a spin button's, are not ours to name. */
static gboolean is_nameless(GtkWidget *widget)
{
    gboolean is_ours = GTK_IS_MENU_BUTTON(widget) ||
                       (GTK_IS_BUTTON(widget) && gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)));
    return is_ours && !*describe(widget) &&
           !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static const char *find_fault(GtkWidget *widget)
{
    /* An engine's line of play has no end. */
    if (GTK_IS_LABEL(widget) && !gtk_widget_has_css_class(widget, "line-of-play") &&
        is_shortened(GTK_LABEL(widget)))
        return "is shortened";
    if ((GTK_IS_LABEL(widget) || GTK_IS_BUTTON(widget) || GTK_IS_EDITABLE(widget)) && sticks_out(widget))
        return "sticks out of its window";
    return is_nameless(widget) ? "has no name" : NULL;
}

GPtrArray *sw_inspect_faults(GtkWidget *top, int screen_width, int screen_height)
{
    GPtrArray *faults = g_ptr_array_new_with_free_func(g_free);
    /* A popover's own size includes its shadow. */
    GtkWidget *body = GTK_IS_POPOVER(top) ? gtk_widget_get_first_child(top) : top;
    int width = gtk_widget_get_width(body), height = gtk_widget_get_height(body);
    if (width > screen_width || height > screen_height)
        g_ptr_array_add(faults, g_strdup_printf("%s needs %d×%d", G_OBJECT_TYPE_NAME(top), width, height));

    g_autoptr(GPtrArray) widgets = sw_inspect_list(top);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        const char *fault = find_fault(widget);
        if (fault)
            g_ptr_array_add(
                faults, g_strdup_printf("%s “%s” %s", G_OBJECT_TYPE_NAME(widget), describe(widget), fault));
    }
    return faults;
}
