/* The figure that a few stones make, wherever it lies and however it is turned. */
#pragma once

#include "sw-rules.h"

/* The points that a symmetry of the stones exchanges with this one, itself included. Edges are ignored. */
SwPointSet sw_gomoku_find_twins(const SwPosition *position, SwPoint point);
/* Where three stones are one of Renju's 26 openings, its untranslated name; otherwise NULL. */
const char *sw_renju_name_opening(const SwPosition *position);
