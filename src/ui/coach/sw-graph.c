#include "sw-graph.h"

#include "sw-follow.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 5.0
#define SMALLEST_SCORE_RANGE 10

struct _SwGraph {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(SwGraph, sw_graph, GTK_TYPE_WIDGET)

typedef struct {
    GPtrArray *line;
    double width, height;
} Plot;

static void clear_plot(Plot *plot)
{
    g_ptr_array_unref(plot->line);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plot, clear_plot)

static Plot plot_of(SwGraph *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return (Plot){sw_node_path(sw_game_get_head(sw_widget_get_game(self))), gtk_widget_get_width(widget),
                  gtk_widget_get_height(widget)};
}

static double x_of(const Plot *plot, guint index)
{
    return MARGIN + (plot->width - 2 * MARGIN) * index / MAX(plot->line->len - 1, 1);
}

static double y_of(const Plot *plot, double share)
{
    return plot->height - MARGIN - (plot->height - 2 * MARGIN) * share;
}

static const SwValue *value_at(const Plot *plot, guint index)
{
    const SwAssessment *assessment = ((const SwNode *)plot->line->pdata[index])->assessment;
    return assessment ? &assessment->value : NULL;
}

/* In a variation, that is where it left the game. */
static guint find_cursor(SwGraph *self, const Plot *plot)
{
    const SwNode *branch = sw_game_find_branch(sw_widget_get_game(self));
    guint index = 0;
    g_ptr_array_find(plot->line, branch ? branch->parent : sw_game_get_cursor(sw_widget_get_game(self)),
                     &index);
    return index;
}

/* Black's share of the height is dark, as on the board. */
static void draw_chances(cairo_t *cr, const Plot *plot)
{
    double right = 0, y = NAN;
    cairo_move_to(cr, 0, plot->height);
    for (guint i = 0; i < plot->line->len; i++) {
        if (!value_at(plot, i))
            continue;
        gboolean first = isnan(y);
        y = y_of(plot, value_at(plot, i)->win_chance);
        right = i + 1 == plot->line->len ? plot->width : x_of(plot, i);
        if (first)
            cairo_line_to(cr, 0, y);
        cairo_line_to(cr, x_of(plot, i), y);
        cairo_line_to(cr, right, y);
    }
    cairo_line_to(cr, right, plot->height);
    cairo_path_t *blacks = cairo_copy_path(cr);

    double light = adw_style_manager_get_dark(adw_style_manager_get_default()) ? 0.72 : 0.93;
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, right, plot->height);
    cairo_set_source_rgb(cr, light, light, light * 0.98);
    cairo_fill(cr);
    cairo_append_path(cr, blacks);
    cairo_set_source_rgb(cr, 0.22, 0.22, 0.24);
    cairo_fill(cr);
    cairo_path_destroy(blacks);

    cairo_rectangle(cr, 0, floor(plot->height / 2), plot->width, 1);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.6);
    cairo_fill(cr);
}

static void draw_scores(cairo_t *cr, const Plot *plot)
{
    double range = SMALLEST_SCORE_RANGE;
    for (guint i = 0; i < plot->line->len; i++)
        range = value_at(plot, i) ? fmax(range, fabs(value_at(plot, i)->score)) : range;
    for (guint i = 0; i < plot->line->len; i++)
        if (value_at(plot, i) && !isnan(value_at(plot, i)->score))
            cairo_line_to(cr, x_of(plot, i), y_of(plot, 0.5 + value_at(plot, i)->score / range / 2));
    cairo_set_source_rgb(cr, 0.15, 0.68, 0.43);
    cairo_set_line_width(cr, 1.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

/* A mistake is a dot and a blunder a diamond, so that neither needs its colour. */
static void draw_errors(cairo_t *cr, const Plot *plot)
{
    cairo_set_line_width(cr, 1);
    for (guint i = 0; i < plot->line->len; i++) {
        SwGrade grade = sw_node_grade(plot->line->pdata[i]);
        if (grade < SW_GRADE_MISTAKE)
            continue;
        double x = x_of(plot, i), y = y_of(plot, value_at(plot, i)->win_chance);
        if (grade == SW_GRADE_BLUNDER) {
            for (int corner = 0; corner < 4; corner++)
                cairo_line_to(cr, x + MARGIN * cos(corner * G_PI_2), y + MARGIN * sin(corner * G_PI_2));
            cairo_close_path(cr);
            cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
        } else {
            cairo_arc(cr, x, y, 3, 0, 2 * G_PI);
            cairo_set_source_rgb(cr, 1, 0.55, 0);
        }
        cairo_fill_preserve(cr);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_stroke(cr);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwGraph *self = SW_GRAPH(widget);
    if (!sw_widget_get_game(self))
        return;
    g_auto(Plot) plot = plot_of(self);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)plot.width, (float)plot.height));
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.3);
    cairo_paint(cr);
    draw_chances(cr, &plot);
    draw_scores(cr, &plot);
    cairo_rectangle(cr, round(x_of(&plot, find_cursor(self, &plot))) - 1, 0, 2, plot.height);
    cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
    cairo_fill(cr);
    draw_errors(cr, &plot);
    cairo_destroy(cr);
}

static void show_place(SwGraph *self, const Plot *plot, double index)
{
    sw_game_show_node(sw_widget_get_game(self),
                      plot->line->pdata[(guint)CLAMP(round(index), 0, plot->line->len - 1)]);
}

static void on_dragged(SwGraph *self, double unused_x, double unused_y, GtkGesture *drag)
{
    double x = 0, y = 0;
    if (!sw_widget_get_game(self) || !gtk_gesture_get_bounding_box_center(drag, &x, &y))
        return;
    g_auto(Plot) plot = plot_of(self);
    show_place(self, &plot, (x - MARGIN) / MAX(plot.width - 2 * MARGIN, 1) * (plot.line->len - 1));
}

static gboolean step(GtkWidget *widget, GVariant *plies, gpointer data)
{
    SwGraph *self = SW_GRAPH(widget);
    g_auto(Plot) plot = plot_of(self);
    show_place(self, &plot, (int)find_cursor(self, &plot) + g_variant_get_int32(plies));
    return TRUE;
}

static void sw_graph_class_init(SwGraphClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->snapshot = snapshot;
    sw_widget_class_follow_session(widget_class, G_CALLBACK(gtk_widget_queue_draw));
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, step, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, step, "i", 1);
}

static void sw_graph_init(SwGraph *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), _("The dark part is Black’s winning chance"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Winning chances"),
                                   -1);
}
