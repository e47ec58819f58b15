/* A position turned, mirrored and perhaps recoloured. */
#pragma once

#include "sw-rules.h"

/* A plain value; all zero changes nothing. */
typedef struct {
    SwSymmetries symmetry;
    gboolean recolors;
} SwDisguise;

SwDisguise sw_disguise_invert(SwDisguise disguise, const SwConfig *config);
SwColor sw_disguise_color(SwDisguise disguise, SwColor color);
SwMove sw_disguise_move(SwDisguise disguise, const SwConfig *config, SwMove move);
SwArea sw_disguise_area(SwDisguise disguise, const SwConfig *config, SwArea area);
/* It has the stones and the side to move, and no past. */
SwPosition *sw_disguise_position(SwDisguise disguise, const SwPosition *position);
