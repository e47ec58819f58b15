/* Finds words in the comments and names of the session's game. It hides its parent when it is closed. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_FIND_BAR (sw_find_bar_get_type())
G_DECLARE_FINAL_TYPE(SwFindBar, sw_find_bar, SW, FIND_BAR, GtkBox)
