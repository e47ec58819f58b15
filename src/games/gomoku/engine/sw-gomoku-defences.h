/* The defence map: what becomes of every move while the opponent threatens a forced win. */
#pragma once

#include "sw-engine.h"

/* Answers SW_ASK_DEFENCES, from within the engine's own search. */
SwAnalysis *sw_gomoku_map_defences(SwEngine *engine, SwRequest *request);
