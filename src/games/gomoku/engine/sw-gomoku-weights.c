#include "sw-gomoku-weights.h"

#include "sw-weights-file.h"
#include "sw-weights-resources.h"

#include <string.h>

#define MAGIC "GMKU"
#define VERSION 3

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

/* In words, which the compiler works on many at a time. Any weights at all only wrap around. */
static inline gint8 byte_of(int number)
{
    gint16 word = (gint16)number;
    return (gint8)CLAMP(word, G_MININT8, G_MAXINT8);
}

static inline gint8 addend_of(int term)
{
    G_STATIC_ASSERT(SW_GOMOKU_ADDEND_STEP == 1 << 2);
    return byte_of((gint16)(term + SW_GOMOKU_ADDEND_STEP / 2) >> 2);
}

SwShapeBytes sw_gomoku_shape_bytes(const gint16 *shape, const gint16 *kind)
{
    gint16 terms[SW_TERM_COUNT][SW_GOMOKU_LANES];
    memcpy(terms, shape, sizeof terms);
    for (int term = 0; term < SW_TERM_GATE_SLANT; term++)
        for (int i = 0; i < SW_GOMOKU_LANES; i++)
            terms[term][i] = (gint16)(terms[term][i] + kind[term * SW_GOMOKU_LANES + i]);
    SwShapeBytes bytes;
    for (int i = 0; i < SW_GOMOKU_LANES; i++) {
        bytes.own[i] = addend_of(terms[SW_TERM_OWN][i]);
        bytes.joint[i] = addend_of(terms[SW_TERM_JOINT][i]);
        bytes.gates[0][i] = byte_of(terms[SW_TERM_GATE][i] + terms[SW_TERM_GATE_SLANT][i]);
        bytes.gates[1][i] = byte_of(terms[SW_TERM_GATE][i] - terms[SW_TERM_GATE_SLANT][i]);
        bytes.relays[0][i] = byte_of(terms[SW_TERM_RELAY][i] + terms[SW_TERM_RELAY_SLANT][i]);
        bytes.relays[1][i] = byte_of(terms[SW_TERM_RELAY][i] - terms[SW_TERM_RELAY_SLANT][i]);
    }
    return bytes;
}
