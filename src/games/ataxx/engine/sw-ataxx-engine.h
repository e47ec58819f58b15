/* The engine for both Ataxx variants. */
#pragma once

#include "sw-ataxx-tuning.h"
#include "sw-engine.h"

SwEngine *sw_ataxx_engine_new(void);
SwEngine *sw_ataxx_clone_engine_new(void);
/* Forgets every earlier search, and searches by these numbers from now on. Not during a search. */
void sw_ataxx_engine_start_afresh(SwEngine *engine, const SwAtaxxTuning *tuning);
