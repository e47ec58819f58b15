#include "sw-move-list.h"

#include "sw-move-row.h"

#include <glib/gi18n.h>

struct _SwMoveList {
    AdwBin parent_instance;
    GtkWidget *view;
    GtkSingleSelection *selection;
    SwGame *game;
    gboolean brief;
    gulong selection_handler;
    guint scroll_tick, frames_left;
};

enum {
    PICKED,
    ACTIVATED,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(SwMoveList, sw_move_list, ADW_TYPE_BIN)

guint sw_move_list_get_selected(SwMoveList *self)
{
    return gtk_single_selection_get_selected(self->selection);
}

/* A list view can only scroll to a row once it has a size of its own. */
static gboolean scroll_to_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwMoveList *self = SW_MOVE_LIST(widget);
    if (gtk_widget_get_mapped(widget) && gtk_widget_get_height(self->view) == 0)
        return G_SOURCE_CONTINUE;
    guint selected = sw_move_list_get_selected(self);
    if (selected != GTK_INVALID_LIST_POSITION && gtk_widget_get_mapped(widget))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", selected);
    if (--self->frames_left > 0)
        return G_SOURCE_CONTINUE;
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

static void queue_scroll(SwMoveList *self)
{
    /* A row that was just added has its height only a frame later. */
    self->frames_left = 2;
    if (!self->scroll_tick)
        self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_selected, NULL, NULL);
}

void sw_move_list_select(SwMoveList *self, guint index)
{
    g_return_if_fail(SW_IS_MOVE_LIST(self));
    g_signal_handler_block(self->selection, self->selection_handler);
    gtk_single_selection_set_selected(self->selection, index);
    g_signal_handler_unblock(self->selection, self->selection_handler);
    queue_scroll(self);
}

void sw_move_list_set_game(SwMoveList *self, SwGame *game)
{
    g_return_if_fail(SW_IS_MOVE_LIST(self));
    if (self->game == game)
        return;
    gtk_single_selection_set_model(self->selection, NULL);
    g_set_object(&self->game, game);
    if (game)
        gtk_single_selection_set_model(self->selection, sw_game_get_plies(game));
}

void sw_move_list_set_brief(SwMoveList *self, gboolean brief)
{
    if (self->brief == brief)
        return;
    g_autoptr(SwGame) game = self->game ? g_object_ref(self->game) : NULL;
    self->brief = brief;
    sw_move_list_set_game(self, NULL);
    sw_move_list_set_game(self, game);
}

static void on_selection_changed(SwMoveList *self)
{
    if (sw_move_list_get_selected(self) != GTK_INVALID_LIST_POSITION)
        g_signal_emit(self, signals[PICKED], 0, sw_move_list_get_selected(self));
}

static void on_activate(SwMoveList *self, guint index)
{
    g_signal_emit(self, signals[ACTIVATED], 0, index);
}

static void setup_row(SwMoveList *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(SW_TYPE_MOVE_ROW, NULL));
}

static void bind_row(SwMoveList *self, GtkListItem *item)
{
    sw_move_row_set_brief(SW_MOVE_ROW(gtk_list_item_get_child(item)), self->brief);
    sw_move_row_set_ply(SW_MOVE_ROW(gtk_list_item_get_child(item)), self->game, gtk_list_item_get_item(item));
    GtkWidget *row = gtk_widget_get_parent(gtk_list_item_get_child(item));
    if (row)
        gtk_widget_set_focus_on_click(row, gtk_widget_get_focus_on_click(GTK_WIDGET(self)));
}

static void unbind_row(SwMoveList *self, GtkListItem *item)
{
    sw_move_row_set_ply(SW_MOVE_ROW(gtk_list_item_get_child(item)), NULL, NULL);
}

/* Tab leaves the list, where GTK 4.8 would visit every row. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    gboolean tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (tabbing && gtk_widget_get_focus_child(widget))
        return FALSE;
    return GTK_WIDGET_CLASS(sw_move_list_parent_class)->focus(widget, direction);
}

/* A list view takes the focus on its selected row only when that comes from outside. */
static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_get_focus_child(widget) ||
           gtk_widget_child_focus(SW_MOVE_LIST(widget)->view, GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object)
{
    SwMoveList *self = SW_MOVE_LIST(object);
    if (self->game)
        sw_move_list_set_game(self, NULL);
    G_OBJECT_CLASS(sw_move_list_parent_class)->dispose(object);
}

static void sw_move_list_class_init(SwMoveListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->focus = focus;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    signals[PICKED] = g_signal_new("picked", SW_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[ACTIVATED] = g_signal_new("activated", SW_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void sw_move_list_init(SwMoveList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(setup_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_row), self);

    self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
    self->selection_handler = g_signal_connect_swapped(self->selection, "selection-changed",
                                                       G_CALLBACK(on_selection_changed), self);

    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(self->view, "navigation-sidebar");
    gtk_widget_add_css_class(self->view, "move-list");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Moves"), -1);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect(self, "map", G_CALLBACK(queue_scroll), NULL);

    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                                   TRUE, "child", self->view, NULL));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "notify::page-size",
                            G_CALLBACK(queue_scroll), self, G_CONNECT_SWAPPED);
}
