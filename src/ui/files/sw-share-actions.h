/* The window's actions that copy, export and print what is on show. */
#pragma once

#include "sw-window.h"

void sw_add_share_actions(SwWindow *window);
