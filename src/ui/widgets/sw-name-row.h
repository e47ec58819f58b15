/* An AdwEntryRow for a player's name, with a menu of those who played before. */
#pragma once

#include <adwaita.h>

GtkWidget *sw_name_row_new(const char *const *known_names);
