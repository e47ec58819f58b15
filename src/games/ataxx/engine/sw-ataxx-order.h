/* A board's moves in the order of the learned policy and the search's history. */
#pragma once

#include "sw-ataxx-network.h"

#include <string.h>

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

/* Call once the first `count` keys are written. */
static inline void sw_ataxx_order_end(SwAtaxxOrder *order, guint count)
{
    memset(&order->keys[count], 0, SW_ATAXX_KEY_BLOCK * sizeof *order->keys);
    order->count = count;
}

static inline int sw_ataxx_wipe_out_bonus(const SwAtaxxBoard *board, guint to)
{
    return board->other & ~sw_ataxx_neighbours[to] ? 0 : 16 * SW_ATAXX_LOGIT;
}

/* The game must not be over. `history` is indexed by move. */
static inline void sw_ataxx_order_fill(SwAtaxxOrder *order, const SwAtaxxNet *net, const SwAtaxxBoard *board,
                                       const SwAtaxxSurvey *survey, const gint16 *history)
{
    SwAtaxxRatings rated;
    net->arithmetic->rate(net, board, survey, &rated);
    const gint32 *holes = net->holes[sw_ataxx_phase(board)];
    guint count = 0;
    for (guint64 targets = rated.cells[SW_ATAXX_CLONE_TARGET]; targets;) {
        guint to = sw_ataxx_take(&targets);
        SwAtaxxMove move = sw_ataxx_move(to, to);
        order->keys[count++] =
            sw_ataxx_key(rated.ratings[SW_ATAXX_CLONE_TARGET][to] + sw_ataxx_wipe_out_bonus(board, to) +
                             history[move] / SW_ATAXX_HISTORY_PER_PRIORITY,
                         move);
    }
    for (guint64 targets = rated.cells[SW_ATAXX_JUMP_TARGET]; targets;) {
        guint to = sw_ataxx_take(&targets);
        int landing = rated.ratings[SW_ATAXX_JUMP_TARGET][to] + sw_ataxx_wipe_out_bonus(board, to);
        for (guint64 origins = sw_ataxx_jump_ring[to] & board->own; origins;) {
            guint from = sw_ataxx_take(&origins);
            int hole = holes[sw_ataxx_hole(board, from, to)];
            SwAtaxxMove move = sw_ataxx_move(from, to);
            order->keys[count++] = sw_ataxx_key(landing + rated.ratings[SW_ATAXX_JUMP_ORIGIN][from] + hole +
                                                    history[move] / SW_ATAXX_HISTORY_PER_PRIORITY,
                                                move);
        }
    }
    if (count == 0)
        order->keys[count++] = sw_ataxx_key(0, SW_ATAXX_PASS);
    sw_ataxx_order_end(order, count);
}

/* For a board outside a search. */
static inline void sw_ataxx_order_afresh(SwAtaxxOrder *order, const SwAtaxxNet *net,
                                         const SwAtaxxBoard *board)
{
    static const gint16 no_history[SW_ATAXX_PASS + 1];
    SwAtaxxSurvey survey;
    net->arithmetic->survey(net, board, &survey);
    sw_ataxx_order_fill(order, net, board, &survey, no_history);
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
