/* Makes the weak levels overlook moves as people do: quiet ones often, obvious ones seldom. */
#pragma once

#include "sw-go-network.h"
#include "sw-go-tree.h"
#include "sw-request.h"

/* Moves the edges that are noticed to the front, and returns how many they are: at least one, if any. */
guint sw_go_keep_noticed(const SwLimits *limits, const SwGoBoard *board, const SwGoEvaluation *evaluation,
                         SwGoEdge *edges, guint count);
