/* How long the real window takes to review each file given, and how live it stays meanwhile. */
#include "bench-loop.h"
#include "sw-file.h"
#include "sw-formats.h"
#include "sw-review-tree.h"

#include <stdio.h>

#define SETTLE_MS 1000
#define LOOK_EVERY_MS 10

static SwGame *load_unreviewed(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(path);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, &error);
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse(bytes, NULL, &error) : NULL;
    if (!records) {
        g_printerr("%s: %s\n", path, error->message);
        return NULL;
    }
    sw_record_remove_review(records->pdata[0]);
    return sw_game_new(g_ptr_array_steal_index(records, 0), SW_GAME_STUDY);
}

static gboolean has_whole_graph(SwGame *game)
{
    const SwNode *node = sw_game_get_record(game)->root;
    while (node && node->assessment)
        node = node->first_child;
    return !node;
}

static void measure(SwWindow *window, SwGame *game)
{
    GActionGroup *actions = G_ACTION_GROUP(window);
    sw_session_start_game(sw_window_get_session(window), game);
    gtk_window_present(GTK_WINDOW(window));
    run_for(SETTLE_MS);

    Pulse pulse;
    pulse_start(&pulse);
    g_autoptr(GTimer) timer = g_timer_new();
    g_action_group_activate_action(actions, "review", NULL);
    double graph = 0;
    do {
        run_for(LOOK_EVERY_MS);
        if (graph == 0 && has_whole_graph(game))
            graph = g_timer_elapsed(timer, NULL);
    } while (g_action_group_get_action_enabled(actions, "cancel-review"));
    double review = g_timer_elapsed(timer, NULL);
    run_for(SETTLE_MS);
    pulse_stop(&pulse);
    printf("%s, %u moves: graph %.1f s, review %.1f s, longest stall %.0f ms\n",
           sw_game_get_config(game)->variant->name, sw_node_move_number(sw_game_get_head(game)), graph,
           review, (double)pulse.longest_gap / 1000);
}

int main(int argc, char **argv)
{
    g_autoptr(GtkApplication) application = start_application();
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    for (int i = 1; i < argc; i++) {
        g_autoptr(SwGame) game = load_unreviewed(argv[i]);
        if (!game)
            return 1;
        SwWindow *window = sw_window_new(application, workspace);
        measure(window, game);
        gtk_window_destroy(GTK_WINDOW(window));
    }
    sw_workspace_flush(workspace);
    return 0;
}
