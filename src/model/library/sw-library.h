/*
 * The library's games, as a GListModel of SwSummary with the last changed first. It is read in a thread,
 * and only while somebody watches.
 *
 * Properties:
 *   loading  whether games may still be missing from the list
 */
#pragma once

#include "sw-library-summary.h"
#include "sw-workspace.h"

#define SW_TYPE_LIBRARY (sw_library_get_type())
G_DECLARE_FINAL_TYPE(SwLibrary, sw_library, SW, LIBRARY, GObject)

/* The workspace's one library; not a new reference. */
SwLibrary *sw_library_get(SwWorkspace *workspace);

/* Reads the folder, and keeps up with the workspace until every watch has had its unwatch. */
void sw_library_watch(SwLibrary *self);
void sw_library_unwatch(SwLibrary *self);
/* For changes to the folder that the workspace did not make. */
void sw_library_refresh(SwLibrary *self);
gboolean sw_library_is_loading(SwLibrary *self);
/* The SwSummary items as they are now. The array never changes, so a thread may read it. */
GPtrArray *sw_library_dup_summaries(SwLibrary *self);
/* Why the folder could not be listed, or NULL. It is up to date whenever loading ends. */
const GError *sw_library_get_error(SwLibrary *self);

/* The unfinished game last played here. Where there is none, the answer is NULL without an error. */
void sw_library_find_last_unfinished_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                                           gpointer data);
GFile *sw_library_find_last_unfinished_finish(GAsyncResult *result, GError **error);
