/* Edits the name, the judgements, the number and the figure at a game's cursor, as one step of undo. */
#pragma once

#include "sw-dialog.h"
#include "sw-game.h"

#define SW_TYPE_ANNOTATION_DIALOG (sw_annotation_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwAnnotationDialog, sw_annotation_dialog, SW, ANNOTATION_DIALOG, SwDialog)

GtkWindow *sw_annotation_dialog_new(SwGame *game);
