/* One of the eight ways to lay a board on the table. It changes the view, never a point's name. */
#pragma once

#include "sw-variant.h"

/* A plain value; all zero is upright. Columns and rows change places first. */
typedef struct {
    gboolean transposed, mirrored_x, mirrored_y;
} SwOrientation;

/* A quarter turn clockwise. */
SwOrientation sw_orientation_rotate(SwOrientation orientation);
/* Left and right change places. */
SwOrientation sw_orientation_flip(SwOrientation orientation);

/* The config with its width and height as they are seen. */
SwConfig sw_orientation_board(SwOrientation orientation, const SwConfig *config);
/* Where on that board a point is seen, and which point is seen at a place. */
SwPoint sw_orientation_place(SwOrientation orientation, const SwConfig *config, SwPoint point);
SwPoint sw_orientation_point(SwOrientation orientation, const SwConfig *config, SwPoint place);
/* The one in which a position looks as it does now, once the symmetry has moved its stones. */
SwOrientation sw_orientation_follow(SwOrientation orientation, const SwConfig *config, SwSymmetries symmetry);
