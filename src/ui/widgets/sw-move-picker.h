/*
 * A game's move list with a picture of the chosen move. It follows the game, and never moves its cursor.
 *
 * Signals:
 *   changed    the choice, or the game, is different
 *   picked     the user made the choice; comes after `changed`
 *   activated  the user confirmed it
 */
#pragma once

#include "sw-game.h"

#include <gtk/gtk.h>

#define SW_TYPE_MOVE_PICKER (sw_move_picker_get_type())
G_DECLARE_FINAL_TYPE(SwMovePicker, sw_move_picker, SW, MOVE_PICKER, GtkWidget)

/* Once, before anything else. */
void sw_move_picker_set_game(SwMovePicker *self, SwGame *game, guint index);
SwGame *sw_move_picker_get_game(SwMovePicker *self);
/* An index past the end chooses the end. */
void sw_move_picker_select(SwMovePicker *self, guint index);
void sw_move_picker_focus_when_shown(SwMovePicker *self);
guint sw_move_picker_get_index(SwMovePicker *self);
/* The chosen ply, or the list's last; not a new reference. */
SwPly *sw_move_picker_get_ply(SwMovePicker *self);
SwPly *sw_move_picker_get_last_ply(SwMovePicker *self);
