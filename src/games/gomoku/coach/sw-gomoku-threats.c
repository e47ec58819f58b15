#include "sw-gomoku-board.h"
#include "sw-gomoku-facts.h"

#include <string.h>

typedef struct {
    SwGomokuBoard board;
    SwFact rows[SW_MAX_THREATS];
    guint count;
} Survey;

/* The stones that a stone on `cell` would join along a line. */
static SwPointSet joined_stones(const SwGomokuBoard *board, SwColor color, int cell, int direction)
{
    SwPointSet stones = {0};
    for (int sign = -1; sign <= 1; sign += 2) {
        int step = sign * sw_direction_step(direction);
        for (int other = cell + step; board->grid.cells[other] == color; other += step)
            sw_point_set_add(&stones, sw_cell_point(other));
    }
    return stones;
}

/* A row is listed once, with the points where it can grow and then its stones. */
static void add_row(Survey *survey, SwRowKind kind, SwColor color, int cell, const SwPointSet *stones)
{
    SwFact row = {&sw_gomoku_rows[kind], .numbers = {(int)color}};
    sw_fact_add_point(&row, sw_cell_point(cell));
    SW_FOR_EACH_IN_SET (point, stones)
        sw_fact_add_point(&row, point);

    for (SwFact *known = survey->rows; known < survey->rows + survey->count; known++) {
        if (known->kind == row.kind && known->point_count == row.point_count &&
            memcmp(known->points + 1, row.points + 1, (row.point_count - 1) * sizeof *row.points) == 0) {
            row.point_count = 1;
            for (guint i = 0; i < known->point_count; i++)
                sw_fact_add_point(&row, known->points[i]);
            row.kind = &sw_gomoku_rows[kind == SW_ROW_FOUR ? SW_ROW_OPEN_FOUR : kind];
            *known = row;
            return;
        }
    }
    if (survey->count < SW_MAX_THREATS)
        survey->rows[survey->count++] = row;
}

static void add_rows(Survey *survey, SwRowKind kind, SwColor color)
{
    SwGomokuBoard *board = &survey->board;
    SwCellList cells = {0};
    sw_gomoku_board_list(board, color, kind == SW_ROW_FOUR ? SW_THREAT_FIVE : SW_THREAT_OPEN_FOUR,
                         kind == SW_ROW_FOUR ? SW_THREAT_FIVE : SW_THREAT_OPEN_FOUR, &cells);
    for (int i = 0; i < cells.count; i++) {
        int cell = cells.cells[i];
        for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
            SwLineKind line = sw_cross_kind(sw_gomoku_board_cross(board, color, cell), direction);
            if (kind == SW_ROW_FOUR ? line == SW_LINE_FIVE
                                    : sw_gomoku_board_opens_four(board, color, cell, direction)) {
                SwPointSet stones = joined_stones(board, color, cell, direction);
                add_row(survey, kind, color, cell, &stones);
            }
        }
    }
}

guint sw_gomoku_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS])
{
    if (sw_position_outcome(position).reason)
        return 0;
    g_autofree Survey *survey = g_new(Survey, 1);
    survey->count = 0;
    sw_gomoku_board_load(&survey->board, position);
    for (SwRowKind kind = SW_ROW_FOUR; kind <= SW_ROW_OPEN_THREE; kind++) {
        add_rows(survey, kind, survey->board.to_move);
        add_rows(survey, kind, sw_opponent(survey->board.to_move));
    }
    memcpy(threats, survey->rows, survey->count * sizeof *threats);
    return survey->count;
}
