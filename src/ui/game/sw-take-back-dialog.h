/*
 * Chooses the move to return to. It takes nothing back itself.
 *
 * Signals:
 *   node-chosen (gpointer)  an SwNode of the main line; the dialog then closes
 */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"

#define SW_TYPE_TAKE_BACK_DIALOG (sw_take_back_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwTakeBackDialog, sw_take_back_dialog, SW, TAKE_BACK_DIALOG, SwDialog)

GtkWindow *sw_take_back_dialog_new(SwGame *game);
