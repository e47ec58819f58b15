/* The games of one file, ready to be searched. It never changes, so threads may share it. */
#pragma once

#include "sw-game-index.h"

#include <gio/gio.h>

/* A book is searched in all its variations, so it is kept whole. */
typedef struct {
    SwRecord *record;
    guint number; /* in its file */
} SwIndexedBook;

typedef struct {
    GFile *file;
    guint64 stamp;    /* changes when the file does */
    char *failure;    /* why it could not be read, or NULL */
    GBytes *block;    /* of its games, one after the other */
    GPtrArray *games; /* of SwIndexedGame, in that block */
    GArray *books;
} SwIndexedFile;

/* Blocks. 0 where the file is not there. */
guint64 sw_file_stamp(GFile *file);
/* Blocks. Counts each game in `count`, which other threads may read. NULL only where it was cancelled. */
SwIndexedFile *sw_indexed_file_read(GFile *file, int *count, GCancellable *cancellable);
/* With the games that an earlier one held. The failure may be NULL. */
SwIndexedFile *sw_indexed_file_new(GFile *file, guint64 stamp, const char *failure, GBytes *block);
SwIndexedFile *sw_indexed_file_ref(SwIndexedFile *self);
void sw_indexed_file_unref(SwIndexedFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwIndexedFile, sw_indexed_file_unref)
