/* The record and its tree of nodes. */
#include "sw-record.h"
#include "sw-test.h"

#define DEEPER_THAN_THE_STACK 200000

static SwNode *add_named(SwNode *parent, const char *name, SwNode *before)
{
    SwNode *node = sw_node_new();
    sw_content_extras(&node->content)->comment = g_strdup(name);
    sw_node_insert(parent, node, before);
    return node;
}

/* The names in pre-order, each with its depth. */
static void assert_tree(const SwNode *top, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const SwNode *node = sw_node_walk(top, top); node; node = sw_node_walk(node, top)) {
        g_autoptr(GPtrArray) path = sw_node_path(node);
        g_string_append_printf(text, "%s%u", node->content.extras->comment, path->len - 1);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static SwRecord *new_game(const char *variant, const char *settings)
{
    SwConfig config = sw_test_config(variant, settings);
    return sw_record_new_game(&config);
}

static SwNode *add_move(const SwRecord *record, SwNode *parent, SwColor color, const char *text)
{
    return sw_node_add_move(parent, color, sw_test_move(&record->config, text));
}

static void assert_position(const SwRecord *record, const SwNode *node, const char *board, SwColor to_move)
{
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    g_autofree char *text = sw_position_board_text(position);
    g_assert_cmpstr(text, ==, board);
    g_assert_cmpint(sw_position_turn(position).color, ==, to_move);
}

static void test_tree(void)
{
    SwNode *root = sw_node_new();
    SwNode *b = add_named(root, "b", NULL), *e = add_named(root, "e", NULL);
    SwNode *a = add_named(root, "a", b), *c = add_named(b, "c", NULL);
    add_named(c, "d", NULL);
    assert_tree(root, "a1b1c2d3e1");
    assert_tree(b, "c2d3");
    g_assert_cmpuint(sw_node_count(b), ==, 3);
    g_assert_true(sw_node_line_end(root) == a);

    SwNode *copy = sw_node_copy_tree(root), *branch = sw_node_copy_tree(b);
    sw_node_free(b);
    assert_tree(root, "a1e1");
    sw_node_unlink(e);
    sw_node_insert(root, e, a);
    assert_tree(root, "e1a1");
    g_assert_true(sw_node_last_child(root) == a);
    assert_tree(copy, "a1b1c2d3e1");
    assert_tree(branch, "c1d2");

    sw_node_free(root);
    sw_node_free(copy);
    sw_node_free(branch);
}

static void test_deep_tree(void)
{
    g_autoptr(SwRecord) record = new_game("go", "9");
    SwNode *end = record->root;
    for (guint i = 0; i < DEEPER_THAN_THE_STACK; i++)
        end = sw_node_add_move(end, i % 2 ? SW_WHITE : SW_BLACK, SW_PASS);

    g_autoptr(SwRecord) copy = sw_record_copy(record);
    g_assert_cmpuint(sw_node_move_number(sw_node_line_end(copy->root)), ==, DEEPER_THAN_THE_STACK);
}

static void test_content_copy(void)
{
    SwContent content = SW_NO_CONTENT;
    *sw_content_extras(&content) = (SwExtras){.comment = g_strdup("note"), .dead = g_new0(SwPointSet, 1)};
    sw_point_set_add(content.extras->dead, SW_MAX_POINTS - 1);
    sw_content_place(&content, 3, SW_WHITE);
    sw_content_add_mark(&content, 4, SW_MARK_LABEL, "A");
    sw_content_keep_property(&content, "XX", "1");
    sw_content_keep_property(&content, "XX", "\\]");
    sw_content_keep_property(&content, "YY", "");

    g_auto(SwContent) copy = sw_content_copy(&content);
    sw_content_clear(&content);
    g_assert_cmpstr(copy.extras->comment, ==, "note");
    g_assert_true(sw_point_set_has(copy.extras->dead, SW_MAX_POINTS - 1));
    g_assert_cmpint(g_array_index(copy.extras->placements, SwPlacement, 0).point, ==, 3);
    g_assert_cmpstr(g_array_index(copy.extras->marks, SwMark, 0).label, ==, "A");
    g_assert_cmpuint(copy.extras->unknown->len, ==, 2);
    g_assert_cmpstr(g_array_index(copy.extras->unknown, SwProperty, 0).values->pdata[1], ==, "\\]");
}

static void test_new_game(void)
{
    g_autoptr(SwRecord) record = new_game("go", "9 handicap=2");
    g_autoptr(SwRecord) other = new_game("go", "9");
    g_assert_cmpstr(record->id, !=, other->id);
    g_assert_true(g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d$", record->info[SW_INFO_DATE], 0, 0));
    g_assert_cmpuint(record->root->content.extras->placements->len, ==, 2);
    g_assert_cmpint(record->root->content.to_move, ==, SW_WHITE);
    g_assert_cmpfloat(other->config.values[sw_variant_find_option(other->config.variant, "komi")], ==, 7.5);
}

static void test_info(void)
{
    g_autoptr(SwRecord) record = new_game("gomoku", NULL);
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "  吴\n清源\t");
    g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, "吴 清源");
    sw_record_set_info(record, SW_INFO_BLACK_NAME, record->info[SW_INFO_BLACK_NAME]);
    g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, "吴 清源");
    sw_record_set_info(record, SW_INFO_BLACK_NAME, " \r\n");
    g_assert_null(record->info[SW_INFO_BLACK_NAME]);
}

static void test_copy_line(void)
{
    g_autoptr(SwRecord) record = new_game("go", "3");
    SwNode *first = add_move(record, record->root, SW_BLACK, "b2");
    SwNode *last = add_move(record, first, SW_WHITE, "a1");
    SwNode *variation = add_move(record, first, SW_WHITE, "c3");
    sw_record_set_info(record, SW_INFO_RESULT, "B+R");
    sw_record_warn(record, "%d", 7);

    g_autoptr(SwRecord) whole = sw_record_copy_line(record, last);
    g_autoptr(SwRecord) aside = sw_record_copy_line(record, variation);
    g_assert_cmpuint(sw_node_count(whole->root), ==, 3);
    g_assert_cmpstr(whole->info[SW_INFO_RESULT], ==, "B+R");
    g_assert_cmpstr(whole->warnings->pdata[0], ==, "7");
    g_assert_null(aside->info[SW_INFO_RESULT]);
    assert_position(aside, sw_node_line_end(aside->root), "..O/.X./...", SW_BLACK);
}

static void test_node_at_move(void)
{
    g_autoptr(SwRecord) record = new_game("go", "3");
    SwNode *preface = add_named(record->root, "preface", NULL);
    SwNode *remark = add_named(add_move(record, preface, SW_BLACK, "b2"), "remark", NULL);
    SwNode *last = add_move(record, remark, SW_WHITE, "a1");

    g_assert_true(sw_record_node_at_move(record, 0) == preface);
    g_assert_true(sw_record_node_at_move(record, 1) == remark);
    g_assert_true(sw_record_node_at_move(record, 2) == last);
    g_assert_null(sw_record_node_at_move(record, 3));
}

static void test_setup_in_mid_game(void)
{
    g_autoptr(SwRecord) record = new_game("go", "3");
    SwNode *first = add_move(record, record->root, SW_BLACK, "b2");
    SwNode *setup = add_named(first, "setup", NULL);
    sw_content_place(&setup->content, sw_point(0, 0), SW_BLACK);
    sw_content_place(&setup->content, sw_point(0, 0), SW_WHITE);
    sw_content_place(&setup->content, sw_point(1, 1), SW_EMPTY);
    SwNode *last = add_move(record, setup, SW_BLACK, "c1");

    assert_position(record, first, ".../.X./...", SW_WHITE);
    assert_position(record, setup, "O../.../...", SW_BLACK);

    g_autoptr(SwRequest) request = sw_record_request_at(record, last);
    g_autofree char *start = sw_position_board_text(request->start);
    g_autofree char *end = sw_position_board_text(request->position);
    g_assert_cmpstr(start, ==, "O../.../...");
    g_assert_cmpstr(end, ==, "O../.../..X");
    g_assert_cmpuint(request->moves->len, ==, 1);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/node/tree", test_tree);
    g_test_add_func("/node/deep-tree", test_deep_tree);
    g_test_add_func("/node/content-copy", test_content_copy);
    g_test_add_func("/record/new-game", test_new_game);
    g_test_add_func("/record/info", test_info);
    g_test_add_func("/record/copy-line", test_copy_line);
    g_test_add_func("/record/node-at-move", test_node_at_move);
    g_test_add_func("/record/setup-in-mid-game", test_setup_in_mid_game);
    return g_test_run();
}
