/* The shortest win in which every move makes a four. Unlike the search's own test, it leaves no four untried.
 */
#pragma once

#include "sw-gomoku-thinker.h"

/* Answers SW_ASK_WIN_BY_FOURS. */
SwAnalysis *sw_gomoku_find_fours(SwGomokuThinker *thinker, const SwBudget *budget);
