/* What a key typed into a comment costs the main thread, in one game and in a collection of 9,000. */
#include "bench-loop.h"
#include "sw-random.h"

#include <stdio.h>
#include <stdlib.h>

#define GAMES 9000
#define MOVES 200
#define KEYS 200
#define PAUSE_MS 60
#define FRAME_MS (1000.0 / 60)

static GFile *write_collection(guint games)
{
    g_autoptr(GString) text = g_string_new(NULL);
    SwRandom random = {1};
    for (guint game = 0; game < games; game++) {
        g_string_append_printf(text, "(;GM[1]SZ[19]RU[Japanese]KM[6.5]PB[Black %u]PW[White]RE[B+R]", game);
        for (guint move = 0; move < MOVES; move++)
            g_string_append_printf(text, ";%c[%c%c]", "BW"[move % 2], 'a' + sw_random_below(&random, 19),
                                   'a' + sw_random_below(&random, 19));
        g_string_append(text, ")\n");
    }
    g_autofree char *path = g_strdup_printf("%s/%u.sgf", g_get_user_cache_dir(), games);
    if (!g_file_set_contents(path, text->str, (gssize)text->len, NULL))
        g_error("cannot write %s", path);
    return g_file_new_for_path(path);
}

static void close_dialogs(GtkWindow *window)
{
    g_autoptr(GList) all = gtk_window_list_toplevels();
    for (GList *item = all; item; item = item->next)
        if (gtk_window_get_transient_for(item->data) == window)
            gtk_window_close(item->data);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the slowest key's milliseconds. */
static double measure(GtkApplication *application, guint games)
{
    g_autoptr(GFile) file = write_collection(games);
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    GtkWindow *window = GTK_WINDOW(sw_window_new(application, workspace));
    gtk_window_present(window);
    sw_session_open_file(sw_window_get_session(SW_WINDOW(window)), file);
    while (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), "comment"))
        g_main_context_iteration(NULL, TRUE);
    run_for(500);
    close_dialogs(window);
    g_action_group_activate_action(G_ACTION_GROUP(window), "comment", NULL);
    run_for(500);

    double times[KEYS];
    Pulse pulse = {0};
    pulse_start(&pulse);
    for (guint key = 0; key < KEYS; key++) {
        gint64 start = g_get_monotonic_time();
        g_signal_emit_by_name(GTK_TEXT_VIEW(gtk_window_get_focus(window)), "insert-at-cursor",
                              key % 6 ? "a" : " ");
        times[key] = (double)(g_get_monotonic_time() - start) / 1000;
        run_for(PAUSE_MS);
    }
    pulse_stop(&pulse);
    if (!sw_document_is_modified(sw_workspace_find(workspace, file)))
        g_error("the keys did not reach the game");
    qsort(times, KEYS, sizeof *times, compare_times);
    printf("%8u%10.2f%10.2f%16.1f\n", games, times[KEYS / 2], times[KEYS - 1],
           (double)pulse.longest_gap / 1000);

    sw_document_discard(sw_workspace_find(workspace, file));
    sw_workspace_flush(workspace);
    gtk_window_destroy(window);
    g_file_delete(file, NULL, NULL);
    return times[KEYS - 1];
}

int main(void)
{
    g_autoptr(GtkApplication) application = start_application();
    printf("%8s%10s%10s%16s\n", "games", "median", "slowest", "longest stall");
    measure(application, 1);
    gboolean met = measure(application, GAMES) < FRAME_MS;
    puts(met ? "Every key was handled within a frame" : "A key took longer than a frame");
    return met ? 0 : 1;
}
