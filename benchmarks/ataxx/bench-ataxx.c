/*
 * usage: bench-ataxx [TABLE]
 *
 * The CPU time that a new engine takes to solve endings of ataxx-clone: those of a table with the columns
 * fen, empties, score and best_moves, or else some that levels 1 to 5 reach.
 */
#include "sw-engine.h"
#include "sw-fen.h"
#include "sw-level.h"
#include "sw-registry.h"

#include <stdlib.h>
#include <time.h>

#define EMPTIES 22
#define GAMES 400

static SwAnalysis *solve(const SwPosition *position, double *seconds)
{
    clock_t started = clock();
    g_autoptr(SwEngine) engine = position->config.variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(position);
    SwAnalysis *analysis = sw_engine_search(engine, request, NULL, NULL);
    *seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    return analysis;
}

static gboolean solve_row(char **row)
{
    g_autoptr(SwPosition) position = g_strv_length(row) == 4 ? sw_fen_parse(row[0], NULL, NULL) : NULL;
    double seconds = 0;
    g_autoptr(SwAnalysis) analysis = position ? solve(position, &seconds) : NULL;
    if (!analysis) {
        g_printerr("Not an ending: %s\n", row[0]);
        return FALSE;
    }
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    double lead = sw_position_turn(position).color == SW_BLACK ? best->score : -best->score;
    gboolean right = best->exact && lead == g_ascii_strtod(row[2], NULL) &&
                     strstr(row[3], sw_move_print(&position->config, best->line[0]).text);
    g_print("%s empty cells: %s in %.3f s, %" G_GUINT64_FORMAT " nodes\n", row[1], right ? "right" : "WRONG",
            seconds, analysis->nodes);
    return right;
}

static gboolean solve_table(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error)) {
        g_printerr("%s\n", error->message);
        return FALSE;
    }
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    gboolean all_right = TRUE;
    for (guint i = 1; i < g_strv_length(lines); i++) {
        g_auto(GStrv) row = g_strsplit(lines[i], "\t", -1);
        all_right &= !row[0] || solve_row(row);
    }
    return all_right;
}

static SwPosition *play_until_ending(guint seed)
{
    SwConfig config = sw_config_default(sw_variant_find("ataxx-clone", NULL));
    const SwLevel *level = &config.variant->levels[seed % 5];
    g_autoptr(SwEngine) engine = config.variant->create_engine();
    SwPosition *position = sw_position_new_start(&config);
    for (SwTally stones = {0}; stones.counts[0] + stones.counts[1] < config.width * config.height - EMPTIES &&
                               sw_turn_takes_moves(sw_position_turn(position));
         stones = sw_position_tally(position)) {
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits.seed = seed;
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        sw_position_play(position, sw_level_choose(level, request, analysis));
    }
    return position;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return solve_table(argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
    double total = 0, worst = 0;
    for (guint seed = 0, solved = 0; solved < GAMES; seed++) {
        g_autoptr(SwPosition) position = play_until_ending(seed);
        double seconds = 0;
        g_autoptr(SwAnalysis) analysis = solve(position, &seconds);
        solved += analysis != NULL;
        total += seconds;
        worst = MAX(worst, seconds);
    }
    g_print("%d endings of %d empty cells: %.3f s on average, %.3f s at worst\n", GAMES, EMPTIES,
            total / GAMES, worst);
    return EXIT_SUCCESS;
}
