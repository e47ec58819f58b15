/* Proves wins in which every move is a threat. Its proofs go into the hash table, where the search finds
 * them.
 */
#pragma once

#include "sw-gomoku-thinker.h"

/* The shortest win for the side to move that about so many nodes find, or else no plies. */
SwForecast sw_gomoku_solve(SwGomokuThinker *thinker, guint64 nodes);
/* The same for the side that has just moved: the plies to its five, or 0. */
int sw_gomoku_solve_loss(SwGomokuThinker *thinker, guint64 nodes);
/* The first win found for the side to move that takes at most so many plies. */
SwForecast sw_gomoku_solve_within(SwGomokuThinker *thinker, int plies, guint64 nodes);
