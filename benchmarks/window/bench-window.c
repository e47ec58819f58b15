/* How live the real window stays while level 10 thinks, how soon its search ends, and what rest costs. */
#include "bench-loop.h"
#include "sw-referee.h"
#include "sw-registry.h"
#include "sw-window.h"

#include <stdio.h>
#include <time.h>

#define SETTLE_MS 1000
#define THINK_MS 1500
#define IDLE_MS 5000

static SwGame *start_game(SwWindow *window, const SwVariant *variant)
{
    SwConfig config = sw_config_default(variant);
    SwRecord *record = sw_record_new_game(&config);
    record->seats[1] = (SwPlayer){SW_PLAYER_LEVEL, SW_LEVEL_COUNT};
    SwGame *game = sw_game_new(record, SW_GAME_LIVE);
    sw_session_start_game(sw_window_get_session(window), game);
    return game;
}

static void take_back(SwWindow *window)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "undo", NULL);
}

static void start_another(SwWindow *window)
{
    g_object_unref(start_game(window, sw_variants()[0]));
}

static void close_window(SwWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
}

typedef struct {
    SwEngine *engine;
    SwRequest *request;
} Probe;

/* An engine takes one request at a time, so a cancelled one returns the moment the search before it ends. */
static gpointer wait_for_engine(gpointer data)
{
    const Probe *probe = data;
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    sw_engine_search(probe->engine, probe->request, cancelled, NULL);
    gint64 now = g_get_monotonic_time();
    return g_memdup2(&now, sizeof now);
}

/* Prints the milliseconds until the search ends, and returns the longest stall before that. */
static gint64 measure(GtkApplication *application, SwWorkspace *workspace, const SwVariant *variant,
                      void (*interrupt)(SwWindow *window))
{
    g_autoptr(SwWindow) window = g_object_ref(sw_window_new(application, workspace));
    g_autoptr(SwGame) game = start_game(window, variant);
    gtk_window_present(GTK_WINDOW(window));
    run_for(SETTLE_MS);

    Pulse pulse;
    pulse_start(&pulse);
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(sw_game_get_position(game), moves);
    sw_game_play(game, moves[count / 2], NULL);
    run_for(THINK_MS);
    pulse_stop(&pulse);

    SwReferee *referee = sw_referee_for(game);
    if (!sw_referee_is_thinking(referee))
        g_error("%s answered before it could be interrupted", variant->name);
    g_autoptr(SwRequest) request = sw_request_new(sw_game_get_position(game));
    Probe probe = {sw_seat_get_engine(sw_referee_get_seat(referee, 1), sw_game_get_player(game, SW_WHITE),
                                      variant, NULL),
                   request};
    GThread *waiter = g_thread_new("probe", wait_for_engine, &probe);
    gint64 interrupted = g_get_monotonic_time();
    interrupt(window);
    g_autofree gint64 *ended = g_thread_join(waiter);
    printf("%12.1f", (double)(*ended - interrupted) / 1000);

    gtk_window_destroy(GTK_WINDOW(window));
    return pulse.longest_gap;
}

static void measure_rest(GtkApplication *application, SwWorkspace *workspace)
{
    SwWindow *window = sw_window_new(application, workspace);
    g_object_unref(start_game(window, sw_variants()[0]));
    gtk_window_present(GTK_WINDOW(window));
    run_for(IDLE_MS);
    clock_t before = clock();
    run_for(IDLE_MS);
    printf("At rest: %.1f ms of CPU in %d ms\n", (double)(clock() - before) * 1000 / CLOCKS_PER_SEC, IDLE_MS);
    gtk_window_destroy(GTK_WINDOW(window));
}

int main(void)
{
    g_autoptr(GtkApplication) application = start_application();
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();

    measure_rest(application, workspace);
    printf("%-16s%12s%12s%12s%12s  (ms)\n", "", "take back", "new game", "close", "stall");
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        void (*const interruptions[])(SwWindow *) = {take_back, start_another, close_window};
        gint64 stall = 0;
        printf("%-16s", (*variant)->name);
        for (guint i = 0; i < G_N_ELEMENTS(interruptions); i++) {
            gint64 gap = measure(application, workspace, *variant, interruptions[i]);
            stall = MAX(stall, gap);
        }
        printf("%12.1f\n", (double)stall / 1000);
    }
    sw_workspace_flush(workspace);
    return 0;
}
