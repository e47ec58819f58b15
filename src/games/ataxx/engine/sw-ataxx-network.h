/*
 * One variant's network, laid out for speed. Each cell has features, from its own pattern and from what the
 * cells within a jump send it. They rate the moves, and pooled they value the board for the side to move. It
 * is all in integers, so every machine gets the same answers.
 */
#pragma once

#include "sw-ataxx-weights.h"
#include "sw-builds.h"

/* Evaluations and move priorities are logits times this. */
#define SW_ATAXX_LOGIT 256
/* Each stone of the lead adds this to the network's value, so that even a won game has a direction. */
#define SW_ATAXX_STONE_BONUS 8
#define SW_ATAXX_EVAL_LIMIT 10000

/* What the network has worked out about one board. */
typedef struct {
    _Alignas(64) gint16 features[SW_ATAXX_CELLS][SW_ATAXX_FEATURES];
    gint16 units[SW_ATAXX_UNITS];
    int value, doubt;
} SwAtaxxSurvey;

typedef struct {
    guint64 cells[SW_ATAXX_ROLES]; /* those that are rated */
    int ratings[SW_ATAXX_ROLES][SW_ATAXX_CELLS];
} SwAtaxxRatings;

typedef struct SwAtaxxNet SwAtaxxNet;

typedef struct {
    /* The board must have an empty cell. */
    void (*survey)(const SwAtaxxNet *net, const SwAtaxxBoard *board, SwAtaxxSurvey *survey);
    void (*rate)(const SwAtaxxNet *net, const SwAtaxxBoard *board, const SwAtaxxSurvey *survey,
                 SwAtaxxRatings *ratings);
} SwAtaxxArithmetic;

extern const SwAtaxxArithmetic SW_EACH_BUILD(sw_ataxx_arithmetic), *const
    sw_ataxx_arithmetics[SW_BUILD_COUNT];

/* Read-only, so threads share it. In a layer, the weights of two neighbouring inputs lie side by side. */
struct SwAtaxxNet {
    _Alignas(64) gint16 rows[SW_ATAXX_CLASSES][SW_ATAXX_TERMS][SW_ATAXX_FEATURES];
    gint16 hidden[SW_ATAXX_INPUTS * SW_ATAXX_HIDDEN];
    gint16 deep[SW_ATAXX_HIDDEN * SW_ATAXX_HIDDEN];
    gint16 policy[SW_ATAXX_HIDDEN * SW_ATAXX_ROLES * SW_ATAXX_FEATURES];
    gint16 outputs[SW_ATAXX_PHASES][SW_ATAXX_OUTPUTS][SW_ATAXX_UNITS];
    gint32 hidden_biases[SW_ATAXX_PHASES][SW_ATAXX_HIDDEN];
    gint32 standings[SW_ATAXX_STANDINGS][SW_ATAXX_HIDDEN];
    gint32 deep_bias[SW_ATAXX_HIDDEN];
    gint32 policy_biases[SW_ATAXX_PHASES][SW_ATAXX_ROLES * SW_ATAXX_FEATURES];
    gint32 output_biases[SW_ATAXX_PHASES][SW_ATAXX_OUTPUTS];
    gint32 holes[SW_ATAXX_PHASES][SW_ATAXX_HOLES];
    SwAtaxxCalibration calibration;
    const SwAtaxxPatterns *patterns;
    const SwAtaxxArithmetic *arithmetic;
};

SwAtaxxNet *sw_ataxx_net_new(const SwAtaxxWeights *weights);
SwAtaxxNet *sw_ataxx_net_read(GFile *file, gboolean jumps, GError **error);
void sw_ataxx_net_free(SwAtaxxNet *net);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwAtaxxNet, sw_ataxx_net_free)
/* Made on first use, and kept. */
const SwAtaxxNet *sw_ataxx_built_in_net(gboolean jumps);

/* What the result of a search of this board means for the side to move. */
double sw_ataxx_win_chance(const SwAtaxxNet *net, const SwAtaxxBoard *board, int eval);
double sw_ataxx_expected_lead(const SwAtaxxNet *net, const SwAtaxxBoard *board, int eval);
