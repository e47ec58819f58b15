/* Plays a game, or a range of its moves, by itself. It changes neither the game nor its cursor. */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"

#define SW_TYPE_REPLAY_DIALOG (sw_replay_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwReplayDialog, sw_replay_dialog, SW, REPLAY_DIALOG, SwDialog)

GtkWindow *sw_replay_dialog_new(SwGame *game);
