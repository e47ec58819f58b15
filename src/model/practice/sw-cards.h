/* Mistakes and failed puzzles that come back at growing intervals. Days are Julian day numbers. */
#pragma once

#include "sw-progress.h"
#include "sw-puzzle.h"

typedef struct {
    char *key;
    const SwVariant *variant;
    guint box; /* how often in a row it has been solved */
    guint due;
    char *puzzle; /* the name of one that ships, or "" */
    char *sgf;    /* otherwise the game up to the mistake, so that the card outlives it */
    char *uri;    /* of the game's file, or "" */
    guint move;   /* the mistake's number there */
} SwCard;

guint sw_today(void);

/* Gives each person who played in a reviewed game a card for every lesson of theirs that has a clear answer.
 * A card that they have, or once had, stays as it is. */
void sw_cards_add_lessons(SwProgress *progress, const SwRecord *record, GFile *file, guint today);

/* The rest is about the person who is playing. */
void sw_cards_add_puzzle(SwProgress *progress, const SwPuzzle *puzzle, guint today);
/* Of SwCard, the longest due first. */
GPtrArray *sw_cards_list_due(SwProgress *progress, guint today);
/* Solved from the last box, it has stuck, and is gone. */
void sw_card_note(const SwCard *card, SwProgress *progress, gboolean solved, guint today);
void sw_card_remove(const SwCard *card, SwProgress *progress);
void sw_card_free(SwCard *card);
