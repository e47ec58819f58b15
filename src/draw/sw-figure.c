#include "sw-figure.h"

#include "sw-brush.h"
#include "sw-random.h"
#include "sw-stone.h"

const SwSpot sw_ways[SW_WAY_COUNT] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

SwFigure *sw_figures_add(GArray *figures, SwShape shape, SwPoint point, SwColor color)
{
    SwFigure figure = {
        .glyph = {.shape = shape, .color = color}, .point = point, .opacity = 1, .zoom = {1, 1}};
    if (shape == SW_SHAPE_STONE && color == SW_WHITE)
        figure.glyph.detail = sw_mix(point) % SW_STONE_GRAINS;
    g_array_append_val(figures, figure);
    return &g_array_index(figures, SwFigure, figures->len - 1);
}

static void add_span(GArray *figures, SwShape shape, SwMove move, guint8 detail)
{
    SwGlyph *arrow = &sw_figures_add(figures, shape, move.from, SW_EMPTY)->glyph;
    arrow->detail = detail;
    arrow->columns = (gint8)(sw_point_column(move.to) - sw_point_column(move.from));
    arrow->rows = (gint8)(sw_point_row(move.to) - sw_point_row(move.from));
}

void sw_figures_add_stroke(GArray *figures, SwMove way, gboolean has_head)
{
    add_span(figures, SW_SHAPE_STROKE, way, has_head != FALSE);
}

void sw_figures_add_arrow(GArray *figures, SwMove move, SwTint tint)
{
    add_span(figures, SW_SHAPE_ARROW, move, tint);
}

void sw_glyph_paint(cairo_t *cr, const SwGlyph *glyph, const SwLayout *layout, const SwTheme *theme)
{
    static const SwPainter *const tables[] = {sw_play_painters, sw_study_painters, sw_advice_painters};
    double radius = layout->cell * (layout->config.variant->grid == SW_GRID_SQUARES ? 0.4 : 0.485);
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        if (tables[i][glyph->shape])
            tables[i][glyph->shape](&(SwBrush){cr, glyph, layout, theme, radius});
    cairo_new_path(cr);
    cairo_restore(cr);
}

void sw_figures_paint(cairo_t *cr, const GArray *figures, const SwLayout *layout, const SwTheme *theme)
{
    for (guint i = 0; i < figures->len; i++) {
        const SwFigure *figure = &g_array_index(figures, SwFigure, i);
        SwSpot centre = sw_layout_centre(layout, figure->point);
        cairo_save(cr);
        cairo_translate(cr, centre.x + figure->shift.x * layout->cell,
                        centre.y + figure->shift.y * layout->cell);
        cairo_scale(cr, figure->zoom.x, figure->zoom.y);
        if (figure->opacity < 1)
            cairo_push_group(cr);
        sw_glyph_paint(cr, &figure->glyph, layout, theme);
        if (figure->opacity < 1) {
            cairo_pop_group_to_source(cr);
            cairo_paint_with_alpha(cr, figure->opacity);
        }
        cairo_restore(cr);
    }
}
