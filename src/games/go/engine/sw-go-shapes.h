/* Shapes that guide playouts. */
#pragma once

#include "sw-go-board.h"

enum {
    SW_GO_LARGEST_DEAD_EYE = 6
};

/* Whether the eight points around an empty one make it a hane, a cut or a block, for either side. */
bool sw_go_is_shape_point(const SwGoBoard *board, int point);

/* The point that keeps an eye space of these points from making two eyes; SW_GO_PASS where it lives anyway.
 */
int sw_go_vital_point(const SwGoBoard *board, const int *points, int count);
