#include "sw-ataxx-weights.h"

#include "sw-weights-file.h"
#include "sw-weights-resources.h"

#define VERSION 2

static const char *magic_of(gboolean jumps)
{
    return jumps ? "SWAJ" : "SWAC";
}

SwAtaxxWeights *sw_ataxx_weights_read(GFile *file, gboolean jumps, GError **error)
{
    g_autoptr(GBytes) body = sw_weights_read(file, magic_of(jumps), VERSION, error);
    return sw_weights_copy_words(body, sizeof(SwAtaxxWeights), error);
}

SwAtaxxWeights *sw_ataxx_weights_read_built_in(gboolean jumps, GError **error)
{
    const char *path = jumps ? "/weights/ataxx.bin" : "/weights/ataxx-clone.bin";
    g_autoptr(GBytes) file =
        g_resource_lookup_data(sw_weights_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    g_autoptr(GBytes) body = file ? sw_weights_open(file, magic_of(jumps), VERSION, error) : NULL;
    return sw_weights_copy_words(body, sizeof(SwAtaxxWeights), error);
}

GBytes *sw_ataxx_weights_seal(const SwAtaxxWeights *weights, gboolean jumps)
{
    return sw_weights_seal_words(magic_of(jumps), VERSION, weights, sizeof *weights);
}
