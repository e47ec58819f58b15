#include "sw-error.h"
#include "sw-go-engine.h"
#include "sw-go-evaluator.h"
#include "test-go.h"

#include <math.h>

enum {
    COLUMN_SIZE,
    COLUMN_MOVES,
    COLUMN_SCORE,
    COLUMN_SPREAD,
    COLUMN_POLICY,
    COLUMN_OWNERSHIP,
};

/* Reads the next number of the text, which is from PyTorch and so not rounded to 16 bits on the way. */
static void assert_next(char **text, double actual)
{
    double expected = g_ascii_strtod(*text, text);

    g_assert_cmpfloat_with_epsilon(actual, expected, 0.02 * fabs(expected) + 0.008);
}

static SwGoEvaluation assert_matches_row(char **row, SwGoConvolve *convolve)
{
    SwConfig config = sw_test_config("go", row[COLUMN_SIZE]);
    char *policy = row[COLUMN_POLICY];
    char *ownership = row[COLUMN_OWNERSHIP];
    SwGoEvaluation evaluation = {0};
    SwGoBoard board;

    sw_go_board_init(&board, config.width, config.height);
    for (char *moves = row[COLUMN_MOVES]; *moves;)
        sw_go_board_play(&board, board.to_move, sw_go_point_at_index(&board, (int)strtol(moves, &moves, 10)));
    g_autoptr(SwGoNetwork) network = sw_go_network_new(sw_go_builtin_weights(), convolve, &board);
    sw_go_network_evaluate(network, &board, 3, &evaluation); /* leaves nothing behind */
    sw_go_network_evaluate(network, &board, 0, &evaluation);

    double side = sw_go_sign(board.to_move);
    g_assert_cmpfloat_with_epsilon(evaluation.score * side, g_ascii_strtod(row[COLUMN_SCORE], NULL), 0.25);
    g_assert_cmpfloat_with_epsilon(evaluation.spread, g_ascii_strtod(row[COLUMN_SPREAD], NULL), 0.05);
    SW_GO_FOR_EACH_POINT (&board, point) {
        assert_next(&policy, evaluation.policy[point]);
        assert_next(&ownership, evaluation.ownership[point] * side);
    }
    assert_next(&policy, evaluation.policy[SW_GO_PASS]);
    return evaluation;
}

static void test_matches_pytorch(void)
{
    g_autofree char *path = sw_test_path("games/go/network-outputs.tsv");
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    SwGoKernel kernels[SW_GO_MAX_KERNELS];

    g_assert_cmpuint(rows->len, >, 0);
    for (guint i = 0; i < rows->len; i++) {
        SwGoEvaluation fastest = assert_matches_row(rows->pdata[i], NULL);

        for (int kernel = sw_go_find_kernels(sw_go_builtin_weights(), kernels); kernel-- > 1;) {
            SwGoEvaluation other = assert_matches_row(rows->pdata[i], kernels[kernel].convolve);

            g_assert_cmpmem(&other, sizeof other, &fastest, sizeof fastest);
        }
    }
}

static void test_symmetries_are_undone(void)
{
    static const char *const boards[] = {"XX.OO../X.XO.../.XXO.../XXOO.../OOO..../......./.......",
                                         "XX.OO../X.XO.../.XXO.../XXOO.../OOO...."};

    for (guint i = 0; i < G_N_ELEMENTS(boards) * SW_GO_SYMMETRIES; i++) {
        g_autoptr(SwPosition) position = go_diagram(boards[i / SW_GO_SYMMETRIES], "", SW_BLACK);
        const SwGoBoard *board = &sw_go_position(position)->board;
        g_autoptr(SwGoNetwork) network = sw_go_network_new(sw_go_builtin_weights(), NULL, board);
        SwGoEvaluation evaluation;

        sw_go_network_evaluate(network, board, (int)i % SW_GO_SYMMETRIES, &evaluation);
        g_assert_cmpfloat(evaluation.ownership[sw_go_point(board, 2, 1)], >, 0);
        g_assert_cmpfloat(evaluation.ownership[sw_go_point(board, 3, 1)], <, 0);
    }
}

static void test_cache_changes_nothing(void)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    const SwGoBoard *board = &sw_go_position(position)->board;
    SwGoCache *cache = sw_go_cache_renew(NULL, board, 1);
    g_auto(SwGoEvaluator) evaluator = sw_go_evaluator(sw_go_builtin_weights(), cache, board, 5);
    SwGoEvaluation computed = {0};
    SwGoEvaluation cached = {0};

    sw_go_evaluate(&evaluator, board, &computed);
    int found = 0;
    for (int symmetry = 0; symmetry < SW_GO_SYMMETRIES; symmetry++)
        found += sw_go_cache_find(cache, sw_go_cache_key(board, symmetry), &cached);
    g_assert_cmpint(found, ==, 1);
    g_assert_cmpmem(&cached, sizeof cached, &computed, sizeof computed);
    sw_go_cache_free(cache);
}

static void assert_refused(const guint8 *data, gsize size, const char *cause)
{
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;

    g_assert_null(sw_go_weights_parse(file, &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_ENGINE);
    g_assert_nonnull(strstr(error->message, cause));
}

static void seal(guint8 *data, gsize size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    gsize digest_size = 32;

    g_checksum_update(checksum, data, (gssize)(size - digest_size));
    g_checksum_get_digest(checksum, data + size - digest_size, &digest_size);
}

static void test_weights_are_checked(void)
{
    g_autoptr(GBytes) file = sw_go_builtin_file();
    g_autoptr(SwGoWeights) weights = sw_go_weights_parse(file, NULL);
    gsize size = g_bytes_get_size(file);
    g_autofree guint8 *data = g_memdup2(g_bytes_get_data(file, NULL), size);

    g_assert_nonnull(weights);
    assert_refused(data, 0, "damaged");
    assert_refused(data, size - 4, "damaged");
    data[4]++; /* the version */
    assert_refused(data, size, "damaged");
    seal(data, size);
    assert_refused(data, size, "this version");
    data[4]--;
    memset(data + 16, 0xff, sizeof(float)); /* not a number */
    seal(data, size);
    assert_refused(data, size, "damaged");
}

static double score_of_sample(SwEngine *engine)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    g_autoptr(SwRequest) request = sw_request_new(position);

    request->limits.nodes = 1;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    return sw_analysis_candidate(analysis, 0)->score;
}

static void test_other_weights(void)
{
    g_autoptr(GBytes) builtin = sw_go_builtin_file();
    gsize size = g_bytes_get_size(builtin);
    g_autofree guint8 *data = g_malloc0(size);
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_data_dir(), "zero.bin", NULL);
    g_autoptr(SwEngine) engine = sw_go_engine_new();
    g_autoptr(SwEngine) other = sw_go_engine_new();
    g_autoptr(GError) error = NULL;
    double usual = score_of_sample(engine);

    g_assert_false(sw_engine_load_weights(engine, file, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    memcpy(data, g_bytes_get_data(builtin, NULL), 16);
    seal(data, size);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), (char *)data, (gssize)size, NULL));
    g_assert_true(sw_engine_load_weights(engine, file, NULL));
    g_assert_cmpfloat(score_of_sample(engine), ==, -7.5); /* nothing but komi */
    g_assert_cmpfloat(score_of_sample(other), ==, usual);
}

void add_network_tests(void)
{
    g_test_add_func("/go/network/matches-pytorch", test_matches_pytorch);
    g_test_add_func("/go/network/symmetries", test_symmetries_are_undone);
    g_test_add_func("/go/network/cache", test_cache_changes_nothing);
    g_test_add_func("/go/network/weights-file", test_weights_are_checked);
    g_test_add_func("/go/network/other-weights", test_other_weights);
}
