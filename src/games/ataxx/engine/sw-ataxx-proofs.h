/* What the solver has proven, kept in a table of its own. Threads share it without locks. */
#pragma once

#include "sw-ataxx-board.h"
#include "sw-table.h"

/*
 * A bound on the mover's final lead in the cells that can still change. More stones never hurt a side, so it
 * holds for any colouring in which the stones of `zone` belong to the side that the bound favours. The zone
 * of a lower bound also has the empty cell of its move, if the move matters.
 */
typedef struct {
    int lead;
    guint64 zone;
} SwAtaxxProof;

/* A slot's data is a zone. The key's low bits follow from the bucket, so a code for the bound replaces them.
 */
#define SW_ATAXX_CODES_PER_BOUND ((guint64)256)
#define SW_ATAXX_CODES (2 * SW_ATAXX_CODES_PER_BOUND)

static inline guint64 sw_ataxx_bound_code(gboolean is_lower, int lead)
{
    return (is_lower ? SW_ATAXX_CODES_PER_BOUND : 0) + (guint64)(lead + SW_ATAXX_CELLS);
}

/* Looks for a bound that says whether the mover reaches the goal. The loop has no branch to miss. */
static inline gboolean sw_ataxx_proofs_find(const SwTable *table, guint64 key, const SwAtaxxBoard *board,
                                            int goal, SwAtaxxProof *proof)
{
    SwSlot *bucket = sw_table_bucket(table, key);
    guint64 out_of_reach = board->other | (board->empty & ~sw_ataxx_grow(board->own));
    guint64 missing = sw_ataxx_bound_code(FALSE, goal), reaching = sw_ataxx_bound_code(TRUE, goal);
    guint64 codes[SW_BUCKET_SLOTS], zones[SW_BUCKET_SLOTS];
    guint found = 0;
    for (guint i = 0; i < SW_BUCKET_SLOTS; i++) {
        zones[i] = atomic_load_explicit(&bucket[i].data, memory_order_relaxed);
        codes[i] =
            atomic_load_explicit(&bucket[i].check, memory_order_relaxed) ^ zones[i] ^ (key & -SW_ATAXX_CODES);
        guint misses = (codes[i] < missing) & !(zones[i] & board->own);
        guint reaches = (codes[i] - reaching < SW_ATAXX_CODES - reaching) & !(zones[i] & out_of_reach);
        found |= (misses | reaches) << i;
    }
    if (!found)
        return FALSE;
    int slot = __builtin_ctz(found);
    *proof = (SwAtaxxProof){(int)(codes[slot] % SW_ATAXX_CODES_PER_BOUND) - SW_ATAXX_CELLS, zones[slot]};
    return TRUE;
}

static inline guint64 sw_ataxx_proofs_swap(_Atomic guint64 *word, guint64 value)
{
    guint64 old = atomic_load_explicit(word, memory_order_relaxed);
    atomic_store_explicit(word, value, memory_order_relaxed);
    return old;
}

/* One key has many proofs, so the new one goes first, and the bucket's oldest drops out. */
static inline void sw_ataxx_proofs_add(const SwTable *table, guint64 key, int goal, SwAtaxxProof proof)
{
    SwSlot *bucket = sw_table_bucket(table, key);
    guint64 data = proof.zone;
    guint64 check = ((key & -SW_ATAXX_CODES) | sw_ataxx_bound_code(proof.lead >= goal, proof.lead)) ^ data;
    for (guint i = 0; i < SW_BUCKET_SLOTS; i++) {
        data = sw_ataxx_proofs_swap(&bucket[i].data, data);
        check = sw_ataxx_proofs_swap(&bucket[i].check, check);
    }
}
