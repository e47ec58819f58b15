/* One write to disk, in a thread. */
#pragma once

#include "sw-draft.h"

/* A file in parts, one GBytes for each game, so that an edit has only its own game written anew. */
GPtrArray *sw_parts_new(void);
GPtrArray *sw_parts_copy(GPtrArray *parts);
GBytes *sw_parts_join(GPtrArray *parts);

typedef struct {
    GPtrArray *parts; /* with a file, NULL deletes it */
    GFile *file;      /* either this, as sw_file_save() allows, */
    SwDraft *draft;   /* or this, or neither */
    SwOrigin *origin;
    gboolean is_whole;
    SwDraft *obsolete; /* deleted once the write has succeeded; may be NULL */
} SwWrite;

/* Copies what it needs of `write`. Creates missing folders. */
void sw_write_async(const SwWrite *write, GAsyncReadyCallback callback, gpointer data);
/* Gives the file as it now is, where one was written or deleted. `bytes` may be NULL. */
gboolean sw_write_finish(GAsyncResult *result, SwOrigin **written, GBytes **bytes, GError **error);

/* Blocks. */
gboolean sw_make_parent_folder(GFile *file, GError **error);
