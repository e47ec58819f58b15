/* The moves that a reading tries first. It finds any others that matter through the zones. */
#pragma once

#include "sw-go-sight.h"

/* Stores moves of the side to move, a ko that may not be retaken yet included, and returns how many. */
int sw_go_list_tries(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance,
                     int tries[SW_GO_MAX_TRIES]);
