/* Recent evaluations of boards of one size, shared by threads. A newer one overwrites whatever is in its
 * slot. */
#pragma once

#include "sw-go-network.h"

typedef struct SwGoCache SwGoCache;

/* Returns `old`, which may be NULL, if it is for such boards and of that size; otherwise replaces it. */
SwGoCache *sw_go_cache_renew(SwGoCache *old, const SwGoBoard *board, gsize bytes);
void sw_go_cache_free(SwGoCache *cache);

/* Of everything that the network sees, so that the cache changes a search's speed and never its result. */
guint64 sw_go_cache_key(const SwGoBoard *board, int symmetry);
bool sw_go_cache_find(SwGoCache *cache, guint64 key, SwGoEvaluation *evaluation);
void sw_go_cache_store(SwGoCache *cache, guint64 key, const SwGoEvaluation *evaluation);
