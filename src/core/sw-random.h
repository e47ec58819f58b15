/* Seeded random numbers (SplitMix64). GRand is too large to copy and too slow for playouts. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state; /* any value is a good seed */
} SwRandom;

/* Scrambles a number: for hash keys, and for deriving one seed from another. */
static inline guint64 sw_mix(guint64 value)
{
    value += 0x9e3779b97f4a7c15U;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline guint64 sw_random_next(SwRandom *random)
{
    guint64 value = sw_mix(random->state);
    random->state += 0x9e3779b97f4a7c15U;
    return value;
}

static inline guint sw_random_below(SwRandom *random, guint bound)
{
    return (guint)((sw_random_next(random) >> 32) * bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double sw_random_unit(SwRandom *random)
{
    return (double)(sw_random_next(random) >> 11) * 0x1p-53;
}

/* For a new game or practice. The environment can fix it, so that a run repeats. */
static inline guint32 sw_random_new_seed(void)
{
    const char *fixed = g_getenv("STONEWARE_SEED");

    return fixed ? (guint32)g_ascii_strtoull(fixed, NULL, 10) : g_random_int();
}
