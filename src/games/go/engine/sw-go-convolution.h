/*
 * The network's 3×3 convolution, by Winograd's F(4×4, 3×3), which needs a quarter of the multiplications.
 * Those are in 16-bit integers, two at a time: an input channel is paired with the one half of the inputs on.
 */
#pragma once

#include <stdint.h>

enum {
    SW_GO_TILE = 4,               /* the side of a tile of output */
    SW_GO_PATCH = SW_GO_TILE + 2, /* the side of the input that it needs */
    SW_GO_TILE_BATCH = 5,         /* tiles that share each load of weights */
    SW_GO_CHANNEL_STEP = 16,      /* numbers of channels are multiples of this */
};

/* An image holds floats by row, column and channel: whole tiles and a margin of one, all zero off the board.
 */
typedef struct {
    int width, height;
    int tiles_across, tiles_down;
    int stride;     /* points in a row of an image */
    int tile_slots; /* the tiles, rounded up to whole batches */
} SwGoLayout;

typedef struct {
    int inputs, outputs;
    int16_t *weights; /* transformed: by point of the patch, pair of inputs, output, and member of the pair */
    float *units;     /* what a weight of 1 stands for, by point of the patch and output */
    const float *bias;
} SwGoConvolution;

/*
 * output = max(0, convolution of input + bias + residual). No input is negative. `residual` is NULL or an
 * image, which may be the output. `scratch` has room for SW_GO_PATCH² × tile_slots × (inputs / 2 + outputs)
 * floats.
 */
typedef void SwGoConvolve(const SwGoConvolution *convolution, const SwGoLayout *layout, const float *input,
                          const float *residual, float *output, float *scratch);

/* One source, compiled for any processor and, on x86, again for AVX2 and for AVX-512 with VNNI. All give the
 * same bits. The last needs twice the step in channels. */
SwGoConvolve sw_go_convolve_portable, sw_go_convolve_avx2, sw_go_convolve_avx512;
