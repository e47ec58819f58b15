#include "sw-picture.h"

#include "sw-backdrop.h"
#include "sw-diagram.h"
#include "sw-result.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define USUAL_WIDTH 1000
#define A4_POINTS 595.0
#define TALLEST_IMAGE 32767
#define LONGEST_TEXT 200 /* in characters; more never fits a line */

typedef struct {
    const SwRecord *record;
    SwScene scene;
    SwTheme theme;
    SwLayout layout;
    char *caption;
    GPtrArray *notes;
    double margin, text_size;
    double board_top, notes_top, note_width;
    guint note_columns, note_rows;
    int width, height;
} Page;

gboolean sw_picture_format_find(const char *extension, SwPictureFormat *format)
{
    static const char *const extensions[] = {
        [SW_PICTURE_PNG] = "png", [SW_PICTURE_SVG] = "svg", [SW_PICTURE_PDF] = "pdf"};
    for (guint i = 0; extension && i < G_N_ELEMENTS(extensions); i++) {
        if (g_ascii_strcasecmp(extension, extensions[i]) == 0) {
            *format = i;
            return TRUE;
        }
    }
    return FALSE;
}

/* The words. */

/* Appends a user's text, without what neither a font nor XML can hold. */
static void append_part(GString *line, const char *separator, const char *part)
{
    if (!part)
        return;
    if (line->len > 0)
        g_string_append(line, separator);
    g_autofree char *valid = g_utf8_make_valid(part, -1);
    const char *rest = valid;
    for (int count = 0; *rest && count < LONGEST_TEXT; count++, rest = g_utf8_next_char(rest)) {
        gunichar character = g_utf8_get_char(rest);
        gboolean unfit = g_unichar_iscntrl(character) || (character & 0xfffe) == 0xfffe;
        g_string_append_unichar(line, unfit ? ' ' : character);
    }
}

static char *describe_player(const SwRecord *record, SwColor color)
{
    const char *name = record->info[sw_info_name(color)];
    GString *line = g_string_new(NULL);
    append_part(line, "", name ? name : sw_color_name(color));
    append_part(line, "  ", record->info[sw_info_rank(color)]);
    return g_string_free(line, FALSE);
}

/* The result where the game ends, and otherwise the side to move. */
static char *describe_state(const SwRecord *record, const SwNode *node, const SwPosition *position)
{
    SwOutcome outcome = sw_position_outcome(position);
    SwOutcome recorded = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    const SwNode *end = sw_node_line_end(record->root);
    while (end != node && end->parent && end->content.mover == SW_EMPTY)
        end = end->parent;
    if (recorded.reason && end == node)
        outcome = recorded;
    if (outcome.reason)
        return sw_outcome_headline(outcome);
    SwTurn turn = sw_position_turn(position);
    if (!sw_turn_takes_moves(turn))
        return NULL;
    return g_strdup(turn.color == SW_BLACK ? _("Black to move") : _("White to move"));
}

static char *create_caption(const SwRecord *record, const SwNode *node, const SwPosition *position)
{
    guint moves = sw_node_move_number(node);
    g_autofree char *length = g_strdup_printf(ngettext("%u move", "%u moves", moves), moves);
    g_autofree char *state = describe_state(record, node, position);
    const char *event =
        record->info[SW_INFO_EVENT] ? record->info[SW_INFO_EVENT] : record->info[SW_INFO_TITLE];
    const char *parts[] = {_(record->config.variant->title), moves ? length : NULL, state,
                           record->info[SW_INFO_DATE], event};
    GString *line = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        append_part(line, " · ", parts[i]);
    return g_string_free(line, FALSE);
}

/* The page. */

/* One line of plain text, cut short where it is wider than `room`. */
static PangoLayout *create_line(cairo_t *cr, const char *text, double size, double room, gboolean bold)
{
    PangoLayout *line = sw_paint_layout_new(cr, text, size, bold);
    pango_layout_set_auto_dir(line, FALSE);
    pango_layout_set_width(line, pango_units_from_double(room));
    pango_layout_set_ellipsize(line, PANGO_ELLIPSIZE_END);
    return line;
}

static void show_line(cairo_t *cr, PangoLayout *line, double x, double baseline)
{
    cairo_move_to(cr, x, baseline);
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(line, 0));
    cairo_new_path(cr);
}

static double text_width(const Page *page)
{
    return page->width - 2 * page->margin;
}

static double note_height(const Page *page)
{
    return page->text_size * 1.5;
}

/* As many columns as the widest note allows. */
static void arrange_notes(Page *page)
{
    g_autoptr(cairo_surface_t) scrap = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(scrap);
    double widest = page->text_size;
    for (guint i = 0; i < page->notes->len; i++) {
        g_autoptr(PangoLayout) line =
            create_line(cr, page->notes->pdata[i], page->text_size, text_width(page), FALSE);
        widest = MAX(widest, sw_paint_layout_width(line));
    }
    page->note_columns = (guint)MAX(1, text_width(page) / (widest + 1.2 * page->text_size));
    page->note_width = text_width(page) / page->note_columns;
    page->note_rows = (page->notes->len + page->note_columns - 1) / page->note_columns;
}

static void arrange(Page *page, const SwPictureOptions *options)
{
    page->width = options->width ? CLAMP(options->width, 200, 4000) : USUAL_WIDTH;
    page->margin = round(page->width * 0.03);
    page->text_size = page->width * 0.018;

    int side = page->width - (int)page->margin;
    SwView view = {.coordinates = TRUE, .orientation = options->orientation};
    page->layout = sw_layout_fit(&page->record->config, view, side, side, MAX(1, page->width / 750.0));
    page->board_top = round(page->margin + page->text_size * 4.2);
    page->notes_top = page->board_top + page->layout.slab.height + page->text_size * 0.9;
    arrange_notes(page);
    page->height = (int)ceil(page->notes_top + page->note_rows * note_height(page) +
                             page->margin * (page->note_rows ? 1 : 0.5));
}

static void paint_player(cairo_t *cr, const Page *page, SwColor color)
{
    double size = page->text_size * 1.3, left = color == SW_BLACK ? page->margin : page->width / 2.0;
    SwLayout stone = page->layout;
    stone.cell = (int)(size * 1.3);
    cairo_save(cr);
    cairo_translate(cr, left + size * 0.65, page->margin + size * 0.64);
    sw_glyph_paint(cr, &(SwGlyph){.shape = SW_SHAPE_GHOST, .color = color}, &stone, &page->theme);
    cairo_restore(cr);

    g_autofree char *text = describe_player(page->record, color);
    g_autoptr(PangoLayout) line = create_line(cr, text, size, text_width(page) / 2 - size * 2.2, TRUE);
    sw_paint_color(cr, 0x101010, 1);
    show_line(cr, line, left + size * 1.7, page->margin + size);
}

static void paint_board(cairo_t *cr, const Page *page)
{
    g_autoptr(GArray) figures = sw_scene_figures(&page->scene);
    cairo_save(cr);
    cairo_translate(cr, round(page->margin / 2), page->board_top - page->layout.slab.y);
    sw_backdrop_paint(cr, &page->layout, &page->theme);
    sw_figures_paint(cr, figures, &page->layout, &page->theme);
    cairo_restore(cr);
}

static void paint_page(cairo_t *cr, const Page *page)
{
    sw_paint_color(cr, 0xffffff, 1);
    cairo_paint(cr);
    paint_player(cr, page, SW_BLACK);
    paint_player(cr, page, SW_WHITE);
    g_autoptr(PangoLayout) caption = create_line(cr, page->caption, page->text_size, text_width(page), FALSE);
    sw_paint_color(cr, 0x505050, 1);
    show_line(cr, caption, page->margin, page->margin + page->text_size * 3.2);
    paint_board(cr, page);

    sw_paint_color(cr, 0x101010, 1);
    for (guint i = 0; i < page->notes->len; i++) {
        guint column = i / page->note_rows, row = i % page->note_rows;
        g_autoptr(PangoLayout) line =
            create_line(cr, page->notes->pdata[i], page->text_size, page->note_width, FALSE);
        show_line(cr, line, page->margin + column * page->note_width,
                  page->notes_top + (row + 1) * note_height(page));
    }
}

/* The file. */

static cairo_surface_t *create_surface(const Page *page, SwPictureFormat format, GString *file)
{
    if (format == SW_PICTURE_PDF)
        return cairo_pdf_surface_create_for_stream(sw_paint_append_bytes, file, A4_POINTS,
                                                   A4_POINTS * page->height / page->width);
    if (format == SW_PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, page->width, MIN(page->height, TALLEST_IMAGE));
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(sw_paint_append_bytes, file, page->width, page->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static cairo_status_t write_page(const Page *page, SwPictureFormat format, GString *file)
{
    g_autoptr(cairo_surface_t) surface = create_surface(page, format, file);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    if (format == SW_PICTURE_PDF)
        cairo_scale(cr, A4_POINTS / page->width, A4_POINTS / page->width);
    paint_page(cr, page);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        return cairo_status(cr);
    if (format == SW_PICTURE_PNG)
        return cairo_surface_write_to_png_stream(surface, sw_paint_append_bytes, file);
    cairo_surface_finish(surface);
    return cairo_surface_status(surface);
}

/* Cairo draws an SVG's letters as outlines, which neither a screen reader nor a search can read. */
static void add_svg_title(const Page *page, GString *file)
{
    const char *root = strstr(file->str, "<svg"), *end = root ? strchr(root, '>') : NULL;
    if (!end)
        return;
    g_autofree char *black = describe_player(page->record, SW_BLACK);
    g_autofree char *white = describe_player(page->record, SW_WHITE);
    g_autofree char *title =
        g_markup_printf_escaped("\n<title>%s – %s</title>\n<desc>%s</desc>", black, white, page->caption);
    g_string_insert(file, end + 1 - file->str, title);
}

GBytes *sw_picture_render(const SwRecord *record, const SwNode *node, const SwPictureOptions *options,
                          GError **error)
{
    g_return_val_if_fail(record && node && options, NULL);
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    g_autofree char *caption = create_caption(record, node, position);
    const char *usual_theme = options->format == SW_PICTURE_PNG ? NULL : "paper";
    Page page = {.record = record,
                 .caption = caption,
                 .theme = sw_theme_get(options->theme ? options->theme : usual_theme, SW_THEME_USUAL)};

    g_autoptr(GPtrArray) notes =
        options->numbered ? sw_diagram_init(&page.scene, record, node) : g_ptr_array_new();
    if (!options->numbered) {
        sw_scene_init(&page.scene, position, node);
        sw_scene_add_marks(&page.scene, node);
    }
    page.notes = notes;
    page.scene.orientation = options->orientation;
    arrange(&page, options);

    g_autoptr(GString) file = g_string_new(NULL);
    if (!sw_paint_check(write_page(&page, options->format, file), error))
        return NULL;
    if (options->format == SW_PICTURE_SVG)
        add_svg_title(&page, file);
    return g_string_free_to_bytes(g_steal_pointer(&file));
}
