/* The engine interface: one object per seat or analysis, which keeps its tables between requests. */
#pragma once

#include "sw-request.h"

#include <gio/gio.h>

#define SW_TYPE_ENGINE (sw_engine_get_type())
G_DECLARE_DERIVABLE_TYPE(SwEngine, sw_engine, SW, ENGINE, GObject)

struct _SwEngineClass {
    GObjectClass parent_class;

    /*
     * Runs off the main thread, one call at a time, and only for a position that has moves (or, for
     * SW_ASK_DEAD_STONES, in a game that is counted). Gives at least one candidate however soon it is
     * stopped. Cancelling also stops the request, so a search that asks its SwBudget may ignore
     * `cancellable`. Creating an engine must be cheap: large tables are allocated here.
     */
    SwAnalysis *(*search)(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error);
    /* Optional: replaces the built-in weights, for this engine alone, between searches. An error names the
     * file. */
    gboolean (*load_weights)(SwEngine *engine, GFile *file, GError **error);
    gboolean names_numbers; /* it is also asked where an opening wants a number, and has no move */
};

/* Blocks. Fails with SW_ERROR_UNSUPPORTED where the engine has no weights to replace. */
gboolean sw_engine_load_weights(SwEngine *engine, GFile *file, GError **error);

/* Blocks, first until the engine's previous search has ended. Cancelling discards the answer. */
SwAnalysis *sw_engine_search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error);

/* The same in a GTask. The callback comes once the search has really ended. */
void sw_engine_search_async(SwEngine *engine, SwRequest *request, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
SwAnalysis *sw_engine_search_finish(SwEngine *engine, GAsyncResult *result, GError **error);
