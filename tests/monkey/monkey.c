/*
 * Fires seeded actions, keys and clicks at the real application, and checks after each that no stored game
 * has shrunk unasked. A critical warning is fatal. SW_MONKEY_STEPS and SW_MONKEY_SEED give another run.
 */
#include "monkey.h"

#include "sw-application.h"
#include "sw-game-dialogs.h"
#include "sw-move-list.h"
#include "sw-paths.h"
#include "sw-practice.h"
#include "sw-registry.h"
#include "sw-take-back-dialog.h"
#include "sw-test.h"
#include "sw-tutor.h"
#include "sw-window.h"

#include <glib/gstdio.h>

#define USUAL_STEPS 600
#define STEPS_PER_SITTING 1000
#define PASTED "h8 i9 g7 i7"

typedef struct {
    GtkApplication *application;
    SwWorkspace *workspace;
    SwRandom random;
    GHashTable *asked; /* the documents from which this step has removed something on purpose */
} Monkey;

static guint below(Monkey *monkey, guint count)
{
    return sw_random_below(&monkey->random, count);
}

static guint64 setting(const char *name, guint64 usual)
{
    return g_getenv(name) ? g_ascii_strtoull(g_getenv(name), NULL, 10) : usual;
}

static SwGame *game_of(SwWindow *window)
{
    return sw_session_get_game(sw_window_get_session(window));
}

static void note_asked(Monkey *monkey, SwWindow *window, gboolean only_in_play)
{
    SwDocument *document = sw_session_get_document(sw_window_get_session(window));
    if (only_in_play && sw_session_get_mode(sw_window_get_session(window)) == SW_MODE_STUDY)
        ledger_allow_undoing_edits(document);
    if (document && (!only_in_play || sw_game_get_mode(game_of(window)) == SW_GAME_LIVE) &&
        !g_hash_table_contains(monkey->asked, document))
        g_hash_table_add(monkey->asked, g_object_ref(document));
}

static void on_action(GAction *action, GVariant *parameter, SwWindow *window)
{
    Monkey *monkey = g_object_get_data(G_OBJECT(window), "monkey");
    note_asked(monkey, window, !g_str_has_prefix(g_action_get_name(action), "delete-"));
}

static gboolean on_taken_back(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer monkey)
{
    note_asked(monkey, SW_WINDOW(gtk_window_get_transient_for(g_value_get_object(values))), TRUE);
    return TRUE;
}

static SwWindow *open_window(Monkey *monkey)
{
    static const char *const removing[] = {"delete-variation", "delete-from-here", "undo", "redo",
                                           "take-back-blunder"};
    SwWindow *window = sw_window_new(monkey->application, monkey->workspace);
    g_object_set_data(G_OBJECT(window), "monkey", monkey);
    for (guint i = 0; i < G_N_ELEMENTS(removing); i++)
        g_signal_connect(g_action_map_lookup_action(G_ACTION_MAP(window), removing[i]), "activate",
                         G_CALLBACK(on_action), window);
    gtk_window_set_default_size(GTK_WINDOW(window), below(monkey, 3) ? 800 : 380, 600);
    sw_session_resume(sw_window_get_session(window));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

/* The one that a user could reach. File choosers and links lead out of the home, so those are closed. */
static GtkWindow *choose_window(Monkey *monkey)
{
    GListModel *all = gtk_window_get_toplevels();
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (guint i = g_list_model_get_n_items(all); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(all, i);
        if (!gtk_widget_get_visible(GTK_WIDGET(window)))
            continue;
        if (GTK_IS_FILE_CHOOSER(window) || ADW_IS_ABOUT_WINDOW(window)) {
            hands_wait(50);
            gtk_window_close(window);
            return NULL;
        }
        if (gtk_window_get_modal(window))
            return window;
        g_ptr_array_add(open, window);
    }
    if (!gtk_application_get_windows(monkey->application))
        return GTK_WINDOW(open_window(monkey));
    return open->pdata[below(monkey, 4) ? 0 : below(monkey, open->len)];
}

static void press(GString *story, const char *key)
{
    g_string_append_printf(story, " %s", key);
    hands_press(key);
}

/* Several at once reach a page or a dialog before its first frame. */
static void press_keys(Monkey *monkey, GString *story)
{
    g_auto(GStrv) keys = g_strsplit(
        "Tab Tab Tab <Shift>Tab Return Return Return space space Up Down Down Left Right Home End End Page_Up "
        "Page_Down Page_Down Escape Delete BackSpace a c 3 5 F7 F8 F9 F10 <Alt>Home <Alt>Up <Alt>Down <Control>z "
        "<Control>z <Control>y <Control>t <Control>l <Control>n <Control>e <Control>k <Control>a <Control>s "
        "<Control>i <Control>j <Control>p <Control>r <Control>u <Control>Delete <Control>Return",
        " ", -1);
    for (guint count = below(monkey, 4) ? 1 : 3; count > 0; count--)
        press(story, keys[below(monkey, g_strv_length(keys))]);
}

/* Keys that only together reach far, some with a pause in which a page or a list fills. */
static void follow_habit(Monkey *monkey, GString *story)
{
    static const char *const habits[] = {
        "<Control>t . End Return",
        "<Alt>Home Page_Down",
        "<Alt>Home Down Return",
        "<Control>l . Down Delete . <Control>z",
        "<Control>l . Down Down Delete <Control>z",
        "<Control>l . Down Delete . Delete . <Control>z . <Control>z",
        "<Control>g . . . <Control><Shift>l",
        "Page_Up <Control><Shift>h . . . Page_Down",
        "End F7 <Control><Shift>r",
        "<Control>l . Down . Return . <Control>z",
    };
    g_auto(GStrv) keys = g_strsplit(habits[below(monkey, G_N_ELEMENTS(habits))], " ", -1);
    for (char **key = keys; *key; key++) {
        if (g_str_equal(*key, "."))
            hands_wait(below(monkey, 2) ? 30 : 120);
        else
            press(story, *key);
    }
}

static void play_move(Monkey *monkey, SwWindow *window, GString *story)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(sw_game_get_position(game_of(window)), moves);
    SwMove move = count ? moves[below(monkey, count)] : SW_PASS;
    g_string_append_printf(story, " move %s", sw_move_print(sw_game_get_config(game_of(window)), move).text);
    if (count)
        sw_play_or_ask(window, move);
}

static void fire_action(Monkey *monkey, SwWindow *window, GString *story)
{
    GActionGroup *group = G_ACTION_GROUP(window);
    g_auto(GStrv) names = g_action_group_list_actions(group);
    static const char *const desktop_dialogs[] = {"open", "print", NULL};
    const char *name = NULL;
    do
        name = names[below(monkey, g_strv_length(names))];
    while (!g_action_group_get_action_enabled(group, name) ||
           g_action_group_get_action_parameter_type(group, name) || g_strv_contains(desktop_dialogs, name));
    g_string_append_printf(story, " win.%s", name);
    /* Whatever is enabled does something. */
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), name);
    g_assert_true(
        !G_IS_SIMPLE_ACTION(action) ||
        g_signal_has_handler_pending(action, g_signal_lookup("activate", G_TYPE_SIMPLE_ACTION), 0, FALSE));
    g_action_group_activate_action(group, name, NULL);
}

static void start_game(Monkey *monkey, SwWindow *window, GString *story)
{
    guint variants = 0;
    while (sw_variants()[variants])
        variants++;
    SwConfig config = sw_config_default(sw_variants()[below(monkey, MAX(variants, 1))]);
    sw_config_set_size(&config, below(monkey, 2) ? 9 : 5, 9, NULL);
    if (below(monkey, 4) == 0)
        sw_config_parse_option(&config, config.variant->head_start ? "goal=first-capture" : "opening=swap2",
                               NULL);
    static const char *const tournament[] = {"taraguchi-10", "soosyrv-8", "yamaguchi", "rif", "free"};
    if (g_str_equal(config.variant->name, "renju"))
        sw_config_set_option(&config, "opening", tournament[below(monkey, G_N_ELEMENTS(tournament))], NULL);
    SwRecord *record = sw_record_new_game(&config);
    for (guint seat = 0; seat < 2; seat++)
        if (below(monkey, 3) == 0)
            record->seats[seat] = (SwPlayer){SW_PLAYER_LEVEL, 1};
    if (below(monkey, 4) == 0)
        g_assert_true(sw_time_control_parse("fischer:3+1", &record->time_control, NULL));
    g_string_append_printf(story, " new %s", config.variant->name);
    g_autoptr(SwGame) game = sw_game_new(record, SW_GAME_LIVE);
    sw_session_start_game(sw_window_get_session(window), game);
}

static void start_course(Monkey *monkey, SwWindow *window, GString *story)
{
    static const char *const names[] = {"go", "gomoku", "renju", "ataxx"};
    const SwCourse *course = sw_course_for(sw_variant_find(names[below(monkey, G_N_ELEMENTS(names))], NULL));
    guint step = below(monkey, course->steps->len);
    g_string_append_printf(story, " course %s %u", course->variant->name, step);
    sw_session_start_course(sw_window_get_session(window), course);
    sw_tutor_go_to(SW_TUTOR(sw_session_get_exercise(sw_window_get_session(window))), step);
}

static void start_practice(Monkey *monkey, SwWindow *window, GString *story)
{
    static const char *const names[] = {"go", "gomoku", "renju", "ataxx"};
    const SwVariant *variant = sw_variant_find(names[below(monkey, G_N_ELEMENTS(names))], NULL);
    g_string_append_printf(story, " practice %s", variant->name);
    sw_session_start_practice(sw_window_get_session(window));
    sw_practice_choose(SW_PRACTICE(sw_session_get_exercise(sw_window_get_session(window))), variant, NULL);
}

static void open_file(Monkey *monkey, SwWindow *window, GString *story)
{
    g_autoptr(GFile) file = ledger_pick_file(&monkey->random);
    g_string_append_printf(story, " open %s", g_file_peek_path(file));
    if (below(monkey, 8) == 0 && g_list_length(gtk_application_get_windows(monkey->application)) < 2)
        window = open_window(monkey);
    sw_session_open_file(sw_window_get_session(window), file);
}

static void act(Monkey *monkey, GtkWindow *front, GString *story)
{
    SwWindow *window = SW_IS_WINDOW(front) ? SW_WINDOW(front) : NULL;
    guint kind = below(monkey, 100);
    if (!window && kind < 10)
        gtk_window_close(front);
    else if (window && kind < 2)
        start_game(monkey, window, story);
    else if (window && kind < 6)
        open_file(monkey, window, story);
    else if (window && kind < 7)
        start_course(monkey, window, story);
    else if (window && kind < 8)
        start_practice(monkey, window, story);
    else if (window && game_of(window) && kind < 25)
        play_move(monkey, window, story);
    else if (window && game_of(window) && kind < 45)
        fire_action(monkey, window, story);
    else if (window && kind < 49)
        follow_habit(monkey, story);
    else if (kind < 80)
        press_keys(monkey, story);
    else
        g_string_append_printf(story, " click %s", hands_click(front, &monkey->random));
}

static gboolean allow(gpointer document, gpointer value, gpointer unused)
{
    ledger_allow(document);
    return TRUE;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the widgets are */
static void check_move_list(GtkWidget *widget, SwGame *game)
{
    if (SW_IS_MOVE_LIST(widget)) {
        g_assert_cmpuint(sw_move_list_get_selected(SW_MOVE_LIST(widget)), ==, sw_game_get_cursor_index(game));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        check_move_list(child, game);
}

static void settle(Monkey *monkey, guint milliseconds)
{
    hands_wait(milliseconds);
    sw_workspace_flush(monkey->workspace);
    g_hash_table_foreach_remove(monkey->asked, allow, NULL);
    ledger_check();
    for (GList *item = gtk_application_get_windows(monkey->application); item; item = item->next) {
        SwDocument *document = sw_session_get_document(sw_window_get_session(item->data));
        if (document)
            ledger_note_shown(document);
        if (game_of(item->data))
            check_move_list(item->data, game_of(item->data));
    }
}

static void end_sitting(Monkey *monkey)
{
    for (GList *windows; (windows = gtk_application_get_windows(monkey->application));)
        gtk_window_destroy(windows->data);
    settle(monkey, 200);
    ledger_clear();
}

static void test_monkey(gconstpointer application)
{
    Monkey monkey = {(gpointer)application,
                     sw_workspace_new(),
                     {setting("SW_MONKEY_SEED", 1)},
                     g_hash_table_new_full(NULL, NULL, g_object_unref, NULL)};
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_assert_cmpint(g_chdir(g_get_home_dir()), ==, 0);
    gpointer dialog_class = g_type_class_ref(SW_TYPE_TAKE_BACK_DIALOG);
    g_signal_add_emission_hook(g_signal_lookup("node-chosen", SW_TYPE_TAKE_BACK_DIALOG), 0, on_taken_back,
                               &monkey, NULL);
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), PASTED);
    g_object_unref(ledger_pick_file(&monkey.random));

    for (guint64 step = 1, steps = setting("SW_MONKEY_STEPS", USUAL_STEPS); step <= steps;) {
        g_autoptr(GtkWindow) front = choose_window(&monkey);
        if (!front)
            continue;
        g_object_ref(front);
        hands_focus(front);
        g_autoptr(GString) story = g_string_new(G_OBJECT_TYPE_NAME(front));
        act(&monkey, front, story);
        g_test_message("%" G_GUINT64_FORMAT " %s", step, story->str);
        g_clear_object(&front);
        settle(&monkey, below(&monkey, 4) ? 0 : 20);
        if (step++ % STEPS_PER_SITTING == 0)
            end_sitting(&monkey);
    }
    end_sitting(&monkey);
    g_type_class_unref(dialog_class);
    sw_progress_flush(sw_progress_get(monkey.workspace));
    g_hash_table_unref(monkey.asked);
    g_object_unref(monkey.workspace);
}

/* GTK 4.8 says this of its own rows when a click is very quick. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
    for (gsize i = 0; level == G_LOG_LEVEL_WARNING && i < count; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") &&
            g_str_has_prefix(fields[i].value, "Broken accounting of active state"))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, count, data);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_log_set_writer_func(write_log, NULL, NULL);
    /* Whatever gets typed as an engine's command is then no program. */
    g_setenv("PATH", "/nonexistent", TRUE);
    /* It deletes library files, so it needs the home that tests/support/with-display makes. */
    g_assert_nonnull(strstr(g_get_user_data_dir(), "stoneware-test."));

    g_autoptr(GtkApplication) application = GTK_APPLICATION(sw_application_new());
    g_application_set_flags(G_APPLICATION(application), G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    hands_open();
    ledger_open();
    g_test_add_data_func("/monkey", application, test_monkey);
    return g_test_run();
}
