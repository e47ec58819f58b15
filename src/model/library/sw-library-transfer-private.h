/* What importing and exporting share. */
#pragma once

#include "sw-library-transfer.h"

/* Returns FALSE where it could not go on. Runs in the thread, which alone has the report until it ends. */
typedef gboolean (*SwTransferWork)(SwTransfer *self, GError **error);

struct _SwTransfer {
    GObject parent_instance;

    SwTransferWork work;
    SwLibrary *library;
    GFile *folder;
    GPtrArray *summaries; /* the games to export, or NULL */
    const char *encoding; /* interned: for an import's files that do not say theirs; or NULL */
    GCancellable *cancellable;
    guint done, total; /* atomic */
    SwTransferReport report;
};

SwTransfer *sw_transfer_start(SwTransferWork work, SwLibrary *library, GFile *folder, GPtrArray *summaries,
                              const char *encoding, GAsyncReadyCallback done, gpointer data);
/* `file` may be in any encoding. */
void sw_transfer_note(GArray *problems, const char *file, const char *cause);
/* Adds what people have learnt from one file to another. A failure is noted. */
void sw_transfer_progress(SwTransfer *self, GFile *from, GFile *to);
/* Makes new files last. GIO cannot flush them all at once, which is many times faster than one by one. */
void sw_transfer_flush(GFile *folder);
gboolean sw_transfer_make_folder(GFile *folder, GError **error);
/* A file's name as UTF-8, whatever encoding it is in. */
char *sw_file_name_decode(const char *name);
