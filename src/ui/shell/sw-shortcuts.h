/* The window's keys, and their list. Unlike GtkShortcutsWindow, that fits a narrow screen. */
#pragma once

#include "sw-window.h"

void sw_add_shortcuts(SwWindow *window);
void sw_show_shortcuts(SwWindow *window);
