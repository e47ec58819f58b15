#include "sw-tree-view.h"

#include "sw-controls.h"
#include "sw-paint.h"
#include "sw-tree-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST_TOOLTIP 160

struct _SwTreeView {
    GtkWidget parent_instance;
    SwGame *game;
    SwTreeLayout *layout; /* NULL until it is needed */
    gboolean reveals_cursor;
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    GtkWidget *menu;
};

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE(SwTreeView, sw_tree_view, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static const SwTreeLayout *get_layout(SwTreeView *self)
{
    GListModel *plies = sw_game_get_plies(self->game);
    g_autoptr(SwPly) end = g_list_model_get_item(plies, g_list_model_get_n_items(plies) - 1);
    if (!self->layout)
        self->layout = sw_tree_layout_new(sw_game_get_record(self->game)->root, sw_ply_get_node(end));
    return self->layout;
}

static const SwTreePlace *find_cursor(SwTreeView *self)
{
    return sw_tree_layout_find(get_layout(self), sw_game_get_cursor_index(self->game),
                               sw_game_get_cursor(self->game));
}

static double scrolled(SwTreeView *self, GtkOrientation way)
{
    return self->adjustments[way] ? floor(gtk_adjustment_get_value(self->adjustments[way])) : 0;
}

static void on_changed(SwTreeView *self)
{
    g_clear_pointer(&self->layout, sw_tree_layout_free);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_line_changed(SwTreeView *self)
{
    if (self->layout && self->layout->folds)
        on_changed(self);
}

static void on_cursor_moved(SwTreeView *self)
{
    const SwNode *cursor = sw_game_get_cursor(self->game);
    g_autofree char *label = sw_node_dup_label(cursor, sw_game_get_config(self->game));
    guint next = 0;
    for (const SwNode *child = cursor->first_child; child; child = child->next_sibling)
        next++;
    g_autofree char *place =
        g_strdup_printf(ngettext("%s, with %u next move", "%s, with %u next moves", next), label, next);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place, -1);
    self->reveals_cursor = TRUE;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void sw_tree_view_set_game(SwTreeView *self, SwGame *game)
{
    g_return_if_fail(SW_IS_TREE_VIEW(self));
    if (self->game == game)
        return;
    if (self->game) {
        g_signal_handlers_disconnect_by_data(self->game, self);
        g_signal_handlers_disconnect_by_data(sw_game_get_plies(self->game), self);
    }
    g_set_object(&self->game, game);
    on_changed(self);
    if (!game)
        return;
    g_object_connect(game, "swapped-signal::changed", on_changed, self, "swapped-signal::cursor-moved",
                     on_cursor_moved, self, "swapped-signal::assessed", gtk_widget_queue_draw, self, NULL);
    g_signal_connect_swapped(sw_game_get_plies(game), "items-changed", G_CALLBACK(on_line_changed), self);
    on_cursor_moved(self);
}

static void fit_adjustment(SwTreeView *self, GtkOrientation way, guint count, guint cursor, int size)
{
    GtkAdjustment *adjustment = self->adjustments[way];
    double value = gtk_adjustment_get_value(adjustment),
           margin = MIN(2 * SW_TREE_STEP, (size - SW_TREE_STEP) / 2);
    if (self->reveals_cursor)
        value = CLAMP(value, (cursor + 1.0) * SW_TREE_STEP + margin - size,
                      (double)cursor * SW_TREE_STEP - margin);
    gtk_adjustment_configure(adjustment, value, 0, MAX((count + 0.25) * SW_TREE_STEP, size), SW_TREE_STEP,
                             0.9 * size, size);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwTreeView *self = SW_TREE_VIEW(widget);
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
    if (!self->game || !self->adjustments[0] || !self->adjustments[1])
        return;
    fit_adjustment(self, GTK_ORIENTATION_HORIZONTAL, get_layout(self)->columns, find_cursor(self)->column,
                   width);
    fit_adjustment(self, GTK_ORIENTATION_VERTICAL, get_layout(self)->rows,
                   sw_game_get_cursor_index(self->game), height);
    self->reveals_cursor = FALSE;
    gtk_widget_queue_draw(widget);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwTreeView *self = SW_TREE_VIEW(widget);
    if (!self->game)
        return;
    graphene_rect_t view =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &view);
    view.origin = GRAPHENE_POINT_INIT(scrolled(self, GTK_ORIENTATION_HORIZONTAL),
                                      scrolled(self, GTK_ORIENTATION_VERTICAL));
    cairo_translate(cr, -view.origin.x, -view.origin.y);
    sw_tree_paint(cr, self->game, get_layout(self), &view);
}

static SwNode *find_node_at(SwTreeView *self, double x, double y)
{
    if (!self->game || x < 0 || y < 0)
        return NULL;
    guint count = 0, column = (guint)((x + scrolled(self, GTK_ORIENTATION_HORIZONTAL)) / SW_TREE_STEP);
    const SwTreePlace *places = sw_tree_layout_get_row(
        get_layout(self), (guint)((y + scrolled(self, GTK_ORIENTATION_VERTICAL)) / SW_TREE_STEP), &count);
    for (guint i = 0; i < count; i++)
        if (places[i].column == column)
            return places[i].node;
    return NULL;
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    SwTreeView *self = SW_TREE_VIEW(widget);
    const SwNode *node = by_keyboard ? NULL : find_node_at(self, x, y);
    if (!node)
        return FALSE;
    const char *comment = node->content.extras->comment;
    g_autofree char *label = sw_node_dup_label(node, sw_game_get_config(self->game)),
                    *annotation = sw_node_dup_annotation(node);
    g_autofree char *heading = g_strjoin(" · ", label, annotation, NULL);
    g_autofree char *start =
        comment ? g_utf8_substring(comment, 0, MIN(g_utf8_strlen(comment, -1), LONGEST_TOOLTIP)) : NULL;
    g_autofree char *text =
        g_strconcat(heading, start ? "\n" : NULL, start, start && comment[strlen(start)] ? "…" : NULL, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void show_menu(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwTreeView *self = SW_TREE_VIEW(widget);
    if (!self->game)
        return;
    if (!self->menu) {
        g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/stoneware/sw-menus.ui");
        self->menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "branch")));
        gtk_widget_set_parent(self->menu, widget);
    }
    double x = find_cursor(self)->column * SW_TREE_STEP - scrolled(self, GTK_ORIENTATION_HORIZONTAL);
    double y = sw_game_get_cursor_index(self->game) * SW_TREE_STEP - scrolled(self, GTK_ORIENTATION_VERTICAL);
    GdkRectangle node = {(int)CLAMP(x, 0, gtk_widget_get_width(widget) - SW_TREE_STEP),
                         (int)CLAMP(y, 0, gtk_widget_get_height(widget) - SW_TREE_STEP), SW_TREE_STEP,
                         SW_TREE_STEP};
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &node);
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void choose(SwTreeView *self, double x, double y, gboolean with_menu)
{
    SwNode *node = find_node_at(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (node)
        sw_game_show_node(self->game, node);
    if (node && with_menu)
        show_menu(GTK_WIDGET(self), NULL, NULL);
}

static void on_released(SwTreeView *self, int count, double x, double y, GtkGestureSingle *gesture)
{
    choose(self, x, y, gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY);
}

static void on_held(SwTreeView *self, double x, double y, GtkGesture *gesture)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    choose(self, x, y, TRUE);
}

static void go_across(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwTreeView *self = SW_TREE_VIEW(widget);
    if (!self->game)
        return;
    guint count = 0;
    const SwTreePlace *row =
        sw_tree_layout_get_row(get_layout(self), sw_game_get_cursor_index(self->game), &count);
    gssize place = find_cursor(self) - row + (g_str_equal(action, "tree.left") ? -1 : 1);
    if (place >= 0 && place < count)
        sw_game_show_node(self->game, row[place].node);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, SW_TREE_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT &&
        g_set_object(&SW_TREE_VIEW(object)->adjustments[id - PROP_HADJUSTMENT], g_value_get_object(value)) &&
        g_value_get_object(value))
        g_signal_connect_object(g_value_get_object(value), "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                                object, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object)
{
    SwTreeView *self = SW_TREE_VIEW(object);
    sw_tree_view_set_game(self, NULL);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_object(&self->adjustments[0]);
    g_clear_object(&self->adjustments[1]);
    G_OBJECT_CLASS(sw_tree_view_parent_class)->dispose(object);
}

static void sw_tree_view_class_init(SwTreeViewClass *klass)
{
    static const char *const scrolling[] = {"hadjustment", "vadjustment", "hscroll-policy", "vscroll-policy"};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    widget_class->query_tooltip = query_tooltip;
    for (guint i = 0; i < G_N_ELEMENTS(scrolling); i++)
        g_object_class_override_property(object_class, PROP_HADJUSTMENT + i, scrolling[i]);
    gtk_widget_class_set_css_name(widget_class, "gametree");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TREE);
    gtk_widget_class_install_action(widget_class, "tree.menu", NULL, show_menu);
    gtk_widget_class_install_action(widget_class, "tree.left", NULL, go_across);
    gtk_widget_class_install_action(widget_class, "tree.right", NULL, go_across);
}

/* At an end of the line the action is disabled, and the key would move the focus. */
static gboolean on_key_pressed(SwTreeView *self, guint keyval, guint keycode, GdkModifierType state)
{
    int step = keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up
                   ? -1
                   : keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down;
    if (!self->game || step == 0 || state & gtk_accelerator_get_default_mod_mask() ||
        !gtk_widget_is_focus(GTK_WIDGET(self)))
        return FALSE;
    sw_game_step(self->game, step);
    return TRUE;
}

static void sw_tree_view_init(SwTreeView *self)
{
    static const char *const keys[][2] = {
        {"Left|KP_Left", "tree.left"},      {"Right|KP_Right", "tree.right"},
        {"Menu|<Shift>F10", "tree.menu"},   {"<Control>x", "win.cut-branch"},
        {"<Control>c", "win.copy-branch"},  {"<Control>v", "win.paste-branch"},
        {"Delete", "win.delete-from-here"},
    };
    GtkWidget *widget = GTK_WIDGET(self);
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game Tree"), -1);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        sw_widget_add_keys(widget, GTK_PHASE_TARGET, keys[i][0], keys[i][1]);
    GtkEventController *arrows = gtk_event_controller_key_new();
    GtkGesture *clicks = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    GtkGesture *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
    g_signal_connect_swapped(arrows, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(clicks, "released", G_CALLBACK(on_released), self);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(on_held), self);
    gtk_widget_add_controller(widget, arrows);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(clicks));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(hold));
}
