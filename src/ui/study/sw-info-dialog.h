/* Shows a game's rules, and edits its players, result, date and event as one step of undo. */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"

#define SW_TYPE_INFO_DIALOG (sw_info_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwInfoDialog, sw_info_dialog, SW, INFO_DIALOG, SwDialog)

GtkWindow *sw_info_dialog_new(SwGame *game);
