#include "sw-ataxx-kernel.h"

static int count_jumps(guint64 stones, guint64 empty)
{
    int count = 0;
    while (stones)
        count += sw_ataxx_count(sw_ataxx_jump_ring[sw_ataxx_take(&stones)] & empty);
    return count;
}

/* `jumps` is how many of the moves are jumps. */
static int count_moves(const SwAtaxxBoard *board, int jumps)
{
    int count = jumps + sw_ataxx_count(sw_ataxx_grow(board->own) & board->empty);
    return count > 0 ? count : !sw_ataxx_is_over(board);
}

/* A move changes few of the opponent's jumps, so only those are counted again. */
static guint64 count_two_plies(const SwAtaxxBoard *board)
{
    int all_jumps = count_jumps(board->other, board->empty);
    guint64 total = 0;
    for (guint64 targets = sw_ataxx_targets(board, board->own); targets;) {
        guint to = sw_ataxx_take(&targets);
        SwAtaxxBoard cloned = sw_ataxx_after(board, sw_ataxx_move(to, to));
        int jumps = all_jumps - sw_ataxx_count(sw_ataxx_jump_ring[to] & board->other) -
                    count_jumps(board->other ^ cloned.own, cloned.empty);
        if (sw_ataxx_neighbours[to] & board->own)
            total += (guint64)count_moves(&cloned, jumps);
        for (guint64 origins = sw_ataxx_jump_ring[to] & board->own; origins;) {
            guint from = sw_ataxx_take(&origins);
            SwAtaxxBoard jumped = cloned;
            jumped.other ^= sw_ataxx_bit(from);
            jumped.empty ^= sw_ataxx_bit(from);
            total +=
                (guint64)count_moves(&jumped, jumps + sw_ataxx_count(sw_ataxx_jump_ring[from] & jumped.own));
        }
    }
    return total;
}

guint64 SW_BUILT(sw_ataxx_perft)(const SwAtaxxBoard *board, guint depth)
{
    if (depth == 0)
        return 1;
    if (sw_ataxx_is_over(board))
        return 0;
    if (depth == 1)
        return (guint64)count_moves(board, board->jumps ? count_jumps(board->own, board->empty) : 0);
    if (depth == 2 && board->jumps && board->idle_plies + 1 < SW_ATAXX_IDLE_LIMIT &&
        sw_ataxx_targets(board, board->own))
        return count_two_plies(board);

    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    guint count = sw_ataxx_moves(board, moves);
    guint64 total = 0;
    for (guint i = 0; i < count; i++) {
        SwAtaxxBoard next = sw_ataxx_after(board, moves[i]);
        total += SW_BUILT(sw_ataxx_perft)(&next, depth - 1);
    }
    return total;
}
