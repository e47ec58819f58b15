#include "sw-gomoku-network.h"

#include "sw-pages.h"

#include <string.h>

/* What stands for 1 among the kernel's inputs to the hidden layer, and in that layer. */
#define INPUT_ONE (SW_GOMOKU_TABLE_ONE * SW_GOMOKU_SUM_DIVISOR / 2)
#define HIDDEN_ONE 256

/* The weights have the mover's view first, and the kernel has Black's. */
static int lane_of(int feature, SwColor mover)
{
    return mover == SW_BLACK ? feature : feature ^ SW_GOMOKU_LANES;
}

static void pack_head(const SwGomokuHead *head, SwColor color, SwPackedHead *packed)
{
    for (int unit = 0; unit < SW_GOMOKU_HIDDEN; unit++) {
        for (int input = 0; input < SW_GOMOKU_INPUTS; input++)
            packed->hidden[input / 2][unit][input % 2] = head->hidden[lane_of(input, color)][unit];
        for (int feature = 0; feature < SW_GOMOKU_FEATURES; feature++)
            packed->policy[unit / 2][feature][unit % 2] = head->policy[unit][lane_of(feature, color)];
        for (int deep = 0; deep < SW_GOMOKU_HIDDEN; deep++)
            packed->deep[unit / 2][deep][unit % 2] = head->deep[unit][deep];
        packed->hidden_bias[unit] = head->hidden_bias[unit] * INPUT_ONE;
        packed->deep_bias[unit] = head->deep_bias[unit] * HIDDEN_ONE;
    }
    for (int feature = 0; feature < SW_GOMOKU_FEATURES; feature++)
        packed->policy_bias[feature] = head->policy_bias[lane_of(feature, color)] * HIDDEN_ONE;
    memcpy(packed->outputs, head->outputs, sizeof packed->outputs);
    for (int output = 0; output < SW_OUTPUT_COUNT; output++)
        packed->output_bias[output] = head->output_bias[output] * HIDDEN_ONE;
    for (int age = 0; age < 2; age++)
        for (int i = 0; i < 2 * SW_GRID_CELLS; i++)
            packed->offsets[age][i] = (gint16)(head->offsets[age][sw_gomoku_offset_class(i - SW_GRID_CELLS)] *
                                               SW_GOMOKU_RATING_UNIT / SW_GOMOKU_HEAD_ONE);
}

static void pair_bytes(const gint8 *high, const gint8 *low, int low_bias, guint16 *restrict words)
{
    for (int i = 0; i < SW_GOMOKU_LANES; i++)
        words[i] = high[i] * 256 + (guint8)(low[i] + low_bias);
}

static void add_view(SwGomokuNetwork *network, const SwGomokuWeights *weights, SwGomokuRole role,
                     SwColor color)
{
    for (guint shape = 0; shape < SW_SHAPE_COUNT; shape++) {
        SwShapeView view = sw_shape_view(shape, color);
        SwShapeBytes bytes =
            sw_gomoku_shape_bytes(weights->shapes[view.class], weights->kinds[role][view.kinds]);
        SwShapeRow *row = &network->rows[shape];
        guint first = sw_side(color) * SW_GOMOKU_LANES;
        pair_bytes(bytes.own, bytes.joint, SW_GOMOKU_JOINT_BIAS, row->addends.lanes + first);
        for (int half = 0; half < 2; half++)
            pair_bytes(bytes.gates[half], bytes.relays[half], 0,
                       row->factors[half ^ view.is_mirrored].lanes + first);
    }
    pack_head(&weights->heads[role], color, &network->heads[sw_side(color)]);
}

const SwGomokuKernel *const sw_gomoku_kernels[SW_BUILD_COUNT] = {SW_EACH_BUILD(&sw_gomoku_kernel)};

SwGomokuNetwork *sw_gomoku_network_new(const SwGomokuWeights *weights, SwGomokuRule rule)
{
    SwGomokuNetwork *network = sw_huge_pages_new(sizeof *network);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        add_view(network, weights, sw_gomoku_role(rule, color), color);
    network->kernel = sw_gomoku_kernels[sw_fastest_build()];
    return network;
}

void sw_gomoku_network_free(SwGomokuNetwork *network)
{
    g_aligned_free(network);
}

const SwGomokuNetwork *sw_gomoku_builtin_network(SwGomokuRule rule)
{
    static SwGomokuNetwork *networks[SW_RULE_COUNT];
    static gsize built[SW_RULE_COUNT];

    if (g_once_init_enter(&built[rule])) {
        g_autoptr(GError) error = NULL;
        g_autofree SwGomokuWeights *weights = sw_gomoku_weights_read_builtin(&error);
        if (!weights)
            g_error("%s", error->message);
        networks[rule] = sw_gomoku_network_new(weights, rule);
        g_once_init_leave(&built[rule], 1);
    }
    return networks[rule];
}
