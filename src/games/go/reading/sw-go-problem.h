/* Solves a board as a problem: finds the contest in which the side to move has most to gain, and the move. */
#pragma once

#include "sw-budget.h"
#include "sw-go-board.h"

/* `policy` rates the moves by point. It chooses among equals, and where the reading finds nothing. */
SwAnalysis *sw_go_solve_problem(const SwRequest *request, const SwBudget *budget, const float *policy);
