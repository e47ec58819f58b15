/*
 * Shows some of a document's text in each encoding, for the user to pick the one that reads right.
 *
 * Signals:
 *   encoding-chosen (string)  and the dialog closes
 */
#pragma once

#include "sw-dialog.h"
#include "sw-document.h"
#include "sw-encoding.h"

#define SW_TYPE_ENCODING_DIALOG (sw_encoding_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwEncodingDialog, sw_encoding_dialog, SW, ENCODING_DIALOG, SwDialog)

GtkWindow *sw_encoding_dialog_new(SwDocument *document);

/* Such as "Korean (EUC-KR)". */
char *sw_encoding_dup_label(const SwEncoding *encoding);
