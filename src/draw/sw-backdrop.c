#include "sw-backdrop.h"

#include "sw-notation.h"
#include "sw-surface.h"

#include <math.h>

#define SHADOW_STEPS 6

static void trace_slab(cairo_t *cr, const SwLayout *layout, double grow, double drop)
{
    double radius = MIN(layout->rim * 0.6 + 1, layout->slab.height / 2.0);
    sw_path_rounded(cr, layout->slab.x - grow, layout->slab.y - grow + drop, layout->slab.width + 2 * grow,
                    layout->slab.height + 2 * grow, MAX(0, radius + grow));
}

/* The shadow and the front edge. Each is a ring, since filling all that the top hides would be slow. */
static void paint_underside(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    double thickness = ceil(layout->rim * 0.34);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int step = 1; step <= SHADOW_STEPS; step++) {
        trace_slab(cr, layout, layout->rim * 0.55 * step / SHADOW_STEPS, layout->rim * 0.42);
        trace_slab(cr, layout, -layout->rim, 0);
        sw_paint_color(cr, 0x140a00, 0.075 - 0.01 * step);
        cairo_fill(cr);
    }
    trace_slab(cr, layout, 0, thickness);
    trace_slab(cr, layout, -layout->rim, 0);
    sw_paint_color(cr, sw_rgb_mix(theme->dark, theme->shade, 0.32), 1);
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void paint_top(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    g_autoptr(cairo_pattern_t) surface =
        sw_surface_pattern_new(theme, layout->slab.width, layout->slab.height);
    trace_slab(cr, layout, 0, 0);
    cairo_save(cr);
    cairo_translate(cr, layout->slab.x, layout->slab.y);
    cairo_set_source(cr, surface);
    cairo_fill(cr);
    cairo_restore(cr);

    double bevel = MAX(1, round(layout->rim / 9.0));
    trace_slab(cr, layout, -bevel / 2, 0);
    sw_paint_gradient(
        cr, cairo_pattern_create_linear(0, layout->slab.y, 0, layout->slab.y + layout->slab.height),
        (SwColorStop[]){
            {0, 0xffffff, 0.4}, {0.02, theme->dark, 0.5}, {0.98, theme->dark, 0.7}, {1, 0xffffff, 0.25}});
    cairo_set_line_width(cr, bevel);
    cairo_stroke(cr);
}

static void paint_sheet(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    trace_slab(cr, layout, -0.5, 0);
    sw_paint_color(cr, theme->light, 1);
    cairo_fill_preserve(cr);
    sw_paint_color(cr, theme->ink, theme->high_contrast ? 1 : 0.16);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void paint_grid(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    gboolean squares = layout->config.variant->grid == SW_GRID_SQUARES;
    SwConfig board = sw_orientation_board(layout->view.orientation, &layout->config);
    int across = board.width - !squares, down = board.height - !squares;
    double cell = layout->cell, line = layout->line;
    double left = layout->first.x - layout->left * cell - (squares ? cell / 2 : 0) - line / 2;
    double top = layout->first.y - layout->top * cell - (squares ? cell / 2 : 0) - line / 2;
    double width = across * cell + line, height = down * cell + line;
    /* Hairlines would drown a thumbnail. */
    double strength = CLAMP(cell / (24 * line), 0.4, 1);

    for (int column = 1; column < across; column++)
        cairo_rectangle(cr, left + column * cell, top + line, line, height - 2 * line);
    for (int row = 1; row < down; row++)
        cairo_rectangle(cr, left + line, top + row * cell, width - 2 * line, line);
    sw_paint_color(cr, theme->ink, theme->high_contrast ? 1 : (squares ? 0.42 : 0.74) * strength);
    cairo_fill(cr);

    double border = line + (cell >= 22 ? ceil(line / 2) : 0);
    cairo_rectangle(cr, left + line - border / 2, top + line - border / 2, width - 2 * line + border,
                    height - 2 * line + border);
    cairo_set_line_width(cr, border);
    sw_paint_color(cr, theme->ink, theme->high_contrast ? 1 : 0.85 * sqrt(strength));
    cairo_stroke(cr);
}

static void paint_chequers(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    SW_FOR_EACH_POINT (point, &layout->config) {
        SwSpot centre = sw_layout_centre(layout, point);
        if ((sw_point_column(point) + sw_point_row(point)) % 2)
            cairo_rectangle(cr, floor(centre.x - layout->cell / 2.0), floor(centre.y - layout->cell / 2.0),
                            layout->cell, layout->cell);
    }
    sw_paint_color(cr, sw_rgb_mix(theme->dark, theme->shade, 0.3), 0.2);
    cairo_fill(cr);
}

static void paint_stars(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    SwPointSet stars = {0};
    layout->config.variant->star_points(&layout->config, &stars);
    SW_FOR_EACH_IN_SET (point, &stars) {
        SwSpot centre = sw_layout_centre(layout, point);
        sw_path_circle(cr, centre.x, centre.y, layout->cell * 0.06 + layout->line * 0.9);
    }
    sw_paint_color(cr, theme->ink, CLAMP(layout->cell / 16.0, 0.5, 0.95));
    cairo_fill(cr);
}

/* The letter or the number that all points share along a column, or a row, as it is seen. */
static SwName name_line(const SwLayout *layout, SwPoint point, gboolean is_column)
{
    SwName name = sw_point_label(&layout->config, point);
    if (is_column == !layout->view.orientation.transposed)
        name.text[1] = '\0';
    else
        memmove(name.text, name.text + 1, sizeof name.text - 1);
    return name;
}

static void paint_coordinates(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    double size = layout->text_size;
    double inset = (layout->first.x - layout->slab.x - layout->cell / 2.0) / 2 + layout->line;
    gboolean bold = theme->high_contrast;
    sw_paint_color(cr, theme->ink, bold ? 1 : 0.8);
    for (int column = 0; column < layout->columns; column++) {
        SwPoint point = sw_layout_point_at(layout, column, 0);
        SwName name = name_line(layout, point, TRUE);
        double x = sw_layout_centre(layout, point).x, room = layout->cell * 0.85;
        sw_paint_text(cr, name.text, x, layout->slab.y + inset, size, room, bold);
        sw_paint_text(cr, name.text, x, layout->slab.y + layout->slab.height - inset, size, room, bold);
    }
    for (int row = 0; row < layout->rows; row++) {
        SwPoint point = sw_layout_point_at(layout, 0, row);
        SwName name = name_line(layout, point, FALSE);
        double y = sw_layout_centre(layout, point).y;
        sw_paint_text(cr, name.text, layout->slab.x + inset, y, size, 2 * inset, bold);
        sw_paint_text(cr, name.text, layout->slab.x + layout->slab.width - inset, y, size, 2 * inset, bold);
    }
}

/* The lines run on for half a cell, which tells a cut from an edge. */
static void clip_to_shown(cairo_t *cr, const SwLayout *layout)
{
    cairo_rectangle(cr, floor(layout->first.x - layout->cell / 2.0),
                    floor(layout->first.y - layout->cell / 2.0), layout->columns * layout->cell,
                    layout->rows * layout->cell);
    cairo_clip(cr);
}

void sw_backdrop_paint(cairo_t *cr, const SwLayout *layout, const SwTheme *theme)
{
    cairo_save(cr);
    if (theme->surface == SW_SURFACE_FLAT) {
        paint_sheet(cr, layout, theme);
    } else {
        paint_underside(cr, layout, theme);
        paint_top(cr, layout, theme);
    }
    cairo_save(cr);
    if (layout->view.shown.width > 0)
        clip_to_shown(cr, layout);
    if (layout->config.variant->grid == SW_GRID_SQUARES)
        paint_chequers(cr, layout, theme);
    paint_grid(cr, layout, theme);
    if (layout->config.variant->star_points)
        paint_stars(cr, layout, theme);
    cairo_restore(cr);
    if (layout->text_size > 0)
        paint_coordinates(cr, layout, theme);
    cairo_restore(cr);
}
