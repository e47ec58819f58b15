/* Lists keyboard shortcuts. Unlike GtkShortcutsWindow, it fits a narrow screen. */
#pragma once

#include "sw-dialog.h"

#define SW_TYPE_SHORTCUTS_DIALOG (sw_shortcuts_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwShortcutsDialog, sw_shortcuts_dialog, SW, SHORTCUTS_DIALOG, SwDialog)

void sw_shortcuts_dialog_begin_group(SwShortcutsDialog *self, const char *title);
/* `keys` is as GtkShortcutLabel takes it. */
void sw_shortcuts_dialog_add(SwShortcutsDialog *self, const char *title, const char *keys);
