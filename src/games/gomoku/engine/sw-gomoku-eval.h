/* Judges quiet positions, and guesses which moves are worth searching. It follows a board only when asked. */
#pragma once

#include "sw-gomoku-board.h"
#include "sw-gomoku-network.h"

typedef struct {
    SwFeatures sums[SW_GOMOKU_MAX_PLY + 1]; /* by ply */
    const SwGomokuNetwork *network;
    SwShapes shapes;
    guint8 open[SW_GRID_CELLS];
    guint16 path[SW_GOMOKU_MAX_PLY]; /* the board's moves that it has followed */
    int ply;
    SwColor first_mover;
    int earlier[2]; /* the two moves before the board was loaded, the later first; SW_NO_CELL where unknown */
} SwGomokuEval;

/* For a board that has just been loaded. */
void sw_gomoku_eval_load(SwGomokuEval *eval, const SwGomokuNetwork *network, const SwGomokuBoard *board);
/* For the side to move. */
int sw_gomoku_evaluate(SwGomokuEval *eval, const SwGomokuBoard *board);
/* Gives each move a rating; the better it looks, the higher. */
void sw_gomoku_rate_moves(SwGomokuEval *eval, const SwGomokuBoard *board, const SwCellList *moves,
                          int *ratings);
