/* Draws the part of a game's graph that is in view. */
#pragma once

#include "sw-game.h"
#include "sw-tree-layout.h"

#include <gtk/gtk.h>

/* From one node to the next, both ways. */
#define SW_TREE_STEP 26

/* `view` is in the graph's own pixels, as `cr` is. */
void sw_tree_paint(cairo_t *cr, SwGame *game, const SwTreeLayout *layout, const graphene_rect_t *view);
