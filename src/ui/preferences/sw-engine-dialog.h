/* Adds an external engine, or edits one; tests it, and shows its log. */
#pragma once

#include "sw-dialog.h"
#include "sw-engine-entry.h"

#define SW_TYPE_ENGINE_DIALOG (sw_engine_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwEngineDialog, sw_engine_dialog, SW, ENGINE_DIALOG, SwDialog)

/* NULL adds one. */
GtkWindow *sw_engine_dialog_new(SwEngineEntry *entry);
