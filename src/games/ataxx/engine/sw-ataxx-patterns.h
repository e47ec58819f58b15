/* What the network sees of a board. The engine and the trainer both read it from here. */
#pragma once

#include "sw-ataxx-board.h"

/*
 * A cell and its eight neighbours are a pattern, and patterns that are turned or mirrored copies share a
 * class. A pattern with a gap in it is only known by its tally: the middle cell, and how many neighbours are
 * own, other and empty. The tallies are the first classes.
 */
#define SW_ATAXX_TALLIES (1 + 3 * 165)
#define SW_ATAXX_CLASSES (SW_ATAXX_TALLIES + 3321)
#define SW_ATAXX_PATTERN_BITS 18

#define SW_ATAXX_PHASES 8
/* The network is told the lead up to a limit, together with the number of empty cells once they are few. */
#define SW_ATAXX_LEAD_LIMIT 20
#define SW_ATAXX_LAST_EMPTIES 8
#define SW_ATAXX_STANDINGS ((SW_ATAXX_LAST_EMPTIES + 1) * (2 * SW_ATAXX_LEAD_LIMIT + 1))
/* What a jump leaves behind: whether the opponent can reach the hole, and the mover's stones around it. */
#define SW_ATAXX_HOLES (2 * 16)

typedef enum {
    SW_ATAXX_MISSING,
    SW_ATAXX_OWN,
    SW_ATAXX_OTHER,
    SW_ATAXX_EMPTY,
} SwAtaxxContent;

typedef struct {
    guint8 counts[SW_ATAXX_EMPTY + 1]; /* of the neighbours, by their content */
    guint8 middle;
} SwAtaxxTally;

typedef struct {
    guint16 classes[1 << SW_ATAXX_PATTERN_BITS]; /* by two bits of SwAtaxxContent for each cell, row by row */
    guint16 spread[256];                         /* a byte's bits, each followed by a zero */
    guint16 tally_classes[SW_ATAXX_CLASSES];
    SwAtaxxTally tallies[SW_ATAXX_TALLIES];
} SwAtaxxPatterns;

/* Made on first use, and kept. */
const SwAtaxxPatterns *sw_ataxx_patterns(void);

static inline int sw_ataxx_size(const SwAtaxxBoard *board)
{
    return board->jumps ? 7 : 8;
}

/* Writes the class of each cell on a board of this size. */
G_ALWAYS_INLINE static inline void sw_ataxx_classify(const SwAtaxxPatterns *patterns,
                                                     const SwAtaxxBoard *board, int size,
                                                     guint16 classes[SW_ATAXX_CELLS])
{
    /* A band holds three rows of 20 bits, each with a missing cell at both ends. The factor moves three
     * cells of each row side by side to the top of the word. */
    const guint64 window = 63 | 63 << 20 | (guint64)63 << 40;
    const guint64 gather = (guint64)1 << 46 | (guint64)1 << 32 | 1 << 18;
    guint64 low = board->own | board->empty, high = board->other | board->empty, band = 0;
#pragma GCC unroll 9
    for (int row = -1; row < size; row++, low >>= 8, high >>= 8) {
        band = band >> 20 | (guint64)(patterns->spread[low & 255] + 2 * patterns->spread[high & 255]) << 42;
        if (row < 0)
            continue;
#pragma GCC unroll 8
        for (int column = 0; column < size; column++)
            classes[row * 8 + column] =
                patterns->classes[(band >> 2 * column & window) * gather >> (64 - SW_ATAXX_PATTERN_BITS)];
    }
}

static inline guint sw_ataxx_phase(const SwAtaxxBoard *board)
{
    static const guint8 phases[32] = {0, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5,
                                      5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7};
    return phases[MIN(sw_ataxx_count(board->empty), 31)];
}

/* The board must have an empty cell. */
static inline int sw_ataxx_standing(const SwAtaxxBoard *board)
{
    int stage = MIN(sw_ataxx_count(board->empty) - 1, SW_ATAXX_LAST_EMPTIES);
    int lead = sw_ataxx_lead(board);
    return stage * (2 * SW_ATAXX_LEAD_LIMIT + 1) + SW_ATAXX_LEAD_LIMIT +
           CLAMP(lead, -SW_ATAXX_LEAD_LIMIT, SW_ATAXX_LEAD_LIMIT);
}

/* The hole that a jump leaves at its origin. */
static inline guint sw_ataxx_hole(const SwAtaxxBoard *board, guint from, guint to)
{
    guint64 flipped = sw_ataxx_neighbours[to] & board->other;
    guint open = ((sw_ataxx_neighbours[from] | sw_ataxx_jump_ring[from]) & (board->other ^ flipped)) != 0;
    return open * 16 + (guint)sw_ataxx_count(sw_ataxx_neighbours[from] & (board->own | flipped));
}

/* A move's rating is that of a clone's target, or the sum of a jump's target, origin and hole. */
typedef enum {
    SW_ATAXX_CLONE_TARGET,
    SW_ATAXX_JUMP_TARGET,
    SW_ATAXX_JUMP_ORIGIN,
    SW_ATAXX_ROLES,
} SwAtaxxRole;

/* For each role, the cells that a legal move may have in it. */
static inline void sw_ataxx_cast_roles(const SwAtaxxBoard *board, guint64 cells[SW_ATAXX_ROLES])
{
    guint64 targets = board->jumps ? sw_ataxx_targets(board, board->own) : 0;
    cells[SW_ATAXX_CLONE_TARGET] = sw_ataxx_grow(board->own) & board->empty;
    cells[SW_ATAXX_JUMP_TARGET] = targets;
    cells[SW_ATAXX_JUMP_ORIGIN] = sw_ataxx_grow(sw_ataxx_grow(targets)) & board->own;
}
