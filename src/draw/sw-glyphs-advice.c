/* What a coach draws. */
#include "sw-brush.h"

#include <math.h>

#define ORANGE 0xff7800
#define SEAL_LOBES 12

static const struct {
    SwRgb fill, edge, text;
} tints[] = {
    [SW_TINT_BEST] = {SW_RGB_BLUE, 0xffffff, 0xffffff},
    [SW_TINT_GOOD] = {0x9be3ad, 0x1b7a48, SW_RGB_BLACK},
    [SW_TINT_DOUBTFUL] = {0xf9ec7a, 0x94760a, SW_RGB_BLACK},
    [SW_TINT_POOR] = {0xffab5c, 0xa84a00, SW_RGB_BLACK},
    [SW_TINT_BAD] = {SW_RGB_RED, 0xffffff, 0xffffff},
};

/* Fills the path, and writes the chance over the score. A small disc has room for the first number only. */
static void finish_candidate(const SwBrush *brush)
{
    guint tint = brush->glyph->detail;
    sw_brush_fill(brush, tints[tint].fill, 1);
    sw_brush_stroke(brush, tints[tint].edge, 0.9, 0.07);

    g_auto(GStrv) lines = g_strsplit(brush->glyph->text, "\n", 2);
    if (!lines[0])
        return;
    if (sw_brush_is_small(brush)) {
        lines[0][strcspn(lines[0], "%")] = '\0';
        sw_brush_text(brush, lines[0], tints[tint].text, 0, 1.05, 1.6);
    } else if (lines[1]) {
        sw_brush_text(brush, lines[0], tints[tint].text, -0.22, 0.64, 1.55);
        sw_brush_text(brush, lines[1], tints[tint].text, 0.4, 0.5, 1.3);
    } else {
        sw_brush_text(brush, lines[0], tints[tint].text, 0, 0.7, 1.6);
    }
}

static void paint_candidate(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.92);
    finish_candidate(brush);
}

/* In the mover's colour, which a pattern leaves open. */
/* Small, since nearly every point may have one. */
static void paint_loss(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.56);
    sw_brush_fill(brush, 0xffe9e0, 0.7);
    sw_brush_text(brush, brush->glyph->text, SW_RGB_RED, 0, 0.72, 0.95);
}

static void paint_tally(const SwBrush *brush)
{
    SwRgb ink = brush->glyph->color == SW_BLACK ? SW_RGB_WHITE : SW_RGB_BLACK;
    double side = brush->radius * 1.7;
    sw_path_rounded(brush->cr, -side / 2, -side / 2, side, side, side / 5);
    sw_brush_fill(brush, brush->glyph->color == SW_BLACK ? 0x1d3a66 : 0xdcebff, 1);
    sw_brush_stroke(brush, SW_RGB_BLUE, 1, 0.1);
    g_auto(GStrv) lines = g_strsplit(brush->glyph->text, "\n", 2);
    gboolean has_two = lines[1] && !sw_brush_is_small(brush);
    sw_brush_text(brush, lines[0], ink, has_two ? -0.3 : 0, has_two ? 0.72 : 0.95, 1.55);
    if (has_two)
        sw_brush_text(brush, lines[1], ink, 0.42, 0.55, 1.5);
    if (has_two || !lines[1])
        return;
    /* With no room for the percentage, a bar shows it. */
    cairo_rectangle(brush->cr, -0.4 * side, 0.32 * side, 0.8 * side, 0.1 * side);
    sw_brush_fill(brush, ink, 0.25);
    cairo_new_path(brush->cr);
    cairo_rectangle(brush->cr, -0.4 * side, 0.32 * side, 0.008 * side * g_ascii_strtod(lines[1], NULL),
                    0.1 * side);
    sw_brush_fill(brush, 0x26a269, 1);
}

/* A seal, so that it stands out without its colour. */
static void paint_best(const SwBrush *brush)
{
    for (int step = 0; step < SEAL_LOBES * 8; step++) {
        double angle = 2 * G_PI * step / (SEAL_LOBES * 8);
        double reach = brush->radius * (1.02 + 0.07 * cos(angle * SEAL_LOBES));
        cairo_line_to(brush->cr, reach * sin(angle), reach * cos(angle));
    }
    cairo_close_path(brush->cr);
    finish_candidate(brush);
}

/* From the middle of a stone to the edge of the disc where it lands. */
static void paint_arrow(const SwBrush *brush)
{
    SwSpot span = sw_layout_span(brush->layout, (SwSpot){brush->glyph->columns, brush->glyph->rows});
    double tip = hypot(span.x, span.y) - brush->radius, head = brush->radius * 0.62;
    double shaft = brush->radius * 0.12;
    cairo_rotate(brush->cr, atan2(span.y, span.x));
    cairo_arc(brush->cr, 0, 0, shaft, G_PI_2, 3 * G_PI_2);
    cairo_line_to(brush->cr, tip - head, -shaft);
    cairo_line_to(brush->cr, tip - head, -head * 0.62);
    cairo_line_to(brush->cr, tip, 0);
    cairo_line_to(brush->cr, tip - head, head * 0.62);
    cairo_line_to(brush->cr, tip - head, shaft);
    cairo_close_path(brush->cr);
    sw_brush_stroke(brush, tints[brush->glyph->detail].edge, 0.9, 0.09);
    sw_brush_fill(brush, tints[brush->glyph->detail].fill, 1);
}

/* On the stone's shoulder, and no smaller than can be read. */
static void paint_badge(const SwBrush *brush)
{
    SwBrush badge = *brush;
    double least = 7.5 * brush->layout->scale * sw_view_text_scale(brush->layout->view);
    badge.radius = MAX(brush->radius * 0.52, least);
    cairo_translate(brush->cr, brush->radius * 0.74, -brush->radius * 0.74);
    sw_brush_circle(&badge, 1);
    sw_brush_stroke(&badge, 0x000000, 0.4, 0.36);
    sw_brush_stroke(&badge, 0xffffff, 1, 0.22);
    sw_brush_fill(&badge, tints[brush->glyph->detail].fill, 1);
    sw_brush_text(&badge, brush->glyph->text, tints[brush->glyph->detail].text, 0, 1.35, 1.55);
}

static void paint_hint(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.9);
    sw_brush_fill(brush, SW_RGB_BLUE, 0.16);
    double width = MAX(0.19, 2 * brush->layout->scale / brush->radius);
    sw_brush_stroke(brush, 0xffffff, 0.9, width + 0.13);
    sw_brush_stroke(brush, SW_RGB_BLUE, 1, width);
}

static void paint_highlight(const SwBrush *brush)
{
    sw_brush_polygon(brush, 4, sw_brush_is_small(brush) ? 0.75 : 0.62);
    if (brush->glyph->color == SW_EMPTY)
        sw_brush_fill(brush, ORANGE, 0.4);
    sw_brush_stroke(brush, 0x3c1400, 0.85, 0.24);
    sw_brush_stroke(brush, ORANGE, 1, 0.14);
}

/* The surer, the larger and the stronger. */
static void paint_ownership(const SwBrush *brush)
{
    double sureness = (double)brush->glyph->detail / SW_OWNERSHIP_STEPS;
    sw_brush_square(brush, 0.14 + 0.36 * sureness);
    sw_brush_fill(brush, sw_brush_own(brush), 0.4 + 0.3 * sureness);
    if (brush->theme->surface == SW_SURFACE_FLAT)
        sw_brush_stroke(brush, brush->theme->ink, 0.6, 0.03);
}

/* The colour to come, inside a turning arrow. */
static void paint_flip(const SwBrush *brush)
{
    sw_brush_circle(brush, 0.3);
    sw_brush_fill(brush, sw_brush_own(brush), 1);
    cairo_new_path(brush->cr);
    cairo_arc(brush->cr, 0, 0, brush->radius * 0.6, -0.7, 4.4);
    sw_brush_stroke(brush, sw_brush_own(brush), 1, 0.1);
    cairo_new_path(brush->cr);
    cairo_translate(brush->cr, -brush->radius * 0.08, -brush->radius * 0.59);
    cairo_rotate(brush->cr, 1.4);
    sw_brush_polygon(brush, 3, 0.24);
    sw_brush_fill(brush, sw_brush_own(brush), 1);
}

const SwPainter sw_advice_painters[SW_SHAPE_COUNT] = {
    [SW_SHAPE_BEST] = paint_best,           [SW_SHAPE_CANDIDATE] = paint_candidate,
    [SW_SHAPE_ARROW] = paint_arrow,         [SW_SHAPE_BADGE] = paint_badge,
    [SW_SHAPE_HINT] = paint_hint,           [SW_SHAPE_HIGHLIGHT] = paint_highlight,
    [SW_SHAPE_OWNERSHIP] = paint_ownership, [SW_SHAPE_FLIP] = paint_flip,
    [SW_SHAPE_TALLY] = paint_tally,         [SW_SHAPE_LOSS] = paint_loss,
};
