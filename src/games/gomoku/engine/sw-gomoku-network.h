/*
 * One rule's network, laid out for speed. It surveys the empty cells near stones. Each has features of its
 * own, from its four shapes, and sends them along its lines. What arrives there gives its joint features, so
 * that the network sees threats which build on each other. It is all in integers, so every machine gets the
 * same answers.
 */
#pragma once

#include "sw-builds.h"
#include "sw-gomoku-cells.h"
#include "sw-gomoku-weights.h"

/* A lead of this much makes winning e times as likely as losing. */
#define SW_GOMOKU_SCORE_UNIT 200
/* So small that the hash table has room for a doubt beside it. */
#define SW_GOMOKU_MAX_EVAL 2040
/* A move rated this much higher is e times as likely to be the best. */
#define SW_GOMOKU_RATING_UNIT 64

/* Black's view, then White's. Sums may wrap around on the way. */
typedef struct {
    _Alignas(64) guint16 lanes[2 * SW_GOMOKU_LANES];
} SwLanes;

/* Fetching rows is slow, so each word holds two terms, a byte each. */
typedef struct {
    SwLanes addends;    /* the own one above the joint one, to which SW_GOMOKU_JOINT_BIAS is added */
    SwLanes factors[2]; /* for the sweep down and the sweep up: the gate above the relay */
} SwShapeRow;

/* Keeps the low bytes from borrowing when words are summed. */
#define SW_GOMOKU_JOINT_BIAS 128

/* The weights of two neighbouring inputs lie side by side. */
typedef struct {
    _Alignas(64) gint16 hidden[SW_GOMOKU_INPUTS / 2][SW_GOMOKU_HIDDEN][2];
    gint16 policy[SW_GOMOKU_HIDDEN / 2][SW_GOMOKU_FEATURES][2];
    gint16 deep[SW_GOMOKU_HIDDEN / 2][SW_GOMOKU_HIDDEN][2];
    gint16 outputs[SW_OUTPUT_COUNT][2 * SW_GOMOKU_HIDDEN];
    gint32 hidden_bias[SW_GOMOKU_HIDDEN];
    gint32 policy_bias[SW_GOMOKU_FEATURES];
    gint32 deep_bias[SW_GOMOKU_HIDDEN];
    gint32 output_bias[SW_OUTPUT_COUNT];
    /* By a move's age, and a cell less that move's plus SW_GRID_CELLS. */
    gint16 offsets[2][2 * SW_GRID_CELLS];
} SwPackedHead;

/* What the network has worked out about one position. */
typedef struct {
    _Alignas(64) gint16 hidden[SW_GOMOKU_HIDDEN];
    struct {
        SwLanes own, joint;
    } features[SW_GOMOKU_MAX_CELLS];
    SwCellList cells; /* row by row */
} SwSurvey;

/* The arithmetic, which is built once for each kind of processor. */
typedef struct {
    /* Fills in a survey whose cells are listed. */
    void (*survey)(const SwShapeRow *rows, const SwPackedHead *head, const SwShapes *shapes, int size,
                   SwSurvey *survey);
    /* In SW_GOMOKU_SCORE_UNIT. */
    void (*judge)(const SwPackedHead *head, const SwSurvey *survey, int outputs[SW_OUTPUT_COUNT]);
    /* Rates the cells that have these places in the survey's list, or for NULL its first ones. */
    void (*rate)(const SwPackedHead *head, const SwSurvey *survey, const guint16 *places, int count,
                 int *ratings);
} SwGomokuKernel;

extern const SwGomokuKernel SW_EACH_BUILD(sw_gomoku_kernel), *const sw_gomoku_kernels[SW_BUILD_COUNT];

/* Read-only, so threads share it. */
typedef struct {
    SwShapeRow rows[SW_SHAPE_COUNT];
    SwPackedHead heads[2]; /* by the side to move */
    const SwGomokuKernel *kernel;
} SwGomokuNetwork;

/* Takes a few milliseconds. */
SwGomokuNetwork *sw_gomoku_network_new(const SwGomokuWeights *weights, SwGomokuRule rule);
void sw_gomoku_network_free(SwGomokuNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGomokuNetwork, sw_gomoku_network_free)

const SwGomokuNetwork *sw_gomoku_builtin_network(SwGomokuRule rule);
