/*
 * The root of an alpha-beta engine: iterative deepening, aspiration windows, several lines, progress reports
 * and helper threads. It calls the game once per root move; all below that is the game's own code.
 */
#pragma once

#include "sw-budget.h"

/* Scores are the root mover's, and lie strictly between this and its negative. */
#define SW_SCORE_INFINITE 32000

#define SW_CLAIMS 4096

typedef struct SwTeam SwTeam;

/* The first member of a game's own state for one thread. sw_deepen() fills it in. */
typedef struct {
    guint64 nodes;
    gboolean aborted; /* once set, unwind and store nothing: what the search returns is ignored */
    guint index;      /* 0 for the thread whose answer counts */
    guint64 next_poll, nodes_reported;
    SwTeam *team;
    _Atomic guint32 *claims; /* SW_CLAIMS of them; NULL unless threads divide the moves */
} SwWorker;

typedef struct {
    /*
     * The fail-soft score of a root move, with `depth` counting that move. `rank` is its place in the order
     * of search, so that a late move may be reduced where the window is null.
     */
    int (*search_move)(SwWorker *worker, SwMove move, guint rank, int depth, int alpha, int beta);
    /*
     * Follows at once on a search_move() that gave a true score, on worker 0. The candidate holds only its
     * move: add the rest of the line and the values. Returns TRUE if no deeper search could change them.
     */
    gboolean (*describe)(SwWorker *worker, int score, int depth, SwCandidate *candidate);
    int max_depth;
    int window;             /* half the width of the first aspiration window; 0 for none */
    guint nodes_per_poll;   /* about a millisecond's worth, or less */
    gboolean divides_moves; /* threads put off the moves that another has claimed */
} SwSearcher;

/* How many workers these limits call for. */
guint sw_worker_count(const SwLimits *limits);
/* Puts moves in an order that follows from the seed, so that equal ones take turns. */
void sw_shuffle_moves(SwMove *moves, guint count, guint64 seed);

/*
 * Searches at least one move, best guess first, until the budget is spent or the wanted lines are settled.
 * `workers` is an array of sw_worker_count() structures of `worker_size` bytes, each starting with an
 * SwWorker; all but the first run on threads of their own, and help through the game's hash table.
 */
SwAnalysis *sw_deepen(const SwSearcher *searcher, const SwBudget *budget, const SwMove *moves, guint count,
                      gpointer workers, gsize worker_size);

/* For a search outside sw_deepen(): a worker that aborts after this many nodes. */
static inline SwWorker sw_worker_alone(guint64 nodes)
{
    return (SwWorker){.next_poll = nodes};
}

void sw_worker_poll(SwWorker *worker);

/* A claim says that a thread is searching this position. It is only a hint, so one may displace another. */
static inline gboolean sw_worker_is_claimed(const SwWorker *worker, guint64 key)
{
    return atomic_load_explicit(&worker->claims[key % SW_CLAIMS], memory_order_relaxed) == key >> 32;
}

static inline void sw_worker_claim(SwWorker *worker, guint64 key, gboolean claimed)
{
    atomic_store_explicit(&worker->claims[key % SW_CLAIMS], claimed ? key >> 32 : 0, memory_order_relaxed);
}

/* Counts a node. Returns FALSE once the search must end. */
static inline gboolean sw_worker_visit(SwWorker *worker)
{
    if (!worker->aborted && G_UNLIKELY(++worker->nodes >= worker->next_poll))
        sw_worker_poll(worker);
    return !worker->aborted;
}
