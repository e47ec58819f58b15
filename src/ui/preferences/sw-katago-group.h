/* The part of Preferences that sets KataGo up. It shows only where the program is installed. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_KATAGO_GROUP (sw_katago_group_get_type())
G_DECLARE_FINAL_TYPE(SwKatagoGroup, sw_katago_group, SW, KATAGO_GROUP, AdwPreferencesGroup)
