/* Drives our own engines through each protocol, with a script between that misbehaves. */
#include "sw-driver.h"
#include "sw-error.h"
#include "sw-gtp-analysis.h"
#include "sw-host.h"
#include "sw-test.h"

#include <glib/gstdio.h>

#define NODES 8
#define SHORT_MS 50

typedef struct {
    const char *variant, *settings;
    const char *line, *other_line; /* two games that part after the first move */
    const char *illegal;           /* as the protocol writes it, after `line` */
    const char *allowed;           /* a poor move there */
} Game;

static const Game games[] = {
    {"go", "9", "e5 c3 g3", "e5 g7", "E5", "a1"},
    {"gomoku", NULL, "h8 h9 i9", "h8 g7", "7,7", "a1"},
    {"ataxx", NULL, "f2 b2 e3", "f2 a1c3", "d6", "g7e7"},
};

static char *in_home(const char *name)
{
    return g_build_filename(g_get_home_dir(), name, NULL);
}

static GStrv read_notes(const char *name)
{
    g_autofree char *path = in_home(name), *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? sw_words(text) : g_new0(char *, 1);
}

static guint count_starts(void)
{
    g_auto(GStrv) starts = read_notes("starts");
    return g_strv_length(starts);
}

static gboolean exists(const char *name)
{
    g_autofree char *path = in_home(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void await_file(const char *name)
{
    while (!exists(name))
        g_usleep(2000);
}

static void let_go(void)
{
    g_autofree char *path = in_home("go");
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
}

static SwEngine *hire(const Game *game, const char *fault, SwDriverOptions options)
{
    g_autofree char *script = sw_test_path("protocols/scripted-engine");
    const char *argv[] = {script, fault, g_get_home_dir(), SW_CLI_PATH, "engine", game->variant, NULL};
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0755), ==, 0);
    options.protocol = sw_protocol_for(sw_variant_find(game->variant, NULL));
    options.name = "Toy";
    options.argv = argv;
    return sw_driver_new(&options);
}

static SwRequest *request_after(const Game *game, const char *line)
{
    SwConfig config = sw_test_config(game->variant, game->settings);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    SwRequest *request = sw_request_new(start);
    g_auto(GStrv) words = sw_words(line);
    for (char **word = words; *word; word++)
        sw_request_add_move(request, sw_position_turn(request->position).color,
                            sw_position_judge(request->position, sw_test_move(&config, *word)).move);
    request->limits.nodes = NODES;
    return request;
}

static SwMove assert_answers(SwEngine *engine, SwRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, &error);
    g_assert_no_error(error);
    SwMove move = sw_analysis_candidate(analysis, 0)->line[0];
    g_assert_cmpint(sw_position_judge(request->position, move).verdict, ==, SW_LEGAL);
    return move;
}

static void assert_plays(SwEngine *engine, const Game *game, const char *line)
{
    g_autoptr(SwRequest) request = request_after(game, line);
    assert_answers(engine, request);
}

static void assert_fails(SwEngine *engine, SwRequest *request, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_engine_search(engine, request, NULL, &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_ENGINE);
    if (!g_pattern_match_simple(message, error->message))
        g_error("expected “%s”, not “%s”", message, error->message);
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static SwAnalysis *finish(SwEngine *engine, GAsyncResult **result, GError **error)
{
    SW_TEST_WAIT_UNTIL(*result);
    return sw_engine_search_finish(engine, *result, error);
}

static void test_stays_in_step(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "banner", (SwDriverOptions){0});
    g_autoptr(SwRequest) played = request_after(game, game->line);
    for (guint ply = 0; ply < 6; ply++) {
        g_autoptr(SwRequest) request = sw_request_new_like(played);
        request->limits.nodes = NODES;
        sw_request_add_move(played, sw_position_turn(played->position).color,
                            assert_answers(engine, request));
    }
    assert_plays(engine, game, game->other_line);
    assert_plays(engine, game, "");
    g_assert_cmpuint(count_starts(), ==, 1);
    g_assert_true(g_str_has_prefix(sw_driver_get_own_name(SW_DRIVER(engine)), "Stoneware"));
}

static void test_slow_start_can_be_left(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "slow", (SwDriverOptions){0});
    g_autoptr(SwRequest) request = request_after(game, game->line);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    sw_engine_search_async(engine, request, cancellable, keep_result, &result);
    await_file("starts");
    g_cancellable_cancel(cancellable);
    g_assert_null(finish(engine, &result, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(sw_driver_is_started(SW_DRIVER(engine)));

    let_go();
    assert_plays(engine, game, game->line);
    g_assert_cmpuint(count_starts(), ==, 1);
}

static void test_failed_starts(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwRequest) request = request_after(game, game->line);
    g_autoptr(SwEngine) mute = hire(game, "mute", (SwDriverOptions){.start_ms = SHORT_MS});
    assert_fails(mute, request, "Toy gave no answer in * second*");
    g_autoptr(SwEngine) refusing = hire(game, "refuse", (SwDriverOptions){0});
    assert_fails(refusing, request, "Toy quit with status 1 after saying “no weights”");

    for (const Game *other = games; other < games + G_N_ELEMENTS(games); other++) {
        const char *argv[] = {SW_CLI_PATH, "engine", other->variant, NULL};
        g_autoptr(SwEngine) stranger =
            sw_driver_new(&(SwDriverOptions){sw_protocol_for(request->start->config.variant), "Toy", argv});
        if (other != game)
            assert_fails(stranger, request, "Toy does not speak this game’s protocol*");
    }
}

static void test_flood(gconstpointer data)
{
    g_autoptr(SwTranscript) transcript = sw_transcript_new();
    g_autoptr(SwEngine) engine = hire(data, "flood", (SwDriverOptions){.transcript = transcript});
    assert_plays(engine, data, "");
    g_autofree char *log = sw_transcript_dup_text(transcript);
    g_assert_nonnull(strstr(log, "! noise"));
    g_assert_true(g_utf8_validate(log, -1, NULL));
    g_assert_cmpuint(strlen(log), <, 100000);
}

static void assert_mended_by_restart(const Game *game, const char *fault, const char *message)
{
    g_autoptr(SwEngine) engine = hire(game, fault, (SwDriverOptions){0});
    g_autoptr(SwRequest) request = request_after(game, game->line);
    assert_fails(engine, request, message);
    assert_plays(engine, game, game->line);
    g_assert_cmpuint(count_starts(), ==, 2);
}

static void test_death(gconstpointer game)
{
    assert_mended_by_restart(game, "die", "Toy quit with status 3 after saying “out of <b>memory</b>”*");
}

static void test_crash(gconstpointer game)
{
    assert_mended_by_restart(game, "crash", "Toy crashed (Killed)*");
}

static void test_illegal_move(gconstpointer game)
{
    g_autofree char *fault = g_strconcat("say:", ((const Game *)game)->illegal, NULL);
    assert_mended_by_restart(game, fault, "Toy played the illegal move *: ?*");
}

static void test_nonsense(gconstpointer game)
{
    assert_mended_by_restart(game, "say:99,99", "Toy answered “*99,99”, which is no move on this board");
}

static void test_hang(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "hang", (SwDriverOptions){.patience_ms = SHORT_MS});
    g_autoptr(SwRequest) request = request_after(game, game->line);
    request->limits.move_ms = 1;
    assert_fails(engine, request, "Toy gave no answer in * second*");
    g_assert_false(sw_driver_is_started(SW_DRIVER(engine)));
}

static void cancel_at_the_move(SwEngine *engine, const Game *game, gboolean then_answers)
{
    g_autoptr(SwRequest) request = request_after(game, game->line);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    sw_engine_search_async(engine, request, cancellable, keep_result, &result);
    await_file("misbehaved");
    g_cancellable_cancel(cancellable);
    if (then_answers)
        let_go();
    g_assert_null(finish(engine, &result, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_unwanted_answer_is_drained(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "late", (SwDriverOptions){0});
    cancel_at_the_move(engine, game, TRUE);
    /* The other side is to move here, so the late answer would be the wrong side's. */
    assert_plays(engine, game, game->other_line);
    assert_plays(engine, game, game->line);
}

static void test_uninterruptible_is_restarted(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "hang", (SwDriverOptions){0});
    cancel_at_the_move(engine, game, FALSE);
    assert_plays(engine, game, game->other_line);
    g_assert_cmpuint(count_starts(), ==, 2);
}

static void stop_at_report(SwAnalysis *analysis, gpointer request)
{
    sw_request_stop(request);
}

static void assert_analyses_until_stopped(SwEngine *engine, const Game *game)
{
    g_autoptr(SwRequest) request = request_after(game, game->line);
    g_autoptr(GError) error = NULL;
    request->limits = (SwLimits){.lines = 2};
    request->progress = stop_at_report;
    request->progress_data = request;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, &error);
    g_assert_no_error(error);
    double chance = sw_analysis_candidate(analysis, 0)->win_chance;
    g_assert_true(chance >= 0 && chance <= 1);
}

static void test_analysis(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "none", (SwDriverOptions){.analyses = TRUE});
    assert_analyses_until_stopped(engine, game);

    g_autoptr(SwRequest) request = request_after(game, game->line);
    SwMove only = sw_test_move(&request->start->config, game->allowed);
    request->allowed = g_array_append_val(g_array_new(FALSE, FALSE, sizeof only), only);
    g_assert_true(sw_move_equal(assert_answers(engine, request), only));
    assert_plays(engine, game, game->other_line);
}

static void test_deaf_analyst_still_answers(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(SwEngine) engine = hire(game, "deaf", (SwDriverOptions){.analyses = TRUE});
    assert_analyses_until_stopped(engine, game);
    assert_plays(engine, game, game->other_line);
    g_assert_cmpuint(count_starts(), ==, 2);
}

static void await_end_of(const char *notes)
{
    g_auto(GStrv) ids = read_notes(notes);
    g_assert_nonnull(ids[0]);
    /* A process that has ended has no program, even if nobody has reaped it. */
    g_autofree char *program = g_strdup_printf("/proc/%s/exe", ids[0]);
    while (g_file_test(program, G_FILE_TEST_EXISTS))
        g_usleep(2000);
}

static void test_no_child_outlives(void)
{
    SwEngine *engine = hire(&games[1], "stubborn", (SwDriverOptions){0});
    assert_plays(engine, &games[1], "");
    g_object_unref(engine);
    sw_driver_wait_for_all();
    await_end_of("starts");
    await_end_of("children");
}

static void assert_resolves(const char *info_text, const char *command, const char *expected)
{
    g_autoptr(GKeyFile) info = info_text ? g_key_file_new() : NULL;
    g_assert_true(!info || g_key_file_load_from_data(info, info_text, (gsize)-1, G_KEY_FILE_NONE, NULL));
    g_auto(GStrv) argv = sw_words(command);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) resolved = sw_host_resolve_in(info, (const char *const *)argv, &error);
    g_autofree char *outcome = resolved ? g_strjoinv(" ", resolved) : g_strdup(error->message);
    if (!g_pattern_match_simple(expected, outcome))
        g_error("expected “%s”, not “%s”", expected, outcome);
}

static void test_host(void)
{
    const char *closed = "[Application]\n", *open = "[Session Bus Policy]\norg.freedesktop.Flatpak=talk\n";
    assert_resolves(NULL, "sh -x", "sh -x");
    assert_resolves(NULL, "no-such-engine", "There is no program “no-such-engine”");
    assert_resolves(NULL, "/etc/passwd", "The file “/etc/passwd” is not marked as executable");
    assert_resolves(closed, "no-such-engine",
                    "*: flatpak override --user --talk-name=org.freedesktop.Flatpak " SW_APP_ID);
    assert_resolves(open, "no-such-engine -x", "flatpak-spawn --host --watch-bus no-such-engine -x");
    assert_resolves(open, "sh mine.sh", "flatpak-spawn --host --watch-bus sh mine.sh");
    assert_resolves(open, "sh /app/engines/Toy/toy.sh", "sh /app/engines/Toy/toy.sh");
}

/* The notes hold words, and each line of a board is one. */
static void assert_board_told(const char *variant, const char *line, const char *expected)
{
    const Game game = {variant};
    g_autofree char *path = in_home("heard");
    g_unlink(path);
    g_autoptr(SwEngine) engine = hire(&game, "banner", (SwDriverOptions){0});
    SwConfig config = sw_test_config(variant, NULL);
    g_autoptr(SwPosition) position = sw_position_new_empty(&config);
    g_auto(GStrv) stones = sw_words(line);
    for (char **stone = stones; *stone; stone++) {
        SwColor color = **stone == 'B' ? SW_BLACK : SW_WHITE;
        if ((*stone)[1])
            sw_position_set_point(position, sw_test_move(&config, *stone + 1).to, color);
        else
            sw_position_set_to_move(position, color);
    }
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits.nodes = NODES;
    assert_answers(engine, request);
    g_auto(GStrv) heard = read_notes("heard");
    g_autofree char *all = g_strjoinv(" ", heard);
    g_assert_cmpstr(strstr(all, "BOARD"), ==, expected);
}

static void test_uneven_boards_end_with_the_opponent(void)
{
    assert_board_told("renju", "Ba15 Bb15 Bc15 Wa14 Wb14 B",
                      "BOARD 0,0,1 -1,-1,2 1,0,1 0,1,2 2,0,1 1,1,2 DONE");
    assert_board_told("renju", "Ba15 Wa14 W", "BOARD 0,0,2 0,1,1 -1,-1,2 DONE");
    assert_board_told("gomoku", "Ba15 Wa14 W", "BOARD 0,1,1 0,0,2 DONE");
    assert_board_told("gomoku", "Ba15 Bb15 Bc15 Wa14 W", "BOARD 0,0,2 -1,-1,1 1,0,2 0,1,1 2,0,2 DONE");
}

static void test_symmetric_visits_count_once(void)
{
    SwConfig config = sw_test_config("go", "9");
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    g_autoptr(SwAnalysis) analysis = sw_gtp_analysis_parse(
        "info move C3 visits 7 order 0 pv C3 info move G7 visits 7 isSymmetryOf C3 order 1 pv G7 "
        "info move E5 visits 2 order 2 pv E5",
        SW_GTP_KATAGO, position);
    g_assert_cmpuint(analysis->candidates->len, ==, 3);
    g_assert_cmpuint(analysis->nodes, ==, 9);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"stays-in-step", test_stays_in_step},
        {"slow-start-can-be-left", test_slow_start_can_be_left},
        {"failed-starts", test_failed_starts},
        {"flood", test_flood},
        {"death", test_death},
        {"crash", test_crash},
        {"illegal-move", test_illegal_move},
        {"nonsense", test_nonsense},
        {"hang", test_hang},
        {"unwanted-answer-is-drained", test_unwanted_answer_is_drained},
        {"uninterruptible-is-restarted", test_uninterruptible_is_restarted},
        {"analysis", test_analysis},
        {"deaf-analyst-still-answers", test_deaf_analyst_still_answers},
    };
    sw_test_init(&argc, &argv);
    for (guint game = 0; game < G_N_ELEMENTS(games); game++) {
        for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strdup_printf("/drivers/%s/%s", games[game].variant, tests[i].name);
            g_test_add_data_func(path, &games[game], tests[i].run);
        }
    }
    g_test_add_func("/drivers/any/no-child-outlives", test_no_child_outlives);
    g_test_add_func("/drivers/any/uneven-boards", test_uneven_boards_end_with_the_opponent);
    g_test_add_func("/drivers/any/symmetric-visits", test_symmetric_visits_count_once);
    g_test_add_func("/drivers/any/host", test_host);
    int status = g_test_run();
    sw_driver_wait_for_all();
    return status;
}
