#include "test-coach.h"

const SwScriptRow sample_script[] = {
    {"", "e5", 0.5, NAN},
    {"e5", "d4 f6", 0.5, NAN},
    {"e5 a1", "f6 d4 f5", 0.58, NAN},
    {"e5 a1 a9", "d4 f6", 0.2, NAN},
    {"e5 a1 a9 i1", "f6", 0.35, NAN},
    /* What a player might try in place of the blunder. */
    {"e5 a1 f4", NULL, 0.56, NAN},
    {"e5 a1 b9", NULL, 0.3, NAN},
    {"*", NULL, 0.5, NAN},
    {NULL},
};

SwGame *game_after(const char *moves)
{
    SwConfig config = sw_test_config("gomoku", "9");
    SwRecord *record = sw_record_new_game(&config);
    /* Out of the way, since a move on an empty board is spared a grade that has no reason. */
    sw_content_place(&record->root->content, sw_test_move(&config, "i9").to, SW_WHITE);
    SwGame *game = sw_game_new(record, SW_GAME_LIVE);
    sw_test_game_play(game, moves);
    return game;
}

SwCoach *hire(SwGame *game, const SwScriptRow *script)
{
    sw_script_use(script);
    SwCoach *coach = sw_coach_new(game, sw_scripted_engine_new);
    sw_coach_set_nodes(coach, SAMPLE_NODES);
    return coach;
}

void review(SwCoach *coach)
{
    sw_coach_start_review(coach);
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(coach));
}

SwGame *reviewed_game(const char *moves, const SwScriptRow *script)
{
    SwGame *game = game_after(moves);
    g_autoptr(SwCoach) coach = hire(game, script);
    review(coach);
    return game;
}

SwNode *move_of(SwGame *game, guint number)
{
    return sw_record_node_at_move(sw_game_get_record(game), number);
}

void assert_grades(const SwRecord *record, const char *expected)
{
    g_autoptr(GString) grades = g_string_new(NULL);
    for (const SwNode *node = record->root->first_child; node; node = node->first_child) {
        const char *id = sw_grade_id(sw_node_grade(node));
        g_string_append_printf(grades, grades->len ? " %s" : "%s", id ? id : "-");
    }
    g_assert_cmpstr(grades->str, ==, expected);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    add_grade_tests();
    add_file_tests();
    add_retry_tests();
    add_lesson_tests();
    add_plan_tests();
    add_walkthrough_tests();
    add_aid_tests();
    add_solved_tests();
    return g_test_run();
}
