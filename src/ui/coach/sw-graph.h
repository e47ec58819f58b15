/* Black's winning chance along a game's main line, with the score where there is one. A click shows that
 * move. */
#pragma once

#include "sw-game.h"

#include <adwaita.h>

#define SW_TYPE_GRAPH (sw_graph_get_type())
G_DECLARE_FINAL_TYPE(SwGraph, sw_graph, SW, GRAPH, GtkWidget)
