/* What the files of SwDocument, and the workspace, share. */
#pragma once

#include "sw-document.h"
#include "sw-load.h"
#include "sw-sgf.h"

struct _SwDocument {
    GObject parent_instance;

    GPtrArray *records;         /* each one owned here until it has a game */
    GHashTable *games;          /* by record */
    GPtrArray *parts;           /* the records as SGF */
    GHashTable *stale;          /* the records whose part is out of date */
    SwSgfWriting *part_writing; /* of the first of those, or NULL */
    GArray *waiters;            /* for the parts to be up to date, or NULL */

    SwOrigin *origin; /* the file as we last read or wrote it */
    gboolean in_library;

    GBytes *bytes;       /* what the records were read from, for reading them again; NULL for a new game */
    GPtrArray *unedited; /* the parts that those bytes give */
    const SwVariant *variant; /* that the user said they hold, or NULL */
    const char *encoding;     /* likewise; interned */
    SwDecoding decoding;
    gboolean is_pasted;

    gboolean modified;
    SwDraft *draft; /* the one on disk, or NULL */

    guint revision; /* counts edits and writes */
    gboolean dirty, writing, discarded;
    char *error;
    const char *opening_notice;
};

SwDocument *sw_document_new(SwLoad *load);
SwDocument *sw_document_new_for_game(SwGame *game);
/* Takes the load's records in place of any that the document has. */
void sw_document_take(SwDocument *self, SwLoad *load);
/* Takes the game, which is of one of its records. An edit to it emits "edited". */
void sw_document_adopt(SwDocument *self, SwGame *game);
/* Takes the origin. */
void sw_document_set_origin(SwDocument *self, SwOrigin *origin);

typedef void (*SwDocumentFunc)(SwDocument *self, gpointer data);

void sw_document_mark_stale(SwDocument *self, const SwRecord *record);
/* Calls `func` once the parts are up to date, which is at once unless a game is large. */
void sw_document_when_current(SwDocument *self, SwDocumentFunc func, gpointer data);
/* Whether the parts, which must be up to date, differ from the unedited ones. */
gboolean sw_document_has_edits(SwDocument *self);
/* Has the present state written to the library file or the draft, as soon as no other write is in flight. */
void sw_document_autosave(SwDocument *self);
