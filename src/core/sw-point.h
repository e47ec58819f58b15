/* Points, stones and moves: the vocabulary that every game shares. */
#pragma once

#include <glib.h>

#define SW_MAX_SIZE 25
#define SW_MAX_POINTS 625

/* Row from the top times SW_MAX_SIZE, plus column: the same number on a board of any size. */
typedef gint16 SwPoint;
#define SW_NO_POINT ((SwPoint)-1)

/* What stands on a point, and also a side. */
typedef enum {
    SW_EMPTY,
    SW_BLACK,
    SW_WHITE,
    SW_GAP,
} SwColor;

typedef struct {
    SwPoint to;   /* SW_NO_POINT for a pass */
    SwPoint from; /* SW_NO_POINT unless a stone leaves a point */
} SwMove;

#define SW_PASS ((SwMove){SW_NO_POINT, SW_NO_POINT})

typedef struct {
    guint64 bits[(SW_MAX_POINTS + 63) / 64];
} SwPointSet;

/* A rectangle of points. All zero stands for the whole board. */
typedef struct {
    int left, top, width, height;
} SwArea;

static inline SwPoint sw_point(int column, int row)
{
    return (SwPoint)(row * SW_MAX_SIZE + column);
}

static inline int sw_point_column(SwPoint point)
{
    return point % SW_MAX_SIZE;
}

static inline int sw_point_row(SwPoint point)
{
    return point / SW_MAX_SIZE;
}

static inline SwColor sw_opponent(SwColor color)
{
    return color == SW_BLACK ? SW_WHITE : SW_BLACK;
}

/* 0 for Black and 1 for White, to index per-side arrays. */
static inline guint sw_side(SwColor color)
{
    return color == SW_WHITE;
}

static inline SwMove sw_move_to(SwPoint to)
{
    return (SwMove){to, SW_NO_POINT};
}

static inline gboolean sw_move_is_pass(SwMove move)
{
    return move.to == SW_NO_POINT;
}

static inline gboolean sw_move_equal(SwMove a, SwMove b)
{
    return a.to == b.to && a.from == b.from;
}

static inline gboolean sw_point_set_has(const SwPointSet *set, SwPoint point)
{
    return (set->bits[point / 64] >> (point & 63) & 1) != 0;
}

static inline void sw_point_set_add(SwPointSet *set, SwPoint point)
{
    set->bits[point / 64] |= (guint64)1 << (point & 63);
}

static inline void sw_point_set_remove(SwPointSet *set, SwPoint point)
{
    set->bits[point / 64] &= ~((guint64)1 << (point & 63));
}

static inline SwPoint sw_point_after(SwPoint point, int width)
{
    return (SwPoint)(sw_point_column(point) + 1 < width ? point + 1 : point + 1 + SW_MAX_SIZE - width);
}

static inline gboolean sw_area_has(SwArea area, SwPoint point)
{
    int across = sw_point_column(point) - area.left, down = sw_point_row(point) - area.top;
    return area.width == 0 || (((guint)across < (guint)area.width) & ((guint)down < (guint)area.height));
}

/* The one that has these opposite corners. */
static inline SwArea sw_area_between(SwPoint a, SwPoint b)
{
    return (SwArea){MIN(sw_point_column(a), sw_point_column(b)), MIN(sw_point_row(a), sw_point_row(b)),
                    ABS(sw_point_column(a) - sw_point_column(b)) + 1,
                    ABS(sw_point_row(a) - sw_point_row(b)) + 1};
}

static inline guint sw_point_set_count(const SwPointSet *set)
{
    guint count = 0;
    for (guint i = 0; i < G_N_ELEMENTS(set->bits); i++)
        count += (guint)__builtin_popcountll(set->bits[i]);
    return count;
}

static inline void sw_point_set_add_area(SwPointSet *set, SwArea area)
{
    for (int place = 0; place < area.width * area.height; place++)
        sw_point_set_add(set, sw_point(area.left + place % area.width, area.top + place / area.width));
}

/* Visits a board in reading order; `board` points at anything with a width and a height. */
#define SW_FOR_EACH_POINT(point, board)                                                                      \
    for (SwPoint point = 0; (point) < sw_point(0, (board)->height);                                          \
         (point) = sw_point_after(point, (board)->width))

#define SW_FOR_EACH_IN_SET(point, set)                                                                       \
    for (SwPoint point = 0; (point) < SW_MAX_POINTS; (point)++)                                              \
        if (sw_point_set_has(set, point))
