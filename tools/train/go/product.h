/* Matrix products for winograd.c. Both factors are packed first, along the dimension that is summed over. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __AVX512F__
#define LANES 16
#define ROWS 8
#else
#define LANES 8
#define ROWS 4
#endif

/* Two numbers of 16 bits to a lane are multiplied at once. Only training bears the noise of bfloat16. */
#if defined(__AVX512BF16__) && CAN_PACK && !TEACHER
#define BRAIN_FLOATS
#elif defined(__AVX2__) && !defined(__AVX512F__) && CAN_PACK
#define INTEGERS
#endif

#if defined(BRAIN_FLOATS) || defined(INTEGERS)
#include <immintrin.h>
#define PACKED 2
#else
#define PACKED 1
#endif

#define UNROLL _Pragma("GCC unroll 8")
#define INLINE static inline __attribute__((always_inline))

/* Left to itself, GCC loads a factor again for each product, which costs a third of the speed. */
#ifdef __AVX2__
#define KEEP_IN_REGISTER(vector) __asm__("" : "+v"(vector))
#else
#define KEEP_IN_REGISTER(vector)
#endif

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int Mask __attribute__((vector_size(LANES * sizeof(float))));

#ifdef INTEGERS
/* The largest factor under which `terms` products of two matrices, each scaled so, fit in 32 bits. */
INLINE float find_scale(const Vector *from, ptrdiff_t count, int terms)
{
    Vector largest[4] = {0};
    float all = 1e-20F;

    for (ptrdiff_t i = 0; i < count; i += 4) {
        UNROLL
        for (int j = 0; j < 4; j++)
            largest[j] = _mm256_max_ps(largest[j], _mm256_andnot_ps(_mm256_set1_ps(-0.F), from[i + j]));
    }
    largest[0] = _mm256_max_ps(_mm256_max_ps(largest[0], largest[1]), _mm256_max_ps(largest[2], largest[3]));
    for (int lane = 0; lane < LANES; lane++)
        all = largest[0][lane] > all ? largest[0][lane] : all;
    return (sqrtf(0x1p31F / (float)terms) - 1) / all;
}

/* Each lane gets two neighbouring numbers. */
INLINE Vector pack_lanes(const Vector *from, float scale)
{
    __m256i halves =
        _mm256_packs_epi32(_mm256_cvtps_epi32(from[0] * scale), _mm256_cvtps_epi32(from[1] * scale));

    return (Vector)_mm256_permute4x64_epi64(halves, _MM_SHUFFLE(3, 1, 2, 0));
}

/* Each lane gets its own number, and the one `step` vectors on. */
INLINE Vector pack_rows(const Vector *from, ptrdiff_t step, float scale)
{
    return (Vector)_mm256_blend_epi16(_mm256_cvtps_epi32(from[0] * scale),
                                      _mm256_slli_epi32(_mm256_cvtps_epi32(from[step] * scale), 16), 0xaa);
}

INLINE Vector add_product(Vector sum, float a, Vector b)
{
    return (Vector)_mm256_add_epi32((__m256i)sum, _mm256_madd_epi16((__m256i)_mm256_set1_ps(a), (__m256i)b));
}

INLINE Vector unpack_sum(Vector sum, float scale)
{
    return _mm256_cvtepi32_ps((__m256i)sum) * (1 / scale);
}
#else
INLINE float find_scale(const Vector *from, ptrdiff_t count, int terms)
{
    return 1;
}

INLINE Vector unpack_sum(Vector sum, float scale)
{
    return sum;
}

#ifdef BRAIN_FLOATS
INLINE Vector pack_lanes(const Vector *from, float scale)
{
    return (Vector)_mm512_cvtne2ps_pbh(from[1], from[0]);
}

INLINE Vector pack_rows(const Vector *from, ptrdiff_t step, float scale)
{
    const Mask order =
        ((Mask){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}) * 0x10001 + (LANES << 16);

    return (Vector)_mm512_permutexvar_epi16((__m512i)order,
                                            (__m512i)_mm512_cvtne2ps_pbh(from[step], from[0]));
}

INLINE Vector add_product(Vector sum, float a, Vector b)
{
    return _mm512_dpbf16_ps(sum, (__m512bh)b, (__m512bh)_mm512_set1_ps(a));
}
#else
INLINE Vector pack_lanes(const Vector *from, float scale)
{
    return *from;
}

INLINE Vector pack_rows(const Vector *from, ptrdiff_t step, float scale)
{
    return *from;
}

INLINE Vector add_product(Vector sum, float a, Vector b)
{
    return sum + a * b;
}
#endif
#endif

/* Returns the matrix's scale. */
INLINE float pack_matrix(const Vector *from, int rows, ptrdiff_t columns, Vector *to)
{
    float scale = find_scale(from, rows * columns, rows);

    for (ptrdiff_t row = 0; row < rows / PACKED; row++) {
        for (int column = 0; column < columns; column++)
            to[row * columns + column] = pack_rows(from + row * PACKED * columns + column, columns, scale);
    }
    return scale;
}

/* c = a × b / scale, or c += the same. An element of `a` is at row × row_step + k × k_step. */
INLINE void multiply(const Vector *a, int rows, ptrdiff_t row_step, int depth, ptrdiff_t k_step,
                     const Vector *b, ptrdiff_t columns, float scale, Vector *c, bool adds)
{
    int width = columns % 2 ? 1 : 2;

    for (int top = 0; top < rows; top += ROWS) {
        for (int left = 0; left < columns; left += width) {
            Vector sums[ROWS * 2];

            UNROLL
            for (int row = 0; row < ROWS; row++)
                sums[row * 2] = sums[row * 2 + 1] = (Vector){0};
            UNROLL
            for (int k = 0; k < depth; k++) {
                Vector factors[] = {b[k * columns + left], b[k * columns + left + width - 1]};

                KEEP_IN_REGISTER(factors[0]);
                KEEP_IN_REGISTER(factors[1]);
                UNROLL
                for (int row = 0; row < ROWS; row++) {
                    float value = ((const float *)a)[(top + row) * row_step + k * k_step];

                    for (int i = 0; i < width; i++) {
                        sums[row * 2 + i] = add_product(sums[row * 2 + i], value, factors[i]);
                        KEEP_IN_REGISTER(sums[row * 2 + i]);
                    }
                }
            }
            UNROLL
            for (int row = 0; row < ROWS; row++) {
                Vector *to = c + (top + row) * columns + left;

                for (int i = 0; i < width; i++) {
                    Vector product = unpack_sum(sums[row * 2 + i], scale);

                    if (adds)
                        product += to[i];
                    to[i] = product;
                }
            }
        }
    }
}
