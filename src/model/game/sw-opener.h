/* Lets any engine play an opening. After the opening it is that engine. */
#pragma once

#include "sw-engine.h"

/*
 * Where stones are to be offered, the first so many candidates are the offers. Where only a choice is open,
 * the one candidate is a pass. `fallback` is a built-in engine, which may be `engine` itself.
 */
SwEngine *sw_opener_new(SwEngine *engine, SwEngine *fallback);
