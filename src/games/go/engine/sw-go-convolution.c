#include "sw-go-convolution.h"

#include <stddef.h>

#if defined(SW_GO_BUILD_AVX512)
#define LANES 16
#define CONVOLVE sw_go_convolve_avx512
#elif defined(SW_GO_BUILD_AVX2)
#define LANES 8
#define CONVOLVE sw_go_convolve_avx2
#else
#define LANES 4
#define CONVOLVE sw_go_convolve_portable
#endif

/* Small loops over arrays of vectors only stay in registers when unrolled. */
#define UNROLL _Pragma("GCC unroll 6")
#define INLINE static inline __attribute__((always_inline))
#define USUAL_CHANNELS 32
#define PATCH_AREA (SW_GO_PATCH * SW_GO_PATCH)

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int Mask __attribute__((vector_size(LANES * sizeof(float))));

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

/* Writes patches by tile, point of the patch and channel. */
INLINE void transform_input(const SwGoLayout *layout, ptrdiff_t depth, const Vector *image, Vector *patches)
{
    for (int tile = 0; tile < layout->tiles_across * layout->tiles_down; tile++) {
        int corner =
            (tile / layout->tiles_across * layout->stride + tile % layout->tiles_across) * SW_GO_TILE;

        for (int channel = 0; channel < depth; channel++) {
            const Vector *from = image + corner * depth + channel;
            Vector *to = patches + tile * depth * PATCH_AREA + channel;
            Vector half[SW_GO_PATCH][SW_GO_PATCH];

            UNROLL
            for (int row = 0; row < SW_GO_PATCH; row++)
                spread_line(from + row * depth * layout->stride, depth, half[row], 1);
            UNROLL
            for (int column = 0; column < SW_GO_PATCH; column++)
                spread_line(&half[0][column], SW_GO_PATCH, to + column * depth, SW_GO_PATCH * depth);
        }
    }
}

/* Two vectors of outputs for one batch of tiles, at one point of the patch. */
INLINE void multiply_batch(const float *patches, ptrdiff_t inputs, const Vector *weights, ptrdiff_t depth,
                           Vector *products)
{
    Vector sums[SW_GO_TILE_BATCH][2];

    UNROLL
    for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++)
        sums[tile][0] = sums[tile][1] = (Vector){0};
    for (int input = 0; input < inputs; input++, weights += depth) {
        UNROLL
        for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++) {
            float value = patches[tile * inputs * PATCH_AREA + input];

            sums[tile][0] += value * weights[0];
            sums[tile][1] += value * weights[1];
        }
    }
    UNROLL
    for (int tile = 0; tile < SW_GO_TILE_BATCH; tile++) {
        products[tile * depth * PATCH_AREA] = sums[tile][0];
        products[tile * depth * PATCH_AREA + 1] = sums[tile][1];
    }
}

INLINE void multiply(const SwGoConvolution *convolution, int tile_slots, const float *patches,
                     Vector *products)
{
    ptrdiff_t inputs = convolution->inputs;
    ptrdiff_t depth = convolution->outputs / LANES;

    for (int point = 0; point < PATCH_AREA; point++) {
        const Vector *weights = (const Vector *)convolution->weights + point * inputs * depth;

        for (int tile = 0; tile < tile_slots; tile += SW_GO_TILE_BATCH) {
            int slot = tile * PATCH_AREA + point;

            for (int channel = 0; channel < depth; channel += 2)
                multiply_batch(patches + slot * inputs, inputs, weights + channel, depth,
                               products + slot * depth + channel);
        }
    }
}

INLINE void transform_output(const SwGoConvolution *convolution, const SwGoLayout *layout, int tile,
                             const Vector *products, const Vector *residual, Vector *image)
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
                Vector sum = line[column] + bias + (residual ? residual[place] : (Vector){0});

                if (left + column < layout->width)
                    image[place] = (Vector)((Mask)sum & (sum > 0));
            }
        }
    }
}

INLINE void convolve(const SwGoConvolution *convolution, const SwGoLayout *layout, const float *input,
                     const float *residual, float *output, float *scratch)
{
    Vector *products = (Vector *)(scratch + (ptrdiff_t)PATCH_AREA * layout->tile_slots * convolution->inputs);

    transform_input(layout, convolution->inputs / LANES, (const Vector *)input, (Vector *)scratch);
    multiply(convolution, layout->tile_slots, scratch, products);
    for (int tile = 0; tile < layout->tiles_across * layout->tiles_down; tile++)
        transform_output(convolution, layout, tile, products, (const Vector *)residual, (Vector *)output);
}

void CONVOLVE(const SwGoConvolution *convolution, const SwGoLayout *layout, const float *input,
              const float *residual, float *output, float *scratch)
{
    /* With the sizes known, the compiler turns most addresses into constants. */
    const SwGoConvolution usual = {USUAL_CHANNELS, USUAL_CHANNELS, convolution->weights, convolution->bias};

    if (convolution->inputs == usual.inputs && convolution->outputs == usual.outputs)
        convolve(&usual, layout, input, residual, output, scratch);
    else
        convolve(convolution, layout, input, residual, output, scratch);
}
