/* The network of sw-gomoku-network.h in floats. */
#pragma once

#include "sw-gomoku-weights.h"

#define HIDDEN SW_GOMOKU_HIDDEN
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name. */
#define SW_FOR_EACH_INDEX(i, count) for (int i = 0; (i) < (int)(count); (i)++)

typedef float Lanes __attribute__((vector_size(SW_GOMOKU_LANES * sizeof(float)), may_alias));
typedef gint32 LaneMask __attribute__((vector_size(sizeof(Lanes))));

typedef struct {
    _Alignas(64) SW_GOMOKU_HEAD_FIELDS(float);
} Head;

/* A shape's terms as one role sees it. */
typedef struct {
    Lanes terms[SW_TERM_COUNT], slopes[SW_TERM_COUNT];
} Row;

static inline Lanes masked(Lanes lanes, LaneMask mask)
{
    return (Lanes)((LaneMask)lanes & mask);
}

static inline Lanes positive_part(Lanes lanes)
{
    return masked(lanes, lanes > 0);
}

static inline Lanes higher_of(Lanes a, Lanes b)
{
    return masked(a, a > b) + masked(b, a <= b);
}

/* These take whole, aligned Lanes. */
static inline float dot(const void *a, const void *b, int count)
{
    Lanes sums = {0};
#pragma GCC unroll 8
    SW_FOR_EACH_INDEX (i, count / SW_GOMOKU_LANES)
        sums += ((const Lanes *)a)[i] * ((const Lanes *)b)[i];
    sums += __builtin_shufflevector(sums, sums, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static inline void add_scaled(void *restrict to, const void *restrict from, float factor, int count)
{
#pragma GCC unroll 8
    SW_FOR_EACH_INDEX (i, count / SW_GOMOKU_LANES)
        ((Lanes *)to)[i] += ((const Lanes *)from)[i] * factor;
}
