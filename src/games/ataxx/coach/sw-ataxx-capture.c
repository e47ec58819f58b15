#include "sw-ataxx-capture.h"

#include "sw-ataxx-facts.h"
#include "sw-ataxx-rules.h"

SwAtaxxCapture sw_ataxx_greatest_capture(const SwAtaxxBoard *board)
{
    SwAtaxxCapture best = {0};
    int best_gain = 0;
    for (guint64 targets = sw_ataxx_is_over(board) ? 0 : sw_ataxx_targets(board, board->own); targets;) {
        SwAtaxxCapture capture = sw_ataxx_capture_at(board, sw_ataxx_take(&targets));
        int gain =
            2 * sw_ataxx_count(capture.flipped) + ((sw_ataxx_neighbours[capture.cell] & board->own) != 0);
        if (gain > best_gain) {
            best = capture;
            best_gain = gain;
        }
    }
    return best;
}

SwFact sw_ataxx_fact_about(const SwFactKind *kind, guint cell, guint64 stones, SwColor color)
{
    SwFact fact = {kind, {sw_ataxx_point(cell)}, 1, {sw_ataxx_count(stones), (int)color}};
    for (stones &= ~sw_ataxx_bit(cell); stones;)
        sw_fact_add_point(&fact, sw_ataxx_point(sw_ataxx_take(&stones)));
    return fact;
}

guint sw_ataxx_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS])
{
    SwAtaxxBoard board = *sw_ataxx_board_of(position);
    SwColor color = sw_position_turn(position).color;
    guint count = 0;
    for (guint side = 0; side < 2 && !sw_ataxx_is_over(&board); side++) {
        board = (SwAtaxxBoard){board.other, board.own, board.empty, board.idle_plies, board.jumps};
        color = sw_opponent(color);
        SwAtaxxCapture capture = sw_ataxx_greatest_capture(&board);
        const SwFactKind *kind =
            sw_ataxx_wipes_out(&board, capture) ? &sw_ataxx_threatens_wipe_out : &sw_ataxx_threatens_flips;
        if (capture.flipped)
            threats[count++] = sw_ataxx_fact_about(kind, capture.cell, capture.flipped, color);
    }
    return count;
}
