/* Judges quiet positions, and guesses which moves are worth searching. It follows a board only when asked. */
#pragma once

#include "sw-gomoku-board.h"
#include "sw-gomoku-network.h"

typedef struct {
    SwSurvey survey;
    guint64 surveyed;              /* the hash of its position */
    guint16 places[SW_GRID_CELLS]; /* of cells in its list; stale for the others */
    const SwGomokuNetwork *network;
    SwShapes shapes;
    guint16 path[SW_GOMOKU_MAX_PLY]; /* the board's moves that it has followed */
    int ply;
    SwColor first_mover;
    int earlier[2]; /* the two moves before the board was loaded, the later first; SW_NO_CELL where unknown */
} SwGomokuEval;

typedef struct {
    int value;
    int doubt; /* how far a search is likely to move the value */
} SwGomokuVerdict;

/* For a board that has just been loaded. */
void sw_gomoku_eval_load(SwGomokuEval *eval, const SwGomokuNetwork *network, const SwGomokuBoard *board);
/* For the side to move. */
SwGomokuVerdict sw_gomoku_judge(SwGomokuEval *eval, const SwGomokuBoard *board);
/* The empty cells near stones. The list lasts until the evaluation is asked about another position. */
const SwCellList *sw_gomoku_near_cells(SwGomokuEval *eval, const SwGomokuBoard *board);
/* Gives each move a rating; the better it looks, the higher. */
void sw_gomoku_rate_moves(SwGomokuEval *eval, const SwGomokuBoard *board, const SwCellList *moves,
                          int *ratings);

static inline int sw_gomoku_evaluate(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    return sw_gomoku_judge(eval, board).value;
}
