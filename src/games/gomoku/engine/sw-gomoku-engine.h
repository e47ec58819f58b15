/* The engine for Gomoku, standard Gomoku and Renju. */
#pragma once

#include "sw-engine.h"
#include "sw-gomoku-tuning.h"

SwEngine *sw_gomoku_engine_new(void);
/* Forgets every earlier search, and searches by these numbers from now on. Not during a search. */
void sw_gomoku_engine_start_afresh(SwEngine *engine, const SwGomokuTuning *tuning);
