/* One pass over the library's folder, the last changed file first. It blocks, and belongs to one thread. */
#pragma once

#include "sw-library-summary.h"

typedef struct SwScan SwScan;

/* `known` holds summaries from an earlier pass, or is NULL. A folder that does not exist is an empty one. */
SwScan *sw_scan_new(GPtrArray *known, GError **error);
/* Updates the index, where this pass found it to be out of date. */
void sw_scan_free(SwScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwScan, sw_scan_free)

/* Every summary of a whole pass; NULL on an error, or once cancelled. */
GPtrArray *sw_scan_all(GCancellable *cancellable, GError **error);

/* The next file's summary, which the scan owns; NULL after the last. */
SwSummary *sw_scan_next(SwScan *scan);
/* A new array of every summary that is at hand without reading another file, in the scan's order. */
GPtrArray *sw_scan_collect(SwScan *scan);
