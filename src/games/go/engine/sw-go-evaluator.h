/* One thread's way to the engine's network, through its cache. */
#pragma once

#include "sw-go-cache.h"

typedef struct {
    const SwGoWeights *weights;
    SwGoNetwork *network;
    SwGoCache *cache;
} SwGoEvaluator;

static inline SwGoEvaluator sw_go_evaluator(const SwGoWeights *weights, SwGoCache *cache,
                                            const SwGoBoard *board)
{
    return (SwGoEvaluator){weights, sw_go_network_new(weights, NULL, board), cache};
}

static inline void sw_go_evaluator_clear(SwGoEvaluator *evaluator)
{
    sw_go_network_free(evaluator->network);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwGoEvaluator, sw_go_evaluator_clear)

/* The seed chooses a symmetry for each position, which is all that makes one game differ from another. */
static inline void sw_go_evaluate(SwGoEvaluator *evaluator, const SwGoBoard *board, guint64 seed,
                                  SwGoEvaluation *evaluation)
{
    int symmetry = (int)(sw_go_scatter(seed ^ board->hash) % SW_GO_SYMMETRIES);
    guint64 key = sw_go_cache_key(board, symmetry);

    if (sw_go_cache_find(evaluator->cache, key, evaluation))
        return;
    sw_go_network_evaluate(evaluator->network, board, symmetry, evaluation);
    sw_go_cache_store(evaluator->cache, key, evaluation);
}
