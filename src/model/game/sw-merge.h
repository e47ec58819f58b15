/* Joins one tree of moves to another. */
#pragma once

#include "sw-history.h"

/*
 * Takes `source`, and gives `target` what it says and what follows it. A move that is there already is not
 * repeated, and gains the comments and marks that it lacks. Under `symmetries`, which must leave the
 * position at `target` as it is, a line is turned to follow the target's moves as far as it can.
 * Returns the node in which the source's main line now ends.
 */
SwNode *sw_merge(SwCommand *command, const SwConfig *config, SwNode *target, SwNode *source,
                 guint symmetries);
/* A bit for each symmetry of the variant that leaves the position as it is. */
guint sw_position_find_symmetries(const SwPosition *position);
