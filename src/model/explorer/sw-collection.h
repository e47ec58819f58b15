/* The games of a file, an archive or a folder, read where they are. It never changes, so threads may share
 * it. */
#pragma once

#include "sw-indexed-file.h"

typedef struct {
    GPtrArray *files;    /* of SwIndexedFile */
    GPtrArray *failures; /* a sentence for each file or folder in it that cannot be read */
    guint games;
    gboolean is_whole; /* it was not cancelled */
} SwCollection;

/* For g_atomic_int_get(), from any thread. */
typedef struct {
    int files_done, files, games;
} SwCollectionProgress;

/*
 * Blocks. It reads only the files that neither `former`, which may be NULL, nor the cache has as they are
 * now. Cancelling gives what there is so far. Fails where the source itself cannot be read.
 */
SwCollection *sw_collection_read(GFile *source, SwCollection *former, SwCollectionProgress *progress,
                                 GCancellable *cancellable, GError **error);
SwCollection *sw_collection_ref(SwCollection *self);
void sw_collection_unref(SwCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollection, sw_collection_unref)
