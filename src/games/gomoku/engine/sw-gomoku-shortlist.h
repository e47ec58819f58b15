/* A position's best rated moves. A search comes back to it at every depth, so a table keeps them. */
#pragma once

#include "sw-gomoku-thinker.h"

#define SW_SHORTLIST_MOVES 13

typedef struct {
    int rated[SW_SHORTLIST_MOVES]; /* from sw_rated_move(), in any order */
    gint16 gap;                    /* it has every move that is rated this near the best */
    guint8 count;
    guint8 is_crowded; /* a wider gap would let in too many */
} SwShortlist;

/* The best of the defences, or for NULL of the cells near stones. Its gap is narrower only if it is crowded.
 */
SwShortlist sw_gomoku_shortlist(SwGomokuThinker *thinker, const SwCellList *defences, int gap);
/* Writes the moves that it leaves out, with their ratings, and returns how many there are. */
int sw_gomoku_list_others(SwGomokuThinker *thinker, const SwCellList *defences, const SwShortlist *shortlist,
                          int *rated);
