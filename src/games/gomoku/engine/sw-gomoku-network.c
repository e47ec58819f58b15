#include "sw-gomoku-network.h"

#include <sys/mman.h>

/* The rows are read at random, which is quicker within one page. */
#define HUGE_PAGE_BYTES (2 << 20)
/* What stands for 1 in the kernel's sums of products. */
#define HIDDEN_SUM_FACTOR (SW_GOMOKU_TABLE_ONE * SW_GOMOKU_POOL_DIVISOR / 2)
#define OUTPUT_SUM_FACTOR 256

static void pack_head(const SwGomokuHead *head, SwColor color, SwPackedHead *packed)
{
    for (int feature = 0; feature < SW_GOMOKU_FEATURES; feature++) {
        int lane = color == SW_BLACK ? feature : (feature + SW_GOMOKU_VIEW) % SW_GOMOKU_FEATURES;
        packed->policy_bias[lane] = head->policy_bias[feature] * OUTPUT_SUM_FACTOR;
        for (int unit = 0; unit < SW_GOMOKU_HIDDEN; unit++) {
            packed->hidden[lane / 2][unit][lane % 2] = head->hidden[feature][unit];
            packed->policy[unit / 2][lane][unit % 2] = head->policy[unit][feature];
        }
    }
    for (int unit = 0; unit < SW_GOMOKU_HIDDEN; unit++) {
        packed->hidden_bias[unit] = head->hidden_bias[unit] * HIDDEN_SUM_FACTOR;
        packed->value[unit] = head->value[unit];
    }
    packed->value_bias = head->value_bias * OUTPUT_SUM_FACTOR;
    for (int age = 0; age < 2; age++)
        for (int i = 0; i < 2 * SW_GRID_CELLS; i++)
            packed->offsets[age][i] = head->offsets[age][sw_gomoku_offset_class(i - SW_GRID_CELLS)];
}

static void add_view(SwGomokuNetwork *network, const SwGomokuWeights *weights, SwGomokuRole role,
                     SwColor color)
{
    for (guint shape = 0; shape < SW_SHAPE_COUNT; shape++) {
        SwShapeView view = sw_shape_view(shape, color);
        const gint16 *own = weights->shapes[view.class], *kind = weights->kinds[role][view.kinds];
        guint16 *lanes = network->rows[shape].lanes + sw_side(color) * SW_GOMOKU_VIEW;
        /* A cell far from every stone has no features, so that the board's size does not count. */
        for (int i = 0; i < SW_GOMOKU_VIEW; i++)
            lanes[i] = view.has_stones ? own[i] + kind[i] : MIN(own[i], 0);
    }
    pack_head(&weights->heads[role], color, &network->heads[sw_side(color)]);
}

static const SwGomokuKernel *fastest_kernel(void)
{
#ifdef SW_GOMOKU_HAVE_AVX2
    if (__builtin_cpu_supports("avx2"))
        return &sw_gomoku_avx2_kernel;
#endif
    return &sw_gomoku_portable_kernel;
}

SwGomokuNetwork *sw_gomoku_network_new(const SwGomokuWeights *weights, SwGomokuRule rule)
{
    G_STATIC_ASSERT(sizeof(SwGomokuNetwork) <= HUGE_PAGE_BYTES);
    SwGomokuNetwork *network = g_aligned_alloc(1, HUGE_PAGE_BYTES, HUGE_PAGE_BYTES);
#ifdef MADV_HUGEPAGE
    (void)madvise(network, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        add_view(network, weights, sw_gomoku_role(rule, color), color);
    network->kernel = fastest_kernel();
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
