#include "sw-gomoku-weights.h"

#include "sw-weights-file.h"
#include "sw-weights-resources.h"

#define MAGIC "GMKU"
#define VERSION 2

/* Turns a file's byte order into this machine's, or back. */
static gpointer copy_little_endian(gconstpointer weights)
{
    gint16 *numbers = g_memdup2(weights, sizeof(SwGomokuWeights));
    for (gsize i = 0; i < sizeof(SwGomokuWeights) / sizeof *numbers; i++)
        numbers[i] = GINT16_FROM_LE(numbers[i]);
    return numbers;
}

static SwGomokuWeights *parse_body(GBytes *body, GError **error)
{
    if (body && g_bytes_get_size(body) == sizeof(SwGomokuWeights))
        return copy_little_endian(g_bytes_get_data(body, NULL));
    if (body)
        sw_weights_set_wrong_kind(error);
    return NULL;
}

SwGomokuWeights *sw_gomoku_weights_read(GFile *file, GError **error)
{
    g_autoptr(GBytes) body = sw_weights_read(file, MAGIC, VERSION, error);
    return parse_body(body, error);
}

SwGomokuWeights *sw_gomoku_weights_read_builtin(GError **error)
{
    g_autoptr(GBytes) file = g_resource_lookup_data(sw_weights_get_resource(), "/weights/gomoku.bin",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    g_autoptr(GBytes) body = file ? sw_weights_open(file, MAGIC, VERSION, error) : NULL;
    return parse_body(body, error);
}

GBytes *sw_gomoku_weights_write(const SwGomokuWeights *weights)
{
    g_autofree gpointer body = copy_little_endian(weights);
    return sw_weights_seal(MAGIC, VERSION, body, sizeof *weights);
}
