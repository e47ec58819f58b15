/* The stones of a five-in-a-row game, and what makes a five or a foul. Shared by the rules and the engine. */
#pragma once

#include "sw-point.h"

/* Walls (SW_GAP) surround the board, so that a walk along a line needs no bounds checks. */
#define SW_GRID_MARGIN 5
#define SW_GRID_STRIDE 32
#define SW_GRID_CELLS (SW_GRID_STRIDE * SW_GRID_STRIDE)
#define SW_GOMOKU_MAX_SIZE (SW_GRID_STRIDE - 2 * SW_GRID_MARGIN)
#define SW_DIRECTIONS 4

typedef enum {
    SW_RULE_FREESTYLE,
    SW_RULE_STANDARD,
    SW_RULE_RENJU,
    SW_RULE_COUNT,
} SwGomokuRule;

typedef enum {
    SW_FOUL_NONE,
    SW_FOUL_DOUBLE_THREE,
    SW_FOUL_DOUBLE_FOUR,
    SW_FOUL_OVERLINE,
} SwFoul;

typedef struct {
    guint8 cells[SW_GRID_CELLS]; /* of SwColor */
} SwGomokuGrid;

static inline int sw_direction_step(int direction)
{
    return direction == 0 ? 1 : SW_GRID_STRIDE + direction - 2;
}

static inline int sw_cell_of(SwPoint point)
{
    return (sw_point_row(point) + SW_GRID_MARGIN) * SW_GRID_STRIDE + sw_point_column(point) + SW_GRID_MARGIN;
}

static inline SwPoint sw_cell_point(int cell)
{
    return sw_point(cell % SW_GRID_STRIDE - SW_GRID_MARGIN, cell / SW_GRID_STRIDE - SW_GRID_MARGIN);
}

static inline gboolean sw_rule_needs_exact_five(SwGomokuRule rule, SwColor color)
{
    return rule == SW_RULE_STANDARD || (rule == SW_RULE_RENJU && color == SW_BLACK);
}

void sw_gomoku_grid_init(SwGomokuGrid *grid, int width, int height);
/* The length of the unbroken row through a stone of `color` on `cell`, there or not. */
int sw_gomoku_grid_row_length(const SwGomokuGrid *grid, SwColor color, int cell, int direction);
/* Whether a stone of `color` on `cell`, there or not, stands in a winning row in that direction. */
gboolean sw_gomoku_grid_wins_along(const SwGomokuGrid *grid, SwGomokuRule rule, SwColor color, int cell,
                                   int direction);
gboolean sw_gomoku_grid_wins(const SwGomokuGrid *grid, SwGomokuRule rule, SwColor color, int cell);
/* The Renju foul of a black stone on an empty cell. Tries stones on the grid, and leaves it as it was. */
SwFoul sw_gomoku_grid_foul(SwGomokuGrid *grid, int cell);
