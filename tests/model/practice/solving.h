/* Plays an exercise as a person would. */
#pragma once

#include "sw-exercise.h"
#include "sw-model-test.h"

/* Tries each of the moves, separated by spaces, and waits for its verdict and the reply. */
SwExerciseState solving_try(SwExercise *exercise, const char *moves);
SwExerciseState solving_try_move(SwExercise *exercise, SwMove move);
/* Until the checks have ended and their moves are played. */
SwExerciseState solving_wait(SwExercise *exercise);
/* Asks for hints until one names the move. */
SwMove solving_ask_for_move(SwExercise *exercise);
void solving_assert_says(SwExercise *exercise, const char *headline, const char *detail);
