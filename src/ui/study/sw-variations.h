/* The choices at a fork: the moves that could stand in place of the cursor's, or else those that follow it.
 */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_VARIATIONS (sw_variations_get_type())
G_DECLARE_FINAL_TYPE(SwVariations, sw_variations, SW, VARIATIONS, GtkBox)

/* It then has no heading. */
void sw_variations_set_compact(SwVariations *self, gboolean compact);
