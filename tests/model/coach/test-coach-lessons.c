/* Which errors become lessons, in which order, and how they are kept. */
#include "test-coach.h"

#include "sw-formats.h"
#include "sw-lesson-choice.h"
#include "sw-sgf.h"

static char *say_anything(const SwFact *fact, const SwConfig *config)
{
    return g_strdup("Overlooks it");
}

#define KIND(sight)                                                                                          \
    {                                                                                                        \
        "test", say_anything, &(const SwTopic)                                                               \
        {                                                                                                    \
            "Look first", "Look.", sight                                                                     \
        }                                                                                                    \
    }
static const SwFactKind glances[] = {KIND(SW_SIGHT_GLANCE), KIND(SW_SIGHT_GLANCE), KIND(SW_SIGHT_GLANCE),
                                     KIND(SW_SIGHT_GLANCE), KIND(SW_SIGHT_GLANCE), KIND(SW_SIGHT_GLANCE)};
static const SwFactKind judgement = KIND(SW_SIGHT_JUDGEMENT), other_judgement = KIND(SW_SIGHT_JUDGEMENT);

/* Black has lost, though every move is best so far. */
static SwRecord *flawless_record(void)
{
    g_autoptr(SwGame) game = game_after(LONG_GAME);
    SwRecord *record = sw_record_copy(sw_game_get_record(game));
    sw_record_set_info(record, SW_INFO_RESULT, "W+R");
    for (SwNode *node = record->root->first_child; node; node = node->first_child)
        sw_node_assess(node, &(SwAssessment){{0.5, NAN}, SW_GRADE_BEST, .line = {node->content.move}, 1});
    return record;
}

static void spoil(SwRecord *record, guint number, double loss, const SwFactKind *kind, const char *better)
{
    SwAssessment *assessment = sw_record_node_at_move(record, number)->assessment;
    assessment->loss = loss;
    assessment->grade = loss >= SW_BLUNDER_LOSS   ? SW_GRADE_BLUNDER
                        : loss >= SW_MISTAKE_LOSS ? SW_GRADE_MISTAKE
                                                  : SW_GRADE_GOOD;
    assessment->line[0] = sw_test_move(&record->config, better);
    assessment->fact = (SwFact){kind, {assessment->line[0].to}, 1};
}

/* Each lesson's moves, with a star on the one that it shows. */
static void assert_lessons(const SwRecord *record, const char *expected)
{
    SwLessons found = sw_record_get_lessons(record);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const SwLesson *lesson = found.lessons; lesson < found.lessons + found.count; lesson++)
        for (guint i = 0; i < lesson->move_count; i++)
            g_string_append_printf(text, "%s%u%s",
                                   i           ? ","
                                   : text->len ? " "
                                               : "",
                                   sw_node_move_number(lesson->moves[i]),
                                   lesson->moves[i] == lesson->node ? "*" : "");
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_text(const SwRecord *record, const char *expected)
{
    SwLessons found = sw_record_get_lessons(record);
    g_autofree char *text = sw_lesson_dup_text(&found.lessons[0], &record->config);
    g_assert_cmpstr(text, ==, expected);
}

static void test_what_could_be_seen_comes_first(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 1, 0.9, NULL, "b2");
    assert_lessons(record, "1*");
    spoil(record, 7, 0.5, &judgement, "d4");
    assert_lessons(record, "7*");
    sw_record_node_at_move(record, 1)->assessment->value = (SwValue){0, NAN, .proven = TRUE};
    assert_lessons(record, "7* 1*");
    spoil(record, 13, 0.13, &glances[0], "h8");
    assert_lessons(record, "13* 7*");
}

static void test_five_each(void)
{
    static const char *const places[] = {"b2", "d2", "f2", "h2", "b4", "d4"};
    g_autoptr(SwRecord) record = flawless_record();
    for (guint i = 0; i < G_N_ELEMENTS(places); i++)
        spoil(record, 1 + 2 * i, 0.2 + 0.01 * i, &glances[i], places[i]);
    spoil(record, 20, 0.6, &glances[0], "h8");
    assert_lessons(record, "20* 11* 9* 7* 5* 3*");
}

static void test_a_habit_is_one_lesson(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.2, &glances[0], "b2");
    spoil(record, 11, 0.4, &glances[0], "h4");
    spoil(record, 19, 0.2, &glances[0], "b8");
    spoil(record, 4, 0.2, &glances[0], "f6");
    assert_lessons(record, "3,11*,19 4*");
    assert_text(record, "Overlooks it. Better: H4. This happened 3 times (moves 3, 11, 19).");
    spoil(record, 7, 0.2, &glances[0], "f2");
    assert_text(record, "Overlooks it. Better: H4. This happened 4 times (moves 3, 7, 11, 19).");
    spoil(record, 15, 0.2, &glances[0], "h8");
    assert_text(record, "Overlooks it. Better: H4. This happened 5 times between moves 3 and 19.");
}

static void test_a_fight_is_one_lesson_and_the_losers(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 5, 0.3, &judgement, "d4");
    spoil(record, 6, 0.6, &glances[0], "d4");
    spoil(record, 9, 0.3, NULL, "d4");
    spoil(record, 8, 0.3, &glances[1], "h8");
    assert_lessons(record, "8* 5*,6,9");
    spoil(record, 8, 0, NULL, "h8");
    assert_text(record, "Overlooks it. Better: D4. Both sides went wrong here (also moves 6, 9).");
    for (guint number = 11; number <= 15; number += 2)
        spoil(record, number, 0.3, NULL, "d4");
    assert_text(record, "Overlooks it. Better: D4. Both sides kept going wrong here between moves 6 and 15.");
    spoil(record, 6, 0, NULL, "d4");
    spoil(record, 7, 0.3, NULL, "d4");
    assert_text(record, "Overlooks it. Better: D4. It kept going wrong here between moves 7 and 15.");
}

static void test_only_a_tactic_joins_distant_moves(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.3, &judgement, "d4");
    spoil(record, 17, 0.3, &glances[0], "d4");
    assert_lessons(record, "17* 3*");
    spoil(record, 3, 0.2, &glances[1], "d4");
    assert_lessons(record, "3,17*");
}

static void test_a_point_misjudged_twice_is_one_lesson(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.2, &judgement, "d4");
    spoil(record, 17, 0.3, &other_judgement, "h8");
    assert_lessons(record, "17* 3*");
    spoil(record, 17, 0.3, &other_judgement, "d4");
    assert_lessons(record, "3,17*");
}

static void test_a_minor_error_is_only_a_losers_last_resort(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 4, 0.07, &glances[0], "d4");
    sw_record_node_at_move(record, 4)->assessment->grade = SW_GRADE_INACCURACY;
    spoil(record, 11, 0.3, &glances[1], "h4");
    sw_record_node_at_move(record, 11)->assessment->fact.is_doubtful = TRUE;
    assert_lessons(record, "11*");
    spoil(record, 17, 0.2, &judgement, "b8");
    assert_lessons(record, "17*");
}

static void test_a_winner_who_blundered_has_a_lesson(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 4, 0.3, &glances[0], "d4");
    spoil(record, 14, 0.4, &glances[1], "h8");
    sw_record_node_at_move(record, 4)->assessment->fact.is_doubtful = TRUE;
    sw_record_node_at_move(record, 14)->assessment->fact.is_doubtful = TRUE;
    assert_lessons(record, "14*");
}

static void test_only_for_the_person(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.2, &glances[0], "b2");
    spoil(record, 14, 0.4, &glances[0], "h4");
    record->seats[1] = (SwPlayer){SW_PLAYER_LEVEL, 3};
    assert_lessons(record, "3*");
    record->seats[0] = record->seats[1];
    assert_lessons(record, "14* 3*");
}

static void test_a_loser_without_errors_has_one(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.02, NULL, "b2");
    spoil(record, 9, 0.04, NULL, "h4");
    spoil(record, 10, 0.05, NULL, "b8");
    assert_lessons(record, "9*");
}

/* The facts are of no game, so they do not come back: the stored choice must stand without them. */
static void test_stored_as_data_and_words(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    spoil(record, 3, 0.2, &glances[0], "b2");
    spoil(record, 11, 0.4, &glances[0], "h4");
    sw_record_node_at_move(record, 2)->assessment->merit = SW_MERIT_ONLY_MOVE;
    sw_shown_line_add(&sw_record_node_at_move(record, 3)->assessment->fact.punishment,
                      sw_test_move(&record->config, "b6"));
    sw_record_choose_lessons(record);
    g_autoptr(GBytes) bytes = sw_sgf_write_game(record);
    g_assert_nonnull(
        strstr(g_bytes_get_data(bytes, NULL), "Lesson: Look first. This happened twice (moves 3, 11).]"));

    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    SwRecord *read = records->pdata[0];
    assert_lessons(read, "3,11*");
    g_assert_true(sw_record_get_lessons(read).praised[sw_side(SW_WHITE)] == sw_record_node_at_move(read, 2));
    g_assert_cmpuint(sw_record_node_at_move(read, 3)->assessment->fact.punishment.length, ==, 1);
    g_assert_null(sw_record_node_at_move(read, 11)->content.extras->comment);
}

static void test_a_doubt_is_stored(void)
{
    g_autoptr(SwRecord) record = flawless_record();
    const SwFactKind *const *kind = record->config.variant->rules->fact_kinds;
    while (!(*kind)->topic)
        kind++;
    spoil(record, 4, 0.2, *kind, "d4");
    for (int is_doubtful = 0; is_doubtful <= 1; is_doubtful++) {
        sw_record_node_at_move(record, 4)->assessment->fact.is_doubtful = is_doubtful;
        g_autoptr(GBytes) bytes = sw_sgf_write_game(record);
        g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
        assert_lessons(records->pdata[0], is_doubtful ? "" : "4*");
    }
}

static void test_a_first_move_is_no_error(void)
{
    static const SwScriptRow script[] = {{"", "d4", 0.9, NAN}, {"*", NULL, 0.6, NAN}, {NULL}};
    g_autoptr(SwGame) game = sw_test_game("gomoku", "9", "human", "human");
    sw_test_game_play(game, "e5");
    g_autoptr(SwCoach) coach = hire(game, script);
    review(coach);
    assert_grades(sw_game_get_record(game), "good");
    g_autoptr(SwGame) later = reviewed_game("e5", script);
    assert_grades(sw_game_get_record(later), "blunder");
}

static void test_the_best_answer_to_a_mistake_is_praised(void)
{
    static const SwScriptRow found[] = {
        {"", "d4", 0.6, NAN}, {"e5", "b2", 0.3, NAN}, {"*", NULL, 0.3, NAN}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("e5 b2", found), other = reviewed_game("e5 b3", found);
    g_assert_cmpint(move_of(game, 2)->assessment->merit, ==, SW_MERIT_PUNISHES);
    g_assert_cmpint(move_of(other, 2)->assessment->merit, ==, SW_MERIT_NONE);
}

static void test_the_only_move_is_praised(void)
{
    for (int is_only = 0; is_only <= 1; is_only++) {
        const SwScriptRow script[] = {{"d5 a1 e5 a9 f5", "g5", 0.5, NAN},
                                      {"d5 a1 e5 a9 f5", NULL, is_only ? 0.95 : 0.55, NAN},
                                      {"*", NULL, 0.5, NAN},
                                      {NULL}};
        g_autoptr(SwGame) game = reviewed_game("d5 a1 e5 a9 f5 g5", script);
        g_assert_cmpint(move_of(game, 6)->assessment->merit == SW_MERIT_ONLY_MOVE, ==, is_only);
    }
}

static void test_a_carried_win_is_praised(void)
{
    static const SwScriptRow won[] = {{"", NULL, 0.5, NAN}, {"*", NULL, 1, NAN, TRUE}, {NULL}};
    g_autoptr(SwGame) game = reviewed_game("b5 a1 c5 a9 d5 c1 e5 c9 f5", won),
                      unfinished = reviewed_game("b5 a1 c5 a9 d5", won);
    g_assert_cmpint(move_of(game, 1)->assessment->merit, ==, SW_MERIT_CARRIES_WIN);
    g_assert_cmpint(move_of(unfinished, 1)->assessment->merit, !=, SW_MERIT_CARRIES_WIN);
}

void add_lesson_tests(void)
{
    g_test_add_func("/coach/lessons/seen-first", test_what_could_be_seen_comes_first);
    g_test_add_func("/coach/lessons/five-each", test_five_each);
    g_test_add_func("/coach/lessons/habit", test_a_habit_is_one_lesson);
    g_test_add_func("/coach/lessons/fight", test_a_fight_is_one_lesson_and_the_losers);
    g_test_add_func("/coach/lessons/distant-moves", test_only_a_tactic_joins_distant_moves);
    g_test_add_func("/coach/lessons/same-point", test_a_point_misjudged_twice_is_one_lesson);
    g_test_add_func("/coach/lessons/minor", test_a_minor_error_is_only_a_losers_last_resort);
    g_test_add_func("/coach/lessons/only-for-the-person", test_only_for_the_person);
    g_test_add_func("/coach/lessons/winner-who-blundered", test_a_winner_who_blundered_has_a_lesson);
    g_test_add_func("/coach/lessons/loser", test_a_loser_without_errors_has_one);
    g_test_add_func("/coach/lessons/stored", test_stored_as_data_and_words);
    g_test_add_func("/coach/lessons/doubt-stored", test_a_doubt_is_stored);
    g_test_add_func("/coach/lessons/first-move", test_a_first_move_is_no_error);
    g_test_add_func("/coach/praise/punishes", test_the_best_answer_to_a_mistake_is_praised);
    g_test_add_func("/coach/praise/only-move", test_the_only_move_is_praised);
    g_test_add_func("/coach/praise/carried-win", test_a_carried_win_is_praised);
}
