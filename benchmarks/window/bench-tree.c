/* How soon the real window shows a large tree, how it answers while that is browsed, and in how much memory.
 */
#include "bench-loop.h"
#include "sw-random.h"
#include "sw-registry.h"
#include "sw-sgf.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define NODES 60000
#define SETTLE_MS 500
#define MOST_OPENING_MS 300
#define MOST_STEP_MS 100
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
            child->content.comment = g_strdup("The other way round, White would have the better shape.");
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

static gboolean measure(GtkApplication *application, Shape shape, guint nodes)
{
    static const char *const names[SHAPE_COUNT] = {"book", "deep", "wide"};
    g_autoptr(GFile) file = write_tree(shape, nodes);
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
    Cost edit = act(window, "first next next-variation promote undo next-variation delete-variation undo");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-6s%8u%8.0f%6.0f%8.0f%6.0f%8.0f%6.0f%10ld\n", names[shape], nodes, opening.wall, opening.cpu,
           step.wall, step.cpu, edit.wall, edit.cpu, usage.ru_maxrss / 1024);
    run_for(SETTLE_MS);
    gtk_window_destroy(GTK_WINDOW(window));
    g_file_delete(file, NULL, NULL);
    return usage.ru_maxrss / 1024 < MOST_MIB &&
           (nodes > NODES || (opening.wall < MOST_OPENING_MS && step.wall < MOST_STEP_MS));
}

int main(void)
{
    g_autoptr(GtkApplication) application = start_application();
    printf("%-6s%8s%8s%6s%8s%6s%8s%6s%10s\n", "(ms)", "nodes", "open", "CPU", "step", "CPU", "edit", "CPU",
           "peak MiB");
    gboolean met = TRUE;
    for (guint nodes = NODES; nodes <= NODES * 10; nodes *= 10)
        for (Shape shape = BOOK; shape < SHAPE_COUNT; shape++)
            met &= measure(application, shape, nodes);
    puts(met ? "Every target was met" : "A target was missed");
    return met ? 0 : 1;
}
