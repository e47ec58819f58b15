/* Stones, what the rules mark, and the aids for choosing a move. */
#include "sw-brush.h"
#include "sw-stone.h"

static gboolean is_flat(const SwBrush *brush)
{
    return brush->theme->surface == SW_SURFACE_FLAT;
}

/* A hole cut through the top: its upper wall is in shadow, and its lower lip catches the light. */
static void paint_gap(const SwBrush *brush)
{
    double half = brush->layout->cell * 0.43, corner = half * 0.2;
    SwRgb floor = sw_rgb_mix(brush->theme->dark, brush->theme->shade, 0.72);
    sw_path_rounded(brush->cr, -half, -half + MAX(1, half * 0.04), 2 * half, 2 * half, corner);
    sw_paint_color(brush->cr, 0xffffff, 0.35);
    cairo_fill(brush->cr);
    sw_path_rounded(brush->cr, -half, -half, 2 * half, 2 * half, corner);
    sw_brush_fill(brush, floor, 1);
    for (int wall = 0; wall < 2 && !is_flat(brush); wall++) {
        sw_paint_gradient(brush->cr, cairo_pattern_create_linear(wall ? -half : 0, wall ? 0 : -half, 0, 0),
                          (SwColorStop[]){{0, 0x000000, 0.5}, {0.3, 0x000000, 0.16}, {1, 0x000000, 0}});
        cairo_fill_preserve(brush->cr);
    }
}

static void paint_ghost(const SwBrush *brush)
{
    if (!is_flat(brush)) {
        sw_stone_paint(brush->cr, brush->glyph->color, brush->radius, brush->glyph->detail);
        return;
    }
    sw_brush_circle(brush, 0.96);
    sw_brush_fill(brush, brush->glyph->color == SW_BLACK ? 0x000000 : 0xffffff, 1);
    sw_brush_stroke(brush, brush->glyph->color == SW_BLACK ? brush->theme->ink : 0x000000, 1, 0.06);
}

static void paint_stone(const SwBrush *brush)
{
    if (!is_flat(brush))
        sw_stone_paint_shadow(brush->cr, brush->radius);
    paint_ghost(brush);
}

static void paint_last_move(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.4);
    sw_brush_stroke(brush, sw_brush_contrasting(brush), 0.9, sw_brush_is_small(brush) ? 0.16 : 0.1);
}

static void paint_origin(const SwBrush *brush)
{
    sw_brush_dash(brush, 0.62, 12);
    sw_brush_circle(brush, 0.62);
    sw_brush_stroke(brush, brush->theme->ink, 0.55, 0.05);
}

/* A bead, and half of the thread to each neighbour in the line. */
static void paint_winner(const SwBrush *brush)
{
    SwRgb thread = brush->glyph->color == SW_BLACK ? SW_RGB_GOLD : SW_RGB_RED;
    for (int way = 0; way < SW_WAY_COUNT; way++) {
        if (brush->glyph->detail & 1 << way) {
            SwSpot step = sw_layout_span(brush->layout, sw_ways[way]);
            cairo_move_to(brush->cr, 0, 0);
            cairo_line_to(brush->cr, step.x / 2, step.y / 2);
        }
    }
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_BUTT);
    sw_brush_stroke(brush, SW_RGB_BLACK, brush->glyph->color == SW_BLACK ? 0.8 : 0, 0.3);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_SQUARE);
    sw_brush_stroke(brush, thread, 1, 0.15);
    cairo_new_path(brush->cr);
    sw_brush_circle(brush, 0.3);
    sw_brush_fill(brush, thread, 1);
}

static void paint_glow(const SwBrush *brush)
{
    if (is_flat(brush)) {
        sw_brush_circle(brush, 1.22);
        sw_brush_fill(brush, SW_RGB_GOLD, 1);
        sw_brush_stroke(brush, brush->theme->ink, 0.8, 0.04);
        return;
    }
    double reach = brush->layout->cell * 0.7;
    sw_paint_gradient(brush->cr, cairo_pattern_create_radial(0, 0, 0, 0, 0, reach),
                      (SwColorStop[]){{0.7, 0xfffbe0, 1}, {0.82, 0xfff3b8, 0.55}, {1, 0xfff3b8, 0}});
    sw_path_circle(brush->cr, 0, 0, reach);
    cairo_fill(brush->cr);
}

static void paint_forbidden(const SwBrush *brush)
{
    sw_brush_cross(brush, 0.4);
    sw_brush_stroke(brush, brush->theme->light, 0.9, 0.42);
    sw_brush_stroke(brush, SW_RGB_RED, 1, 0.2);
}

static void paint_ko(const SwBrush *brush)
{
    sw_brush_square(brush, 0.46);
    sw_brush_fill(brush, brush->theme->light, 0.85);
    sw_brush_stroke(brush, brush->theme->ink, 0.9, 0.11);
}

static void paint_territory(const SwBrush *brush)
{
    sw_brush_square(brush, 0.32);
    sw_brush_stroke(brush, brush->theme->ink, 0.45, 0.07);
    sw_brush_fill(brush, sw_brush_own(brush), 1);
}

static void paint_zone(const SwBrush *brush)
{
    double cell = brush->layout->cell;
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(brush->cr, -cell / 2, -cell / 2, cell, cell);
    sw_brush_fill(brush, 0xb4dcff, 0.5);
}

static void paint_selection(const SwBrush *brush)
{
    sw_brush_circle(brush, 1.05);
    sw_brush_stroke(brush, 0xffffff, 0.75, 0.18);
    sw_brush_stroke(brush, SW_RGB_BLUE, 1, 0.11);
}

static void paint_target(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.27);
    sw_brush_stroke(brush, 0xffffff, 0.6, 0.08);
    sw_brush_fill(brush, SW_RGB_BLUE, 1);
}

static void paint_jump_target(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.25);
    sw_brush_stroke(brush, 0xffffff, 0.6, 0.17);
    sw_brush_stroke(brush, SW_RGB_BLUE, 1, 0.09);
}

/* Four corners, which leave the stone and its marks in view. */
static void paint_focus(const SwBrush *brush)
{
    double half = brush->layout->cell * 0.48, arm = half * 0.5;
    for (int corner = 0; corner < 4; corner++) {
        cairo_move_to(brush->cr, half - arm, half);
        cairo_line_to(brush->cr, half, half);
        cairo_line_to(brush->cr, half, half - arm);
        cairo_rotate(brush->cr, G_PI_2);
    }
    double width = CLAMP(brush->radius * 0.15, 2 * brush->layout->scale, 4 * brush->layout->scale);
    sw_brush_stroke(brush, 0xffffff, 0.85, (width + 2 * brush->layout->scale) / brush->radius);
    sw_brush_stroke(brush, SW_RGB_BLUE, 1, width / brush->radius);
}

/* This point's piece of a band along its row (detail 0) or its column. */
static void paint_guide(const SwBrush *brush)
{
    SwSpot along = sw_layout_span(brush->layout, sw_ways[brush->glyph->detail ? 2 : 0]);
    cairo_move_to(brush->cr, -along.x / 2, -along.y / 2);
    cairo_line_to(brush->cr, along.x / 2, along.y / 2);
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_BUTT);
    sw_brush_stroke(brush, SW_RGB_BLUE, 0.75, 0.3);
}

const SwPainter sw_play_painters[SW_SHAPE_COUNT] = {
    [SW_SHAPE_GAP] = paint_gap,       [SW_SHAPE_STONE] = paint_stone,
    [SW_SHAPE_GHOST] = paint_ghost,   [SW_SHAPE_LAST_MOVE] = paint_last_move,
    [SW_SHAPE_ORIGIN] = paint_origin, [SW_SHAPE_GLOW] = paint_glow,
    [SW_SHAPE_WINNER] = paint_winner, [SW_SHAPE_FORBIDDEN] = paint_forbidden,
    [SW_SHAPE_KO] = paint_ko,         [SW_SHAPE_TERRITORY] = paint_territory,
    [SW_SHAPE_ZONE] = paint_zone,     [SW_SHAPE_SELECTION] = paint_selection,
    [SW_SHAPE_TARGET] = paint_target, [SW_SHAPE_JUMP_TARGET] = paint_jump_target,
    [SW_SHAPE_FOCUS] = paint_focus,   [SW_SHAPE_GUIDE] = paint_guide,
};
