/* Positions that the reading has settled, drawn from games and problems. */
#pragma once

#include "sw-go-hunch.h"
#include "sw-random.h"

typedef struct {
    bool mover_wins;
    int8_t best; /* the winning move's place, or -1 */
    float effort;
    SwGoSight sight; /* only as long as its moves need */
} Lesson;

/* Each text is moves as SGF points run together. A problem's set up its stones, with passes between. */
typedef struct {
    GPtrArray *games;
    GPtrArray *problems;
} Sources;

/* One thread's share of a round. */
typedef struct {
    const Sources *sources;
    const SwGoHunchWeights *weights;
    guint64 nodes_a_fight;
    SwRandom random;
    GPtrArray *lessons; /* the caller's to free */
    guint n_fights;
    guint n_settled;
} Harvest;

/* Reads random fights for a round's worth of nodes, and keeps some of the positions in them. */
gpointer reap(gpointer harvest);
