/* The engine's board: stones, and what each empty cell would make, kept up to date move by move. */
#pragma once

#include "sw-gomoku-cells.h"
#include "sw-rules.h"

#define SW_GOMOKU_MAX_PLY 128
#define SW_NEAR_ROWS 7

typedef struct {
    guint16 cell;
    guint8 threats[2];
    guint32 crosses;
} SwCellState;

/* What a move changed. */
typedef struct {
    int cell; /* SW_NO_CELL for a pass */
    int changed;
    guint64 tallies[2];
    guint32 near[SW_NEAR_ROWS];
    SwCellState cells[SW_DIRECTIONS * 2 * SW_WINDOW_CENTER + 1];
} SwBoardStep;

/* A plain value: copy it by assignment. */
typedef struct {
    const SwPatterns *patterns;
    SwGomokuRule rule;
    int size;
    SwColor to_move;
    int empty_count;
    int ply; /* moves that can be undone */
    guint64 hash;
    guint64 tallies[2];               /* by side: the cells of each threat, a byte each */
    guint32 crosses[SW_GRID_CELLS];   /* of empty cells: Black's SwCross, and White's above it */
    guint8 threats[2][SW_GRID_CELLS]; /* by side: SwThreat; none where the cell is not empty */
    guint32 empty[SW_GRID_STRIDE];    /* by row, a bit a column */
    guint32 near[SW_GRID_STRIDE];     /* the same: within two steps of a stone, or three in a straight line */
    SwGomokuGrid grid;
    SwLines lines;
    SwBoardStep steps[SW_GOMOKU_MAX_PLY];
} SwGomokuBoard;

void sw_gomoku_board_load(SwGomokuBoard *board, const SwPosition *position);
/* Plays on an empty cell, or passes for SW_NO_CELL, up to SW_GOMOKU_MAX_PLY deep. */
void sw_gomoku_board_play(SwGomokuBoard *board, int cell);
void sw_gomoku_board_undo(SwGomokuBoard *board);
/* The hash that playing `cell` would give. */
guint64 sw_gomoku_board_hash_after(const SwGomokuBoard *board, int cell);

/* Appends the cells where `color` makes a threat from `weakest` to `strongest`. Some may be fouls. */
void sw_gomoku_board_list(const SwGomokuBoard *board, SwColor color, SwThreat weakest, SwThreat strongest,
                          SwCellList *list);
/* Appends the empty cells near stones, or all of them where there are none such. */
void sw_gomoku_board_list_near(const SwGomokuBoard *board, SwCellList *list);
/* A cell where `color` may make exactly this threat, or SW_NO_CELL. */
int sw_gomoku_board_find(SwGomokuBoard *board, SwColor color, SwThreat threat);
/* Where a four that `color` made, or would make, on `cell` has to be blocked. */
int sw_gomoku_board_block_of(const SwGomokuBoard *board, SwColor color, int cell);
/* Whether `color` may play on the empty cell, and would have an unbroken four there with both ends open. */
gboolean sw_gomoku_board_opens_four(SwGomokuBoard *board, SwColor color, int cell, int direction);

static inline guint sw_gomoku_board_count(const SwGomokuBoard *board, SwColor color, SwThreat threat)
{
    return board->tallies[sw_side(color)] >> 8 * (threat - 1) & 0xff;
}

static inline gboolean sw_gomoku_board_has(const SwGomokuBoard *board, SwColor color, SwThreat at_least)
{
    return board->tallies[sw_side(color)] >> 8 * (at_least - 1) != 0;
}

static inline SwThreat sw_gomoku_board_threat(const SwGomokuBoard *board, SwColor color, int cell)
{
    return board->threats[sw_side(color)][cell];
}

static inline SwCross sw_gomoku_board_cross(const SwGomokuBoard *board, SwColor color, int cell)
{
    return board->crosses[cell] >> 16 * sw_side(color);
}

static inline gboolean sw_gomoku_board_is_empty(const SwGomokuBoard *board, int cell)
{
    return board->grid.cells[cell] == SW_EMPTY;
}

static inline gboolean sw_gomoku_board_has_fouls(const SwGomokuBoard *board, SwColor color)
{
    return board->rule == SW_RULE_RENJU && color == SW_BLACK;
}

static inline gboolean sw_gomoku_board_is_foul(SwGomokuBoard *board, SwColor color, int cell)
{
    if (!sw_gomoku_board_has_fouls(board, color))
        return FALSE;
    return sw_gomoku_board_threat(board, color, cell) == SW_THREAT_FOUL ||
           (sw_cross_count_threes(sw_gomoku_board_cross(board, color, cell)) > 1 &&
            sw_gomoku_grid_foul(&board->grid, cell) != SW_FOUL_NONE);
}

/* The cell of the move `age` plies before the last, or SW_NO_CELL. */
static inline int sw_gomoku_board_last(const SwGomokuBoard *board, int age)
{
    return board->ply > age ? board->steps[board->ply - 1 - age].cell : SW_NO_CELL;
}
