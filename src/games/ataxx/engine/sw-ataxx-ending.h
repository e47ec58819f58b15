/* Questions for the solver of ataxx-clone. Their answers mean nothing once the worker has aborted. */
#pragma once

#include "sw-ataxx-kernel.h"

/* Narrow enough to tell a win, a draw and a loss apart. */
SwAtaxxRange sw_ataxx_ending_result(SwAtaxxWorker *worker, const SwAtaxxBoard *board);
/* The mover's final lead. A good guess saves time. */
int sw_ataxx_ending_lead(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int guess);
/* Adds moves to the line that keep the lead within the board's range. An abort only shortens it. */
void sw_ataxx_ending_extend(SwAtaxxWorker *worker, const SwAtaxxBoard *board, SwAtaxxRange range,
                            SwCandidate *candidate);

/* 1 for a win, 0 for a draw and -1 for a loss. */
static inline int sw_ataxx_range_result(SwAtaxxRange range)
{
    return (range.least > 0) - (range.most < 0);
}

static inline SwAtaxxRange sw_ataxx_range_opposite(SwAtaxxRange range)
{
    return (SwAtaxxRange){-range.most, -range.least};
}
