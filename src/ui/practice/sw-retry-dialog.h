/* Learn From Your Mistakes: a board of its own, on which to find a better move for each error of a review. */
#pragma once

#include "sw-coach.h"
#include "sw-dialog.h"

#define SW_TYPE_RETRY_DIALOG (sw_retry_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwRetryDialog, sw_retry_dialog, SW, RETRY_DIALOG, SwDialog)

GtkWindow *sw_retry_dialog_new(SwGame *game, SwEngine *engine);
