#include "sw-ataxx-weights.h"
#include "sw-weights-resources.h"

static gpointer parse(gpointer jumps)
{
    const char *path = jumps ? "/weights/ataxx.bin" : "/weights/ataxx-clone.bin";
    g_autoptr(GBytes) file =
        g_resource_lookup_data(sw_weights_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GError) error = NULL;
    SwAtaxxNet *net = sw_ataxx_net_parse(file, jumps != NULL, &error);
    if (!net)
        g_error("%s: %s", path, error->message);
    return net;
}

const SwAtaxxNet *sw_ataxx_built_in_net(gboolean jumps)
{
    static GOnce once[2] = {G_ONCE_INIT, G_ONCE_INIT};
    return g_once(&once[jumps != 0], parse, GINT_TO_POINTER(jumps));
}
