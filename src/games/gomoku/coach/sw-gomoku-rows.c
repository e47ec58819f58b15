#include "sw-gomoku-rows.h"

#include "sw-gomoku-tactics.h"

#define FOURS_NODES 400

guint sw_gomoku_rows_made(const SwGomokuBoard *board, SwColor color, int cell, SwLineKind at_least)
{
    guint directions = 0;
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (sw_cross_kind(sw_gomoku_board_cross(board, color, cell), direction) >= at_least)
            directions |= 1U << direction;
    return directions;
}

static gboolean can_open_four(SwGomokuBoard *board, SwColor color, int stone, int direction)
{
    for (int distance = -3; distance <= 3; distance++) {
        int cell = stone + distance * sw_direction_step(direction);
        if (sw_gomoku_board_is_empty(board, cell) &&
            sw_gomoku_board_opens_four(board, color, cell, direction))
            return TRUE;
    }
    return FALSE;
}

guint sw_gomoku_threes_made(SwGomokuBoard *board, SwColor color, int cell)
{
    guint directions = sw_gomoku_rows_made(board, color, cell, SW_LINE_OPEN_THREE) &
                       ~sw_gomoku_rows_made(board, color, cell, SW_LINE_CLOSED_FOUR);
    if (!directions || sw_gomoku_board_is_foul(board, color, cell))
        return 0;
    int ply = board->ply;
    if (board->to_move != color)
        sw_gomoku_board_play(board, SW_NO_CELL);
    sw_gomoku_board_play(board, cell);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (!can_open_four(board, color, cell, direction))
            directions &= ~(1U << direction);
    while (board->ply > ply)
        sw_gomoku_board_undo(board);
    return directions;
}

SwRow sw_gomoku_find_three(SwGomokuBoard *board, SwColor color)
{
    SwCellList cells = {0};
    sw_gomoku_board_list(board, color, SW_THREAT_OPEN_FOUR, SW_THREAT_OPEN_FOUR, &cells);
    for (int i = 0; i < cells.count; i++)
        for (int direction = 0; direction < SW_DIRECTIONS; direction++)
            if (sw_gomoku_board_opens_four(board, color, cells.cells[i], direction))
                return (SwRow){cells.cells[i], direction};
    return (SwRow){SW_NO_CELL};
}

gboolean sw_gomoku_row_passes(SwRow row, int cell)
{
    return cell != SW_NO_CELL &&
           sw_line_number(cell, row.direction) == sw_line_number(row.cell, row.direction);
}

gboolean sw_gomoku_stops_threes(SwGomokuBoard *board, int cell)
{
    sw_gomoku_board_play(board, cell);
    gboolean stops = sw_gomoku_board_find(board, board->to_move, SW_THREAT_OPEN_FOUR) == SW_NO_CELL;
    sw_gomoku_board_undo(board);
    return stops;
}

gboolean sw_gomoku_must_defend(SwGomokuBoard *board)
{
    SwColor them = sw_opponent(board->to_move);
    return sw_gomoku_board_has(board, them, SW_THREAT_FIVE) ||
           sw_gomoku_board_find(board, them, SW_THREAT_OPEN_FOUR) != SW_NO_CELL;
}

gboolean sw_gomoku_is_threat(SwGomokuBoard *board, int cell)
{
    sw_gomoku_board_play(board, cell);
    sw_gomoku_board_play(board, SW_NO_CELL);
    SwForecast plain = sw_gomoku_glance(board);
    gboolean threatens =
        plain.plies > 0 || (plain.plies == 0 && plain.cell == SW_NO_CELL &&
                            sw_gomoku_win_by_fours(board, &(SwFoursSearch){.nodes_left = FOURS_NODES}) > 0);
    sw_gomoku_board_undo(board);
    sw_gomoku_board_undo(board);
    return threatens;
}

/* Of the five cells from `first`; -1 where no five fits there. */
static int count_stones(const SwGomokuBoard *board, SwColor color, int first, int step)
{
    int stones = 0;
    for (int cell = first; cell != first + 5 * step; cell += step) {
        if (board->grid.cells[cell] == color)
            stones++;
        else if (!sw_gomoku_board_is_empty(board, cell))
            return -1;
    }
    return stones;
}

static void light_row(SwFact *fact, const SwGomokuBoard *board, SwColor color, int cell, int step)
{
    int fullest = cell - 4 * step;
    for (int first = fullest + step; first <= cell; first += step)
        if (count_stones(board, color, first, step) > count_stones(board, color, fullest, step))
            fullest = first;
    for (int other = fullest; other != fullest + 5 * step; other += step)
        if (other != cell && board->grid.cells[other] == color)
            sw_fact_add_point(fact, sw_cell_point(other));
}

void sw_gomoku_light_rows(SwFact *fact, const SwGomokuBoard *board, SwColor color, int cell, guint directions)
{
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (directions >> direction & 1)
            light_row(fact, board, color, cell, sw_direction_step(direction));
}
