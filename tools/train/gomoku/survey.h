/* The network's body on one sample: from shapes to the cells' features, and slopes back again. */
#pragma once

#include "numbers.h"
#include "sw-gomoku-cells.h"

typedef struct {
    Lanes own[2], joint[2]; /* by view, the mover's first */
} Features;

typedef struct {
    Features features, slopes;
    Row *rows[2][SW_DIRECTIONS];          /* by view */
    Lanes arrived[2][2][SW_DIRECTIONS];   /* by sweep and view */
    guint8 is_mirrored[2][SW_DIRECTIONS]; /* by view, as in SwShapeView */
    int cell;
} Surveyed;

typedef struct {
    int count;
    Surveyed cells[SW_GOMOKU_MAX_CELLS]; /* row by row */
} Survey;

/* Finds the features of cells that have their rows. */
void survey_forward(Survey *survey);
/* Adds to the rows' slopes, given those of the features. */
void survey_backward(Survey *survey);
