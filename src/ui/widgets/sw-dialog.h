/*
 * What every dialog shares: it is modal, has a header bar, Escape closes it, and it opens no larger than its
 * parent. The focus starts on the default widget, unless it was put elsewhere. A template's children stand
 * under the header bar, but for one of type "title", and a button of type "confirm", which comes with Cancel.
 */
#pragma once

#include <adwaita.h>

#define SW_TYPE_DIALOG (sw_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(SwDialog, sw_dialog, SW, DIALOG, AdwWindow)

struct _SwDialogClass {
    AdwWindowClass parent_class;
};

void sw_dialog_append(SwDialog *self, GtkWidget *child);
/* Emits a signal with one pointer argument and closes, even where a handler has destroyed the dialog. */
void sw_dialog_finish(SwDialog *self, guint signal, gpointer answer);

/* Makes Enter in a spin button take the typed value, and then do the dialog's main thing. */
void sw_spin_button_activate_default(GtkSpinButton *button);
