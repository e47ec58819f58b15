/* One puzzle on the board. After its verdict, moves for both sides may be played freely. */
#pragma once

#include "sw-exercise.h"
#include "sw-puzzle.h"

#define SW_TYPE_ATTEMPT (sw_attempt_get_type())
G_DECLARE_FINAL_TYPE(SwAttempt, sw_attempt, SW, ATTEMPT, SwExercise)

/* It has no next question and no progress, which are a series' to give. */
SwExercise *sw_attempt_new(SwPuzzle *puzzle, SwDisguise disguise);
