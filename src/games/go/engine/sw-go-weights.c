#include "sw-go-weights.h"

#include "sw-error.h"
#include "sw-go-features.h"
#include "sw-weights-resources.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    VERSION = 2,
    HEADER_WORDS = 4,
    CHECKSUM_BYTES = 32,
    /* The policy, the owner, and the policies of people. */
    POINT_OUTPUTS = 2 + SW_GO_IMITATED_GRADES,
};

#define LARGEST_WEIGHT 1000
#define ENGINE_PATH "/weights/go.bin"

static guint32 read_word(const guint8 *data, gsize index)
{
    guint32 word;

    memcpy(&word, data + index * sizeof word, sizeof word);
    return GUINT32_FROM_LE(word);
}

static bool has_right_checksum(const guint8 *data, gsize size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[CHECKSUM_BYTES];
    gsize length = sizeof digest;

    g_checksum_update(checksum, data, (gssize)(size - CHECKSUM_BYTES));
    g_checksum_get_digest(checksum, digest, &length);
    return memcmp(digest, data + size - CHECKSUM_BYTES, CHECKSUM_BYTES) == 0;
}

static gsize count_values(gsize blocks, gsize channels)
{
    gsize trunk = (9 * SW_GO_PLANES + 1 + blocks * 2 * (9 * channels + 1) + blocks / 2 * channels) * channels;

    return trunk + (POINT_OUTPUTS + 3) * (channels + 1) + (channels + 3) * channels;
}

static bool is_readable(const guint8 *data, gsize size)
{
    guint32 blocks = read_word(data, 2);
    guint32 channels = read_word(data, 3);

    return memcmp(data, "SWGO", 4) == 0 && read_word(data, 1) == VERSION && blocks <= SW_GO_MAX_BLOCKS &&
           channels > 0 && channels <= SW_GO_MAX_CHANNELS && channels % SW_GO_CHANNEL_STEP == 0 &&
           size == (HEADER_WORDS + count_values(blocks, channels)) * sizeof(float) + CHECKSUM_BYTES;
}

static const float *take(const float **cursor, int count)
{
    *cursor += count;
    return *cursor - count;
}

/* Winograd's transform of a 3×3 kernel, stored at every `step`th float. */
static void transform_kernel(const float *kernel, float *to, gsize step)
{
    static const float g[SW_GO_PATCH][3] = {
        {1 / 4.F, 0, 0},
        {-1 / 6.F, -1 / 6.F, -1 / 6.F},
        {-1 / 6.F, 1 / 6.F, -1 / 6.F},
        {1 / 24.F, 1 / 12.F, 1 / 6.F},
        {1 / 24.F, -1 / 12.F, 1 / 6.F},
        {0, 0, 1},
    };

    for (int row = 0; row < SW_GO_PATCH; row++) {
        float half[3];

        for (int i = 0; i < 3; i++)
            half[i] = g[row][0] * kernel[i] + g[row][1] * kernel[3 + i] + g[row][2] * kernel[6 + i];
        for (int column = 0; column < SW_GO_PATCH; column++, to += step)
            *to = g[column][0] * half[0] + g[column][1] * half[1] + g[column][2] * half[2];
    }
}

/* One output's weights at one point, as finely as lets no sum of their products with 16 bits overflow. */
static void round_weights(SwGoConvolution *convolution, gsize point, gsize output, const float *exact)
{
    gsize pairs = convolution->inputs / 2;
    int16_t *to = convolution->weights + (point * pairs * convolution->outputs + output) * 2;
    float total = 1e-20F;
    float largest = 0;

    for (int input = 0; input < convolution->inputs; input++) {
        total += fabsf(exact[input]);
        largest = MAX(largest, fabsf(exact[input]));
    }
    float unit = MAX(total / (UINT16_MAX - SW_GO_MAX_CHANNELS), largest / (INT16_MAX - 1));

    convolution->units[point * convolution->outputs + output] = unit;
    for (gsize pair = 0; pair < pairs; pair++, to += (gsize)2 * convolution->outputs) {
        to[0] = (int16_t)lrintf(exact[pair] / unit);
        to[1] = (int16_t)lrintf(exact[pairs + pair] / unit);
    }
}

static SwGoConvolution take_convolution(const float **cursor, int inputs, int outputs)
{
    gsize points = (gsize)SW_GO_PATCH * SW_GO_PATCH;
    g_autofree float *exact = g_new(float, points *inputs);
    SwGoConvolution convolution = {inputs, outputs,
                                   g_aligned_alloc(points * inputs * outputs, sizeof(int16_t), 64),
                                   g_new(float, points *outputs)};

    for (int output = 0; output < outputs; output++) {
        for (int input = 0; input < inputs; input++)
            transform_kernel(take(cursor, 9), exact + input, inputs);
        for (gsize point = 0; point < points; point++)
            round_weights(&convolution, point, output, exact + point * inputs);
    }
    convolution.bias = take(cursor, outputs);
    return convolution;
}

static void clear_convolution(SwGoConvolution *convolution)
{
    g_aligned_free(convolution->weights);
    g_free(convolution->units);
}

static SwGoLinear take_linear(const float **cursor, int inputs, int outputs, bool biased)
{
    const float *weights = take(cursor, inputs * outputs);

    return (SwGoLinear){inputs, outputs, weights, biased ? take(cursor, outputs) : NULL};
}

static void take_layers(SwGoWeights *weights)
{
    const float *cursor = weights->values;
    int channels = weights->channels;

    weights->stem = take_convolution(&cursor, SW_GO_PLANES, channels);
    for (int i = 0; i < weights->n_blocks; i++) {
        weights->blocks[i].first = take_convolution(&cursor, channels, channels);
        weights->blocks[i].second = take_convolution(&cursor, channels, channels);
        if (i % 2)
            weights->blocks[i].context = take_linear(&cursor, channels, channels, false);
    }
    weights->points = take_linear(&cursor, channels, POINT_OUTPUTS, true);
    weights->points.outputs = 2;
    weights->people = (SwGoLinear){channels, SW_GO_IMITATED_GRADES, weights->points.weights + 2 * channels,
                                   weights->points.bias + 2};
    weights->hidden = take_linear(&cursor, channels + 2, channels, true);
    weights->totals = take_linear(&cursor, channels, 3, true);
}

static SwGoWeights *refuse_damaged(GError **error)
{
    g_set_error_literal(error, SW_ERROR, SW_ERROR_ENGINE, _("The Go network’s weights are damaged"));
    return NULL;
}

SwGoWeights *sw_go_weights_parse(GBytes *file, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);

    if (size < HEADER_WORDS * sizeof(guint32) + CHECKSUM_BYTES || !has_right_checksum(data, size))
        return refuse_damaged(error);
    if (!is_readable(data, size)) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_ENGINE,
                            _("The Go network’s weights are of a kind that this version cannot use"));
        return NULL;
    }

    g_autoptr(SwGoWeights) weights = g_new0(SwGoWeights, 1);
    weights->n_blocks = (int)read_word(data, 2);
    weights->channels = (int)read_word(data, 3);
    gsize count = count_values(weights->n_blocks, weights->channels);
    weights->values = g_new(float, count);
    for (gsize i = 0; i < count; i++) {
        guint32 bits = read_word(data, HEADER_WORDS + i);

        memcpy(&weights->values[i], &bits, sizeof bits);
        /* Training that has diverged writes a right checksum too. */
        if (isnan(weights->values[i]) || fabsf(weights->values[i]) > LARGEST_WEIGHT)
            return refuse_damaged(error);
    }
    take_layers(weights);
    return g_steal_pointer(&weights);
}

void sw_go_weights_free(SwGoWeights *weights)
{
    clear_convolution(&weights->stem);
    for (int i = 0; i < weights->n_blocks; i++) {
        clear_convolution(&weights->blocks[i].first);
        clear_convolution(&weights->blocks[i].second);
    }
    g_free(weights->values);
    g_free(weights);
}

static GBytes *look_up(const char *path)
{
    return g_resource_lookup_data(sw_weights_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GBytes *sw_go_builtin_file(void)
{
    return look_up(ENGINE_PATH);
}

static gpointer parse_builtin(gpointer path)
{
    g_autoptr(GBytes) file = look_up(path);
    g_autoptr(GError) error = NULL;
    SwGoWeights *weights = sw_go_weights_parse(file, &error);

    if (!weights)
        g_error("%s", error->message);
    return weights;
}

const SwGoWeights *sw_go_builtin_weights(void)
{
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, parse_builtin, (gpointer)ENGINE_PATH);
}

const SwGoWeights *sw_go_people_weights(void)
{
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, parse_builtin, (gpointer) "/weights/go-people.bin");
}
