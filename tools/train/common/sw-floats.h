/* The arithmetic with which the small networks are fitted. */
#pragma once

#include "sw-random.h"

#include <math.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

#define LANES 16
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name. */
#define SW_FOR_EACH_INDEX(i, count) for (int i = 0; (i) < (int)(count); (i)++)

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef gint32 LaneMask __attribute__((vector_size(sizeof(Lanes))));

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
    SW_FOR_EACH_INDEX (i, count / LANES)
        sums += ((const Lanes *)a)[i] * ((const Lanes *)b)[i];
    sums += __builtin_shufflevector(sums, sums, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static inline void add_scaled(void *restrict to, const void *restrict from, float factor, int count)
{
#pragma GCC unroll 8
    SW_FOR_EACH_INDEX (i, count / LANES)
        ((Lanes *)to)[i] += ((const Lanes *)from)[i] * factor;
}

static inline void randomise(void *numbers, gsize bytes, float spread, SwRandom *random)
{
    SW_FOR_EACH_INDEX (i, bytes / sizeof(float))
        ((float *)numbers)[i] = spread * (float)(2 * sw_random_unit(random) - 1);
}

static inline void dequantise(const void *from, gsize count, float one, void *to)
{
    SW_FOR_EACH_INDEX (i, count)
        ((float *)to)[i] = (float)((const gint16 *)from)[i] / one;
}

static inline void quantise(const void *from, gsize count, float one, void *to)
{
    SW_FOR_EACH_INDEX (i, count)
        ((gint16 *)to)[i] =
            (gint16)fminf(fmaxf(rintf(((const float *)from)[i] * one), -G_MAXINT16), G_MAXINT16);
}

/* A step of Adam's. The floor keeps a weight that is hardly ever used from leaping at each use. */
static inline void descend_slopes(float *restrict weights, float *restrict slopes, float *restrict means,
                                  float *restrict squares, int count, float rate, float decay, float floor)
{
    SW_FOR_EACH_INDEX (i, count) {
        means[i] += 0.1F * (slopes[i] - means[i]);
        squares[i] += 0.005F * (slopes[i] * slopes[i] - squares[i]);
        weights[i] -= rate * (means[i] / sqrtf(squares[i] + floor) + decay * weights[i]);
        slopes[i] = 0;
    }
}

/* Unused weights' slopes fade into subnormal numbers, which are slow. */
static inline void avoid_subnormal_numbers(void)
{
#ifdef __SSE__
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
#endif
}
