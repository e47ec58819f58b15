#include "sw-result.h"
#include "test-go.h"

#define SEKI ".X.O.OX../XXXOOOX../OOOXXXX../..OX...../..OX...../..OX...../..OX...../..OX...../..OX....."
#define TRIPLE_KO ".XO....../XO.O...../.XO....../.XO....../X.XO...../.XO....../.XO....../XO.O...../.XO......"

static const char *objection(const SwPosition *position, const char *move)
{
    const SwReason *reason = sw_position_judge(position, sw_test_move(&position->config, move)).reason;

    return reason ? reason->id : NULL;
}

static void assert_result(SwPosition *position, const char *expected)
{
    sw_position_choose(position, SW_CHOICE_ACCEPT_COUNT);
    g_autofree char *result = sw_result_from_outcome(sw_position_outcome(position));
    g_assert_cmpstr(result, ==, expected);
}

static void assert_tally(const SwPosition *position, double black, double white)
{
    g_assert_cmpfloat(sw_position_tally(position).counts[0], ==, black);
    g_assert_cmpfloat(sw_position_tally(position).counts[1], ==, white);
}

static void test_ko(void)
{
    g_autoptr(SwPosition) position = go_diagram(".XO../XO.O./.XO../...../.....", "rules=japanese", SW_BLACK);

    sw_test_play(position, "C4");
    assert_tally(position, 1, 0);
    g_assert_cmpstr(objection(position, "B4"), ==, "ko");
    g_assert_cmpstr(objection(position, "C4"), ==, "occupied");
    SwOverlay overlay = sw_position_overlay(position);
    g_assert_true(sw_point_set_has(&overlay.ko, go_point(position, "B4")));
    sw_test_play(position, "A1 E1 B4");
    assert_tally(position, 1, 1);
}

static void test_suicide(void)
{
    static const char *const rules[] = {"rules=chinese", "rules=japanese",    "rules=korean",
                                        "rules=aga",     "rules=new-zealand", "rules=tromp-taylor"};

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(SwPosition) position = go_diagram("X.O.O/OOOOO/...../.....", rules[i], SW_BLACK);

        g_assert_cmpstr(objection(position, "D4"), ==, "suicide");
        g_assert_cmpstr(objection(position, "B4"), ==, i < 4 ? "suicide" : NULL);
        sw_position_force(position, SW_BLACK, sw_test_move(&position->config, "B4"));
        assert_tally(position, 0, 2);
    }
}

static void test_triple_ko(void)
{
    static const char *const rules[] = {"rules=chinese", "rules=aga", "rules=new-zealand",
                                        "rules=tromp-taylor"};

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(SwPosition) position = go_diagram(TRIPLE_KO, rules[i], SW_BLACK);

        sw_test_play(position, "C8 B5 C2 B8 C5");
        g_autoptr(SwPosition) copy = sw_position_copy(position);
        g_clear_pointer(&position, sw_position_free);
        g_assert_cmpstr(objection(copy, "B2"), ==, "superko");
    }

    g_autoptr(SwPosition) position = go_diagram(TRIPLE_KO, "rules=japanese", SW_BLACK);
    sw_test_play(position, "C8 B5 C2 B8 C5 B2 C8 B5 C2 B8 C5 B2");
    assert_result(position, "Void");
}

/* Black gives two stones and takes one: the same stones, with the other side to move. */
static void test_situational_superko(void)
{
    g_autoptr(SwPosition) positional = go_diagram(".X.X./OOXX./.....", "rules=chinese", SW_BLACK);
    g_autoptr(SwPosition) situational = go_diagram(".X.X./OOXX./.....", "rules=aga", SW_BLACK);

    sw_test_play(positional, "A3 C3");
    sw_test_play(situational, "A3 C3");
    g_assert_cmpstr(objection(positional, "B3"), ==, "superko");
    g_assert_null(objection(situational, "B3"));
}

static void test_handicap_compensation(void)
{
    static const char *const cases[][2] = {
        {"9 handicap=2 komi=7.5 rules=chinese", "W+0.5"},
        {"9 handicap=2 komi=7.5 rules=aga", "B+0.5"},
        {"9 handicap=2 komi=7.5 rules=new-zealand", "B+1.5"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SwConfig config = sw_test_config("go", cases[i][0]);
        g_autoptr(SwPosition) position = sw_position_new_empty(&config);

        sw_position_set_point(position, go_point(position, "C3"), SW_BLACK);
        sw_position_set_point(position, go_point(position, "C7"), SW_BLACK);
        sw_position_set_to_move(position, SW_WHITE);
        sw_test_play(position, "F9 E9 F8 E8 F7 E7 F6 E6 F5 E5 F4 E4 F3 E3 F2 E2 F1 E1 pass pass");
        assert_result(position, cases[i][1]);
    }
}

static void test_handicap_stones(void)
{
    static const char *const cases[][2] = {
        {"19 handicap=1", ""},
        {"19 handicap=3", "Q16 D4 Q4 "},
        {"19 handicap=5", "D16 Q16 K10 D4 Q4 "},
        {"19 handicap=6", "D16 Q16 D10 Q10 D4 Q4 "},
        {"9 handicap=9", "C7 E7 G7 C5 E5 G5 C3 E3 G3 "},
        {"2 handicap=9", "B2 A1 "},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SwConfig config = sw_test_config("go", cases[i][0]);
        g_autoptr(SwPosition) position = sw_position_new_start(&config);
        g_autoptr(GString) stones = g_string_new(NULL);

        SW_FOR_EACH_POINT (point, &config) {
            if (sw_position_point(position, point) == SW_BLACK)
                g_string_append_printf(stones, "%s ", sw_point_name(&config, point).text);
        }
        g_assert_cmpstr(stones->str, ==, cases[i][1]);
        g_assert_cmpint(sw_position_turn(position).color, ==, stones->len ? SW_WHITE : SW_BLACK);
    }
}

static void test_seki(void)
{
    g_autoptr(SwPosition) territory = go_diagram(SEKI, "rules=japanese", SW_BLACK);
    g_autoptr(SwPosition) area = go_diagram(SEKI, "komi=0", SW_BLACK);

    sw_test_play(territory, "pass pass");
    assert_tally(territory, 36, 12 + 6.5);
    assert_result(territory, "B+17.5");
    sw_test_play(area, "pass pass");
    assert_tally(area, 53, 27);
}

static void test_open_neutral_points_are_no_seki(void)
{
    g_autoptr(SwPosition) position = go_diagram(".X.O./.X.O./.X.O.", "rules=japanese komi=0", SW_BLACK);

    sw_test_play(position, "pass pass");
    assert_tally(position, 3, 3);
    assert_result(position, "0");
}

static void test_points_that_must_be_filled(void)
{
    static const struct {
        const char *board, *options;
        double black, white;
    } cases[] = {
        /* E1 has to be filled once Black takes C1. */
        {"...XO../...XO../...XO../...XO../..XXO../.XXXOO./.X.O.O.", "rules=japanese komi=0", 16, 12},
        {"...XO../...XO../...XO../...XO../..XXO../.XXXOO./.X.O.O.", "komi=0", 26, 22},
        /* Filling E1 leaves three stones in atari, so G1 goes too. */
        {"..XO....../..XO....../..XOOOOOO./..XXXXXXO./..XO.O.OO.", "rules=japanese komi=0", 10, 15},
        /* A head with two false eyes needs neither filled. */
        {".XXXXXX./XOOOOOOX/XO.OO.OX/XOOOOOOX/.XXXXXX.", "rules=japanese komi=0", 4, 2},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwPosition) position = go_diagram(cases[i].board, cases[i].options, SW_BLACK);

        sw_test_play(position, "pass pass");
        assert_tally(position, cases[i].black, cases[i].white);
    }
}

static void test_counting(void)
{
    g_autoptr(SwPosition) position = go_diagram("...XO./OO.XO./...XO.", "rules=korean komi=0.5", SW_BLACK);
    SwPointSet dead = sw_position_group(position, go_point(position, "A2"));

    sw_test_play(position, "pass pass");
    g_assert_cmpint(sw_position_turn(position).phase, ==, SW_PHASE_COUNTING);
    sw_position_set_dead(position, &dead);
    assert_tally(position, 9 + 2, 3.5);
    sw_position_choose(position, SW_CHOICE_RESUME_PLAY);
    sw_test_play(position, "pass pass");
    assert_tally(position, 0, 3.5);
    sw_position_set_dead(position, &dead);
    assert_result(position, "B+7.5");
}

static void test_tromp_taylor_removes_nothing(void)
{
    g_autoptr(SwPosition) position =
        go_diagram("...XO./OO.XO./...XO.", "rules=tromp-taylor komi=0", SW_BLACK);

    sw_test_play(position, "pass pass");
    g_assert_cmpint(sw_position_turn(position).phase, ==, SW_PHASE_OVER);
    assert_tally(position, 3, 2 + 6);
}

void add_rules_tests(void)
{
    g_test_add_func("/go/rules/ko", test_ko);
    g_test_add_func("/go/rules/suicide", test_suicide);
    g_test_add_func("/go/rules/triple-ko", test_triple_ko);
    g_test_add_func("/go/rules/situational-superko", test_situational_superko);
    g_test_add_func("/go/rules/handicap-compensation", test_handicap_compensation);
    g_test_add_func("/go/rules/handicap-stones", test_handicap_stones);
    g_test_add_func("/go/rules/seki", test_seki);
    g_test_add_func("/go/rules/open-neutral-points", test_open_neutral_points_are_no_seki);
    g_test_add_func("/go/rules/points-that-must-be-filled", test_points_that_must_be_filled);
    g_test_add_func("/go/rules/counting", test_counting);
    g_test_add_func("/go/rules/tromp-taylor", test_tromp_taylor_removes_nothing);
}
