/* Why a point is forbidden in Renju, or why one that looks so is not. */
#pragma once

#include "sw-gomoku-grid.h"
#include "sw-rules.h"

/* For a black stone on an empty point. */
SwPointNote sw_renju_explain_point(const SwGomokuGrid *stones, const SwConfig *config, SwPoint point);
