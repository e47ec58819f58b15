/* One search: threads that share a tree under one lock, and evaluate its leaves outside the lock. */
#pragma once

#include "sw-budget.h"
#include "sw-go-ending.h"
#include "sw-go-tree.h"

enum {
    SW_GO_MAX_DEPTH = 120
};

typedef struct {
    const SwRequest *request;
    const SwGoPosition *position;
    SwBudget budget;
    SwGoTaste taste; /* of the side to move at the root */
    SwGoPassAdvice pass_advice;

    GMutex lock; /* for all that follows */
    SwGoNode *root;
    gsize bytes;
    guint64 nodes;
    guint depth;
    guint ownership_samples;
    float ownership[SW_GO_MAX_POINTS]; /* their sum */
} SwGoSearch;

/* How the request's memory is shared out. */
static inline gsize sw_go_cache_allowance(const SwRequest *request)
{
    return (request->limits.memory_bytes ? request->limits.memory_bytes : (gsize)256 << 20) / 8;
}

static inline gsize sw_go_tree_allowance(const SwRequest *request)
{
    return 7 * sw_go_cache_allowance(request);
}

/* Evaluates the root and gives it its moves. Takes over `known`, an earlier tree of this position or NULL. */
void sw_go_search_init(SwGoSearch *search, const SwRequest *request, SwGoEvaluator *evaluator,
                       SwGoNode *known);

/* Adds one visit, on any thread. Returns false, and adds none, once the search is over. */
bool sw_go_search_step(SwGoSearch *search, SwGoEvaluator *evaluator);

/* Where the search was of a pass that looked due, and found that it loses ground: starts it again on the
 * other moves, with what is left of the budget. No thread may be searching. */
bool sw_go_search_retract_pass(SwGoSearch *search, SwGoEvaluator *evaluator);

/* Over all that was evaluated. Needs the lock while threads are searching. */
void sw_go_search_mean_ownership(const SwGoSearch *search, float *ownership);

/* Hands over the tree. */
SwGoNode *sw_go_search_finish(SwGoSearch *search);
