/* The alpha-beta engines' hash table. Threads share it without locks: a torn entry fails its key check. */
#pragma once

#include "sw-request.h"

#include <string.h>

typedef enum {
    SW_BOUND_NONE,
    SW_BOUND_UPPER,
    SW_BOUND_LOWER,
    SW_BOUND_EXACT, /* both of the above */
} SwBound;

typedef struct {
    guint16 move; /* in the engine's own code */
    gint16 score;
    gint16 eval;
    guint8 depth;
    guint8 bound : 2;
    guint8 age : 6; /* the table sets it */
} SwEntry;
G_STATIC_ASSERT(sizeof(SwEntry) == sizeof(guint64));

#define SW_BUCKET_SLOTS 4

typedef struct {
    _Atomic guint64 check; /* the key XOR the data */
    _Atomic guint64 data;
} SwSlot;

#define SW_BUCKET_BYTES (SW_BUCKET_SLOTS * sizeof(SwSlot))

/* All zero is a table with no memory yet. */
typedef struct {
    SwSlot *slots;
    guint64 bucket_mask;
    guint8 age;
    gpointer memory;
} SwTable;

/* Call before each search. It keeps the entries unless the limits ask for another size. */
void sw_table_prepare(SwTable *table, const SwLimits *limits);
/* Frees the memory, and so forgets everything. */
void sw_table_clear(SwTable *table);

static inline gsize sw_table_bytes(const SwTable *table)
{
    return (table->bucket_mask + 1) * SW_BUCKET_BYTES;
}

static inline SwSlot *sw_table_bucket(const SwTable *table, guint64 key)
{
    return table->slots + (key & table->bucket_mask) * SW_BUCKET_SLOTS;
}

static inline void sw_table_prefetch(const SwTable *table, guint64 key)
{
    __builtin_prefetch(sw_table_bucket(table, key));
}

/* Reads the slot, and says whether it is this key's. */
static inline gboolean sw_slot_read(SwSlot *slot, guint64 key, SwEntry *entry)
{
    guint64 data = atomic_load_explicit(&slot->data, memory_order_relaxed);
    memcpy(entry, &data, sizeof data);
    return (atomic_load_explicit(&slot->check, memory_order_relaxed) ^ data) == key && data != 0;
}

/* Keys can collide, so check that the entry's move is legal. Without a hit, the entry is all zero. */
static inline gboolean sw_table_probe(const SwTable *table, guint64 key, SwEntry *entry)
{
    SwSlot *bucket = sw_table_bucket(table, key);
    for (guint i = 0; i < SW_BUCKET_SLOTS; i++)
        if (sw_slot_read(&bucket[i], key, entry))
            return TRUE;
    *entry = (SwEntry){0};
    return FALSE;
}

/* Replaces this key's entry, or else the bucket's shallowest, counting older ones as shallower. */
static inline void sw_table_store(const SwTable *table, guint64 key, SwEntry entry)
{
    SwSlot *bucket = sw_table_bucket(table, key), *victim = bucket;
    int least_worth = G_MAXINT;
    for (guint i = 0; i < SW_BUCKET_SLOTS; i++) {
        SwEntry old;
        if (sw_slot_read(&bucket[i], key, &old) || old.age == 0) {
            victim = &bucket[i];
            break;
        }
        int worth = old.depth - 4 * ((table->age - old.age) & 63);
        if (worth < least_worth) {
            least_worth = worth;
            victim = &bucket[i];
        }
    }
    guint64 data;
    entry.age = table->age;
    memcpy(&data, &entry, sizeof data);
    atomic_store_explicit(&victim->data, data, memory_order_relaxed);
    atomic_store_explicit(&victim->check, key ^ data, memory_order_relaxed);
}

/* What a fail-soft result says, given the window that the node started with. */
static inline SwBound sw_bound_of(int score, int alpha, int beta)
{
    return score >= beta ? SW_BOUND_LOWER : score > alpha ? SW_BOUND_EXACT : SW_BOUND_UPPER;
}

/* Whether a stored score settles a node with this window. */
static inline gboolean sw_bound_cuts(SwBound bound, int score, int alpha, int beta)
{
    SwBound needed = sw_bound_of(score, alpha, beta);
    return (bound & needed) == needed;
}
