/*
 * One rule's network, laid out for speed. An empty cell's features are the sum of its four shapes' rows, cut
 * off at zero. Their sum over the board feeds a hidden layer, which gives the value, and the weights that
 * turn a cell's features into its rating. It is all in integers, so every machine gets the same answers.
 */
#pragma once

#include "sw-gomoku-cells.h"
#include "sw-gomoku-weights.h"

/* A lead of this much makes winning e times as likely as losing. */
#define SW_GOMOKU_SCORE_UNIT 200
#define SW_GOMOKU_MAX_EVAL 4000
/* A move rated this much higher is e times as likely to be the best. */
#define SW_GOMOKU_RATING_UNIT SW_GOMOKU_TABLE_ONE

/* Black's view, then White's. Sums may wrap around on the way. */
typedef struct {
    _Alignas(64) guint16 lanes[SW_GOMOKU_FEATURES];
} SwFeatures;

/* The weights of two neighbouring inputs lie side by side. */
typedef struct {
    _Alignas(64) gint16 hidden[SW_GOMOKU_FEATURES / 2][SW_GOMOKU_HIDDEN][2];
    gint16 policy[SW_GOMOKU_HIDDEN / 2][SW_GOMOKU_FEATURES][2];
    gint16 value[SW_GOMOKU_HIDDEN];
    gint32 hidden_bias[SW_GOMOKU_HIDDEN];
    gint32 policy_bias[SW_GOMOKU_FEATURES];
    gint32 value_bias;
    gint16 offsets[2]
                  [2 * SW_GRID_CELLS]; /* by a move's age, and a cell less that move's plus SW_GRID_CELLS */
} SwPackedHead;

typedef struct SwGomokuNetwork SwGomokuNetwork;

/* A cell whose shape in one direction changes. */
typedef struct {
    guint64 shapes; /* beforehand, turned so that this direction's is lowest */
    guint64 added;
} SwShapeChange;

/* The arithmetic, which is built once for each kind of processor. */
typedef struct {
    /* The board's sum once the cell with the shapes `taken` is gone, and those others have changed. */
    void (*update)(const SwGomokuNetwork *network, const SwFeatures *before, guint64 taken,
                   const SwShapeChange *changes, int count, SwFeatures *after);
    int (*value)(const SwPackedHead *head, const SwFeatures *sum);
    void (*rate)(const SwGomokuNetwork *network, const SwPackedHead *head, const SwFeatures *sum,
                 const SwShapes *shapes, const SwCellList *moves, int *ratings);
} SwGomokuKernel;

extern const SwGomokuKernel sw_gomoku_portable_kernel, sw_gomoku_avx2_kernel;

/* Read-only, so threads share it. */
struct SwGomokuNetwork {
    SwFeatures rows[SW_SHAPE_COUNT];
    SwPackedHead heads[2]; /* by the side to move */
    const SwGomokuKernel *kernel;
};

/* Takes a few milliseconds. */
SwGomokuNetwork *sw_gomoku_network_new(const SwGomokuWeights *weights, SwGomokuRule rule);
void sw_gomoku_network_free(SwGomokuNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGomokuNetwork, sw_gomoku_network_free)

const SwGomokuNetwork *sw_gomoku_builtin_network(SwGomokuRule rule);
