/*
 * Lists the games of a file.
 *
 * Signals:
 *   game-chosen (guint)  the index of a game in the document; the dialog then closes
 */
#pragma once

#include "sw-dialog.h"
#include "sw-document.h"

#define SW_TYPE_COLLECTION_DIALOG (sw_collection_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwCollectionDialog, sw_collection_dialog, SW, COLLECTION_DIALOG, SwDialog)

/* `shown` is the game on show, where the list opens. */
GtkWindow *sw_collection_dialog_new(SwDocument *document, guint shown);
