/* Live analysis, hints and the warning after a blunder. */
#include "test-coach.h"

static void assert_advises(SwCoach *coach, const char *move)
{
    SW_TEST_WAIT_UNTIL(sw_coach_get_analysis(coach) && !sw_coach_is_analysing(coach));
    SwMove best = sw_analysis_candidate(sw_coach_get_analysis(coach), 0)->line[0];
    g_assert_true(sw_move_equal(best, sw_test_move(sw_game_get_config(sw_coach_get_game(coach)), move)));
}

static void test_analysis_follows_the_cursor_and_rests(void)
{
    g_autoptr(SwGame) game = game_after("e5 a1");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_coach_set_aid(coach, SW_AID_ANALYSIS, TRUE);
    assert_advises(coach, "f6");
    sw_game_step(game, -1);
    g_assert_null(sw_coach_get_analysis(coach));
    assert_advises(coach, "d4");

    sw_coach_set_hidden(coach, TRUE);
    sw_coach_set_hidden(coach, FALSE);
    g_assert_false(sw_coach_is_analysing(coach));
    g_assert_cmpuint(sw_script_count_searches(), ==, 2);
}

static void test_nothing_is_searched_while_hidden(void)
{
    g_autoptr(SwGame) game = game_after("e5 a1");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_coach_set_hidden(coach, TRUE);
    sw_coach_set_aid(coach, SW_AID_ANALYSIS, TRUE);
    sw_game_step(game, -1);
    g_assert_false(sw_coach_is_analysing(coach));
    sw_coach_set_hidden(coach, FALSE);
    assert_advises(coach, "d4");
    g_assert_cmpuint(sw_script_count_searches(), ==, 1);
}

static void test_a_failed_analysis_turns_itself_off(void)
{
    static const SwScriptRow broken[] = {{"*", "fail"}, {NULL}};
    g_autoptr(SwGame) game = game_after("e5");
    g_autoptr(SwCoach) coach = hire(game, broken);
    sw_coach_set_aid(coach, SW_AID_ANALYSIS, TRUE);
    SW_TEST_WAIT_UNTIL(!sw_coach_has_aid(coach, SW_AID_ANALYSIS));
    g_assert_cmpuint(sw_script_count_searches(), ==, 1);
}

static void test_a_hint_is_help_and_lasts_one_move(void)
{
    g_autoptr(SwGame) game = game_after("e5");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_test_game_play(game, "a1");
    g_assert_false(sw_game_get_record(game)->helped);
    sw_coach_set_aid(coach, SW_AID_HINT, TRUE);
    assert_advises(coach, "f6");
    g_assert_true(sw_game_get_record(game)->helped);
    sw_test_game_play(game, "f6");
    g_assert_false(sw_coach_has_aid(coach, SW_AID_HINT));
}

static SwHint await_hint(SwCoach *coach)
{
    sw_coach_give_hint(coach);
    SW_TEST_WAIT_UNTIL(sw_coach_get_hint(coach).step != SW_HINT_NONE);
    return sw_coach_get_hint(coach);
}

static guint count_ringed(SwCoach *coach)
{
    SwHint hint = sw_coach_get_hint(coach);
    SwPointSet ringed = sw_hint_find_points(&hint, sw_game_get_position(sw_coach_get_game(coach)));
    return sw_point_set_count(&ringed);
}

static void test_a_hint_comes_in_steps(void)
{
    g_autoptr(SwGame) game = game_after("a1 d5 a9 e5 i1 f5");
    g_autoptr(SwCoach) coach = sw_coach_new(game, sw_create_built_in_engine);
    sw_coach_set_nodes(coach, 2000);
    g_assert_nonnull(strstr(await_hint(coach).idea->title, "three"));
    g_assert_cmpuint(count_ringed(coach), ==, 0);
    g_assert_cmpint(await_hint(coach).step, ==, SW_HINT_AREA);
    g_assert_cmpuint(count_ringed(coach), >, 1);
    g_assert_cmpint(await_hint(coach).step, ==, SW_HINT_MOVE);
    g_assert_cmpuint(count_ringed(coach), ==, 1);

    /* Nothing is urgent two moves earlier, and a second request does not wait for the first. */
    sw_game_step(game, -4);
    g_assert_cmpuint(count_ringed(coach), ==, 0);
    sw_coach_give_hint(coach);
    g_assert_null(await_hint(coach).idea);
    g_assert_cmpint(sw_coach_get_hint(coach).step, ==, SW_HINT_MOVE);
}

static void test_reviewing_a_finished_game_is_no_help(void)
{
    g_autoptr(SwGame) game = game_after("a1 a9 b1 b9 c1 c9 d1 d9 e1");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    review(coach);
    g_assert_nonnull(move_of(game, 1)->assessment);
    g_assert_false(sw_game_get_record(game)->helped);
}

static void play_and_await_the_check(SwCoach *coach, const char *move)
{
    sw_test_game_play(sw_coach_get_game(coach), move);
    SW_TEST_WAIT_UNTIL(!sw_coach_is_checking(coach));
}

static void test_only_a_blunder_is_warned_of(void)
{
    g_autoptr(SwGame) game = game_after("e5");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    sw_coach_set_aid(coach, SW_AID_BLUNDER_WARNING, TRUE);
    g_assert_false(sw_game_get_record(game)->helped);
    play_and_await_the_check(coach, "a1");
    g_assert_null(sw_coach_get_blunder(coach));
    g_assert_true(sw_game_get_record(game)->helped);

    play_and_await_the_check(coach, "a9");
    g_assert_cmpuint(sw_node_move_number(sw_coach_get_blunder(coach)), ==, 3);
    sw_game_take_back(game, move_of(game, 2));
    g_assert_null(sw_coach_get_blunder(coach));
}

void add_aid_tests(void)
{
    g_test_add_func("/coach/aids/analysis", test_analysis_follows_the_cursor_and_rests);
    g_test_add_func("/coach/aids/hidden", test_nothing_is_searched_while_hidden);
    g_test_add_func("/coach/aids/failure", test_a_failed_analysis_turns_itself_off);
    g_test_add_func("/coach/aids/hint", test_a_hint_is_help_and_lasts_one_move);
    g_test_add_func("/coach/aids/hint-steps", test_a_hint_comes_in_steps);
    g_test_add_func("/coach/aids/finished", test_reviewing_a_finished_game_is_no_help);
    g_test_add_func("/coach/aids/blunder", test_only_a_blunder_is_warned_of);
}
