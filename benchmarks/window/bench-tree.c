/* usage: bench-tree [BOOK]
 * How soon the real window shows a large tree with its graph, how it answers while that is browsed and
 * edited, and in how much memory. Without a file it makes trees of three shapes. */
#include "bench-loop.h"
#include "sw-random.h"
#include "sw-registry.h"
#include "sw-settings.h"
#include "sw-sgf.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define NODES 60000
#define SETTLE_MS 500
#define MOST_OPENING_MS 300
#define MOST_STEP_MS 100
#define MOST_BOOK_OPENING_MS 3000
#define MOST_BOOK_STEP_MS 50
#define SAVING_MS 3000
#define MOST_MIB 1024

typedef enum {
    BOOK, /* short variations everywhere */
    DEEP, /* one line, with an alternative at every move */
    WIDE, /* every node is a first move */
    SHAPE_COUNT,
} Shape;

typedef struct {
    double wall, cpu;
} Cost;

static Cost now(void)
{
    return (Cost){(double)g_get_monotonic_time() / 1000, (double)clock() * 1000 / CLOCKS_PER_SEC};
}

static Cost since(Cost start)
{
    Cost end = now();
    return (Cost){end.wall - start.wall, end.cpu - start.cpu};
}

static SwPoint empty_point(const SwPosition *position, SwRandom *random)
{
    for (;;) {
        SwPoint point = sw_point((int)sw_random_below(random, 19), (int)sw_random_below(random, 19));
        if (sw_position_point(position, point) == SW_EMPTY)
            return point;
    }
}

static GFile *write_tree(Shape shape, guint nodes)
{
    SwConfig config = sw_config_default(sw_variant_find("go", NULL));
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    SwRecord *record = sw_record_new(&config);
    g_ptr_array_add(records, record);
    SwRandom random = {1};
    SwNode *node = record->root;
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    for (guint i = 1; i < nodes; i++) {
        while (shape == BOOK && node->parent && sw_random_below(&random, 100) < 52)
            node = node->parent;
        SwPoint point = empty_point(position, &random);
        SwNode *child =
            sw_node_add_move(node, node->content.mover == SW_BLACK ? SW_WHITE : SW_BLACK, sw_move_to(point));
        if (i % 4 == 0) {
            sw_content_extras(&child->content)->comment =
                g_strdup("The other way round, White would have the better shape.");
            sw_content_add_mark(&child->content, point, SW_MARK_LABEL, "a");
        }
        if (shape == BOOK)
            node = child;
        else if (shape == DEEP && i % 2 == 0)
            sw_record_step(node = node->first_child, position);
    }
    g_autoptr(GBytes) bytes = sw_sgf_write(records);
    g_autofree char *path = g_strdup_printf("%s/%u-%u.sgf", g_get_user_cache_dir(), shape, nodes);
    if (!g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL))
        g_error("cannot write %s", path);
    return g_file_new_for_path(path);
}

/* The dearest of the actions, each up to its frame. */
static Cost act(GtkWidget *window, const char *actions)
{
    g_auto(GStrv) names = g_strsplit(actions, " ", -1);
    Cost worst = {0};
    for (char **name = names; *name; name++) {
        Cost start = now();
        g_action_group_activate_action(G_ACTION_GROUP(window), *name, NULL);
        wait_for_frame(window);
        Cost cost = since(start);
        worst = (Cost){MAX(worst.wall, cost.wall), MAX(worst.cpu, cost.cpu)};
    }
    return worst;
}

static gboolean measure(GtkApplication *application, const char *name, GFile *file, double most_opening_ms,
                        double most_step_ms)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    GtkWidget *window = GTK_WIDGET(sw_window_new(application, workspace));
    gtk_window_present(GTK_WINDOW(window));
    sw_session_resume(sw_window_get_session(SW_WINDOW(window)));
    run_for(SETTLE_MS);

    Cost start = now();
    sw_session_open_file(sw_window_get_session(SW_WINDOW(window)), file);
    while (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), "copy"))
        g_main_context_iteration(NULL, TRUE);
    wait_for_frame(window);
    Cost opening = since(start);
    run_for(SETTLE_MS);

    Cost step =
        act(window, "previous previous next first next next-variation next-variation previous-variation "
                    "previous-variation next next next-variation last previous first next last");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    Pulse pulse = {0};
    pulse_start(&pulse);
    Cost edit = act(
        window,
        "first next next next-variation promote undo next-variation delete-variation undo next-variation promote");
    run_for(SAVING_MS);
    pulse_stop(&pulse);
    printf("%-16s%8.0f%6.0f%8.0f%6.0f%8.0f%6.0f%8.0f%10ld\n", name, opening.wall, opening.cpu, step.wall,
           step.cpu, edit.wall, edit.cpu, (double)pulse.longest_gap / 1000, usage.ru_maxrss / 1024);
    sw_document_discard(sw_session_get_document(sw_window_get_session(SW_WINDOW(window))));
    sw_workspace_flush(workspace);
    gtk_window_destroy(GTK_WINDOW(window));
    return usage.ru_maxrss / 1024 < MOST_MIB && opening.wall < most_opening_ms && step.wall < most_step_ms;
}

int main(int argc, char **argv)
{
    static const char *const names[SHAPE_COUNT] = {"book", "deep", "wide"};
    g_autoptr(GtkApplication) application = start_application();
    g_settings_set_boolean(sw_settings(), "show-tree", TRUE);
    printf("%-16s%8s%6s%8s%6s%8s%6s%8s%10s\n", "(ms)", "open", "CPU", "step", "CPU", "edit", "CPU", "stall",
           "peak MiB");
    g_autoptr(GFile) book = argc > 1 ? g_file_new_for_commandline_arg(argv[1]) : NULL;
    gboolean met = !book || measure(application, "the file", book, MOST_BOOK_OPENING_MS, MOST_BOOK_STEP_MS);
    for (guint nodes = NODES; !book && nodes <= NODES * 10; nodes *= 10) {
        for (Shape shape = BOOK; shape < SHAPE_COUNT; shape++) {
            g_autoptr(GFile) file = write_tree(shape, nodes);
            g_autofree char *name = g_strdup_printf("%s %u", names[shape], nodes);
            met &= measure(application, name, file, nodes > NODES ? INFINITY : MOST_OPENING_MS,
                           nodes > NODES ? INFINITY : MOST_STEP_MS);
            g_file_delete(file, NULL, NULL);
        }
    }
    puts(met ? "Every target was met" : "A target was missed");
    return met ? 0 : 1;
}
