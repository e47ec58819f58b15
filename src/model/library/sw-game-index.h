/* The main lines of many games, kept as what each move changed, so that they can be replayed without rules.
 */
#pragma once

#include "sw-record.h"

#include <gio/gio.h>

typedef struct {
    gint16 point : 11;
    guint16 color : 2;    /* that it has afterwards */
    guint16 is_final : 1; /* it never changes again in this game */
} SwChange;

/* One node of a main line. The first is the root. */
typedef struct {
    SwMove move;
    guint8 mover;   /* SW_EMPTY for no move */
    guint8 to_move; /* afterwards */
    guint16 change_count;
} SwStep;

typedef struct {
    const SwVariant *variant;
    int width, height;
    SwColor winner; /* SW_EMPTY for a draw, or no result */
    guint step_count;
    SwStep *steps;
    SwChange *changes;
    guint32 ever[2][SW_MAX_SIZE]; /* by sw_side() and row: the columns in which such a stone ever stood */
} SwIndexedGame;

/* An array of SwIndexedGame. */
GArray *sw_game_index_new(void);
void sw_game_index_add(GArray *index, const SwRecord *record);
/* Blocks. Takes a file, an archive or a folder. Adds a sentence for each file in a folder that cannot be
 * read. */
gboolean sw_game_index_add_source(GArray *index, GFile *source, const SwVariant *likeliest,
                                  GPtrArray *failures, GError **error);
