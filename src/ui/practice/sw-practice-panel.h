/* Beside a puzzle: the game to practise, and its themes with how each has gone. Choosing one goes there. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_PRACTICE_PANEL (sw_practice_panel_get_type())
G_DECLARE_FINAL_TYPE(SwPracticePanel, sw_practice_panel, SW, PRACTICE_PANEL, GtkBox)
