#include "sw-gomoku-shapes.h"

#include "sw-gomoku-patterns.h"

#include <string.h>

/* By how many of its cells are on the board, the number of a half without stones. Stones add in base 3. */
static const guint8 empty_halves[] = {0, 1, 4, 13, 40, SW_SHAPE_HALVES};

static guint empty_half(const SwGomokuGrid *grid, int cell, int step)
{
    int room = 0;
    while (room < SW_SHAPE_REACH && grid->cells[cell + (room + 1) * step] != SW_GAP)
        room++;
    return empty_halves[room];
}

void sw_shapes_init(SwShapes *shapes, int size)
{
    SwGomokuGrid grid;
    sw_gomoku_grid_init(&grid, size, size);
    memset(shapes, 0, sizeof *shapes);
    for (int cell = 0; cell < SW_GRID_CELLS; cell++) {
        for (int direction = 0; direction < SW_DIRECTIONS && grid.cells[cell] != SW_GAP; direction++) {
            int step = sw_direction_step(direction);
            guint64 shape = empty_half(&grid, cell, -step) * SW_SHAPE_HALVES + empty_half(&grid, cell, step);
            shapes->cells[cell] |= shape << 16 * direction;
        }
    }
}

/* Numbers a half again with `color` as Black, and writes it into the window, which starts out as all wall. */
static guint view_half(guint half, SwColor color, int sign, SwWindow *window)
{
    int room = 0;
    while (half >= empty_halves[room + 1])
        room++;
    guint digits = half - empty_halves[room], seen = empty_halves[room];
    for (int distance = 1, unit = 1; distance <= room; distance++, unit *= 3, digits /= 3) {
        guint stone = digits % 3 == SW_EMPTY ? SW_EMPTY : digits % 3 == color ? SW_BLACK : SW_WHITE;
        seen += stone * unit;
        *window ^= (stone ^ SW_GAP) << 2 * (SW_WINDOW_CENTER + sign * distance);
    }
    return seen;
}

SwShapeView sw_shape_view(guint shape, SwColor color)
{
    SwShapeView view = {0};
    SwWindow window = G_MAXUINT32;
    guint before = view_half(shape / SW_SHAPE_HALVES, color, -1, &window);
    guint after = view_half(shape % SW_SHAPE_HALVES, color, 1, &window);
    view.halves[0] = MIN(before, after);
    view.halves[1] = MAX(before, after);
    view.is_mirrored = before > after;
    view.class = view.halves[1] * (view.halves[1] + 1) / 2 + view.halves[0];
    view.kinds = sw_patterns_kinds(sw_patterns_get(SW_RULE_FREESTYLE), window);
    return view;
}
