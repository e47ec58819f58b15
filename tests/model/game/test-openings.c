/* Pro, Swap2 and the random opening, as people and the computer play them. */
#include "sw-model-test.h"
#include "sw-referee.h"

static guint seat_to_act(SwGame *game)
{
    SwTurn turn = sw_position_turn(sw_game_get_head_position(game));
    return sw_turn_seat(turn, turn.color);
}

static void watch_with_seed(SwGame *game, guint64 seed)
{
    SwReferee *referee = sw_referee_for(game);
    for (guint seat = 0; seat < 2; seat++)
        sw_seat_set_limits(sw_referee_get_seat(referee, seat), &(SwLimits){.seed = seed + seat});
    sw_referee_watch(referee);
}

static void test_pro(void)
{
    g_autoptr(SwGame) game = sw_test_game("renju", "opening=pro", "human", "human");
    g_assert_cmpstr(sw_test_refusal(game, "h9"), ==, "opening-zone");
    g_assert_cmpstr(sw_test_refusal(game, "pass"), ==, "no-pass");
    sw_test_game_play(game, "h8 h9");
    g_assert_cmpstr(sw_test_refusal(game, "j10"), ==, "pro-distance");
    g_assert_cmpstr(sw_test_refusal(game, "f8"), ==, "pro-distance");
    sw_test_game_play(game, "e8 pass g8");
}

static void test_computer_keeps_to_pro(gconstpointer player)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "20 opening=pro", player, "human");
    watch_with_seed(game, 1);
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    sw_test_assert_line(game, "Start K10");
    sw_test_game_play(game, "k11");
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    SwPoint third = sw_game_get_head(game)->content.move.to;
    g_assert_cmpint(MAX(ABS(sw_point_column(third) - 10), ABS(sw_point_row(third) - 10)), >, 2);
}

/* Steps are moves, or B, W and + for the choices. After each, `seats` says who acts. */
static void assert_swap2(const char *steps, const char *seats, const char *black)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku-standard", "opening=swap2", "human", "human");
    const char *names[SW_INFO_COUNT] = {[SW_INFO_BLACK_NAME] = "Opener", [SW_INFO_WHITE_NAME] = "Chooser"};
    sw_game_set_info(game, names, NULL, NULL);
    g_auto(GStrv) words = g_strsplit(steps, " ", -1);
    for (guint i = 0; words[i]; i++) {
        if (words[i][1])
            sw_test_game_play(game, words[i]);
        else
            sw_game_choose(game, *words[i] == 'B'   ? SW_CHOICE_TAKE_BLACK
                                 : *words[i] == 'W' ? SW_CHOICE_TAKE_WHITE
                                                    : SW_CHOICE_ADD_TWO);
        g_assert_cmpuint(seat_to_act(game), ==, seats[i] - '0');
    }
    const SwRecord *record = sw_game_get_record(game);
    g_assert_cmpint(sw_position_turn(sw_game_get_position(game)).phase, ==, SW_PHASE_PLAY);
    g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, black);

    g_autoptr(SwRecord) start = sw_record_copy_line(record, record->root);
    g_autoptr(SwGame) rematch = sw_game_new_rematch(game);
    sw_game_take_back(game, record->root);
    g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, "Opener");
    g_assert_cmpstr(start->info[SW_INFO_BLACK_NAME], ==, "Opener");
    g_assert_cmpstr(sw_game_get_record(rematch)->info[SW_INFO_BLACK_NAME], ==, "Chooser");
}

static void test_swap2_paths(void)
{
    assert_swap2("h8 h9 a1 B b2 c3", "001010", "Chooser");
    assert_swap2("h8 h9 a1 W b2 c3", "001101", "Opener");
    assert_swap2("h8 h9 a1 b2 c3", "00101", "Opener");
    assert_swap2("h8 h9 a1 + b2 c3 B d4", "00111010", "Opener");
    assert_swap2("h8 h9 a1 + b2 c3 W d4", "00111001", "Chooser");
    /* Nobody may add stones twice. */
    assert_swap2("h8 h9 a1 + b2 c3 + d4", "00111001", "Chooser");
}

static void assert_computer_takes(const char *stones, SwColor color)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "opening=swap2", "human", "6");
    watch_with_seed(game, 1);
    sw_test_game_play(game, stones);
    g_assert_false(sw_game_offers(game, SW_CHOICE_TAKE_BLACK));
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    g_assert_cmpint(sw_game_get_player(game, color)->kind, ==, SW_PLAYER_LEVEL);
    /* The person set White's stone too, but not the computer's. */
    g_assert_cmpuint(sw_node_move_number(sw_game_find_last_turn(game)), ==, 2);
}

static void test_computer_takes_the_better_color(void)
{
    assert_computer_takes("h8 a1 h9", SW_BLACK);
    assert_computer_takes("a1 h8 o15", SW_WHITE);
}

static void test_person_chooses(void)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "opening=swap2", "5", "human");
    watch_with_seed(game, 1);
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    SwNode *offer = sw_game_get_head(game);
    g_assert_cmpuint(sw_node_move_number(offer), ==, 3);
    g_assert_true(sw_game_offers(game, SW_CHOICE_ADD_TWO));
    sw_game_choose(game, SW_CHOICE_TAKE_BLACK);
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    g_assert_cmpint(sw_game_get_head(game)->content.mover, ==, SW_WHITE);
    g_assert_true(sw_game_find_last_turn(game) == offer);
}

static guint64 draw_opening(guint64 seed)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "opening=balanced", "human", "human");
    g_assert_cmpstr(sw_test_refusal(game, "h8"), ==, "not-your-turn");
    watch_with_seed(game, seed);
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game));
    g_assert_cmpuint(sw_node_move_number(sw_game_get_head(game)), ==, 4);
    g_assert_null(sw_game_find_last_turn(game));

    g_autoptr(SwEngine) engine = sw_game_get_config(game)->variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(sw_game_get_position(game));
    request->limits.nodes = 20000;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    g_assert_cmpfloat_with_epsilon(sw_analysis_candidate(analysis, 0)->win_chance, 0.5, 0.15);
    return sw_position_hash(request->position);
}

static void test_balanced(void)
{
    g_assert_cmphex(draw_opening(1), !=, draw_opening(2));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/openings/pro", test_pro);
    g_test_add_data_func("/openings/pro-by-level-1", "1", test_computer_keeps_to_pro);
    g_test_add_data_func("/openings/pro-by-level-6", "6", test_computer_keeps_to_pro);
    g_test_add_func("/openings/swap2-paths", test_swap2_paths);
    g_test_add_func("/openings/computer-takes-the-better-color", test_computer_takes_the_better_color);
    g_test_add_func("/openings/person-chooses", test_person_chooses);
    g_test_add_func("/openings/balanced", test_balanced);
    return g_test_run();
}
