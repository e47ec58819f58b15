#include "sw-gomoku-weights.h"

#include "sw-weights-file.h"
#include "sw-weights-resources.h"

#define MAGIC "GMKU"
#define VERSION 2

SwGomokuWeights *sw_gomoku_weights_read(GFile *file, GError **error)
{
    g_autoptr(GBytes) body = sw_weights_read(file, MAGIC, VERSION, error);
    return sw_weights_copy_words(body, sizeof(SwGomokuWeights), error);
}

SwGomokuWeights *sw_gomoku_weights_read_builtin(GError **error)
{
    g_autoptr(GBytes) file = g_resource_lookup_data(sw_weights_get_resource(), "/weights/gomoku.bin",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    g_autoptr(GBytes) body = file ? sw_weights_open(file, MAGIC, VERSION, error) : NULL;
    return sw_weights_copy_words(body, sizeof(SwGomokuWeights), error);
}

GBytes *sw_gomoku_weights_write(const SwGomokuWeights *weights)
{
    return sw_weights_seal_words(MAGIC, VERSION, weights, sizeof *weights);
}
