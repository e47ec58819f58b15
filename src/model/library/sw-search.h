/* Finds a position, or a pattern, in indexed games, and what was played next. */
#pragma once

#include "sw-game-index.h"

/* As it would be played in the position searched for, and counted from the colours there. */
typedef struct {
    SwMove move;
    SwColor mover;
    guint games;
    guint wins[2]; /* by sw_side() */
} SwContinuation;

typedef struct {
    guint games;
    GArray *continuations; /* the most played first */
} SwFindings;

/*
 * With no region, the whole board and the side to move must agree, under any symmetry. A region is found in
 * any orientation, and wherever else the variant lets a shape lie; its continuation is the next move inside
 * it. A game counts once, by its first occurrence.
 */
SwFindings sw_search(const GArray *index, const SwPosition *position, SwArea region);
void sw_findings_clear(SwFindings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwFindings, sw_findings_clear)
