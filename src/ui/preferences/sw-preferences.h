#pragma once

#include "sw-request.h"

#include <adwaita.h>

#define SW_TYPE_PREFERENCES (sw_preferences_get_type())
G_DECLARE_FINAL_TYPE(SwPreferences, sw_preferences, SW, PREFERENCES, AdwPreferencesWindow)

/* Sets the time or depth, and the threads, that the user gives level 10. */
void sw_preferences_limit_top_level(SwLimits *limits);
