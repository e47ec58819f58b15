/* Tests an external engine: starts it, and asks for one move. */
#pragma once

#include "sw-engine-entry.h"

void sw_engine_trial_async(SwEngineEntry *entry, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data);
/* A sentence about who answered, and with which move. */
char *sw_engine_trial_finish(GAsyncResult *result, GError **error);
