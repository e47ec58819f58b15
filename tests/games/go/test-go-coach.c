#include "sw-go-coach.h"
#include "test-go.h"

#define BEGINNER "........./.O..XOOX./..O.XXO../.OXXXXO../.OXXXXO../..O.X..../.....O.../....O..../........."
/* Black's four stones at E5 are in atari, and connect at D5. */
#define IN_ATARI "...XO..../...XO..../...XO..../...XOOOO./..X.XXXXO/...XOOOO./...XO..../...XO..../...XO...."
#define CONNECTED "...XO..../...XO..../...XO..../...XOOOO./..XXXXXXO/...XOOOO./...XO..../...XO..../...XO...."

/* What an engine says that gives a move and nothing else; NULL for none. */
static SwAnalysis *bare_analysis(const SwPosition *position, const char *move)
{
    SwAnalysis *analysis = move ? sw_analysis_new() : NULL;

    if (analysis)
        sw_analysis_add(analysis, sw_test_move(&position->config, move));
    return analysis;
}

static SwFact explain(const SwPosition *before, const char *move, const char *better, const char *reply,
                      gboolean decided)
{
    g_autoptr(SwPosition) after = sw_position_copy(before);
    g_autoptr(SwAnalysis) alternatives = bare_analysis(before, better);
    g_autoptr(SwAnalysis) replies = bare_analysis(before, reply);

    sw_test_play(after, move);
    return sw_go_rules.explain(
        &(SwMistake){before, after, sw_test_move(&before->config, move), alternatives, replies, decided});
}

static char *words(const SwFact *fact, const SwPosition *position)
{
    return fact->kind ? fact->kind->put_into_words(fact, &position->config) : NULL;
}

static void assert_says(SwFact fact, const SwPosition *position, const char *expected)
{
    g_autofree char *sentence = words(&fact, position);

    g_assert_cmpstr(sentence, ==, expected);
}

static void test_odd_mistakes_get_no_reason(void)
{
    g_autoptr(SwPosition) before = go_diagram(IN_ATARI, "", SW_BLACK);
    g_autoptr(SwPosition) after = sw_position_copy(before);
    g_autoptr(SwAnalysis) alternatives = bare_analysis(before, "D5");
    SwMove move = sw_test_move(&before->config, "B2");

    sw_position_force(after, SW_WHITE, move);
    g_assert_null(sw_go_explain(&(SwMistake){before, after, move, alternatives, alternatives}).kind);
    g_assert_null(explain(before, "B2", NULL, "D5", FALSE).kind);
    g_assert_null(explain(before, "B2", "E5", "D5", FALSE).kind);
}

static void test_explains_the_engines_own_analyses(void)
{
    g_autoptr(SwPosition) before = go_diagram(IN_ATARI, "komi=-2.5", SW_BLACK);
    g_autoptr(SwPosition) after = sw_position_copy(before);

    sw_test_play(after, "B2");
    g_autoptr(SwAnalysis) alternatives = go_analyse(before, (SwLimits){.nodes = 30});
    g_autoptr(SwAnalysis) replies = go_analyse(after, (SwLimits){.nodes = 30});
    assert_says(sw_go_explain(
                    &(SwMistake){before, after, sw_test_move(&before->config, "B2"), alternatives, replies}),
                before, "Leaves 4 stones at E5 to be captured");
}

static void test_needs_only_an_engines_moves(void)
{
    g_autoptr(SwPosition) fight = go_diagram(IN_ATARI, "", SW_BLACK);
    SwConfig config = sw_test_config("go", "19");
    g_autoptr(SwPosition) opening = sw_position_new_start(&config);

    assert_says(explain(fight, "B2", "D5", "D5", FALSE), fight, "Leaves 4 stones at E5 to be captured");
    sw_test_play(opening, "Q16 D4");
    assert_says(explain(opening, "K1", "D16", "D16", FALSE), opening,
                "Plays on the first line at K1 while much of the board is still open");
    SwFact sound = explain(opening, "Q4", "D16", "D16", FALSE);
    g_assert_true(!sound.kind || !sound.kind->topic);
}

static void test_looks_for_the_reply_beside_the_better_move(void)
{
    g_autoptr(SwPosition) before = go_diagram(IN_ATARI, "", SW_WHITE);
    g_autoptr(SwPosition) after = sw_position_copy(before);
    g_autoptr(SwAnalysis) alternatives = sw_analysis_new();
    g_autoptr(SwAnalysis) replies = sw_analysis_new();

    sw_analysis_add(alternatives, sw_test_move(&before->config, "D5"))->score = -4;
    sw_analysis_add(replies, sw_test_move(&before->config, "A9"))->score = 0;
    sw_test_play(after, "H2");
    SwFact fact = sw_go_explain(
        &(SwMistake){before, after, sw_test_move(&before->config, "H2"), alternatives, replies});
    assert_says(fact, before, "Misses capturing 4 stones at E5");
    g_assert_cmpint(fact.punishment.moves[0].to, ==, go_point(before, "D5"));
}

static void test_a_decided_game_has_only_oversights(void)
{
    g_autoptr(SwPosition) before = go_diagram(IN_ATARI, "", SW_BLACK);
    g_autoptr(SwPosition) connected = go_diagram(CONNECTED, "", SW_BLACK);
    SwConfig config = sw_test_config("go", "19");
    g_autoptr(SwPosition) opening = sw_position_new_start(&config);
    /* The analyses may be missing, or choose the move itself. */
    const char *const choices[] = {NULL, "B2", "D5"};

    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        SwFact fact = explain(before, "B2", choices[i], NULL, TRUE);

        assert_says(fact, before, "Leaves 4 stones at E5 to be captured");
        g_assert_cmpint(fact.better.moves[0].to, ==, go_point(before, "D5"));
    }
    g_assert_null(explain(before, "D5", NULL, NULL, TRUE).kind);
    g_assert_null(explain(connected, "B2", NULL, NULL, TRUE).kind);
    g_assert_null(explain(opening, "K1", "D16", "D16", TRUE).kind);
}

static void test_a_beginner_passes_without_two_eyes(void)
{
    g_autoptr(SwPosition) before = go_diagram(BEGINNER, "", SW_WHITE);

    sw_test_play(before, "pass");
    SwFact fact = explain(before, "pass", "pass", NULL, TRUE);
    assert_says(fact, before, "Passes while the group of 12 stones at E8 has no two eyes");
    g_assert_false(sw_move_is_pass(fact.better.moves[0]));
}

static void assert_legal(const SwShownLine *line, const SwPosition *start)
{
    g_autoptr(SwPosition) position = sw_position_copy(start);

    for (guint i = 0; i < line->length; i++)
        sw_test_play(position, sw_move_print(&start->config, line->moves[i]).text);
}

static SwMove random_move(const SwPosition *position, GRand *random)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);

    return count ? moves[g_rand_int_range(random, 0, (int)count)] : SW_PASS;
}

/* Returns whether there was a reason. The engine's moves are as random as the player's, and may be suicide.
 */
static bool explain_random_move(SwPosition *position, GRand *random)
{
    g_autoptr(SwPosition) before = sw_position_copy(position);
    g_autoptr(SwAnalysis) alternatives = sw_analysis_new();
    g_autoptr(SwAnalysis) replies = sw_analysis_new();
    SwMove move = random_move(before, random);
    gboolean decided = g_rand_int_range(random, 0, 4) == 0;

    sw_position_play(position, move);
    sw_analysis_add(alternatives, random_move(before, random));
    sw_analysis_add(replies, random_move(position, random));
    SwFact fact = sw_go_explain(&(SwMistake){before, position, move, alternatives, replies, decided});
    if (!fact.kind)
        return false;
    g_assert_cmpuint(fact.point_count, >, 0);
    for (guint i = 0; i < fact.point_count; i++)
        g_assert_true(sw_config_contains(&before->config, fact.points[i]));
    assert_legal(&fact.punishment, position);
    assert_legal(&fact.better, before);
    g_assert_true(!decided || fact.better.length > 0);
    g_assert_true(fact.better.length == 0 || !sw_move_equal(fact.better.moves[0], move));
    return true;
}

static void test_random_games(void)
{
    const char *const settings[] = {"2", "3x7", "5 rules=tromp-taylor", "6 rules=japanese", "7"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint reasons = 0;

    for (guint game = 0; game < G_N_ELEMENTS(settings) * (g_test_thorough() ? 40 : 1); game++) {
        SwConfig config = sw_test_config("go", settings[game % G_N_ELEMENTS(settings)]);
        g_autoptr(SwPosition) position = sw_position_new_start(&config);

        for (int ply = 0;
             ply < 2 * config.width * config.height && sw_turn_takes_moves(sw_position_turn(position)); ply++)
            reasons += explain_random_move(position, random);
    }
    g_assert_cmpuint(reasons, >, 10);
}

static void test_words_take_any_numbers(void)
{
    SwConfig config = sw_test_config("go", "9");
    const int numbers[] = {G_MININT, -1, 0, 1, 2, G_MAXINT};

    for (const SwFactKind *const *kind = sw_go_rules.fact_kinds; *kind; kind++) {
        g_assert_true(!(*kind)->topic == g_str_equal((*kind)->id, "loses-points"));
        for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
            SwFact fact = {*kind, {sw_point(2, 2)}, 1, {numbers[i], numbers[i]}};
            g_autofree char *sentence = (*kind)->put_into_words(&fact, &config);

            g_assert_nonnull(strstr(sentence, "C7"));
            g_assert_null(strchr(sentence, '-'));
            g_assert_false(g_str_has_suffix(sentence, "."));
        }
    }
}

static void test_threats(void)
{
    g_autoptr(SwPosition) position = go_diagram("OX.../.OO../OXX../.OO../...XO", "", SW_BLACK);
    static const char *const expected[] = {
        "2 black stones at B3 are in atari", "1 white stone at A5 is in atari",
        "1 black stone at B5 is in atari", "1 white stone at E1 is in atari"};
    SwFact threats[SW_MAX_THREATS];

    g_assert_cmpuint(sw_go_rules.threats(position, threats), ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *sentence = words(&threats[i], position);

        g_assert_cmpstr(sentence, ==, expected[i]);
    }
    sw_test_play(position, "D3");
    g_assert_cmpuint(sw_go_rules.threats(position, threats), ==, G_N_ELEMENTS(expected) - 1);
    sw_test_play(position, "pass pass");
    g_assert_cmpuint(sw_go_rules.threats(position, threats), ==, 0);
}

void add_coach_tests(void)
{
    g_test_add_func("/go/coach/odd-mistakes", test_odd_mistakes_get_no_reason);
    g_test_add_func("/go/coach/own-analyses", test_explains_the_engines_own_analyses);
    g_test_add_func("/go/coach/only-moves", test_needs_only_an_engines_moves);
    g_test_add_func("/go/coach/local-reply", test_looks_for_the_reply_beside_the_better_move);
    g_test_add_func("/go/coach/decided", test_a_decided_game_has_only_oversights);
    g_test_add_func("/go/coach/no-two-eyes", test_a_beginner_passes_without_two_eyes);
    g_test_add_func("/go/coach/random-games", test_random_games);
    g_test_add_func("/go/coach/any-numbers", test_words_take_any_numbers);
    g_test_add_func("/go/coach/threats", test_threats);
}
