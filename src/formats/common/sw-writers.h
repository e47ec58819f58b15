/* Writing records in any format, with warnings about what a format cannot hold. */
#pragma once

#include "sw-record.h"

typedef enum {
    SW_HOLDS_COLLECTION = 1 << 0,
    SW_HOLDS_MOVES = 1 << 1,
    SW_HOLDS_VARIATIONS = 1 << 2,
    SW_HOLDS_COMMENTS = 1 << 3,
    SW_HOLDS_MARKS = 1 << 4,
    SW_HOLDS_SETUP = 1 << 5, /* a start other than the usual one */
    SW_HOLDS_LATER_SETUP = 1 << 6,
    SW_HOLDS_TURNS = 1 << 7, /* who moves, where the sides do not alternate */
    SW_HOLDS_PASSES = 1 << 8,
    SW_HOLDS_NAMES = 1 << 9,
    SW_HOLDS_RESULT = 1 << 10,
    SW_HOLDS_DETAILS = 1 << 11, /* the rest of the game's information */
    SW_HOLDS_RULES = 1 << 12,
    SW_HOLDS_SIZE = 1 << 13,
    SW_HOLDS_DEAD_STONES = 1 << 14,
    SW_HOLDS_PROPERTIES = 1 << 15, /* those of SGF that we only keep */
    SW_HOLDS_CLOCKS = 1 << 16,
    SW_HOLDS_CHOICES = 1 << 17,
    SW_HOLDS_EVERYTHING = (1 << 18) - 1,
} SwHolds;

typedef struct {
    const char *id;
    const char *title;     /* untranslated */
    const char *extension; /* without the dot */
    const char *variant;   /* that it is read as where it cannot say; NULL for freestyle Gomoku */
    gboolean is_binary;
    guint holds; /* of SwHolds */
    /* Optional: what else it holds of this record. */
    guint (*also_holds)(const SwRecord *record);
    /* Whether the format is one for this record's game. */
    gboolean (*fits)(const SwRecord *record);
    /* Appends one record that fits; use sw_format_write(). */
    void (*write)(GString *out, const SwRecord *record);
} SwFormat;

/* SGF first; ends at NULL. */
const SwFormat *const *sw_writable_formats(void);
/* By id or extension, in either case; NULL if there is none. */
const SwFormat *sw_format_find(const char *name);

/*
 * The records as UTF-8, or only the first where the format has no collections. Fails where one does not fit.
 * Adds a translated sentence to `warnings` (which frees them; may be NULL) for each kind of thing left out.
 */
GBytes *sw_format_write(const SwFormat *format, GPtrArray *records, GPtrArray *warnings, GError **error);

/* The position after a node, as its game's forums and engines take it. */
char *sw_position_dup_forum_text(const SwRecord *record, const SwNode *node);
