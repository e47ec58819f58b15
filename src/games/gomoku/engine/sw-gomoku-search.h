/* Principal-variation search below the root, on one thread. */
#pragma once

#include "sw-gomoku-thinker.h"

/* The score of a root move, or of a pass for SW_NO_CELL; as SwSearcher's search_move(). Sets lines[1]. */
int sw_gomoku_search_move(SwGomokuThinker *thinker, int cell, int rank, int depth, int alpha, int beta);
/* The score of the board as it stands, for the side to move. */
int sw_gomoku_search_position(SwGomokuThinker *thinker, int depth);
