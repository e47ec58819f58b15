/* What threats force: wins that need no search, wins by continuous fours, and the moves that meet a threat.
 */
#pragma once

#include "sw-gomoku-board.h"

#define SW_MAX_FOURS 16

/* For the side to move. */
typedef struct {
    int plies; /* to the winning five, or negated to the losing one; 0 where nothing is known */
    int cell;  /* the move that wins, or else the one forced; or SW_NO_CELL */
} SwForecast;

/* What the threats on the board show at a glance. */
SwForecast sw_gomoku_glance(SwGomokuBoard *board);

/* A search for a win in which every move makes a four. */
typedef struct {
    int nodes_left;          /* set by the caller, and counted down */
    int fours[SW_MAX_FOURS]; /* after a win: the first moves; from there sw_gomoku_glance() sees the rest */
    int four_count;
} SwFoursSearch;

/* The plies to the five, or 0. For a position in which a glance shows nothing. */
int sw_gomoku_win_by_fours(SwGomokuBoard *board, SwFoursSearch *search);
/* The same for a win that starts on `cell`, which must not leave the opponent a five. */
int sw_gomoku_win_from_four(SwGomokuBoard *board, SwFoursSearch *search, int cell);

/*
 * Where the opponent threatens an open four, or a four and a three, lists the moves that do not lose to it
 * (some may be fouls) and returns the plies that such a loss takes. Otherwise lists nothing and returns 0.
 * For a position in which a glance shows nothing.
 */
int sw_gomoku_list_defences(SwGomokuBoard *board, SwCellList *list);
