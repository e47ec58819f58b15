#include "test-draw.h"

#include "sw-backdrop.h"
#include "sw-paint.h"

#include <math.h>

static const SwView plain_view = {.coordinates = TRUE};

static void check_layout(const SwLayout *layout)
{
    g_assert_cmpint(layout->slab.x, >=, 0);
    g_assert_cmpint(layout->slab.y, >=, 0);
    g_assert_cmpint(layout->slab.x + layout->slab.width, <=, layout->width);
    g_assert_cmpint(layout->slab.y + layout->slab.height, <=, layout->height);
    int spare = MIN(layout->width - layout->slab.width, layout->height - layout->slab.height);
    g_assert_cmpint(spare, <=, 2 * layout->rim + 1);

    double to_line = layout->config.variant->grid == SW_GRID_SQUARES ? layout->cell / 2.0 : 0;
    g_assert_cmpfloat(fmod(layout->first.x + to_line - layout->line / 2.0, 1), ==, 0);
    g_assert_cmpfloat(fmod(layout->first.y + to_line - layout->line / 2.0, 1), ==, 0);

    double nearly_half = layout->cell * 0.49;
    SW_FOR_EACH_POINT (point, &layout->config) {
        SwSpot centre = sw_layout_centre(layout, point);
        g_assert_cmpint(
            sw_layout_point_near(layout, (SwSpot){centre.x + nearly_half, centre.y - nearly_half}), ==,
            point);
        g_assert_cmpint(
            sw_layout_point_near(layout, (SwSpot){centre.x - nearly_half, centre.y + nearly_half}), ==,
            point);
    }
    g_assert_cmpint(sw_layout_point_near(layout, (SwSpot){layout->slab.x - 1, layout->first.y}), ==,
                    SW_NO_POINT);
}

static void test_layouts(void)
{
    const char *boards[][2] = {{"go", "19"}, {"go", "2"}, {"go", "25x7"}, {"gomoku", "22"}, {"ataxx", "7"}};
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        SwConfig config = sw_test_config(boards[i][0], boards[i][1]);
        for (int quarters = 4; quarters <= 12; quarters++) {
            for (int width = 200; width < 1400; width += 97) {
                SwLayout layout =
                    sw_layout_fit(&config, plain_view, width * quarters / 4, 150 * quarters, quarters / 4.0);
                check_layout(&layout);
            }
        }
    }
}

static int red_at(cairo_surface_t *image, double x, double y)
{
    cairo_surface_flush(image);
    const guint8 *row = cairo_image_surface_get_data(image) + (int)y * cairo_image_surface_get_stride(image);
    return (int)(((const guint32 *)row)[(int)x] >> 16 & 0xff);
}

static void test_lines_are_sharp(void)
{
    SwConfig config = sw_test_config("go", "13");
    SwTheme theme = sw_theme_get(NULL, SW_THEME_USUAL);
    for (int size = 360; size < 400; size += 13) {
        SwLayout layout = sw_layout_fit(&config, plain_view, size, size, 1);
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
        g_autoptr(cairo_t) cr = cairo_create(image);
        sw_backdrop_paint(cr, &layout, &theme);
        SwSpot centre = sw_layout_centre(&layout, sw_point(5, 5));
        g_assert_cmpint(red_at(image, centre.x, centre.y + 5), <, 120);
        g_assert_cmpint(red_at(image, centre.x - 1, centre.y + 5), >, 200);
        g_assert_cmpint(red_at(image, centre.x + 1, centre.y + 5), >, 200);
    }
}

/* No two shapes look alike, even without their colours. */
static void test_shapes_differ(void)
{
    SwConfig config = sw_test_config("go", "9");
    SwLayout layout = sw_layout_fit(&config, plain_view, 400, 400, 1);
    SwTheme theme = sw_theme_get(NULL, SW_THEME_USUAL);
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_hash_table_add(seen, g_bytes_new_take(g_malloc0(64 * 64), 64 * 64));
    for (int shape = 0; shape < SW_SHAPE_COUNT; shape++) {
        g_autoptr(cairo_surface_t) mask = cairo_image_surface_create(CAIRO_FORMAT_A8, 64, 64);
        g_autoptr(cairo_t) cr = cairo_create(mask);
        cairo_translate(cr, 32, 32);
        sw_glyph_paint(cr,
                       &(SwGlyph){.shape = shape,
                                  .color = SW_BLACK,
                                  .detail = shape == SW_SHAPE_OWNERSHIP,
                                  .columns = 2,
                                  .text = "12"},
                       &layout, &theme);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        g_assert_true(g_hash_table_add(seen, g_bytes_new(cairo_image_surface_get_data(mask), 64 * 64)));
    }
}

static SwScene scene_after(const char *variant, const char *settings, const char *moves)
{
    SwConfig config = sw_test_config(variant, settings);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    sw_test_play(position, moves);
    SwNode node = {.content = {.mover = SW_BLACK, .move = sw_test_move(&config, strrchr(moves, ' ') + 1)}};
    SwScene scene;
    sw_scene_init(&scene, position, &node);
    return scene;
}

SwRecord *sw_test_game(const char *variant, const char *settings, const char *moves)
{
    SwConfig config = sw_test_config(variant, settings);
    SwRecord *record = sw_record_new_game(&config);
    g_auto(GStrv) names = g_strsplit(moves, " ", -1);
    SwNode *node = record->root;
    for (guint i = 0; names[i]; i++)
        node = sw_node_add_move(node, i % 2 ? SW_WHITE : SW_BLACK, sw_test_move(&config, names[i]));
    return record;
}

void sw_assert_figures(const GArray *figures, const SwConfig *config, SwShape shape, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < figures->len; i++) {
        const SwFigure *figure = &g_array_index(figures, SwFigure, i);
        if (figure->glyph.shape == shape)
            g_string_append_printf(found, " %s%s%s", sw_point_label(config, figure->point).text,
                                   *figure->glyph.text ? ":" : "", figure->glyph.text);
    }
    g_assert_cmpstr(g_strchug(found->str), ==, expected);
}

void sw_assert_scene(const SwScene *scene, SwShape shape, const char *expected)
{
    g_autoptr(GArray) figures = sw_scene_figures(scene);
    sw_assert_figures(figures, &scene->config, shape, expected);
}

static void test_scenes(void)
{
    SwScene scene = scene_after("renju", NULL, "g10 a1 g11 c3 h12 c5 i12 e4");
    sw_assert_scene(&scene, SW_SHAPE_FORBIDDEN, "G12");
    sw_assert_scene(&scene, SW_SHAPE_LAST_MOVE, "E4");
    scene = scene_after("gomoku", NULL, "a1 h1 b2 h2 c3 h3 d4 h4 e5");
    sw_assert_scene(&scene, SW_SHAPE_WINNER, "E5 D4 C3 B2 A1");
    scene = scene_after("go", "9", "a2 b2 b1 c1 e5 a1");
    sw_assert_scene(&scene, SW_SHAPE_STONE, "E5 A2 B2 A1 C1");
    sw_assert_scene(&scene, SW_SHAPE_KO, "B1");
    scene = scene_after("ataxx", "gaps=centre", "b6 g7e5");
    sw_assert_scene(&scene, SW_SHAPE_GAP, "D4");
    sw_assert_scene(&scene, SW_SHAPE_ORIGIN, "G7");
}

/* WCAG's relative luminance, plus the 0.05 of its contrast ratio. */
static double brightness(SwRgb rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (int i = 0; i < 3; i++) {
        double value = (rgb >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void test_themes_are_legible(void)
{
    for (const SwThemeChoice *choice = sw_theme_choices(); choice->id; choice++) {
        for (guint flags = 0; flags <= (SW_THEME_DIMMED | SW_THEME_HIGH_CONTRAST); flags++) {
            SwTheme theme = sw_theme_get(choice->id, flags);
            double ratio = brightness(sw_theme_ground(&theme)) / brightness(theme.ink);
            g_assert_cmpfloat(MAX(ratio, 1 / ratio), >=, flags & SW_THEME_HIGH_CONTRAST ? 7 : 4.5);
        }
    }
    SwTheme unknown = sw_theme_get("from-a-later-version", SW_THEME_USUAL);
    g_assert_true(sw_theme_equal(&unknown, &sw_theme_choices()->theme));
}

/* A score has no letter to give it a direction, so it would take that of whatever it is drawn in. */
static void test_numbers_run_left_to_right(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    cairo_t *cr = cairo_create(surface);
    static const char *const scores[] = {"−1.2", "-1.2", "+3"};
    for (guint i = 0; i < G_N_ELEMENTS(scores); i++) {
        g_autoptr(PangoLayout) layout = sw_paint_layout_new(cr, scores[i], 12, TRUE);
        PangoRectangle sign, digit;
        pango_layout_index_to_pos(layout, 0, &sign);
        pango_layout_index_to_pos(layout, (int)strlen(scores[i]) - 1, &digit);
        g_assert_cmpint(sign.x, <, digit.x);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/draw/layouts", test_layouts);
    g_test_add_func("/draw/lines-are-sharp", test_lines_are_sharp);
    g_test_add_func("/draw/shapes-differ", test_shapes_differ);
    g_test_add_func("/draw/scenes", test_scenes);
    g_test_add_func("/draw/themes-are-legible", test_themes_are_legible);
    g_test_add_func("/draw/numbers-run-left-to-right", test_numbers_run_left_to_right);
    sw_test_add_study();
    sw_test_add_advice();
    sw_test_add_pictures();
    return g_test_run();
}
