/* The network's input: for each cell and direction, a number for the four cells to either side. */
#pragma once

#include "sw-gomoku-grid.h"

#define SW_SHAPE_REACH 4
/* The ways to fill four cells, of which the last 0 to 4 lie off the board: 81 + 27 + 9 + 3 + 1. */
#define SW_SHAPE_HALVES 121
#define SW_SHAPE_COUNT (SW_SHAPE_HALVES * SW_SHAPE_HALVES)
/* The same, where a shape and its mirror image are one. */
#define SW_SHAPE_CLASSES (SW_SHAPE_HALVES * (SW_SHAPE_HALVES + 1) / 2)
/* Pairs of SwLineKind, four bits each. */
#define SW_SHAPE_KINDS 256

typedef struct {
    guint64 cells[SW_GRID_CELLS]; /* 16 bits a direction; meaningless off the board */
} SwShapes;

/* A shape as one side sees it. */
typedef struct {
    guint16 class;
    guint8 halves[2];   /* the lower number first */
    guint8 is_mirrored; /* its first half lies after the centre */
    guint8 kinds;       /* the side's SwLineKind on the centre, and its opponent's four bits up */
} SwShapeView;

/* Those of an empty board. */
void sw_shapes_init(SwShapes *shapes, int size);
SwShapeView sw_shape_view(guint shape, SwColor color);

/* What a black stone adds to the shape of a cell `distance` steps from it. A white one adds twice that. */
static inline guint64 sw_shape_unit(int distance)
{
    static const guint16 units[] = {
        27, 9, 3, 1, 0, SW_SHAPE_HALVES, 3 * SW_SHAPE_HALVES, 9 * SW_SHAPE_HALVES, 27 * SW_SHAPE_HALVES};
    return units[distance + SW_SHAPE_REACH];
}

/* Adds a stone, given its colour, or lifts it, given the colour negated. */
static inline void sw_shapes_add(SwShapes *shapes, int cell, int amount)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
#pragma GCC unroll 9
        for (int distance = -SW_SHAPE_REACH; distance <= SW_SHAPE_REACH; distance++)
            shapes->cells[cell + distance * sw_direction_step(direction)] +=
                sw_shape_unit(distance) * (guint64)amount << 16 * direction;
}

static inline guint sw_shape_along(guint64 shapes, int direction)
{
    return shapes >> 16 * direction & 0xffff;
}
