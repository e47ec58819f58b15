#include "sw-go-cache.h"

struct SwGoCache {
    GMutex lock;
    int width, height;
    gsize bytes;
    gsize points; /* a slot holds this much policy and ownership, then the score and the spread */
    gsize n_slots;
    guint64 *keys; /* 0 where empty */
    float *values;
};

static gsize slot_floats(const SwGoCache *cache)
{
    return 2 * cache->points + 2;
}

SwGoCache *sw_go_cache_renew(SwGoCache *old, const SwGoBoard *board, gsize bytes)
{
    if (old && old->width == board->width && old->height == board->height && old->bytes == bytes)
        return old;
    g_clear_pointer(&old, sw_go_cache_free);

    SwGoCache *cache = g_new(SwGoCache, 1);
    *cache =
        (SwGoCache){.width = board->width, .height = board->height, .bytes = bytes, .points = board->end};
    g_mutex_init(&cache->lock);
    cache->n_slots = MAX(bytes / (slot_floats(cache) * sizeof(float) + sizeof(guint64)), 1);
    cache->keys = g_new0(guint64, cache->n_slots);
    cache->values = g_new(float, slot_floats(cache) * cache->n_slots);
    return cache;
}

void sw_go_cache_free(SwGoCache *cache)
{
    g_mutex_clear(&cache->lock);
    g_free(cache->keys);
    g_free(cache->values);
    g_free(cache);
}

guint64 sw_go_cache_key(const SwGoBoard *board, int symmetry)
{
    guint64 rest = (board->ko * 4 + board->to_move) * SW_GO_SYMMETRIES + symmetry;

    for (int i = 0; i < SW_GO_RECENT_MOVES; i++)
        rest = rest * SW_GO_MAX_POINTS + board->recent[i];
    return MAX(board->hash ^ sw_go_scatter(rest), 1);
}

bool sw_go_cache_find(SwGoCache *cache, guint64 key, SwGoEvaluation *evaluation)
{
    gsize slot = key % cache->n_slots;
    const float *values = cache->values + slot * slot_floats(cache);

    g_mutex_lock(&cache->lock);
    bool found = cache->keys[slot] == key;
    if (found) {
        memcpy(evaluation->policy, values, cache->points * sizeof(float));
        memcpy(evaluation->ownership, values + cache->points, cache->points * sizeof(float));
        evaluation->score = values[2 * cache->points];
        evaluation->spread = values[2 * cache->points + 1];
    }
    g_mutex_unlock(&cache->lock);
    return found;
}

void sw_go_cache_store(SwGoCache *cache, guint64 key, const SwGoEvaluation *evaluation)
{
    gsize slot = key % cache->n_slots;
    float *values = cache->values + slot * slot_floats(cache);

    g_mutex_lock(&cache->lock);
    cache->keys[slot] = key;
    memcpy(values, evaluation->policy, cache->points * sizeof(float));
    memcpy(values + cache->points, evaluation->ownership, cache->points * sizeof(float));
    values[2 * cache->points] = evaluation->score;
    values[2 * cache->points + 1] = evaluation->spread;
    g_mutex_unlock(&cache->lock);
}
