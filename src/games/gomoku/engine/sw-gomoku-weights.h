/* The network's weights as a file holds them, for all three rules. tools/train/gomoku writes them. */
#pragma once

#include "sw-gomoku-shapes.h"

#include <gio/gio.h>

/* A cell has this many features as each side sees it. */
#define SW_GOMOKU_VIEW 32
#define SW_GOMOKU_FEATURES (2 * SW_GOMOKU_VIEW)
#define SW_GOMOKU_HIDDEN 32
/* Where a cell lies from an earlier move: 21 ways within five steps, or farther. */
#define SW_GOMOKU_OFFSETS 22

/* What stands for 1 in the tables of shapes, kinds and offsets; and in the rest. */
#define SW_GOMOKU_TABLE_ONE 64
#define SW_GOMOKU_HEAD_ONE 1024
/* The heads see the board's features summed, and divided by this. */
#define SW_GOMOKU_POOL_DIVISOR 16

/* Only Renju treats its two sides differently. */
typedef enum {
    SW_ROLE_FREESTYLE,
    SW_ROLE_STANDARD,
    SW_ROLE_RENJU_BLACK,
    SW_ROLE_RENJU_WHITE,
    SW_ROLE_COUNT,
} SwGomokuRole;

/* For the side to move, whose view comes first among the features. The trainer has the same in floats. */
#define SW_GOMOKU_HEAD_FIELDS(Number)                                                                        \
    Number hidden[SW_GOMOKU_FEATURES][SW_GOMOKU_HIDDEN];                                                     \
    Number hidden_bias[SW_GOMOKU_HIDDEN];                                                                    \
    Number policy[SW_GOMOKU_HIDDEN][SW_GOMOKU_FEATURES];                                                     \
    Number policy_bias[SW_GOMOKU_FEATURES];                                                                  \
    Number value[SW_GOMOKU_HIDDEN];                                                                          \
    Number value_bias;                                                                                       \
    Number offsets[2][SW_GOMOKU_OFFSETS]

typedef struct {
    SW_GOMOKU_HEAD_FIELDS(gint16);
} SwGomokuHead;

/* Little-endian in a file. */
typedef struct {
    gint16 shapes[SW_SHAPE_CLASSES][SW_GOMOKU_VIEW];
    gint16 kinds[SW_ROLE_COUNT][SW_SHAPE_KINDS][SW_GOMOKU_VIEW]; /* added to shapes that hold a stone */
    SwGomokuHead heads[SW_ROLE_COUNT];
} SwGomokuWeights;

/* Free them with g_free(). */
SwGomokuWeights *sw_gomoku_weights_read(GFile *file, GError **error);
SwGomokuWeights *sw_gomoku_weights_read_builtin(GError **error);
GBytes *sw_gomoku_weights_write(const SwGomokuWeights *weights);

static inline SwGomokuRole sw_gomoku_role(SwGomokuRule rule, SwColor color)
{
    return rule == SW_RULE_RENJU ? SW_ROLE_RENJU_BLACK + sw_side(color) : (SwGomokuRole)rule;
}

/* Takes the difference between two cells. */
static inline guint sw_gomoku_offset_class(int difference)
{
    int from_corner = ABS(difference) + SW_GRID_STRIDE / 2;
    int rows = from_corner / SW_GRID_STRIDE, columns = ABS(from_corner % SW_GRID_STRIDE - SW_GRID_STRIDE / 2);
    int far = MAX(rows, columns);
    return MIN(far * (far + 1) / 2 + MIN(rows, columns), SW_GOMOKU_OFFSETS - 1);
}
