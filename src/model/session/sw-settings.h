#pragma once

#include "sw-request.h"

#include <gio/gio.h>

/* The application's one GSettings; not a new reference. */
GSettings *sw_settings(void);
/* The threads, and the time or depth, that the user gives the top level. */
guint sw_settings_count_threads(void);
void sw_settings_limit_top_level(SwLimits *limits);
