/* What the coach says of the move shown, and a reviewed game's lessons. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_COACH_PANEL (sw_coach_panel_get_type())
G_DECLARE_FINAL_TYPE(SwCoachPanel, sw_coach_panel, SW, COACH_PANEL, AdwBin)
