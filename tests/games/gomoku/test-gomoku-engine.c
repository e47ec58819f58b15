#include "sw-engine.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-search.h"
#include "sw-level.h"
#include "sw-random.h"
#include "sw-test.h"

#define MIDDLE_GAME "c9 b10 d8 d6 a6 c7 e5"

static SwRequest *new_request(const char *variant, const char *settings, const char *moves, guint64 nodes)
{
    SwConfig config = sw_test_config(variant, settings);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    sw_test_play(position, moves);
    SwRequest *request = sw_request_new(position);
    request->limits.nodes = nodes;
    return request;
}

/* Also checks that every line can be played, and that a proven one ends as it says. */
static SwAnalysis *search(SwRequest *request)
{
    g_autoptr(SwEngine) engine = request->position->config.variant->create_engine();
    SwAnalysis *analysis = sw_engine_search(engine, request, NULL, NULL);
    g_assert_nonnull(analysis);
    for (guint rank = 0; rank < analysis->candidates->len; rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        g_autoptr(SwPosition) position = sw_position_copy(request->position);
        for (guint i = 0; i < candidate->line_length; i++) {
            g_assert_cmpint(sw_position_judge(position, candidate->line[i]).verdict, ==, SW_LEGAL);
            sw_position_play(position, candidate->line[i]);
        }
        if (candidate->proven && candidate->plies_to_end <= SW_MAX_LINE) {
            g_assert_cmpuint(candidate->line_length, ==, candidate->plies_to_end);
            g_assert_cmpint(sw_position_outcome(position).winner, ==,
                            candidate->win_chance > 0.5 ? SW_BLACK : SW_WHITE);
        }
    }
    return analysis;
}

static SwName best_move(SwRequest *request)
{
    g_autoptr(SwAnalysis) analysis = search(request);
    return sw_move_print(&request->position->config, sw_analysis_candidate(analysis, 0)->line[0]);
}

static void assert_best_move(const char *variant, const char *moves, const char *expected)
{
    g_autoptr(SwRequest) request = new_request(variant, NULL, moves, 5000);
    SwName move = best_move(request);
    g_assert_cmpstr(move.text, ==, expected);
}

static void test_fives_and_blocks(void)
{
    assert_best_move("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2", "e1");
    assert_best_move("gomoku", "a1 a2 b1 b2 c1 c2 d1", "e1");
    /* Black passes up a five twice, and White still blocks. */
    assert_best_move("gomoku", "a1 a9 b1 b11 c1 c13 d1 o1 h8", "e1");
    /* An overline wins in one game, and gives way to a block in the other. */
    assert_best_move("gomoku", "a1 a9 b1 b9 c1 c9 e1 o1 f1 d9", "d1");
    assert_best_move("gomoku-standard", "a1 a9 b1 b9 c1 c9 e1 o1 f1 d9", "e9");
}

static void test_only_block_is_a_foul(void)
{
    g_autoptr(SwRequest) request = new_request("renju", NULL, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", 0);
    g_autoptr(SwAnalysis) analysis = search(request);
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    g_assert_false(sw_move_is_pass(best->line[0]));
    g_assert_true(best->proven);
    g_assert_cmpuint(analysis->nodes, <, 1000);
}

static void test_white_forces_a_foul(void)
{
    assert_best_move("renju", "h8 g6 f6 g3 f7 g4 h7 a1 g2", "g5");
}

static void test_passes_to_draw_a_lost_game(void)
{
    assert_best_move("renju", "h8 a1 i8 a3 j8 a5 k8 a7 pass", "pass");
    assert_best_move("renju", "h8 a1 i8 a3 j8 g8 k8 pass", "l8");
}

static void test_forced_wins(void)
{
    g_autofree char *path = sw_test_path("games/gomoku/forced-wins.tsv");
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_autoptr(SwRequest) request = new_request(row[0], row[1], row[2], 200000);
        g_autoptr(SwAnalysis) analysis = search(request);
        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        g_assert_true(best->proven);
        g_assert_cmpfloat(sw_chance_for(sw_position_turn(request->position).color, best->win_chance), ==, 1);
    }
}

static void count_report(SwAnalysis *analysis, gpointer data)
{
    guint *reports = data;
    ++*reports;
    g_assert_cmpuint(analysis->depth, ==, *reports);
}

static void test_depth_and_lines(void)
{
    guint reports = 0;
    g_autoptr(SwRequest) request = new_request("gomoku", NULL, MIDDLE_GAME, 0);
    request->limits.depth = 4;
    request->limits.lines = 3;
    request->progress = count_report;
    request->progress_data = &reports;
    g_autoptr(SwAnalysis) analysis = search(request);
    g_assert_cmpuint(analysis->depth, ==, 4);
    g_assert_cmpuint(reports, ==, 4);
    g_assert_cmpuint(analysis->candidates->len, ==, 3);
    g_assert_cmpuint(sw_analysis_candidate(analysis, 0)->line_length, >=, 3);
    for (guint rank = 1; rank < 3; rank++)
        g_assert_cmpfloat(sw_analysis_candidate(analysis, rank - 1)->win_chance, <=,
                          sw_analysis_candidate(analysis, rank)->win_chance);
}

static void test_allowed_moves(void)
{
    g_autoptr(SwRequest) request = new_request("gomoku", NULL, "a1 a2 b1 b2 c1 c2 d1", 2000);
    SwMove far = sw_test_move(&request->position->config, "o15");
    request->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
    g_array_append_val(request->allowed, far);
    SwName move = best_move(request);
    g_assert_cmpstr(move.text, ==, "o15");
}

static void test_stopped_at_once(void)
{
    g_autoptr(SwRequest) request = new_request("gomoku", NULL, "h8 a1 i8 a3 j8", 0);
    sw_request_stop(request);
    SwName move = best_move(request);
    g_assert_nonnull(strstr("g8 k8", move.text));
}

static void test_out_of_time(void)
{
    g_autoptr(SwRequest) request = new_request("gomoku", NULL, MIDDLE_GAME, 0);
    request->limits.clock.running = TRUE;
    g_autoptr(SwAnalysis) analysis = search(request);
    g_assert_cmpuint(analysis->depth, >, 1);
    g_assert_cmpuint(analysis->nodes, <, 1000);
}

static void test_threads(void)
{
    g_autoptr(SwRequest) request = new_request("renju", NULL, MIDDLE_GAME, 20000);
    request->limits.threads = 3;
    g_autoptr(SwAnalysis) analysis = search(request);
    g_assert_cmpuint(analysis->nodes, >=, 20000);
    g_assert_cmpuint(analysis->nodes, <, 25000);
}

static int score_at_depth_five(const SwPosition *position, gboolean claimed)
{
    SwTable table = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = 10000});
    const SwGomokuNetwork *network = sw_gomoku_builtin_network(sw_gomoku_rule(&position->config));
    g_autoptr(SwGomokuThinker) thinker = sw_gomoku_thinkers_new(1, position, network, &table);
    _Atomic guint32 claims[SW_CLAIMS] = {0};
    thinker->worker.claims = claims;
    SW_FOR_EACH_POINT (point, &position->config)
        if (claimed && sw_position_point(position, point) == SW_EMPTY)
            sw_worker_claim(&thinker->worker, sw_gomoku_board_hash_after(&thinker->board, sw_cell_of(point)),
                            TRUE);
    int score = sw_gomoku_search_position(thinker, 5);
    sw_table_clear(&table);
    return score;
}

/* As if other threads were on every move, and never finished. */
static void test_claimed_moves_are_searched(void)
{
    g_autofree char *path = sw_test_path("games/gomoku/forced-wins.tsv");
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_autoptr(SwRequest) request = new_request(row[0], row[1], row[2], 0);
        g_assert_cmpint(score_at_depth_five(request->position, TRUE), ==,
                        score_at_depth_five(request->position, FALSE));
    }
}

/* Plays a whole game, checking every answer on the way, and returns the last position. */
static SwPosition *play_game(const SwConfig *config, const SwLevel *black, const SwLevel *white, guint64 seed,
                             int most_moves)
{
    SwPosition *position = sw_position_new_start(config);
    for (int made = 0; made < most_moves && !sw_position_outcome(position).reason; made++) {
        const SwLevel *level = sw_position_turn(position).color == SW_BLACK ? black : white;
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits.seed = seed;
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = search(request);
        g_assert_cmpuint(sw_analysis_candidate(analysis, 0)->plies_to_end, <=,
                         config->width * config->height - made);
        sw_position_play(position, sw_level_choose(level, request, analysis));
    }
    return position;
}

/* A small board fills up, so that a win could be claimed for which there is no room. */
static void test_wins_fit_the_board(void)
{
    const SwLevel level = {.nodes = 1000};
    SwConfig config = sw_test_config("gomoku", "9");
    for (guint64 seed = 0; seed < 4; seed++) {
        g_autoptr(SwPosition) end = play_game(&config, &level, &level, seed, G_MAXINT);
        g_assert_nonnull(sw_position_outcome(end).reason);
    }
}

/* For the side to move: 1, 0 or -1, if it has at most so many plies to win or lose in. */
static int solve_by_rules(const SwPosition *position, guint plies)
{
    SwOutcome outcome = sw_position_outcome(position);
    if (outcome.reason || plies == 0)
        return outcome.winner == SW_EMPTY ? 0 : -1;
    SwMove moves[SW_MAX_MOVES];
    int best = -1;
    for (guint i = sw_position_legal_moves(position, moves); i-- > 0 && best < 1;) {
        g_autoptr(SwPosition) next = sw_position_copy(position);
        sw_position_play(next, moves[i]);
        int value = -solve_by_rules(next, plies - 1);
        best = MAX(best, value);
    }
    return best;
}

/* A drawn pattern, with three rows through the centre that each lack two stones of a five. */
static SwPosition *new_crowded_board(const SwConfig *config, SwRandom *random)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    SwPosition *position = sw_position_new_empty(config);
    SW_FOR_EACH_POINT (point, config)
        sw_position_set_point(position, point,
                              (sw_point_column(point) / 2 + sw_point_row(point)) % 2 ? SW_BLACK : SW_WHITE);
    for (guint row = 0; row < 3; row++) {
        const int *step = steps[sw_random_below(random, 4)];
        int first = -(int)sw_random_below(random, 5), gap = (int)sw_random_below(random, 5);
        SwColor color = sw_random_below(random, 3) ? SW_BLACK : SW_WHITE;
        for (int i = 0; i < 5; i++)
            sw_position_set_point(position, sw_point(4 + (first + i) * step[0], 4 + (first + i) * step[1]),
                                  i == gap || first + i == 0 ? SW_EMPTY : color);
    }
    return position;
}

static void test_proofs_on_crowded_boards(gconstpointer variant)
{
    SwConfig config = sw_test_config(variant, "9");
    SwRandom random = {1};
    guint long_proofs = 0;
    for (guint i = 0; i < 300; i++) {
        g_autoptr(SwPosition) position = new_crowded_board(&config, &random);
        SwMove moves[SW_MAX_MOVES];
        guint empties = sw_position_legal_moves(position, moves);
        if (empties == 0)
            continue;
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits.nodes = 2000;
        g_autoptr(SwAnalysis) analysis = search(request);
        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        if (!best->proven)
            continue;
        g_assert_cmpuint(best->plies_to_end, <=, empties);
        g_assert_cmpint(solve_by_rules(position, best->plies_to_end), ==, best->win_chance == 1 ? 1 : -1);
        long_proofs += best->plies_to_end >= 3;
    }
    g_assert_cmpuint(long_proofs, >=, 10);
}

/* One engine keeps its proof from move to move, so the end only comes nearer. */
static void play_out_win(SwRequest *request)
{
    g_autoptr(SwEngine) winner = request->position->config.variant->create_engine();
    g_autoptr(SwEngine) loser = request->position->config.variant->create_engine();
    SwColor color = sw_position_turn(request->position).color;
    for (guint left = G_MAXUINT; !sw_position_outcome(request->position).reason; left--) {
        SwColor mover = sw_position_turn(request->position).color;
        g_autoptr(SwAnalysis) analysis =
            sw_engine_search(mover == color ? winner : loser, request, NULL, NULL);
        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        if (mover == color) {
            g_assert_true(best->proven);
            g_assert_cmpuint(best->plies_to_end, <=, left);
            left = best->plies_to_end;
        }
        sw_request_add_move(request, mover, best->line[0]);
    }
    g_assert_cmpint(sw_position_outcome(request->position).winner, ==, color);
}

static void test_wins_are_played_out(void)
{
    g_autofree char *path = sw_test_path("games/gomoku/forced-wins.tsv");
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    for (guint i = 0; i < rows->len; i += 2) {
        char **row = rows->pdata[i];
        g_autoptr(SwRequest) request = new_request(row[0], row[1], row[2], 50000);
        play_out_win(request);
    }
}

/* In how many of 40 games a level answers with one of some points. */
static guint count_answers(guint number, const char *moves, const char *points)
{
    guint count = 0;
    for (guint64 seed = 0; seed < 40; seed++) {
        g_autoptr(SwRequest) request = new_request("gomoku", NULL, moves, 0);
        const SwConfig *config = &request->position->config;
        const SwLevel *level = &config->variant->levels[number - 1];
        request->limits.seed = seed;
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = search(request);
        count +=
            strstr(points, sw_move_print(config, sw_level_choose(level, request, analysis)).text) != NULL;
    }
    return count;
}

static void test_what_levels_overlook(void)
{
    guint blocks = count_answers(1, "f8 a1 g8 a15 h8", "e8 i8");
    g_assert_cmpuint(blocks, >=, 16);
    g_assert_cmpuint(blocks, <=, 32);
    g_assert_cmpuint(count_answers(1, "f6 a1 g7 a15 h8", "e5 i9"), <, blocks);
    g_assert_cmpuint(count_answers(5, "f8 a1 g8 a15 h8", "e8 i8"), ==, 40);
    g_assert_cmpuint(count_answers(1, "a1 a9 b1 b11 c1 c13 d1", "e1"), ==, 40);
    g_assert_cmpuint(count_answers(1, "a1 a2 b1 b2 c1 c2 d1 d2", "e1"), ==, 40);
}

static void test_level_five_beats_level_one(gconstpointer variant)
{
    SwConfig config = sw_test_config(variant, NULL);
    const SwLevel *levels = config.variant->levels;
    for (guint64 seed = 0; seed < 3; seed++) {
        g_autoptr(SwPosition) end = play_game(&config, &levels[0], &levels[4], seed, G_MAXINT);
        g_assert_cmpint(sw_position_outcome(end).winner, ==, SW_WHITE);
        g_assert_cmpstr(sw_position_outcome(end).reason->id, ==, "five");
    }
}

static void test_seed_decides_the_game(void)
{
    const SwLevel level = {.nodes = 2000};
    SwConfig config = sw_test_config("gomoku", NULL);
    g_autoptr(SwPosition) first = play_game(&config, &level, &level, 1, 10);
    g_autoptr(SwPosition) again = play_game(&config, &level, &level, 1, 10);
    g_autoptr(SwPosition) other = play_game(&config, &level, &level, 2, 10);
    g_assert_cmpuint(sw_position_hash(first), ==, sw_position_hash(again));
    g_assert_cmpuint(sw_position_hash(first), !=, sw_position_hash(other));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/gomoku/engine/fives-and-blocks", test_fives_and_blocks);
    g_test_add_func("/gomoku/engine/only-block-is-a-foul", test_only_block_is_a_foul);
    g_test_add_func("/gomoku/engine/white-forces-a-foul", test_white_forces_a_foul);
    g_test_add_func("/gomoku/engine/passes-to-draw-a-lost-game", test_passes_to_draw_a_lost_game);
    g_test_add_func("/gomoku/engine/forced-wins", test_forced_wins);
    g_test_add_func("/gomoku/engine/depth-and-lines", test_depth_and_lines);
    g_test_add_func("/gomoku/engine/allowed-moves", test_allowed_moves);
    g_test_add_func("/gomoku/engine/stopped-at-once", test_stopped_at_once);
    g_test_add_func("/gomoku/engine/out-of-time", test_out_of_time);
    g_test_add_func("/gomoku/engine/wins-fit-the-board", test_wins_fit_the_board);
    g_test_add_data_func("/gomoku/engine/crowded/gomoku", "gomoku", test_proofs_on_crowded_boards);
    g_test_add_data_func("/gomoku/engine/crowded/standard", "gomoku-standard", test_proofs_on_crowded_boards);
    g_test_add_func("/gomoku/engine/wins-are-played-out", test_wins_are_played_out);
    g_test_add_func("/gomoku/engine/what-levels-overlook", test_what_levels_overlook);
    g_test_add_func("/gomoku/engine/seed-decides-the-game", test_seed_decides_the_game);
    g_test_add_data_func("/gomoku/engine/levels/gomoku", "gomoku", test_level_five_beats_level_one);
    g_test_add_data_func("/gomoku/engine/levels/standard", "gomoku-standard",
                         test_level_five_beats_level_one);
    g_test_add_data_func("/gomoku/engine/levels/renju", "renju", test_level_five_beats_level_one);
    g_test_add_func("/gomoku/threads/share-the-nodes", test_threads);
    g_test_add_func("/gomoku/threads/claimed-moves-are-searched", test_claimed_moves_are_searched);
    return g_test_run();
}
