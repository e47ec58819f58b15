/* What people of a given rank play, by the network that learnt it from their games. */
#pragma once

#include "sw-go-network.h"
#include "sw-go-tree.h"
#include "sw-request.h"

/* By point. People are never expected to pass. */
void sw_go_predict_person(const SwGoBoard *board, double grade, int symmetry, float policy[SW_GO_MAX_POINTS]);

/* Moves the edges that the limits' person thinks of to the front, and returns how many they are: at least
 * one, if any. `evaluation` is the engine's own. */
guint sw_go_draw_thoughts(const SwLimits *limits, const SwGoBoard *board, const SwGoEvaluation *evaluation,
                          SwGoEdge *edges, guint count);
