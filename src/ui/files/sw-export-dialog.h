/*
 * Writes a game, as it stood when the dialog opened, to a file or the clipboard: in any format that fits
 * it, or as a picture.
 *
 * Signals, after each of which the dialog closes:
 *   saved (GFile)    the file is on the disk
 *   copied (string)  the clipboard has the game in the format of this name
 */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"
#include "sw-orientation.h"
#include "sw-origin.h"

#define SW_TYPE_EXPORT_DIALOG (sw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwExportDialog, sw_export_dialog, SW, EXPORT_DIALOG, SwDialog)

/* `origin` is the game's own file, which an export never replaces; or NULL. */
GtkWindow *sw_export_dialog_new(SwGame *game, GBytes *sgf, SwOrigin *origin, SwOrientation orientation);
