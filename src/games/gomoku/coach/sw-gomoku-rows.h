/* Rows of stones as a teacher points them out: twos, threes and fours, each along one direction. */
#pragma once

#include "sw-gomoku-board.h"

/* A row that a stone on the empty `cell` would extend. */
typedef struct {
    int cell; /* SW_NO_CELL where there is none */
    int direction;
} SwRow;

/* These two give a bit for each direction. An open three counts only if it can become an open four. */
guint sw_gomoku_rows_made(const SwGomokuBoard *board, SwColor color, int cell, SwLineKind at_least);
guint sw_gomoku_threes_made(SwGomokuBoard *board, SwColor color, int cell);

/* An open three on the board, by a cell that makes it an open four. */
SwRow sw_gomoku_find_three(SwGomokuBoard *board, SwColor color);
gboolean sw_gomoku_row_passes(SwRow row, int cell);
/* Whether the mover's stone on `cell` would leave the opponent no open four and no double four. */
gboolean sw_gomoku_stops_threes(SwGomokuBoard *board, int cell);
/* Whether it would make a four, or else threaten a win by fours or by a fork. */
gboolean sw_gomoku_is_threat(SwGomokuBoard *board, int cell);
/* The side to move faces a four or an open three. */
gboolean sw_gomoku_must_defend(SwGomokuBoard *board);

/* Adds the stones of `color` that a stone on `cell` would join in those directions. */
void sw_gomoku_light_rows(SwFact *fact, const SwGomokuBoard *board, SwColor color, int cell,
                          guint directions);

static inline int sw_count_directions(guint directions)
{
    return __builtin_popcount(directions);
}

static inline int sw_first_direction(guint directions)
{
    return g_bit_nth_lsf(directions, -1);
}
