#include "sw-clock.h"
#include "sw-formats.h"
#include "sw-model-test.h"
#include "sw-referee.h"
#include "sw-sgf.h"

static gint64 pretended_time;

static gint64 pretend(void)
{
    return pretended_time;
}

static SwTimeControl control_of(const char *text)
{
    SwTimeControl control;
    g_assert_true(sw_time_control_parse(text, &control, NULL));
    return control;
}

static SwGame *watch_timed(SwRecord *record)
{
    SwGame *game = sw_game_new(record, SW_GAME_LIVE);
    sw_clock_set_time_source(sw_referee_get_clock(sw_referee_for(game)), pretend);
    sw_referee_watch(sw_referee_for(game));
    return game;
}

/* After the first move, which is free, so that White's clock runs. */
static SwGame *timed_game(const char *control)
{
    SwConfig config = sw_test_config("go", "9");
    SwRecord *record = sw_record_new_game(&config);
    record->time_control = control_of(control);
    SwGame *game = watch_timed(record);
    g_assert_false(sw_clock_is_running(sw_referee_get_clock(sw_referee_for(game))));
    sw_test_game_play(game, "e5");
    return game;
}

static void think(SwGame *game, guint seconds)
{
    for (guint i = 0; i < seconds; i++) {
        pretended_time += G_USEC_PER_SEC;
        sw_clock_poll(sw_referee_get_clock(sw_referee_for(game)));
    }
}

static void assert_white_has(SwGame *game, gint64 seconds, guint count)
{
    SwClockReading reading =
        sw_clock_read(sw_referee_get_clock(sw_referee_for(game)), sw_game_get_head(game), SW_WHITE);
    g_assert_cmpint(reading.left_ms, ==, seconds * 1000);
    g_assert_cmpuint(reading.count, ==, count);
}

static void test_text(void)
{
    static const char *const good[] = {"none", "absolute:0.5", "fischer:300+5", "byo-yomi:0+5x30",
                                       "canadian:600+25x300"};
    static const char *const bad[] = {"",
                                      "absolute",
                                      "absolute:0",
                                      "absolute:-1",
                                      "absolute:1e9",
                                      "fischer:300",
                                      "byo-yomi:60+0x30",
                                      "byo-yomi:60+1.5x30",
                                      "canadian:60+25x0",
                                      "none:1"};
    for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
        SwTimeControl control = control_of(good[i]);
        g_autofree char *text = sw_time_control_to_text(&control);
        g_assert_cmpstr(text, ==, good[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(sw_time_control_parse(bad[i], &(SwTimeControl){0}, NULL));
}

static void test_absolute(void)
{
    g_autoptr(SwGame) game = timed_game("absolute:10");
    think(game, 9);
    g_assert_false(sw_game_is_finished(game));
    think(game, 1);
    g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "B+T");
    assert_white_has(game, 0, 0);

    /* Playing on must not lose again at once. */
    g_autoptr(SwGame) copy = sw_game_copy_taken_back(game, sw_game_find_last_turn(game));
    assert_white_has(copy, 10, 0);
}

static void test_fischer(void)
{
    g_autoptr(SwGame) game = timed_game("fischer:10+5");
    think(game, 3);
    sw_test_game_play(game, "pass");
    think(game, 4);
    assert_white_has(game, 12, 0);
    sw_game_take_back(game, sw_game_find_last_turn(game));
    assert_white_has(game, 10, 0);
}

static void test_byo_yomi(void)
{
    g_autoptr(SwGame) game = timed_game("byo-yomi:10+3x5");
    think(game, 17);
    assert_white_has(game, 3, 2);
    sw_test_game_play(game, "c3 g7");
    assert_white_has(game, 5, 2);
    think(game, 9);
    g_assert_false(sw_game_is_finished(game));
    think(game, 1);
    g_assert_true(sw_game_is_finished(game));
}

static void test_canadian(void)
{
    g_autoptr(SwGame) game = timed_game("canadian:10+2x20");
    think(game, 15);
    sw_test_game_play(game, "c3 g7");
    assert_white_has(game, 15, 1);
    sw_test_game_play(game, "c7 g3");
    assert_white_has(game, 20, 2);
    think(game, 20);
    g_assert_true(sw_game_is_finished(game));
}

static void test_pause_and_sleep(void)
{
    g_autoptr(SwGame) game = timed_game("absolute:60");
    SwReferee *referee = sw_referee_for(game);
    think(game, 2);
    sw_referee_set_paused(referee, TRUE);
    think(game, 100);
    sw_referee_set_paused(referee, FALSE);
    think(game, 1);
    assert_white_has(game, 57, 0);

    pretended_time += (gint64)3600 * G_USEC_PER_SEC;
    think(game, 5);
    g_assert_true(sw_referee_is_paused(referee));
    assert_white_has(game, 57, 0);
    sw_test_game_play(game, "c3");
    g_assert_true(sw_clock_is_running(sw_referee_get_clock(sw_referee_for(game))));
}

/* The main loop never runs here, so the computer's answer is as late as can be. */
static void test_late_computer(void)
{
    static const char *const controls[] = {"absolute:2", "fischer:1+1", "byo-yomi:0+2x1", "canadian:0+9x1"};
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_autoptr(SwGame) game = timed_game(controls[i]);
        sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_LEVEL, 1});
        think(game, 5);
        g_assert_false(sw_game_is_finished(game));
        SW_TEST_WAIT_UNTIL(sw_game_get_head(game)->content.mover == SW_WHITE);
        g_assert_cmpint(sw_game_get_head(game)->content.extras->clocks[sw_side(SW_WHITE)].left_ms, >, 0);

        sw_clock_make_strict(sw_referee_get_clock(sw_referee_for(game)));
        sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 1});
        think(game, 5);
        g_assert_cmpstr(sw_game_get_record(game)->info[SW_INFO_RESULT], ==, "W+T");
    }
}

static void test_saved(void)
{
    g_autoptr(SwGame) game = timed_game("canadian:10+2x20");
    think(game, 15);
    sw_test_game_play(game, "c3 g7");
    think(game, 4);
    sw_clock_store(sw_referee_get_clock(sw_referee_for(game)));

    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_ptr_array_add(records, (gpointer)sw_game_get_record(game));
    g_autoptr(GBytes) saved = sw_sgf_write(records);
    g_autoptr(GPtrArray) read = sw_records_parse(saved, NULL, NULL);
    g_autoptr(SwGame) resumed = watch_timed(g_ptr_array_steal_index(read, 0));
    assert_white_has(resumed, 11, 1);
    sw_test_game_play(resumed, "c7 g3");
    assert_white_has(resumed, 20, 2);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/clock/text", test_text);
    g_test_add_func("/clock/absolute", test_absolute);
    g_test_add_func("/clock/fischer", test_fischer);
    g_test_add_func("/clock/byo-yomi", test_byo_yomi);
    g_test_add_func("/clock/canadian", test_canadian);
    g_test_add_func("/clock/pause-and-sleep", test_pause_and_sleep);
    g_test_add_func("/clock/late-computer", test_late_computer);
    g_test_add_func("/clock/saved", test_saved);
    return g_test_run();
}
