/* A board's moves in the order of the learned policy and the search's history. */
#pragma once

#include "sw-ataxx-weights.h"

#define SW_ATAXX_HISTORY_LIMIT 8192
#define SW_ATAXX_HISTORY_PER_PRIORITY 32
#define SW_ATAXX_MOVE_BITS 13
#define SW_ATAXX_KEY_BLOCK 8

/* A key is a priority, made positive, above a move. So no two are equal, and none is 0. */
typedef struct {
    guint32 keys[SW_ATAXX_MAX_MOVES + SW_ATAXX_KEY_BLOCK];
    guint count;
} SwAtaxxOrder;

static inline SwAtaxxMove sw_ataxx_key_move(guint32 key)
{
    return (SwAtaxxMove)(key & ((1U << SW_ATAXX_MOVE_BITS) - 1));
}

static inline int sw_ataxx_key_priority(guint32 key)
{
    return (int)(key >> SW_ATAXX_MOVE_BITS);
}

static inline guint32 sw_ataxx_key(int priority, SwAtaxxMove move)
{
    /* Beyond what any weights add up to. */
    return (guint32)(priority + (1 << 18)) << SW_ATAXX_MOVE_BITS | move;
}

static inline int sw_ataxx_role_priority(const gint16 *policy, SwAtaxxCellTerms terms, SwAtaxxRole role)
{
    return policy[terms.pattern + role * SW_ATAXX_PATTERNS] +
           policy[terms.context + role * SW_ATAXX_CONTEXTS];
}

/* Call once the first `count` keys are written. */
static inline void sw_ataxx_order_end(SwAtaxxOrder *order, guint count)
{
    memset(&order->keys[count], 0, SW_ATAXX_KEY_BLOCK * sizeof *order->keys);
    order->count = count;
}

/* The game must not be over. `history` is indexed by move. */
static inline void sw_ataxx_order_fill(SwAtaxxOrder *order, const SwAtaxxNet *net, const SwAtaxxBoard *board,
                                       const gint16 *history)
{
    const gint16 *policy = net->weights.policy;
    guint phase = sw_ataxx_phase(board), count = 0;
    guint64 contested = sw_ataxx_contested(board);
    guint64 targets = sw_ataxx_targets(board, board->own);
    guint64 jumpers = board->jumps ? sw_ataxx_grow(sw_ataxx_grow(targets)) & board->own : 0;

    int origins[SW_ATAXX_CELLS];
    for (guint64 rest = jumpers; rest;) {
        guint from = sw_ataxx_take(&rest);
        origins[from] = sw_ataxx_role_priority(policy, sw_ataxx_cell_terms(board, phase, contested, from),
                                               SW_ATAXX_JUMP_ORIGIN);
    }
    while (targets) {
        guint to = sw_ataxx_take(&targets);
        SwAtaxxCellTerms terms = sw_ataxx_cell_terms(board, phase, contested, to);
        guint64 flipped = sw_ataxx_neighbours[to] & board->other;
        int wipe_out = flipped == board->other ? 16 * SW_ATAXX_LOGIT : 0;
        SwAtaxxMove move = sw_ataxx_move(to, to);
        order->keys[count] = sw_ataxx_key(sw_ataxx_role_priority(policy, terms, SW_ATAXX_CLONE_TARGET) +
                                              wipe_out + history[move] / SW_ATAXX_HISTORY_PER_PRIORITY,
                                          move);
        count += (sw_ataxx_neighbours[to] & board->own) != 0;

        int landing = sw_ataxx_role_priority(policy, terms, SW_ATAXX_JUMP_TARGET) + wipe_out;
        for (guint64 rest = sw_ataxx_jump_ring[to] & jumpers; rest;) {
            guint from = sw_ataxx_take(&rest);
            int hole = policy[sw_ataxx_hole_term(phase, from, board->own | flipped, board->other ^ flipped)];
            move = sw_ataxx_move(from, to);
            order->keys[count++] = sw_ataxx_key(
                landing + origins[from] + hole + history[move] / SW_ATAXX_HISTORY_PER_PRIORITY, move);
        }
    }
    if (count == 0)
        order->keys[count++] = sw_ataxx_key(0, SW_ATAXX_PASS);
    sw_ataxx_order_end(order, count);
}

/* The greatest key below `previous`, which starts as G_MAXUINT32; 0 after the last. It has no branch to miss.
 */
static inline guint32 sw_ataxx_order_next(const SwAtaxxOrder *order, guint32 previous)
{
    guint32 nearest = previous - 1;
    guint count = (order->count + SW_ATAXX_KEY_BLOCK - 1) & -(guint)SW_ATAXX_KEY_BLOCK;
    for (guint i = 0; i < count; i++)
        nearest = MIN(nearest, previous - 1 - order->keys[i]);
    return previous - 1 - nearest;
}
