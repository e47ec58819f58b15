/* Finds a position, or a pattern, in a collection, and what was played next. */
#pragma once

#include "sw-book.h"
#include "sw-collection.h"

/* All zero lets every game through. Any other leaves out books. */
typedef struct {
    char *player;       /* a part of a name, as by sw_fold_name(); or NULL */
    gboolean is_person; /* it is the whole name of somebody at this computer, which may be empty */
    SwColor color;      /* that the player has in the position searched for, or SW_EMPTY for either */
    guint first_date, last_date; /* as by sw_date_number() */
} SwFilter;

/* As it would be played in the position searched for, and counted from the colours there. */
typedef struct {
    SwMove move;
    SwColor mover;
    guint games;
    guint wins[2];     /* by sw_side() */
    guint books;       /* how many of those games are books */
    const char *label; /* a book's text for it, or NULL */
} SwContinuation;

typedef struct {
    const SwIndexedFile *file;
    guint number;              /* of the record in that file */
    const SwIndexedGame *game; /* or NULL in a book */
    guint step;                /* of the game's main line */
    const SwNode *twin;        /* in a book */
    SwDisguise disguise;       /* turns the position searched for into the one found */
} SwHit;

/* It points into the collection. */
typedef struct {
    GArray *hits;          /* one for each game */
    GArray *continuations; /* the most played first */
} SwFindings;

/*
 * With no region, the whole board and the side to move must agree, under any symmetry. A region is found in
 * any orientation, and wherever else the variant lets a shape lie; its continuation is the next move inside
 * it. A game counts once, by its first occurrence in its main line. A book counts as one game, and gives all
 * the moves that it has. `filter` and `cancellable` may be NULL.
 */
SwFindings sw_search(const SwCollection *collection, const SwBookQuery *query, const SwFilter *filter,
                     GCancellable *cancellable);
void sw_findings_clear(SwFindings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwFindings, sw_findings_clear)

/* The share of its games that the mover won; negative where nobody won any. */
static inline int sw_continuation_win_percent(const SwContinuation *next)
{
    return next->wins[0] + next->wins[1] == 0
               ? -1
               : sw_percent((double)next->wins[sw_side(next->mover)] / (next->games - next->books));
}
