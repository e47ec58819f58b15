/* Answers SW_ASK_SOLUTION: finds the contest on the board, reads it, and proves what it can. */
#pragma once

#include "sw-budget.h"
#include "sw-go-weights.h"

SwAnalysis *sw_go_solve_problem(const SwRequest *request, const SwBudget *budget, const SwGoWeights *weights);
