#include "sw-go-network.h"

#include "sw-go-features.h"

#include <math.h>

struct SwGoNetwork {
    const SwGoWeights *weights;
    SwGoConvolve *convolve;
    SwGoLayout layout;
    float *input, *trunk, *inner, *scratch;
    int places[SW_GO_MAX_AREA]; /* by index: where the point is in an image, under the present symmetry */
    uint32_t planes[SW_GO_MAX_AREA];
};

/* A logit that counts only where every other move is illegal. */
#define NEVER (-1e4F)

/* A constant count, which the compiler turns into vector instructions. */
#define FOR_EACH_LANE(lane) for (int(lane) = 0; (lane) < SW_GO_CHANNEL_STEP; (lane)++)

int sw_go_find_kernels(const SwGoWeights *weights, SwGoKernel kernels[SW_GO_MAX_KERNELS])
{
    int count = 0;

#ifdef SW_HAVE_X86_BUILDS
    if (__builtin_cpu_supports("avx512vnni") && weights->channels % (2 * SW_GO_CHANNEL_STEP) == 0)
        kernels[count++] = (SwGoKernel){"AVX-512", sw_go_convolve_avx512};
    if (__builtin_cpu_supports("avx2"))
        kernels[count++] = (SwGoKernel){"AVX2", sw_go_convolve_avx2};
#endif
    kernels[count++] = (SwGoKernel){"portable", sw_go_convolve_portable};
    return count;
}

static SwGoConvolve *fastest_convolve(const SwGoWeights *weights)
{
    SwGoKernel kernels[SW_GO_MAX_KERNELS];

    sw_go_find_kernels(weights, kernels);
    return kernels[0].convolve;
}

static int divide_up(int number, int divisor)
{
    return (number + divisor - 1) / divisor;
}

static float *new_floats(int count)
{
    return g_aligned_alloc0(count, sizeof(float), 64);
}

SwGoNetwork *sw_go_network_new(const SwGoWeights *weights, SwGoConvolve *convolve, const SwGoBoard *board)
{
    SwGoNetwork *self = g_new0(SwGoNetwork, 1);
    int across = divide_up(board->width, SW_GO_TILE);
    int down = divide_up(board->height, SW_GO_TILE);
    int slots = divide_up(across * down, SW_GO_TILE_BATCH) * SW_GO_TILE_BATCH;
    int points = (across * SW_GO_TILE + 2) * (down * SW_GO_TILE + 2);

    self->weights = weights;
    self->convolve = convolve ? convolve : fastest_convolve(weights);
    self->layout = (SwGoLayout){board->width, board->height, across, down, across * SW_GO_TILE + 2, slots};
    self->input = new_floats(points * SW_GO_PLANES);
    self->trunk = new_floats(points * weights->channels);
    self->inner = new_floats(points * weights->channels);
    self->scratch = new_floats(SW_GO_PATCH * SW_GO_PATCH * slots * 2 * MAX(weights->channels, SW_GO_PLANES));
    return self;
}

void sw_go_network_free(SwGoNetwork *network)
{
    g_aligned_free(network->input);
    g_aligned_free(network->trunk);
    g_aligned_free(network->inner);
    g_aligned_free(network->scratch);
    g_free(network);
}

static void load_input(SwGoNetwork *self, const SwGoBoard *board, int symmetry)
{
    bool transposed = symmetry & 4 && board->width == board->height;

    sw_go_features(board, self->planes);
    for (int index = 0; index < sw_go_area(board); index++) {
        int column = symmetry & 1 ? board->width - index % board->width : index % board->width + 1;
        int row = symmetry & 2 ? board->height - index / board->width : index / board->width + 1;
        int place = transposed ? column * self->layout.stride + row : row * self->layout.stride + column;
        float *input = self->input + place * SW_GO_PLANES;

        self->places[index] = place;
        memset(input, 0, SW_GO_PLANES * sizeof(float));
        for (uint32_t planes = self->planes[index]; planes; planes &= planes - 1)
            input[__builtin_ctz(planes)] = 1;
    }
}

static void apply_linear(const SwGoLinear *linear, const float *input, float *output)
{
    int whole = linear->inputs - linear->inputs % SW_GO_CHANNEL_STEP;

    for (int row = 0; row < linear->outputs; row++) {
        const float *weights = linear->weights + row * linear->inputs;
        float sums[SW_GO_CHANNEL_STEP] = {0};
        float sum = linear->bias ? linear->bias[row] : 0;

        for (int i = 0; i < whole; i += SW_GO_CHANNEL_STEP) {
            FOR_EACH_LANE(lane)
            sums[lane] += weights[i + lane] * input[i + lane];
        }
        for (int i = whole; i < linear->inputs; i++)
            sum += weights[i] * input[i];
        FOR_EACH_LANE(lane)
        sum += sums[lane];
        output[row] = sum;
    }
}

static void pool_trunk(const SwGoNetwork *self, float *mean)
{
    int channels = self->weights->channels;
    int area = self->layout.width * self->layout.height;

    for (int first = 0; first < channels; first += SW_GO_CHANNEL_STEP) {
        float sums[SW_GO_CHANNEL_STEP] = {0};

        for (int index = 0; index < area; index++) {
            const float *values = self->trunk + self->places[index] * channels + first;

            FOR_EACH_LANE(lane)
            sums[lane] += values[lane];
        }
        FOR_EACH_LANE(lane)
        mean[first + lane] = sums[lane] / (float)area;
    }
}

static void run_block(SwGoNetwork *self, const SwGoBlock *block)
{
    SwGoConvolution first = block->first;
    float bias[SW_GO_MAX_CHANNELS];

    if (block->context.weights) {
        SwGoLinear context = block->context;
        float mean[SW_GO_MAX_CHANNELS] = {0};

        context.bias = first.bias;
        pool_trunk(self, mean);
        apply_linear(&context, mean, bias);
        first.bias = bias;
    }
    self->convolve(&first, &self->layout, self->trunk, NULL, self->inner, self->scratch);
    self->convolve(&block->second, &self->layout, self->inner, self->trunk, self->trunk, self->scratch);
}

/* Leaves logits in the policy, and returns how undecided the average point is. */
static float read_points(const SwGoNetwork *self, const SwGoBoard *board, SwGoEvaluation *evaluation)
{
    float doubt = 0;
    int index = 0;

    evaluation->score = 0;
    SW_GO_FOR_EACH_POINT (board, point) {
        float outputs[2] = {0};

        apply_linear(&self->weights->points, self->trunk + self->places[index] * self->weights->channels,
                     outputs);
        float owned = (1 - 2 / (1 + expf(2 * outputs[1]))) * (float)sw_go_sign(board->to_move);
        evaluation->policy[point] = self->planes[index++] >> SW_GO_PLANE_LEGAL & 1 ? outputs[0] : -INFINITY;
        evaluation->ownership[point] = owned;
        evaluation->score += owned;
        doubt += 1 - owned * owned;
    }
    return doubt / (float)sw_go_area(board);
}

static void read_totals(const SwGoNetwork *self, const SwGoBoard *board, float doubt,
                        SwGoEvaluation *evaluation)
{
    int channels = self->weights->channels;
    float side = sqrtf((float)sw_go_area(board));
    float summary[SW_GO_MAX_CHANNELS + 2] = {0};
    float hidden[SW_GO_MAX_CHANNELS] = {0};
    float totals[3] = {0};

    pool_trunk(self, summary);
    summary[channels] = doubt;
    summary[channels + 1] = side / 19;
    apply_linear(&self->weights->hidden, summary, hidden);
    for (int i = 0; i < channels; i++)
        hidden[i] = MAX(hidden[i], 0);
    apply_linear(&self->weights->totals, hidden, totals);
    evaluation->policy[SW_GO_PASS] = totals[0];
    evaluation->ownership[SW_GO_PASS] = 0;
    evaluation->score += totals[1] * side / 4 * (float)sw_go_sign(board->to_move);
    evaluation->spread = 0.2F + log1pf(expf(totals[2])) * side / 4;
}

static void turn_logits_into_chances(const SwGoBoard *board, float *policy)
{
    float highest = policy[SW_GO_PASS];

    SW_GO_FOR_EACH_POINT (board, point)
        highest = MAX(highest, policy[point]);
    float total = policy[SW_GO_PASS] = expf(policy[SW_GO_PASS] - highest);
    SW_GO_FOR_EACH_POINT (board, point)
        total += policy[point] = expf(policy[point] - highest);
    policy[SW_GO_PASS] /= total;
    SW_GO_FOR_EACH_POINT (board, point)
        policy[point] /= total;
}

static void run_trunk(SwGoNetwork *network, const SwGoBoard *board, int symmetry)
{
    const SwGoWeights *weights = network->weights;

    load_input(network, board, symmetry);
    network->convolve(&weights->stem, &network->layout, network->input, NULL, network->trunk,
                      network->scratch);
    for (int i = 0; i < weights->n_blocks; i++)
        run_block(network, &weights->blocks[i]);
}

void sw_go_network_evaluate(SwGoNetwork *network, const SwGoBoard *board, int symmetry,
                            SwGoEvaluation *evaluation)
{
    run_trunk(network, board, symmetry);
    read_totals(network, board, read_points(network, board, evaluation), evaluation);
    turn_logits_into_chances(board, evaluation->policy);
}

void sw_go_network_imitate(SwGoNetwork *network, const SwGoBoard *board, int symmetry,
                           const float shares[SW_GO_IMITATED_GRADES], float policy[SW_GO_MAX_POINTS])
{
    int index = 0;

    run_trunk(network, board, symmetry);
    policy[SW_GO_PASS] = NEVER;
    SW_GO_FOR_EACH_POINT (board, point) {
        float logits[SW_GO_IMITATED_GRADES] = {0};

        apply_linear(&network->weights->people,
                     network->trunk + network->places[index] * network->weights->channels, logits);
        policy[point] = network->planes[index++] >> SW_GO_PLANE_LEGAL & 1 ? 0 : -INFINITY;
        for (int i = 0; i < SW_GO_IMITATED_GRADES; i++)
            policy[point] += shares[i] * logits[i];
    }
    turn_logits_into_chances(board, policy);
}
