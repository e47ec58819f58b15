/* GTK 4.8 leaves the focus in a menu that has closed, and 4.22 moves it there later. No key works then. */
#pragma once

#include "sw-window.h"

void sw_recover_focus_after_menus(SwWindow *window);
