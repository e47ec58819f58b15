/* What the coach can say about Go, and in which words. */
#pragma once

#include "sw-fact.h"

/* Unless noted, the first number counts stones, and the first point is one of them. */
typedef enum {
    SW_GO_FACT_SELF_ATARI,
    SW_GO_FACT_RUNS_IN_LADDER,
    SW_GO_FACT_LEAVES_STONES,
    SW_GO_FACT_ALLOWS_LADDER,
    SW_GO_FACT_MISSES_CAPTURE,
    SW_GO_FACT_MISSES_LADDER,
    SW_GO_FACT_BROKEN_LADDER,
    SW_GO_FACT_ENDANGERS_GROUP,
    SW_GO_FACT_SPARES_GROUP,
    SW_GO_FACT_EARLY_PASS,     /* the better move, and the points lost */
    SW_GO_FACT_NEEDLESS_STONE, /* the move */
    SW_GO_FACT_DOOMED_STONE,   /* the move */
    SW_GO_FACT_LOSES_POINTS,   /* where, and how many */
    SW_GO_FACT_COUNT,
} SwGoFactId;

/* By SwGoFactId, and then NULL. */
extern const SwFactKind *const sw_go_fact_kinds[SW_GO_FACT_COUNT + 1];

/* A threat. The second number is the colour of the stones. */
extern const SwFactKind sw_go_fact_atari;
