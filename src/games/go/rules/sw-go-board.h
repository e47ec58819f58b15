/* The board that the rules, the engine and the trainer share: stones, chains, liberties and simple ko.
 * It keeps no history, and needs nothing but the C library, so that the trainer can build it alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SW_GO_MIN_SIZE = 2,
    SW_GO_MAX_SIZE = 25,
    SW_GO_MAX_AREA = SW_GO_MAX_SIZE * SW_GO_MAX_SIZE,
    /* A point indexes a grid with a border all round. Neighbouring rows share one border column. */
    SW_GO_MAX_POINTS = (SW_GO_MAX_SIZE + 2) * (SW_GO_MAX_SIZE + 1) + 1,
    /* A point of the border, which also stands for "no point". */
    SW_GO_PASS = 0,
    SW_GO_RECENT_MOVES = 4,
};

/* What a point holds. */
enum {
    SW_GO_EMPTY,
    SW_GO_BLACK,
    SW_GO_WHITE,
    SW_GO_BORDER,
};

typedef struct {
    uint16_t color;
    uint16_t chain;     /* the point that stands for this stone's chain */
    uint16_t next;      /* the chain's next stone, in a ring */
    uint16_t liberties; /* these two are kept only at the point that stands for the chain */
    uint16_t stones;
} SwGoCell;

typedef struct {
    int width;
    int height;
    int stride;
    int end; /* one past the last point on the board */
    int to_move;
    int ko;                         /* where the side to move may not retake at once */
    int passes;                     /* in a row */
    int recent[SW_GO_RECENT_MOVES]; /* the latest move first */
    int prisoners[3];               /* by the colour that took them */
    int steps[8];                   /* to the four neighbours, then the four diagonals */
    uint64_t hash;                  /* of the stones alone */
    SwGoCell cells[SW_GO_MAX_POINTS];
} SwGoBoard;

typedef struct {
    uint64_t bits[(SW_GO_MAX_POINTS + 63) / 64];
} SwGoSet;

/* Returns whether the point is new to the set. */
static inline bool sw_go_set_add(SwGoSet *set, int point)
{
    uint64_t bit = UINT64_C(1) << (point & 63);
    bool added = !(set->bits[point >> 6] & bit);

    set->bits[point >> 6] |= bit;
    return added;
}

static inline void sw_go_set_remove(SwGoSet *set, int point)
{
    set->bits[point >> 6] &= ~(UINT64_C(1) << (point & 63));
}

static inline bool sw_go_set_has(const SwGoSet *set, int point)
{
    return set->bits[point >> 6] >> (point & 63) & 1;
}

static inline int sw_go_other(int color)
{
    return SW_GO_BLACK + SW_GO_WHITE - color;
}

/* 1 for Black, -1 for White, otherwise 0. */
static inline int sw_go_sign(int color)
{
    return (color == SW_GO_BLACK) - (color == SW_GO_WHITE);
}

static inline bool sw_go_is_stone(int color)
{
    return color == SW_GO_BLACK || color == SW_GO_WHITE;
}

static inline int sw_go_area(const SwGoBoard *board)
{
    return board->width * board->height;
}

/* Columns and rows count from 0 at the top left. An index is row * width + column. */
static inline int sw_go_point(const SwGoBoard *board, int column, int row)
{
    return (row + 1) * board->stride + column + 1;
}

static inline int sw_go_column(const SwGoBoard *board, int point)
{
    return point % board->stride - 1;
}

static inline int sw_go_row(const SwGoBoard *board, int point)
{
    return point / board->stride - 1;
}

static inline int sw_go_index(const SwGoBoard *board, int point)
{
    return sw_go_row(board, point) * board->width + sw_go_column(board, point);
}

static inline int sw_go_point_at_index(const SwGoBoard *board, int index)
{
    return sw_go_point(board, index % board->width, index / board->width);
}

static inline int sw_go_color(const SwGoBoard *board, int point)
{
    return board->cells[point].color;
}

static inline int sw_go_chain(const SwGoBoard *board, int stone)
{
    return board->cells[stone].chain;
}

static inline int sw_go_liberties(const SwGoBoard *board, int stone)
{
    return board->cells[sw_go_chain(board, stone)].liberties;
}

static inline int sw_go_stones(const SwGoBoard *board, int stone)
{
    return board->cells[sw_go_chain(board, stone)].stones;
}

/* Steps over the border column, of which there is one between two rows. */
static inline int sw_go_next_point(const SwGoBoard *board, int point)
{
    return point + 1 + (sw_go_color(board, point + 1) == SW_GO_BORDER);
}

static inline int sw_go_next_stone(const SwGoBoard *board, int stone, int first)
{
    return board->cells[stone].next == first ? SW_GO_PASS : board->cells[stone].next;
}

#define SW_GO_FOR_EACH_POINT(board, point)                                                                   \
    for (int(point) = (board)->stride + 1; (point) < (board)->end; (point) = sw_go_next_point(board, point))

#define SW_GO_FOR_EACH_STONE(board, first, stone)                                                            \
    for (int(stone) = (first); (stone) != SW_GO_PASS; (stone) = sw_go_next_stone(board, stone, first))

#define SW_GO_FOR_EACH_NEIGHBOR(board, point, neighbor)                                                      \
    for (int neighbor##_way = 0, (neighbor) = (point) + (board)->steps[0]; neighbor##_way < 4;               \
         (neighbor) = (point) + (board)->steps[++neighbor##_way])

void sw_go_board_init(SwGoBoard *board, int width, int height);

/* Faster than assignment, because it copies only the points in use. */
void sw_go_board_copy(SwGoBoard *to, const SwGoBoard *from);

/* Puts a stone on a point or clears it, and captures nothing. */
void sw_go_board_set(SwGoBoard *board, int point, int color);

/* Carries out a pass or any move on an empty point, suicide and the retaking of a ko included. */
void sw_go_board_play(SwGoBoard *board, int color, int point);

/* A copy on which the side to move has played. */
static inline SwGoBoard sw_go_after_move(const SwGoBoard *board, int point)
{
    SwGoBoard next = *board;

    sw_go_board_play(&next, next.to_move, point);
    return next;
}

bool sw_go_board_is_suicide(const SwGoBoard *board, int color, int point);

/* Whether the side to move may play there, if suicide is forbidden and superko ignored. */
bool sw_go_board_is_legal(const SwGoBoard *board, int point);

/* The hash that a move on an empty point would leave. */
uint64_t sw_go_board_hash_after(const SwGoBoard *board, int color, int point);

/* Stores up to `limit` liberties of a stone's chain and returns how many it stored. */
int sw_go_board_find_liberties(const SwGoBoard *board, int stone, int *liberties, int limit);

/* The liberties that a stone played on an empty point would have, counted up to `limit`. */
int sw_go_board_liberties_after(const SwGoBoard *board, int color, int point, int limit);

/* Stores the distinct chains of one colour next to a point and returns how many there are. */
int sw_go_board_adjacent_chains(const SwGoBoard *board, int point, int color, int chains[4]);

/* How many stones a move on an empty point would capture. */
int sw_go_board_captures(const SwGoBoard *board, int color, int point);

/* Whether an empty point has only that colour's stones beside it, and too few enemies at its corners to
 * make it a false eye. */
bool sw_go_board_is_eye(const SwGoBoard *board, int color, int point);

/* 1 on the edge, 2 on the line next to it, and so on. */
int sw_go_board_line(const SwGoBoard *board, int point);

/* Scatters the bits of a number, for hashing. */
uint64_t sw_go_scatter(uint64_t number);
