#include "sw-go-report.h"
#include "test-go.h"

static SwGoNode node_with(guint visits, double win, double score)
{
    return (SwGoNode){.visits = visits, .weight = visits, .win = win, .score = score};
}

static SwGoTaste taste_at(double win)
{
    SwGoNode root = node_with(1, win, 0);
    SwGoBoard board;

    sw_go_board_init(&board, 19, 19);
    return sw_go_taste_at(&root, &board);
}

static void test_means_are_weighted(void)
{
    SwGoNode node = {0};

    sw_go_node_add_visits(&node, 1, (SwGoValue){1, 8, 3});
    sw_go_node_add_visits(&node, 2, (SwGoValue){0, -4, 1});
    g_assert_cmpuint(node.visits, ==, 3);
    g_assert_cmpfloat_with_epsilon(node.win, 0.75, 1e-9);
    g_assert_cmpfloat_with_epsilon(node.score, 5, 1e-9);
}

static void test_points_count_more_in_a_lopsided_game(void)
{
    SwGoNode node = node_with(1, 0.5, 3);
    SwGoTaste even = taste_at(0.5), lost = taste_at(0.01);

    g_assert_cmpfloat(sw_go_node_utility(&node, &even), >, 0);
    g_assert_cmpfloat(sw_go_node_utility(&node, &lost), >, 3 * sw_go_node_utility(&node, &even));
}

static void test_a_late_find_is_played(void)
{
    SwGoNode favourite = node_with(60, 0.5, 0), other = node_with(20, 0.55, 0);
    SwGoEdge edges[] = {{&favourite}, {&other}, {NULL}};
    SwGoNode root = {edges, G_N_ELEMENTS(edges)};
    SwGoTaste taste = taste_at(0.5);

    g_assert_cmpint(sw_go_edge_compare(&edges[0], &edges[1], &taste), <, 0);
    g_assert_cmpuint(sw_go_node_visit_lead(&root, &taste), ==, 40);
    other.win = 0.8;
    g_assert_cmpint(sw_go_edge_compare(&edges[0], &edges[1], &taste), >, 0);
    g_assert_cmpuint(sw_go_node_visit_lead(&root, &taste), ==, 0);
    g_assert_cmpint(sw_go_edge_compare(&edges[0], &edges[2], &taste), <, 0);
}

/* The root's own mean is a lead of 0. */
static double reported_lead(double mean_of_move, bool ends_game)
{
    SwConfig config = sw_test_config("go", "9");
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    g_autoptr(SwRequest) request = sw_request_new(position);
    SwGoNode move = node_with(9, 0.5, mean_of_move), root = node_with(10, 0.5, 0);
    SwGoEdge edge = {&move}, reply = {NULL};
    SwGoSearch search = {request,       sw_go_position(position), sw_budget_start(request, 1), taste_at(0.5),
                         .root = &root, .ownership_samples = 1};

    root.edges = &edge;
    root.n_edges = 1;
    move.edges = ends_game ? NULL : &reply;
    g_mutex_init(&search.lock);
    g_autoptr(SwAnalysis) analysis = sw_go_report_search(&search);
    g_mutex_clear(&search.lock);
    return sw_analysis_candidate(analysis, 0)->score;
}

static void test_the_best_move_is_not_flattered(void)
{
    g_assert_cmpfloat_with_epsilon(reported_lead(1, false), 0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(reported_lead(20, false), 19, 1e-9);
    g_assert_cmpfloat_with_epsilon(reported_lead(-1, false), -1, 1e-9);
    g_assert_cmpfloat_with_epsilon(reported_lead(0.5, true), 0.5, 1e-9);
}

void add_tree_tests(void)
{
    g_test_add_func("/go/tree/weights", test_means_are_weighted);
    g_test_add_func("/go/tree/lopsided", test_points_count_more_in_a_lopsided_game);
    g_test_add_func("/go/tree/late-find", test_a_late_find_is_played);
    g_test_add_func("/go/tree/flattery", test_the_best_move_is_not_flattered);
}
