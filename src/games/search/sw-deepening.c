#include "sw-deepening.h"

#include "sw-random.h"

#include <math.h>
#include <string.h>

#define MOST_THREADS 64
#define FIRST_WINDOW_DEPTH 4
/* Enough to give an only move a value, without spending the player's clock or patience on it. */
#define ONLY_MOVE_DEPTH 4
#define ONLY_MOVE_MICROSECONDS 100000

struct SwTeam {
    const SwSearcher *searcher;
    const SwBudget *budget;
    const SwMove *moves;
    guint count, lines;
    _Atomic guint64 nodes;
    atomic_bool finished;
};

typedef struct {
    SwCandidate candidate;
    int score;
    gboolean settled;
} RootMove;

guint sw_worker_count(const SwLimits *limits)
{
    return CLAMP(limits->threads, 1, MOST_THREADS);
}

void sw_shuffle_moves(SwMove *moves, guint count, guint64 seed)
{
    SwRandom random = {seed};
    for (guint i = 1; i < count; i++) {
        guint other = sw_random_below(&random, i + 1);
        SwMove move = moves[i];
        moves[i] = moves[other];
        moves[other] = move;
    }
}

/* Adds the worker's new nodes to the team's, and returns those. */
static guint64 pool_nodes(SwWorker *worker)
{
    guint64 fresh = worker->nodes - worker->nodes_reported;
    worker->nodes_reported = worker->nodes;
    return atomic_fetch_add_explicit(&worker->team->nodes, fresh, memory_order_relaxed) + fresh;
}

void sw_worker_poll(SwWorker *worker)
{
    SwTeam *team = worker->team;
    if (!team) {
        worker->aborted = TRUE;
        return;
    }
    guint64 nodes = pool_nodes(worker);
    guint64 limit = team->budget->request->limits.nodes;
    guint64 step = team->searcher->nodes_per_poll;
    worker->next_poll = worker->nodes + (limit > nodes ? MIN(step, limit - nodes) : step);
    if (atomic_load_explicit(&team->finished, memory_order_relaxed) ||
        sw_budget_is_spent(team->budget, nodes))
        worker->aborted = TRUE;
}

static RootMove unsearched(SwMove move)
{
    return (RootMove){.candidate = {.line = {move}, .line_length = 1, .win_chance = NAN, .score = NAN}};
}

/* The true score of one of the wanted lines, sought first near its last one. */
static int search_line(SwWorker *worker, const RootMove *root, guint rank, int depth)
{
    const SwSearcher *searcher = worker->team->searcher;
    int width =
        searcher->window > 0 && depth >= FIRST_WINDOW_DEPTH ? searcher->window : 2 * SW_SCORE_INFINITE;
    int alpha = MAX(root->score - width, -SW_SCORE_INFINITE);
    int beta = MIN(root->score + width, SW_SCORE_INFINITE);
    for (;; width *= 2) {
        int score = searcher->search_move(worker, root->candidate.line[0], rank, depth, alpha, beta);
        if (worker->aborted || (score > alpha && score < beta))
            return score;
        if (score <= alpha)
            alpha = MAX(score - width, -SW_SCORE_INFINITE);
        else
            beta = MIN(score + width, SW_SCORE_INFINITE);
    }
}

/* The true score of any other move if that beats `bar`, and otherwise no more than `bar`. */
static int search_rival(SwWorker *worker, SwMove move, guint rank, int depth, int bar)
{
    const SwSearcher *searcher = worker->team->searcher;
    int score = searcher->search_move(worker, move, rank, depth, bar, bar + 1);
    if (score > bar && !worker->aborted)
        score = searcher->search_move(worker, move, rank, depth, bar, SW_SCORE_INFINITE);
    return score;
}

/* One iteration. Returns how many moves it got through; the best of those lead the list, in order. */
static guint search_roots(SwWorker *worker, RootMove *roots, int depth)
{
    const SwTeam *team = worker->team;
    for (guint rank = 0; rank < team->count; rank++) {
        SwMove move = roots[rank].candidate.line[0];
        int bar = rank < team->lines ? -SW_SCORE_INFINITE : roots[team->lines - 1].score;
        int score = rank < team->lines ? search_line(worker, &roots[rank], rank, depth)
                                       : search_rival(worker, move, rank, depth, bar);
        if (worker->aborted)
            return rank;
        if (score <= bar)
            continue;

        RootMove found = unsearched(move);
        found.score = score;
        if (worker->index == 0)
            found.settled = team->searcher->describe(worker, score, depth, &found.candidate);
        guint place = 0;
        while (place < MIN(rank, team->lines) && roots[place].score >= score)
            place++;
        memmove(&roots[place + 1], &roots[place], (rank - place) * sizeof *roots);
        roots[place] = found;
    }
    return team->count;
}

static RootMove *list_roots(const SwTeam *team)
{
    RootMove *roots = g_new(RootMove, team->count);
    for (guint i = 0; i < team->count; i++)
        roots[i] = unsearched(team->moves[i]);
    return roots;
}

static gpointer help(gpointer data)
{
    SwWorker *worker = data;
    RootMove *roots = list_roots(worker->team);
    guint limit = worker->team->budget->request->limits.depth;
    /* Without claims, every other helper takes longer strides, so that the threads do different work. */
    int stride = worker->claims ? 1 : 1 + (int)(worker->index % 2);
    for (int depth = 1; depth <= worker->team->searcher->max_depth && !worker->aborted &&
                        (limit == 0 || (guint)depth <= limit);
         depth += stride)
        search_roots(worker, roots, depth);
    pool_nodes(worker);
    g_free(roots);
    return NULL;
}

static SwAnalysis *summarise(SwWorker *worker, const RootMove *roots, guint lines, int depth)
{
    SwAnalysis *analysis = sw_analysis_new();
    for (guint i = 0; i < lines; i++)
        g_array_append_val(analysis->candidates, roots[i].candidate);
    analysis->depth = (guint)depth;
    analysis->nodes = pool_nodes(worker);
    analysis->microseconds = sw_budget_elapsed(worker->team->budget);
    return analysis;
}

/* Time may go on a new table's pages. The nodes before the first poll cost next to none, and avoid blunders.
 */
static gboolean is_owed_nodes(const SwWorker *worker, int depth)
{
    const SwRequest *request = worker->team->budget->request;
    return worker->nodes < worker->team->searcher->nodes_per_poll && request->limits.nodes == 0 &&
           (request->limits.depth == 0 || (guint)depth <= request->limits.depth) &&
           !sw_request_is_stopped(request);
}

static gboolean is_worth_deepening(SwWorker *worker, const RootMove *roots, int depth)
{
    const SwTeam *team = worker->team;
    const SwRequest *request = team->budget->request;
    if (team->count == 1 && !request->allowed && depth > ONLY_MOVE_DEPTH &&
        (request->limits.clock.running ||
         (request->limits.move_ms > 0 && sw_budget_elapsed(team->budget) > ONLY_MOVE_MICROSECONDS)))
        return FALSE;
    gboolean settled = TRUE;
    for (guint i = 0; i < team->lines; i++)
        settled = settled && roots[i].settled;
    return !settled && depth <= team->searcher->max_depth &&
           (is_owed_nodes(worker, depth) ||
            sw_budget_allows_depth(team->budget, pool_nodes(worker), (guint)depth));
}

/* While some moves are unsearched, one move's proof holds for the position only if it is a win. */
static void withdraw_proof(RootMove *found, const RootMove *earlier)
{
    SwCandidate *candidate = &found->candidate;
    candidate->exact = FALSE;
    if (!candidate->proven || found->score > 0 ||
        (earlier->candidate.proven && earlier->candidate.win_chance == candidate->win_chance))
        return;
    candidate->proven = FALSE;
    candidate->plies_to_end = 0;
    candidate->win_chance = earlier->candidate.win_chance;
    candidate->score = earlier->candidate.score;
}

/* Deepens on the first worker. Leaves the wanted lines in `best`, and returns how many there are. */
static guint lead(SwWorker *worker, RootMove *best, int *depth)
{
    const SwTeam *team = worker->team;
    RootMove *roots = list_roots(team);
    guint lines = 1;
    best[0] = roots[0];
    do {
        guint searched = search_roots(worker, roots, *depth + 1);
        /* Part of an iteration can improve on one line, but cannot rank several fairly. */
        if (searched == team->count || (searched > 0 && (team->lines == 1 || *depth == 0))) {
            lines = MIN(searched, team->lines);
            for (guint i = 0; i < lines && searched < team->count; i++)
                withdraw_proof(&roots[i], &best[0]);
            memcpy(best, roots, lines * sizeof *roots);
        }
        if (searched < team->count)
            break;
        ++*depth;
        if (team->budget->request->progress) {
            g_autoptr(SwAnalysis) report = summarise(worker, best, lines, *depth);
            sw_request_report(team->budget->request, report);
        }
    } while (is_worth_deepening(worker, roots, *depth + 1));
    g_free(roots);
    return lines;
}

SwAnalysis *sw_deepen(const SwSearcher *searcher, const SwBudget *budget, const SwMove *moves, guint count,
                      gpointer workers, gsize worker_size)
{
    g_return_val_if_fail(count > 0, NULL);
    const SwLimits *limits = &budget->request->limits;
    SwTeam team = {searcher, budget, moves, count, CLAMP(limits->lines, 1, count)};
    g_autofree _Atomic guint32 *claims =
        searcher->divides_moves && sw_worker_count(limits) > 1 ? g_new0(_Atomic guint32, SW_CLAIMS) : NULL;
    GThread *helpers[MOST_THREADS] = {NULL};
    for (guint i = 0; i < sw_worker_count(limits); i++) {
        SwWorker *worker = (SwWorker *)((char *)workers + i * worker_size);
        *worker =
            (SwWorker){.index = i, .team = &team, .next_poll = searcher->nodes_per_poll, .claims = claims};
        if (limits->nodes > 0)
            worker->next_poll = MIN(worker->next_poll, limits->nodes);
        /* A helper that the system refuses is only missed. */
        if (i > 0)
            helpers[i] = g_thread_try_new("search", help, worker, NULL);
    }

    g_autofree RootMove *best = g_new(RootMove, team.lines);
    int depth = 0;
    guint lines = lead(workers, best, &depth);

    atomic_store(&team.finished, TRUE);
    for (guint i = 0; i < MOST_THREADS; i++)
        if (helpers[i])
            g_thread_join(helpers[i]);
    return summarise(workers, best, lines, depth);
}
