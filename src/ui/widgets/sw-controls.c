#include "sw-controls.h"

#include "sw-dialog.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

/* Before libadwaita 1.3, "use-markup" does not reach the subtitle. */
GtkWidget *sw_plain_row_new(const char *title, const char *subtitle)
{
    g_autofree char *heading = g_markup_escape_text(title, -1);
    g_autofree char *body = g_markup_escape_text(subtitle ? subtitle : "", -1);
    return g_object_new(ADW_TYPE_ACTION_ROW, "title", heading, "subtitle", body, NULL);
}

GtkWidget *sw_number_row_new(const char *title, double minimum, double maximum, double step)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    GtkWidget *button = gtk_spin_button_new_with_range(minimum, maximum, step);
    g_object_set(button, "valign", GTK_ALIGN_CENTER, "snap-to-ticks", TRUE, "width-chars", 5, NULL);
    sw_spin_button_activate_default(GTK_SPIN_BUTTON(button));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), button);
    gtk_widget_set_focusable(row, FALSE);
    return row;
}

GtkSpinButton *sw_number_row_get_button(GtkWidget *row)
{
    return GTK_SPIN_BUTTON(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)));
}

GtkWidget *sw_option_row_new(const SwOption *option, GCallback changed, gpointer data)
{
    if (!option->choices) {
        GtkWidget *row = sw_number_row_new(_(option->title), option->minimum, option->maximum, option->step);
        g_signal_connect_swapped(sw_number_row_get_button(row), "notify::value", changed, data);
        return row;
    }
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const SwOptionChoice *choice = option->choices; choice->id; choice++)
        gtk_string_list_append(titles, _(choice->title));
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", _(option->title), "model",
                                  titles, NULL);
    g_signal_connect_swapped(row, "notify::selected", changed, data);
    return row;
}

double sw_option_row_get_value(GtkWidget *row)
{
    return ADW_IS_COMBO_ROW(row) ? adw_combo_row_get_selected(ADW_COMBO_ROW(row))
                                 : gtk_spin_button_get_value(sw_number_row_get_button(row));
}

void sw_option_row_set_value(GtkWidget *row, double value)
{
    if (ADW_IS_COMBO_ROW(row))
        adw_combo_row_set_selected(ADW_COMBO_ROW(row), (guint)value);
    else
        gtk_spin_button_set_value(sw_number_row_get_button(row), value);
}

void sw_row_finish_typing(GtkWidget *row)
{
    GtkWidget *control = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row));
    if (GTK_IS_SPIN_BUTTON(control))
        gtk_spin_button_update(GTK_SPIN_BUTTON(control));
}

static void set_up_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void sw_drop_down_ellipsize(GtkDropDown *drop_down)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_choice), NULL);
    gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
    gtk_drop_down_set_factory(drop_down, factory);
}

void sw_drop_down_offer_variants(GtkDropDown *drop_down)
{
    g_autoptr(GtkStringList) titles =
        gtk_string_list_new((const char *[]){C_("variants", "All Games"), NULL});
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++)
        gtk_string_list_append(titles, _((*variant)->title));
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(titles));
}

void sw_list_view_focus_top(GtkWidget *list)
{
    GtkWidget *top = NULL;
    float least = G_MAXFLOAT;
    for (GtkWidget *row = gtk_widget_get_first_child(list); row; row = gtk_widget_get_next_sibling(row)) {
        graphene_rect_t box;
        if (gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, list, &box) &&
            box.origin.y + box.size.height / 2 >= 0 && box.origin.y < least) {
            least = box.origin.y;
            top = row;
        }
    }
    if (top)
        gtk_widget_grab_focus(top);
}

static void keep_at_top(GtkWidget *list, guint position, guint removed, guint added)
{
    if (position == 0 && added > 0 &&
        gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list))) == 0)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", 0);
}

void sw_list_view_show(GtkWidget *list, GListModel *model)
{
    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(g_object_ref(model));
    gtk_list_view_set_model(GTK_LIST_VIEW(list), GTK_SELECTION_MODEL(rows));
    g_signal_connect_object(rows, "items-changed", G_CALLBACK(keep_at_top), list,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void sw_widget_add_keys(GtkWidget *widget, GtkPropagationPhase phase, const char *keys, const char *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    g_auto(GStrv) each = g_strsplit(keys, "|", -1);
    /* Menus show the one added last. */
    for (guint i = g_strv_length(each); i-- > 0;)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(each[i]), gtk_named_action_new(action)));
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(widget, controller);
}
