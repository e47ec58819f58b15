/* bench-library [GAMES]: how soon the real window shows a library, without an index and then with one. */
#include "sw-application.h"
#include "sw-library-row.h"
#include "sw-library.h"
#include "sw-paths.h"
#include "sw-random.h"
#include "sw-registry.h"
#include "sw-sgf.h"
#include "sw-window.h"

#include <ftw.h>
#include <stdio.h>
#include <time.h>

#define USUAL_GAMES 10000
#define DISTINCT_GAMES 60
#define MOST_MOVES 220
#define SETTLE_MS 1000

typedef struct {
    GtkWidget *window;
    gint64 start, first_screen, last_beat, longest_stall;
    clock_t cpu_start, cpu_first_screen;
} Run;

static SwRecord *play_random_game(const SwVariant *variant, SwRandom *random)
{
    SwConfig config = sw_config_default(variant);
    SwRecord *record = sw_record_new_game(&config);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    SwNode *node = record->root;
    SwMove moves[SW_MAX_MOVES];
    for (guint number = 0, count; number < MOST_MOVES && (count = sw_position_legal_moves(position, moves));
         number++) {
        SwMove move = moves[sw_random_below(random, count)];
        node = sw_node_add_move(node, sw_position_turn(position).color, move);
        sw_position_play(position, move);
    }
    return record;
}

static void fill_library(guint games)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    SwRandom random = {1};
    for (guint variant = 0; records->len < DISTINCT_GAMES;
         variant = sw_variants()[variant + 1] ? variant + 1 : 0)
        g_ptr_array_add(records, play_random_game(sw_variants()[variant], &random));

    g_file_make_directory_with_parents(folder, NULL, NULL);
    for (guint i = 0; i < games; i++) {
        g_autofree char *name = g_strdup_printf("Player %u", i);
        g_autofree char *path = g_strdup_printf("%s/%u.sgf", g_file_peek_path(folder), i);
        g_autoptr(GPtrArray) one = g_ptr_array_new();
        g_ptr_array_add(one, records->pdata[i % DISTINCT_GAMES]);
        sw_record_set_info(one->pdata[0], SW_INFO_BLACK_NAME, name);
        g_autoptr(GBytes) bytes = sw_sgf_write(one);
        if (!g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                      G_FILE_SET_CONTENTS_NONE, 0600, NULL))
            g_error("cannot write %s", path);
    }
}

/* Whether the rows drawn reach the window's lower edge. */
static gboolean fills_window(GtkWidget *widget, GtkWidget *window)
{
    graphene_rect_t box;
    if (!gtk_widget_get_mapped(widget))
        return FALSE;
    if (SW_IS_LIBRARY_ROW(widget))
        return gtk_widget_compute_bounds(widget, window, &box) &&
               box.origin.y + 2 * box.size.height >= (float)gtk_widget_get_height(window);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (fills_window(child, window))
            return TRUE;
    return FALSE;
}

static void painted(Run *run)
{
    if (!run->first_screen && fills_window(run->window, run->window)) {
        run->first_screen = run->last_beat = g_get_monotonic_time();
        run->cpu_first_screen = clock();
    }
}

static gboolean beat(gpointer data)
{
    Run *run = data;
    gint64 now = g_get_monotonic_time();
    if (run->first_screen)
        run->longest_stall = MAX(run->longest_stall, now - run->last_beat);
    run->last_beat = now;
    return G_SOURCE_CONTINUE;
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void measure(GtkApplication *application, const char *title)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    SwLibrary *library = sw_library_get(workspace);
    Run run = {GTK_WIDGET(sw_window_new(application, workspace))};
    gboolean settled = FALSE;
    gtk_window_present(GTK_WINDOW(run.window));
    g_timeout_add_once(SETTLE_MS, raise_flag, &settled);
    while (!settled)
        g_main_context_iteration(NULL, TRUE);

    GdkFrameClock *frames = gtk_widget_get_frame_clock(run.window);
    g_signal_connect_swapped(frames, "after-paint", G_CALLBACK(painted), &run);
    guint heart = g_timeout_add(5, beat, &run);
    run.start = g_get_monotonic_time();
    run.cpu_start = clock();
    g_action_group_activate_action(G_ACTION_GROUP(run.window), "library", NULL);
    while (!run.first_screen || sw_library_is_loading(library))
        g_main_context_iteration(NULL, TRUE);

    printf("%-14s%14.0f%10.0f%12.0f%10.0f%8u\n", title, (double)(run.first_screen - run.start) / 1000,
           (double)(run.cpu_first_screen - run.cpu_start) * 1000 / CLOCKS_PER_SEC,
           (double)(g_get_monotonic_time() - run.start) / 1000, (double)run.longest_stall / 1000,
           g_list_model_get_n_items(G_LIST_MODEL(library)));
    g_source_remove(heart);
    g_signal_handlers_disconnect_by_data(frames, &run);
    gtk_window_destroy(GTK_WINDOW(run.window));
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    return remove(path);
}

int main(int argc, char **argv)
{
    guint64 games = USUAL_GAMES;
    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, DISTINCT_GAMES, G_MAXINT, &games, NULL)) {
        g_printerr("usage: bench-library [GAMES], with at least %d games\n", DISTINCT_GAMES);
        return 2;
    }
    g_autofree char *home = g_dir_make_tmp("stoneware-bench-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_CACHE_HOME", home, TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    fill_library((guint)games);
    g_autoptr(GtkApplication) application = GTK_APPLICATION(sw_application_new());
    g_application_set_flags(G_APPLICATION(application), G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(application), NULL, NULL);

    printf("%-14s%14s%10s%12s%10s%8s\n", "(ms)", "first screen", "its CPU", "all games", "stall", "games");
    measure(application, "no index");
    measure(application, "with an index");
    return nftw(home, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}
