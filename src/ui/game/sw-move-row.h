/* One ply in a move list: its number, its stone, its name, and signs of what else its node holds. */
#pragma once

#include "sw-game.h"

#include <gtk/gtk.h>

#define SW_TYPE_MOVE_ROW (sw_move_row_get_type())
G_DECLARE_FINAL_TYPE(SwMoveRow, sw_move_row, SW, MOVE_ROW, GtkBox)

/* Both are NULL while the row is out of use. */
void sw_move_row_set_ply(SwMoveRow *self, SwGame *game, SwPly *ply);
/* Before that: leaves out what a tree beside it shows. */
void sw_move_row_set_brief(SwMoveRow *self, gboolean brief);
