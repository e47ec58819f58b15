#include "sw-gomoku-line.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-search.h"
#include "sw-gomoku-shortlist.h"
#include "sw-random.h"
#include "sw-test.h"

static SwPosition *middle_game(const char *variant)
{
    SwConfig config = sw_test_config(variant, NULL);
    SwPosition *position = sw_position_new_start(&config);
    sw_test_play(position, "c9 b10 d8 d6 a6 c7 e5");
    return position;
}

static void test_kernels_agree(void)
{
    if (sw_fastest_build() == SW_BUILD_PORTABLE) {
        g_test_skip("This processor runs only one kernel");
        return;
    }
    g_autofree SwGomokuWeights *weights = sw_gomoku_weights_read_builtin(NULL);
    g_autoptr(SwGomokuNetwork) network = sw_gomoku_network_new(weights, SW_RULE_RENJU);
    g_autoptr(SwPosition) position = middle_game("renju");
    guint64 results[SW_BUILD_COUNT][2];
    for (SwBuild i = 0; i <= sw_fastest_build(); i++) {
        SwTable table = {0};
        sw_table_prepare(&table, &(SwLimits){.nodes = 3000});
        network->kernel = sw_gomoku_kernels[i];
        g_autoptr(SwGomokuThinker) thinker = sw_gomoku_thinkers_new(1, position, network, &table);
        results[i][0] = sw_gomoku_search_position(thinker, 8);
        results[i][1] = thinker->worker.nodes;
        sw_table_clear(&table);
        g_assert_cmpmem(results[0], sizeof *results, results[i], sizeof *results);
    }
}

typedef struct {
    SwGomokuVerdict verdict;
    int ratings[SW_GOMOKU_MAX_CELLS]; /* row by row, as they lie before the board is turned */
} Opinion;

static Opinion opinion_when_turned(int size, guint symmetry)
{
    g_autofree char *settings = g_strdup_printf("%d", size);
    SwConfig config = sw_test_config("gomoku", settings);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    /* Stones near all four corners, so that the shortest and the longest lines carry something. */
    const int last = size - 1;
    const int stones[][2] = {{1, 1},        {last, 1},        {2, 2},        {last - 1, 2},
                             {1, last - 1}, {last - 2, last}, {2, last - 1}, {4, 4}};
    for (guint i = 0; i < G_N_ELEMENTS(stones); i++)
        sw_position_play(position,
                         sw_move_to(sw_config_turn(&config, symmetry, sw_point(stones[i][0], stones[i][1]))));
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, sw_gomoku_builtin_network(SW_RULE_FREESTYLE), NULL);
    SwCellList cells = {0};
    SW_FOR_EACH_POINT (point, &config)
        sw_cell_list_add(&cells, sw_cell_of(sw_config_turn(&config, symmetry, point)));
    Opinion opinion = {sw_gomoku_judge(&thinker->eval, &thinker->board)};
    sw_gomoku_rate_moves(&thinker->eval, &thinker->board, &cells, opinion.ratings);
    return opinion;
}

/* The sweeps run in one order, which must not show. */
static void test_network_is_symmetric(void)
{
    const int sizes[] = {9, 15, SW_GOMOKU_MAX_SIZE};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Opinion plain = opinion_when_turned(sizes[i], 0);
        for (guint symmetry = 1; symmetry < 8; symmetry++) {
            Opinion turned = opinion_when_turned(sizes[i], symmetry);
            g_assert_cmpmem(&plain, sizeof plain, &turned, sizeof turned);
        }
    }
}

/* After moves and their undoing, as from scratch. */
static void test_evaluation_follows_the_board(void)
{
    const SwGomokuNetwork *network = sw_gomoku_builtin_network(SW_RULE_FREESTYLE);
    g_autoptr(SwPosition) position = middle_game("gomoku");
    g_autoptr(SwGomokuThinker) thinker = sw_gomoku_thinkers_new(1, position, network, NULL);
    SwRandom random = {1};
    for (guint step = 0; step < 20; step++) {
        SwMove moves[SW_MAX_MOVES];
        guint count = sw_position_legal_moves(position, moves);
        for (guint tried = 0; tried < 2; tried++) {
            SwMove move = moves[sw_random_below(&random, count)];
            sw_gomoku_board_play(&thinker->board, sw_cell_of(move.to));
            sw_gomoku_evaluate(&thinker->eval, &thinker->board);
            if (tried == 0)
                sw_gomoku_board_undo(&thinker->board);
            else
                sw_position_play(position, move);
        }
        g_autoptr(SwGomokuThinker) fresh = sw_gomoku_thinkers_new(1, position, network, NULL);
        g_assert_cmpint(sw_gomoku_evaluate(&thinker->eval, &thinker->board), ==,
                        sw_gomoku_evaluate(&fresh->eval, &fresh->board));
    }
}

static void test_far_cells_are_rated_last(void)
{
    g_autoptr(SwPosition) position = middle_game("gomoku");
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, sw_gomoku_builtin_network(SW_RULE_FREESTYLE), NULL);
    int far = sw_move_cell(sw_test_move(&position->config, "n2")), ratings[SW_GOMOKU_MAX_CELLS];
    /* The cell is near for a while, which must leave no trace. */
    sw_gomoku_board_play(&thinker->board, far + 1);
    sw_gomoku_rate_moves(&thinker->eval, &thinker->board, &(SwCellList){1, {far}}, ratings);
    sw_gomoku_board_undo(&thinker->board);

    SwCellList cells = {1, {far}};
    sw_gomoku_board_list_near(&thinker->board, &cells);
    sw_gomoku_rate_moves(&thinker->eval, &thinker->board, &cells, ratings);
    for (int i = 1; i < cells.count; i++)
        g_assert_cmpint(ratings[i], >, ratings[0]);
}

static void play_cells(SwGomokuThinker *thinker, const SwConfig *config, const char *const moves[3])
{
    while (thinker->board.ply > 0)
        sw_gomoku_board_undo(&thinker->board);
    for (guint i = 0; i < 3; i++)
        sw_gomoku_board_play(&thinker->board, sw_move_cell(sw_test_move(config, moves[i])));
}

/* A list that another order of moves has stored has other ratings, but a proof must still meet every move. */
static void test_shortlist_misses_no_move(void)
{
    g_autoptr(SwPosition) position = middle_game("gomoku");
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, sw_gomoku_builtin_network(SW_RULE_FREESTYLE), NULL);
    for (int gap = 0; gap <= 1000; gap += 100) {
        SwTable table = {0};
        sw_table_prepare(&table, &(SwLimits){.nodes = 1});
        thinker->shortlists = &table;
        play_cells(thinker, &position->config, (const char *[]){"g8", "h5", "b4"});
        SwShortlist stored = sw_gomoku_shortlist(thinker, NULL, gap);
        play_cells(thinker, &position->config, (const char *[]){"b4", "h5", "g8"});
        SwShortlist recalled = sw_gomoku_shortlist(thinker, NULL, gap);
        g_assert_cmpmem(&stored, sizeof stored, &recalled, sizeof recalled);
        g_assert_true(recalled.gap >= gap || recalled.is_crowded);

        int rated[SW_GOMOKU_MAX_CELLS], times[SW_GRID_CELLS] = {0};
        int count = sw_gomoku_list_others(thinker, NULL, &recalled, rated);
        memcpy(rated + count, recalled.rated, recalled.count * sizeof *rated);
        const SwCellList *near = sw_gomoku_near_cells(&thinker->eval, &thinker->board);
        g_assert_cmpint(count + recalled.count, ==, near->count);
        for (int i = 0; i < near->count; i++)
            times[sw_rated_cell(rated[i])]++;
        for (int i = 0; i < near->count; i++)
            g_assert_cmpint(times[near->cells[i]], ==, 1);
        thinker->shortlists = NULL;
        SwShortlist fresh = sw_gomoku_shortlist(thinker, NULL, gap);
        g_assert_true(memcmp(&fresh, &recalled, sizeof fresh) != 0);
        sw_table_clear(&table);
    }
}

static void test_corrections_follow_errors(void)
{
    static SwExperience experience;
    g_autoptr(SwPosition) position = middle_game("gomoku");
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, sw_gomoku_builtin_network(SW_RULE_FREESTYLE), NULL);
    SwPrecedents precedents = sw_precedents_of(&experience, &thinker->board);
    const int error = -SW_GOMOKU_SCORE_UNIT / 2;
    for (int i = 0; i < 30; i++)
        sw_precedents_learn(&precedents, error - sw_precedents_correction(&precedents, thinker->tuning),
                            2 * SW_GOMOKU_PLY);
    g_assert_cmpint(sw_precedents_correction(&precedents, thinker->tuning), <, error * 3 / 4);
    g_assert_cmpint(sw_precedents_correction(&precedents, thinker->tuning), >=, error);

    /* However many wins it sees, a corrected value is never taken for a proof. */
    for (int i = 0; i < 1000; i++)
        sw_precedents_learn(&precedents, SW_GOMOKU_WIN, 60 * SW_GOMOKU_PLY);
    g_assert_cmpint(sw_precedents_correction(&precedents, thinker->tuning), >, 0);
    g_assert_cmpint(sw_precedents_correction(&precedents, thinker->tuning), <, 3 * SW_GOMOKU_SCORE_UNIT);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/gomoku/network/kernels-agree", test_kernels_agree);
    g_test_add_func("/gomoku/network/symmetric", test_network_is_symmetric);
    g_test_add_func("/gomoku/network/follows-the-board", test_evaluation_follows_the_board);
    g_test_add_func("/gomoku/network/far-cells-are-rated-last", test_far_cells_are_rated_last);
    g_test_add_func("/gomoku/network/shortlist-misses-no-move", test_shortlist_misses_no_move);
    g_test_add_func("/gomoku/network/corrections-follow-errors", test_corrections_follow_errors);
    return g_test_run();
}
