#include "sw-chart.h"

#include "sw-library-level.h"
#include "sw-summary-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 170
#define GAP 6
#define WIDEST_BAR 28
#define MOST_DOTS 40

struct _SwChart {
    GtkWidget parent_instance;
    GArray *periods, *steps; /* one of the two */
    graphene_rect_t plot;    /* as last drawn */
};

/* The values at the plot's lower and upper edges, and at its middle line, with their labels. */
typedef struct {
    double values[3];
    char *labels[3];
} Axis;

G_DEFINE_FINAL_TYPE(SwChart, sw_chart, GTK_TYPE_WIDGET)

/* The line begins with the level that everybody starts at. */
static guint count_of(SwChart *self)
{
    return self->steps ? self->steps->len : self->periods->len;
}

static const SwScore *score_at(SwChart *self, guint index)
{
    return &g_array_index(self->periods, SwPeriodScore, index).score;
}

static SwRatingStep step_at(SwChart *self, guint index)
{
    return g_array_index(self->steps, SwRatingStep, index);
}

/* In the one order that every language reads, as the games' own dates are. */
static char *date_at(SwChart *self, guint index)
{
    if (self->steps) {
        guint day = step_at(self, index).day;
        return g_strdup_printf("%u-%02u-%02u", day / 10000, day / 100 % 100, day % 100);
    }
    const SwPeriodScore *period = &g_array_index(self->periods, SwPeriodScore, index);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u", g_date_get_year(&period->start));
    if (period->unit != SW_PERIOD_YEARS)
        g_string_append_printf(text, "-%02u", g_date_get_month(&period->start));
    if (period->unit == SW_PERIOD_DAYS)
        g_string_append_printf(text, "-%02u", g_date_get_day(&period->start));
    return g_string_free(text, FALSE);
}

static char *describe_at(SwChart *self, guint index)
{
    g_autofree char *date = date_at(self, index);
    g_autofree char *value =
        self->periods ? sw_describe_score(score_at(self, index))
                      : g_strdup_printf(_("Level %u"), sw_rating_level(step_at(self, index).rating));
    return g_strjoin(" · ", date, value, NULL);
}

static Axis axis_of(SwChart *self)
{
    if (self->steps) {
        Axis axis = {{1, SW_LEVEL_COUNT, floor(SW_LEVEL_COUNT / 2.0)}};
        for (guint i = 0; i < G_N_ELEMENTS(axis.labels); i++)
            axis.labels[i] = g_strdup_printf("%g", axis.values[i]);
        return axis;
    }
    guint most = 1;
    for (guint i = 0; i < count_of(self); i++)
        most = MAX(most, MAX(score_at(self, i)->wins, score_at(self, i)->losses) +
                             (score_at(self, i)->draws + 1) / 2);
    return (Axis){{-(double)most, most, 0},
                  {g_strdup_printf(ngettext("%u loss", "%u losses", most), most),
                   g_strdup_printf(ngettext("%u win", "%u wins", most), most), g_strdup("0")}};
}

static double x_of(SwChart *self, guint index)
{
    return self->plot.origin.x + self->plot.size.width * (index + 0.5) / count_of(self);
}

static double y_of(SwChart *self, const Axis *axis, double value)
{
    return round(self->plot.origin.y +
                 self->plot.size.height * (axis->values[1] - value) / (axis->values[1] - axis->values[0]));
}

static void use_color(SwChart *self, cairo_t *cr, const char *name, float opacity)
{
    GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self));
    GdkRGBA color;
    if (!name || !gtk_style_context_lookup_color(style, name, &color))
        gtk_style_context_get_color(style, &color);
    color.alpha *= opacity;
    gdk_cairo_set_source_rgba(cr, &color);
}

static PangoRectangle measure_text(PangoLayout *layout, const char *text)
{
    PangoRectangle box;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_extents(layout, NULL, &box);
    return box;
}

static void draw_dates(SwChart *self, cairo_t *cr, PangoLayout *layout, double y)
{
    g_autofree char *first = date_at(self, 0), *last = date_at(self, count_of(self) - 1);
    const graphene_rect_t *plot = &self->plot;
    const char *dates[] = {first, last};
    guint count = g_str_equal(first, last) ? 1 : 2;
    for (guint i = 0; i < count; i++) {
        int width = measure_text(layout, dates[i]).width;
        double middle =
            count == 1 ? plot->origin.x + plot->size.width / 2 : x_of(self, i * (count_of(self) - 1));
        cairo_move_to(
            cr, CLAMP(middle - width / 2.0, plot->origin.x, plot->origin.x + plot->size.width - width), y);
        pango_cairo_show_layout(cr, layout);
    }
}

/* Also decides where the plot is. */
static void draw_axes(SwChart *self, cairo_t *cr, const Axis *axis)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    int margin = 0, line = measure_text(layout, "0").height;
    for (guint i = 0; i < G_N_ELEMENTS(axis->labels); i++) {
        int width = measure_text(layout, axis->labels[i]).width;
        margin = MAX(margin, width + GAP);
    }
    graphene_rect_init(&self->plot, (float)margin, (float)line / 2,
                       (float)(gtk_widget_get_width(widget) - margin),
                       (float)(gtk_widget_get_height(widget) - 2 * line));

    for (guint i = 0; i < G_N_ELEMENTS(axis->labels); i++) {
        double y = y_of(self, axis, axis->values[i]);
        use_color(self, cr, NULL, 0.2F);
        cairo_rectangle(cr, margin, y, self->plot.size.width, 1);
        cairo_fill(cr);
        use_color(self, cr, NULL, 0.8F);
        cairo_move_to(cr, margin - GAP - measure_text(layout, axis->labels[i]).width, y - line / 2.0);
        pango_cairo_show_layout(cr, layout);
    }
    draw_dates(self, cr, layout, gtk_widget_get_height(widget) - line);
}

/* Draws straddle the axis. */
static void draw_bars(SwChart *self, cairo_t *cr, const Axis *axis)
{
    static const char *const colors[] = {"orange_3", "light_5", "accent_bg_color"};
    double width = ceil(MIN(WIDEST_BAR, 0.7 * self->plot.size.width / count_of(self)));
    for (guint i = 0; i < count_of(self); i++) {
        const SwScore *score = score_at(self, i);
        double half = score->draws / 2.0;
        const double edges[] = {-half - score->losses, -half, half, half + score->wins};
        for (guint part = 0; part < G_N_ELEMENTS(colors); part++) {
            double top = y_of(self, axis, edges[part + 1]);
            use_color(self, cr, colors[part], 1);
            cairo_rectangle(cr, round(x_of(self, i) - width / 2), top, width,
                            y_of(self, axis, edges[part]) - top);
            cairo_fill(cr);
        }
    }
}

static void draw_line(SwChart *self, cairo_t *cr, const Axis *axis)
{
    use_color(self, cr, "accent_color", 1);
    cairo_new_path(cr);
    for (guint i = 0; i < count_of(self); i++)
        cairo_line_to(cr, x_of(self, i), y_of(self, axis, step_at(self, i).rating.strength));
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    for (guint i = 0; count_of(self) <= MOST_DOTS && i < count_of(self); i++) {
        cairo_arc(cr, x_of(self, i), y_of(self, axis, step_at(self, i).rating.strength), 3, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    SwChart *self = SW_CHART(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(
        picture, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    Axis axis = axis_of(self);
    draw_axes(self, cr, &axis);
    (self->periods ? draw_bars : draw_line)(self, cr, &axis);
    for (guint i = 0; i < G_N_ELEMENTS(axis.labels); i++)
        g_free(axis.labels[i]);
    cairo_destroy(cr);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    SwChart *self = SW_CHART(widget);
    double share = ((double)x - self->plot.origin.x) / MAX(self->plot.size.width, 1);
    if (share < 0 || share >= 1)
        return FALSE;
    g_autofree char *text = describe_at(self, (guint)(share * count_of(self)));
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void finalize(GObject *object)
{
    SwChart *self = SW_CHART(object);
    g_array_unref(self->periods ? self->periods : self->steps);
    G_OBJECT_CLASS(sw_chart_parent_class)->finalize(object);
}

static void sw_chart_class_init(SwChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sw_chart_init(SwChart *self)
{
    g_object_set(self, "height-request", HEIGHT, "has-tooltip", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
}

/* A screen reader hears the last points in words. */
static GtkWidget *describe(SwChart *self, const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = MAX(count_of(self), MOST_DOTS) - MOST_DOTS; i < count_of(self); i++) {
        g_autofree char *point = describe_at(self, i);
        if (self->steps || sw_score_games(score_at(self, i)) > 0)
            g_string_append_printf(text, "%s\n", point);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
    return GTK_WIDGET(self);
}

GtkWidget *sw_chart_new_results(GArray *periods)
{
    SwChart *self = g_object_new(SW_TYPE_CHART, NULL);
    self->periods = periods;
    return describe(self, _("Chart of results"));
}

GtkWidget *sw_chart_new_levels(GArray *steps)
{
    SwChart *self = g_object_new(SW_TYPE_CHART, NULL);
    self->steps = steps;
    return describe(self, _("Chart of the Automatic level"));
}
