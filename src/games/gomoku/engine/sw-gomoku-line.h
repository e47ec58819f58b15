/* Turns what the search found into the line that a candidate shows. */
#pragma once

#include "sw-gomoku-thinker.h"

/* Appends the best play after the candidate's move. A proven win or loss is played on to its five. */
void sw_gomoku_write_line(SwGomokuThinker *thinker, SwCandidate *candidate);

static inline int sw_move_cell(SwMove move)
{
    return sw_move_is_pass(move) ? SW_NO_CELL : sw_cell_of(move.to);
}
