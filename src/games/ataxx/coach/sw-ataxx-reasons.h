/* What a move does worse than another, counted along the two lines. */
#pragma once

#include "sw-ataxx-board.h"
#include "sw-fact.h"

#define SW_ATAXX_COMPARED_PLIES 4

/* A move and the play expected after it. Once the game is over, there are only passes on the same board. */
typedef struct {
    SwAtaxxMove moves[SW_ATAXX_COMPARED_PLIES];
    SwAtaxxBoard after[SW_ATAXX_COMPARED_PLIES];
    guint length; /* up to the end of the game */
} SwAtaxxLine;

typedef struct {
    SwColor mover;
    SwAtaxxBoard before;
    SwAtaxxLine played, better;
} SwAtaxxComparison;

/* These give no kind where none applies, and leave the fact's lines to the caller. */
SwFact sw_ataxx_find_sudden_end(const SwAtaxxComparison *lines);
SwFact sw_ataxx_find_wipe_out(const SwAtaxxComparison *lines);
SwFact sw_ataxx_find_glaring_flip(const SwAtaxxComparison *lines);
SwFact sw_ataxx_find_reason(const SwAtaxxComparison *lines);

/* A quick test that spares most moves of a decided game the search for a wipe-out or a glaring flip. */
gboolean sw_ataxx_may_be_oversight(const SwAtaxxBoard *before, const SwAtaxxBoard *after);
