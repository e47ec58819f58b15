#pragma once

#include "sw-engine.h"

/* Plays as `engine` does, but does not pass while it can go on capturing the stones that it calls dead. */
SwEngine *sw_cleanup_engine_new(SwEngine *engine);
