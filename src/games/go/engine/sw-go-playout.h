/* Quick, half-random games to the very end. They see the fate of large groups, which the network can miss. */
#pragma once

#include "sw-go-board.h"
#include "sw-random.h"

/* Adds 1 to the ownership of each point that Black ends up with, and takes it from White's. Returns
 * the score by area. */
int sw_go_play_out(const SwGoBoard *start, SwRandom *random, float *ownership);
