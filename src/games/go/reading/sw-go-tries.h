/* The moves that a reading tries first. It finds any others that matter through the zones. */
#pragma once

#include "sw-go-goal.h"

typedef struct {
    int point;
    int promise; /* higher for a likelier move; about 10 for each doubling of the odds */
} SwGoTry;

/* Stores the moves of the side to move in no order, a ko that may not be retaken yet included, and returns
 * how many there are. */
int sw_go_list_tries(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance,
                     SwGoTry tries[SW_GO_MAX_AREA]);
