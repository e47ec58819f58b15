#include "sw-cell.h"

#include <glib/gi18n.h>

struct _SwCell {
    GtkWidget parent_instance;
    SwPoint point;
    char *name, *description, *remarks;
    gboolean has_news;
};

G_DEFINE_FINAL_TYPE(SwCell, sw_cell, GTK_TYPE_WIDGET)

static guint activate_signal;

SwCell *sw_cell_new(SwPoint point)
{
    SwCell *self = g_object_new(SW_TYPE_CELL, "focusable", TRUE, NULL);
    self->point = point;
    return self;
}

SwPoint sw_cell_get_point(SwCell *self)
{
    return self->point;
}

static const char *describe_content(SwColor color, gboolean dead)
{
    switch (color) {
    case SW_BLACK:
        return dead ? _("dead black stone") : _("black stone");
    case SW_WHITE:
        return dead ? _("dead white stone") : _("white stone");
    case SW_GAP:
        return _("gap");
    default:
        return _("empty");
    }
}

static void add_fact(char **name, gboolean holds, const char *fact)
{
    if (!holds)
        return;
    g_autofree char *before = *name;
    /* Translators: joins what a screen reader says of a point, as in “H8, black stone, last move”. */
    *name = before ? g_strdup_printf(C_("facts about a point", "%s, %s"), before, fact) : g_strdup(fact);
}

static char *describe_mark(const SwSceneMark *mark)
{
    switch (mark->shape) {
    case SW_SHAPE_CIRCLE:
        return g_strdup(_("marked with a circle"));
    case SW_SHAPE_SQUARE:
        return g_strdup(_("marked with a square"));
    case SW_SHAPE_TRIANGLE:
        return g_strdup(_("marked with a triangle"));
    case SW_SHAPE_CROSS:
        return g_strdup(_("marked with a cross"));
    case SW_SHAPE_LABEL:
        return g_strdup_printf(_("labelled %s"), mark->label);
    default:
        return NULL;
    }
}

static char *create_name(const SwScene *scene, SwPoint point, const char *role)
{
    const SwOverlay *overlay = &scene->overlay;
    g_autofree char *mark = describe_mark(&scene->marks[point]);
    g_autofree char *number =
        scene->numbers[point] ? g_strdup_printf(_("move %u"), scene->numbers[point]) : NULL;
    int letter = sw_offers_find(&overlay->offers, point);
    g_autofree char *offer = letter < 0 ? NULL : g_strdup_printf(_("offer %c"), 'A' + letter);
    char *name = g_strdup(sw_point_label(&scene->config, point).text);
    add_fact(&name, TRUE, describe_content(scene->stones[point], sw_point_set_has(&overlay->dead, point)));
    add_fact(&name, number != NULL, number);
    add_fact(&name, offer != NULL, offer);
    add_fact(&name,
             scene->shows_zone && scene->stones[point] == SW_EMPTY && sw_point_set_has(&overlay->zone, point),
             _("allowed"));
    add_fact(&name, mark != NULL, mark);
    add_fact(&name, point == scene->last_move.to, _("last move"));
    add_fact(&name, sw_point_set_has(&overlay->winning_line, point), _("winning line"));
    add_fact(&name, sw_point_set_has(&overlay->forbidden, point), _("forbidden"));
    add_fact(&name, sw_point_set_has(&overlay->ko, point), _("ko"));
    add_fact(&name, sw_point_set_has(&overlay->territory[0], point), _("Black’s territory"));
    add_fact(&name, sw_point_set_has(&overlay->territory[1], point), _("White’s territory"));
    add_fact(&name, sw_point_set_has(&scene->selected, point), _("selected"));
    add_fact(&name, sw_point_set_has(&scene->dimmed, point), _("dimmed"));
    for (const SwStroke *stroke = scene->strokes; stroke < scene->strokes + scene->stroke_count; stroke++) {
        g_autofree char *way = stroke->way.from != point
                                   ? NULL
                                   : g_strdup_printf(stroke->has_head ? _("arrow to %s") : _("line to %s"),
                                                     sw_point_label(&scene->config, stroke->way.to).text);
        add_fact(&name, way != NULL, way);
    }
    add_fact(&name, role != NULL, role);
    return name;
}

/* Takes the text, which may be NULL. Only a change is passed on, since each one goes over the bus. */
static void update(SwCell *self, GtkAccessibleProperty property, char **kept, char *text)
{
    if (g_strcmp0(text, *kept) != 0)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), property, text ? text : "", -1);
    g_free(*kept);
    *kept = text;
}

void sw_cell_describe(SwCell *self, const SwScene *scene, const char *role, const GPtrArray *remarks)
{
    SwNextMove next = scene->next_moves[self->point];
    char *description = NULL;
    if (next.color != SW_EMPTY)
        add_fact(&description, TRUE, next.is_main ? _("next move") : _("next move of a variation"));
    for (guint i = 0; i < remarks->len; i++)
        add_fact(&description, TRUE, remarks->pdata[i]);
    update(self, GTK_ACCESSIBLE_PROPERTY_LABEL, &self->name, create_name(scene, self->point, role));
    g_free(self->remarks);
    self->remarks = description;
    if (!self->has_news)
        sw_cell_tell(self, NULL);
}

void sw_cell_tell(SwCell *self, const char *news)
{
    self->has_news = news != NULL;
    update(self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &self->description,
           g_strdup(news ? news : self->remarks));
}

static void state_flags_changed(GtkWidget *widget, GtkStateFlags before)
{
    if (SW_CELL(widget)->has_news && !(gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUSED))
        sw_cell_tell(SW_CELL(widget), NULL);
    GTK_WIDGET_CLASS(sw_cell_parent_class)->state_flags_changed(widget, before);
}

static void activate(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_signal_emit(widget, activate_signal, 0);
}

static void sw_cell_finalize(GObject *object)
{
    g_free(SW_CELL(object)->name);
    g_free(SW_CELL(object)->description);
    g_free(SW_CELL(object)->remarks);
    G_OBJECT_CLASS(sw_cell_parent_class)->finalize(object);
}

static void sw_cell_class_init(SwCellClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_cell_finalize;
    widget_class->state_flags_changed = state_flags_changed;
    activate_signal =
        g_signal_new("activate", SW_TYPE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_activate_signal(widget_class, activate_signal);
    gtk_widget_class_install_action(widget_class, "point.activate", NULL, activate);
    gtk_widget_class_set_css_name(widget_class, "boardpoint");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void sw_cell_init(SwCell *self)
{
}
