#include "sw-engine.h"
#include "sw-go-appraisal.h"
#include "sw-go-reading.h"
#include "test-go.h"

#define NODES 20000
#define EMPTY_ROWS "/........./........./........./........./........."

#define THREE_IN_A_ROW "...OX..../OOOOX..../XXXXX..../........." EMPTY_ROWS
#define FOUR_IN_A_ROW "....OX.../OOOOOX.../XXXXXX.../........." EMPTY_ROWS
#define SQUARE_FOUR "..OX...../..OX...../OOOX...../XXXX....." EMPTY_ROWS
#define BENT_FOUR "...OX..../.OOOX..../OOXXX..../XXX......" EMPTY_ROWS
#define SEKI ".XXX.OX../OOOOOOX../XXXXXXX../........." EMPTY_ROWS
#define RACE ".XO.X..../.XO.X..../OOXXX..../.O......." EMPTY_ROWS

typedef SwGoReading ReadFunc(const SwGoBoard *board, int stone, int first, uint64_t nodes);

static int point_named(const SwPosition *position, const char *name)
{
    return sw_go_point_from(&sw_go_position(position)->board, go_point(position, name));
}

/* `move` is NULL where several would do. */
static void assert_reads(ReadFunc *read, const char *rows, const char *stone, int first, SwGoFate fate,
                         bool proven, const char *move)
{
    g_autoptr(SwPosition) position = go_diagram(rows, "", SW_BLACK);
    SwGoReading reading = read(&sw_go_position(position)->board, point_named(position, stone), first, NODES);

    g_assert_cmpint(reading.fate, ==, fate);
    g_assert_cmpint(reading.proven, ==, proven);
    if (move)
        g_assert_cmpint(reading.move, ==, point_named(position, move));
}

static void test_eye_shapes(void)
{
    assert_reads(sw_go_read_life, THREE_IN_A_ROW, "a8", SW_GO_BLACK, SW_GO_FATE_DEAD, true, "b9");
    assert_reads(sw_go_read_life, THREE_IN_A_ROW, "a8", SW_GO_WHITE, SW_GO_FATE_ALIVE, true, "b9");
    assert_reads(sw_go_read_life, FOUR_IN_A_ROW, "a8", SW_GO_BLACK, SW_GO_FATE_ALIVE, true, NULL);
    assert_reads(sw_go_read_life, SQUARE_FOUR, "a7", SW_GO_WHITE, SW_GO_FATE_DEAD, true, NULL);
}

static void test_ko_and_seki(void)
{
    assert_reads(sw_go_read_life, BENT_FOUR, "b8", SW_GO_BLACK, SW_GO_FATE_KO, true, "b9");
    assert_reads(sw_go_read_life, SEKI, "a8", SW_GO_BLACK, SW_GO_FATE_SEKI, false, NULL);
    assert_reads(sw_go_read_life, SEKI, "a8", SW_GO_WHITE, SW_GO_FATE_SEKI, false, NULL);
}

static void test_race(void)
{
    assert_reads(sw_go_read_life, RACE, "c9", SW_GO_BLACK, SW_GO_FATE_DEAD, true, NULL);
    assert_reads(sw_go_read_life, RACE, "b9", SW_GO_WHITE, SW_GO_FATE_DEAD, true, NULL);
}

/* Reads White's stone in the middle of a board of 19, with Black's stones beside it and maybe a breaker. */
static SwGoReading read_ladder(int first, bool has_breaker, bool has_net, SwGoBoard *board)
{
    sw_go_board_init(board, 19, 19);
    sw_go_board_set(board, sw_go_point(board, 7, 7), SW_GO_WHITE);
    sw_go_board_set(board, sw_go_point(board, 7, 6), SW_GO_BLACK);
    sw_go_board_set(board, sw_go_point(board, 8, 6), SW_GO_BLACK);
    sw_go_board_set(board, sw_go_point(board, 6, 7), SW_GO_BLACK);
    sw_go_board_set(board, sw_go_point(board, 6, 8), has_net ? SW_GO_BLACK : SW_GO_EMPTY);
    sw_go_board_set(board, sw_go_point(board, 15, 15), has_breaker ? SW_GO_WHITE : SW_GO_EMPTY);
    return sw_go_read_capture(board, sw_go_point(board, 7, 7), first, NODES);
}

static void test_ladder_and_net(void)
{
    SwGoBoard board;
    SwGoReading ladder = read_ladder(SW_GO_BLACK, false, false, &board);
    SwGoReading net = read_ladder(SW_GO_BLACK, true, true, &board);
    SwGoReading broken = read_ladder(SW_GO_BLACK, true, false, &board);

    g_assert_true(ladder.fate == SW_GO_FATE_DEAD && ladder.proven);
    g_assert_cmpint(ladder.move, ==, sw_go_point(&board, 7, 8));
    g_assert_cmpint(ladder.line_length, >, 30);
    g_assert_cmpuint(ladder.nodes, <, 300);
    g_assert_true(net.fate == SW_GO_FATE_DEAD && net.proven);
    g_assert_cmpint(net.move, ==, sw_go_point(&board, 8, 8));
    g_assert_true(broken.fate == SW_GO_FATE_ALIVE && !broken.proven);
    g_assert_cmpint(read_ladder(SW_GO_WHITE, false, false, &board).fate, ==, SW_GO_FATE_ALIVE);
}

static void test_snapback(void)
{
    static const char rows[] = ".OX.OX.../.XOOOX.../.XXXXX.../........." EMPTY_ROWS;

    assert_reads(sw_go_read_capture, rows, "c9", SW_GO_WHITE, SW_GO_FATE_ALIVE, false, NULL);
    assert_reads(sw_go_read_capture, rows, "e9", SW_GO_WHITE, SW_GO_FATE_DEAD, true, NULL);
}

static void test_status(void)
{
    g_autoptr(SwPosition) open = go_diagram(THREE_IN_A_ROW, "", SW_WHITE);
    g_autoptr(SwPosition) settled = go_diagram(SQUARE_FOUR, "", SW_WHITE);
    SwGoStatus status = sw_go_read_status(&sw_go_position(open)->board, point_named(open, "a8"), NODES);

    g_assert_cmpint(status.attacked.fate, ==, SW_GO_FATE_DEAD);
    g_assert_cmpint(status.defended.fate, ==, SW_GO_FATE_ALIVE);
    g_assert_cmpint(status.vital_point, ==, point_named(open, "b9"));
    status = sw_go_read_status(&sw_go_position(settled)->board, point_named(settled, "a7"), NODES);
    g_assert_cmpint(status.vital_point, ==, SW_GO_PASS);
}

static void test_node_limit(void)
{
    g_autoptr(SwPosition) position =
        go_diagram("........./.OOOOOX../.XXXXXX../........." EMPTY_ROWS, "", SW_BLACK);
    const SwGoBoard *board = &sw_go_position(position)->board;
    SwGoReading cut_short = sw_go_read_life(board, point_named(position, "b8"), SW_GO_BLACK, 10);
    SwGoReading once = sw_go_read_life(board, point_named(position, "b8"), SW_GO_BLACK, 3000);
    SwGoReading again = sw_go_read_life(board, point_named(position, "b8"), SW_GO_BLACK, 3000);

    g_assert_cmpint(cut_short.fate, ==, SW_GO_FATE_UNKNOWN);
    g_assert_false(cut_short.proven);
    g_assert_cmpuint(cut_short.nodes, ==, 10);
    g_assert_cmpuint(once.nodes, ==, again.nodes);
    g_assert_cmpmem(once.line, once.line_length * sizeof(int), again.line, again.line_length * sizeof(int));
}

static void test_group(void)
{
    g_autoptr(SwPosition) position =
        go_diagram(".O.OOX.../..XOXX.../XXXX...../.....O..." EMPTY_ROWS, "", SW_BLACK);
    const SwGoBoard *board = &sw_go_position(position)->board;
    SwGoGroup group = sw_go_find_group(board, point_named(position, "b9"));

    g_assert_cmpint(group.size, ==, 4);
    g_assert_cmpint(group.heart, ==, sw_go_chain(board, point_named(position, "d8")));
    g_assert_false(group.is_free);
    g_assert_true(sw_go_set_has(&group.inside, point_named(position, "a8")));
    g_assert_false(sw_go_set_has(&group.field, point_named(position, "a6")));
    g_assert_true(sw_go_find_group(board, point_named(position, "f6")).is_free);
}

static SwAnalysis *solve(const SwPosition *position, guint threads)
{
    g_autoptr(SwEngine) engine = position->config.variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(position);

    request->question = SW_ASK_SOLUTION;
    request->limits = (SwLimits){.nodes = NODES, .threads = threads};
    return sw_engine_search(engine, request, NULL, NULL);
}

static void assert_solves(const char *rows, SwColor to_move, SwSolution solution, const char *move)
{
    g_autoptr(SwPosition) position = go_diagram(rows, "", to_move);
    g_autoptr(SwAnalysis) analysis = solve(position, 1);

    g_assert_cmpint(analysis->solution, ==, solution);
    g_assert_cmpint(analysis->solution_is_proven, ==,
                    solution != SW_SOLUTION_UNKNOWN && solution != SW_SOLUTION_SEKI);
    if (move)
        g_assert_cmpint(sw_analysis_candidate(analysis, 0)->line[0].to, ==, go_point(position, move));
}

static void test_solve(void)
{
    assert_solves(THREE_IN_A_ROW, SW_BLACK, SW_SOLUTION_KILLS, "b9");
    assert_solves(THREE_IN_A_ROW, SW_WHITE, SW_SOLUTION_LIVES, "b9");
    assert_solves(BENT_FOUR, SW_BLACK, SW_SOLUTION_KO, "b9");
    assert_solves(SQUARE_FOUR, SW_WHITE, SW_SOLUTION_FAILS, NULL);
    assert_solves(SEKI, SW_WHITE, SW_SOLUTION_SEKI, NULL);
    assert_solves("........./........./........./...XXX.../..XOOO.../...XXXO../........./........./.........",
                  SW_BLACK, SW_SOLUTION_CAPTURES, "g5");
    assert_solves("........./........./........./........." EMPTY_ROWS, SW_BLACK, SW_SOLUTION_UNKNOWN, NULL);
}

#define TWO_FIGHTS "...OX..../OOOOX..../XXXXX..../........./........./........./XXXXXXX../OOOOOOX../OO...OX.."

static void test_solve_takes_the_larger_fight(void)
{
    assert_solves(TWO_FIGHTS, SW_BLACK, SW_SOLUTION_KILLS, "d1");
}

/* The corner is far from the board's origin, so a slip in cropping would name another point. */
static void test_the_network_appraises_a_corner(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    for (int row = 0; row < 16; row++)
        g_string_append(rows, ".................../");
    g_string_append(rows, "..............XXXXX/..............XOOOO/..............XO...");
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        g_autoptr(SwPosition) position = go_diagram(rows->str, "", color);
        const SwGoBoard *board = &sw_go_position(position)->board;
        int vital = point_named(position, "s1"), idle = point_named(position, "t1"), best = SW_GO_PASS;
        SwGoSet legal = {0};

        sw_go_set_add(&legal, vital);
        sw_go_set_add(&legal, idle);
        g_autoptr(SwGoAppraisal) appraisal =
            sw_go_appraisal_new(sw_go_builtin_weights(), board, &legal, &legal);
        for (int visit = 0; visit < 60; visit++)
            sw_go_appraisal_visit(appraisal);
        g_assert_cmpint(sw_go_appraisal_list(appraisal, &best, 1), ==, 1);
        g_assert_cmpint(best, ==, vital);
        g_assert_cmpfloat(sw_go_appraisal_gain(appraisal, vital), >,
                          sw_go_appraisal_gain(appraisal, idle) + 3);
    }
}

static void test_solve_on_threads(void)
{
    g_autoptr(SwPosition) position = go_diagram(TWO_FIGHTS, "", SW_BLACK);
    g_autoptr(SwAnalysis) alone = solve(position, 1);
    g_autoptr(SwAnalysis) together = solve(position, 3);

    g_assert_cmpuint(together->nodes, ==, alone->nodes);
    g_assert_cmpint(sw_analysis_candidate(together, 0)->line[0].to, ==, go_point(position, "d1"));
}

void add_reading_tests(void)
{
    g_test_add_func("/go/reading/eye-shapes", test_eye_shapes);
    g_test_add_func("/go/reading/ko-and-seki", test_ko_and_seki);
    g_test_add_func("/go/reading/race", test_race);
    g_test_add_func("/go/reading/ladder-and-net", test_ladder_and_net);
    g_test_add_func("/go/reading/snapback", test_snapback);
    g_test_add_func("/go/reading/status", test_status);
    g_test_add_func("/go/reading/node-limit", test_node_limit);
    g_test_add_func("/go/reading/group", test_group);
    g_test_add_func("/go/reading/solve", test_solve);
    g_test_add_func("/go/reading/solve-larger-fight", test_solve_takes_the_larger_fight);
    g_test_add_func("/go/reading/appraisal", test_the_network_appraises_a_corner);
    g_test_add_func("/go/engine/threads/solve", test_solve_on_threads);
}
