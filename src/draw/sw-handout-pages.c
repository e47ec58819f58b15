/* Flows a handout's blocks down two columns. Lengths are in points. */
#include "sw-backdrop.h"
#include "sw-handout-private.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#define A4_WIDTH 595
#define A4_HEIGHT 842
#define MARGIN 40
#define GUTTER 20
#define LARGEST_CELL 22
#define SMALL_FIGURE 190
/* Boards are laid out in whole pixels, so there are several to a point. */
#define PIXELS 4

static const struct {
    double size, space_above;
    SwRgb ink;
} styles[] = {
    [SW_BLOCK_TITLE] = {16, 0, 0x000000},    [SW_BLOCK_SUBTITLE] = {9.5, 4, 0x404040},
    [SW_BLOCK_FIGURE] = {9.5, 12, 0x000000}, [SW_BLOCK_NOTE] = {8, 2, 0x404040},
    [SW_BLOCK_TEXT] = {9, 5, 0x000000},
};

/* A figure's board, or some lines of a block's text. */
typedef struct {
    const SwBlock *block;
    guint page;
    double x, y;
    int first_line, line_count; /* 0 for a board */
} Piece;

typedef struct {
    SwHandout *handout;
    guint page, column;
    double top, y; /* of the page's columns, and of the next piece */
} Flow;

static gboolean spans_page(const SwBlock *block)
{
    return block->kind <= SW_BLOCK_SUBTITLE;
}

static double column_width(const SwHandout *self)
{
    return (self->width - 2 * MARGIN - GUTTER) / 2;
}

/* Its lines break in the same places on any surface. */
static PangoLayout *lay_out_text(const SwHandout *self, const SwBlock *block)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, styles[block->kind].size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    g_autofree char *text =
        block->lead ? g_strconcat(block->lead, "  ", block->text, NULL) : g_strdup(block->text);
    pango_layout_set_text(layout, text, -1);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = (guint)strlen(block->kind == SW_BLOCK_TITLE ? text : block->lead ? block->lead : "");
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(
        layout, pango_units_from_double(spans_page(block) ? self->width - 2 * MARGIN : column_width(self)));
    return layout;
}

static double line_height(const SwBlock *block)
{
    return styles[block->kind].size * 1.35;
}

static SwLayout lay_out_board(const SwHandout *self, const SwBlock *block)
{
    const SwConfig *config = &block->scene->config;
    int lines = block->shown.width > 0 ? MAX(block->shown.width, block->shown.height)
                                       : MAX(config->width, config->height);
    double most = MIN(column_width(self), self->height / 2);
    double side = MIN(block->is_small ? MIN(most, SMALL_FIGURE) : most, (lines + 1.5) * LARGEST_CELL);
    return sw_layout_fit(config, (SwView){.coordinates = TRUE, .shown = block->shown}, (int)(side * PIXELS),
                         (int)(side * PIXELS), 2);
}

static void make_room(Flow *flow, double height)
{
    if (flow->y + height <= flow->handout->height - MARGIN || flow->y == MARGIN)
        return;
    if (++flow->column == 2)
        *flow = (Flow){flow->handout, flow->page + 1, 0, MARGIN};
    flow->y = flow->top;
}

static void put(Flow *flow, const SwBlock *block, int first_line, int line_count, double height)
{
    Piece piece = {block,   flow->page, MARGIN + flow->column * (column_width(flow->handout) + GUTTER),
                   flow->y, first_line, line_count};
    g_array_append_val(flow->handout->pieces, piece);
    flow->y += height;
}

static void flow_block(Flow *flow, const SwBlock *block)
{
    g_autoptr(PangoLayout) text = lay_out_text(flow->handout, block);
    int lines = pango_layout_get_line_count(text);
    double step = line_height(block);
    if (block->kind == SW_BLOCK_TITLE && flow->handout->pieces->len > 0)
        *flow = (Flow){flow->handout, flow->page + 1, 0, MARGIN, MARGIN};
    if (flow->y > flow->top || spans_page(block))
        flow->y += styles[block->kind].space_above;
    if (block->scene) {
        double height = (double)lay_out_board(flow->handout, block).slab.height / PIXELS + 3;
        make_room(flow, height + (MIN(lines, 4) + 1) * step);
        put(flow, block, 0, 0, height);
    }
    for (int line = 0; line < (spans_page(block) ? MIN(lines, 4) : lines);) {
        make_room(flow, step);
        int count = (int)CLAMP((flow->handout->height - MARGIN - flow->y) / step, 1,
                               spans_page(block) ? 1 : lines - line);
        put(flow, block, line, count, count * step);
        line += count;
    }
    if (spans_page(block))
        flow->top = flow->y + 10;
    if (spans_page(block) &&
        !(block + 1 < &g_array_index(flow->handout->blocks, SwBlock, flow->handout->blocks->len) &&
          block[1].kind == SW_BLOCK_SUBTITLE))
        flow->y = flow->top;
}

guint sw_handout_paginate(SwHandout *self, double width, double height)
{
    g_clear_pointer(&self->pieces, g_array_unref);
    self->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    self->width = width;
    self->height = height;
    Flow flow = {self, 0, 0, MARGIN, MARGIN};
    for (guint i = 0; i < self->blocks->len; i++)
        flow_block(&flow, &g_array_index(self->blocks, SwBlock, i));
    return flow.page + 1;
}

static void paint_board(const SwHandout *self, cairo_t *cr, const SwBlock *block)
{
    SwLayout layout = lay_out_board(self, block);
    SwTheme theme = sw_theme_get("paper", SW_THEME_USUAL);
    g_autoptr(GArray) figures = sw_scene_figures(block->scene);
    for (guint i = figures->len; i-- > 0;)
        if (!sw_area_has(block->shown, g_array_index(figures, SwFigure, i).point))
            g_array_remove_index(figures, i);
    cairo_scale(cr, 1.0 / PIXELS, 1.0 / PIXELS);
    cairo_translate(cr, -layout.slab.x, -layout.slab.y);
    sw_backdrop_paint(cr, &layout, &theme);
    sw_figures_paint(cr, figures, &layout, &theme);
}

static void paint_lines(const SwHandout *self, cairo_t *cr, const Piece *piece)
{
    g_autoptr(PangoLayout) text = lay_out_text(self, piece->block);
    const GSList *line = g_slist_nth(pango_layout_get_lines_readonly(text), (guint)piece->first_line);
    sw_paint_color(cr, styles[piece->block->kind].ink, 1);
    for (int i = 0; i < piece->line_count && line; i++, line = line->next) {
        cairo_move_to(cr, 0, (i + 0.75) * line_height(piece->block));
        pango_cairo_show_layout_line(cr, line->data);
    }
}

void sw_handout_paint_page(const SwHandout *self, cairo_t *cr, guint page)
{
    for (guint i = 0; i < self->pieces->len; i++) {
        const Piece *piece = &g_array_index(self->pieces, Piece, i);
        if (piece->page != page)
            continue;
        cairo_save(cr);
        cairo_translate(cr, piece->x, piece->y);
        if (piece->line_count == 0)
            paint_board(self, cr, piece->block);
        else
            paint_lines(self, cr, piece);
        cairo_restore(cr);
        cairo_new_path(cr);
    }
    g_autofree char *number = g_strdup_printf("%u", page + 1);
    sw_paint_color(cr, styles[SW_BLOCK_NOTE].ink, 1);
    sw_paint_text(cr, number, self->width / 2, self->height - MARGIN * 0.6, styles[SW_BLOCK_NOTE].size,
                  MARGIN, FALSE);
}

GBytes *sw_handout_write_pdf(SwHandout *self, GError **error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface =
        cairo_pdf_surface_create_for_stream(sw_paint_append_bytes, file, A4_WIDTH, A4_HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    guint pages = sw_handout_paginate(self, A4_WIDTH, A4_HEIGHT);
    for (guint page = 0; page < pages; page++) {
        sw_handout_paint_page(self, cr, page);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    return sw_paint_check(cairo_status(cr), error) && sw_paint_check(cairo_surface_status(surface), error)
               ? g_string_free_to_bytes(g_steal_pointer(&file))
               : NULL;
}
