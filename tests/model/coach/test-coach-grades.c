/* From what an engine says to grades, sentences and the summary. */
#include "test-coach.h"

#include "sw-error.h"

static void assert_reason(SwGame *game, guint number, const char *expected)
{
    g_autofree char *reason = sw_node_dup_reason(move_of(game, number), sw_game_get_config(game));
    g_assert_cmpstr(reason, ==, expected);
}

static void assert_better(SwGame *game, guint number, const char *expected)
{
    SwMove better = move_of(game, number)->assessment->line[0];
    g_assert_true(sw_move_equal(better, sw_test_move(sw_game_get_config(game), expected)));
}

static void test_grades_follow_the_movers_loss(void)
{
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    assert_grades(sw_game_get_record(game), "best inaccuracy blunder mistake");
    g_assert_cmpfloat_with_epsilon(move_of(game, 3)->assessment->loss, 0.38, 1e-9);
    g_assert_cmpfloat_with_epsilon(move_of(game, 3)->assessment->value.win_chance, 0.2, 1e-9);
    assert_better(game, 3, "f6");
    assert_reason(game, 3, "The winning chance falls from 58% to 20%");
    assert_reason(game, 4, "Plays too far from the opponent’s stones to hinder them; D4 stays close");
}

static void test_a_gain_is_no_loss(void)
{
    static const SwScriptRow script[] = {{"", "d4", 0.5, NAN}, {"*", NULL, 0.9, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5", script);
    assert_grades(sw_game_get_record(game), "good");
    g_assert_cmpfloat(move_of(game, 1)->assessment->loss, ==, 0);
}

static void test_summary(void)
{
    static const SwScriptRow script[] = {
        {"e5", NULL, 0.2, NAN},
        {"e5 b2", NULL, 0.27, NAN},
        {"e5 b2 c9", NULL, 0.12, NAN},
        {"e5 b2 c9 i1", NULL, 0.7, NAN},
        {"e5 b2 c9 i1 i5", NULL, 0.69, NAN},
        {"*", NULL, 0.5, NAN},
        {NULL},
    };
    g_autoptr(SwGame) game = reviewed_game("e5 b2 c9 i1 i5", script);
    assert_grades(sw_game_get_record(game), "blunder inaccuracy mistake blunder good");
    SwVerdicts verdicts = sw_verdicts_of(sw_game_get_record(game)->root);
    g_assert_cmpuint(verdicts.turning_point_count, ==, 3);
    g_assert_true(verdicts.turning_points[0] == move_of(game, 1));
    g_assert_true(verdicts.turning_points[1] == move_of(game, 3));
    g_assert_true(verdicts.turning_points[2] == move_of(game, 4));
    g_assert_cmpuint(verdicts.counts[sw_side(SW_WHITE)][SW_GRADE_INACCURACY], ==, 1);
    g_assert_cmpfloat_with_epsilon(verdicts.accuracy[sw_side(SW_BLACK)], 0.511, 0.001);
    g_assert_cmpfloat_with_epsilon(verdicts.accuracy[sw_side(SW_WHITE)], 0.239, 0.001);
}

static void test_a_clear_lead_misses_no_win(void)
{
    static const SwScriptRow clear[] = {{"", "d4", 1, 5, TRUE}, {"*", NULL, 0.99, 13}, {NULL}};
    static const SwScriptRow narrow[] = {{"", "d4", 1, 5, TRUE}, {"*", NULL, 0.9, 3}, {NULL}};
    g_autoptr(SwGame) first = reviewed_game("e5", clear);
    assert_grades(sw_game_get_record(first), "good");
    g_autoptr(SwGame) second = reviewed_game("e5", narrow);
    assert_grades(sw_game_get_record(second), "mistake");
}

/* Black stays all but sure to win, so only the proof tells the two apart. */
static void test_a_missed_win_is_a_mistake(void)
{
    static const SwScriptRow missed[] = {{"", "d4", 1, NAN, TRUE}, {"*", NULL, 0.99, NAN}, {NULL}};
    static const SwScriptRow kept[] = {{"", "d4", 1, NAN, TRUE}, {"*", NULL, 1, NAN, TRUE}, {NULL}};
    static const SwScriptRow unproven[] = {{"", "d4", 0.99, NAN}, {"*", NULL, 0.8, NAN}, {NULL}};
    g_autoptr(SwGame) first = reviewed_game("e5", missed);
    assert_grades(sw_game_get_record(first), "mistake");
    move_of(first, 1)->assessment->fact.kind = NULL;
    assert_reason(first, 1, "Misses a forced win");

    g_autoptr(SwGame) second = reviewed_game("e5", kept);
    assert_grades(sw_game_get_record(second), "good");
    g_autoptr(SwGame) third = reviewed_game("e5", unproven);
    assert_reason(third, 1, "The winning chance falls from 99% to 80%");
}

static void test_allowing_a_win_is_a_mistake(void)
{
    static const SwScriptRow alive[] = {{"", "d4", 0.08, NAN}, {"*", NULL, 0, NAN, TRUE}, {NULL}};
    static const SwScriptRow hopeless[] = {{"", "d4", 0.02, NAN}, {"*", NULL, 0, NAN, TRUE}, {NULL}};
    g_autoptr(SwGame) first = reviewed_game("e5", alive), second = reviewed_game("e5", hopeless);
    assert_grades(sw_game_get_record(first), "mistake");
    assert_grades(sw_game_get_record(second), "good");
}

static void test_points_count_in_a_decided_game(void)
{
    static const SwScriptRow script[] = {
        {"", "d4", 0.999, 40}, {"e5", NULL, 0.995, 28}, {"e5 b2", NULL, 0.998, 37}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5 b2", script);
    assert_grades(sw_game_get_record(game), "inaccuracy good");
    assert_reason(game, 1, "The expected score falls by about 12");
}

/* The engine would have played the same, but the game showed better. */
static void test_hindsight(void)
{
    static const SwScriptRow other_holds[] = {
        {"", "e5", 0.6, NAN}, {"", "d4", 0.55, NAN}, {"*", NULL, 0, NAN, TRUE}, {NULL}};
    static const SwScriptRow all_lose[] = {{"", "e5", 0.6, NAN}, {"*", NULL, 0, NAN, TRUE}, {NULL}};
    g_autoptr(SwGame) first = reviewed_game("e5", other_holds);
    assert_grades(sw_game_get_record(first), "blunder");
    assert_better(first, 1, "d4");

    g_autoptr(SwGame) second = reviewed_game("e5", all_lose);
    assert_grades(sw_game_get_record(second), "best");
    g_assert_cmpfloat(move_of(second, 0)->assessment->value.win_chance, ==, 0);
}

static void test_an_engine_that_only_counts(void)
{
    static const SwScriptRow script[] = {{"", "d4", NAN, 0}, {"*", NULL, NAN, -16}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5", script);
    assert_grades(sw_game_get_record(game), "blunder");
}

static void keep_message(char **message, const char *text)
{
    *message = g_strdup(text);
}

/* Long enough for the coach to show what it has so far. */
static void dawdle(void)
{
    g_usleep(G_USEC_PER_SEC / 8);
}

static void assert_failure_keeps_the_old_review(const SwScriptRow *script, const char *expected)
{
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    g_autoptr(SwCoach) coach = hire(game, script);
    g_autofree char *message = NULL;
    g_signal_connect_swapped(coach, "failed", G_CALLBACK(keep_message), &message);
    sw_coach_start_review(coach);
    g_signal_connect(sw_coach_get_review(coach), "progressed", dawdle, NULL);
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(coach));
    g_assert_true(g_pattern_match_simple(expected, message));
    assert_grades(sw_game_get_record(game), "best inaccuracy blunder mistake");
}

static void test_useless_engines(void)
{
    static const SwScriptRow mute[] = {{"*", NULL, NAN, NAN}, {NULL}};
    static const SwScriptRow broken[] = {{"*", "fail"}, {NULL}};
    assert_failure_keeps_the_old_review(mute, "*neither winning chances nor scores*");
    assert_failure_keeps_the_old_review(broken, "Out of script");
}

static void test_cancel_keeps_what_was_found(void)
{
    g_autoptr(SwGame) game = game_after(SAMPLE_MOVES);
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_coach_start_review(coach);
    g_autoptr(SwReview) running = g_object_ref(sw_coach_get_review(coach));
    g_signal_connect_swapped(running, "progressed", G_CALLBACK(sw_coach_cancel_review), coach);
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(coach) && !sw_review_is_busy(running));
    g_assert_nonnull(move_of(game, 0)->assessment);
    g_assert_null(move_of(game, 4)->assessment);
    g_assert_cmpfloat(sw_review_get_progress(running), <, 0.5);
}

static void test_the_game_changes_under_a_review(void)
{
    g_autoptr(SwGame) game = game_after(SAMPLE_MOVES);
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_coach_start_review(coach);
    sw_game_take_back(game, move_of(game, 2));
    sw_test_game_play(game, "f4");
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(coach));
    g_assert_null(move_of(game, 3)->assessment);
}

void add_grade_tests(void)
{
    g_test_add_func("/coach/grades/loss", test_grades_follow_the_movers_loss);
    g_test_add_func("/coach/grades/gain", test_a_gain_is_no_loss);
    g_test_add_func("/coach/grades/summary", test_summary);
    g_test_add_func("/coach/grades/clear-lead", test_a_clear_lead_misses_no_win);
    g_test_add_func("/coach/grades/missed-win", test_a_missed_win_is_a_mistake);
    g_test_add_func("/coach/grades/allowed-win", test_allowing_a_win_is_a_mistake);
    g_test_add_func("/coach/grades/points", test_points_count_in_a_decided_game);
    g_test_add_func("/coach/grades/hindsight", test_hindsight);
    g_test_add_func("/coach/grades/only-scores", test_an_engine_that_only_counts);
    g_test_add_func("/coach/grades/useless-engines", test_useless_engines);
    g_test_add_func("/coach/grades/cancel", test_cancel_keeps_what_was_found);
    g_test_add_func("/coach/grades/game-changes", test_the_game_changes_under_a_review);
}
