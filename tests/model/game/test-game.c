#include "sw-error.h"
#include "sw-model-test.h"
#include "sw-random.h"
#include "sw-result.h"

#define BLACK_WINS "h8 a1 i8 a2 j8 a3 k8 a4 l8"

static SwGame *two_people(const char *variant, const char *settings, const char *moves)
{
    SwGame *game = sw_test_game(variant, settings, "human", "human");
    sw_test_game_play(game, moves);
    return game;
}

static SwPoint point_of(SwGame *game, const char *name)
{
    return sw_test_move(sw_game_get_config(game), name).to;
}

static void count(guint *counter)
{
    ++*counter;
}

static void test_browsing_changes_nothing(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, "h8 i9 g7");
    guint changes = 0;
    g_signal_connect_swapped(game, "changed", G_CALLBACK(count), &changes);
    g_signal_connect_swapped(sw_game_get_plies(game), "items-changed", G_CALLBACK(count), &changes);

    sw_game_step(game, -2);
    g_assert_cmpint(sw_position_point(sw_game_get_position(game), point_of(game, "h8")), ==, SW_BLACK);
    g_assert_cmpint(sw_position_point(sw_game_get_position(game), point_of(game, "i9")), ==, SW_EMPTY);
    sw_game_step(game, -9);
    g_assert_cmpuint(sw_game_get_cursor_index(game), ==, 0);
    sw_game_show_index(game, G_MAXUINT);
    g_assert_true(sw_game_get_cursor(game) == sw_game_get_head(game));
    g_assert_cmpuint(changes, ==, 0);
    g_signal_handlers_disconnect_by_data(sw_game_get_plies(game), &changes);
}

static void test_illegal_move_says_why(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, "h8");
    g_autoptr(GError) error = NULL;
    g_assert_false(sw_game_play(game, sw_move_to(point_of(game, "h8")), &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_NOT_ALLOWED);
    g_assert_cmpstr(error->message, ==, sw_reason_occupied.text);

    sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    g_assert_cmpstr(sw_game_judge(game, sw_move_to(0)).reason->id, ==, "not-your-turn");
}

static void test_take_back_restores_captures_and_ko(void)
{
    g_autoptr(SwGame) game = two_people("go", "9", "d5 e5 e4 f4 e6 f6 a1 g5 f5");
    SwMove retake = sw_move_to(point_of(game, "e5"));
    g_assert_cmpint(sw_game_judge(game, retake).verdict, ==, SW_ILLEGAL);

    sw_test_game_play(game, "j9 j1 e5");
    for (guint i = 0; i < 3; i++)
        sw_game_take_back(game, sw_game_find_last_turn(game));
    g_assert_cmpint(sw_game_judge(game, retake).verdict, ==, SW_ILLEGAL);
    g_assert_cmpfloat(sw_position_tally(sw_game_get_position(game)).counts[sw_side(SW_WHITE)], ==, 0);
    g_assert_cmpuint(sw_node_count(sw_game_get_record(game)->root), ==, 10);

    while (sw_game_can_redo(game))
        sw_game_redo(game);
    sw_test_assert_line(game, "Start D5 E5 E4 F4 E6 F6 A1 G5 F5 J9 J1 E5");
    g_assert_cmpfloat(sw_position_tally(sw_game_get_position(game)).counts[sw_side(SW_WHITE)], ==, 1);
}

static void test_last_turn_is_a_persons(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, "h8 i9 g7 f6");
    sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    sw_game_take_back(game, sw_game_find_last_turn(game));
    sw_test_assert_line(game, "Start H8 I9");

    sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_PERSON});
    sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    sw_game_take_back(game, sw_game_find_last_turn(game));
    sw_test_assert_line(game, "Start H8");
    g_assert_null(sw_game_find_last_turn(game));

    sw_test_game_play(game, "a1");
    g_assert_false(sw_game_can_redo(game));
}

static void test_finished_game_goes_on_in_a_copy(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, BLACK_WINS);
    g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "B+");
    g_assert_false(sw_game_takes_moves(game));

    g_autoptr(SwGame) copy = sw_game_copy_taken_back(game, sw_game_find_last_turn(game));
    g_assert_true(sw_game_is_finished(game));
    g_assert_false(sw_game_is_finished(copy));
    g_assert_null(sw_game_get_record(copy)->info[SW_INFO_RESULT]);
    g_assert_cmpstr(sw_game_get_record(copy)->id, !=, sw_game_get_record(game)->id);
    sw_test_assert_line(copy, "Start H8 A1 I8 A2 J8 A3 K8 A4");
    sw_game_redo(copy);
    g_assert_cmpstr(sw_game_get_record(copy)->info[SW_INFO_RESULT], ==, "B+");
}

static void test_resigning_and_agreeing(void)
{
    g_autoptr(SwGame) game = two_people("renju", NULL, "h8");
    sw_game_end(game, (SwOutcome){&sw_reason_resignation, SW_BLACK});
    sw_game_end(game, (SwOutcome){&sw_reason_agreement});
    g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "B+R");

    g_autoptr(SwGame) copy = sw_game_copy_taken_back(game, sw_game_find_last_turn(game));
    sw_test_assert_line(copy, "Start H8");
    sw_game_end(copy, (SwOutcome){&sw_reason_agreement});
    g_assert_true(sw_game_get_outcome(copy).reason == &sw_reason_agreement);
}

static void test_counting(void)
{
    g_autoptr(SwGame) game = two_people("go", "5 komi=0.5", "c3 a1 pass pass");
    g_assert_true(sw_game_is_counting(game));
    sw_game_toggle_dead(game, point_of(game, "c3"));
    sw_game_choose(game, SW_CHOICE_RESUME_PLAY);
    sw_test_game_play(game, "pass pass");
    sw_game_toggle_dead(game, point_of(game, "c3"));
    sw_game_toggle_dead(game, point_of(game, "c3"));
    sw_game_toggle_dead(game, point_of(game, "a1"));
    sw_game_choose(game, SW_CHOICE_ACCEPT_COUNT);
    sw_test_assert_line(game, "Start C3 A1 Pass Pass Play resumed Pass Pass Count accepted");
    g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "B+24.5");
}

static void test_variations(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, "h8 i9 g7");
    SwNode *head = sw_game_get_head(game);
    sw_game_show_index(game, 1);
    sw_test_game_play(game, "i9");
    g_assert_cmpuint(sw_node_count(sw_game_get_record(game)->root), ==, 4);

    sw_game_step(game, -1);
    sw_test_game_play(game, "h9 h10");
    sw_test_assert_line(game, "Start H8 H9 H10");
    g_assert_true(sw_game_get_head(game) == head);

    sw_game_promote(game);
    g_assert_true(sw_game_get_head(game) == sw_game_get_cursor(game));
    sw_game_undo(game);
    g_assert_true(sw_game_get_head(game) == head);
    sw_game_delete(game, sw_game_find_branch(game));
    sw_test_assert_line(game, "Start H8 I9 G7");
    sw_game_undo(game);
    sw_test_assert_line(game, "Start H8 H9 H10");
}

static void test_moves_undo_before_older_edits(void)
{
    g_autoptr(SwGame) game = two_people("gomoku", NULL, "h8");
    SwNode *first = sw_game_get_head(game);
    sw_game_set_comment(game, first, "c");
    sw_game_set_comment(game, first, "centre");
    sw_test_game_play(game, "i9");
    g_assert_false(sw_game_can_undo(game));

    sw_game_take_back(game, sw_game_find_last_turn(game));
    sw_game_undo(game);
    g_assert_null(first->content.extras->comment);
    sw_game_redo(game);
    sw_game_redo(game);
    g_assert_cmpstr(first->content.extras->comment, ==, "centre");
    sw_test_assert_line(game, "Start H8 I9");
}

static void test_set_up_keeps_the_moves(void)
{
    g_autoptr(SwGame) game = two_people("go", "9", "e5");
    sw_game_place(game, point_of(game, "c3"), SW_BLACK);
    sw_game_place(game, point_of(game, "e5"), SW_EMPTY);
    sw_game_set_to_move(game, SW_BLACK);
    sw_test_game_play(game, "e5");
    sw_test_assert_line(game, "Start E5 Set-up E5");
    g_assert_cmpint(sw_game_get_head(game)->content.mover, ==, SW_BLACK);
}

static void test_newer_format_is_read_only(void)
{
    SwConfig config = sw_test_config("gomoku", NULL);
    SwRecord *record = sw_record_new_game(&config);
    record->newer_format = TRUE;
    g_autoptr(SwGame) game = sw_game_new(record, SW_GAME_LIVE);
    g_assert_false(sw_game_play(game, sw_move_to(0), NULL));
    sw_game_set_comment(game, record->root, "no");
    g_assert_null(record->root->content.extras->comment);
}

static void edit_at_random(SwGame *game, SwRandom *random)
{
    SwNode *cursor = sw_game_get_cursor(game);
    SwPoint point = sw_point((int)sw_random_below(random, 9), (int)sw_random_below(random, 9));
    guint kind = sw_random_below(random, 12);

    if (kind == 0)
        sw_game_toggle_mark(game, point, SW_MARK_CIRCLE, NULL);
    else if (kind == 1)
        sw_game_place(game, point, SW_WHITE);
    else if (kind == 2)
        sw_game_promote(game);
    else if (kind == 3 && cursor->parent)
        sw_game_delete(game, cursor);
    else if (kind == 4)
        sw_game_set_comment(game, cursor, sw_point_name(sw_game_get_config(game), point).text);
    else if (kind <= 6)
        sw_game_step(game, (int)sw_random_below(random, 7) - 3);
    else
        sw_game_play(game, sw_move_to(point), NULL);
}

static void step_back(SwGame *game)
{
    if (sw_game_can_undo(game))
        sw_game_undo(game);
    else if (sw_game_find_last_turn(game))
        sw_game_take_back(game, sw_game_find_last_turn(game));
}

/* Whatever the mixture of play and edits, Redo gives back exactly what Undo took. */
static void test_undo_and_redo_at_random(void)
{
    for (guint64 seed = 1; seed <= 40; seed++) {
        SwRandom random = {seed};
        g_autoptr(SwGame) game = sw_test_game("go", "9", "human", "human");
        for (guint round = 0; round < 20; round++) {
            for (guint i = 0; i < 12; i++)
                edit_at_random(game, &random);
            while (sw_game_can_redo(game))
                sw_game_redo(game);
            g_autofree char *before = sw_test_game_sgf(game);

            for (guint i = sw_random_below(&random, 9); i > 0; i--)
                step_back(game);
            if (round % 2)
                continue;
            while (sw_game_can_redo(game))
                sw_game_redo(game);
            g_autofree char *after = sw_test_game_sgf(game);
            g_assert_cmpstr(after, ==, before);
            g_autoptr(SwPosition) replayed =
                sw_record_position_at(sw_game_get_record(game), sw_game_get_cursor(game));
            g_assert_cmpuint(sw_position_hash(replayed), ==, sw_position_hash(sw_game_get_position(game)));
        }
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/game/browsing-changes-nothing", test_browsing_changes_nothing);
    g_test_add_func("/game/illegal-move-says-why", test_illegal_move_says_why);
    g_test_add_func("/game/take-back-restores-captures-and-ko", test_take_back_restores_captures_and_ko);
    g_test_add_func("/game/last-turn-is-a-persons", test_last_turn_is_a_persons);
    g_test_add_func("/game/finished-game-goes-on-in-a-copy", test_finished_game_goes_on_in_a_copy);
    g_test_add_func("/game/resigning-and-agreeing", test_resigning_and_agreeing);
    g_test_add_func("/game/counting", test_counting);
    g_test_add_func("/game/variations", test_variations);
    g_test_add_func("/game/moves-undo-before-older-edits", test_moves_undo_before_older_edits);
    g_test_add_func("/game/set-up-keeps-the-moves", test_set_up_keeps_the_moves);
    g_test_add_func("/game/newer-format-is-read-only", test_newer_format_is_read_only);
    g_test_add_func("/game/undo-and-redo-at-random", test_undo_and_redo_at_random);
    return g_test_run();
}
