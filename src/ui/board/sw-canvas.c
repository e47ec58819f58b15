#include "sw-canvas.h"

#include "sw-backdrop.h"
#include "sw-settings.h"

#include <adwaita.h>
#include <math.h>

#define USUAL_DPI 96
#define MOST_SPRITES 1500 /* numbers and percentages are without end */

struct SwCanvas {
    GtkWidget *widget;
    SwLayout layout;
    SwTheme theme;
    GskRenderNode *backdrop; /* NULL until it is needed */
    GHashTable *sprites;     /* from SwGlyph to a GskRenderNode around (0, 0) */
};

static guint hash_glyph(gconstpointer glyph)
{
    guint hash = 0;
    for (gsize i = 0; i < sizeof(SwGlyph); i++)
        hash = hash * 31 + ((const guint8 *)glyph)[i];
    return hash;
}

static gboolean glyphs_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(SwGlyph)) == 0;
}

SwCanvas *sw_canvas_new(GtkWidget *widget)
{
    SwCanvas *self = g_new0(SwCanvas, 1);
    self->widget = widget;
    self->sprites =
        g_hash_table_new_full(hash_glyph, glyphs_equal, g_free, (GDestroyNotify)gsk_render_node_unref);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw),
                            widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_settings(), "changed::board-theme", G_CALLBACK(gtk_widget_queue_draw), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_settings(widget), "notify::gtk-xft-dpi",
                            G_CALLBACK(gtk_widget_queue_resize), widget, G_CONNECT_SWAPPED);
    return self;
}

static void forget_pictures(SwCanvas *self)
{
    g_clear_pointer(&self->backdrop, gsk_render_node_unref);
    g_hash_table_remove_all(self->sprites);
}

void sw_canvas_free(SwCanvas *self)
{
    forget_pictures(self);
    g_hash_table_unref(self->sprites);
    g_free(self);
}

/* Surfaces have a fractional "scale" since GTK 4.12. */
static double device_scale(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    double scale = gtk_widget_get_scale_factor(widget);
    if (surface && g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale"))
        g_object_get(surface, "scale", &scale, NULL);
    return scale;
}

/* The desktop's Large Text raises the resolution of fonts. */
static double text_scale(GtkWidget *widget)
{
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
    return dpi / (1024.0 * USUAL_DPI);
}

static SwTheme current_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_autofree char *id = g_settings_get_string(sw_settings(), "board-theme");
    return sw_theme_get(id, (adw_style_manager_get_dark(style) ? SW_THEME_DIMMED : 0) |
                                (adw_style_manager_get_high_contrast(style) ? SW_THEME_HIGH_CONTRAST : 0));
}

const SwLayout *sw_canvas_fit(SwCanvas *self, const SwConfig *config, SwView view)
{
    double scale = device_scale(self->widget);
    view.text_scale = text_scale(self->widget);
    SwLayout layout = sw_layout_fit(config, view, (int)(gtk_widget_get_width(self->widget) * scale),
                                    (int)(gtk_widget_get_height(self->widget) * scale), scale);
    SwTheme theme = current_theme();
    if (!sw_layout_equal(&layout, &self->layout) || !sw_theme_equal(&theme, &self->theme))
        forget_pictures(self);
    self->layout = layout;
    self->theme = theme;
    return &self->layout;
}

/* A context that paints a region of the plane onto an image of its own. */
static cairo_t *begin_picture(const GdkRectangle *region)
{
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, region->width, region->height);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, -region->x, -region->y);
    return cr;
}

static GskRenderNode *wrap_in_texture(cairo_surface_t *image, const GdkRectangle *region)
{
    cairo_surface_flush(image);
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * region->height,
                                   (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(image));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(region->width, region->height, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture,
                                &GRAPHENE_RECT_INIT(region->x, region->y, region->width, region->height));
}

static GskRenderNode *wrap_for_cairo(cairo_surface_t *image, const GdkRectangle *region)
{
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(region->x, region->y, region->width, region->height));
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(cr, image, region->x, region->y);
    cairo_paint(cr);
    return node;
}

/* A GPU keeps a texture. The Cairo renderer would convert it in every frame, at ten times the cost. */
static GskRenderNode *finish_picture(SwCanvas *self, cairo_t *cr, const GdkRectangle *region)
{
    GtkNative *native = gtk_widget_get_native(self->widget);
    GskRenderer *renderer = native ? gtk_native_get_renderer(native) : NULL;
    gboolean has_gpu = renderer && !GSK_IS_CAIRO_RENDERER(renderer);
    return (has_gpu ? wrap_in_texture : wrap_for_cairo)(cairo_get_target(cr), region);
}

static GskRenderNode *create_backdrop(SwCanvas *self)
{
    const SwLayout *layout = &self->layout;
    GdkRectangle region = {layout->slab.x - layout->rim, layout->slab.y - layout->rim,
                           layout->slab.width + 2 * layout->rim, layout->slab.height + 2 * layout->rim};
    g_autoptr(cairo_t) cr = begin_picture(&region);
    sw_backdrop_paint(cr, layout, &self->theme);
    return finish_picture(self, cr, &region);
}

/* Every point's centre has the same place within its pixel, and sprites are painted with that offset. */
static void paint_glyph(SwCanvas *self, cairo_t *cr, const SwGlyph *glyph)
{
    SwSpot first = self->layout.first;
    cairo_translate(cr, first.x - floor(first.x), first.y - floor(first.y));
    sw_glyph_paint(cr, glyph, &self->layout, &self->theme);
}

static GskRenderNode *create_sprite(SwCanvas *self, const SwGlyph *glyph)
{
    g_autoptr(cairo_surface_t) recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr(cairo_t) rehearsal = cairo_create(recording);
    paint_glyph(self, rehearsal, glyph);
    double x, y, width, height;
    cairo_recording_surface_ink_extents(recording, &x, &y, &width, &height);

    GdkRectangle region = {(int)x, (int)y, MAX(1, (int)width), MAX(1, (int)height)};
    g_autoptr(cairo_t) cr = begin_picture(&region);
    paint_glyph(self, cr, glyph);
    return finish_picture(self, cr, &region);
}

static void snapshot_figure(SwCanvas *self, GtkSnapshot *snapshot, const SwFigure *figure)
{
    if (figure->opacity <= 0 || figure->zoom.x < 0.01 || figure->zoom.y < 0.01 ||
        !sw_area_has(self->layout.view.shown, figure->point))
        return;
    GskRenderNode *sprite = g_hash_table_lookup(self->sprites, &figure->glyph);
    if (!sprite) {
        sprite = create_sprite(self, &figure->glyph);
        g_hash_table_insert(self->sprites, g_memdup2(&figure->glyph, sizeof(SwGlyph)), sprite);
    }

    SwSpot centre = sw_layout_centre(&self->layout, figure->point);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(floor(centre.x) + figure->shift.x * self->layout.cell,
                                                floor(centre.y) + figure->shift.y * self->layout.cell));
    gtk_snapshot_scale(snapshot, (float)figure->zoom.x, (float)figure->zoom.y);
    if (figure->opacity < 1)
        gtk_snapshot_push_opacity(snapshot, figure->opacity);
    gtk_snapshot_append_node(snapshot, sprite);
    if (figure->opacity < 1)
        gtk_snapshot_pop(snapshot);
    gtk_snapshot_restore(snapshot);
}

/* At a fractional scale, a widget may begin between two device pixels. */
static void enter_device_pixels(SwCanvas *self, GtkSnapshot *snapshot)
{
    double scale = self->layout.scale, x = 0, y = 0;
    graphene_point_t corner;
    GtkNative *native = gtk_widget_get_native(self->widget);
    if (native &&
        gtk_widget_compute_point(self->widget, GTK_WIDGET(native), graphene_point_zero(), &corner)) {
        gtk_native_get_surface_transform(native, &x, &y);
        x = (x + corner.x) * scale;
        y = (y + corner.y) * scale;
    }
    gtk_snapshot_scale(snapshot, (float)(1 / scale), (float)(1 / scale));
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(round(x) - x, round(y) - y));
}

void sw_canvas_snapshot(SwCanvas *self, GtkSnapshot *snapshot, const GArray *figures)
{
    if (self->layout.cell < 2)
        return;
    if (g_hash_table_size(self->sprites) > MOST_SPRITES)
        g_hash_table_remove_all(self->sprites);
    if (!self->backdrop)
        self->backdrop = create_backdrop(self);
    gtk_snapshot_save(snapshot);
    enter_device_pixels(self, snapshot);
    gtk_snapshot_append_node(snapshot, self->backdrop);
    for (guint i = 0; i < figures->len; i++)
        snapshot_figure(self, snapshot, &g_array_index(figures, SwFigure, i));
    gtk_snapshot_restore(snapshot);
}
