/* The window shows its session, with nothing refreshed by hand. */
#include "sw-application.h"
#include "sw-board-private.h"
#include "sw-candidate-list.h"
#include "sw-game-page.h"
#include "sw-inspect.h"
#include "sw-model-test.h"
#include "sw-window.h"

static SwWindow *show_game(gconstpointer application, const char *variant, const char *player)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwGame) game = sw_test_game(variant, "", player, player);
    SwWindow *window = sw_window_new((gpointer)application, workspace);
    gtk_window_set_default_size(GTK_WINDOW(window), 900, 700);
    sw_session_start_game(sw_window_get_session(window), game);
    gtk_window_present(GTK_WINDOW(window));
    SW_TEST_WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(window)) > 0);
    return window;
}

static void close_window(SwWindow *window)
{
    g_autoptr(SwWorkspace) workspace = g_object_ref(sw_session_get_workspace(sw_window_get_session(window)));
    gtk_window_destroy(GTK_WINDOW(window));
    sw_workspace_flush(workspace);
}

static void test_pause_icon(gconstpointer application)
{
    SwWindow *window = show_game(application, "gomoku", "1");
    GtkButton *button = GTK_BUTTON(sw_inspect_find(GTK_WIDGET(window), "Pause"));
    for (guint presses = 0; presses < 3; presses++) {
        g_assert_cmpstr(gtk_button_get_icon_name(button), ==,
                        presses % 2 ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
        g_signal_emit_by_name(button, "clicked");
    }
    close_window(window);
}

static GtkLabel *find_signed_score(SwWindow *window)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(GTK_WIDGET(window));
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_LABEL(widgets->pdata[i]) &&
            gtk_widget_get_ancestor(widgets->pdata[i], SW_TYPE_CANDIDATE_LIST) &&
            g_regex_match_simple("^[-+−]\\d", gtk_label_get_text(widgets->pdata[i]), 0, 0))
            return widgets->pdata[i];
    return NULL;
}

static void test_score_right_to_left(gconstpointer application)
{
    gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    SwWindow *window = show_game(application, "go", "human");
    g_action_group_activate_action(G_ACTION_GROUP(window), "analysis", NULL);
    SW_TEST_WAIT_UNTIL(find_signed_score(window));
    GtkLabel *score = find_signed_score(window);
    const char *text = gtk_label_get_text(score);
    PangoRectangle sign, digit;
    pango_layout_index_to_pos(gtk_label_get_layout(score), 0, &sign);
    pango_layout_index_to_pos(gtk_label_get_layout(score), (int)(g_utf8_next_char(text) - text), &digit);
    g_assert_cmpint(sign.x, <, digit.x);
    close_window(window);
    gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void test_selection_outlasts_news(gconstpointer application)
{
    SwWindow *window = show_game(application, "ataxx", "human");
    SwBoard *board = sw_game_page_find_board(window);
    SwPoint stone = sw_test_move(sw_game_get_config(board->game), "g1").to;
    sw_board_activate_point(board, stone);
    g_assert_cmpint(board->selected, ==, stone);
    g_action_group_activate_action(G_ACTION_GROUP(window), "analysis", NULL);
    SW_TEST_WAIT_UNTIL(sw_coach_get_analysis(sw_session_get_coach(sw_window_get_session(window))));
    g_assert_cmpint(board->selected, ==, stone);
    close_window(window);
}

static void test_every_action_is_answered(gconstpointer application)
{
    SwWindow *window = show_game(application, "go", "human");
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(window));
    for (char **name = names; *name; name++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), *name);
        g_test_message("%s", *name);
        if (G_IS_SIMPLE_ACTION(action) && !g_action_get_parameter_type(action))
            g_assert_true(g_signal_has_handler_pending(
                action, g_signal_lookup("activate", G_TYPE_SIMPLE_ACTION), 0, FALSE));
    }
    close_window(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* It writes to the library, so it needs the home that tests/support/with-display makes. */
    g_assert_nonnull(strstr(g_get_user_data_dir(), "stoneware-test."));
    g_autoptr(GApplication) application = G_APPLICATION(sw_application_new());
    g_application_set_flags(application, G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(application, NULL, NULL));
    g_test_add_data_func("/window/pause-icon", application, test_pause_icon);
    g_test_add_data_func("/window/score-right-to-left", application, test_score_right_to_left);
    g_test_add_data_func("/window/selection-outlasts-news", application, test_selection_outlasts_news);
    g_test_add_data_func("/window/every-action-is-answered", application, test_every_action_is_answered);
    return g_test_run();
}
