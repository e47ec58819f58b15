/* Turning bytes into text. docs/manual/file-formats.md says how the encoding is chosen. */
#pragma once

#include "sw-record.h"

/*
 * Valid UTF-8 without a byte-order mark, in which a NUL and whatever cannot be decoded are U+FFFD. `chosen`
 * is the user's word, and `likely` the first guess to try. Either may be NULL, and so may `found`.
 */
char *sw_text_decode(GBytes *bytes, const char *chosen, const char *likely, SwDecoding *found);

/* Fails with SW_ERROR_BAD_VALUE where there is no such encoding. */
gboolean sw_encoding_check(const char *name, GError **error);

typedef struct {
    const char *name;
    const char *languages; /* untranslated, in the context "language" */
} SwEncoding;

/* Those that a list offers. Ends at a NULL name. */
const SwEncoding *sw_encodings(void);
