#include "sw-paint.h"

#include "sw-error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

/* Of the font size, in most sans-serif faces. Centring on it keeps letters and digits on one baseline. */
#define CAP_HEIGHT 0.72

static double channel(SwRgb rgb, int shift)
{
    return (rgb >> shift & 0xff) / 255.0;
}

SwRgb sw_rgb_mix(SwRgb from, SwRgb to, double share)
{
    SwRgb mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (SwRgb)lround(255 * (channel(from, shift) * (1 - share) + channel(to, shift) * share))
                 << shift;
    return mixed;
}

void sw_paint_color(cairo_t *cr, SwRgb rgb, double alpha)
{
    cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

void sw_paint_gradient(cairo_t *cr, cairo_pattern_t *gradient, const SwColorStop *stops)
{
    for (const SwColorStop *stop = stops;; stop++) {
        cairo_pattern_add_color_stop_rgba(gradient, stop->offset, channel(stop->rgb, 16),
                                          channel(stop->rgb, 8), channel(stop->rgb, 0), stop->alpha);
        if (stop->offset >= 1)
            break;
    }
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

void sw_path_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void sw_path_rounded(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

PangoLayout *sw_paint_layout_new(cairo_t *cr, const char *text, double size, gboolean bold)
{
    /* Sub-pixel colours would fringe on a transparent sprite, or once the picture is moved. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    PangoLayout *layout = pango_cairo_create_layout(cr);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
    cairo_font_options_destroy(options);

    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, MAX(size, 1) * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_MEDIUM);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

double sw_paint_layout_width(PangoLayout *layout)
{
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

void sw_paint_text(cairo_t *cr, const char *text, double x, double y, double size, double room, gboolean bold)
{
    g_autoptr(PangoLayout) layout = sw_paint_layout_new(cr, text, size, bold);
    double width = sw_paint_layout_width(layout);
    if (width > room) {
        /* In steps, since every size is one more font to load. */
        size = floor(2 * size * room / width) / 2;
        g_object_unref(layout);
        layout = sw_paint_layout_new(cr, text, size, bold);
        width = sw_paint_layout_width(layout);
    }
    cairo_move_to(cr, x - width / 2, y + size * CAP_HEIGHT / 2);
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cr);
}

cairo_status_t sw_paint_append_bytes(void *file, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(file, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean sw_paint_check(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_RECORD, _("The picture could not be drawn: %s"),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}
