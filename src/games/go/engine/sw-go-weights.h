/* A weights file, as tools/train/go/network.py writes it, made ready for use. Read-only, so threads share it.
 */
#pragma once

#include "sw-go-convolution.h"

#include <glib.h>

enum {
    SW_GO_MAX_BLOCKS = 40,
    SW_GO_MAX_CHANNELS = 256,
    SW_GO_IMITATED_GRADES = 4,
};

typedef struct {
    int inputs, outputs;
    const float *weights; /* by output and input */
    const float *bias;    /* or NULL */
} SwGoLinear;

typedef struct {
    SwGoConvolution first, second;
    SwGoLinear context; /* from the board's mean to more bias for `first`; only in every other block */
} SwGoBlock;

typedef struct {
    int channels, n_blocks;
    SwGoConvolution stem;
    SwGoBlock blocks[SW_GO_MAX_BLOCKS];
    SwGoLinear points; /* to a point's policy and ownership */
    SwGoLinear people; /* to its policy for each imitated grade */
    SwGoLinear hidden;
    SwGoLinear totals; /* to the pass, a correction of the score, and the spread */
    float *values;
} SwGoWeights;

SwGoWeights *sw_go_weights_parse(GBytes *file, GError **error);
void sw_go_weights_free(SwGoWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGoWeights, sw_go_weights_free)

/* The file that is compiled into the program, and its weights, which are parsed on first use. */
GBytes *sw_go_builtin_file(void);
const SwGoWeights *sw_go_builtin_weights(void);
/* The same for the network that imitates people, of which only that output is of use. */
const SwGoWeights *sw_go_people_weights(void);
