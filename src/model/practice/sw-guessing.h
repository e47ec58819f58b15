/* Guess the Move: the player takes one side of a record, and each guess is scored against the game and the
 * engine. */
#pragma once

#include "sw-exercise.h"
#include "sw-review.h"

#define SW_TYPE_GUESSING (sw_guessing_get_type())
G_DECLARE_FINAL_TYPE(SwGuessing, sw_guessing, SW, GUESSING, SwExercise)

/* `first` is the first move to guess. With `nodes` above 0, moves are weighed by that many instead of by
 * time. */
SwExercise *sw_guessing_new(const SwRecord *record, const SwNode *first, SwEngine *engine, guint64 nodes);
