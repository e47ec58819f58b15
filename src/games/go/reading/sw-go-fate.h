/* Names a chain's fate, from a prover's answers with the kos going either way. */
#pragma once

#include "sw-go-prover.h"

/* Reads with `board->to_move` first, until the prover has used `node_limit` nodes since it was made. What
 * is left after a guess goes into proving it. */
SwGoReading sw_go_read_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit);

/* The same, but it stops at the guess. */
SwGoReading sw_go_guess_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit);

/* From 0 for a loss to 1 for a win, for that colour. */
float sw_go_fate_worth(const SwGoGoal *goal, SwGoFate fate, int color);

typedef struct {
    SwGoReading reading; /* where the fate is unknown, with the likeliest move so far */
    float prospect;      /* the fate's worth to the first player, or an estimate of it */
} SwGoOutlook;

/* sw_go_guess_fate() for a caller that needs a move even if the nodes run out. */
SwGoOutlook sw_go_weigh_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit);
