/* Matrix products for winograd.c. Both factors are packed first, along the dimension that is summed over. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __AVX512BW__
#define LANES 16
#define ROWS 8
#define WIDEST(operation) _mm512_##operation
#else
#define LANES 8
#define ROWS 4
#define WIDEST(operation) _mm256_##operation
#endif

/* Two integers of 16 bits to a lane are multiplied at once. */
#if defined(__AVX2__) && CAN_PACK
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

#if PACKED == 2
typedef long long Bits __attribute__((vector_size(sizeof(Vector))));

/* The largest factor under which `terms` products of two matrices, each scaled so, fit in 32 bits. */
INLINE float find_scale(const Vector *from, ptrdiff_t count, int terms)
{
    Vector largest[4] = {0};
    float all = 1e-20F;

    for (ptrdiff_t i = 0; i < count; i += 4) {
        UNROLL
        for (int j = 0; j < 4; j++)
            largest[j] = WIDEST(max_ps)(largest[j], (Vector)((Mask)from[i + j] & 0x7fffffff));
    }
    largest[0] =
        WIDEST(max_ps)(WIDEST(max_ps)(largest[0], largest[1]), WIDEST(max_ps)(largest[2], largest[3]));
    for (int lane = 0; lane < LANES; lane++)
        all = largest[0][lane] > all ? largest[0][lane] : all;
    return (sqrtf(0x1p31F / (float)terms) - 1) / all;
}

/* Each lane gets two neighbouring numbers. */
INLINE Vector pack_lanes(const Vector *from, float scale)
{
    Bits halves =
        WIDEST(packs_epi32)(WIDEST(cvtps_epi32)(from[0] * scale), WIDEST(cvtps_epi32)(from[1] * scale));

#if LANES == 16
    return (Vector)__builtin_shufflevector(halves, halves, 0, 2, 4, 6, 1, 3, 5, 7);
#else
    return (Vector)__builtin_shufflevector(halves, halves, 0, 2, 1, 3);
#endif
}

/* Each lane gets its own number, and the one `step` vectors on. */
INLINE Vector pack_rows(const Vector *from, ptrdiff_t step, float scale)
{
    return (Vector)(((Mask)WIDEST(cvtps_epi32)(from[0] * scale) & 0xffff) |
                    (Mask)WIDEST(cvtps_epi32)(from[step] * scale) << 16);
}

INLINE Vector add_product(Vector sum, float a, Vector b)
{
#if LANES == 16 && defined(__AVX512VNNI__)
    return (Vector)_mm512_dpwssd_epi32((Bits)sum, (Bits)b, (Bits)_mm512_set1_ps(a));
#else
    return (Vector)((Mask)sum + (Mask)WIDEST(madd_epi16)((Bits)WIDEST(set1_ps)(a), (Bits)b));
#endif
}

INLINE Vector unpack_sum(Vector sum, float scale)
{
    return WIDEST(cvtepi32_ps)((Bits)sum) * (1 / scale);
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
