#include "sw-ataxx-network.h"

#include "sw-pages.h"

#include <math.h>
#include <string.h>

const SwAtaxxArithmetic *const sw_ataxx_arithmetics[SW_BUILD_COUNT] = {SW_EACH_BUILD(&sw_ataxx_arithmetic)};

static void pair_up(const void *layer, int inputs, int outputs, gint16 *paired)
{
    for (int output = 0; output < outputs; output++)
        for (int input = 0; input < inputs; input++)
            paired[(input / 2 * outputs + output) * 2 + input % 2] =
                ((const gint16 *)layer)[output * inputs + input];
}

/* So that they count in `one`. */
static void widen(const void *weights, gsize bytes, int one, void *wide)
{
    for (gsize i = 0; i < bytes / sizeof(gint16); i++)
        ((gint32 *)wide)[i] = (gint32)((gint64)((const gint16 *)weights)[i] * one / SW_ATAXX_ONE);
}

SwAtaxxNet *sw_ataxx_net_new(const SwAtaxxWeights *weights)
{
    const int product_one = SW_ATAXX_ONE * SW_ATAXX_FEATURE_ONE;
    const SwAtaxxHead *head = &weights->head;
    SwAtaxxNet *net = sw_huge_pages_new(sizeof *net);
    memcpy(net->rows, weights->rows, sizeof net->rows);
    memcpy(net->outputs, head->outputs, sizeof net->outputs);
    pair_up(head->hidden, SW_ATAXX_INPUTS, SW_ATAXX_HIDDEN, net->hidden);
    pair_up(head->deep, SW_ATAXX_HIDDEN, SW_ATAXX_HIDDEN, net->deep);
    pair_up(head->policy, SW_ATAXX_HIDDEN, SW_ATAXX_ROLES * SW_ATAXX_FEATURES, net->policy);
    widen(head->hidden_biases, sizeof head->hidden_biases, product_one, net->hidden_biases);
    widen(head->standings, sizeof head->standings, product_one, net->standings);
    widen(head->deep_bias, sizeof head->deep_bias, product_one, net->deep_bias);
    widen(head->policy_biases, sizeof head->policy_biases, product_one, net->policy_biases);
    widen(head->output_biases, sizeof head->output_biases, product_one, net->output_biases);
    widen(head->holes, sizeof head->holes, SW_ATAXX_LOGIT, net->holes);
    net->calibration = weights->calibration;
    net->patterns = sw_ataxx_patterns();
    net->arithmetic = sw_ataxx_arithmetics[sw_fastest_build()];
    return net;
}

SwAtaxxNet *sw_ataxx_net_read(GFile *file, gboolean jumps, GError **error)
{
    g_autofree SwAtaxxWeights *weights = sw_ataxx_weights_read(file, jumps, error);
    return weights ? sw_ataxx_net_new(weights) : NULL;
}

void sw_ataxx_net_free(SwAtaxxNet *net)
{
    g_aligned_free(net);
}

static gpointer make_built_in(gpointer jumps)
{
    g_autoptr(GError) error = NULL;
    g_autofree SwAtaxxWeights *weights = sw_ataxx_weights_read_built_in(jumps != NULL, &error);
    if (!weights)
        g_error("%s", error->message);
    return sw_ataxx_net_new(weights);
}

const SwAtaxxNet *sw_ataxx_built_in_net(gboolean jumps)
{
    static GOnce once[2] = {G_ONCE_INIT, G_ONCE_INIT};
    return g_once(&once[jumps != 0], make_built_in, GINT_TO_POINTER(jumps));
}

double sw_ataxx_win_chance(const SwAtaxxNet *net, const SwAtaxxBoard *board, int eval)
{
    double slope = (double)net->calibration.chance_slopes[sw_ataxx_phase(board)] / SW_ATAXX_ONE;
    return 1 / (1 + exp(-slope * eval / SW_ATAXX_LOGIT));
}

double sw_ataxx_expected_lead(const SwAtaxxNet *net, const SwAtaxxBoard *board, int eval)
{
    double slope = (double)net->calibration.stone_slopes[sw_ataxx_phase(board)] / SW_ATAXX_ONE;
    double cells = sw_ataxx_count(board->own | board->other | board->empty);
    return cells * tanh(slope * eval / SW_ATAXX_LOGIT / cells);
}
