/* The name that an import gives a file, which also tells it from a game of one's own. */
#pragma once

#include "sw-record.h"

/* Equal for records with the same board size and the same moves on the main line. */
guint64 sw_record_hash_line(const SwRecord *record);
/*
 * Equal for games that hold the same, however they were laid out or encoded, and whatever wrote them. It
 * starts with the line's hash, so a game whose line no longer has that hash was played on here.
 */
char *sw_imported_name(const SwRecord *record);
/* Whether it is a game of the player's own. `name` is that of its file in the library. */
gboolean sw_record_was_played_here(const SwRecord *record, const char *name);
