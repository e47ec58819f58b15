#include "sw-baselines.h"

#include "sw-budget.h"
#include "sw-random.h"

/* Random play need not end by itself in every game. */
#define PLAYOUT_PLIES_PER_POINT 8
#define EXPECTED_MOVES_LEFT 40

#define SW_TYPE_BASELINE (sw_baseline_get_type())
G_DECLARE_FINAL_TYPE(SwBaseline, sw_baseline, SW, BASELINE, SwEngine)

struct _SwBaseline {
    SwEngine parent_instance;
    gboolean runs_playouts;
};

G_DEFINE_FINAL_TYPE(SwBaseline, sw_baseline, SW_TYPE_ENGINE)

static void shuffle(SwMove *moves, guint count, SwRandom *random)
{
    for (guint i = count; i > 1; i--) {
        guint other = sw_random_below(random, i);
        SwMove kept = moves[i - 1];
        moves[i - 1] = moves[other];
        moves[other] = kept;
    }
}

/* Black's result after random play, or FALSE where the budget ran out first. */
static gboolean play_out(SwPosition *position, SwRandom *random, const SwBudget *budget, double *result)
{
    SwMove moves[SW_MAX_MOVES];
    int max_plies = PLAYOUT_PLIES_PER_POINT * position->config.width * position->config.height;

    for (int ply = 0; ply < max_plies; ply++) {
        guint count = sw_position_legal_moves(position, moves);
        if (count == 0)
            break;
        if (sw_budget_is_spent(budget, 0))
            return FALSE;
        sw_position_play(position, moves[sw_random_below(random, count)]);
    }
    sw_position_choose(position, SW_CHOICE_ACCEPT_COUNT);
    SwColor winner = sw_position_outcome(position).winner;
    *result = winner == SW_EMPTY ? 0.5 : winner == SW_BLACK;
    return TRUE;
}

static int compare_results(gconstpointer a, gconstpointer b, gpointer mover)
{
    double first = sw_chance_for(*(SwColor *)mover, ((const SwCandidate *)a)->win_chance);
    double second = sw_chance_for(*(SwColor *)mover, ((const SwCandidate *)b)->win_chance);
    return (first < second) - (first > second);
}

/* Moves that no playout tried are left out. */
static SwAnalysis *rank(const SwRequest *request, const SwAnalysis *tried)
{
    SwAnalysis *ranked = sw_analysis_new();
    SwColor mover = sw_position_turn(request->position).color;
    ranked->nodes = tried->nodes;
    ranked->depth = tried->depth;
    g_array_append_vals(ranked->candidates, tried->candidates->data,
                        (guint)CLAMP(tried->nodes, 1, tried->candidates->len));
    g_array_sort_with_data(ranked->candidates, compare_results, &mover);
    return ranked;
}

/* Each doubling of the playouts counts as a depth, which gives it a limit and a time to report. */
static void run_playouts(const SwRequest *request, SwAnalysis *analysis, SwRandom *random)
{
    SwBudget budget = sw_budget_start(request, EXPECTED_MOVES_LEFT);

    while (sw_budget_allows_depth(&budget, analysis->nodes, analysis->depth + 1)) {
        SwCandidate *candidate =
            &g_array_index(analysis->candidates, SwCandidate, analysis->nodes % analysis->candidates->len);
        g_autoptr(SwPosition) position = sw_position_copy(request->position);
        sw_position_play(position, candidate->line[0]);
        double result = 0;
        if (!play_out(position, random, &budget, &result))
            break;
        double mean = candidate->visits ? candidate->win_chance : 0;
        candidate->win_chance = mean + (result - mean) / (double)++candidate->visits;
        if (++analysis->nodes == (guint64)analysis->candidates->len << analysis->depth) {
            analysis->depth++;
            g_autoptr(SwAnalysis) report = rank(request, analysis);
            report->microseconds = sw_budget_elapsed(&budget);
            sw_request_report(request, report);
        }
    }
}

static SwAnalysis *search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    if (request->question != SW_ASK_MOVE)
        return sw_analysis_new();

    g_autoptr(SwAnalysis) analysis = sw_analysis_new();
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_request_root_moves(request, moves);
    SwRandom random = {sw_mix(request->limits.seed + request->moves->len) ^
                       sw_position_hash(request->position)};
    shuffle(moves, count, &random);
    for (guint i = 0; i < count; i++)
        sw_analysis_add(analysis, moves[i]);

    if (SW_BASELINE(engine)->runs_playouts && count > 1)
        run_playouts(request, analysis, &random);
    return rank(request, analysis);
}

static void sw_baseline_class_init(SwBaselineClass *klass)
{
    SW_ENGINE_CLASS(klass)->search = search;
}

static void sw_baseline_init(SwBaseline *self)
{
}

SwEngine *sw_random_engine_new(void)
{
    return g_object_new(SW_TYPE_BASELINE, NULL);
}

SwEngine *sw_montecarlo_engine_new(void)
{
    SwBaseline *self = g_object_new(SW_TYPE_BASELINE, NULL);
    self->runs_playouts = TRUE;
    return SW_ENGINE(self);
}
