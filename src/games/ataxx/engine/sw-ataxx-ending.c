#include "sw-ataxx-ending.h"

static void narrow(SwAtaxxWorker *worker, const SwAtaxxBoard *board, SwAtaxxRange *range, int goal)
{
    int lead = sw_ataxx_solve(worker, board, goal);
    *(lead >= goal ? &range->least : &range->most) = lead;
}

SwAtaxxRange sw_ataxx_ending_result(SwAtaxxWorker *worker, const SwAtaxxBoard *board)
{
    SwAtaxxRange range = {-SW_ATAXX_CELLS, SW_ATAXX_CELLS};
    narrow(worker, board, &range, 1);
    if (range.most == 0)
        narrow(worker, board, &range, 0);
    return range;
}

int sw_ataxx_ending_lead(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int guess)
{
    SwAtaxxRange range = {-SW_ATAXX_CELLS, SW_ATAXX_CELLS};
    while (range.least < range.most && !worker->base.aborted)
        narrow(worker, board, &range, CLAMP(guess, range.least + 1, range.most));
    return range.least;
}

void sw_ataxx_ending_extend(SwAtaxxWorker *worker, const SwAtaxxBoard *board, SwAtaxxRange range,
                            SwCandidate *candidate)
{
    SwAtaxxBoard reached = *board;
    while (!sw_ataxx_is_over(&reached) && candidate->line_length < SW_MAX_LINE) {
        if (sw_ataxx_solve(worker, &reached, range.least) < range.least || worker->base.aborted)
            return;
        candidate->line[candidate->line_length++] = sw_ataxx_move_export(worker->lines[0][0]);
        reached = sw_ataxx_after(&reached, worker->lines[0][0]);
        range = sw_ataxx_range_opposite(range);
    }
}
