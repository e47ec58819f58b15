/* The network's weights as a file holds them, for all three rules. tools/train/gomoku writes them. */
#pragma once

#include "sw-gomoku-shapes.h"

#include <gio/gio.h>

/* Each side's view of a cell is worked out in this many lanes, which do not mix before the head. */
#define SW_GOMOKU_LANES 16
/* A cell's own features in both views, and then its joint ones. */
#define SW_GOMOKU_FEATURES (4 * SW_GOMOKU_LANES)
/* The sum of each feature over the board, and then its highest value. */
#define SW_GOMOKU_INPUTS (2 * SW_GOMOKU_FEATURES)
#define SW_GOMOKU_HIDDEN 32
/* Where a cell lies from an earlier move: 21 ways within five steps, or farther. */
#define SW_GOMOKU_OFFSETS 22

/* What stands for 1 in the tables of shapes and kinds, and in the heads. */
#define SW_GOMOKU_TABLE_ONE 128
#define SW_GOMOKU_HEAD_ONE 1024
/* The own and the joint term are rounded to steps of this size, so that every term fits in a byte. */
#define SW_GOMOKU_ADDEND_STEP 4
/* The heads see the sums and the highest values divided by these. */
#define SW_GOMOKU_SUM_DIVISOR 16
#define SW_GOMOKU_PEAK_DIVISOR 2

/* What a shape holds for each lane. From the gate on they are factors, which lie between -1 and 1. */
typedef enum {
    SW_TERM_OWN,   /* adds to the cell's own feature, which it sends along its lines */
    SW_TERM_JOINT, /* adds to its joint feature */
    SW_TERM_GATE,  /* how much of what arrives along this line adds to the joint feature */
    SW_TERM_RELAY, /* how much of it travels on */
    /* These add to the two factors for what comes through the shape's first half, and are taken off for what
     * comes through its second. So a stone on one side can shut that side alone. */
    SW_TERM_GATE_SLANT,
    SW_TERM_RELAY_SLANT,
    SW_TERM_COUNT,
} SwShapeTerm;

typedef enum {
    SW_OUTPUT_VALUE,
    SW_OUTPUT_DOUBT, /* how far a search is likely to move the value */
    SW_OUTPUT_COUNT,
} SwGomokuOutput;

#define SW_GOMOKU_ROW (SW_TERM_COUNT * SW_GOMOKU_LANES)
/* A kind of line has no sides, and so no slants. */
#define SW_GOMOKU_KIND_ROW (SW_TERM_GATE_SLANT * SW_GOMOKU_LANES)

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
    Number hidden[SW_GOMOKU_INPUTS][SW_GOMOKU_HIDDEN];                                                       \
    Number hidden_bias[SW_GOMOKU_HIDDEN];                                                                    \
    Number policy[SW_GOMOKU_HIDDEN][SW_GOMOKU_FEATURES];                                                     \
    Number policy_bias[SW_GOMOKU_FEATURES];                                                                  \
    Number deep[SW_GOMOKU_HIDDEN][SW_GOMOKU_HIDDEN];                                                         \
    Number deep_bias[SW_GOMOKU_HIDDEN];                                                                      \
    Number outputs[SW_OUTPUT_COUNT][2 * SW_GOMOKU_HIDDEN]; /* from the hidden and the deep units */          \
    Number output_bias[SW_OUTPUT_COUNT];                                                                     \
    Number offsets[2][SW_GOMOKU_OFFSETS]

typedef struct {
    SW_GOMOKU_HEAD_FIELDS(gint16);
} SwGomokuHead;

/* Little-endian in a file. */
typedef struct {
    gint16 shapes[SW_SHAPE_CLASSES][SW_GOMOKU_ROW];
    gint16 kinds[SW_ROLE_COUNT][SW_SHAPE_KINDS][SW_GOMOKU_KIND_ROW]; /* added to the shapes */
    SwGomokuHead heads[SW_ROLE_COUNT];
} SwGomokuWeights;

/* A shape and its kind together, as the network uses them. The factors go by the half that is come through.
 */
typedef struct {
    gint8 own[SW_GOMOKU_LANES], joint[SW_GOMOKU_LANES];
    gint8 gates[2][SW_GOMOKU_LANES], relays[2][SW_GOMOKU_LANES];
} SwShapeBytes;

/* Free them with g_free(). */
SwGomokuWeights *sw_gomoku_weights_read(GFile *file, GError **error);
SwGomokuWeights *sw_gomoku_weights_read_builtin(GError **error);
GBytes *sw_gomoku_weights_write(const SwGomokuWeights *weights);
SwShapeBytes sw_gomoku_shape_bytes(const gint16 *shape, const gint16 *kind);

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
