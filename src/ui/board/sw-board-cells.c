/* The cells: the keyboard focus, and what assistive technology is told. */
#include "sw-board-private.h"

#include <glib/gi18n.h>

gboolean sw_board_has_focus_within(SwBoard *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_get_parent(focus) == GTK_WIDGET(self);
}

void sw_board_focus_point(SwBoard *self, SwPoint point)
{
    if (sw_area_has(self->shown, point))
        self->current = point;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    sw_board_explain_aim(self);
}

gboolean sw_board_grab_focus(GtkWidget *widget)
{
    SwBoard *self = SW_BOARD(widget);
    return self->game && gtk_widget_grab_focus(GTK_WIDGET(self->cells[self->current]));
}

/* The whole board is one stop for Tab. */
gboolean sw_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
    SwBoard *self = SW_BOARD(widget);
    if (sw_board_has_focus_within(self))
        return FALSE;
    /* GTK also moves the focus by itself, when the widget that had it is gone. */
    self->keyboard_in_use = gtk_widget_get_mapped(widget) &&
                            gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(widget)));
    return sw_board_grab_focus(widget);
}

void sw_board_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    if (SW_IS_CELL(child))
        SW_BOARD(widget)->current = sw_cell_get_point(SW_CELL(child));
    GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->set_focus_child(widget, child);
    gtk_widget_queue_draw(widget);
}

static void on_cell_activated(SwBoard *self, SwCell *cell)
{
    sw_board_focus_point(self, sw_cell_get_point(cell));
    sw_board_activate_point(self, sw_cell_get_point(cell));
}

void sw_board_remove_cells(SwBoard *self)
{
    for (int point = 0; point < SW_MAX_POINTS; point++) {
        if (self->cells[point])
            gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->cells[point])));
    }
}

void sw_board_create_cells(SwBoard *self, SwPoint current)
{
    const SwConfig *config = &self->scene.config;
    gboolean had_focus = sw_board_has_focus_within(self);
    if (had_focus)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    sw_board_remove_cells(self);
    SwConfig seen = sw_orientation_board(self->scene.orientation, config);
    SW_FOR_EACH_POINT (place, &seen) {
        SwPoint point = sw_orientation_point(self->scene.orientation, config, place);
        self->cells[point] = sw_cell_new(point);
        g_signal_connect_swapped(self->cells[point], "activate", G_CALLBACK(on_cell_activated), self);
        gtk_widget_set_visible(GTK_WIDGET(self->cells[point]), sw_area_has(self->shown, point));
        gtk_widget_insert_before(GTK_WIDGET(self->cells[point]), GTK_WIDGET(self), self->prompt);
    }
    self->current = current;
    self->pointed = self->touched = SW_NO_POINT;
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

void sw_board_describe_cells(SwBoard *self)
{
    if (!self->game)
        return;
    SW_FOR_EACH_POINT (point, &self->scene.config) {
        const char *role = NULL;
        if (point == self->selected)
            role = _("selected");
        else if (sw_board_is_target(self, point))
            role = _("within reach");

        g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
        if (self->advice)
            sw_advice_scene_describe(self->advice, &self->scene, point, remarks);
        char *note = sw_board_explain_point(self, point).text;
        if (note)
            g_ptr_array_add(remarks, note);
        SwPointSet flips = sw_board_find_flips(self, point);
        guint count = sw_point_set_count(&flips);
        if (count > 0)
            g_ptr_array_add(remarks,
                            g_strdup_printf(ngettext("flips %u stone", "flips %u stones", count), count));
        sw_cell_describe(self->cells[point], &self->scene, role, remarks);
    }
}
