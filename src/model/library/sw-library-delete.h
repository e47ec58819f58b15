/* Deleting games so that it can be undone: each deletion moves its files to a folder of its own. */
#pragma once

#include "sw-library.h"

#define SW_DELETED_KEPT_DAYS 30

typedef struct {
    guint moved;  /* games deleted, or brought back */
    guint in_use; /* games that were kept, because a window has them open */
    char *error;  /* why another one did not move, or NULL */
    GFile *batch; /* the folder of this deletion; NULL where no game went into one */
} SwDeletion;

void sw_deletion_free(SwDeletion *deletion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwDeletion, sw_deletion_free)

GFile *sw_deleted_folder(void);
/* Also removes for good what was deleted more than SW_DELETED_KEPT_DAYS ago. */
void sw_library_delete_async(SwWorkspace *workspace, GPtrArray *summaries, GAsyncReadyCallback callback,
                             gpointer data);
/* Brings back one deletion's games, or for NULL those of the last one, even from an earlier run. */
void sw_library_restore_async(SwWorkspace *workspace, GFile *batch, GAsyncReadyCallback callback,
                              gpointer data);
/* For either. */
SwDeletion *sw_library_deletion_finish(GAsyncResult *result);
