/* Names a chain's fate, from a prover's answers with the kos going either way. */
#pragma once

#include "sw-go-prover.h"

/* Reads with `board->to_move` first, until the prover has used `node_limit` nodes since it was made. What
 * is left after a guess goes into proving it. */
SwGoReading sw_go_read_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit);

/* The same, but it stops at the guess. */
SwGoReading sw_go_guess_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit);
