/* The contests on a board, each read with either side first to learn what a move there is worth. */
#pragma once

#include "sw-go-fate.h"

typedef struct {
    SwGoProver *prover;
    const SwGoBoard *board;
    float stake;        /* roughly in stones */
    SwGoOutlook first;  /* with the side to move first */
    SwGoOutlook second; /* if it passes */
} SwGoContest;

/* The groups that are shut in and the chains that are short of liberties, the largest stake first. The board
 * must outlast them. */
GArray *sw_go_find_contests(const SwGoBoard *board);

/* Reads on for about so many nodes. */
void sw_go_contest_advance(SwGoContest *contest, uint64_t nodes);

/* What moving first gains. It counts for less while it is not read out. */
float sw_go_contest_gain(const SwGoContest *contest);

/* What more reading may well find it to gain; 0 once that is pointless. */
float sw_go_contest_promise(const SwGoContest *contest);

/* The opponent's outlook after a move of the side to move, read for up to so many more nodes. */
SwGoOutlook sw_go_contest_weigh(const SwGoContest *contest, int point, uint64_t nodes);
