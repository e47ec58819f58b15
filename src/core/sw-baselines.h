/* Engines that need only the rules, and so play every game. Neither ever calls a stone dead. */
#pragma once

#include "sw-engine.h"

/* Any move that does not lose at once, with equal chances. */
SwEngine *sw_random_engine_new(void);
/* Flat Monte Carlo: ranks the moves by random playouts, one to a node. A new game may take it as its own. */
SwEngine *sw_montecarlo_engine_new(void);
