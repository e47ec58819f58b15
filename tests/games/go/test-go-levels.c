/* Playing like people, handicaps, and Capture Go. */
#include "sw-go-imitation.h"
#include "sw-level.h"
#include "test-go.h"

#include <math.h>

/* Black's stone at D5 and White's at F3 are both in atari. */
#define ATARIS "........./........./........./...O...../..OXO..../.....X.../....XOX../........./........."

static SwRequest *level_request(const SwPosition *position, guint number, guint64 seed)
{
    SwRequest *request = sw_request_new(position);
    request->limits.seed = seed;
    sw_level_apply(&position->config.variant->levels[number - 1], request);
    return request;
}

static SwMove level_move(const SwPosition *position, guint number, guint64 seed)
{
    g_autoptr(SwRequest) request = level_request(position, number, seed);
    g_autoptr(SwAnalysis) analysis = go_analyse(position, request->limits);
    return sw_level_choose(&position->config.variant->levels[number - 1], request, analysis);
}

static void test_only_the_top_levels_resign(void)
{
    g_autoptr(SwPosition) lost =
        go_diagram(".X.X.O./XXXX.OO/.X.X.O./XXXX.OO/.X.X.O./XXXX.OO/.X.X.O.", "komi=40", SW_BLACK);

    for (guint number = 1; number < SW_LEVEL_COUNT; number++) {
        g_autoptr(SwRequest) request = level_request(lost, number, 1);
        g_autoptr(SwAnalysis) analysis = go_analyse(lost, request->limits);
        g_assert_cmpint(analysis->resigns, ==, number >= 8);
    }
}

static void test_ranks_differ(void)
{
    SwConfig config = sw_test_config("go", "19");
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    const SwGoBoard *board = &sw_go_position(position)->board;
    float beginner[SW_GO_MAX_POINTS], professional[SW_GO_MAX_POINTS], sureness[2] = {0};

    sw_test_play(position, "Q16 D4 Q4 D16 R10 C10 K17 K3 F17");
    sw_go_predict_person(board, -25, 0, beginner);
    sw_go_predict_person(board, 10, 0, professional);
    SW_GO_FOR_EACH_POINT (board, point) {
        sureness[0] += beginner[point] * beginner[point];
        sureness[1] += professional[point] * professional[point];
    }
    g_assert_cmpfloat(sureness[0], <, sureness[1]);
}

static void test_the_first_level_misses_ataris(void)
{
    g_autoptr(SwPosition) position = go_diagram(ATARIS, "", SW_BLACK);
    guint seen[2] = {0};

    for (guint64 seed = 0; seed < 24; seed++) {
        SwPoint point = level_move(position, seed % 2 ? 6 : 1, seed).to;
        seen[seed % 2] += point == go_point(position, "D4") || point == go_point(position, "F2");
    }
    g_assert_cmpuint(seen[0], <, 4);
    g_assert_cmpuint(seen[1], >, 8);
}

static void test_ranks_as_people_write_them(void)
{
    g_assert_cmpfloat(sw_grade_from_rank("12k?"), ==, -12);
    g_assert_cmpfloat(sw_grade_from_rank("3 Dan"), ==, 2);
    g_assert_cmpfloat(sw_grade_from_rank("5级"), ==, -5);
    g_assert_true(isnan(sw_grade_from_rank("1850")) && isnan(sw_grade_from_rank("?")) &&
                  isnan(sw_grade_from_rank(NULL)));
}

static void test_head_start(void)
{
    SwConfig large = sw_test_config("go", "19 rules=japanese"),
             small = sw_test_config("go", "9 rules=japanese");

    g_assert_cmpfloat_with_epsilon(large.variant->head_start(&large), 0, 0.1);
    g_assert_true(large.variant->give_handicap(&large, 4) && small.variant->give_handicap(&small, 4));
    g_assert_cmpfloat_with_epsilon(large.variant->head_start(&large), 3.5, 0.1);
    g_assert_cmpfloat(small.variant->head_start(&small), >, 12);
    g_assert_false(small.variant->give_handicap(&small, 5));
}

static void test_capture_go_ends(void)
{
    g_autoptr(SwPosition) first = go_diagram(ATARIS, "goal=first-capture", SW_BLACK),
                          fifth = go_diagram(ATARIS, "goal=five-captures", SW_BLACK);

    sw_test_play(first, "F2");
    g_assert_cmpint(sw_position_outcome(first).winner, ==, SW_BLACK);
    g_assert_cmpstr(sw_position_outcome(first).reason->id, ==, "captures");
    sw_test_play(fifth, "F2 D4 A9 A8 B9 B8 C9 C8 D9 D8");
    g_assert_null(sw_position_outcome(fifth).reason);
    sw_test_play(fifth, "J1 E9");
    g_assert_cmpint(sw_position_outcome(fifth).winner, ==, SW_WHITE);
}

/* In Go proper, neither stone in the corner is worth a move. */
static void test_capture_go_is_played_for_captures(void)
{
    const char *rows[] = {
        "OX......./........./........./........./........./........./........./........./.........",
        "XO......./........./........./........./........./........./........./........./........."};

    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(SwPosition) capture = go_diagram(rows[i], "goal=first-capture", SW_BLACK),
                              usual = go_diagram(rows[i], "", SW_BLACK);

        g_assert_cmpint(level_move(capture, 8, 1).to, ==, go_point(capture, "A8"));
        g_assert_cmpint(level_move(usual, 8, 1).to, !=, go_point(usual, "A8"));
    }
}

static const char *explain(const char *rows, const char *goal, const char *move)
{
    g_autoptr(SwPosition) before = go_diagram(rows, goal, SW_BLACK), after = sw_position_copy(before);
    SwMistake mistake = {before, after, sw_test_move(&before->config, move), .decided = TRUE, .grade = NAN};

    sw_test_play(after, move);
    SwFact fact = sw_go_rules.explain(&mistake);
    return fact.kind ? fact.kind->id : NULL;
}

static void test_capture_go_is_explained(void)
{
    const char *own_only =
        "........./........./........./...O...../..OXO..../........./........./........./.........";

    g_assert_cmpstr(explain(ATARIS, "goal=first-capture", "D4"), ==, "misses-capture");
    g_assert_cmpstr(explain(own_only, "goal=first-capture", "G7"), ==, "leaves-stones");
    g_assert_null(explain(own_only, "goal=first-capture", "D4"));
}

static void test_the_count_in_words(void)
{
    const char *rows = ".XO../.XO../.XO.X/.XO../.XO..";
    g_autoptr(SwPosition) area = go_diagram(rows, "", SW_BLACK),
                          territory = go_diagram(rows, "rules=japanese", SW_BLACK);
    SwPosition *positions[] = {area, territory};
    const char *sums[] = {"10 territory + 5 stones + 7.5 komi = 22.5",
                          "10 territory + 1 prisoner + 6.5 komi = 17.5"};
    SwPointSet dead = {0};

    sw_point_set_add(&dead, go_point(area, "E3"));
    for (guint i = 0; i < G_N_ELEMENTS(sums); i++) {
        g_assert_null(sw_go_rules.describe_count(positions[i], SW_WHITE));
        sw_test_play(positions[i], "pass pass");
        sw_position_set_dead(positions[i], &dead);
        g_autofree char *sum = sw_go_rules.describe_count(positions[i], SW_WHITE);
        g_assert_cmpstr(sum, ==, sums[i]);
    }
}

void add_level_tests(void)
{
    g_test_add_func("/go/levels/ranks-differ", test_ranks_differ);
    g_test_add_func("/go/levels/resigning", test_only_the_top_levels_resign);
    g_test_add_func("/go/levels/first-misses-ataris", test_the_first_level_misses_ataris);
    g_test_add_func("/go/levels/ranks-as-written", test_ranks_as_people_write_them);
    g_test_add_func("/go/levels/head-start", test_head_start);
    g_test_add_func("/go/capture-go/ends", test_capture_go_ends);
    g_test_add_func("/go/capture-go/played", test_capture_go_is_played_for_captures);
    g_test_add_func("/go/capture-go/explained", test_capture_go_is_explained);
    g_test_add_func("/go/count/in-words", test_the_count_in_words);
}
