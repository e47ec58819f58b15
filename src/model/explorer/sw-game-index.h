/*
 * A game's main line, kept as what each move changed so that it can be replayed without rules. It is one
 * block of memory without pointers, which a cache can hold as it is.
 */
#pragma once

#include "sw-record.h"

typedef struct {
    guint16 point : 10;
    guint16 color : 2; /* that it has afterwards */
    guint16 former : 2;
    guint16 is_final : 1; /* it never changes again in this game */
} SwChange;

/* One node of the line. The first is the root. */
typedef struct {
    gint32 to : 11;
    guint32 change_count : 10;
    guint32 jump : 5;    /* which of the points around `to` a stone left; see sw_step_move() */
    guint32 mover : 2;   /* SW_EMPTY for no move */
    guint32 to_move : 2; /* afterwards */
} SwStep;

typedef enum {
    SW_INDEXED_BLACK, /* these two are folded, as by sw_fold_name() */
    SW_INDEXED_WHITE,
    SW_INDEXED_BLACK_NAME,
    SW_INDEXED_WHITE_NAME,
    SW_INDEXED_DATE,
    SW_INDEXED_RESULT,
    SW_INDEXED_TEXTS,
} SwIndexedText;

/* Its steps follow it, then its footprint, its changes and its texts. */
typedef struct {
    guint32 size;   /* of all that, in bytes */
    guint32 number; /* in its file, from 0 */
    guint32 step_count, change_count;
    guint32 date;   /* as by sw_date_number() */
    guint8 variant; /* its place in the registry */
    guint8 width, height;
    guint8 winner : 2;    /* SW_EMPTY for a draw, or no result */
    guint8 is_unsure : 1; /* of its variant */
    guint8 people : 2;    /* a bit for each side that somebody at this computer played against an engine */
} SwIndexedGame;

/* By sw_side() and row: the columns in which such a stone ever stood. */
typedef struct {
    guint32 rows[2][SW_MAX_SIZE];
} SwFootprint;

void sw_game_index_append(GByteArray *games, const SwRecord *record, guint number);
const char *sw_indexed_text(const SwIndexedGame *game, SwIndexedText which);
SwMove sw_step_move(SwStep step);
/* 20150829 for "2015-08-29", and 0 for no date. A month or a day that is left out counts as `missing`. */
guint sw_date_number(const char *text, guint missing);

static inline const SwStep *sw_indexed_steps(const SwIndexedGame *game)
{
    return (const SwStep *)(game + 1);
}

static inline const SwFootprint *sw_indexed_footprint(const SwIndexedGame *game)
{
    return (const SwFootprint *)(sw_indexed_steps(game) + game->step_count);
}

static inline const SwChange *sw_indexed_changes(const SwIndexedGame *game)
{
    return (const SwChange *)(sw_indexed_footprint(game) + 1);
}
