/* One variant's weights as a file holds them. tools/train/ataxx writes them. */
#pragma once

#include "sw-ataxx-patterns.h"

#include <gio/gio.h>

#define SW_ATAXX_FEATURES 32
/* The own, other and empty cells are pooled apart, into the sum and the highest value of each feature. */
#define SW_ATAXX_POOLS 3
#define SW_ATAXX_INPUTS (SW_ATAXX_POOLS * 2 * SW_ATAXX_FEATURES)
#define SW_ATAXX_SUM_DIVISOR 8
#define SW_ATAXX_HIDDEN 32
/* The inputs, the hidden units and the deep ones. */
#define SW_ATAXX_UNITS (SW_ATAXX_INPUTS + 2 * SW_ATAXX_HIDDEN)

/* What stands for 1 in features and units, in the gates, and in all other weights. */
#define SW_ATAXX_FEATURE_ONE 256
#define SW_ATAXX_GATE_ONE 32768
#define SW_ATAXX_ONE 1024

/* What a class holds for each feature. */
typedef enum {
    SW_ATAXX_TERM_OWN,
    SW_ATAXX_TERM_NEAR,      /* is sent to the cells within one step */
    SW_ATAXX_TERM_FAR,       /* and this to those within two, as far as a jump goes */
    SW_ATAXX_TERM_NEAR_GATE, /* how much of what arrives is let in */
    SW_ATAXX_TERM_FAR_GATE,
    SW_ATAXX_TERMS,
} SwAtaxxTerm;

typedef enum {
    SW_ATAXX_VALUE,
    SW_ATAXX_DOUBT, /* how far a search is likely to move the value */
    SW_ATAXX_OUTPUTS,
} SwAtaxxOutput;

/* The trainer has the same in floats. A layer's weights go by output, then by input. */
#define SW_ATAXX_HEAD_FIELDS(Number)                                                                         \
    Number hidden[SW_ATAXX_HIDDEN][SW_ATAXX_INPUTS];                                                         \
    Number hidden_biases[SW_ATAXX_PHASES][SW_ATAXX_HIDDEN];                                                  \
    Number standings[SW_ATAXX_STANDINGS][SW_ATAXX_HIDDEN]; /* add to those biases */                         \
    Number deep[SW_ATAXX_HIDDEN][SW_ATAXX_HIDDEN];                                                           \
    Number deep_bias[SW_ATAXX_HIDDEN];                                                                       \
    Number policy[SW_ATAXX_ROLES * SW_ATAXX_FEATURES][SW_ATAXX_HIDDEN];                                      \
    Number policy_biases[SW_ATAXX_PHASES][SW_ATAXX_ROLES * SW_ATAXX_FEATURES];                               \
    Number holes[SW_ATAXX_PHASES][SW_ATAXX_HOLES];                                                           \
    Number outputs[SW_ATAXX_PHASES][SW_ATAXX_OUTPUTS][SW_ATAXX_UNITS];                                       \
    Number output_biases[SW_ATAXX_PHASES][SW_ATAXX_OUTPUTS]

typedef struct {
    SW_ATAXX_HEAD_FIELDS(gint16);
} SwAtaxxHead;

/* Each goes by the phase. */
typedef struct {
    gint16 stretches[SW_ATAXX_PHASES]; /* multiply the network's outputs */
    /* From a searched evaluation to the logit of the winning chance, and to the final lead in stones. */
    gint16 chance_slopes[SW_ATAXX_PHASES], stone_slopes[SW_ATAXX_PHASES];
} SwAtaxxCalibration;

/* Little-endian in a file. */
typedef struct {
    gint16 rows[SW_ATAXX_CLASSES][SW_ATAXX_TERMS][SW_ATAXX_FEATURES];
    SwAtaxxHead head;
    SwAtaxxCalibration calibration;
} SwAtaxxWeights;

/* Free them with g_free(). */
SwAtaxxWeights *sw_ataxx_weights_read(GFile *file, gboolean jumps, GError **error);
SwAtaxxWeights *sw_ataxx_weights_read_built_in(gboolean jumps, GError **error);
/* The content of a file. */
GBytes *sw_ataxx_weights_seal(const SwAtaxxWeights *weights, gboolean jumps);
