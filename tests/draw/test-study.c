#include "test-draw.h"

static void test_orientations(void)
{
    SwConfig config = sw_test_config("go", "5x3");
    /* What is seen at the top left, and to the right of it, after each quarter turn. */
    const char *corners[2][4] = {{"A3 B3", "A1 A2", "E1 D1", "E3 E2"}, {"E3 D3", "E1 E2", "A1 B1", "A3 A2"}};
    SwOrientation orientation = {0};
    for (int flips = 0; flips < 2; flips++, orientation = sw_orientation_flip(orientation)) {
        for (int turns = 0; turns < 4; turns++, orientation = sw_orientation_rotate(orientation)) {
            SwLayout layout = sw_layout_fit(&config, (SwView){.orientation = orientation}, 300, 300, 1);
            g_assert_cmpint(layout.columns, ==, turns % 2 ? 3 : 5);
            SwPoint corner = sw_layout_point_near(&layout, layout.first);
            g_autofree char *seen =
                g_strjoin(" ", sw_point_label(&config, corner).text,
                          sw_point_label(&config, sw_layout_step(&layout, corner, 1, -1)).text, NULL);
            g_assert_cmpstr(seen, ==, corners[flips][turns]);

            SW_FOR_EACH_POINT (point, &config) {
                SwSpot centre = sw_layout_centre(&layout, point), origin = sw_layout_centre(&layout, 0);
                SwSpot span = sw_layout_span(&layout, (SwSpot){sw_point_column(point), sw_point_row(point)});
                g_assert_cmpint(sw_layout_point_near(&layout, centre), ==, point);
                g_assert_true(origin.x + span.x == centre.x && origin.y + span.y == centre.y);
            }
        }
    }
    g_assert_cmpmem(&orientation, sizeof orientation, &(SwOrientation){0}, sizeof orientation);
}

static SwScene numbered(const SwRecord *record, guint count)
{
    const SwNode *node = sw_node_line_end(record->root);
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    SwScene scene;
    sw_scene_init(&scene, position, node);
    sw_scene_add_numbers(&scene, node, count);
    return scene;
}

static void test_numbers(void)
{
    g_autoptr(SwRecord) go = sw_test_game("go", "9", "a2 a1 b1 pass a1 e5");
    SwScene scene = numbered(go, G_MAXUINT);
    sw_assert_scene(&scene, SW_SHAPE_NUMBER, "A2:1 A1:5 B1:3");
    sw_assert_scene(&scene, SW_SHAPE_LAST_NUMBER, "E5:6");
    scene = numbered(go, 3);
    sw_assert_scene(&scene, SW_SHAPE_NUMBER, "A1:5");

    SwNode *edit = sw_node_new();
    sw_content_place(&edit->content, sw_test_move(&go->config, "a2").to, SW_WHITE);
    sw_node_insert(sw_node_line_end(go->root), edit, NULL);
    scene = numbered(go, G_MAXUINT);
    sw_assert_scene(&scene, SW_SHAPE_NUMBER, "E5:6 A1:5 B1:3");

    g_autoptr(SwRecord) ataxx = sw_test_game("ataxx", NULL, "b6 b2 b6b4 f6");
    scene = numbered(ataxx, G_MAXUINT);
    sw_assert_scene(&scene, SW_SHAPE_NUMBER, "B4:3 B2:2");
}

static void test_marks(void)
{
    g_autoptr(SwRecord) record = sw_test_game("go", "9", "e5");
    SwContent *content = &record->root->first_child->content;
    const char *labels[] = {"<b>", "黑先白死的棋", " ", "😀😀😀😀😀"};
    for (int i = 0; i < 4; i++) {
        sw_content_add_mark(content, sw_point(i, 0), SW_MARK_LABEL, labels[i]);
        sw_content_add_mark(content, sw_point(4, 4 + i), SW_MARK_CIRCLE + i, NULL);
    }
    SwScene scene = numbered(record, 1);
    sw_scene_add_marks(&scene, record->root->first_child);
    sw_assert_scene(&scene, SW_SHAPE_LABEL, "A9:<b> B9:黑先白死… D9:😀😀😀😀😀");
    sw_assert_scene(&scene, SW_SHAPE_CIRCLE, "E5");
    sw_assert_scene(&scene, SW_SHAPE_SQUARE, "E4");
    sw_assert_scene(&scene, SW_SHAPE_TRIANGLE, "E3");
    sw_assert_scene(&scene, SW_SHAPE_CROSS, "E2");
    sw_assert_scene(&scene, SW_SHAPE_LAST_NUMBER, "");
}

static void test_dimming_is_inherited(void)
{
    g_autoptr(SwRecord) record = sw_test_game("go", "9", "a9 e5 j1");
    sw_content_keep_property(&record->root->content, "VW", "aa:ih");
    sw_content_keep_property(&sw_record_node_at_move(record, 1)->content, "DD", "aa");
    SwNode *last = sw_node_line_end(record->root);
    SwScene scene = numbered(record, 0), cleared = scene;
    sw_scene_add_marks(&scene, last);
    sw_assert_scene(&scene, SW_SHAPE_VEIL, "A9 A1 B1 C1 D1 E1 F1 G1 H1 J1");
    sw_content_keep_property(&last->content, "VW", "");
    sw_scene_add_marks(&cleared, last);
    sw_assert_scene(&cleared, SW_SHAPE_VEIL, "A9");
}

static void test_next_moves(void)
{
    g_autoptr(SwRecord) record = sw_test_game("go", "9", "e5");
    const char *others[] = {"c3", "pass", "e5"};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        sw_node_add_move(record->root, SW_BLACK, sw_test_move(&record->config, others[i]));
    SwScene scene = {.config = record->config, .last_move = SW_PASS};
    sw_scene_add_next_moves(&scene, record->root);
    sw_assert_scene(&scene, SW_SHAPE_NEXT_MOVE, "E5");
    sw_assert_scene(&scene, SW_SHAPE_VARIATION, "C3");
}

void sw_test_add_study(void)
{
    g_test_add_func("/draw/orientations", test_orientations);
    g_test_add_func("/draw/numbers", test_numbers);
    g_test_add_func("/draw/dimming-is-inherited", test_dimming_is_inherited);
    g_test_add_func("/draw/marks", test_marks);
    g_test_add_func("/draw/next-moves", test_next_moves);
}
