/* First-week players, written as a few habits each. They never look ahead. */
#pragma once

#include "sw-random.h"
#include "sw-request.h"

SwMove sw_scripted_beginner_move(const SwRequest *request, SwRandom *random);
