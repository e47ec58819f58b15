#include "sw-go-engine.h"

#include "sw-go-mopping-up.h"
#include "sw-go-problem.h"
#include "sw-go-report.h"

#define REPORT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define MAX_THREADS 64
#define VARIED_MOVES 12
/* Stronger players need not be shown why stones are dead. */
#define BEGINNERS_GRADE (-10)

G_DECLARE_FINAL_TYPE(SwGoEngine, sw_go_engine, SW, GO_ENGINE, SwEngine)

struct _SwGoEngine {
    SwEngine parent;
    SwGoWeights *weights; /* NULL for the built-in ones */
    SwGoCache *cache;
    SwGoNode *tree;
    SwPosition *tree_position;
    int tree_symmetry;
    guint tree_moves; /* how many moves the request for that position had */
};

G_DEFINE_FINAL_TYPE(SwGoEngine, sw_go_engine, SW_TYPE_ENGINE)

static bool is_same_situation(const SwGoPosition *a, const SwGoPosition *b)
{
    return a->board.hash == b->board.hash && a->board.to_move == b->board.to_move &&
           a->board.ko == b->board.ko && a->board.passes == b->board.passes &&
           a->board.width == b->board.width && a->board.height == b->board.height &&
           memcmp(a->board.prisoners, b->board.prisoners, sizeof a->board.prisoners) == 0 &&
           a->terms.komi == b->terms.komi && a->terms.counts_territory == b->terms.counts_territory &&
           a->terms.removes_dead == b->terms.removes_dead &&
           a->terms.captures_to_win == b->terms.captures_to_win && a->history.length == b->history.length;
}

static SwGoNode *keep_child(SwGoNode *node, int point)
{
    SwGoNode *child = NULL;

    for (guint i = 0; i < node->n_edges; i++) {
        if (node->edges[i].point == point)
            child = g_steal_pointer(&node->edges[i].child);
    }
    sw_go_node_free(node);
    return child;
}

/* The part of the last tree that is about the request's position, if there is one. */
static SwGoNode *take_known_tree(SwGoEngine *self, const SwRequest *request, int symmetry)
{
    g_autoptr(SwPosition) position = g_steal_pointer(&self->tree_position);
    SwGoNode *node = g_steal_pointer(&self->tree);

    for (guint i = self->tree_moves; node && i < request->moves->len; i++) {
        SwPlayedMove played = g_array_index(request->moves, SwPlayedMove, i);

        if (played.color != sw_position_turn(position).color ||
            (!sw_move_is_pass(played.move) && !sw_config_contains(&position->config, played.move.to)))
            break;
        node = keep_child(node, sw_go_point_from(&sw_go_position(position)->board, played.move.to));
        sw_position_force(position, played.color, played.move);
    }
    /* A search that is bounded by nodes starts afresh, so that its strength and its answer are repeatable. */
    if (node && (request->limits.nodes > 0 || symmetry != self->tree_symmetry ||
                 !is_same_situation(sw_go_position(position), sw_go_position(request->position))))
        g_clear_pointer(&node, sw_go_node_free);
    return node;
}

typedef struct {
    SwGoSearch *search;
    const SwGoEvaluator *like;
} Job;

static gpointer help_search(gpointer data)
{
    const Job *job = data;
    g_auto(SwGoEvaluator) evaluator = sw_go_evaluator(job->like->weights, job->like->cache,
                                                      &job->search->position->board, job->like->symmetry);

    while (sw_go_search_step(job->search, &evaluator))
        continue;
    return NULL;
}

static void run_threads(SwGoSearch *search, SwGoEvaluator *evaluator)
{
    Job job = {search, evaluator};
    GThread *helpers[MAX_THREADS];
    guint n_helpers = 0;
    gint64 next_report = REPORT_INTERVAL;

    /* If the system has no more threads to give, the search goes on with fewer. */
    while (n_helpers + 1 < MIN(search->request->limits.threads, MAX_THREADS) &&
           (helpers[n_helpers] = g_thread_try_new("go-search", help_search, &job, NULL)))
        n_helpers++;
    while (sw_go_search_step(search, evaluator)) {
        if (search->request->progress && sw_budget_elapsed(&search->budget) >= next_report) {
            g_autoptr(SwAnalysis) analysis = sw_go_report_search(search);

            sw_request_report(search->request, analysis);
            next_report = analysis->microseconds + REPORT_INTERVAL;
        }
    }
    while (n_helpers > 0)
        g_thread_join(helpers[--n_helpers]);
}

static void mop_up_before_passing(SwAnalysis *analysis, const SwRequest *request)
{
    SwCandidate *best = &g_array_index(analysis->candidates, SwCandidate, 0);

    if (request->limits.imitation.moves == 0 || request->limits.imitation.grade > BEGINNERS_GRADE ||
        request->allowed || !sw_move_is_pass(best->line[0]))
        return;
    best->line[0] = sw_go_move_to(&sw_go_position(request->position)->board, sw_go_find_mopping_up(request));
    best->line_length = 1;
}

static SwAnalysis *find_move(SwGoEngine *self, const SwRequest *request, SwGoEvaluator *evaluator)
{
    SwGoSearch search;

    sw_go_search_init(&search, request, evaluator, take_known_tree(self, request, evaluator->symmetry));
    do
        run_threads(&search, evaluator);
    while (sw_go_search_retract_pass(&search, evaluator));

    SwAnalysis *analysis = sw_go_report_search(&search);
    mop_up_before_passing(analysis, request);
    self->tree = sw_go_search_finish(&search);
    self->tree_position = sw_position_copy(request->position);
    self->tree_symmetry = evaluator->symmetry;
    self->tree_moves = request->moves->len;
    return analysis;
}

static SwAnalysis *solve(const SwRequest *request, const SwGoWeights *weights)
{
    SwBudget budget = sw_budget_start(request, SW_USUAL_MOVES_LEFT);

    return sw_go_solve_problem(request, &budget, weights);
}

/* Only this makes one game differ from another, so it changes with each of a game's first moves. */
static int choose_symmetry(const SwRequest *request)
{
    const SwGoPosition *position = sw_go_position(request->position);
    bool varies = request->limits.move_only && position->history.length <= VARIED_MOVES;

    return (int)(sw_go_scatter(request->limits.seed ^ (varies ? position->board.hash : 0)) %
                 SW_GO_SYMMETRIES);
}

static SwAnalysis *answer(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    SwGoEngine *self = SW_GO_ENGINE(engine);
    const SwGoBoard *board = &sw_go_position(request->position)->board;
    const SwGoWeights *weights = self->weights ? self->weights : sw_go_builtin_weights();

    if (request->question == SW_ASK_SOLUTION)
        return solve(request, weights);
    self->cache = sw_go_cache_renew(self->cache, board, sw_go_cache_allowance(request));
    g_auto(SwGoEvaluator) evaluator = sw_go_evaluator(weights, self->cache, board, choose_symmetry(request));
    if (request->question == SW_ASK_DEAD_STONES)
        return sw_go_report_dead_stones(evaluator.network, request);
    return find_move(self, request, &evaluator);
}

static void forget(SwGoEngine *self)
{
    g_clear_pointer(&self->weights, sw_go_weights_free);
    g_clear_pointer(&self->cache, sw_go_cache_free);
    g_clear_pointer(&self->tree, sw_go_node_free);
    g_clear_pointer(&self->tree_position, sw_position_free);
}

static gboolean load_weights(SwEngine *engine, GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, error);
    SwGoWeights *weights = bytes ? sw_go_weights_parse(bytes, error) : NULL;
    g_autofree char *name = g_file_get_parse_name(file);

    if (bytes && !weights)
        g_prefix_error(error, "%s: ", name);
    if (!weights)
        return FALSE;
    forget(SW_GO_ENGINE(engine));
    SW_GO_ENGINE(engine)->weights = weights;
    return TRUE;
}

static void finalize(GObject *object)
{
    forget(SW_GO_ENGINE(object));
    G_OBJECT_CLASS(sw_go_engine_parent_class)->finalize(object);
}

static void sw_go_engine_class_init(SwGoEngineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    SW_ENGINE_CLASS(class)->search = answer;
    SW_ENGINE_CLASS(class)->load_weights = load_weights;
}

static void sw_go_engine_init(SwGoEngine *self)
{
}

SwEngine *sw_go_engine_new(void)
{
    return g_object_new(sw_go_engine_get_type(), NULL);
}
