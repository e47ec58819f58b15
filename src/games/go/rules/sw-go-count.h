/* Counts a finished game, once the dead stones are known. */
#pragma once

#include "sw-go-board.h"
#include "sw-go-terms.h"

typedef struct {
    uint8_t owner[SW_GO_MAX_POINTS]; /* by area: a living stone's colour, who surrounds the point, or empty */
    SwGoSet territory;               /* the points without a living stone that score for their owner */
    double points[3];                /* by colour, with komi and prisoners */
} SwGoCount;

void sw_go_count(const SwGoBoard *board, const SwGoTerms *terms, const SwGoSet *dead, SwGoCount *count);

static inline double sw_go_count_lead(const SwGoCount *count)
{
    return count->points[SW_GO_BLACK] - count->points[SW_GO_WHITE];
}

/* Stores a stone's chain, the empty regions that only its colour touches, the chains around those, and so
 * on. Returns how many points that is. */
int sw_go_find_allies(const SwGoBoard *board, int stone, int *points);
