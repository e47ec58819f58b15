#include "sw-model-test.h"
#include "sw-referee.h"

#include <math.h>

/* So long that only stopping or cancelling ends the search within the test's own time limit. */
#define ENDLESS_MS 3600000

static guint moves_of(SwGame *game)
{
    return sw_node_move_number(sw_game_get_head(game));
}

static SwReferee *watch(SwGame *game)
{
    sw_referee_watch(sw_referee_for(game));
    return sw_referee_for(game);
}

static void test_reply_leaves_the_view(void)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", NULL, "human", "2");
    watch(game);
    sw_test_game_play(game, "h8");
    sw_game_show_index(game, 0);
    SW_TEST_WAIT_UNTIL(moves_of(game) == 2);
    g_assert_cmpuint(sw_game_get_cursor_index(game), ==, 0);
    g_assert_cmpuint(g_list_model_get_n_items(sw_game_get_plies(game)), ==, 3);
    g_assert_nonnull(sw_game_get_player(game, SW_WHITE)->version);
}

/* Starts White thinking, and returns its engine. */
static SwEngine *think_for_ever(SwGame *game)
{
    SwSeat *seat = sw_referee_get_seat(sw_referee_for(game), 1);
    sw_seat_set_limits(seat, &(SwLimits){.move_ms = ENDLESS_MS, .threads = 2});
    SwReferee *referee = watch(game);
    sw_test_game_play(game, sw_game_get_config(game)->variant->grid == SW_GRID_SQUARES ? "b7" : "d4");
    g_assert_true(sw_referee_is_thinking(referee));
    return sw_seat_get_engine(seat, sw_game_get_player(game, SW_WHITE), sw_game_get_config(game)->variant,
                              NULL);
}

static void test_no_late_move(gconstpointer variant)
{
    g_autoptr(SwGame) game = sw_test_game(variant, NULL, "human", "10");
    SwEngine *engine = think_for_ever(game);
    sw_game_take_back(game, sw_game_find_last_turn(game));
    g_assert_false(sw_referee_is_thinking(sw_referee_for(game)));

    /* The engine takes one request at a time, so this answer proves that the first search has ended. */
    g_autoptr(SwRequest) request = sw_request_new(sw_game_get_position(game));
    request->limits.nodes = 1;
    g_autoptr(SwAnalysis) answer = sw_engine_search(engine, request, NULL, NULL);
    g_assert_nonnull(answer);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    sw_test_assert_line(game, "Start");
}

static void test_answer_already_on_its_way_is_dropped(void)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", NULL, "human", "random");
    watch(game);
    sw_test_game_play(game, "h8");
    while (!g_main_context_pending(NULL))
        g_thread_yield();
    sw_game_take_back(game, sw_game_find_last_turn(game));
    sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_PERSON});
    sw_test_game_play(game, "a1");
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    sw_test_assert_line(game, "Start A1");
}

static void test_move_now(gconstpointer variant)
{
    g_autoptr(SwGame) game = sw_test_game(variant, NULL, "human", "10");
    think_for_ever(game);
    sw_referee_move_now(sw_referee_for(game));
    SW_TEST_WAIT_UNTIL(!sw_referee_is_thinking(sw_referee_for(game)));
    g_assert_cmpuint(moves_of(game), ==, 2);
}

static void note_end(gpointer ended, GObject *engine)
{
    g_atomic_int_set((int *)ended, TRUE);
    g_main_context_wakeup(NULL);
}

static void test_closing_ends_the_search(void)
{
    SwGame *game = sw_test_game("ataxx", NULL, "human", "10");
    int ended = FALSE;
    g_object_weak_ref(G_OBJECT(think_for_ever(game)), note_end, &ended);
    g_assert_finalize_object(game);
    SW_TEST_WAIT_UNTIL(g_atomic_int_get(&ended));
}

static void test_pause_and_step(void)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", NULL, "1", "1");
    g_assert_false(sw_referee_is_thinking(sw_referee_for(game)));
    SwReferee *referee = watch(game);
    sw_referee_set_paused(referee, TRUE);
    for (guint step = 1; step <= 2; step++) {
        sw_referee_step(referee);
        SW_TEST_WAIT_UNTIL(!sw_referee_is_thinking(referee));
        g_assert_cmpuint(moves_of(game), ==, step);
    }
}

static void test_computers_finish(gconstpointer data)
{
    const SwVariant *variant = data;
    g_autofree char *size = g_strdup_printf("%d", MAX(variant->min_size, 5));
    g_autoptr(SwGame) game = sw_test_game(variant->name, size, "1", "random");
    SwReferee *referee = watch(game);
    SW_TEST_WAIT_UNTIL(sw_game_is_finished(game) || sw_referee_get_error(referee));
    g_assert_no_error((GError *)sw_referee_get_error(referee));
    g_assert_nonnull(sw_game_get_record(game)->info[SW_INFO_RESULT]);
}

static void test_dead_stones_are_proposed(void)
{
    g_autoptr(SwGame) game = sw_test_game("go", "5", "human", "human");
    sw_test_game_play(game,
                      "c1 pass c2 pass c3 pass c4 pass c5 pass a3 pass b3 pass d3 pass e3 a1 pass pass");
    SwReferee *referee = watch(game);
    SW_TEST_WAIT_UNTIL(!sw_referee_is_thinking(referee));
    SwPointSet expected = {0};
    sw_point_set_add(&expected, sw_test_move(sw_game_get_config(game), "a1").to);
    g_assert_cmpmem(sw_game_get_head(game)->content.extras->dead, sizeof expected, &expected,
                    sizeof expected);
    g_assert_true(sw_game_is_counting(game));
}

static void test_computer_objects_to_a_false_count(void)
{
    g_autoptr(SwGame) game = sw_test_game("go", "5", "human", "human");
    sw_test_game_play(game,
                      "c1 pass c2 pass c3 pass c4 pass c5 pass a3 pass b3 pass d3 pass e3 a1 pass pass");
    sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    SwReferee *referee = watch(game);
    SW_TEST_WAIT_UNTIL(!sw_referee_is_thinking(referee));
    SwPoint centre = sw_point(2, 2), corner = sw_point(0, 4);
    SwPointSet disputed = sw_referee_find_disputed(referee);
    g_assert_false(sw_point_set_has(&disputed, centre) || sw_point_set_has(&disputed, corner));

    sw_game_toggle_dead(game, centre);
    sw_game_toggle_dead(game, corner);
    disputed = sw_referee_find_disputed(referee);
    g_assert_true(sw_point_set_has(&disputed, centre) && sw_point_set_has(&disputed, corner));
    sw_referee_restore_marking(referee);
    disputed = sw_referee_find_disputed(referee);
    g_assert_false(sw_point_set_has(&disputed, centre) || sw_point_set_has(&disputed, corner));
}

static void test_corrected_komi_is_counted_again(void)
{
    g_autoptr(SwGame) game = sw_test_game("go", "5 komi=0.5", "human", "human");
    sw_test_game_play(game, "c3 pass pass");
    sw_game_choose(game, SW_CHOICE_ACCEPT_COUNT);
    const SwRecord *record = sw_game_get_record(game);
    g_assert_cmpstr(record->info[SW_INFO_RESULT], ==, "B+24.5");
    sw_game_set_info(game, (const char *[SW_INFO_COUNT]){NULL}, NULL, (double[]){NAN, 30.5, NAN, NAN});
    g_assert_cmpstr(record->info[SW_INFO_RESULT], ==, "W+5.5");
    g_assert_cmpint(sw_position_outcome(sw_game_get_position(game)).winner, ==, SW_WHITE);
    sw_game_undo(game);
    g_assert_cmpfloat(sw_game_get_outcome(game).margin, ==, 24.5);
}

static void note_pass(SwColor *passed, SwColor color)
{
    *passed = color;
}

/* White's only stone lies in a corner, behind three of Black's. */
static SwGame *shut_in_game(void)
{
    SwConfig config = sw_test_config("ataxx-clone", NULL);
    g_autoptr(SwPosition) start = sw_position_new_empty(&config);
    sw_position_set_point(start, sw_point(0, 0), SW_WHITE);
    sw_position_set_point(start, sw_point(0, 1), SW_BLACK);
    sw_position_set_point(start, sw_point(1, 1), SW_BLACK);
    sw_position_set_point(start, sw_point(1, 0), SW_BLACK);
    return sw_game_new(sw_record_new_from_position(start), SW_GAME_LIVE);
}

static void test_fill(void)
{
    g_autoptr(SwGame) open = sw_test_game("ataxx-clone", NULL, "human", "human");
    sw_game_fill(open);
    sw_test_assert_line(open, "Start");

    g_autoptr(SwGame) game = shut_in_game();
    sw_test_game_play(game, "c6");
    sw_game_step(game, -1);
    g_assert_false(sw_game_can_fill(game));
    sw_game_step(game, 1);
    sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    watch(game);
    sw_game_fill(game);
    g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "B+62");
    g_assert_true(sw_game_get_cursor(game) == sw_game_get_head(game));
    g_assert_false(sw_game_can_fill(game) || sw_referee_is_thinking(sw_referee_for(game)));
}

static void test_forced_pass(void)
{
    g_autoptr(SwGame) game = shut_in_game();
    SwColor passed = SW_EMPTY;
    g_signal_connect_swapped(watch(game), "passed", G_CALLBACK(note_pass), &passed);

    sw_test_game_play(game, "c6");
    SW_TEST_WAIT_UNTIL(passed != SW_EMPTY);
    g_assert_cmpint(passed, ==, SW_WHITE);
    sw_test_assert_line(game, "Start C6 Pass");
    g_assert_true(sw_game_find_last_turn(game) == sw_game_get_record(game)->root);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/referee/reply-leaves-the-view", test_reply_leaves_the_view);
    g_test_add_func("/referee/answer-already-on-its-way-is-dropped",
                    test_answer_already_on_its_way_is_dropped);
    g_test_add_func("/referee/closing-ends-the-search", test_closing_ends_the_search);
    g_test_add_func("/referee/pause-and-step", test_pause_and_step);
    g_test_add_func("/referee/dead-stones-are-proposed", test_dead_stones_are_proposed);
    g_test_add_func("/referee/computer-objects", test_computer_objects_to_a_false_count);
    g_test_add_func("/referee/corrected-komi", test_corrected_komi_is_counted_again);
    g_test_add_func("/referee/fill", test_fill);
    g_test_add_func("/referee/forced-pass", test_forced_pass);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        g_autofree char *late = g_strconcat("/referee/no-late-move/", (*variant)->name, NULL);
        g_autofree char *now = g_strconcat("/referee/move-now/", (*variant)->name, NULL);
        g_autofree char *finish = g_strconcat("/referee/computers-finish/", (*variant)->name, NULL);
        g_test_add_data_func(late, (*variant)->name, test_no_late_move);
        g_test_add_data_func(now, (*variant)->name, test_move_now);
        g_test_add_data_func(finish, *variant, test_computers_finish);
    }
    return g_test_run();
}
