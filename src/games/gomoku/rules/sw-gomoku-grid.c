#include "sw-gomoku-grid.h"

#include <string.h>

void sw_gomoku_grid_init(SwGomokuGrid *grid, int width, int height)
{
    memset(grid->cells, SW_GAP, sizeof grid->cells);
    for (int row = 0; row < height; row++)
        memset(&grid->cells[sw_cell_of(sw_point(0, row))], SW_EMPTY, width);
}

/* The first cell past `cell` that holds no stone of `color`. */
static int row_end(const SwGomokuGrid *grid, SwColor color, int cell, int step)
{
    do
        cell += step;
    while (grid->cells[cell] == color);
    return cell;
}

static int row_length(const SwGomokuGrid *grid, SwColor color, int cell, int step)
{
    int length = 1;
    for (int at = cell + step; grid->cells[at] == color; at += step)
        length++;
    for (int at = cell - step; grid->cells[at] == color; at -= step)
        length++;
    return length;
}

int sw_gomoku_grid_row_length(const SwGomokuGrid *grid, SwColor color, int cell, int direction)
{
    return row_length(grid, color, cell, sw_direction_step(direction));
}

gboolean sw_gomoku_grid_wins_along(const SwGomokuGrid *grid, SwGomokuRule rule, SwColor color, int cell,
                                   int direction)
{
    int length = sw_gomoku_grid_row_length(grid, color, cell, direction);
    return length == 5 || (length > 5 && !sw_rule_needs_exact_five(rule, color));
}

gboolean sw_gomoku_grid_wins(const SwGomokuGrid *grid, SwGomokuRule rule, SwColor color, int cell)
{
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (sw_gomoku_grid_wins_along(grid, rule, color, cell, direction))
            return TRUE;
    return FALSE;
}

/* How many ends of the black row through `cell` would make it exactly five. */
static int count_five_points(const SwGomokuGrid *grid, int cell, int step)
{
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = row_end(grid, SW_BLACK, cell, sign * step);
        count += grid->cells[end] == SW_EMPTY && row_length(grid, SW_BLACK, end, step) == 5;
    }
    return count;
}

static gboolean is_straight_four(const SwGomokuGrid *grid, int cell, int step)
{
    return row_length(grid, SW_BLACK, cell, step) == 4 && count_five_points(grid, cell, step) == 2;
}

static int count_fours(const SwGomokuGrid *grid, int cell, int step)
{
    return is_straight_four(grid, cell, step) ? 1 : count_five_points(grid, cell, step);
}

/* Whether one more stone makes a straight four here; if `playable`, one that is no five and no foul. */
static gboolean is_three(SwGomokuGrid *grid, int cell, int step, gboolean playable)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = row_end(grid, SW_BLACK, cell, sign * step);
        if (grid->cells[end] != SW_EMPTY)
            continue;
        grid->cells[end] = SW_BLACK;
        gboolean straight = is_straight_four(grid, cell, step);
        grid->cells[end] = SW_EMPTY;
        if (straight && (!playable || (!sw_gomoku_grid_wins(grid, SW_RULE_RENJU, SW_BLACK, end) &&
                                       sw_gomoku_grid_foul(grid, end) == SW_FOUL_NONE)))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_two_threes(SwGomokuGrid *grid, int cell, gboolean playable)
{
    int threes = 0;
    for (int direction = 0; direction < SW_DIRECTIONS && threes < 2; direction++)
        threes += is_three(grid, cell, sw_direction_step(direction), playable);
    return threes == 2;
}

static SwFoul foul_of_stone(SwGomokuGrid *grid, int cell)
{
    int fours = 0;
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        int step = sw_direction_step(direction);
        if (row_length(grid, SW_BLACK, cell, step) > 5)
            return SW_FOUL_OVERLINE;
        fours += count_fours(grid, cell, step);
    }
    if (fours >= 2)
        return SW_FOUL_DOUBLE_FOUR;
    /* The shapes alone rule out most points, without recursion. */
    return has_two_threes(grid, cell, FALSE) && has_two_threes(grid, cell, TRUE) ? SW_FOUL_DOUBLE_THREE
                                                                                 : SW_FOUL_NONE;
}

/* Every foul has at least four other black stones within five steps along its lines. */
static gboolean is_crowded(const SwGomokuGrid *grid, int cell)
{
    int stones = 0;
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        for (int distance = -5; distance <= 5; distance++)
            stones += grid->cells[cell + distance * sw_direction_step(direction)] == SW_BLACK;
    return stones >= 4;
}

SwFoul sw_gomoku_grid_foul(SwGomokuGrid *grid, int cell)
{
    if (!is_crowded(grid, cell) || sw_gomoku_grid_wins(grid, SW_RULE_RENJU, SW_BLACK, cell))
        return SW_FOUL_NONE;
    grid->cells[cell] = SW_BLACK;
    SwFoul foul = foul_of_stone(grid, cell);
    grid->cells[cell] = SW_EMPTY;
    return foul;
}
