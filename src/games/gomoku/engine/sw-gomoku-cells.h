/* Lists of grid cells, and the lines of a grid as bit fields. */
#pragma once

#include "sw-gomoku-patterns.h"

/* A corner of the wall, so never a move. */
#define SW_NO_CELL 0
#define SW_GOMOKU_MAX_CELLS (SW_GOMOKU_MAX_SIZE * SW_GOMOKU_MAX_SIZE)
/* A list may be written eight cells at a time, which reaches past its end. */
#define SW_CELL_LIST_SLACK 8

typedef struct {
    int count;
    guint16 cells[SW_GOMOKU_MAX_CELLS + SW_CELL_LIST_SLACK];
} SwCellList;

/* Every line of the grid in each direction, two bits a cell. */
typedef struct {
    guint64 bits[SW_DIRECTIONS][2 * SW_GRID_STRIDE];
} SwLines;

static inline void sw_cell_list_add(SwCellList *list, int cell)
{
    list->cells[list->count++] = cell;
}

static inline guint sw_line_number(guint cell, int direction)
{
    guint row = cell / SW_GRID_STRIDE, column = cell % SW_GRID_STRIDE;
    return direction == 0 ? row : direction == 1 ? row + column : direction == 2 ? column : row + 31 - column;
}

static inline guint sw_line_place(guint cell, int direction)
{
    return direction == 0 ? cell % SW_GRID_STRIDE : cell / SW_GRID_STRIDE;
}

/* Puts a stone on an empty cell, or lifts it again. */
static inline void sw_lines_toggle(SwLines *lines, int cell, SwColor color)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        lines->bits[direction][sw_line_number(cell, direction)] ^= (guint64)color
                                                                   << 2 * sw_line_place(cell, direction);
}

static inline SwWindow sw_line_window(guint64 line, guint place)
{
    return line >> 2 * (place - SW_WINDOW_CENTER) & 0x3fffff;
}

static inline SwWindow sw_lines_window(const SwLines *lines, int cell, int direction)
{
    return sw_line_window(lines->bits[direction][sw_line_number(cell, direction)],
                          sw_line_place(cell, direction));
}

/* The window with a stone added `distance` steps from its centre. */
static inline SwWindow sw_window_with(SwWindow window, int distance, SwColor color)
{
    return window | (SwWindow)color << 2 * (SW_WINDOW_CENTER + distance);
}
