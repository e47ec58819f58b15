/* Searching and filtering a list of games. Main thread only. */
#pragma once

#include "sw-library-summary.h"

typedef enum {
    SW_ENDING_ANY,
    SW_ENDING_NONE,
    SW_ENDING_BLACK_WON,
    SW_ENDING_WHITE_WON,
    SW_ENDING_DRAW,
} SwEnding;

typedef enum {
    SW_PROVENANCE_ANY,
    SW_PROVENANCE_PLAYED_HERE,
    SW_PROVENANCE_HELPED,
    SW_PROVENANCE_IMPORTED,
} SwProvenance;

/* All zero matches every game. */
typedef struct {
    GStrv words; /* from sw_query_set_text() */
    const SwVariant *variant;
    SwEnding ending;
    SwProvenance provenance;
} SwQuery;

/* Each word must be somewhere in what a list shows of the game; case, accents and width do not matter. */
void sw_query_set_text(SwQuery *query, const char *text);
void sw_query_clear(SwQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwQuery, sw_query_clear)

gboolean sw_query_is_empty(const SwQuery *query);
gboolean sw_query_matches(const SwQuery *query, SwSummary *summary);
