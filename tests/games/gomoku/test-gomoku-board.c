/* The engine's incremental tables, checked against the rules and against brute force. */
#include "sw-gomoku-tactics.h"
#include "sw-random.h"
#include "sw-test.h"

#define GAMES 25

typedef void (*Check)(SwGomokuBoard *board, const SwPosition *position);

typedef struct {
    const char *variant, *size;
    Check check;
} Walk;

static void assert_same_board(const SwGomokuBoard *board, const SwGomokuBoard *loaded)
{
    g_assert_cmpuint(board->hash, ==, loaded->hash);
    g_assert_cmpint(board->empty_count, ==, loaded->empty_count);
    g_assert_cmpmem(board->tallies, sizeof board->tallies, loaded->tallies, sizeof board->tallies);
    g_assert_cmpmem(board->threats, sizeof board->threats, loaded->threats, sizeof board->threats);
    g_assert_cmpmem(board->near, sizeof board->near, loaded->near, sizeof board->near);
    g_assert_cmpmem(&board->lines, sizeof board->lines, &loaded->lines, sizeof board->lines);
}

static void check_tables(SwGomokuBoard *board, const SwPosition *position)
{
    g_autofree SwGomokuBoard *loaded = g_new(SwGomokuBoard, 1);
    sw_gomoku_board_load(loaded, position);
    sw_gomoku_glance(board);
    assert_same_board(board, loaded);

    SwColor us = board->to_move;
    SwCellList listed = {0};
    sw_gomoku_board_list(board, us, SW_THREAT_THREE, SW_THREAT_FIVE, &listed);
    SW_FOR_EACH_POINT (point, &position->config) {
        int cell = sw_cell_of(point);
        if (!sw_gomoku_board_is_empty(board, cell))
            continue;
        SwThreat threat = sw_gomoku_board_threat(board, us, cell);
        listed.count -= threat >= SW_THREAT_THREE;
        g_assert_cmpint(threat == SW_THREAT_FIVE, ==,
                        sw_gomoku_grid_wins(&board->grid, board->rule, us, cell));
        g_assert_cmpint(sw_gomoku_board_is_foul(board, us, cell), ==,
                        sw_position_judge(position, sw_move_to(point)).verdict == SW_LOSING);
    }
    g_assert_cmpint(listed.count, ==, 0);
}

/* Every move that is not listed as a defence must lose in the time stated. */
static void check_defences(SwGomokuBoard *board, const SwPosition *position)
{
    SwForecast forecast = sw_gomoku_glance(board);
    SwCellList defences, near = {0};
    int plies =
        forecast.plies == 0 && forecast.cell == SW_NO_CELL ? sw_gomoku_list_defences(board, &defences) : 0;
    if (plies == 0)
        return;
    gboolean listed[SW_GRID_CELLS] = {0};
    for (int i = 0; i < defences.count; i++) {
        g_assert_false(listed[defences.cells[i]]);
        listed[defences.cells[i]] = TRUE;
    }
    sw_gomoku_board_list_near(board, &near);
    for (int i = 0; i < near.count; i++) {
        if (listed[near.cells[i]] || sw_gomoku_board_is_foul(board, board->to_move, near.cells[i]))
            continue;
        sw_gomoku_board_play(board, near.cells[i]);
        int win = sw_gomoku_glance(board).plies;
        g_assert_true(win > 0 && win < plies);
        sw_gomoku_board_undo(board);
    }
}

/* Plays crowded random games that avoid fives and fouls, and mostly block fours. */
static int pick_move(SwGomokuBoard *board, SwRandom *random)
{
    SwCellList moves = {0};
    SwColor us = board->to_move;
    sw_gomoku_board_list(board, sw_opponent(us), SW_THREAT_FIVE, SW_THREAT_FIVE, &moves);
    if (moves.count == 0 && sw_random_below(random, 3) == 0)
        sw_gomoku_board_list(board, sw_opponent(us), SW_THREAT_FOUR, SW_THREAT_FIVE, &moves);
    for (;; moves.count = 0) {
        if (moves.count == 0)
            sw_gomoku_board_list_near(board, &moves);
        int cell = moves.cells[sw_random_below(random, moves.count)];
        if (sw_gomoku_board_threat(board, us, cell) != SW_THREAT_FIVE &&
            !sw_gomoku_board_is_foul(board, us, cell))
            return cell;
    }
}

static void test_walk(gconstpointer data)
{
    const Walk *walk = data;
    SwConfig config = sw_test_config(walk->variant, walk->size);
    g_autofree SwGomokuBoard *board = g_new(SwGomokuBoard, 1);
    g_autofree SwGomokuBoard *start = g_new(SwGomokuBoard, 1);
    SwRandom random = {1};
    for (int game = 0; game < GAMES; game++) {
        g_autoptr(SwPosition) position = sw_position_new_start(&config);
        sw_gomoku_board_load(board, position);
        *start = *board;
        while (board->ply < SW_GOMOKU_MAX_PLY - 8) {
            int cell = pick_move(board, &random);
            sw_gomoku_board_play(board, cell);
            sw_position_play(position, sw_move_to(sw_cell_point(cell)));
            walk->check(board, position);
        }
        while (board->ply > 0)
            sw_gomoku_board_undo(board);
        assert_same_board(board, start);
    }
}

/* The block at F6 makes H4 a double three. The four at H3 uses that, and does not build on G6. */
static void test_trap_after_a_block(void)
{
    SwConfig config = sw_test_config("renju", NULL);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    g_autofree SwGomokuBoard *board = g_new(SwGomokuBoard, 1);
    SwFoursSearch search = {.nodes_left = 100};
    sw_test_play(position, "h8 h7 g5 h6 i5 h5 j6 e6 c6 d6 a15");
    sw_gomoku_board_load(board, position);
    g_assert_cmpint(sw_gomoku_win_by_fours(board, &search), ==, 5);
    g_assert_cmpstr(sw_move_print(&config, sw_move_to(sw_cell_point(search.fours[1]))).text, ==, "h3");
}

int main(int argc, char **argv)
{
    static const Walk walks[] = {
        {"gomoku", "22", check_tables},
        {"gomoku-standard", "17", check_tables},
        {"renju", "15", check_tables},
        {"gomoku", "15", check_defences},
        {"gomoku-standard", "15", check_defences},
        {"renju", "15", check_defences},
    };
    sw_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(walks); i++) {
        g_autofree char *path = g_strdup_printf(
            "/gomoku/board/%s/%s", walks[i].check == check_tables ? "tables" : "defences", walks[i].variant);
        g_test_add_data_func(path, &walks[i], test_walk);
    }
    g_test_add_func("/gomoku/board/trap-after-a-block", test_trap_after_a_block);
    return g_test_run();
}
