/*
 * The board on which people play. It shows the position at a game's cursor, as the settings say.
 *
 * Signals:
 *   notice (const char *)           a translated sentence on why a move was refused
 *   move-chosen (int to, int from)  a move that the rules allow, in its proper form; it is played unless a
 *                                   handler returns TRUE
 *   point-picked (int point)        a click or key on a point while picking
 *   span-picked (int from, int to)  a drag between two points while picking
 *   area-chosen (int from, int to)  the corners of what is being dragged out, or chosen with Shift and the
 * arrows
 */
#pragma once

#include "sw-advice.h"
#include "sw-game.h"
#include "sw-orientation.h"

#include <gtk/gtk.h>

#define SW_TYPE_BOARD (sw_board_get_type())
G_DECLARE_FINAL_TYPE(SwBoard, sw_board, SW, BOARD, GtkWidget)

/* The game may be NULL. */
void sw_board_set_game(SwBoard *self, SwGame *game);
/* While picking, points are reported instead of played. */
void sw_board_set_picking(SwBoard *self, gboolean picking);

/* Whether a drag that is no move, or Shift with the arrows, chooses an area. */
void sw_board_set_takes_areas(SwBoard *self, gboolean takes_areas);

/* Shows only a part of the board, until it gets another game. */
void sw_board_crop(SwBoard *self, SwArea shown);
/* Lies so that a position looks as it did in the last game, where the symmetry moves the stones from there to
 * here. */
void sw_board_carry_over(SwBoard *self, guint symmetry);
/* A quarter turn clockwise, and left for right. Only the view changes, until another game is set. */
void sw_board_rotate(SwBoard *self);
void sw_board_flip(SwBoard *self);
SwOrientation sw_board_get_orientation(SwBoard *self);

/* Copies advice about the position at the cursor, and drops it once that changes. NULL clears it. */
void sw_board_set_advice(SwBoard *self, const SwAdvice *advice);
/* Whether to mark the stones that the move under the pointer would flip. */
void sw_board_set_shows_flips(SwBoard *self, gboolean shows_flips);
