/* Starts an import or an export, shows how far it is, and then reports on it. Closing it cancels. */
#pragma once

#include "sw-dialog.h"
#include "sw-library.h"

#define SW_TYPE_TRANSFER_DIALOG (sw_transfer_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwTransferDialog, sw_transfer_dialog, SW, TRANSFER_DIALOG, SwDialog)

GtkWindow *sw_transfer_dialog_new_import(SwLibrary *library, GFile *folder, const char *encoding);
/* `summaries` chooses the games, and NULL all of them. */
GtkWindow *sw_transfer_dialog_new_export(SwLibrary *library, GPtrArray *summaries, GFile *folder);
