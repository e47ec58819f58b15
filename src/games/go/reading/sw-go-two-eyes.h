/* Benson's test for chains that cannot be captured even if their owner never moves again. */
#pragma once

#include "sw-go-sets.h"

/* Where the chain at `stone` passes, adds the chains and eyes that it lives by to `zone`. */
bool sw_go_has_two_eyes(const SwGoBoard *board, int stone, SwGoSet *zone);
