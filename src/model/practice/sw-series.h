/* An exercise that puts other exercises on the board, one after another, and notes how each went. */
#pragma once

#include "sw-exercise.h"
#include "sw-progress.h"

#define SW_TYPE_SERIES (sw_series_get_type())
G_DECLARE_DERIVABLE_TYPE(SwSeries, sw_series, SW, SERIES, SwExercise)

struct _SwSeriesClass {
    SwExerciseClass parent_class;

    /* At the first slip, and on solving it. Each comes at most once for an exercise. */
    void (*failed)(SwSeries *self);
    void (*solved)(SwSeries *self, gboolean has_failed);
    char *(*dup_last_word)(SwSeries *self);
};

/* Takes the exercise. NULL ends the series. */
void sw_series_pose(SwSeries *self, SwExercise *exercise);
