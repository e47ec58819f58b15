/* Everything in the core that is read from text or written as text. */
#include "sw-config.h"
#include "sw-error.h"
#include "sw-player.h"
#include "sw-result.h"
#include "sw-sandbox.h"
#include "sw-test.h"

#include <string.h>

static void assert_refused(gboolean accepted, GError **error, const char *cause)
{
    g_assert_false(accepted);
    g_assert_error(*error, SW_ERROR, SW_ERROR_BAD_VALUE);
    if (!strstr((*error)->message, cause))
        g_error("“%s” does not name “%s”", (*error)->message, cause);
    g_clear_error(error);
}

static void test_points(void)
{
    SwConfig gomoku = sw_test_config("gomoku", NULL), go = sw_test_config("go", "25x9");
    const struct {
        const SwConfig *config;
        const char *text;
        int column, row;
    } cases[] = {
        {&gomoku, "a15", 0, 0}, {&gomoku, "O1", 14, 14},  {&gomoku, "i8", 8, 7}, {&gomoku, "8,8", 7, 7},
        {&go, "j1", 8, 8},      {&gomoku, "1, 15", 0, 0}, {&go, "Z9", 24, 0},    {&go, "9,1", 8, 8},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SwPoint point = SW_NO_POINT;
        g_assert_true(sw_point_parse(cases[i].config, cases[i].text, &point));
        g_assert_cmpint(point, ==, sw_point(cases[i].column, cases[i].row));
    }
    g_assert_cmpstr(sw_point_label(&gomoku, sw_point(8, 0)).text, ==, "I15");
    g_assert_cmpstr(sw_point_label(&go, sw_point(8, 0)).text, ==, "J9");
}

static void test_bad_points(void)
{
    SwConfig config = sw_test_config("go", "9");
    const char *texts[] = {"",    "a",   "a0",   "a10", "i5", "k1",  "a1b",          "a-1",
                           "0,1", "1,0", "10,1", "1,",  ",1", "1 1", "a99999999999", "é1"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        SwPoint point;
        SwMove move;
        g_assert_false(sw_point_parse(&config, texts[i], &point));
        g_assert_false(sw_move_parse(&config, texts[i], &move));
    }
}

static void test_move_labels(void)
{
    SwConfig config = sw_test_config("gomoku", NULL);
    g_autofree char *pass = sw_move_label(&config, SW_PASS);
    g_autofree char *placed = sw_move_label(&config, sw_move_to(sw_point(7, 7)));
    g_autofree char *moved = sw_move_label(&config, (SwMove){sw_point(14, 0), sw_point(12, 2)});
    g_assert_cmpstr(pass, ==, "Pass");
    g_assert_cmpstr(placed, ==, "H8");
    g_assert_cmpstr(moved, ==, "M13–O15");
}

static void test_numbers(void)
{
    g_autofree char *half = sw_number_to_text(-6.5), *zero = sw_number_to_text(-0.0);
    g_assert_cmpstr(half, ==, "-6.5");
    g_assert_cmpstr(zero, ==, "0");

    double number = 0;
    g_assert_true(sw_number_parse("7.5", &number));
    g_assert_cmpfloat(number, ==, 7.5);
    const char *bad[] = {"", "7,5", "7.5x", "nan", "inf", "1e999"};
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(sw_number_parse(bad[i], &number));
}

static void test_sizes(void)
{
    GError *error = NULL;
    SwConfig go = sw_test_config("go", "13×9"), gomoku = sw_test_config("gomoku", NULL);
    SwConfig renju = sw_test_config("renju", NULL);

    assert_refused(sw_config_parse_size(&go, "26", &error), &error, "2 to 25");
    assert_refused(sw_config_parse_size(&gomoku, "15x13", &error), &error, "square");
    assert_refused(sw_config_parse_size(&renju, "19", &error), &error, "15×15");
    const char *bad[] = {"", "x", "9x", "9x9x9", "-9", "nine", "99999999999", "\xff"};
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_refused(sw_config_parse_size(&go, bad[i], &error), &error, "board size");

    g_assert_cmpint(go.width, ==, 13);
    g_assert_cmpint(go.height, ==, 9);
    g_assert_true(sw_config_contains(&go, sw_point(12, 8)));
    g_assert_false(sw_config_contains(&go, sw_point(13, 0)));
    g_assert_false(sw_config_contains(&go, sw_point(0, 9)));
    g_assert_false(sw_config_contains(&go, SW_NO_POINT));
}

static void test_options(void)
{
    GError *error = NULL;
    SwConfig go = sw_test_config("go", "rules=JAPANESE komi=-0.5");

    assert_refused(sw_config_parse_option(&go, "rules=mine", &error), &error, "chinese, japanese");
    assert_refused(sw_config_parse_option(&go, "komi=much", &error), &error, "much");
    assert_refused(sw_config_parse_option(&go, "komi=1e9", &error), &error, "1e9");
    assert_refused(sw_config_parse_option(&go, "handicap=2.5", &error), &error, "steps of 1");
    assert_refused(sw_config_parse_option(&go, "gaps=none", &error), &error, "gaps");
    assert_refused(sw_config_parse_option(&go, "komi", &error), &error, "KEY=VALUE");
    assert_refused(sw_variant_find("chess", &error) != NULL, &error, "renju");

    g_autofree char *rules = sw_config_value_text(&go, sw_variant_find_option(go.variant, "rules"));
    g_autofree char *komi = sw_config_value_text(&go, sw_variant_find_option(go.variant, "komi"));
    g_assert_cmpstr(rules, ==, "japanese");
    g_assert_cmpstr(komi, ==, "-0.5");
}

static void test_players(void)
{
    const char *good[][2] = {
        {"human", "Person"},          {"1", "Computer, level 1"},
        {"10", "Computer, level 10"}, {"montecarlo:1", "Monte Carlo, 1 playout"},
        {"random", "Random moves"},   {"engine:GNU Go", "GNU Go"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
        SwPlayer player;
        g_assert_true(sw_player_parse(good[i][0], &player, NULL));
        g_autofree char *text = sw_player_to_text(&player), *label = sw_player_label(&player);
        g_assert_cmpstr(text, ==, good[i][0]);
        g_assert_cmpstr(label, ==, good[i][1]);
    }

    const char *bad[] = {"", "0", "11", "-1", "montecarlo:", "montecarlo:0", "engine:", "cmd:rm"};
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
        GError *error = NULL;
        SwPlayer player;
        assert_refused(sw_player_parse(bad[i], &player, &error), &error, "not a player");
    }
}

static void test_results(void)
{
    const char *cases[][3] = {
        {"B+3.5", "B+3.5", "Black wins by 3.5"},
        {"w+resign", "W+R", "White wins"},
        {"W+T", "W+T", "White wins"},
        {"B+Forfeit", "B+F", "Black wins"},
        {"B+", "B+", "Black wins"},
        {"W", "W+", "White wins"},
        {"B+-2", "B+", "Black wins"},
        {"0", "0", "Draw"},
        {"Jigo", "0", "Draw"},
        {"Void", "Void", "No result"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SwOutcome outcome = sw_result_to_outcome(cases[i][0]);
        g_autofree char *result = sw_result_from_outcome(outcome), *headline = sw_outcome_headline(outcome);
        g_assert_cmpstr(result, ==, cases[i][1]);
        g_assert_cmpstr(headline, ==, cases[i][2]);
    }

    const char *undecided[] = {NULL, "", "?", "Both lost"};
    for (guint i = 0; i < G_N_ELEMENTS(undecided); i++)
        g_assert_null(sw_result_to_outcome(undecided[i]).reason);
    g_assert_null(sw_result_from_outcome((SwOutcome){0}));
}

static gboolean is_in_home(const char *path)
{
    return g_str_has_prefix(path, "/home/");
}

static void test_sandbox_command(void)
{
    static const char *const cases[][3] = {
        {"show|a b.sgf|--move=3", "--filesystem=\"$PWD\"", "show 'a b.sgf' --move=3"},
        {"convert|/home/a:b/in|/home/c d/out|/usr/x", "--filesystem='/home/a\\:b' --filesystem='/home/c d'",
         "convert /home/a:b/in '/home/c d/out' /usr/x"},
        {"show|../a.sgf", "--filesystem=\"$PWD\" --filesystem=\"$(realpath -- ..)\"", "show ../a.sgf"},
        {"match|/home/a/b|cmd:bin/c|komi=6.5|--save=/home/d/e", "--filesystem=/home/a --filesystem=/home/d",
         "match /home/a/b cmd:bin/c komi=6.5 --save=/home/d/e"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat("/app/bin/stoneware-cli|", cases[i][0], NULL);
        g_auto(GStrv) argv = g_strsplit(line, "|", -1);
        g_autofree char *command = sw_sandbox_command((const char *const *)argv, argv[2], is_in_home);
        g_autofree char *expected = g_strdup_printf("flatpak run %s --command=stoneware-cli %s %s",
                                                    cases[i][1], SW_APP_ID, cases[i][2]);
        g_assert_cmpstr(command, ==, expected);
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/text/points", test_points);
    g_test_add_func("/text/bad-points", test_bad_points);
    g_test_add_func("/text/move-labels", test_move_labels);
    g_test_add_func("/text/numbers", test_numbers);
    g_test_add_func("/text/sizes", test_sizes);
    g_test_add_func("/text/options", test_options);
    g_test_add_func("/text/players", test_players);
    g_test_add_func("/text/results", test_results);
    g_test_add_func("/text/sandbox-command", test_sandbox_command);
    return g_test_run();
}
