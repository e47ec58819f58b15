#pragma once

#include <adwaita.h>

#define SW_TYPE_PREFERENCES (sw_preferences_get_type())
G_DECLARE_FINAL_TYPE(SwPreferences, sw_preferences, SW, PREFERENCES, AdwPreferencesWindow)
