/* Chooses a game's clock. */
#pragma once

#include "sw-time-control.h"

#include <adwaita.h>

#define SW_TYPE_CLOCK_GROUP (sw_clock_group_get_type())
G_DECLARE_FINAL_TYPE(SwClockGroup, sw_clock_group, SW, CLOCK_GROUP, AdwPreferencesGroup)

void sw_clock_group_set_control(SwClockGroup *self, const SwTimeControl *control);
/* Always one that can be played. */
SwTimeControl sw_clock_group_get_control(SwClockGroup *self);

/* "Byo-yomi · 10:00 + 5 × 0:30", translated. */
char *sw_describe_time_control(const SwTimeControl *control);
