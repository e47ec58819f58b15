/* A position or a part of one, in each of its disguises, and finding where a game first has it. */
#pragma once

#include "sw-disguise.h"
#include "sw-game-index.h"

#define SW_MOST_FORMS (2 * (SW_ALL_SYMMETRIES + 1))

/* The pattern under one disguise. */
typedef struct {
    SwDisguise disguise;
    SwArea area;        /* where the disguise puts it */
    SwArea origins;     /* where its top left point may lie */
    SwFootprint stones; /* from that point. A gap is both colours, since it matches nothing else */
} SwForm;

/* A form with its top left point at a place on the board. */
typedef struct {
    const SwForm *form;
    int left, top;
} SwPlacing;

typedef struct SwScan SwScan;

typedef struct {
    const SwConfig *config;
    SwColor to_move; /* SW_EMPTY where either may be */
    int stones;
    SwForm forms[SW_MOST_FORMS];
    guint form_count;
    SwForm
        alike[SW_MOST_FORMS]; /* the forms that are the same as the first, which make continuations equal */
    guint alike_count;
    SwScan *scan;
} SwPattern;

/* It refers to the position's config. */
SwPattern *sw_pattern_new(const SwPosition *position, SwArea region);
void sw_pattern_free(SwPattern *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwPattern, sw_pattern_free)

/* Returns the step after which the game first has it, or -1. One thread at a time may use a pattern. */
int sw_pattern_find(SwPattern *self, const SwIndexedGame *game, SwPlacing *found);
