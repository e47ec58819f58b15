/* Finds opening stones that leave neither side ahead. */
#pragma once

#include "sw-gomoku-thinker.h"

#define SW_MOST_BALANCING_STONES 8

/*
 * Answers a request with `count` moves drawn at random, the sides taking turns, in a cluster that joins any
 * stones on the board. The greater the budget, the surer the balance. The board needs room for them.
 */
SwAnalysis *sw_gomoku_balance(SwGomokuThinker *thinker, guint count, const SwBudget *budget);
