#include "sw-move-picker.h"

#include "sw-move-list.h"
#include "sw-preview.h"

#define MOST_FRAMES_TO_WAIT 10
#define SPACING 12
#define LIST_WIDTH 170
#define LIST_HEIGHT 110 /* the least, where it is below the picture */

struct _SwMovePicker {
    GtkWidget parent_instance;

    GtkWidget *preview, *frame;
    SwMoveList *list;

    SwGame *game;
    guint index;
    guint frames_waited;
};

enum {
    CHANGED,
    PICKED,
    ACTIVATED,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(SwMovePicker, sw_move_picker, GTK_TYPE_WIDGET)

static guint last_index(SwMovePicker *self)
{
    return g_list_model_get_n_items(sw_game_get_plies(self->game)) - 1;
}

static SwPly *ply_at(SwMovePicker *self, guint index)
{
    SwPly *ply = g_list_model_get_item(sw_game_get_plies(self->game), MIN(index, last_index(self)));
    g_object_unref(ply);
    return ply;
}

SwPly *sw_move_picker_get_ply(SwMovePicker *self)
{
    return ply_at(self, self->index);
}

SwPly *sw_move_picker_get_last_ply(SwMovePicker *self)
{
    return ply_at(self, G_MAXUINT);
}

guint sw_move_picker_get_index(SwMovePicker *self)
{
    return self->index;
}

SwGame *sw_move_picker_get_game(SwMovePicker *self)
{
    return self->game;
}

void sw_move_picker_select(SwMovePicker *self, guint index)
{
    g_return_if_fail(SW_IS_MOVE_PICKER(self) && self->game);
    self->index = MIN(index, last_index(self));

    const SwNode *node = sw_ply_get_node(sw_move_picker_get_ply(self));
    g_autoptr(SwPosition) position = sw_game_dup_position_at(self->game, node);
    sw_preview_set_position(SW_PREVIEW(self->preview), position, node);
    if (sw_move_list_get_selected(self->list) != self->index)
        sw_move_list_select(self->list, self->index);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void follow_game(SwMovePicker *self)
{
    sw_move_picker_select(self, self->index);
}

void sw_move_picker_set_game(SwMovePicker *self, SwGame *game, guint index)
{
    g_return_if_fail(SW_IS_MOVE_PICKER(self) && SW_IS_GAME(game) && !self->game);
    self->game = g_object_ref(game);
    sw_move_list_set_game(self->list, game);
    /* A cursor that enters a variation changes the list too. */
    g_signal_connect_swapped(game, "changed", G_CALLBACK(follow_game), self);
    g_signal_connect_swapped(game, "cursor-moved", G_CALLBACK(follow_game), self);
    sw_move_picker_select(self, index);
}

static void picked(SwMovePicker *self, guint index)
{
    sw_move_picker_select(self, index);
    g_signal_emit(self, signals[PICKED], 0);
}

static void activated(SwMovePicker *self, guint index)
{
    picked(self, index);
    g_signal_emit(self, signals[ACTIVATED], 0);
}

static int minimum_size(GtkWidget *widget, GtkOrientation orientation)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int list_width(SwMovePicker *self)
{
    return MAX(LIST_WIDTH, minimum_size(self->frame, GTK_ORIENTATION_HORIZONTAL));
}

static int list_height(SwMovePicker *self)
{
    return MAX(LIST_HEIGHT, minimum_size(self->frame, GTK_ORIENTATION_VERTICAL));
}

/* The least it needs is the two side by side. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    SwMovePicker *self = SW_MOVE_PICKER(widget);
    int picture = minimum_size(self->preview, orientation);
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? picture + SPACING + list_width(self)
                                                                    : MAX(picture, list_height(self));
}

/* The list goes beside or below the picture, whichever leaves the picture larger. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwMovePicker *self = SW_MOVE_PICKER(widget);
    int beside = width - SPACING - list_width(self);
    int above = MIN(width, height - SPACING - list_height(self));
    GtkAllocation picture = {0, 0, width, above},
                  list = {0, above + SPACING, width, height - above - SPACING};

    if (MIN(beside, height) >= above) {
        picture = (GtkAllocation){0, 0, beside, height};
        list = (GtkAllocation){beside + SPACING, 0, list_width(self), height};
        if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
            picture.x = width - beside;
            list.x = 0;
        }
    }
    gtk_widget_size_allocate(self->preview, &picture, -1);
    gtk_widget_size_allocate(self->frame, &list, -1);
}

/* GTK 4.8 cannot focus a list's item by its index, and the arrow keys go on from the focused one. */
static gboolean focus_chosen_row(SwMovePicker *self)
{
    GtkWidget *scroller = adw_bin_get_child(ADW_BIN(self->list));
    GtkWidget *row = gtk_widget_get_first_child(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)));
    while (row && !(gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED))
        row = gtk_widget_get_next_sibling(row);
    return row && gtk_widget_get_height(row) > 0 && gtk_widget_grab_focus(row);
}

static gboolean try_to_focus(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwMovePicker *self = SW_MOVE_PICKER(widget);
    return !focus_chosen_row(self) && ++self->frames_waited < MOST_FRAMES_TO_WAIT;
}

void sw_move_picker_focus_when_shown(SwMovePicker *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), try_to_focus, NULL, NULL);
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return (!gtk_widget_get_focus_child(widget) && focus_chosen_row(SW_MOVE_PICKER(widget))) ||
           GTK_WIDGET_CLASS(sw_move_picker_parent_class)->focus(widget, direction);
}

static void dispose(GObject *object)
{
    SwMovePicker *self = SW_MOVE_PICKER(object);
    if (self->game)
        g_signal_handlers_disconnect_by_data(self->game, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), SW_TYPE_MOVE_PICKER);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(sw_move_picker_parent_class)->dispose(object);
}

static void sw_move_picker_class_init(SwMovePickerClass *klass)
{
    static const char *const names[SIGNAL_COUNT] = {"changed", "picked", "activated"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->focus = focus;
    for (guint i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], SW_TYPE_MOVE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);

    g_type_ensure(SW_TYPE_MOVE_LIST);
    g_type_ensure(SW_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-move-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, SwMovePicker, preview);
    gtk_widget_class_bind_template_child(widget_class, SwMovePicker, frame);
    gtk_widget_class_bind_template_child(widget_class, SwMovePicker, list);
    gtk_widget_class_bind_template_callback(widget_class, picked);
    gtk_widget_class_bind_template_callback(widget_class, activated);
}

static void sw_move_picker_init(SwMovePicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
