/*
 * The formats. A …_find() function gives the place in the text where its format starts, or NULL. A …_read()
 * function takes that place, and adds the games to the reading or fails.
 */
#pragma once

#include "sw-record-builder.h"

const char *sw_sgf_find(SwSpan text);
gboolean sw_sgf_read(SwReading *reading, const char *start, GError **error);

const char *sw_gib_find(SwSpan text);
gboolean sw_gib_read(SwReading *reading, const char *start, GError **error);

const char *sw_ngf_find(SwSpan text);
/* For a game without moves. */
const char *sw_ngf_find_header(SwSpan text);
gboolean sw_ngf_read(SwReading *reading, const char *start, GError **error);

const char *sw_ugf_find(SwSpan text);
gboolean sw_ugf_read(SwReading *reading, const char *start, GError **error);

const char *sw_psq_find(SwSpan text);
gboolean sw_psq_read(SwReading *reading, const char *start, GError **error);
const char *sw_rec_find(SwSpan text);
gboolean sw_rec_read(SwReading *reading, const char *start, GError **error);

const char *sw_sav_find(SwSpan text);
gboolean sw_sav_read(SwReading *reading, const char *start, GError **error);

const char *sw_ccgc_find(SwSpan text);
gboolean sw_ccgc_read(SwReading *reading, const char *start, GError **error);

const char *sw_rif_find(SwSpan text);
gboolean sw_rif_read(SwReading *reading, const char *start, GError **error);

const char *sw_pgn_find(SwSpan text);
const char *sw_pgn_find_untagged(SwSpan text);
gboolean sw_pgn_read(SwReading *reading, const char *start, GError **error);

const char *sw_move_list_find(SwSpan text);
gboolean sw_move_list_read(SwReading *reading, const char *start, GError **error);
/* Plays a piece of text that should hold nothing but moves. */
void sw_move_list_play(SwLine *line, SwReading *reading, SwSpan text);

/* Lines that each hold a position. */
const char *sw_fen_find(SwSpan text);
gboolean sw_fen_read(SwReading *reading, const char *start, GError **error);
/* A record that starts at the FEN at the start of `text`. `rest` gets what follows it. */
SwRecord *sw_fen_scan(const char *text, const SwVariant *variant, const char **rest, GError **error);
/* The full-move number at the record's start. */
guint sw_fen_first_move(const SwRecord *record);

/* The binary formats start at the first byte. */

gboolean sw_lib_has_header(GBytes *bytes);
/* Whether it is a whole library from before RenLib wrote headers. */
gboolean sw_lib_lacks_header(GBytes *bytes);
gboolean sw_lib_read(SwReading *reading, const char *start, GError **error);

gboolean sw_pos_is_whole(GBytes *bytes);
gboolean sw_pos_is_damaged(GBytes *bytes);
gboolean sw_pos_read(SwReading *reading, const char *start, GError **error);

/* Refuses what is plainly SGF and plainly past the limits, at a glance and before it is decoded. */
gboolean sw_sgf_check_size(GBytes *bytes, GError **error);
