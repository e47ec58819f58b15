/* Tables that say what a stone on an empty cell would make: along one line, and along all four together. */
#pragma once

#include "sw-gomoku-grid.h"

/* A closed N can become a closed N + 1, and an open N an open N + 1; a wide one can in more ways. */
typedef enum {
    SW_LINE_DEAD,
    SW_LINE_FOUL, /* an overline or two fours, of Black's in Renju */
    SW_LINE_CLOSED_ONE,
    SW_LINE_OPEN_ONE,
    SW_LINE_CLOSED_TWO,
    SW_LINE_OPEN_TWO,
    SW_LINE_WIDE_TWO,
    SW_LINE_CLOSED_THREE,
    SW_LINE_OPEN_THREE,
    SW_LINE_WIDE_THREE,
    SW_LINE_CLOSED_FOUR,
    SW_LINE_OPEN_FOUR,
    SW_LINE_FIVE,
    SW_LINE_KINDS,
} SwLineKind;

/* A cell's four SwLineKind for one side, four bits a direction. */
typedef guint16 SwCross;

/* A cross with two threes may also be a Renju foul, which only the grid can tell. */
typedef enum {
    SW_THREAT_NONE,
    SW_THREAT_FOUL,
    SW_THREAT_THREE,
    SW_THREAT_DOUBLE_THREE,
    SW_THREAT_FOUR,
    SW_THREAT_FOUR_PLUS, /* a four that prepares another four or a three */
    SW_THREAT_FOUR_THREE,
    SW_THREAT_OPEN_FOUR, /* or two fours */
    SW_THREAT_FIVE,
} SwThreat;

/* A cell and the five to each side along a line, two bits each (SwColor), from the lowest bits. */
typedef guint32 SwWindow;
#define SW_WINDOW_CENTER 5
/* The ways to fill five cells, when all that lies past a wall is the same. */
#define SW_HALF_SHAPES 364

typedef struct {
    int reach;                                    /* how far along a line a stone changes anything */
    guint16 halves[2][1 << 10];                   /* numbers the cells before, and after, the centre */
    guint8 kinds[SW_HALF_SHAPES][SW_HALF_SHAPES]; /* Black's SwLineKind, and White's four bits up */
    guint8 threats[2][1 << 16];                   /* by sw_side() and SwCross */
} SwPatterns;

/* Built on first use, in a few milliseconds. */
const SwPatterns *sw_patterns_get(SwGomokuRule rule);

/* Both sides' kinds, as in the table. What stands on the centre is ignored. */
static inline guint sw_patterns_kinds(const SwPatterns *patterns, SwWindow window)
{
    return patterns->kinds[patterns->halves[0][window & 0x3ff]][patterns->halves[1][window >> 12 & 0x3ff]];
}

static inline SwLineKind sw_patterns_kind(const SwPatterns *patterns, SwWindow window, SwColor color)
{
    return sw_patterns_kinds(patterns, window) >> 4 * sw_side(color) & 15;
}

static inline SwLineKind sw_cross_kind(SwCross cross, int direction)
{
    return cross >> 4 * direction & 15;
}

static inline SwCross sw_cross_with(SwCross cross, int direction, SwLineKind kind)
{
    return (cross & ~(15 << 4 * direction)) | kind << 4 * direction;
}

static inline int sw_cross_count_threes(SwCross cross)
{
    /* Flags the directions whose top three bits are those that both kinds of open three have. */
    G_STATIC_ASSERT(SW_LINE_OPEN_THREE == 8 && SW_LINE_WIDE_THREE == 9);
    guint flags = cross >> 3 & ~(cross >> 2) & ~(cross >> 1) & 0x1111;
    return (int)(flags * 0x1111 >> 12 & 15);
}
