/* Vectors of 16-bit words, as wide as the processor that the kernel is being built for has them. */
#pragma once

#include <glib.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#if defined(SW_BUILDING_AVX512)
#define BYTES 64
#define NATIVE(operation, a, b) _mm512_##operation((__m512i)(a), (__m512i)(b))
#elif defined(SW_BUILDING_AVX2)
#define BYTES 32
#define NATIVE(operation, a, b) _mm256_##operation((__m256i)(a), (__m256i)(b))
#elif defined(__SSE2__)
#define BYTES 16
#define NATIVE(operation, a, b) _mm_##operation((__m128i)(a), (__m128i)(b))
#else
#define BYTES 16
#endif

/* Small loops over arrays of vectors only stay in registers when unrolled. */
#define UNROLL _Pragma("GCC unroll 16")
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define SUM_LANES (BYTES / 4)
#define WIDEST_LAYER 96

/* Unsigned, so that any weights at all only wrap around. */
typedef guint16 Words __attribute__((vector_size(BYTES), may_alias));
typedef guint32 Sums __attribute__((vector_size(BYTES), may_alias));
typedef gint16 SignedWords __attribute__((vector_size(BYTES)));
typedef gint32 SignedSums __attribute__((vector_size(BYTES)));
typedef guint16 HalfWords __attribute__((vector_size(BYTES / 2), may_alias));
typedef guint32 Pair __attribute__((may_alias));

/* Of signed words. */
static inline Words higher_of(Words a, Words b)
{
#ifdef NATIVE
    return (Words)NATIVE(max_epi16, a, b);
#else
    return b ^ ((a ^ b) & (Words)((SignedWords)a > (SignedWords)b));
#endif
}

static inline Words positive_part(Words words)
{
    return higher_of(words, (Words){0});
}

/* Stops at the highest unsigned word. */
static inline Words add_within_range(Words a, Words b)
{
#ifdef NATIVE
    return (Words)NATIVE(adds_epu16, a, b);
#else
    return (a + b) | (Words)(a + b < a);
#endif
}

/* Multiplies signed words by factors in which 32768 stands for 1, and rounds. */
static inline Words scale(Words words, Words factors)
{
#if BYTES > 16
    return (Words)NATIVE(mulhrs_epi16, words, factors);
#elif defined(NATIVE)
    return ((Words)NATIVE(mulhi_epi16, words, factors) << 1) + ((((words * factors) >> 14) + 1) >> 1);
#else
    typedef gint32 Products __attribute__((vector_size(2 * BYTES)));
    Products products = __builtin_convertvector((SignedWords)words, Products) *
                        __builtin_convertvector((SignedWords)factors, Products);
    return __builtin_convertvector((products + (1 << 14)) >> 15, Words);
#endif
}

/* Multiplies signed words, and adds neighbouring products. */
static inline Sums multiply_pairs(Words a, Words b)
{
#ifdef NATIVE
    return (Sums)NATIVE(madd_epi16, a, b);
#else
    SignedSums low = ((SignedSums)((Sums)a << 16) >> 16) * ((SignedSums)((Sums)b << 16) >> 16);
    return (Sums)low + (Sums)(((SignedSums)a >> 16) * ((SignedSums)b >> 16));
#endif
}

static inline int total_of(Sums sums)
{
#if BYTES == 64
    return _mm512_reduce_add_epi32((__m512i)sums);
#elif BYTES == 32
    __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128((__m256i)sums), _mm256_extracti128_si256((__m256i)sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
#else
    return (int)(sums[0] + sums[1] + sums[2] + sums[3]);
#endif
}

/* The sizes count words. Two neighbouring inputs have their weights side by side. No output is below `least`.
 */
ALWAYS_INLINE void apply_layer(const void *inputs, int input_size, const void *weights, const gint32 *bias,
                               int shift, int least, void *outputs, int output_size)
{
    Sums sums[WIDEST_LAYER / SUM_LANES];
    const int count = output_size / SUM_LANES;
    UNROLL
    for (int i = 0; i < count; i++)
        sums[i] = ((const Sums *)bias)[i];
    _Pragma("GCC unroll 4") for (int pair = 0; pair < input_size / 2; pair++)
    {
        Words input = (Words)((Sums){0} + ((const Pair *)inputs)[pair]);
        UNROLL
        for (int i = 0; i < count; i++)
            sums[i] += multiply_pairs(input, ((const Words *)weights)[pair * count + i]);
    }
    UNROLL
    for (int i = 0; i < count; i++) {
        SignedSums scaled = (SignedSums)sums[i] >> shift;
        SignedSums high = scaled > G_MAXINT16, low = scaled < least;
        scaled = (scaled & ~(high | low)) | (high & G_MAXINT16) | (low & least);
        ((HalfWords *)outputs)[i] = __builtin_convertvector(scaled, HalfWords);
    }
}
