/* Bent four in the corner, which looks like a seki and is dead under territory rules. */
#pragma once

#include "sw-go-board.h"

/* Corrects `dead` wherever a group has nothing but such a corner: it is dead, and the stones inside live. */
void sw_go_rule_on_bent_fours(const SwGoBoard *board, SwGoSet *dead);
