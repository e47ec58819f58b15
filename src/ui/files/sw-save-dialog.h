/*
 * Takes the players' names, and writes a game, whole or up to a move, as SGF.
 *
 * Signals:
 *   saved (GFile)  the file is on the disk; the dialog then closes
 */
#pragma once

#include "sw-dialog.h"
#include "sw-document.h"

#define SW_TYPE_SAVE_DIALOG (sw_save_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwSaveDialog, sw_save_dialog, SW, SAVE_DIALOG, SwDialog)

GtkWindow *sw_save_dialog_new(SwDocument *document, SwGame *game);
