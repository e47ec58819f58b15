/* Small helpers over Cairo and Pango. */
#pragma once

#include <cairo.h>
#include <pango/pango.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_pattern_t, cairo_pattern_destroy)

typedef guint32 SwRgb; /* 0xRRGGBB */

typedef struct {
    double offset;
    SwRgb rgb;
    double alpha;
} SwColorStop;

SwRgb sw_rgb_mix(SwRgb from, SwRgb to, double share);
void sw_paint_color(cairo_t *cr, SwRgb rgb, double alpha);
/* Makes a gradient the source, and takes it. The last stop is the one at offset 1. */
void sw_paint_gradient(cairo_t *cr, cairo_pattern_t *gradient, const SwColorStop *stops);

void sw_path_circle(cairo_t *cr, double x, double y, double radius);
void sw_path_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);

/* One line of plain text. */
PangoLayout *sw_paint_layout_new(cairo_t *cr, const char *text, double size, gboolean bold);
double sw_paint_layout_width(PangoLayout *layout);
/* Such a line, centred on (x, y), and made smaller where it would be wider than `room`. */
void sw_paint_text(cairo_t *cr, const char *text, double x, double y, double size, double room,
                   gboolean bold);

/* A cairo_write_func_t for a GString. */
cairo_status_t sw_paint_append_bytes(void *file, const unsigned char *bytes, unsigned int length);
gboolean sw_paint_check(cairo_status_t status, GError **error);
