/* The page of Preferences that lists the external engines, and chooses who analyses. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_ENGINES_PAGE (sw_engines_page_get_type())
G_DECLARE_FINAL_TYPE(SwEnginesPage, sw_engines_page, SW, ENGINES_PAGE, AdwPreferencesPage)
