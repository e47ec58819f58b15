/*
 * Chooses a game and its players.
 *
 * Signals:
 *   game-chosen (SwGame)  a new live game; the dialog then closes
 */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"

#define SW_TYPE_NEW_GAME_DIALOG (sw_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwNewGameDialog, sw_new_game_dialog, SW, NEW_GAME_DIALOG, SwDialog)

GtkWindow *sw_new_game_dialog_new(void);
/* Chooses only the players, for a copy of `game` as it now stands up to `node`. */
GtkWindow *sw_new_game_dialog_new_play_on(SwGame *game, const SwNode *node);
