/* The engine interface, budgets, levels and the baselines. */
#include "sw-baselines.h"
#include "sw-budget.h"
#include "sw-error.h"
#include "sw-level.h"
#include "sw-test.h"

#define FOUR_IN_A_ROW "a1 a9 b1 c9 c1 e9 d1 g9"

static SwRequest *request_after(const char *variant, const char *settings, const char *moves)
{
    SwConfig config = sw_test_config(variant, settings);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    sw_test_play(position, moves);
    return sw_request_new(position);
}

static void allow(SwRequest *request, const char *text)
{
    SwMove move = sw_test_move(&request->position->config, text);
    if (!request->allowed)
        request->allowed = g_array_new(FALSE, FALSE, sizeof move);
    g_array_append_val(request->allowed, move);
}

static void assert_move(const SwRequest *request, SwMove move, const char *expected)
{
    g_assert_cmpstr(sw_move_print(&request->position->config, move).text, ==, expected);
}

static void test_root_moves(void)
{
    SwMove moves[SW_MAX_MOVES];
    g_autoptr(SwRequest) request = request_after("renju", NULL, "f8 a1 g8 a3 h6 a5 h7 a7");
    allow(request, "f8");
    allow(request, "h8");
    g_assert_cmpuint(sw_request_root_moves(request, moves), ==, 1);
    assert_move(request, moves[0], "h8");

    allow(request, "o1");
    g_assert_cmpuint(sw_request_root_moves(request, moves), ==, 1);
    assert_move(request, moves[0], "o1");
}

static void test_questions_without_answer(void)
{
    g_autoptr(SwEngine) engine = sw_random_engine_new();
    g_autoptr(SwRequest) request = request_after("gomoku", "9", FOUR_IN_A_ROW " e1");
    for (SwQuestion question = SW_ASK_MOVE; question <= SW_ASK_DEAD_STONES; question++) {
        g_autoptr(GError) error = NULL;
        request->question = question;
        g_assert_null(sw_engine_search(engine, request, NULL, &error));
        g_assert_error(error, SW_ERROR, SW_ERROR_NOT_ALLOWED);
    }
}

static void test_montecarlo_takes_a_win(void)
{
    const char *games[][2] = {{FOUR_IN_A_ROW, "e1"}, {"i5 " FOUR_IN_A_ROW, "e1"}};
    for (guint side = 0; side < 2; side++) {
        g_autoptr(SwEngine) engine = sw_montecarlo_engine_new();
        g_autoptr(SwRequest) request = request_after("gomoku", "9", games[side][0]);
        allow(request, "e5");
        allow(request, games[side][1]);
        allow(request, "h2");
        request->limits.nodes = 90;
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);

        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        assert_move(request, best->line[0], games[side][1]);
        g_assert_cmpfloat(best->win_chance, ==, side == 0);
        g_assert_cmpuint(best->visits, ==, 30);
    }
}

static void keep_result(GObject *engine, GAsyncResult *result, gpointer slot)
{
    *(GAsyncResult **)slot = g_object_ref(result);
}

static SwAnalysis *wait_for(SwEngine *engine, GAsyncResult **slot, GError **error)
{
    SW_TEST_WAIT_UNTIL(*slot);
    g_autoptr(GAsyncResult) result = g_steal_pointer(slot);
    return sw_engine_search_finish(engine, result, error);
}

/* Neither search has a limit, so a stop or a cancellation that went unheard would hang the test. */
static void test_stop_and_cancel(void)
{
    g_autoptr(SwEngine) engine = sw_montecarlo_engine_new();
    for (guint round = 0; round < 20; round++) {
        g_autoptr(SwRequest) cancelled = request_after("gomoku", "9", "e5");
        g_autoptr(SwRequest) stopped = request_after("gomoku", "9", "e5");
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        GAsyncResult *first = NULL, *second = NULL;

        sw_engine_search_async(engine, cancelled, cancellable, keep_result, &first);
        g_usleep(round * 100);
        sw_engine_search_async(engine, stopped, NULL, keep_result, &second);
        g_cancellable_cancel(cancellable);
        sw_request_stop(stopped);

        g_autoptr(GError) error = NULL;
        g_assert_null(wait_for(engine, &first, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_autoptr(SwAnalysis) analysis = wait_for(engine, &second, NULL);
        SwMove move = sw_analysis_candidate(analysis, 0)->line[0];
        g_assert_cmpint(sw_position_judge(stopped->position, move).verdict, ==, SW_LEGAL);
    }
}

static void test_budget_limits(void)
{
    g_autoptr(SwRequest) request = request_after("gomoku", NULL, "h8");
    request->limits = (SwLimits){.nodes = 100, .depth = 3};
    SwBudget budget = sw_budget_start(request, 30);
    g_assert_false(sw_budget_is_spent(&budget, 99));
    g_assert_true(sw_budget_is_spent(&budget, 100));
    g_assert_true(sw_budget_allows_depth(&budget, 0, 3));
    g_assert_false(sw_budget_allows_depth(&budget, 0, 4));
    g_assert_cmpfloat(sw_budget_share_spent(&budget, 25), ==, 0.25);

    request->limits = (SwLimits){.move_ms = 3600000};
    budget = sw_budget_start(request, 30);
    g_assert_false(sw_budget_is_spent(&budget, G_MAXUINT64));
    budget.started -= request->limits.move_ms * 1000;
    g_assert_true(sw_budget_is_spent(&budget, 0));
    g_assert_cmpfloat(sw_budget_share_spent(&budget, 0), ==, 1);
}

static void test_budget_keeps_within_the_clock(void)
{
    const SwTimeLeft clocks[] = {
        {.main_ms = 600000},
        {.main_ms = 200, .increment_ms = 10000},
        {.main_ms = 5000, .period_moves = 1},
        {.period_ms = 30000, .period_moves = 1},
        {.main_ms = 100, .period_ms = 300000, .period_moves = 25},
    };
    g_autoptr(SwRequest) request = request_after("gomoku", NULL, "h8");
    for (guint i = 0; i < G_N_ELEMENTS(clocks); i++) {
        for (guint moves_left = 0; moves_left <= 100; moves_left += 50) {
            request->limits.clock = clocks[i];
            request->limits.clock.running = TRUE;
            SwBudget budget = sw_budget_start(request, moves_left);
            gint64 available_ms = clocks[i].main_ms + clocks[i].period_ms / MAX(clocks[i].period_moves, 1);
            g_assert_cmpint(budget.target, >, 0);
            g_assert_cmpint(budget.target, <=, budget.deadline);
            g_assert_cmpint(budget.deadline, <, available_ms * 1000);
        }
    }
}

static void test_level_limits(void)
{
    g_autoptr(SwRequest) request = request_after("gomoku", NULL, "h8");
    sw_level_apply(&(SwLevel){0}, request);
    g_assert_cmpint(request->limits.move_ms, ==, SW_DEFAULT_MOVE_MS);

    request->limits = (SwLimits){.depth = 9, .threads = 4};
    sw_level_apply(&(SwLevel){0}, request);
    g_assert_cmpint(request->limits.move_ms, ==, 0);
    g_assert_cmpuint(request->limits.threads, ==, 4);

    sw_level_apply(&(SwLevel){.nodes = 50, .oversight = 0.5}, request);
    g_assert_cmpuint(request->limits.nodes, ==, 50);
    g_assert_cmpuint(request->limits.threads, ==, 1);
    g_assert_cmpuint(request->allowed->len, >, 80);
    g_assert_cmpuint(request->allowed->len, <, 144);
}

static void test_level_choice(void)
{
    g_autoptr(SwRequest) request = request_after("gomoku", NULL, "h8");
    g_autoptr(SwAnalysis) analysis = sw_analysis_new();
    /* White moves, so each candidate gives up a tenth more than the one before. */
    for (int rank = 0; rank < 3; rank++)
        sw_analysis_add(analysis, sw_move_to(sw_point(rank, 0)))->win_chance = 0.3 + 0.1 * rank;

    const SwLevel level = {.nodes = 1, .lines = 2, .temperature = 0.1};
    guint chosen[3] = {0};
    for (request->limits.seed = 0; request->limits.seed < 4000; request->limits.seed++)
        chosen[sw_level_choose(&level, request, analysis).to]++;
    g_assert_cmpfloat_with_epsilon((double)chosen[0] / chosen[1], G_E, 0.3);
    g_assert_cmpuint(chosen[2], ==, 0);

    g_array_index(analysis->candidates, SwCandidate, 0).proven = TRUE;
    for (request->limits.seed = 0; request->limits.seed < 100; request->limits.seed++)
        g_assert_cmpint(sw_level_choose(&level, request, analysis).to, ==, 0);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/engine/root-moves", test_root_moves);
    g_test_add_func("/engine/questions-without-answer", test_questions_without_answer);
    g_test_add_func("/engine/montecarlo-takes-a-win", test_montecarlo_takes_a_win);
    g_test_add_func("/engine/stop-and-cancel", test_stop_and_cancel);
    g_test_add_func("/budget/limits", test_budget_limits);
    g_test_add_func("/budget/keeps-within-the-clock", test_budget_keeps_within_the_clock);
    g_test_add_func("/level/limits", test_level_limits);
    g_test_add_func("/level/choice", test_level_choice);
    return g_test_run();
}
