/* The built-in Go engine. */
#pragma once

#include "sw-engine.h"

SwEngine *sw_go_engine_new(void);
