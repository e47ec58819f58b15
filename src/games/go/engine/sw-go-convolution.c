#include "sw-go-convolution.h"

#include "sw-builds.h"

#include <stddef.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#if defined(SW_BUILDING_AVX512)
#define LANES 16
#define ADD_PRODUCTS(sum, a, b) (Pairs) _mm512_dpwssd_epi32((__m512i)(sum), (__m512i)(a), (__m512i)(b))
#elif defined(SW_BUILDING_AVX2)
#define LANES 8
#define ADD_PRODUCTS(sum, a, b) ((sum) + (Pairs)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))
#else
#define LANES 4
#endif

#ifndef __SSE2__
#define LOW_HALF(pairs) ((Pairs)((Bits)(pairs) << 16) >> 16)
#define ADD_PRODUCTS(sum, a, b) ((sum) + (LOW_HALF(a) * LOW_HALF(b) + ((a) >> 16) * ((b) >> 16)))
#define KEEP_IN_REGISTER(vector)
#else
#if LANES == 4
#define ADD_PRODUCTS(sum, a, b) ((sum) + (Pairs)_mm_madd_epi16((__m128i)(a), (__m128i)(b)))
#endif
/* Left to itself, GCC loads a factor again for each product and copies each sum. */
#define KEEP_IN_REGISTER(vector) __asm__("" : "+v"(vector))
#endif

/* Small loops over arrays of vectors only stay in registers when unrolled. */
#define UNROLL _Pragma("GCC unroll 6")
#define INLINE static inline __attribute__((always_inline))
#define USUAL_CHANNELS 64
#define CACHE_LINE 64
#define PATCH_AREA (SW_GO_PATCH * SW_GO_PATCH)
/* The transform of a patch with no negative value is at most this many times its largest. */
#define LARGEST_GAIN 68
/* Added to a float, this leaves the nearest whole number in its low bits. */
#define ROUNDER 0x1.8p23F

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int32_t Pairs __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef uint32_t Bits __attribute__((vector_size(LANES * sizeof(float))));

/* The steps count vectors. */
INLINE void spread_line(const Vector *from, ptrdiff_t from_step, Vector *to, ptrdiff_t to_step)
{
    Vector d[SW_GO_PATCH];

    UNROLL
    for (int i = 0; i < SW_GO_PATCH; i++)
        d[i] = from[i * from_step];
    Vector even = d[4] - 4 * d[2];
    Vector odd = d[3] - 4 * d[1];
    Vector near_even = d[4] - d[2];
    Vector near_odd = d[3] - d[1];
    to[0] = 4 * d[0] - 5 * d[2] + d[4];
    to[to_step] = even + odd;
    to[2 * to_step] = even - odd;
    to[3 * to_step] = near_even + 2 * near_odd;
    to[4 * to_step] = near_even - 2 * near_odd;
    to[5 * to_step] = 4 * d[1] - 5 * d[3] + d[5];
}

INLINE void gather_line(const Vector *from, ptrdiff_t from_step, Vector *to, ptrdiff_t to_step)
{
    Vector inner_sum = from[from_step] + from[2 * from_step];
    Vector inner_gap = from[from_step] - from[2 * from_step];
    Vector outer_sum = from[3 * from_step] + from[4 * from_step];
    Vector outer_gap = from[3 * from_step] - from[4 * from_step];

    to[0] = from[0] + inner_sum + outer_sum;
    to[to_step] = inner_gap + 2 * outer_gap;
    to[2 * to_step] = inner_sum + 4 * outer_sum;
    to[3 * to_step] = inner_gap + 8 * outer_gap + from[5 * from_step];
}

/* The factor that brings the image's patches as near to the limit of 16 bits as is safe. */
INLINE float find_scale(const SwGoLayout *layout, ptrdiff_t depth, const Vector *image)
{
    /* Floats that are not negative are in the order of their bits, which the compiler may compare in any
     * order. */
    const int32_t __attribute__((may_alias)) *bits = (const void *)(image + layout->stride * depth);
    union {
        int32_t bits;
        float value;
    } largest = {.value = 1e-6F};
    int32_t lanes[2 * LANES] = {0};

    for (ptrdiff_t i = 0; i < depth * LANES * layout->stride * layout->height; i += 2 * LANES) {
        for (int lane = 0; lane < 2 * LANES; lane++)
            lanes[lane] = bits[i + lane] > lanes[lane] ? bits[i + lane] : lanes[lane];
    }
    for (int lane = 0; lane < 2 * LANES; lane++)
        largest.bits = lanes[lane] > largest.bits ? lanes[lane] : largest.bits;
    return (INT16_MAX - 1) / (LARGEST_GAIN * largest.value);
}

/* Writes patches by tile, point of the patch and pair of channels. */
INLINE void transform_input(const SwGoLayout *layout, ptrdiff_t depth, const Vector *image, float scale,
                            Pairs *patches)
{
    ptrdiff_t pairs = depth / 2;

    for (int tile = 0; tile < layout->tiles_across * layout->tiles_down; tile++) {
        int corner =
            (tile / layout->tiles_across * layout->stride + tile % layout->tiles_across) * SW_GO_TILE;

        for (int pair = 0; pair < pairs; pair++) {
            const Vector *from = image + corner * depth + pair;
            Pairs *to = patches + tile * pairs * PATCH_AREA + pair;
            Vector half[2][SW_GO_PATCH][SW_GO_PATCH];

            UNROLL
            for (int row = 0; row < SW_GO_PATCH; row++) {
                spread_line(from + row * depth * layout->stride, depth, half[0][row], 1);
                spread_line(from + row * depth * layout->stride + pairs, depth, half[1][row], 1);
            }
            UNROLL
            for (int column = 0; column < SW_GO_PATCH; column++) {
                Vector low[SW_GO_PATCH], high[SW_GO_PATCH];

                spread_line(&half[0][0][column], SW_GO_PATCH, low, 1);
                spread_line(&half[1][0][column], SW_GO_PATCH, high, 1);
                UNROLL
                for (int row = 0; row < SW_GO_PATCH; row++)
                    to[(row * SW_GO_PATCH + column) * pairs] =
                        (Pairs)(((Bits)(low[row] * scale + ROUNDER) & UINT16_MAX) |
                                (Bits)(high[row] * scale + ROUNDER) << 16);
            }
        }
    }
}

/* Two vectors of outputs for one batch of tiles, at one point of the patch. The weights do not fit the nearer
 * caches, so meanwhile it fetches a line for each pair from `coming`. */
INLINE void multiply_batch(const int32_t *patches, ptrdiff_t pairs, const Pairs *weights, const Vector *units,
                           ptrdiff_t depth, Vector *products, const char *coming)
{
    Pairs sums[SW_GO_TILE_BATCH][2];

    UNROLL
    for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++)
        sums[tile][0] = sums[tile][1] = (Pairs){0};
    _Pragma("GCC unroll 4") for (int pair = 0; pair < pairs; pair++, weights += depth)
    {
        Pairs first = weights[0], second = weights[1];

        __builtin_prefetch(coming + pair * CACHE_LINE);
        KEEP_IN_REGISTER(first);
        KEEP_IN_REGISTER(second);
        UNROLL
        for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++) {
            Pairs value = patches[tile * pairs * PATCH_AREA + pair] + (Pairs){0};

            sums[tile][0] = ADD_PRODUCTS(sums[tile][0], value, first);
            KEEP_IN_REGISTER(sums[tile][0]);
            sums[tile][1] = ADD_PRODUCTS(sums[tile][1], value, second);
            KEEP_IN_REGISTER(sums[tile][1]);
        }
    }
    UNROLL
    for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++) {
        products[tile * depth * PATCH_AREA] = __builtin_convertvector(sums[tile][0], Vector) * units[0];
        products[tile * depth * PATCH_AREA + 1] = __builtin_convertvector(sums[tile][1], Vector) * units[1];
    }
}

INLINE void multiply(const SwGoConvolution *convolution, int tile_slots, const int32_t *patches,
                     Vector *products)
{
    ptrdiff_t pairs = convolution->inputs / 2;
    ptrdiff_t depth = convolution->outputs / LANES;
    ptrdiff_t point_bytes = pairs * depth * (ptrdiff_t)sizeof(Pairs), stretch = pairs * CACHE_LINE;
    ptrdiff_t last = PATCH_AREA * point_bytes - stretch;

    for (int point = 0; point < PATCH_AREA; point++) {
        const Pairs *weights = (const Pairs *)convolution->weights + point * pairs * depth;
        const Vector *units = (const Vector *)convolution->units + point * depth;
        ptrdiff_t coming = (point + 1) * point_bytes;

        for (int tile = 0; tile < tile_slots; tile += SW_GO_TILE_BATCH) {
            int slot = tile * PATCH_AREA + point;

            for (int channel = 0; channel < depth; channel += 2, coming += stretch)
                multiply_batch(patches + slot * pairs, pairs, weights + channel, units + channel, depth,
                               products + slot * depth + channel,
                               (const char *)convolution->weights + (coming < last ? coming : last));
        }
    }
}

INLINE void transform_output(const SwGoConvolution *convolution, const SwGoLayout *layout, int tile,
                             const Vector *products, float unit, const Vector *residual, Vector *image)
{
    ptrdiff_t depth = convolution->outputs / LANES;
    int top = tile / layout->tiles_across * SW_GO_TILE;
    int left = tile % layout->tiles_across * SW_GO_TILE;

    for (int channel = 0; channel < depth; channel++) {
        const Vector *from = products + tile * depth * PATCH_AREA + channel;
        Vector bias = ((const Vector *)convolution->bias)[channel];
        Vector half[SW_GO_TILE][SW_GO_PATCH];

        UNROLL
        for (int column = 0; column < SW_GO_PATCH; column++)
            gather_line(from + column * depth, SW_GO_PATCH * depth, &half[0][column], SW_GO_PATCH);
        for (int row = 0; row < SW_GO_TILE && top + row < layout->height; row++) {
            ptrdiff_t place = ((top + row + 1) * layout->stride + left + 1) * depth + channel;
            Vector line[SW_GO_TILE];

            gather_line(half[row], 1, line, 1);
            UNROLL
            for (int column = 0; column < SW_GO_TILE; column++, place += depth) {
                Vector sum = line[column] * unit + bias + (residual ? residual[place] : (Vector){0});

                if (left + column < layout->width)
                    image[place] = (Vector)((Pairs)sum & (sum > 0));
            }
        }
    }
}

INLINE void convolve(const SwGoConvolution *convolution, const SwGoLayout *layout, const float *input,
                     const float *residual, float *output, float *scratch)
{
    Vector *products =
        (Vector *)(scratch + (ptrdiff_t)PATCH_AREA * layout->tile_slots * convolution->inputs / 2);
    float scale = find_scale(layout, convolution->inputs / LANES, (const Vector *)input);

    transform_input(layout, convolution->inputs / LANES, (const Vector *)input, scale, (Pairs *)scratch);
    multiply(convolution, layout->tile_slots, (const int32_t *)scratch, products);
    for (int tile = 0; tile < layout->tiles_across * layout->tiles_down; tile++)
        transform_output(convolution, layout, tile, products, 1 / scale, (const Vector *)residual,
                         (Vector *)output);
}

void SW_BUILT(sw_go_convolve)(const SwGoConvolution *convolution, const SwGoLayout *layout,
                              const float *input, const float *residual, float *output, float *scratch)
{
    /* With the sizes known, the compiler turns most addresses into constants. */
    const SwGoConvolution usual = {USUAL_CHANNELS, USUAL_CHANNELS, convolution->weights, convolution->units,
                                   convolution->bias};

    if (convolution->inputs == usual.inputs && convolution->outputs == usual.outputs)
        convolve(&usual, layout, input, residual, output, scratch);
    else
        convolve(convolution, layout, input, residual, output, scratch);
}
