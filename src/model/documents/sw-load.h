/* What opening a file finds. These functions block, so they run in threads. */
#pragma once

#include "sw-draft.h"
#include "sw-formats.h"

typedef struct {
    GBytes *bytes;       /* as they were read */
    SwOrigin *origin;    /* under the file's real name, so that it has one document however it was reached */
    GPtrArray *records;  /* with the edits, where there are any */
    GPtrArray *parts;    /* of GBytes: each of those records as SGF */
    GPtrArray *unedited; /* the same without the edits */
    SwDecoding decoding;
    gboolean is_pasted;
    SwDraft *draft;         /* that the edits came from, or NULL */
    gboolean rescued_edits; /* some could not be taken up, and went into the library */
} SwLoad;

/* `encoding` may be NULL. */
SwLoad *sw_load_file(GFile *file, const char *encoding, GError **error);
/* Pasted text has no file, so it joins the library once it is changed. */
SwLoad *sw_load_bytes(GBytes *bytes, GError **error);
/*
 * Reads the bytes of `before` with other options, and remembers the encoding. Its parts are edits, or NULL.
 * They are kept, or go into the library where they do not fit the new reading.
 */
SwLoad *sw_load_again(const SwLoad *before, const SwReadOptions *options, GError **error);
void sw_load_free(SwLoad *load);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLoad, sw_load_free)
