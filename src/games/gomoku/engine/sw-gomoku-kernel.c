/* The network's arithmetic. This file is built twice: for any processor, and for those with AVX2. */
#include "sw-gomoku-network.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#ifdef SW_GOMOKU_BUILD_AVX2
#define BYTES 32
#define KERNEL sw_gomoku_avx2_kernel
#else
#define BYTES 16
#define KERNEL sw_gomoku_portable_kernel
#endif

/* Small loops over arrays of vectors only stay in registers when unrolled. */
#define UNROLL _Pragma("GCC unroll 16")
#define FEATURE_VECTORS (SW_GOMOKU_FEATURES * 2 / BYTES)
#define SUM_LANES (BYTES / 4)
/* From sums of products down to the hidden layer, where 256 is 1, and to SW_GOMOKU_HEAD_ONE. */
#define HIDDEN_SHIFT 11
#define POLICY_SHIFT 8

/* Unsigned, so that any weights at all only wrap around. */
typedef guint16 Words __attribute__((vector_size(BYTES), may_alias));
typedef guint32 Sums __attribute__((vector_size(BYTES), may_alias));
typedef gint16 SignedWords __attribute__((vector_size(BYTES)));
typedef gint32 SignedSums __attribute__((vector_size(BYTES)));
typedef guint16 HalfWords __attribute__((vector_size(BYTES / 2), may_alias));
typedef guint32 Pair __attribute__((may_alias));

static inline Words positive_part(Words words)
{
#ifdef SW_GOMOKU_BUILD_AVX2
    return (Words)_mm256_max_epi16((__m256i)words, _mm256_setzero_si256());
#else
    return words & (Words)((SignedWords)words > 0);
#endif
}

/* Multiplies signed words, and adds neighbouring products. */
static inline Sums multiply_pairs(Words a, Words b)
{
#ifdef SW_GOMOKU_BUILD_AVX2
    return (Sums)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
    return (Sums)_mm_madd_epi16((__m128i)a, (__m128i)b);
#else
    SignedSums low = ((SignedSums)((Sums)a << 16) >> 16) * ((SignedSums)((Sums)b << 16) >> 16);
    return (Sums)low + (Sums)(((SignedSums)a >> 16) * ((SignedSums)b >> 16));
#endif
}

static inline int total_of(Sums sums)
{
#ifdef SW_GOMOKU_BUILD_AVX2
    __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128((__m256i)sums), _mm256_extracti128_si256((__m256i)sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
#else
    return (int)(sums[0] + sums[1] + sums[2] + sums[3]);
#endif
}

static inline const Words *row_of(const SwGomokuNetwork *network, guint64 shapes, int direction)
{
    return (const Words *)&network->rows[sw_shape_along(shapes, direction)];
}

static inline Words features_of(const SwGomokuNetwork *network, guint64 shapes, int part)
{
    return positive_part(row_of(network, shapes, 0)[part] + row_of(network, shapes, 1)[part] +
                         row_of(network, shapes, 2)[part] + row_of(network, shapes, 3)[part]);
}

static void update(const SwGomokuNetwork *network, const SwFeatures *before, guint64 taken,
                   const SwShapeChange *changes, int count, SwFeatures *after)
{
    Words sum[FEATURE_VECTORS];
    UNROLL
    for (int i = 0; i < FEATURE_VECTORS; i++)
        sum[i] = ((const Words *)before)[i] - features_of(network, taken, i);

    for (const SwShapeChange *change = changes; change < changes + count; change++) {
        guint64 shapes = change->shapes;
        const Words *old = row_of(network, shapes, 0), *new = row_of(network, shapes + change->added, 0);
        UNROLL
        for (int i = 0; i < FEATURE_VECTORS; i++) {
            Words rest =
                row_of(network, shapes, 1)[i] + row_of(network, shapes, 2)[i] + row_of(network, shapes, 3)[i];
            sum[i] += positive_part(rest + new[i]) - positive_part(rest + old[i]);
        }
    }
    UNROLL
    for (int i = 0; i < FEATURE_VECTORS; i++)
        ((Words *)after)[i] = sum[i];
}

/* The sizes count words. */
static inline __attribute__((always_inline)) void apply_layer(const Words *inputs, int input_size,
                                                              const void *weights, const gint32 *bias,
                                                              int shift, Words *outputs, int output_size)
{
    Sums sums[MAX(SW_GOMOKU_FEATURES, SW_GOMOKU_HIDDEN) / SUM_LANES];
    const int count = output_size / SUM_LANES;
    UNROLL
    for (int i = 0; i < count; i++)
        sums[i] = ((const Sums *)bias)[i];
    for (int pair = 0; pair < input_size / 2; pair++) {
        Words input = (Words)((Sums){0} + ((const Pair *)inputs)[pair]);
        UNROLL
        for (int i = 0; i < count; i++)
            sums[i] += multiply_pairs(input, ((const Words *)weights)[pair * count + i]);
    }
    UNROLL
    for (int i = 0; i < count; i++) {
        SignedSums scaled = (SignedSums)sums[i] >> shift;
        SignedSums high = scaled > G_MAXINT16, low = scaled < G_MININT16;
        scaled = (scaled & ~(high | low)) | (high & G_MAXINT16) | (low & G_MININT16);
        ((HalfWords *)outputs)[i] = __builtin_convertvector(scaled, HalfWords);
    }
}

typedef struct {
    Words parts[SW_GOMOKU_HIDDEN * 2 / BYTES];
} Hidden;

static inline void find_hidden(const SwPackedHead *head, const SwFeatures *sum, Hidden *hidden)
{
    Words inputs[FEATURE_VECTORS];
    UNROLL
    for (int i = 0; i < FEATURE_VECTORS; i++)
        inputs[i] = ((const Words *)sum)[i] >> 1;
    apply_layer(inputs, SW_GOMOKU_FEATURES, head->hidden, head->hidden_bias, HIDDEN_SHIFT, hidden->parts,
                SW_GOMOKU_HIDDEN);
    UNROLL
    for (guint i = 0; i < G_N_ELEMENTS(hidden->parts); i++)
        hidden->parts[i] = positive_part(hidden->parts[i]);
}

static int value(const SwPackedHead *head, const SwFeatures *sum)
{
    Hidden hidden;
    find_hidden(head, sum, &hidden);
    Sums sums = {head->value_bias};
    UNROLL
    for (guint i = 0; i < G_N_ELEMENTS(hidden.parts); i++)
        sums += multiply_pairs(hidden.parts[i], ((const Words *)head->value)[i]);
    int score = (total_of(sums) >> POLICY_SHIFT) * SW_GOMOKU_SCORE_UNIT / SW_GOMOKU_HEAD_ONE;
    return CLAMP(score, -SW_GOMOKU_MAX_EVAL, SW_GOMOKU_MAX_EVAL);
}

static void rate(const SwGomokuNetwork *network, const SwPackedHead *head, const SwFeatures *sum,
                 const SwShapes *shapes, const SwCellList *moves, int *ratings)
{
    Hidden hidden;
    Words weights[FEATURE_VECTORS];
    find_hidden(head, sum, &hidden);
    apply_layer(hidden.parts, SW_GOMOKU_HIDDEN, head->policy, head->policy_bias, POLICY_SHIFT, weights,
                SW_GOMOKU_FEATURES);

    for (int move = 0, count = moves->count; move < count; move++) {
        guint64 own = shapes->cells[moves->cells[move]];
        Sums sums = {0};
        UNROLL
        for (int i = 0; i < FEATURE_VECTORS; i++)
            sums += multiply_pairs(features_of(network, own, i), weights[i]);
        G_STATIC_ASSERT(SW_GOMOKU_HEAD_ONE == 1 << 10);
        ratings[move] = total_of(sums) >> 10;
    }
}

const SwGomokuKernel KERNEL = {update, value, rate};
