/* What the board draws, and where its children lie. */
#include "sw-board-private.h"

#include <math.h>

#define GHOST_OPACITY 0.5

static void add_selection(SwBoard *self, GArray *figures)
{
    sw_figures_add(figures, SW_SHAPE_SELECTION, self->selected, SW_EMPTY);
    SW_FOR_EACH_POINT (point, &self->scene.config) {
        if (!sw_board_is_target(self, point))
            continue;
        gboolean jumps = sw_board_judge_point(self, point).move.from != SW_NO_POINT;
        sw_figures_add(figures, jumps ? SW_SHAPE_JUMP_TARGET : SW_SHAPE_TARGET, point, SW_EMPTY);
    }
}

static void add_guides(SwBoard *self, GArray *figures)
{
    SW_FOR_EACH_POINT (point, &self->scene.config) {
        gboolean in_column = sw_point_column(point) == sw_point_column(self->touched);
        if (in_column != (sw_point_row(point) == sw_point_row(self->touched)))
            sw_figures_add(figures, SW_SHAPE_GUIDE, point, SW_EMPTY)->glyph.detail = in_column;
    }
}

/* The stone that a click would place, and those that it would flip. */
static void add_prospect(SwBoard *self, SwPoint aim, GArray *figures)
{
    /* With the fouls unmarked, a missing ghost would give them away. */
    if (sw_board_judge_point(self, aim).verdict == SW_ILLEGAL ||
        sw_point_set_has(&self->scene.overlay.forbidden, aim) ||
        sw_offers_find(&self->scene.overlay.offers, aim) >= 0)
        return;
    SwColor mover = sw_board_side_to_move(self);
    sw_figures_add(figures, SW_SHAPE_GHOST, aim, mover)->opacity = GHOST_OPACITY;
    SwPointSet flips = sw_board_find_flips(self, aim);
    SW_FOR_EACH_IN_SET (point, &flips)
        sw_figures_add(figures, SW_SHAPE_FLIP, point, mover);
}

static gboolean is_focus_shown(SwBoard *self)
{
    return self->keyboard_in_use && sw_board_has_focus_within(self);
}

static SwPoint find_aim(SwBoard *self)
{
    return (SwPoint)(is_focus_shown(self)           ? self->current
                     : self->touched != SW_NO_POINT ? self->touched
                                                    : self->pointed);
}

SwPointNote sw_board_explain_point(SwBoard *self, SwPoint point)
{
    const SwPosition *position = self->game && self->shows_fouls ? sw_game_get_position(self->game) : NULL;
    if (!position || !position->config.variant->rules->explain_point ||
        !sw_config_contains(&position->config, point))
        return (SwPointNote){0};
    return position->config.variant->rules->explain_point(position, point);
}

void sw_board_explain_aim(SwBoard *self)
{
    if (self->typed->len > 0 || self->touched != SW_NO_POINT)
        return;
    gboolean shows_line = self->advice && sw_advice_scene_line(self->advice, find_aim(self));
    g_autofree char *text = shows_line ? NULL : sw_board_explain_point(self, find_aim(self)).text;
    sw_board_prompt(self, text);
}

static void add_explanation(SwBoard *self, SwPoint aim, GArray *figures)
{
    SwPointNote note = sw_board_explain_point(self, aim);
    for (guint i = 0; i < note.row_count; i++)
        sw_figures_add_stroke(figures, note.rows[i], FALSE);
    g_free(note.text);
}

GArray *sw_board_figures(SwBoard *self)
{
    gboolean shows_focus = is_focus_shown(self), is_touched = self->touched != SW_NO_POINT;
    SwPoint aim = find_aim(self);
    SwPoint previewed = (SwPoint)(self->picking || self->selected != SW_NO_POINT ? SW_NO_POINT : aim);
    gboolean shows_line = self->advice && sw_advice_scene_line(self->advice, previewed);

    GArray *figures = self->advice ? sw_advice_scene_figures(self->advice, &self->scene, previewed)
                                   : sw_scene_figures(&self->scene);
    if (!shows_line)
        sw_motion_apply(&self->motion, &self->scene, sw_board_fit(self), g_get_monotonic_time(), figures);
    if (self->selected != SW_NO_POINT)
        add_selection(self, figures);
    if (is_touched)
        add_guides(self, figures);
    if (aim != SW_NO_POINT && !self->picking && !shows_line)
        add_prospect(self, aim, figures);
    if (!shows_line)
        add_explanation(self, aim, figures);
    if (aim != SW_NO_POINT && (shows_focus || is_touched || self->picking))
        sw_figures_add(figures, SW_SHAPE_FOCUS, aim, SW_EMPTY);
    return figures;
}

void sw_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwBoard *self = SW_BOARD(widget);
    if (!self->game)
        return;
    g_autoptr(GArray) figures = sw_board_figures(self);
    sw_board_fit(self);
    sw_canvas_snapshot(self->canvas, snapshot, figures);
    gtk_widget_snapshot_child(widget, self->prompt, snapshot);
}

void sw_board_prompt(SwBoard *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(self->prompt), text ? text : "");
    gtk_widget_set_visible(self->prompt, text != NULL);
}

/* On the edge that is further from the point that it is about. */
static void allocate_prompt(SwBoard *self, const SwLayout *layout)
{
    GtkRequisition size;
    gtk_widget_get_preferred_size(self->prompt, NULL, &size);
    size.width = MIN(size.width, gtk_widget_get_width(GTK_WIDGET(self)));
    gtk_widget_measure(self->prompt, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
    SwPoint aim = find_aim(self);
    gboolean on_top =
        2 * sw_layout_centre(layout, (SwPoint)(aim == SW_NO_POINT ? self->current : aim)).y > layout->height;
    int y = on_top ? (int)(layout->slab.y / layout->scale)
                   : (int)((layout->slab.y + layout->slab.height) / layout->scale) - size.height;
    int x = (gtk_widget_get_width(GTK_WIDGET(self)) - size.width) / 2;
    gtk_widget_size_allocate(self->prompt, &(GtkAllocation){x, y, size.width, size.height}, -1);
}

void sw_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwBoard *self = SW_BOARD(widget);
    if (!self->game)
        return;
    const SwLayout *layout = sw_board_fit(self);
    int size = (int)lround(layout->cell / layout->scale);
    SW_FOR_EACH_POINT (point, &layout->config) {
        if (!sw_area_has(self->shown, point))
            continue;
        SwSpot centre = sw_layout_centre(layout, point);
        GtkAllocation box = {(int)lround(centre.x / layout->scale - size / 2.0),
                             (int)lround(centre.y / layout->scale - size / 2.0), size, size};
        /* GTK wants every child measured before it is placed. */
        gtk_widget_get_preferred_size(GTK_WIDGET(self->cells[point]), NULL, &(GtkRequisition){0});
        gtk_widget_size_allocate(GTK_WIDGET(self->cells[point]), &box, -1);
    }
    if (gtk_widget_get_visible(self->prompt))
        allocate_prompt(self, layout);
}
