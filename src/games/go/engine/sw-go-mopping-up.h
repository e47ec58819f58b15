/* A low level captures dead stones before it passes, so that a beginner sees why they were dead. */
#pragma once

#include "sw-go-ending.h"

/* A move that takes a liberty from dead stones and leaves them dead; SW_GO_PASS where there is none. */
int sw_go_find_mopping_up(const SwRequest *request);
