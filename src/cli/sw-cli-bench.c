#include "sw-cli.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

#define MOVES 12
#define DEPTH 6
/* So that a change to what a depth means cannot make the run take minutes. */
#define MOST_NODES 100000

typedef struct {
    guint64 nodes, best_visits;
    guint64 timed_nodes;
    gint64 cpu_us;
} Work;

/* The engine plays against itself. */
static Work play(const SwVariant *variant, SwLimits limits)
{
    SwConfig config = sw_config_default(variant);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    g_autoptr(SwEngine) engine = variant->create_engine();
    g_autoptr(SwRequest) game = sw_request_new(start);
    Work work = {0};
    for (guint number = 1; number <= MOVES; number++) {
        g_autoptr(SwRequest) request = sw_request_new_like(game);
        request->limits = limits;
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        if (!analysis)
            break;
        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        work.nodes += analysis->nodes;
        work.best_visits += best->visits * number;
        /* The first search also builds the tables. */
        if (number > 1) {
            work.timed_nodes += analysis->nodes;
            work.cpu_us += request->effort.cpu_us;
        }
        sw_request_add_move(game, sw_position_turn(game->position).color, best->line[0]);
    }
    return work;
}

static void bench(const SwVariant *variant)
{
    /* Where only nodes end a search, their total says nothing, so those under the chosen moves count. */
    guint nodes = variant->bench_nodes;
    Work work = play(variant, (SwLimits){.nodes = nodes ? nodes : MOST_NODES, .depth = nodes ? 0 : DEPTH});
    g_print("%-16s %10" G_GUINT64_FORMAT " %10" G_GUINT64_FORMAT "\n", variant->name,
            nodes ? work.best_visits : work.nodes,
            work.timed_nodes * G_USEC_PER_SEC / (guint64)MAX(work.cpu_us, 1));
}

static SwExit run(int argc, char **argv)
{
    const GOptionEntry *const tables[] = {NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_bench, argc, argv, tables, 0, 1);
    if (!arguments)
        return SW_EXIT_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    const SwVariant *only = arguments[0] ? sw_variant_find(arguments[0], &error) : NULL;
    if (error)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);

    g_print("%-16s %10s %10s\n", _("Variant"), _("Signature"), _("Nodes/s"));
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++)
        if (!only || only == *variant)
            bench(*variant);
    return SW_EXIT_DONE;
}

const SwCommand sw_command_bench = {"bench", N_("[VARIANT]"),
                                    N_("Measure the engines’ speed, and print their signatures"), run};
