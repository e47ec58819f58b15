/* The session, with no display: its modes, and actions that follow from its state. */
#include "sw-model-test.h"
#include "sw-retry.h"
#include "sw-session.h"

/* Black has an open three after move 7, and plays in a corner; White then wins with its own. */
#define THROWN_AWAY                                                                                          \
    "(;GM[4]SZ[15]RU[freestyle]RE[W+];B[hh];W[hi];B[gg];W[gi];B[ff];W[fi];B[aa];W[ii];B[ji];W[ei])"
#define STUDY                                                                                                \
    "(;GM[1]SZ[9]KM[7]RU[Japanese];B[ee](;W[cc];B[gg])(;W[gc];B[cg])(;W[cg]))(;GM[1]SZ[9]KM[7];B[dd])"

typedef struct {
    SwWorkspace *workspace;
    SwSession *session;
    GFile *file;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->workspace = sw_workspace_new();
    fixture->session = sw_session_new(fixture->workspace);
    fixture->file = g_file_new_build_filename(g_get_home_dir(), "record.sgf", NULL);
    g_mkdir_with_parents(g_get_home_dir(), 0700);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    sw_session_close(fixture->session);
    sw_workspace_flush(fixture->workspace);
    sw_progress_flush(sw_progress_get(fixture->workspace));
    g_object_unref(fixture->session);
    g_object_unref(fixture->workspace);
    g_object_unref(fixture->file);
}

static SwGame *game_of(Fixture *fixture)
{
    return sw_session_get_game(fixture->session);
}

static gboolean can(Fixture *fixture, const char *action)
{
    return g_action_group_get_action_enabled(sw_session_get_actions(fixture->session), action);
}

static void activate(Fixture *fixture, const char *action)
{
    g_assert_true(can(fixture, action));
    g_action_group_activate_action(sw_session_get_actions(fixture->session), action, NULL);
}

static gboolean flag(Fixture *fixture, const char *property)
{
    gboolean value = FALSE;
    g_object_get(fixture->session, property, &value, NULL);
    return value;
}

static void play(Fixture *fixture, const char *moves)
{
    g_auto(GStrv) labels = g_strsplit(moves, " ", -1);
    for (char **label = labels; *label; label++)
        sw_session_play(fixture->session, sw_test_move(sw_game_get_config(game_of(fixture)), *label));
}

static void start(Fixture *fixture, const char *black, const char *white)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "", black, white);
    sw_session_start_game(fixture->session, game);
}

static void open_text(Fixture *fixture, const char *text)
{
    g_assert_true(g_file_set_contents(g_file_peek_path(fixture->file), text, -1, NULL));
    sw_session_close(fixture->session);
    sw_session_open_file(fixture->session, fixture->file);
    SW_TEST_WAIT_UNTIL(game_of(fixture));
}

static void enter_solve(Fixture *fixture)
{
    open_text(fixture, THROWN_AWAY);
    sw_coach_set_nodes(sw_session_get_coach(fixture->session), 2000);
    activate(fixture, "review");
    SW_TEST_WAIT_UNTIL(!can(fixture, "cancel-review"));
    activate(fixture, "learn");
}

static void test_empty(Fixture *fixture, gconstpointer data)
{
    start(fixture, "human", "human");
    sw_session_close(fixture->session);
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_NONE);
    g_auto(GStrv) names = g_action_group_list_actions(sw_session_get_actions(fixture->session));
    g_assert_nonnull(names[0]);
    for (char **name = names; *name; name++)
        g_assert_false(can(fixture, *name));
}

static void test_play(Fixture *fixture, gconstpointer data)
{
    start(fixture, "human", "1");
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_PLAY);
    g_assert_false(can(fixture, "undo"));
    play(fixture, "h8");
    SW_TEST_WAIT_UNTIL(sw_node_move_number(sw_game_get_head(game_of(fixture))) == 2);
    g_assert_true(can(fixture, "resign"));
    g_assert_false(can(fixture, "agree-draw"));
    activate(fixture, "undo");
    sw_test_assert_line(game_of(fixture), "Start");
    g_assert_true(can(fixture, "redo"));
}

static void test_study(Fixture *fixture, gconstpointer data)
{
    open_text(fixture, STUDY);
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_STUDY);
    g_assert_false(can(fixture, "undo"));
    g_assert_false(can(fixture, "resign"));
    guint nodes = sw_node_count(sw_game_get_record(game_of(fixture))->root);
    activate(fixture, "first");
    play(fixture, "a1");
    g_assert_cmpuint(sw_node_count(sw_game_get_record(game_of(fixture))->root), ==, nodes + 1);
    activate(fixture, "undo");
    g_assert_cmpuint(sw_node_count(sw_game_get_record(game_of(fixture))->root), ==, nodes);
    g_assert_false(can(fixture, "undo"));
}

static void test_solve(Fixture *fixture, gconstpointer data)
{
    enter_solve(fixture);
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_SOLVE);
    g_assert_null(sw_session_get_coach(fixture->session));
    const char *hidden[] = {"analysis", "next-error", "edit", "save", "undo"};
    for (guint i = 0; i < G_N_ELEMENTS(hidden); i++)
        g_assert_false(can(fixture, hidden[i]));

    SwRetry *retry = SW_RETRY(sw_session_get_exercise(fixture->session));
    g_autofree char *record =
        sw_test_game_sgf(sw_document_get_game(sw_session_get_document(fixture->session), 0));
    guint asked_at = sw_node_move_number(sw_game_get_head(game_of(fixture)));
    sw_session_play(fixture->session, sw_retry_get_error(retry)->assessment->line[0]);
    SW_TEST_WAIT_UNTIL(!flag(fixture, "asking"));
    g_assert_cmpuint(sw_node_move_number(sw_game_get_head(game_of(fixture))), ==, asked_at + 1);
    activate(fixture, "undo");
    g_assert_true(flag(fixture, "asking"));
    g_assert_cmpuint(sw_node_move_number(sw_game_get_head(game_of(fixture))), ==, asked_at);

    activate(fixture, "escape");
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_STUDY);
    g_autofree char *after = sw_test_game_sgf(game_of(fixture));
    g_assert_cmpstr(after, ==, record);
}

static void count_call(guint *calls)
{
    ++*calls;
}

static void test_properties_notify_changes_only(Fixture *fixture, gconstpointer data)
{
    guint calls = 0;
    start(fixture, "1", "1");
    gulong id = g_signal_connect_swapped(fixture->session, "notify::paused", G_CALLBACK(count_call), &calls);
    activate(fixture, "pause");
    g_assert_true(flag(fixture, "paused"));
    activate(fixture, "edit");
    g_assert_cmpuint(calls, ==, 1);
    g_signal_handler_disconnect(fixture->session, id);
}

static void test_latest_request_wins(Fixture *fixture, gconstpointer data)
{
    g_assert_true(g_file_set_contents(g_file_peek_path(fixture->file), STUDY, -1, NULL));
    sw_session_open_file(fixture->session, fixture->file);
    start(fixture, "human", "human");
    g_autoptr(SwDocument) opened = sw_test_open(fixture->workspace, fixture->file);
    g_assert_true(sw_session_get_document(fixture->session) != opened);
}

static void enter_play(Fixture *fixture)
{
    start(fixture, "human", "human");
    play(fixture, "h8 h9 i8 i9");
    activate(fixture, "previous");
}

static void enter_study(Fixture *fixture)
{
    open_text(fixture, STUDY);
    activate(fixture, "previous");
    activate(fixture, "next-variation");
}

static void enter_show_me(Fixture *fixture)
{
    enter_solve(fixture);
    activate(fixture, "stop-solving");
    activate(fixture, "previous-error");
    activate(fixture, "why");
    SW_TEST_WAIT_UNTIL(can(fixture, "pause"));
    activate(fixture, "next");
}

static char *describe_everything(Fixture *fixture)
{
    GActionGroup *actions = sw_session_get_actions(fixture->session);
    g_autofree char *record = sw_test_game_sgf(game_of(fixture)), *status = NULL;
    g_object_get(fixture->session, "spoken-status", &status, NULL);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%p %s %s", (void *)sw_game_get_cursor(game_of(fixture)), record, status);
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    for (char **name = names; *name; name++) {
        g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *name);
        g_string_append_c(text, can(fixture, *name) ? '+' : '-');
        if (state)
            g_variant_print_string(state, text, FALSE);
    }
    return g_string_free(text, FALSE);
}

static void note_speech(gboolean *has_spoken, const char *text)
{
    *has_spoken |= text != NULL;
}

/* An action that nothing here answers is the window's, whose own test finds its handler. */
static void test_enabled_actions_do_something(Fixture *fixture, gconstpointer data)
{
    void (*enter)(Fixture *) = *(void (*const *)(Fixture *))data;
    g_auto(GStrv) names = g_action_group_list_actions(sw_session_get_actions(fixture->session));
    guint tried = 0;
    enter(fixture);
    for (char **name = names; *name; name++) {
        GAction *action =
            g_action_map_lookup_action(G_ACTION_MAP(sw_session_get_actions(fixture->session)), *name);
        if (!can(fixture, *name) || !g_signal_has_handler_pending(
                                        action, g_signal_lookup("activate", G_TYPE_SIMPLE_ACTION), 0, FALSE))
            continue;
        g_test_message("%s", *name);
        g_autofree char *before = describe_everything(fixture);
        gboolean has_spoken = FALSE;
        g_signal_connect_swapped(fixture->session, "notice", G_CALLBACK(note_speech), &has_spoken);
        g_signal_connect_swapped(fixture->session, "message", G_CALLBACK(note_speech), &has_spoken);
        activate(fixture, *name);
        /* The book is on the disk. */
        SW_TEST_WAIT_UNTIL(!g_str_has_suffix(*name, "-book") || has_spoken ||
                           sw_game_is_book(game_of(fixture)));
        g_autofree char *after = describe_everything(fixture);
        g_assert_true(has_spoken || !g_str_equal(before, after));
        g_signal_handlers_disconnect_by_data(fixture->session, &has_spoken);
        tried++;
        sw_document_discard(sw_session_get_document(fixture->session));
        tear_down(fixture, NULL);
        set_up(fixture, NULL);
        enter(fixture);
    }
    g_assert_cmpuint(tried, >=, 5);
}

static void test_set_up_in_an_opening_is_noticed(Fixture *fixture, gconstpointer data)
{
    g_autoptr(SwGame) game = sw_test_game("renju", "opening=rif", "human", "human");
    gboolean has_spoken = FALSE;
    sw_session_start_game(fixture->session, game);
    play(fixture, "h8");
    g_signal_connect_swapped(fixture->session, "notice", G_CALLBACK(note_speech), &has_spoken);
    sw_game_place(game, sw_point(0, 0), SW_WHITE);
    g_assert_true(has_spoken);

    play(fixture, "c3");
    has_spoken = FALSE;
    sw_game_place(game, sw_point(1, 0), SW_WHITE);
    g_assert_false(has_spoken);
    g_signal_handlers_disconnect_by_data(fixture->session, &has_spoken);
}

static void enter_course(Fixture *fixture)
{
    sw_session_start_course(fixture->session, sw_course_for(sw_variant_find("go", NULL)));
}

static void test_course(Fixture *fixture, gconstpointer data)
{
    enter_course(fixture);
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_SOLVE);
    g_assert_false(can(fixture, "save") || can(fixture, "review") || flag(fixture, "offers-pass"));
    play(fixture, "d4");
    g_assert_true(flag(fixture, "answered"));
    while (!flag(fixture, "inviting"))
        activate(fixture, "next-question");
    activate(fixture, "start-course-game");
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_PLAY);
    g_assert_nonnull(sw_config_find_ours_only(sw_game_get_config(game_of(fixture))));
    activate(fixture, "resume-course");
    g_assert_cmpint(sw_game_get_config(game_of(fixture))->width, ==, 9);
    activate(fixture, "escape");
    g_assert_null(game_of(fixture));
}

static void lose_game(Fixture *fixture)
{
    start(fixture, "human", "human");
    sw_coach_set_nodes(sw_session_get_coach(fixture->session), 300);
    play(fixture, "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8");
    g_assert_true(flag(fixture, "shows-end"));
    g_assert_nonnull(sw_coach_get_review(sw_session_get_coach(fixture->session)));
}

static void test_the_end_leads_to_a_lesson(Fixture *fixture, gconstpointer data)
{
    lose_game(fixture);
    activate(fixture, "first-lesson");
    SW_TEST_WAIT_UNTIL(!flag(fixture, "awaits-lesson"));
    g_assert_true(sw_game_get_cursor(game_of(fixture))->assessment->leads_lesson);
    g_assert_false(flag(fixture, "shows-end") || sw_game_get_record(game_of(fixture))->helped);
}

static void test_half_a_review_is_not_kept(Fixture *fixture, gconstpointer data)
{
    lose_game(fixture);
    g_autoptr(SwGame) lost = g_object_ref(game_of(fixture));
    SW_TEST_WAIT_UNTIL(sw_review_get_stage(sw_coach_get_review(sw_session_get_coach(fixture->session))) !=
                       SW_REVIEW_QUICK);
    activate(fixture, "rematch");
    g_assert_false(sw_line_is_reviewed(sw_game_get_record(lost)->root));
}

int main(int argc, char **argv)
{
    static void (*const entries[])(Fixture *) = {enter_play, enter_study, enter_solve, enter_show_me};
    static const struct {
        const char *path;
        void (*test)(Fixture *, gconstpointer);
        gconstpointer data;
    } tests[] = {
        {"/session/empty", test_empty},
        {"/session/play", test_play},
        {"/session/study", test_study},
        {"/session/solve", test_solve},
        {"/session/set-up-in-an-opening", test_set_up_in_an_opening_is_noticed},
        {"/session/course", test_course},
        {"/session/end/lesson", test_the_end_leads_to_a_lesson},
        {"/session/end/half-a-review", test_half_a_review_is_not_kept},
        {"/session/properties-notify-changes-only", test_properties_notify_changes_only},
        {"/session/latest-request-wins", test_latest_request_wins},
        {"/session/enabled-actions-do-something/play", test_enabled_actions_do_something, &entries[0]},
        {"/session/enabled-actions-do-something/study", test_enabled_actions_do_something, &entries[1]},
        {"/session/enabled-actions-do-something/solve", test_enabled_actions_do_something, &entries[2]},
        {"/session/enabled-actions-do-something/show-me", test_enabled_actions_do_something, &entries[3]},
    };
    sw_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, tests[i].data, set_up, tests[i].test, tear_down);
    return g_test_run();
}
