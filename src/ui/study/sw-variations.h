/* The choices at a fork: the moves that could stand in place of the cursor's, or else those that follow it.
 */
#pragma once

#include "sw-game.h"

#include <gtk/gtk.h>

#define SW_TYPE_VARIATIONS (sw_variations_get_type())
G_DECLARE_FINAL_TYPE(SwVariations, sw_variations, SW, VARIATIONS, GtkBox)

/* Hides itself on the main line away from any fork. The game may be NULL. */
void sw_variations_refresh(SwVariations *self, SwGame *game, gboolean compact);
