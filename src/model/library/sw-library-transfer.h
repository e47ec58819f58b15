/* Copying a folder's games into the library, or the library's into a folder, in a thread. */
#pragma once

#include "sw-library.h"

#define SW_TYPE_TRANSFER (sw_transfer_get_type())
G_DECLARE_FINAL_TYPE(SwTransfer, sw_transfer, SW, TRANSFER, GObject)

typedef struct {
    char *file; /* for people */
    char *cause;
} SwProblem;

typedef struct {
    guint copied, duplicates; /* games */
    GArray *failures;         /* of SwProblem: what was not copied */
    GArray *warnings;         /* of SwProblem: what was copied, but mended or guessed at */
    char *error;              /* why it could not go on, or NULL */
    gboolean cancelled;
} SwTransferReport;

/*
 * Both return a new reference, and call `done` when the report is ready. An import takes in subfolders and
 * archives, and makes each game a file of its own. Its `encoding`, or NULL, takes the place of any guess.
 */
SwTransfer *sw_library_import(SwLibrary *library, GFile *folder, const char *encoding,
                              GAsyncReadyCallback done, gpointer data);
/* `summaries` chooses the games, and NULL all of them with everybody's progress. No game in the folder is
 * ever replaced. */
SwTransfer *sw_library_export(SwLibrary *library, GPtrArray *summaries, GFile *folder,
                              GAsyncReadyCallback done, gpointer data);

/* In files. The total is 0 while they are still being listed. */
void sw_transfer_get_progress(SwTransfer *self, guint *done, guint *total);
/* What is already copied stays. */
void sw_transfer_cancel(SwTransfer *self);
const SwTransferReport *sw_transfer_get_report(SwTransfer *self);

/* Where an import keeps each file that it converted or split, as it came. */
GFile *sw_originals_folder(void);
