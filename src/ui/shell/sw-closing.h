/* Asking before a window closes on something that is not in a file. */
#pragma once

#include "sw-window.h"

/* Where it may not, this asks, and closes the window afterwards. */
gboolean sw_window_may_close(SwWindow *window);
