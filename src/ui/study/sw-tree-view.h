/* A game's whole tree as a graph, for a scrolled window. It draws only what is in view. */
#pragma once

#include "sw-game.h"

#include <gtk/gtk.h>

#define SW_TYPE_TREE_VIEW (sw_tree_view_get_type())
G_DECLARE_FINAL_TYPE(SwTreeView, sw_tree_view, SW, TREE_VIEW, GtkWidget)

/* The game may be NULL. */
void sw_tree_view_set_game(SwTreeView *self, SwGame *game);
