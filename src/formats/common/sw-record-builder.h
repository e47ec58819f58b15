/* Growing records move by move, within the limits. */
#pragma once

#include "sw-reading.h"

#define SW_NO_SIZE G_MININT

void sw_reading_init(SwReading *reading, GBytes *bytes, const SwReadOptions *options);
void sw_reading_clear(SwReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwReading, sw_reading_clear)
/* The records, unless a limit was passed or the variant asked for fitted none. */
GPtrArray *sw_reading_finish(SwReading *reading, GError **error);
/* The records as they are, with a warning in `format` for each game skipped. Fails where there are none. */
GPtrArray *sw_reading_collect(SwReading *reading, const char *format, GError **error);

/* Adds a record of the variant asked for, or else of the named one. A bad size skips the game. */
SwRecord *sw_reading_begin(SwReading *reading, const char *variant, int width, int height, const char *place);
/* A record for a skipped game to be read into, which is then thrown away. */
SwRecord *sw_reading_begin_scrap(SwReading *reading, const char *variant);
/* Takes a record that was made with the variant asked for in mind. */
void sw_reading_add(SwReading *reading, SwRecord *record);
/* With SW_EMPTY, the node holds no move. */
SwNode *sw_reading_add_move(SwReading *reading, SwNode *parent, SwColor color, SwMove move);
/* A limit is passed, so the reader may as well stop; sw_reading_finish() says which. */
gboolean sw_reading_is_full(const SwReading *reading);
/* Adds a line to a node's comment. */
void sw_reading_comment(SwReading *reading, SwNode *node, SwSpan line);
/*
 * Leaves a five-in-a-row record's variant to its moves, once the whole file is known to be within the limits.
 * `usual` is the format's own variant, believed unless the moves contradict it; NULL where it has none.
 */
void sw_reading_settle_five(SwReading *reading, SwRecord *record, const char *usual);

/* The end of a line in which the sides take turns. */
typedef struct {
    SwRecord *record;
    SwNode *node;
    SwColor color; /* to move */
} SwLine;

SwLine sw_line_start(SwRecord *record);
void sw_line_play(SwLine *line, SwReading *reading, SwMove move);
/* Counted from 0 at the top left. Off the board, the turn is skipped with a warning about `source`. */
void sw_line_play_at(SwLine *line, SwReading *reading, int column, int row, SwSpan source);
/* Takes a move in the variant's own notation, or else skips the turn with a warning. */
void sw_line_play_named(SwLine *line, SwReading *reading, SwSpan name);

/* Gives the move its shortest form. */
gboolean sw_span_move(SwSpan span, const SwConfig *config, SwMove *move);
/* An Ataxx stone that goes one step is cloned, and needs no origin. */
SwMove sw_move_shortest(SwMove move);
