#include "sw-diagram.h"
#include "sw-formats.h"
#include "sw-handout-private.h"
#include "sw-picture.h"
#include "test-draw.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

static void assert_diagram(const SwRecord *record, const char *numbers, const char *expected_notes)
{
    SwScene scene;
    g_autoptr(GPtrArray) notes = sw_diagram_init(&scene, record, sw_node_line_end(record->root));
    g_ptr_array_add(notes, NULL);
    g_autofree char *joined = g_strjoinv("; ", (char **)notes->pdata);
    g_assert_true(g_pattern_match_simple(expected_notes, joined));
    sw_assert_scene(&scene, SW_SHAPE_NUMBER, numbers);
}

static void test_diagrams(void)
{
    g_autoptr(SwRecord) go = sw_test_game("go", "9", "a2 a1 b1 pass a1 pass e5");
    sw_content_place(&go->root->content, sw_test_move(&go->config, "e5").to, SW_WHITE);
    assert_diagram(go, "A2:1 A1:2 B1:3", "3 captures 1 stone; 4 passes; 5 at 2; 6 passes; 7 at E5");
    sw_content_place(&sw_record_node_at_move(go, 2)->content, sw_point(8, 0), SW_BLACK);
    assert_diagram(go, "A2:1 A1:2 B1:3", "Position edited after 1; 3 captures*");

    g_autoptr(SwRecord) gomoku = sw_test_game("gomoku", NULL, "h8 h9");
    assert_diagram(gomoku, "H9:2 H8:1", "");
    g_autoptr(SwRecord) ataxx = sw_test_game("ataxx", NULL, "b6 b2 b6b4 b3");
    assert_diagram(ataxx, "B4:3 B3:4 B2:2", "1. B6; 2. B2; 3. B6–B4; 4. B3");

    SwNode *node = sw_node_line_end(gomoku->root);
    for (int i = 0; i < SW_DIAGRAM_MOST_MOVES; i++)
        node = sw_node_add_move(node, SW_BLACK, SW_PASS);
    assert_diagram(gomoku, "H9:2 H8:1", "3 passes; *; 999 passes; 2 more moves are not shown");
}

static GBytes *render(const SwRecord *record, SwPictureOptions options)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = sw_picture_render(record, sw_node_line_end(record->root), &options, &error);
    g_assert_no_error(error);
    return bytes;
}

static cairo_status_t read_bytes(void *cursor, unsigned char *bytes, unsigned int length)
{
    const guint8 **next = cursor;
    memcpy(bytes, *next, length);
    *next += length;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *render_image(const SwRecord *record, SwPictureOptions options)
{
    options.width = 300;
    g_autoptr(GBytes) png = render(record, options);
    const guint8 *next = g_bytes_get_data(png, NULL);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, &next);
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 300);
    return image;
}

/* In the lower left quarter. */
static int count_black_pixels(cairo_surface_t *image)
{
    int count = 0, height = cairo_image_surface_get_height(image);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    for (int y = height / 2; y < height; y++)
        for (int x = 0; x < 150; x++)
            count += (pixels[y * 300 + x] & 0xffffff) == 0;
    return count;
}

static void test_png(void)
{
    g_autoptr(SwRecord) record = sw_test_game("go", "5", "a1 pass");
    g_autoptr(cairo_surface_t) upright = render_image(record, (SwPictureOptions){.theme = "paper"});
    g_autoptr(cairo_surface_t) flipped =
        render_image(record, (SwPictureOptions){.theme = "paper", .orientation.mirrored_x = TRUE});
    g_autoptr(cairo_surface_t) noted = render_image(record, (SwPictureOptions){.numbered = TRUE});
    g_assert_cmpint(count_black_pixels(upright), >, 1000);
    g_assert_cmpint(count_black_pixels(flipped), ==, 0);
    g_assert_cmpint(cairo_image_surface_get_height(noted), >, cairo_image_surface_get_height(upright));
}

static void collect_text(GMarkupParseContext *context, const char *text, gsize length, gpointer all,
                         GError **error)
{
    g_string_append_len(all, text, (gssize)length);
}

static void test_text_stays_text(void)
{
    g_autoptr(SwRecord) record = sw_test_game("ataxx", "gaps=centre", "b6 g7e5");
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "</title><script>&amp; %s");
    sw_record_set_info(record, SW_INFO_WHITE_NAME, "李\x01(世\\");
    sw_record_set_info(record, SW_INFO_RESULT, "W+R");

    g_autoptr(GBytes) svg = render(record, (SwPictureOptions){.format = SW_PICTURE_SVG, .numbered = TRUE});
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){.text = collect_text}, 0, text, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, g_bytes_get_data(svg, NULL),
                                               (gssize)g_bytes_get_size(svg), NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
    g_assert_nonnull(strstr(text->str, "</title><script>&amp; %s – 李 (世\\"));
    g_assert_nonnull(strstr(text->str, "Ataxx · 2 moves · White wins"));

    /* Cairo 1.16 leaks as it embeds part of a CFF font. */
    __lsan_disable();
    g_autoptr(GBytes) pdf = render(record, (SwPictureOptions){.format = SW_PICTURE_PDF});
    __lsan_enable();
    const char *bytes = g_bytes_get_data(pdf, NULL);
    g_assert_cmpmem(bytes, 5, "%PDF-", 5);
    g_assert_cmpmem(bytes + g_bytes_get_size(pdf) - 6, 5, "%%EOF", 5);
}

static gpointer render_in_thread(gpointer record)
{
    return render(record, (SwPictureOptions){.numbered = TRUE, .width = 200});
}

static void test_threads(void)
{
    g_autoptr(SwRecord) record = sw_test_game("go", "9", "a2 a1 b1");
    GThread *threads[] = {g_thread_new(NULL, render_in_thread, record),
                          g_thread_new(NULL, render_in_thread, record)};
    g_autoptr(GBytes) first = g_thread_join(threads[0]);
    g_autoptr(GBytes) second = g_thread_join(threads[1]);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_extensions(void)
{
    SwPictureFormat format = SW_PICTURE_PNG;
    g_assert_true(sw_picture_format_find("PDF", &format));
    g_assert_cmpint(format, ==, SW_PICTURE_PDF);
    g_assert_false(sw_picture_format_find("sgf", &format));
}

static void assert_handout(SwHandout *handout, guint pages, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < handout->blocks->len; i++) {
        const SwBlock *block = &g_array_index(handout->blocks, SwBlock, i);
        g_string_append_printf(text, "[%s]%s", block->lead ? block->lead : "", block->text);
    }
    g_assert_cmpstr(text->str, ==, expected);
    __lsan_disable();
    g_assert_cmpuint(sw_handout_paginate(handout, 595, 842), ==, pages);
    g_autoptr(GBytes) pdf = sw_handout_write_pdf(handout, NULL);
    __lsan_enable();
    g_assert_cmpmem(g_bytes_get_data(pdf, NULL), 4, "%PDF", 4);
}

static void test_handouts(void)
{
    static const char sgf[] =
        "(;SZ[9]GN[<b>]PB[Ann];B[aa]LB[aa:1](;W[bb]C[At A]LB[cc:A];B[cc]MN[20]BM[1];W[dd])(;W[ee];B[ff]C[Else]))";
    g_autoptr(GBytes) bytes = g_bytes_new_static(sgf, strlen(sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    const SwRecord *record = records->pdata[0];
    g_autoptr(SwHandout) game = sw_handout_new_for_game(record);
    assert_handout(
        game, 1,
        "[]<b>[]Black: Ann[Figure 1]Moves 1–2[White 2]At A[Figure 2]Instead of White 2 in figure 1[Black 2]Else"
        "[Figure 3]Moves 20–21[Black 20]A bad move");
    sw_assert_scene(g_array_index(game->blocks, SwBlock, 6).scene, SW_SHAPE_NUMBER, "C7:20 D6:21");

    const SwHandoutProblem problems[] = {{record, record->root->first_child, "Live"}, {record, NULL, "Kill"}};
    g_autoptr(SwHandout) sheet = sw_handout_new_for_problems("Set", problems, G_N_ELEMENTS(problems));
    assert_handout(sheet, 2,
                   "[]Set[Problem 1]Live[Problem 2]Kill[]Answers[Answer 1][Answer 2]The file gives none.");
}

void sw_test_add_pictures(void)
{
    g_test_add_func("/picture/diagrams", test_diagrams);
    g_test_add_func("/picture/handouts", test_handouts);
    g_test_add_func("/picture/png", test_png);
    g_test_add_func("/picture/text-stays-text", test_text_stays_text);
    g_test_add_func("/picture/threads", test_threads);
    g_test_add_func("/picture/extensions", test_extensions);
}
