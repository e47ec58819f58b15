#include "sw-ataxx-engine.h"

#include "sw-ataxx-ending.h"
#include "sw-ataxx-order.h"
#include "sw-ataxx-rules.h"

#include <math.h>

#define MAX_DEPTH 100
/* Solving starts once the search has spent about a tenth of the nodes that it should take. */
#define NODES_BEFORE_SOLVING_22 20000
#define GROWTH_PER_EMPTY 1.9
/* With more empty cells than this, a proven win is not worth solving for its margin. */
#define MOST_EMPTIES_FOR_MARGIN 26
#define JUMP_NOTICE 0.7

G_DECLARE_FINAL_TYPE(SwAtaxxEngine, sw_ataxx_engine, SW, ATAXX_ENGINE, SwEngine)

struct _SwAtaxxEngine {
    SwEngine parent;
    gboolean jumps;
    SwAtaxxNet *loaded_net;
    SwTable table, proofs;
    SwAtaxxTuning tuning;
};

G_DEFINE_FINAL_TYPE(SwAtaxxEngine, sw_ataxx_engine, SW_TYPE_ENGINE)

/* In ataxx-clone the last two iterations solve the ending: first who wins, then by how much. */
typedef enum {
    STAGE_ESTIMATE,
    STAGE_RESULT,
    STAGE_MARGIN,
} Stage;

typedef struct {
    SwAtaxxWorker inner;
    SwAtaxxBoard root;
    SwColor color;
    int depth_limit; /* 0 for none */
    int depth;
    Stage stage;
    SwAtaxxRange solved; /* of the last move that was solved in a wide window */
    double estimate;     /* of the final lead: the best of the last iteration before solving */
} Worker;

static gboolean may_solve(const Worker *worker)
{
    return !worker->root.jumps &&
           (worker->depth_limit == 0 || worker->depth_limit >= sw_ataxx_count(worker->root.empty));
}

static Stage next_stage(const Worker *worker, int depth)
{
    if (!may_solve(worker))
        return STAGE_ESTIMATE;
    if (worker->stage != STAGE_ESTIMATE || depth == worker->depth_limit)
        return STAGE_MARGIN;
    int empties = sw_ataxx_count(worker->root.empty);
    double due = NODES_BEFORE_SOLVING_22 * pow(GROWTH_PER_EMPTY, empties - 22);
    gboolean last_chance = depth + 1 == worker->depth_limit || depth + 1 >= MAX_DEPTH;
    return last_chance || (double)worker->inner.base.nodes >= due ? STAGE_RESULT : STAGE_ESTIMATE;
}

/* Solved scores rank beyond any estimate. While only the result is sought, all wins are equal. */
static int score_of_lead(Stage stage, int lead)
{
    int margin = stage == STAGE_MARGIN ? lead : 0;
    return lead > 0 ? SW_ATAXX_WIN + margin : lead < 0 ? -SW_ATAXX_WIN + margin : 0;
}

static int solve_move(Worker *worker, const SwAtaxxBoard *child, int alpha, int beta)
{
    if (beta - alpha == 1) {
        int goal = -SW_ATAXX_CELLS;
        while (goal <= SW_ATAXX_CELLS && score_of_lead(worker->stage, goal) < beta)
            goal++;
        return goal <= SW_ATAXX_CELLS && -sw_ataxx_solve(&worker->inner, child, 1 - goal) >= goal ? beta
                                                                                                  : alpha;
    }
    if (worker->stage == STAGE_RESULT) {
        worker->solved = sw_ataxx_range_opposite(sw_ataxx_ending_result(&worker->inner, child));
        return score_of_lead(STAGE_RESULT, sw_ataxx_range_result(worker->solved));
    }
    int lead = -sw_ataxx_ending_lead(&worker->inner, child, -(int)lround(worker->estimate));
    worker->solved = (SwAtaxxRange){lead, lead};
    return score_of_lead(STAGE_MARGIN, lead);
}

static int search_move(SwWorker *base, SwMove move, guint rank, int depth, int alpha, int beta)
{
    Worker *worker = (Worker *)base;
    if (depth != worker->depth) {
        worker->stage = next_stage(worker, depth);
        worker->depth = depth;
        if (worker->stage == STAGE_ESTIMATE)
            worker->estimate = -SW_ATAXX_CELLS;
    }
    SwAtaxxBoard child = sw_ataxx_after(&worker->root, sw_ataxx_move_import(move));
    if (worker->stage != STAGE_ESTIMATE)
        return solve_move(worker, &child, alpha, beta);

    int reduction = beta - alpha == 1 ? MIN((int)g_bit_storage(rank) - 1, depth / 2) : 0;
    int score = -sw_ataxx_search(&worker->inner, &child, depth - 1 - reduction, 1, -beta, -alpha);
    if (score > alpha && reduction > 0)
        score = -sw_ataxx_search(&worker->inner, &child, depth - 1, 1, -beta, -alpha);
    if (score > alpha && score < beta)
        worker->estimate =
            MAX(worker->estimate, sw_ataxx_expected_lead(worker->inner.net, &worker->root, score));
    return score;
}

static void set_values(SwCandidate *candidate, SwColor mover, double chance, double lead)
{
    candidate->win_chance = sw_chance_for(mover, chance);
    candidate->score = mover == SW_BLACK ? lead : 0 - lead;
}

static gboolean describe_solved(Worker *worker, SwCandidate *candidate)
{
    SwAtaxxRange range = worker->solved;
    SwAtaxxBoard child = sw_ataxx_after(&worker->root, sw_ataxx_move_import(candidate->line[0]));
    sw_ataxx_ending_extend(&worker->inner, &child, sw_ataxx_range_opposite(range), candidate);
    set_values(candidate, worker->color, (sw_ataxx_range_result(range) + 1) / 2.0,
               CLAMP(worker->estimate, range.least, range.most));
    candidate->proven = TRUE;
    candidate->exact = worker->stage == STAGE_MARGIN;
    return candidate->exact;
}

static gboolean describe(SwWorker *base, int score, int depth, SwCandidate *candidate)
{
    Worker *worker = (Worker *)base;
    if (worker->stage != STAGE_ESTIMATE)
        return describe_solved(worker, candidate);
    const SwAtaxxWorker *inner = &worker->inner;
    for (guint i = 0; i < inner->line_lengths[1] && candidate->line_length < SW_MAX_LINE; i++)
        candidate->line[candidate->line_length++] = sw_ataxx_move_export(inner->lines[1][i]);

    if (!sw_ataxx_is_proof(score)) {
        set_values(candidate, worker->color, sw_ataxx_win_chance(inner->net, &worker->root, score),
                   sw_ataxx_expected_lead(inner->net, &worker->root, score));
        return FALSE;
    }
    set_values(candidate, worker->color, score > 0, copysign(sw_ataxx_proof_margin(score), score));
    candidate->proven = TRUE;
    candidate->plies_to_end = (guint)sw_ataxx_proof_plies(score);
    if (may_solve(worker) && sw_ataxx_count(worker->root.empty) <= MOST_EMPTIES_FOR_MARGIN)
        return FALSE;
    return depth >= sw_ataxx_proof_plies(score) + 2;
}

/* In the policy's order, so that even a search stopped at once plays sensibly. */
static guint list_root_moves(const SwRequest *request, const Worker *worker, SwMove moves[SW_MAX_MOVES])
{
    gboolean wanted[SW_ATAXX_PASS + 1] = {FALSE};
    for (guint i = sw_request_root_moves(request, moves); i > 0; i--)
        wanted[sw_ataxx_move_import(moves[i - 1])] = TRUE;
    SwAtaxxOrder order;
    sw_ataxx_order_afresh(&order, worker->inner.net, &worker->root);
    guint count = 0;
    for (guint32 key = G_MAXUINT32; (key = sw_ataxx_order_next(&order, key));)
        if (wanted[sw_ataxx_key_move(key)])
            moves[count++] = sw_ataxx_move_export(sw_ataxx_key_move(key));
    return count;
}

/* A beginner sees the cells beside a stone more often than those a jump away, and jumps only to capture.
 * Returns how many moves are left. */
static guint keep_noticed(const SwAtaxxBoard *board, const SwLimits *limits, SwMove *moves, guint count)
{
    SwRandom random = {sw_mix(limits->seed + 1) ^ sw_ataxx_hash(board)};
    SwMove any_clone = SW_PASS;
    guint seen = 0, clones = 0;
    for (guint i = 0; i < count; i++) {
        SwAtaxxMove move = sw_ataxx_move_import(moves[i]);
        gboolean jumps = sw_ataxx_is_jump(move);
        if (!jumps && sw_random_below(&random, ++clones) == 0)
            any_clone = moves[i];
        if ((!jumps || sw_ataxx_neighbours[sw_ataxx_to(move)] & board->other) &&
            sw_random_unit(&random) < (1 - limits->inattention) * (jumps ? JUMP_NOTICE : 1))
            moves[seen++] = moves[i];
    }
    if (seen == 0 && clones > 0)
        moves[seen++] = any_clone;
    return seen > 0 ? seen : count;
}

static void prepare_tables(SwAtaxxEngine *self, SwLimits limits)
{
    if (!self->jumps) {
        limits.memory_bytes /= 2;
        sw_table_prepare(&self->proofs, &limits);
    }
    sw_table_prepare(&self->table, &limits);
}

static SwAnalysis *search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    SwAtaxxEngine *self = SW_ATAXX_ENGINE(engine);
    const SwSearcher searcher = {
        .search_move = search_move,
        .describe = describe,
        .max_depth = MAX_DEPTH,
        .window = self->tuning.window,
        .nodes_per_poll = 1024,
    };
    const SwAtaxxBoard *board = sw_ataxx_board_of(request->position);
    g_return_val_if_fail(board->jumps == self->jumps, NULL);
    guint empties = (guint)sw_ataxx_count(board->empty);
    SwBudget budget = sw_budget_start(request, board->jumps ? empties + 10 : empties / 2);
    prepare_tables(self, request->limits);

    guint worker_count = sw_worker_count(&request->limits);
    g_autofree Worker *workers = g_new0(Worker, worker_count);
    for (guint i = 0; i < worker_count; i++) {
        workers[i].inner.net = self->loaded_net ? self->loaded_net : sw_ataxx_built_in_net(self->jumps);
        workers[i].inner.table = &self->table;
        workers[i].inner.proofs = &self->proofs;
        workers[i].inner.tuning = &self->tuning;
        workers[i].inner.seed = sw_mix(request->limits.seed);
        workers[i].root = *board;
        workers[i].color = sw_position_turn(request->position).color;
        workers[i].depth_limit = (int)MIN(request->limits.depth, MAX_DEPTH);
    }
    SwMove moves[SW_MAX_MOVES];
    guint count = list_root_moves(request, workers, moves);
    if (request->limits.inattention > 0)
        count = keep_noticed(board, &request->limits, moves, count);
    return sw_deepen(&searcher, &budget, moves, count, workers, sizeof *workers);
}

static gboolean load_weights(SwEngine *engine, GFile *file, GError **error)
{
    SwAtaxxEngine *self = SW_ATAXX_ENGINE(engine);
    SwAtaxxNet *net = sw_ataxx_net_read(file, self->jumps, error);
    if (!net)
        return FALSE;
    sw_ataxx_net_free(self->loaded_net);
    self->loaded_net = net;
    sw_table_clear(&self->table);
    return TRUE;
}

static void finalize(GObject *object)
{
    SwAtaxxEngine *self = SW_ATAXX_ENGINE(object);
    sw_ataxx_net_free(self->loaded_net);
    sw_table_clear(&self->table);
    sw_table_clear(&self->proofs);
    G_OBJECT_CLASS(sw_ataxx_engine_parent_class)->finalize(object);
}

static void sw_ataxx_engine_class_init(SwAtaxxEngineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->search = search;
    SW_ENGINE_CLASS(klass)->load_weights = load_weights;
}

static void sw_ataxx_engine_init(SwAtaxxEngine *self)
{
    self->tuning = sw_ataxx_usual_tuning;
}

SwEngine *sw_ataxx_engine_new(void)
{
    SwAtaxxEngine *self = g_object_new(sw_ataxx_engine_get_type(), NULL);
    self->jumps = TRUE;
    return SW_ENGINE(self);
}

SwEngine *sw_ataxx_clone_engine_new(void)
{
    return g_object_new(sw_ataxx_engine_get_type(), NULL);
}

void sw_ataxx_engine_start_afresh(SwEngine *engine, const SwAtaxxTuning *tuning)
{
    sw_table_clear(&SW_ATAXX_ENGINE(engine)->table);
    SW_ATAXX_ENGINE(engine)->tuning = *tuning;
}
