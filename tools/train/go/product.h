/* Matrix products for winograd.c. Both factors are packed first, along the dimension that is summed over. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __AVX512F__
#define LANES 16
#define ROWS 8
#else
#define LANES 8
#define ROWS 4
#endif

/* Numbers to a lane. Training bears the noise of bfloat16, of which some processors multiply two at once. */
#if defined(__AVX512BF16__) && CAN_PACK
#include <immintrin.h>
#define PACKED 2
#else
#define PACKED 1
#endif

#define UNROLL _Pragma("GCC unroll 8")
#define INLINE static inline __attribute__((always_inline))

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int Mask __attribute__((vector_size(LANES * sizeof(float))));

#if PACKED == 2
/* Each lane gets two neighbouring numbers. */
INLINE Vector pack_lanes(const Vector *from)
{
    return (Vector)_mm512_cvtne2ps_pbh(from[1], from[0]);
}

/* Each lane gets its own number, and the one `step` vectors on. */
INLINE Vector pack_rows(const Vector *from, ptrdiff_t step)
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
INLINE Vector pack_lanes(const Vector *from)
{
    return *from;
}

INLINE Vector pack_rows(const Vector *from, ptrdiff_t step)
{
    return *from;
}

INLINE Vector add_product(Vector sum, float a, Vector b)
{
    return sum + a * b;
}
#endif

INLINE void pack_matrix(const Vector *from, int rows, ptrdiff_t columns, Vector *to)
{
    for (ptrdiff_t row = 0; row < rows / PACKED; row++) {
        for (int column = 0; column < columns; column++)
            to[row * columns + column] = pack_rows(from + row * PACKED * columns + column, columns);
    }
}

/* c = a × b, or c += a × b. An element of `a` is at row × row_step + k × k_step. */
INLINE void multiply(const Vector *a, int rows, ptrdiff_t row_step, int depth, ptrdiff_t k_step,
                     const Vector *b, ptrdiff_t columns, Vector *c, bool adds)
{
    int width = columns % 2 ? 1 : 2;

    for (int top = 0; top < rows; top += ROWS) {
        for (int left = 0; left < columns; left += width) {
            Vector sums[ROWS * 2];

            UNROLL
            for (int row = 0; row < ROWS; row++) {
                for (int i = 0; i < width; i++)
                    sums[row * 2 + i] = adds ? c[(top + row) * columns + left + i] : (Vector){0};
            }
            for (int k = 0; k < depth; k++) {
                Vector first = b[k * columns + left], last = b[k * columns + left + width - 1];

                UNROLL
                for (int row = 0; row < ROWS; row++) {
                    float value = ((const float *)a)[(top + row) * row_step + k * k_step];

                    sums[row * 2] = add_product(sums[row * 2], value, first);
                    if (width == 2)
                        sums[row * 2 + 1] = add_product(sums[row * 2 + 1], value, last);
                }
            }
            UNROLL
            for (int row = 0; row < ROWS; row++) {
                for (int i = 0; i < width; i++)
                    c[(top + row) * columns + left + i] = sums[row * 2 + i];
            }
        }
    }
}
