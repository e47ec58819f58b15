/* What every reader shares: the records so far, the limits, and messages that name a line. */
#pragma once

#include "sw-encoding.h"
#include "sw-formats.h"
#include "sw-registry.h"
#include "sw-span.h"

typedef struct {
    SwReadOptions options;
    GPtrArray *records;
    GBytes *bytes;
    const char *text; /* valid UTF-8; NULL for a binary format */
    const char *format;
    SwDecoding decoding;
    gboolean narrowed;  /* full-width letters were read as ASCII */
    GPtrArray *skipped; /* why each of the first few games that cannot be read was left out */

    /* Lines are counted from the last place asked about, which keeps many messages linear. */
    const char *counted_to;
    guint line;

    /* For sw-record-builder.c. */
    gsize nodes, points, games;
    gsize nodes_before_game;
    gboolean is_counted;  /* the file is known to be within the limits */
    gboolean has_dropped; /* records, so as to count the rest in little memory */
    GHashTable *comments; /* a node to its comment so far, a GString */
    GArray *unsettled;
    GPtrArray *scraps; /* records that took the moves of skipped games */
    gboolean variant_used;
    GError *variant_refusal; /* why the one asked for did not fit a game */
} SwReading;

/* Decodes as the options say, and notes how. */
char *sw_reading_decode(SwReading *reading, GBytes *bytes);
void sw_reading_set_text(SwReading *reading, const char *text);

/* Warns about the line that holds `place`. After a few warnings, a record gets one that says there are more.
 */
void sw_reading_warn(SwReading *reading, SwRecord *record, const char *place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Says where reading stopped, however many warnings came before. */
void sw_reading_warn_stopped(SwReading *reading, SwRecord *record, const char *place, const char *cause);
void sw_reading_warn_stray(SwReading *reading, SwRecord *record, SwSpan stray);
void sw_reading_warn_no_point(SwReading *reading, SwRecord *record, SwSpan move);
void sw_reading_warn_cut_short(SwReading *reading, SwRecord *record, const char *place);
/* Leaves out a game. That is a warning, or the file's refusal where it holds no other. */
void sw_reading_skip(SwReading *reading, const char *place, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* These set SW_ERROR_BAD_RECORD and return FALSE. */
gboolean sw_reading_refuse(SwReading *reading, const char *place, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
gboolean sw_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

gboolean sw_check_file_size(guint64 bytes, GError **error);
gboolean sw_check_node_count(gsize nodes, GError **error);
gboolean sw_check_game_count(gsize games, GError **error);
gboolean sw_check_move_count(gsize moves, GError **error);
/* SGF's "aa:yy" names 625 points in five bytes, so the size of a file alone does not bound its records. */
gboolean sw_check_point_count(gsize points, GError **error);

/* The first with this GM that allows the width, or else the first with this GM, or NULL. */
const SwVariant *sw_variant_for_sgf(int game, int width);
/* Gives the record another variant with the same board, and no options. */
void sw_record_switch_variant(SwRecord *record, const SwVariant *variant);
void sw_record_set_info_span(SwRecord *record, SwInfo field, SwSpan value);
/* Does nothing where sw_span_date() finds none. */
void sw_record_set_date(SwRecord *record, SwSpan value);
/* An option that is a number: FALSE, and NAN, where the game lacks it. Getting gives NAN where it is unset.
 */
gboolean sw_record_set_number(SwRecord *record, const char *key, double number);
double sw_record_get_number(const SwRecord *record, const char *key);
void sw_record_set_guess(SwRecord *record, const char *key, gboolean guessed);
gboolean sw_record_is_guess(const SwRecord *record, const char *key);
/* Adds the stones with which the record's variant and options start to its root. */
void sw_record_arrange(SwRecord *record);
