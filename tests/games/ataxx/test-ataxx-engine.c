#include "sw-ataxx-kernel.h"
#include "sw-ataxx-rules.h"
#include "sw-ataxx-test.h"
#include "sw-error.h"
#include "sw-level.h"

#include <math.h>

#define MIDDLE_GAME "x5o/xxx2oo/xx1-2o/xo-1-o1/1oo-2x/o1ooxx1/oo1xxxx o 0 13"

static SwRequest *request_for(const char *variant, const char *fen, SwLimits limits)
{
    g_autoptr(SwPosition) position = sw_ataxx_test_position(sw_variant_find(variant, NULL), fen);
    SwRequest *request = sw_request_new(position);
    request->limits = limits;
    return request;
}

/* Asks a new engine, and checks that every line of its answer can be played. */
static SwAnalysis *answer(SwRequest *request)
{
    g_autoptr(SwEngine) engine = request->position->config.variant->create_engine();
    g_autoptr(GError) error = NULL;
    SwAnalysis *analysis = sw_engine_search(engine, request, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(analysis->candidates->len, >, 0);
    for (guint rank = 0; rank < analysis->candidates->len; rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        g_autoptr(SwPosition) position = sw_position_copy(request->position);
        for (guint i = 0; i < candidate->line_length; i++) {
            g_assert_cmpint(sw_position_judge(position, candidate->line[i]).verdict, ==, SW_LEGAL);
            sw_position_play(position, candidate->line[i]);
        }
    }
    return analysis;
}

static void test_wipes_out(void)
{
    g_autoptr(SwRequest) request = request_for("ataxx", "7/7/2xxx2/2x1x2/7/3o3/7 o 0 1", (SwLimits){0});
    g_autoptr(SwAnalysis) analysis = answer(request);
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    g_assert_true(sw_move_equal(best->line[0], sw_test_move(&request->position->config, "d2d4")));
    g_assert_true(best->proven);
    g_assert_cmpfloat(best->win_chance, ==, 0);
    g_assert_cmpfloat(best->score, ==, -6);
    g_assert_cmpuint(best->plies_to_end, ==, 1);
}

/* One ply from the draw, the side far ahead clones, and the side far behind jumps. */
static void test_minds_the_draw(void)
{
    for (guint behind = 0; behind < 2; behind++) {
        const char *fen =
            behind ? "xxxxxxx/xxxxxxx/xxxxxxx/7/7/7/oo5 o 99 1" : "xxxxxxx/xxxxxxx/xxxxxxx/7/7/7/oo5 x 99 1";
        g_autoptr(SwRequest) request = request_for("ataxx", fen, (SwLimits){.depth = 4});
        g_autoptr(SwAnalysis) analysis = answer(request);
        g_assert_cmpuint(sw_analysis_candidate(analysis, 0)->line[0].from != SW_NO_POINT, ==, behind);
    }
}

static void test_limits(void)
{
    g_autoptr(SwRequest) request = request_for("ataxx", MIDDLE_GAME, (SwLimits){.depth = 4, .lines = 5});
    g_autoptr(SwAnalysis) deep = answer(request);
    g_assert_cmpuint(deep->depth, ==, 4);
    g_assert_cmpuint(deep->candidates->len, ==, 5);
    for (guint rank = 1; rank < 5; rank++)
        g_assert_cmpfloat(sw_analysis_candidate(deep, rank - 1)->win_chance, <=,
                          sw_analysis_candidate(deep, rank)->win_chance);

    SwMove fifth = sw_analysis_candidate(deep, 4)->line[0];
    request->allowed = g_array_new(FALSE, FALSE, sizeof fifth);
    g_array_append_val(request->allowed, fifth);
    request->limits = (SwLimits){.nodes = 5000};
    g_autoptr(SwAnalysis) narrow = answer(request);
    g_assert_cmpuint(narrow->nodes, ==, 5000);
    g_assert_true(sw_move_equal(sw_analysis_candidate(narrow, 0)->line[0], fifth));
}

static void stop_at_depth_three(SwAnalysis *analysis, gpointer request)
{
    if (analysis->depth == 3)
        sw_request_stop(request);
}

static void test_stops(void)
{
    g_autoptr(SwRequest) request = request_for("ataxx", MIDDLE_GAME, (SwLimits){.threads = 3});
    request->progress = stop_at_depth_three;
    request->progress_data = request;
    g_autoptr(SwAnalysis) analysis = answer(request);
    g_assert_cmpuint(analysis->depth, ==, 3);
    g_assert_false(isnan(sw_analysis_candidate(analysis, 0)->win_chance));
}

static void test_helpers(void)
{
    g_autoptr(SwRequest) request =
        request_for("ataxx", MIDDLE_GAME, (SwLimits){.depth = 6, .threads = 3, .lines = 2});
    g_autoptr(SwAnalysis) analysis = answer(request);
    g_assert_cmpuint(analysis->depth, ==, 6);
    g_assert_cmpuint(analysis->candidates->len, ==, 2);
}

static SwPosition *play_game(const char *variant, const SwLevel *black, const SwLevel *white, guint64 seed)
{
    SwConfig config = sw_test_config(variant, seed % 2 ? "gaps=pillars" : NULL);
    g_autoptr(SwEngine) engine = config.variant->create_engine();
    SwPosition *position = sw_position_new_start(&config);
    while (sw_turn_takes_moves(sw_position_turn(position))) {
        const SwLevel *level = sw_position_turn(position).color == SW_BLACK ? black : white;
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits.seed = seed;
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        sw_position_play(position, sw_level_choose(level, request, analysis));
    }
    return position;
}

/* Level 5 slips too, and fails to win about one game in a hundred. */
static void test_higher_level_wins(gconstpointer variant)
{
    const SwLevel *levels = sw_variant_find(variant, NULL)->levels;
    guint wins = 0;
    for (guint64 seed = 0; seed < 6; seed++) {
        g_autoptr(SwPosition) end = play_game(variant, &levels[0], &levels[4], seed);
        wins += sw_position_outcome(end).winner == SW_WHITE;
    }
    g_assert_cmpuint(wins, >=, 5);
}

static guint64 ending_for_seed(const char *variant, guint64 seed)
{
    const SwLevel plain = {.nodes = 500};
    g_autoptr(SwPosition) end = play_game(variant, &plain, &plain, seed);
    return sw_position_hash(end);
}

/* Two seeds can lead to one ending, so several are tried. Even seeds all play without gaps. */
static void test_seed(gconstpointer variant)
{
    guint64 endings[8];
    g_autoptr(GHashTable) different = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint64 i = 0; i < G_N_ELEMENTS(endings); i++) {
        endings[i] = ending_for_seed(variant, 2 * i);
        g_hash_table_add(different, &endings[i]);
    }
    g_assert_cmpuint(ending_for_seed(variant, 2), ==, endings[1]);
    g_assert_cmpuint(g_hash_table_size(different), >=, 3);
}

static int search_with(SwAtaxxSearch *search, const SwAtaxxBoard *board, guint64 *nodes)
{
    SwTable table = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = 1});
    g_autofree SwAtaxxWorker *worker = g_new0(SwAtaxxWorker, 1);
    worker->base = sw_worker_alone(G_MAXUINT64);
    worker->net = sw_ataxx_built_in_net(board->jumps);
    worker->table = &table;
    worker->tuning = &sw_ataxx_usual_tuning;
    int score = search(worker, board, 4, 0, -SW_SCORE_INFINITE, SW_SCORE_INFINITE);
    sw_table_clear(&table);
    *nodes = worker->base.nodes;
    return score;
}

static void test_builds_agree(void)
{
    for (guint game = 0; game < 2; game++) {
        SwRandom random = {game};
        SwAtaxxBoard board = sw_ataxx_start(game == 0, SW_ATAXX_GAPS_DIAMOND);
        for (guint ply = 0; ply < 100 && !sw_ataxx_is_over(&board); ply++) {
            guint64 nodes = 0, portable_nodes = 0;
            g_assert_cmpint(search_with(sw_ataxx_search, &board, &nodes), ==,
                            search_with(sw_ataxx_search_portable, &board, &portable_nodes));
            g_assert_cmpuint(nodes, ==, portable_nodes);
            SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
            guint count = sw_ataxx_moves(&board, moves);
            guint64 replies = 0;
            for (guint i = 0; i < count; i++) {
                SwAtaxxBoard next = sw_ataxx_after(&board, moves[i]);
                replies += sw_ataxx_perft(&next, 1);
            }
            g_assert_cmpuint(sw_ataxx_perft_portable(&board, 2), ==, replies);
            board = sw_ataxx_after(&board, moves[sw_random_below(&random, MIN(count, 12))]);
        }
    }
}

static double chance_by(SwEngine *engine)
{
    g_autoptr(SwRequest) request = request_for("ataxx", MIDDLE_GAME, (SwLimits){.depth = 1});
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    return sw_analysis_candidate(analysis, 0)->win_chance;
}

static void test_loads_weights(void)
{
    const SwVariant *variant = sw_variant_find("ataxx", NULL);
    g_autoptr(SwEngine) engine = variant->create_engine();
    g_autoptr(SwEngine) untouched = variant->create_engine();
    double usual = chance_by(engine);
    g_assert_cmpfloat(usual, !=, 0.5);
    g_autofree SwAtaxxWeights *zeros = g_new0(SwAtaxxWeights, 1);
    for (gboolean jumps = FALSE; jumps <= TRUE; jumps++) {
        g_autoptr(GBytes) bytes = sw_ataxx_weights_seal(zeros, jumps);
        g_autoptr(GFileIOStream) stream = NULL;
        g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);
        g_assert_true(g_file_replace_contents(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                              NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, NULL));
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(sw_engine_load_weights(engine, file, &error), ==, jumps);
        g_assert_cmpint(g_error_matches(error, SW_ERROR, SW_ERROR_ENGINE), ==, !jumps);
        g_assert_cmpfloat(chance_by(engine), ==, jumps ? 0.5 : usual);
        g_file_delete(file, NULL, NULL);
    }
    g_assert_cmpfloat(chance_by(untouched), ==, usual);
}

void sw_ataxx_add_engine_tests(void)
{
    g_test_add_func("/ataxx/engine/wipes-out", test_wipes_out);
    g_test_add_func("/ataxx/engine/minds-the-draw", test_minds_the_draw);
    g_test_add_func("/ataxx/engine/limits", test_limits);
    g_test_add_data_func("/ataxx/engine/levels", "ataxx", test_higher_level_wins);
    g_test_add_data_func("/ataxx/engine/clone-levels", "ataxx-clone", test_higher_level_wins);
    g_test_add_data_func("/ataxx/engine/seed", "ataxx", test_seed);
    g_test_add_data_func("/ataxx/engine/clone-seed", "ataxx-clone", test_seed);
    g_test_add_func("/ataxx/engine/builds-agree", test_builds_agree);
    g_test_add_func("/ataxx/engine/loads-weights", test_loads_weights);
    g_test_add_func("/ataxx/threads/stops", test_stops);
    g_test_add_func("/ataxx/threads/helpers", test_helpers);
}
