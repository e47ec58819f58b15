/* The positions of games that the network is asked about in a search, with what it should answer. */
#pragma once

#include "games.h"

typedef struct {
    guint32 rows[SW_GOMOKU_MAX_SIZE]; /* a bit a grid column */
} CellSet;

typedef struct {
    const GameHeader *game; /* its moves follow it */
    int ply;
    float chance;        /* the mover's */
    float policy_weight; /* 0 where the best move teaches nothing */
    CellSet surveyed;    /* the empty cells near stones */
    CellSet candidates;  /* the moves among those that the search chose from */
} Sample;

/* Appends a file's samples of a rule, or of EVERY_RULE. The file stays in memory. */
gboolean samples_read(const char *path, SwGomokuRule rule, double hindsight, GArray *samples, GError **error);

static inline const GameMove *sample_moves(const Sample *sample)
{
    return (const GameMove *)(sample->game + 1);
}

static inline gboolean cell_set_has(const CellSet *set, int cell)
{
    return set->rows[cell / SW_GRID_STRIDE - SW_GRID_MARGIN] >> cell % SW_GRID_STRIDE & 1;
}
