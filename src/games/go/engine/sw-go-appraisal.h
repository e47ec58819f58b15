/* The network's view of a problem: a tree search that plays only near the stones, and counts only the points
 * there. It needs no goal, so it sees the sacrifices and connections that reading about one chain overlooks.
 */
#pragma once

#include "sw-go-sets.h"
#include "sw-go-weights.h"

typedef struct SwGoAppraisal SwGoAppraisal;

/* The first move is one of `legal`, and the `favoured` ones are sure to get attention. */
SwGoAppraisal *sw_go_appraisal_new(const SwGoWeights *weights, const SwGoBoard *board, const SwGoSet *legal,
                                   const SwGoSet *favoured);
void sw_go_appraisal_free(SwGoAppraisal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGoAppraisal, sw_go_appraisal_free)

void sw_go_appraisal_visit(SwGoAppraisal *self);

/* Stores up to `most` first moves, the most promising first, and returns how many. */
int sw_go_appraisal_list(const SwGoAppraisal *self, int *points, int most);
/* How many points better than the average a first move has turned out; minus infinity if it was not tried. */
float sw_go_appraisal_gain(const SwGoAppraisal *self, int point);
