/* A record's marks, move numbers and next moves. */
#include "sw-brush.h"

#include <math.h>

/* Clears the grid from under a mark on an empty point. */
static void clear_ground(const SwBrush *brush)
{
    if (brush->glyph->color != SW_EMPTY || brush->layout->config.variant->grid == SW_GRID_SQUARES)
        return;
    SwRgb ground = sw_theme_ground(brush->theme);
    sw_brush_circle(brush, 0.9);
    if (brush->theme->surface == SW_SURFACE_FLAT)
        sw_paint_color(brush->cr, ground, 1);
    else
        sw_paint_gradient(brush->cr, cairo_pattern_create_radial(0, 0, 0, 0, 0, brush->radius * 0.9),
                          (SwColorStop[]){{0.75, ground, 1}, {1, ground, 0}});
    cairo_fill(brush->cr);
}

static void stroke_mark(const SwBrush *brush)
{
    sw_brush_stroke(brush, sw_brush_contrasting(brush), 1, sw_brush_is_small(brush) ? 0.16 : 0.12);
}

static void paint_circle(const SwBrush *brush)
{
    clear_ground(brush);
    sw_brush_circle(brush, 0.58);
    stroke_mark(brush);
}

static void paint_square(const SwBrush *brush)
{
    clear_ground(brush);
    sw_brush_square(brush, 0.48);
    stroke_mark(brush);
}

static void paint_triangle(const SwBrush *brush)
{
    clear_ground(brush);
    sw_brush_polygon(brush, 3, 0.66);
    stroke_mark(brush);
}

static void paint_cross(const SwBrush *brush)
{
    clear_ground(brush);
    sw_brush_cross(brush, 0.44);
    stroke_mark(brush);
}

static void paint_label(const SwBrush *brush)
{
    clear_ground(brush);
    sw_brush_text(brush, brush->glyph->text, sw_brush_contrasting(brush), 0, 1.2, 1.7);
}

/* With a light edge, so that it shows on stones of both colours. */
static void paint_stroke(const SwBrush *brush)
{
    SwSpot span = sw_layout_span(brush->layout, (SwSpot){brush->glyph->columns, brush->glyph->rows});
    double tip = hypot(span.x, span.y), head = brush->radius * 0.7;
    cairo_rotate(brush->cr, atan2(span.y, span.x));
    cairo_move_to(brush->cr, 0, 0);
    cairo_line_to(brush->cr, tip, 0);
    if (brush->glyph->detail) {
        cairo_move_to(brush->cr, tip - head, -head / 2);
        cairo_line_to(brush->cr, tip, 0);
        cairo_line_to(brush->cr, tip - head, head / 2);
    }
    sw_brush_stroke(brush, 0xffffff, 0.8, 0.26);
    sw_brush_stroke(brush, SW_RGB_RED, 1, 0.14);
}

static void paint_veil(const SwBrush *brush)
{
    double cell = brush->layout->cell;
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(brush->cr, -cell / 2, -cell / 2, cell, cell);
    sw_brush_fill(brush, sw_theme_ground(brush->theme), 0.7);
}

static void write_number(const SwBrush *brush, SwRgb rgb, double room)
{
    sw_brush_text(brush, brush->glyph->text, rgb, 0, sw_brush_is_small(brush) ? 1.15 : 0.95, room);
}

static void paint_number(const SwBrush *brush)
{
    write_number(brush, sw_brush_contrasting(brush), sw_brush_is_small(brush) ? 1.7 : 1.5);
}

static void paint_last_number(const SwBrush *brush)
{
    SwRgb accent = brush->glyph->color == SW_BLACK ? SW_RGB_GOLD : SW_RGB_RED;
    sw_brush_circle(brush, 0.88);
    sw_brush_stroke(brush, accent, 1, 0.1);
    write_number(brush, accent, 1.4);
}

/* The outline of the stone to come. */
static void paint_next_move(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.82);
    if (brush->glyph->shape == SW_SHAPE_NEXT_MOVE)
        sw_brush_fill(brush, sw_brush_own(brush), brush->glyph->color == SW_WHITE ? 0.3 : 0.14);
    sw_brush_stroke(brush, sw_brush_contrasting(brush), brush->glyph->color == SW_WHITE ? 0.55 : 0.3, 0.2);
    sw_brush_stroke(brush, sw_brush_own(brush), 0.95, 0.11);
}

static void paint_variation(const SwBrush *brush)
{
    sw_brush_dash(brush, 0.82, 8);
    paint_next_move(brush);
}

const SwPainter sw_study_painters[SW_SHAPE_COUNT] = {
    [SW_SHAPE_CIRCLE] = paint_circle,       [SW_SHAPE_SQUARE] = paint_square,
    [SW_SHAPE_TRIANGLE] = paint_triangle,   [SW_SHAPE_CROSS] = paint_cross,
    [SW_SHAPE_LABEL] = paint_label,         [SW_SHAPE_STROKE] = paint_stroke,
    [SW_SHAPE_NUMBER] = paint_number,       [SW_SHAPE_LAST_NUMBER] = paint_last_number,
    [SW_SHAPE_NEXT_MOVE] = paint_next_move, [SW_SHAPE_VARIATION] = paint_variation,
    [SW_SHAPE_VEIL] = paint_veil,
};
