/* Makes the weak levels overlook what beginners do: a diagonal, or a line far from the last move. */
#pragma once

#include "sw-gomoku-board.h"
#include "sw-request.h"

/* Moves those that are seen to the front, and returns how many they are. A five and its block always are. */
guint sw_gomoku_keep_noticed(const SwGomokuBoard *board, const SwLimits *limits, int last_cell, SwMove *moves,
                             guint count);
