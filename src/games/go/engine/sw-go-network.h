/* Runs the network that tools/train/go/network.py defines, on boards of one size. One for each thread. */
#pragma once

#include "sw-go-board.h"
#include "sw-go-weights.h"

enum {
    SW_GO_SYMMETRIES = 8,
    SW_GO_MAX_KERNELS = 3,
};

/* From Black's side. The arrays are by point, and only the pass and the points on the board are set. */
typedef struct {
    float score;                    /* by area, without komi */
    float spread;                   /* the scale of the score's logistic distribution */
    float policy[SW_GO_MAX_POINTS]; /* sums to 1; 0 for an illegal move */
    float ownership[SW_GO_MAX_POINTS];
} SwGoEvaluation;

typedef struct SwGoNetwork SwGoNetwork;

typedef struct {
    const char *name;
    SwGoConvolve *convolve;
} SwGoKernel;

/* Stores the convolutions that this processor can run, the fastest first, and returns how many. */
int sw_go_find_kernels(const SwGoWeights *weights, SwGoKernel kernels[SW_GO_MAX_KERNELS]);

/* `convolve` is NULL for the fastest. */
SwGoNetwork *sw_go_network_new(const SwGoWeights *weights, SwGoConvolve *convolve, const SwGoBoard *board);
void sw_go_network_free(SwGoNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGoNetwork, sw_go_network_free)

/* Shows the network the board under one of its symmetries, of which 0 changes nothing. */
void sw_go_network_evaluate(SwGoNetwork *network, const SwGoBoard *board, int symmetry,
                            SwGoEvaluation *evaluation);

/* How likely a person is to play each point. Takes that person's share of each imitated grade. */
void sw_go_network_imitate(SwGoNetwork *network, const SwGoBoard *board, int symmetry,
                           const float shares[SW_GO_IMITATED_GRADES], float policy[SW_GO_MAX_POINTS]);
