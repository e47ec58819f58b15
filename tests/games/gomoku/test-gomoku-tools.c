/* The analyst's questions, and what the rules say of a forbidden point. */
#include "sw-engine.h"
#include "sw-test.h"

#include <math.h>

static SwPosition *set_up(const char *variant, const char *black, const char *white, SwColor to_move)
{
    SwConfig config = sw_test_config(variant, NULL);
    SwPosition *position = sw_position_new_empty(&config);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        g_auto(GStrv) points = g_strsplit(color == SW_BLACK ? black : white, " ", -1);
        for (char **point = points; *point; point++)
            sw_position_set_point(position, sw_test_move(&config, *point).to, color);
    }
    sw_position_set_to_move(position, to_move);
    return position;
}

static SwAnalysis *ask(const SwPosition *position, SwQuestion question, guint64 nodes)
{
    g_autoptr(SwEngine) engine = position->config.variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->question = question;
    request->limits.nodes = nodes;
    return sw_engine_search(engine, request, NULL, NULL);
}

/* The line must end in a win. Returns its length. */
static guint play_out(const SwPosition *start, const SwAnalysis *analysis)
{
    const SwCandidate *win = sw_analysis_candidate(analysis, 0);
    g_autoptr(SwPosition) position = sw_position_copy(start);
    g_assert_cmpint(analysis->solution, ==, SW_SOLUTION_WIN);
    for (guint i = 0; i < win->line_length; i++) {
        g_assert_cmpint(sw_position_judge(position, win->line[i]).verdict, !=, SW_ILLEGAL);
        sw_position_play(position, win->line[i]);
    }
    g_assert_cmpint(sw_position_outcome(position).winner, ==, sw_position_turn(start).color);
    return win->line_length;
}

static void assert_fours(const char *variant, const char *black, const char *white, SwColor to_move,
                         guint plies)
{
    g_autoptr(SwPosition) position = set_up(variant, black, white, to_move);
    g_autoptr(SwAnalysis) analysis = ask(position, SW_ASK_WIN_BY_FOURS, 10000);
    if (plies > 0)
        g_assert_cmpuint(play_out(position, analysis), ==, plies);
    else
        g_assert_cmpint(analysis->solution, ==, SW_SOLUTION_FAILS);
}

static void test_fours(void)
{
    assert_fours("gomoku", "e8 f8 g8 h9 h10", "d8", SW_BLACK, 5);
    /* The block makes a four of its own, which Black must answer. */
    assert_fours("gomoku", "e8 f8 g8 h9 h10", "d8 j9 k10 l11", SW_BLACK, 0);
    assert_fours("gomoku", "f8 g8 h9 h10", "a1", SW_BLACK, 0);
    assert_fours("gomoku", "e8 f8 g8 h9 h10 h11", "d8 h12", SW_BLACK, 3);
    assert_fours("renju", "e8 f8 g8 h9 h10 h11", "d8 h12", SW_BLACK, 0);
    /* Black would have to block on a double three. */
    assert_fours("renju", "f8 g8 h9 h10 m13", "j10 k11 l12", SW_WHITE, 2);
}

static void test_threats(void)
{
    g_autoptr(SwPosition) fork = set_up("gomoku", "f8 g8 h9 h10", "a1", SW_BLACK),
                          quiet = set_up("gomoku", "h8", "h9", SW_BLACK);
    g_autoptr(SwAnalysis) win = ask(fork, SW_ASK_WIN_BY_THREATS, 10000),
                          none = ask(quiet, SW_ASK_WIN_BY_THREATS, 10000);
    g_assert_cmpuint(play_out(fork, win), ==, 5);
    g_assert_cmpint(none->solution, ==, SW_SOLUTION_UNKNOWN);
}

static void test_defences(void)
{
    g_autoptr(SwPosition) position = set_up("gomoku", "e8 f8 g8 h8 a1", "d8 f9 g7 g9", SW_WHITE);
    g_autoptr(SwAnalysis) map = ask(position, SW_ASK_DEFENCES, 700000),
                          hasty = ask(position, SW_ASK_DEFENCES, 5000);
    g_assert_cmpuint(map->candidates->len, ==, 225 - 9);
    g_assert_cmpstr(sw_move_print(&position->config, sw_analysis_candidate(map, 0)->line[0]).text, ==, "i8");
    g_assert_cmpfloat(sw_analysis_candidate(map, 0)->win_chance, <, 0.75);
    g_assert_true(isnan(sw_analysis_candidate(hasty, 0)->win_chance));
    for (guint i = 1; i < map->candidates->len; i++) {
        g_assert_true(sw_analysis_candidate(map, i)->proven);
        g_assert_cmpuint(sw_analysis_candidate(map, i)->plies_to_end, ==, 2);
    }
    g_autoptr(SwPosition) safe = set_up("gomoku", "a1 o15", "a2", SW_WHITE);
    g_autoptr(SwAnalysis) none = ask(safe, SW_ASK_DEFENCES, 5000);
    g_assert_cmpint(none->solution, ==, SW_SOLUTION_UNKNOWN);
}

static void test_even(void)
{
    g_autoptr(SwPosition) position = set_up("renju", "h8 j10", "h9 i9", SW_BLACK);
    for (guint stones = 1; stones <= 2; stones++) {
        g_autoptr(SwAnalysis) even = ask(position, stones == 1 ? SW_ASK_EVEN_MOVE : SW_ASK_EVEN_PAIR, 30000);
        g_assert_cmpuint(sw_analysis_candidate(even, 0)->line_length, ==, stones);
        g_assert_cmpfloat_with_epsilon(sw_analysis_candidate(even, 0)->win_chance, 0.5, 0.1);
    }
}

static void assert_note(const char *black, const char *white, const char *expected)
{
    g_autoptr(SwPosition) position = set_up("renju", black, white, SW_BLACK);
    SwPoint point = sw_test_move(&position->config, "h8").to;
    g_autofree char *text = position->config.variant->rules->explain_point(position, point).text;
    g_assert_cmpstr(text, ==, expected);
}

static void test_notes(void)
{
    assert_note("f8 g8 h10 h11", "a1", "Forbidden, as a double three: F8–H8, H11–H8");
    assert_note("e8 f8 g8 h9 h10 h11", "d8", "Forbidden, as a double four: E8–H8, H11–H8");
    assert_note("e8 g8 i8 k8", "a1", "Forbidden, as a double four: E8–I8, G8–K8");
    assert_note("e8 f8 g8 i8 j8", "a1", "Forbidden, as an overline: E8–J8");
    assert_note("f8 g8 h10 h11", "h12", NULL);
    assert_note("d8 e8 f8 g8 h9 h10 i9 j10", "a1", NULL);
    assert_note("f8 g8 h10 h11 h14", "h6", "Forbidden, as a double three: F8–H8, H11–H8");
    assert_note("f8 g8 h10 h11 h13", "a1",
                "Allowed: H11–H8 is no open three, because one end of its four would make six");
    assert_note(
        "f8 g8 h10 h11 i9 j9 k9", "a1",
        "Allowed: H11–H8 is no open three, because H9, which makes its open four, would be forbidden");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/tools/fours", test_fours);
    g_test_add_func("/tools/threats", test_threats);
    g_test_add_func("/long/defences", test_defences);
    g_test_add_func("/tools/even", test_even);
    g_test_add_func("/tools/notes", test_notes);
    return g_test_run();
}
