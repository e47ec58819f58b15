/* What the coach can say about Go, and in which words. */
#pragma once

#include "sw-fact.h"

/* Unless noted, the first number counts stones, and the first point is one of them. */
typedef enum {
    SW_GO_FACT_SELF_ATARI,
    SW_GO_FACT_LEAVES_STONES,
    SW_GO_FACT_MISSES_CAPTURE,
    SW_GO_FACT_RUNS_IN_LADDER,
    SW_GO_FACT_ALLOWS_LADDER,
    SW_GO_FACT_MISSES_LADDER,
    SW_GO_FACT_BROKEN_LADDER,
    SW_GO_FACT_ALLOWS_NET,
    SW_GO_FACT_MISSES_NET,
    SW_GO_FACT_ALLOWS_SNAPBACK,
    SW_GO_FACT_MISSES_SNAPBACK,
    SW_GO_FACT_ALLOWS_DOUBLE_ATARI, /* the atari */
    SW_GO_FACT_MISSES_DOUBLE_ATARI, /* the atari */
    SW_GO_FACT_LOSES_RACE,
    SW_GO_FACT_WRONG_SIDE_ATARI,
    SW_GO_FACT_HELPING_ATARI,

    SW_GO_FACT_GROUP_DIES,       /* the vital point, and how many stones */
    SW_GO_FACT_MISSES_KILL,      /* likewise */
    SW_GO_FACT_ALLOWS_FALSE_EYE, /* the eye, and how many stones */
    SW_GO_FACT_MISSES_FALSE_EYE, /* likewise */
    SW_GO_FACT_NO_TWO_EYES,
    SW_GO_FACT_ENDANGERS_GROUP,
    SW_GO_FACT_SPARES_GROUP,
    SW_GO_FACT_LEAVES_FIGHT,
    SW_GO_FACT_ALLOWS_ATTACK,
    SW_GO_FACT_MISSES_ATTACK,

    SW_GO_FACT_ALLOWS_CUT,  /* the cutting point */
    SW_GO_FACT_MISSES_CUT,  /* likewise */
    SW_GO_FACT_OPEN_BORDER, /* the better move */
    SW_GO_FACT_MISSES_GAP,  /* likewise */

    SW_GO_FACT_WEAK_KO_THREAT, /* the move */
    SW_GO_FACT_GIVES_UP_KO,    /* where the ko is taken */
    SW_GO_FACT_LEAVES_KO_OPEN, /* likewise */

    SW_GO_FACT_SAVES_DEAD_STONES,
    SW_GO_FACT_TAKES_DEAD_STONES,
    SW_GO_FACT_SETTLED_GROUP,
    SW_GO_FACT_NEEDLESS_STONE,  /* the move */
    SW_GO_FACT_DOOMED_STONE,    /* the move */
    SW_GO_FACT_LOW_TOO_EARLY,   /* the move, and its line */
    SW_GO_FACT_SMALL_MOVE,      /* the better move, its size, and the size of the one played */
    SW_GO_FACT_NEEDLESS_ANSWER, /* likewise */
    SW_GO_FACT_MISSES_ANSWER,   /* the move before */
    SW_GO_FACT_KEY_POINT,       /* the better move, which is the reply too */
    SW_GO_FACT_EARLY_PASS,      /* the better move, and the points lost */
    SW_GO_FACT_LOSES_POINTS,    /* where, and how many */
    SW_GO_FACT_COUNT,
} SwGoFactId;

/* By SwGoFactId, and then NULL. */
extern const SwFactKind *const sw_go_fact_kinds[SW_GO_FACT_COUNT + 1];

/* A threat. The second number is the colour of the stones. */
extern const SwFactKind sw_go_fact_atari;
