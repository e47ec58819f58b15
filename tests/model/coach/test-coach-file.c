/* A review in the game's tree, and in its SGF. */
#include "test-coach.h"

#include "sw-formats.h"

static SwGame *open_text(const char *sgf)
{
    g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    g_assert_nonnull(records);
    return sw_game_new(g_ptr_array_steal_index(records, 0), SW_GAME_STUDY);
}

static gsize count_nodes(SwGame *game)
{
    return sw_node_count(sw_game_get_record(game)->root);
}

static void test_round_trip(void)
{
    g_autoptr(SwGame) game = game_after(SAMPLE_MOVES);
    sw_game_set_comment(game, move_of(game, 3), "Mine [really]\n\nBlunder.");
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    review(coach);
    g_autofree char *sgf = sw_test_game_sgf(game);
    g_assert_nonnull(strstr(sgf, "C[Mine [really\\]\n\nBlunder.\n\n"
                                 "Blunder. The winning chance falls from 58% to 20%. Better: F6. "
                                 "Lesson: A stronger move was there.]"));
    /* The root, four moves, and the better lines of the blunder and the mistake. */
    g_assert_cmpuint(count_nodes(game), ==, 1 + 4 + 3 + 2);

    g_autoptr(SwGame) again = open_text(sgf);
    assert_grades(sw_game_get_record(again), "best inaccuracy blunder mistake");
    g_assert_cmpstr(move_of(again, 3)->content.extras->comment, ==, "Mine [really]\n\nBlunder.");
    g_assert_null(move_of(again, 4)->content.extras->comment);
    g_autofree char *second = sw_test_game_sgf(again);
    g_assert_cmpstr(second, ==, sgf);

    g_autoptr(SwCoach) second_coach = hire(again, sample_script);
    review(second_coach);
    g_autofree char *third = sw_test_game_sgf(again);
    g_assert_cmpstr(third, ==, sgf);
}

static void test_a_new_review_replaces_all_but_the_users_lines(void)
{
    static const SwScriptRow content[] = {{"*", NULL, 0.5, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    sw_game_set_comment(game, move_of(game, 4)->next_sibling, "Worth remembering");
    g_autoptr(SwCoach) coach = hire(game, content);
    review(coach);
    g_assert_null(move_of(game, 3)->next_sibling);
    g_assert_cmpstr(move_of(game, 4)->next_sibling->content.extras->comment, ==, "Worth remembering");
    g_autofree char *sgf = sw_test_game_sgf(game);
    g_assert_null(strstr(sgf, "Blunder"));
}

static void test_the_line_on_show_stays(void)
{
    g_autoptr(SwGame) game = reviewed_game(SAMPLE_MOVES, sample_script);
    SwNode *shown = move_of(game, 3)->next_sibling->first_child;
    sw_game_show_node(game, shown);
    g_autoptr(SwCoach) coach = hire(game, sample_script);
    review(coach);
    g_assert_true(sw_game_get_cursor(game) == shown);
    sw_test_assert_line(game, "Start E5 A1 F6 D4 F5");
    g_assert_cmpuint(count_nodes(game), ==, 10);
}

static void test_a_better_line_ends_where_it_is_illegal(void)
{
    static const SwScriptRow script[] = {{"", "d4 f6 d4 c3", 0.5, NAN}, {"*", NULL, 0.1, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5", script);
    g_assert_cmpuint(sw_node_count(move_of(game, 1)->next_sibling), ==, 2);
}

static void test_a_rewritten_note_is_the_users(void)
{
    g_autoptr(SwGame) game = open_text("(;GM[4]SZ[9];B[ee]C[Blunder? No.]"
                                       "SWREVIEW[chance=0.2][grade=blunder][best=d4][note=Blunder. Bad.])");
    g_assert_cmpstr(move_of(game, 1)->content.extras->comment, ==, "Blunder? No.");
    assert_grades(sw_game_get_record(game), "blunder");
}

static void test_damaged_values(void)
{
    g_autoptr(SwGame) game =
        open_text("(;GM[4]SZ[9]SWREVIEW[chance=0.5][grade=blunder][best=a1]"
                  ";B[ee]SWREVIEW[chance=7][grade=blunder][best=d4]"
                  ";W[aa]SWREVIEW[chance=0.5][grade=blunder][best=z99]"
                  ";B[bb]SWREVIEW[chance=0.5][grade=mistake][best=d4][loss=nan][fact=nothing 1 2 a1]"
                  ";W[cc]SWREVIEW[][chance=0.5][grade=awful][best=d4][later=kept])");
    g_assert_cmpint(sw_node_grade(move_of(game, 0)), ==, SW_GRADE_NONE);
    assert_grades(sw_game_get_record(game), "- - mistake -");
    g_assert_null(move_of(game, 3)->assessment->fact.kind);
    g_autofree char *sgf = sw_test_game_sgf(game);
    g_assert_nonnull(strstr(sgf, "[later=kept]"));
}

/* A file that a release wrote. */
static void test_fixture(void)
{
    g_autofree char *path = sw_test_path("fixtures/format-1-review.sgf"), *sgf = NULL;
    g_assert_true(g_file_get_contents(path, &sgf, NULL, NULL));
    g_autoptr(SwGame) game = open_text(sgf);
    const SwNode *blunder = move_of(game, 7);
    g_autofree char *verdict = sw_node_dup_verdict(blunder, sw_game_get_config(game));
    g_assert_cmpstr(verdict, ==, "Blunder. Misses a win with an open four at E11. Better: E11.");
    g_assert_cmpstr(blunder->content.extras->comment, ==, "Mine");
    g_assert_true(blunder->next_sibling->content.from_review);
}

void add_file_tests(void)
{
    g_test_add_func("/coach/file/round-trip", test_round_trip);
    g_test_add_func("/coach/file/new-review", test_a_new_review_replaces_all_but_the_users_lines);
    g_test_add_func("/coach/file/line-on-show", test_the_line_on_show_stays);
    g_test_add_func("/coach/file/illegal-line", test_a_better_line_ends_where_it_is_illegal);
    g_test_add_func("/coach/file/rewritten-note", test_a_rewritten_note_is_the_users);
    g_test_add_func("/coach/file/damaged", test_damaged_values);
    g_test_add_func("/coach/file/fixture", test_fixture);
}
