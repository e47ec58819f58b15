/* Reading game records. The format and the encoding are found from the content. */
#pragma once

#include "sw-record.h"

#include <gio/gio.h>

#define SW_MAX_FILE_MIB 256
#define SW_MAX_FILE_BYTES ((gsize)SW_MAX_FILE_MIB << 20)
#define SW_MAX_FILE_NODES 20000000
#define SW_MAX_FILE_GAMES 2000000
/* Of one game, in the formats that are not made for books. */
#define SW_MAX_GAME_MOVES 2000000

typedef struct {
    const SwVariant *variant;    /* overrides what the file says, for each game whose board it allows */
    const char *encoding;        /* likewise; one that exists */
    const char *likely_encoding; /* the first guess, where one is needed */
    /* Optional: is shown each game of an SGF file as soon as that is whole. The game is then freed, unless
     * this returns TRUE or it is the file's first. */
    gboolean (*keep)(const SwRecord *record, gpointer data);
    gpointer keep_data;
    GCancellable *cancellable; /* optional; it is heeded between the games of an SGF file */
} SwReadOptions;

/*
 * Every game in the bytes, which may be an archive, as an array of SwRecord that frees them and is never
 * empty. What had to be mended or guessed is in each record's warnings and source, and the first one's
 * warnings name the games that were skipped. `options` may be NULL. May run on any thread.
 */
GPtrArray *sw_records_parse(GBytes *bytes, const SwReadOptions *options, GError **error);
/* The id of the format that the bytes would be read as, such as "sgf", "archive" or "move-list"; or NULL. */
const char *sw_bytes_format(GBytes *bytes);
/* The most doubtful among the records': the first guess, or else the first with more than ASCII. */
const SwDecoding *sw_records_decoding(GPtrArray *records);
/* The usual extensions of the formats that can be read, in lower case and without a dot; ends at NULL. */
const char *const *sw_readable_extensions(void);
