/* How long each variant's puzzles take to load, and a verdict with its reason on the answer and on a try
 * beside it. With any argument, it also prints what each wrong try is told. */
#include "sw-registry.h"
#include "sw-trial.h"

static double since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static SwMove find_neighbour(const SwPosition *position, SwMove answer)
{
    SwMove moves[SW_MAX_MOVES], best = answer;
    int least = G_MAXINT;
    for (guint i = sw_position_legal_moves(position, moves); i-- > 0;) {
        int distance = ABS(sw_point_column(moves[i].to) - sw_point_column(answer.to)) +
                       ABS(sw_point_row(moves[i].to) - sw_point_row(answer.to));
        if (!sw_move_is_pass(moves[i]) && distance > 0 && distance < least) {
            least = distance;
            best = moves[i];
        }
    }
    return best;
}

int main(int argc, char **argv)
{
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        gint64 start = g_get_monotonic_time();
        GPtrArray *puzzles = sw_puzzles_for(*variant);
        double loading = since(start);
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
        guint reasoned = 0, wrong = 0;
        for (guint i = 0; i < 2 * puzzles->len; i++) {
            g_autoptr(SwStage) stage = sw_stage_new(puzzles->pdata[i / 2]);
            SwMove move =
                i % 2 ? find_neighbour(stage->position, stage->answer.moves[0]) : stage->answer.moves[0];
            start = g_get_monotonic_time();
            g_autoptr(SwTrial) trial = sw_trial_judge(stage, (SwDisguise){0}, move);
            double time = since(start);
            g_array_append_val(times, time);
            wrong += trial->kind == SW_RULED_WRONG;
            reasoned +=
                trial->kind == SW_RULED_WRONG && strlen(trial->words) > strlen(stage->goal.kind->failure) + 1;
            if (argc > 1 && trial->kind == SW_RULED_WRONG)
                g_print("%s %u %s %.0f ms: %s\n", (*variant)->name, i / 2 + 1,
                        sw_move_print(&stage->position->config, move).text, time, trial->words);
        }
        g_array_sort(times, compare_times);
        g_print(
            "%s: %u puzzles load in %.0f ms; a verdict takes %.1f ms in the median and %.0f at most; %u of %u wrong tries get the coach's reason\n",
            (*variant)->name, puzzles->len, loading, g_array_index(times, double, times->len / 2),
            g_array_index(times, double, times->len - 1), reasoned, wrong);
    }
    return 0;
}
