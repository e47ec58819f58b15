/*
 * The CPU time of redrawing a 19×19 board with a stone on every point, at 1000 px: the widget's snapshot,
 * and GTK painting all of it. Run it on a screen, or under tests/support/with-display; GSK_RENDERER chooses
 * the renderer.
 */
#include "sw-board.h"
#include "sw-paint.h"
#include "sw-random.h"
#include "sw-registry.h"
#include "sw-settings.h"

#include <adwaita.h>
#include <stdlib.h>
#include <time.h>

#define SIZE 1000
#define FRAMES 101
#define GOAL_MS 4.0

typedef struct {
    GtkWidget *board;
    GskRenderer *renderer;
    cairo_t *buffer; /* stands for the window's */
} Bench;

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static SwGame *create_full_game(void)
{
    SwConfig config = sw_config_default(sw_variant_find("go", NULL));
    SwRecord *record = sw_record_new(&config);
    SW_FOR_EACH_POINT (point, &config)
        sw_content_place(&record->root->content, point, sw_mix(point) >> 8 & 1 ? SW_BLACK : SW_WHITE);
    return sw_game_new(record, SW_GAME_STUDY);
}

/* Black fills the top of the board and White the bottom, which leaves each a liberty in the middle. */
static SwGame *create_played_game(void)
{
    SwConfig config = sw_config_default(sw_variant_find("go", NULL));
    SwRecord *record = sw_record_new(&config);
    SwNode *node = record->root;
    for (int i = 0; i < 19 * 19 / 2; i++) {
        node = sw_node_add_move(node, SW_BLACK, sw_move_to(sw_point(i % 19, i / 19)));
        node = sw_node_add_move(node, SW_WHITE, sw_move_to(sw_point(18 - i % 19, 18 - i / 19)));
    }
    return sw_game_new(record, SW_GAME_STUDY);
}

static void resize(GtkWidget *board, int size)
{
    gtk_widget_get_preferred_size(board, NULL, &(GtkRequisition){0});
    gtk_widget_allocate(board, size, size, -1, NULL);
}

static GskRenderNode *take_snapshot(GtkWidget *board)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(board)->snapshot(board, snapshot);
    return gtk_snapshot_free_to_node(snapshot);
}

static void only_snapshot(const Bench *bench, int frame)
{
    gsk_render_node_unref(take_snapshot(bench->board));
}

static void redraw(const Bench *bench, int frame)
{
    g_autoptr(GskRenderNode) node = take_snapshot(bench->board);
    if (GSK_IS_CAIRO_RENDERER(bench->renderer))
        gsk_render_node_draw(node, bench->buffer);
    else
        g_object_unref(gsk_renderer_render_texture(bench->renderer, node, NULL));
}

static void redraw_at_new_size(const Bench *bench, int frame)
{
    resize(bench->board, SIZE - 1 - frame % 2);
    redraw(bench, frame);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double measure(const Bench *bench, const char *title, void (*draw)(const Bench *, int))
{
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = cpu_milliseconds();
        draw(bench, frame);
        times[frame] = cpu_milliseconds() - start;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    g_print("%-26s median %6.2f ms, 90%% under %6.2f ms\n", title, times[FRAMES / 2], times[FRAMES * 9 / 10]);
    return times[FRAMES / 2];
}

int main(void)
{
    g_setenv("GSETTINGS_SCHEMA_DIR", SW_SCHEMA_DIR, TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    adw_init();
    g_autoptr(SwGame) game = create_full_game();
    GtkWidget *board = g_object_new(SW_TYPE_BOARD, NULL), *window = gtk_window_new();
    sw_board_set_game(SW_BOARD(board), game);
    gtk_window_set_child(GTK_WINDOW(window), board);
    gtk_widget_realize(window);
    resize(board, SIZE);

    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    g_autoptr(cairo_t) buffer = cairo_create(image);
    Bench bench = {board, gtk_native_get_renderer(GTK_NATIVE(window)), buffer};
    g_print("%s\n", G_OBJECT_TYPE_NAME(bench.renderer));
    measure(&bench, "Snapshot alone", only_snapshot);
    double median = measure(&bench, "Full redraw", redraw);
    measure(&bench, "First frame at a new size", redraw_at_new_size);

    g_autoptr(SwGame) played = create_played_game();
    g_settings_set_string(sw_settings(), "move-numbers", "all");
    sw_board_set_game(SW_BOARD(board), played);
    sw_game_show_index(played, G_MAXUINT);
    resize(board, SIZE);
    double numbered = measure(&bench, "Full redraw, numbered", redraw);
    measure(&bench, "First frame, numbered", redraw_at_new_size);
    gtk_window_destroy(GTK_WINDOW(window));
    return MAX(median, numbered) < GOAL_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
