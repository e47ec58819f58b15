/* The tools that set up a position and mark it, above the board. */
#pragma once

#include "sw-game.h"

#include <adwaita.h>

#define SW_TYPE_EDIT_BAR (sw_edit_bar_get_type())
G_DECLARE_FINAL_TYPE(SwEditBar, sw_edit_bar, SW, EDIT_BAR, AdwBin)

/* Whether the tool in hand wants points instead of moves. "tool-changed" says when that may be different. */
gboolean sw_edit_bar_is_picking(SwEditBar *self);
/* Uses the tool in hand on a point. */
void sw_edit_bar_apply(SwEditBar *self, int point);
/* The same for a drag. */
void sw_edit_bar_apply_span(SwEditBar *self, int from, int to);
