/* Show Me, Why? and What If. */
#include "test-coach.h"

#include "sw-walkthrough.h"

static const SwScriptRow script[] = {
    {"", "d4 c3", 0.6, NAN},   {"a1", "e5 f6 e5 b2", 0.2, NAN}, {"d4", "c3", 0.6, NAN},
    {"d4 c7", "g7", 0.9, NAN}, {"*", NULL, 0.6, NAN},           {NULL},
};

static SwWalkthrough *ask(SwGame *game, guint number)
{
    g_autoptr(SwEngine) engine = sw_scripted_engine_new(NULL);
    SwWalkthrough *walkthrough =
        sw_walkthrough_new(sw_game_get_record(game), move_of(game, number), engine, SAMPLE_NODES);
    SW_TEST_WAIT_UNTIL(sw_walkthrough_count_steps(walkthrough) > 0);
    return walkthrough;
}

/* Each step's headline, after the number of moves then on the board. */
static void assert_steps(SwWalkthrough *walkthrough, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint step = 0; step < sw_walkthrough_count_steps(walkthrough); step++) {
        sw_walkthrough_show_step(walkthrough, step);
        g_string_append_printf(text, "%s%u %s", step ? " | " : "",
                               sw_node_move_number(sw_game_get_cursor(sw_walkthrough_get_game(walkthrough))),
                               sw_walkthrough_get_caption(walkthrough)->headline);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

#define BLUNDER_STEPS                                                                                           \
    "1 A1: Blunder | 2 White plays E5 | 3 Black plays F6 | 0 Now, back to before that move | 1 D4 is better | " \
    "2 White plays C3"

static void test_punishment_then_better_line(void)
{
    g_autoptr(SwGame) game = reviewed_game("a1", script);
    g_autofree char *before = sw_test_game_sgf(game);
    guint searches = sw_script_count_searches();
    g_autoptr(SwWalkthrough) walkthrough = ask(game, 1);
    g_assert_cmpuint(sw_script_count_searches(), ==, searches);
    g_assert_true(sw_walkthrough_is_playing(walkthrough));
    assert_steps(walkthrough, BLUNDER_STEPS);
    g_assert_false(sw_walkthrough_is_playing(walkthrough));
    g_autofree char *after = sw_test_game_sgf(game);
    g_assert_cmpstr(after, ==, before);
}

static void test_without_a_review_or_its_reply(void)
{
    sw_script_use(script);
    g_autoptr(SwGame) unreviewed = game_after("a1");
    g_autoptr(SwWalkthrough) first = ask(unreviewed, 1);
    assert_steps(first, BLUNDER_STEPS);

    g_autoptr(SwGame) of_format_1 = reviewed_game("a1", script);
    move_of(of_format_1, 1)->assessment->fact.punishment.length = 0;
    g_autoptr(SwWalkthrough) second = ask(of_format_1, 1);
    assert_steps(second, BLUNDER_STEPS);
}

static void test_what_if(void)
{
    g_autoptr(SwGame) game = reviewed_game("d4", script);
    g_autoptr(SwWalkthrough) walkthrough = ask(game, 1);
    sw_walkthrough_try(walkthrough, sw_test_move(sw_game_get_config(game), "d4"));
    g_assert_false(sw_walkthrough_has_tries(walkthrough));

    sw_walkthrough_try(walkthrough, sw_test_move(sw_game_get_config(game), "c7"));
    SW_TEST_WAIT_UNTIL(sw_walkthrough_count_steps(walkthrough) > 0);
    assert_steps(walkthrough,
                 "2 C7: Blunder | 3 Black plays G7 | 1 Now, back to before that move | 2 C3 is better");
    sw_walkthrough_take_back_try(walkthrough);
    g_assert_cmpstr(sw_walkthrough_get_caption(walkthrough)->headline, ==, "D4: Best move");
    assert_steps(walkthrough, "1 D4: Best move | 2 White plays C3");
}

static void test_nothing_is_better_in_a_lost_game(void)
{
    static const SwScriptRow lost[] = {{"", "d4", 0, NAN, TRUE}, {"*", "c3", 0, NAN, TRUE}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5", lost);
    g_autoptr(SwWalkthrough) walkthrough = ask(game, 1);
    assert_steps(walkthrough, "1 E5 cannot save the game | 2 White plays C3");
}

void add_walkthrough_tests(void)
{
    g_test_add_func("/coach/walkthrough/lost-game", test_nothing_is_better_in_a_lost_game);
    g_test_add_func("/coach/walkthrough/punishment-then-better-line", test_punishment_then_better_line);
    g_test_add_func("/coach/walkthrough/without-a-review", test_without_a_review_or_its_reply);
    g_test_add_func("/coach/walkthrough/what-if", test_what_if);
}
