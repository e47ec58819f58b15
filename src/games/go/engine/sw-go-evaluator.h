/* One thread's way to the engine's network, through its cache. */
#pragma once

#include "sw-go-cache.h"

typedef struct {
    const SwGoWeights *weights;
    SwGoNetwork *network;
    SwGoCache *cache;
    /* The network errs differently under each. With one for a whole search, its errors cancel between moves.
     */
    int symmetry;
} SwGoEvaluator;

static inline SwGoEvaluator sw_go_evaluator(const SwGoWeights *weights, SwGoCache *cache,
                                            const SwGoBoard *board, int symmetry)
{
    return (SwGoEvaluator){weights, sw_go_network_new(weights, NULL, board), cache, symmetry};
}

static inline void sw_go_evaluator_clear(SwGoEvaluator *evaluator)
{
    sw_go_network_free(evaluator->network);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwGoEvaluator, sw_go_evaluator_clear)

static inline void sw_go_evaluate(SwGoEvaluator *evaluator, const SwGoBoard *board,
                                  SwGoEvaluation *evaluation)
{
    guint64 key = sw_go_cache_key(board, evaluator->symmetry);

    if (sw_go_cache_find(evaluator->cache, key, evaluation))
        return;
    sw_go_network_evaluate(evaluator->network, board, evaluator->symmetry, evaluation);
    sw_go_cache_store(evaluator->cache, key, evaluation);
}
