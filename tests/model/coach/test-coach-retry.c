/* Learn From Your Mistakes. */
#include "test-coach.h"

#include "sw-retry.h"

static SwExercise *retry_for(SwGame *game, SwColor side)
{
    g_autoptr(SwEngine) engine = sw_scripted_engine_new(NULL);
    return sw_retry_new(sw_game_get_record(game), side, engine, SAMPLE_NODES);
}

static void assert_detail(SwExercise *retry, const char *detail)
{
    g_auto(SwStatus) status = sw_exercise_describe(retry);
    g_assert_cmpstr(status.detail, ==, detail);
}

static void assert_score(SwExercise *retry, const char *score)
{
    g_auto(SwStatus) status = sw_exercise_describe(retry);
    g_assert_cmpstr(status.headline, ==, score);
}

static void assert_progress(SwExercise *retry, const char *expected)
{
    g_autofree char *progress = sw_exercise_dup_progress(retry);
    g_assert_cmpstr(progress, ==, expected);
}

static gboolean is_hinted(SwExercise *retry, SwPoint point)
{
    SwExerciseView view = sw_exercise_view(retry);
    return sw_point_set_has(&view.hints, point);
}

static void assert_attempt(SwExercise *retry, const char *move, SwExerciseState state, const char *objection)
{
    sw_exercise_try(retry, sw_test_move(sw_game_get_config(sw_exercise_view(retry).game), move));
    SW_TEST_WAIT_UNTIL(sw_exercise_view(retry).state != SW_EXERCISE_CHECKING);
    g_assert_cmpint(sw_exercise_view(retry).state, ==, state);
    if (objection)
        assert_detail(retry, objection);
}

static void test_a_nearly_best_move_is_taken(void)
{
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    g_autofree char *before = sw_test_game_sgf(game);
    g_autoptr(SwExercise) retry = retry_for(game, SW_BLACK);
    assert_progress(retry, "Try It");
    assert_attempt(retry, "a9", SW_EXERCISE_ASKING, "That is the move that was played.");
    assert_attempt(retry, "b9", SW_EXERCISE_REFUTED,
                   "Not B9. Puts a stone where it joins no line, while F6 builds one.");
    SW_TEST_WAIT_UNTIL(sw_node_move_number(sw_game_get_cursor(sw_exercise_view(retry).game)) == 4);
    sw_exercise_ask_again(retry);
    g_assert_cmpuint(sw_node_move_number(sw_game_get_cursor(sw_exercise_view(retry).game)), ==, 2);
    assert_attempt(retry, "f4", SW_EXERCISE_SOLVED, NULL);
    sw_exercise_next(retry);
    g_assert_cmpint(sw_exercise_view(retry).state, ==, SW_EXERCISE_OVER);
    assert_score(retry, "You found 1 of 1");

    g_autofree char *after = sw_test_game_sgf(game);
    g_assert_cmpstr(after, ==, before);
}

static void test_hint_and_answer(void)
{
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    const SwConfig *config = sw_game_get_config(game);
    g_autoptr(SwExercise) retry = retry_for(game, SW_EMPTY);
    assert_progress(retry, "Learn From Your Mistakes · 1 of 2");
    g_assert_false(is_hinted(retry, sw_test_move(config, "f6").to));
    sw_exercise_give_hint(retry);
    g_assert_true(is_hinted(retry, sw_test_move(config, "f6").to));
    g_assert_false(is_hinted(retry, sw_test_move(config, "a2").to));
    sw_exercise_give_hint(retry);
    assert_detail(retry, "Hint: F6");

    sw_exercise_give_answer(retry);
    g_assert_cmpint(sw_exercise_view(retry).state, ==, SW_EXERCISE_ANSWERED);
    sw_exercise_next(retry);
    assert_attempt(retry, "d4", SW_EXERCISE_SOLVED, NULL);
    sw_exercise_next(retry);
    assert_score(retry, "You found 1 of 2");
}

static void test_only_a_win_replaces_a_missed_win(void)
{
    static const SwScriptRow script[] = {
        {"", "d4", 1, NAN, TRUE}, {"c3", NULL, 1, NAN, TRUE}, {"*", NULL, 0.99, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5", script);
    g_autoptr(SwExercise) retry = retry_for(game, SW_BLACK);
    sw_exercise_try(retry, sw_test_move(sw_game_get_config(game), "f6"));
    SW_TEST_WAIT_UNTIL(sw_exercise_view(retry).state != SW_EXERCISE_CHECKING);
    g_assert_cmpint(sw_exercise_view(retry).state, ==, SW_EXERCISE_REFUTED);
    sw_exercise_ask_again(retry);
    assert_attempt(retry, "c3", SW_EXERCISE_SOLVED, NULL);
}

static void test_inaccuracies_where_nothing_is_worse(void)
{
    g_autoptr(SwGame) game = reviewed_game("e5 a1", sample_script);
    g_autoptr(SwExercise) white = retry_for(game, SW_WHITE), black = retry_for(game, SW_BLACK);
    assert_progress(white, "Try It");
    g_assert_cmpint(sw_exercise_view(black).state, ==, SW_EXERCISE_OVER);
}

/* Every move loses, and Black's last one left White's open three alone. */
static void test_an_oversight_in_a_lost_game(void)
{
    static const SwScriptRow lost[] = {{"*", NULL, 0.01, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("a1 d5 a9 e5 i1 f5 c9", lost);
    g_assert_cmpint(sw_node_grade(move_of(game, 7)), ==, SW_GRADE_MISTAKE);
    g_autoptr(SwEngine) engine = sw_scripted_engine_new(NULL);
    g_autoptr(SwExercise) retry =
        sw_retry_new_for_move(sw_game_get_record(game), move_of(game, 7), engine, SAMPLE_NODES);
    sw_exercise_give_hint(retry);
    assert_detail(retry, sw_node_topic(move_of(game, 7))->idea);
    sw_exercise_try(retry, sw_test_move(sw_game_get_config(game), "g9"));
    SW_TEST_WAIT_UNTIL(sw_exercise_view(retry).state != SW_EXERCISE_CHECKING);
    g_assert_cmpint(sw_exercise_view(retry).state, ==, SW_EXERCISE_REFUTED);
    for (guint end = 0; end < 2; end++) {
        sw_exercise_ask_again(retry);
        assert_attempt(retry, end ? "c5" : "g5", SW_EXERCISE_SOLVED, NULL);
    }
}

void add_retry_tests(void)
{
    g_test_add_func("/coach/retry/lost-game", test_an_oversight_in_a_lost_game);
    g_test_add_func("/coach/retry/nearly-best", test_a_nearly_best_move_is_taken);
    g_test_add_func("/coach/retry/hint-and-answer", test_hint_and_answer);
    g_test_add_func("/coach/retry/missed-win", test_only_a_win_replaces_a_missed_win);
    g_test_add_func("/coach/retry/inaccuracies", test_inaccuracies_where_nothing_is_worse);
}
