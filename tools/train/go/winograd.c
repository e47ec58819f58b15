/*
 * The trunk's 3×3 convolution and its gradients, by Winograd's F(4×4, 3×3). trunk.py compiles this for the
 * processor and the numbers of channels at hand.
 *
 * Images are by sample, row, column and channel, in whole tiles with a margin of one, and zero off the board.
 * Kernels and their gradients are by row, column, input and output.
 */
#include <stdbool.h>
#include <stddef.h>

#ifndef INPUTS
#define INPUTS 32
#define OUTPUTS 32
#endif
/* The teacher rectifies before its convolutions, not after. */
#ifndef TEACHER
#define TEACHER 0
#endif
#define CAN_PACK (INPUTS % 32 == 0 && OUTPUTS % 32 == 0)

#include "product.h"

enum {
    KERNEL = 3,
    TILE = 4,
    PATCH = 6,
    POINTS = PATCH * PATCH,
    CHUNK = 32, /* tiles that are transformed and multiplied together */
    IN = INPUTS / LANES,
    OUT = OUTPUTS / LANES,
    /* From one point of the patch to the next. The spare vector keeps them in different cache sets. */
    IN_STEP = CHUNK * IN + 1,
    OUT_STEP = CHUNK * OUT + 1,
    MATRIX = INPUTS * OUT,
    MATRIX_STEP = MATRIX + 1,
    KERNEL_STEP = MATRIX / PACKED,
};

typedef struct {
    int samples, side;
} Shape;

typedef struct {
    int sample, top, left;
    ptrdiff_t corner; /* of its patch, in points */
} Tile;

void sw_forward(Shape shape, const Vector *kernels, const Vector *biases, const Vector *input,
                const Vector *residual, Vector *output, Vector *sums);
void sw_backward(Shape shape, const Vector *transposed, const Vector *input, const Vector *output,
                 Vector *output_gradient, const Vector *sum_gradients, bool keep, Vector *input_gradient,
                 Vector *kernel_gradients, Vector *bias_gradients);

static Vector matrices[POINTS * MATRIX_STEP]; /* the transformed kernels, and then their gradients */
static Vector packed_kernels[POINTS * KERNEL_STEP];
static float kernel_scales[POINTS];
static Vector patches[POINTS * IN_STEP];
static Vector products[POINTS * OUT_STEP];

static int tiles_across(Shape shape)
{
    return (shape.side + TILE - 1) / TILE;
}

static ptrdiff_t stride_of(Shape shape)
{
    return tiles_across(shape) * TILE + 2;
}

/* Returns how many tiles the chunk that begins at `first` has. */
static int find_tiles(Shape shape, int first, Tile tiles[CHUNK])
{
    int across = tiles_across(shape);
    int count = 0;

    for (int i = first; count < CHUNK && i < shape.samples * across * across; i++) {
        Tile tile = {i / (across * across), i / across % across * TILE, i % across * TILE, 0};

        tile.corner = (tile.sample * stride_of(shape) + tile.top) * stride_of(shape) + tile.left;
        tiles[count++] = tile;
    }
    return count;
}

INLINE void spread(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector d0 = d[0], d1 = d[step], d2 = d[2 * step], d3 = d[3 * step], d4 = d[4 * step], d5 = d[5 * step];
    Vector even = d4 - 4 * d2, odd = d3 - 4 * d1, near_even = d4 - d2, near_odd = d3 - d1;

    to[0] = 4 * d0 - 5 * d2 + d4;
    to[to_step] = even + odd;
    to[2 * to_step] = even - odd;
    to[3 * to_step] = near_even + 2 * near_odd;
    to[4 * to_step] = near_even - 2 * near_odd;
    to[5 * to_step] = 4 * d1 - 5 * d3 + d5;
}

INLINE void spread_transposed(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector d0 = d[0], d5 = d[5 * step];
    Vector even = d[step] + d[2 * step], odd = d[step] - d[2 * step];
    Vector near_even = d[3 * step] + d[4 * step], near_odd = d[3 * step] - d[4 * step];

    to[0] = 4 * d0;
    to[to_step] = 4 * (d5 - odd) - 2 * near_odd;
    to[2 * to_step] = -5 * d0 - 4 * even - near_even;
    to[3 * to_step] = odd + 2 * near_odd - 5 * d5;
    to[4 * to_step] = d0 + even + near_even;
    to[5 * to_step] = d5;
}

INLINE void gather(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector inner_sum = d[step] + d[2 * step], inner_gap = d[step] - d[2 * step];
    Vector outer_sum = d[3 * step] + d[4 * step], outer_gap = d[3 * step] - d[4 * step];
    Vector first = d[0], last = d[5 * step];

    to[0] = first + inner_sum + outer_sum;
    to[to_step] = inner_gap + 2 * outer_gap;
    to[2 * to_step] = inner_sum + 4 * outer_sum;
    to[3 * to_step] = inner_gap + 8 * outer_gap + last;
}

INLINE void gather_transposed(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector d0 = d[0], d1 = d[step], d2 = d[2 * step], d3 = d[3 * step];
    Vector even = d0 + d2, odd = d1 + d3, far_even = d0 + 4 * d2, far_odd = d1 + 4 * d3;

    to[0] = d0;
    to[to_step] = even + odd;
    to[2 * to_step] = even - odd;
    to[3 * to_step] = far_even + 2 * far_odd;
    to[4 * to_step] = far_even - 2 * far_odd;
    to[5 * to_step] = d3;
}

INLINE void widen(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector d0 = d[0] * (1.F / 24), d1 = d[step] * (1.F / 12), d2 = d[2 * step] * (1.F / 6);

    to[0] = 6 * d0;
    to[to_step] = -4 * d0 - d2 - 2 * d1;
    to[2 * to_step] = -4 * d0 - d2 + 2 * d1;
    to[3 * to_step] = d0 + d2 + d1;
    to[4 * to_step] = d0 + d2 - d1;
    to[5 * to_step] = d[2 * step];
}

INLINE void widen_transposed(const Vector *d, ptrdiff_t step, Vector *to, ptrdiff_t to_step)
{
    Vector even = d[step] + d[2 * step], odd = d[step] - d[2 * step];
    Vector near_even = d[3 * step] + d[4 * step], near_odd = d[3 * step] - d[4 * step];

    to[0] = (6 * d[0] - 4 * even + near_even) * (1.F / 24);
    to[to_step] = (near_odd - 2 * odd) * (1.F / 12);
    to[2 * to_step] = (near_even - even) * (1.F / 6) + d[5 * step];
}

static void load_kernels(const Vector *kernels, int rows, ptrdiff_t columns)
{
    for (int i = 0; i < MATRIX; i++) {
        Vector half[KERNEL * PATCH];

        for (int row = 0; row < KERNEL; row++)
            widen(kernels + row * KERNEL * MATRIX + i, MATRIX, half + row * PATCH, 1);
        for (int column = 0; column < PATCH; column++)
            widen(half + column, PATCH, matrices + column * MATRIX_STEP + i, PATCH * MATRIX_STEP);
    }
    for (ptrdiff_t point = 0; point < POINTS; point++)
        kernel_scales[point] =
            pack_matrix(matrices + point * MATRIX_STEP, rows, columns, packed_kernels + point * KERNEL_STEP);
}

static void store_kernel_gradients(Vector *gradients)
{
    for (int i = 0; i < MATRIX; i++) {
        Vector half[KERNEL * PATCH];

        for (int column = 0; column < PATCH; column++)
            widen_transposed(matrices + column * MATRIX_STEP + i, PATCH * MATRIX_STEP, half + column, PATCH);
        for (int row = 0; row < KERNEL; row++)
            widen_transposed(half + row * PATCH, 1, gradients + row * KERNEL * MATRIX + i, MATRIX);
    }
}

/* Takes one point of each tile's patch, `depth` vectors deep, through that point's kernel. */
INLINE void apply_kernel(int point, const Vector *from, int depth, int columns, Vector *to)
{
    Vector packed[CHUNK * (IN + OUT)];
    int pairs = depth * LANES / PACKED;
    float scale = find_scale(from, CHUNK * depth, depth * LANES);

    for (ptrdiff_t i = 0; i < CHUNK * depth / PACKED; i++)
        packed[i] = pack_lanes(from + i * PACKED, scale);
    multiply(packed, CHUNK, pairs, pairs, 1, packed_kernels + point * KERNEL_STEP, columns,
             scale * kernel_scales[point], to, false);
}

/* Images do not fit the cache, so each point's product fetches a part of what the next chunk needs. */
INLINE void prefetch(Shape shape, const Vector *image, ptrdiff_t depth, const Tile *last, int point)
{
    ptrdiff_t share = (CHUNK * TILE * TILE * 3 / 2 / POINTS) * depth;
    const Vector *from = image + (last->corner + 2 * stride_of(shape)) * depth + point * share;

    for (ptrdiff_t i = 0; i < share; i += 64 / sizeof(Vector))
        __builtin_prefetch(from + i, 0, 2);
}

/* What an earlier call left in a short chunk would count in the scales and the gradients. */
static void clear_spare_tiles(Vector *transformed, ptrdiff_t step, int depth, int count)
{
    for (int point = 0; point < POINTS; point++) {
        for (int i = count * depth; i < CHUNK * depth; i++)
            transformed[point * step + i] = (Vector){0};
    }
}

static void load_patches(const Tile *tiles, int count, ptrdiff_t stride, const Vector *image)
{
    clear_spare_tiles(patches, IN_STEP, IN, count);
    for (int i = 0; i < count * IN; i++) {
        const Vector *from = image + tiles[i / IN].corner * IN + i % IN;
        Vector half[POINTS];

        UNROLL
        for (int row = 0; row < PATCH; row++)
            spread(from + row * stride * IN, IN, half + row * PATCH, 1);
        UNROLL
        for (int column = 0; column < PATCH; column++)
            spread(half + column, PATCH, patches + column * IN_STEP + i, PATCH * IN_STEP);
    }
}

static void add_patches(const Tile *tiles, int count, ptrdiff_t stride, Vector *image)
{
    for (int i = 0; i < count * IN; i++) {
        Vector *to = image + tiles[i / IN].corner * IN + i % IN;
        Vector half[POINTS], line[PATCH];

        UNROLL
        for (int column = 0; column < PATCH; column++)
            spread_transposed(patches + column * IN_STEP + i, PATCH * IN_STEP, half + column, PATCH);
        UNROLL
        for (int row = 0; row < PATCH; row++) {
            spread_transposed(half + row * PATCH, 1, line, 1);
            UNROLL
            for (int column = 0; column < PATCH; column++)
                to[(row * stride + column) * IN] += line[column];
        }
    }
}

/* output = max(0, convolution + the sample's biases + residual), and `sums` gains its sums over the board. */
void sw_forward(Shape shape, const Vector *kernels, const Vector *biases, const Vector *input,
                const Vector *residual, Vector *output, Vector *sums)
{
    ptrdiff_t stride = stride_of(shape);
    Tile tiles[CHUNK];

    load_kernels(kernels, INPUTS, OUT);
    for (int first = 0, count; (count = find_tiles(shape, first, tiles)); first += CHUNK) {
        load_patches(tiles, count, stride, input);
        for (int point = 0; point < POINTS; point++) {
            prefetch(shape, input, IN, &tiles[count - 1], point);
            prefetch(shape, output, OUT, &tiles[count - 1], point);
            apply_kernel(point, patches + point * IN_STEP, IN, OUT, products + point * OUT_STEP);
        }
        for (int i = 0; i < count * OUT; i++) {
            Tile tile = tiles[i / OUT];
            Vector bias = biases[tile.sample * OUT + i % OUT];
            Vector half[TILE * PATCH], line[TILE], total = {0};

            UNROLL
            for (int column = 0; column < PATCH; column++)
                gather(products + column * OUT_STEP + i, PATCH * OUT_STEP, half + column, PATCH);
            UNROLL
            for (int row = 0; row < TILE; row++) {
                gather(half + row * PATCH, 1, line, 1);
                UNROLL
                for (int column = 0; column < TILE; column++) {
                    ptrdiff_t place = (tile.corner + (row + 1) * stride + column + 1) * OUT + i % OUT;

                    if (tile.top + row >= shape.side || tile.left + column >= shape.side)
                        continue;
                    Vector sum = line[column] + bias + (residual ? residual[place] : (Vector){0});
                    total += output[place] = TEACHER ? sum : (Vector)((Mask)sum & (sum > 0));
                }
            }
            sums[tile.sample * OUT + i % OUT] += total;
        }
    }
}

INLINE void add_kernel_gradient(int point, bool adds)
{
    Vector inputs[CHUNK / PACKED * IN], outputs[CHUNK / PACKED * OUT];
    float scale = pack_matrix(patches + point * IN_STEP, CHUNK, IN, inputs) *
                  pack_matrix(products + point * OUT_STEP, CHUNK, OUT, outputs);

    multiply(inputs, INPUTS, 1, CHUNK / PACKED, INPUTS, outputs, OUT, scale, matrices + point * MATRIX_STEP,
             adds);
}

/*
 * Sets the kernels' gradients, and adds to the biases' and the input's. That may be NULL, and is meaningless
 * off the board. With `keep`, `output_gradient` becomes the residual's, and otherwise zero. `transposed` has
 * outputs before inputs.
 */
void sw_backward(Shape shape, const Vector *transposed, const Vector *input, const Vector *output,
                 Vector *output_gradient, const Vector *sum_gradients, bool keep, Vector *input_gradient,
                 Vector *kernel_gradients, Vector *bias_gradients)
{
    ptrdiff_t stride = stride_of(shape);
    Tile tiles[CHUNK];

    load_kernels(transposed, OUTPUTS, IN);
    for (int first = 0, count; (count = find_tiles(shape, first, tiles)); first += CHUNK) {
        load_patches(tiles, count, stride, input);
        clear_spare_tiles(products, OUT_STEP, OUT, count);
        for (int i = 0; i < count * OUT; i++) {
            Tile tile = tiles[i / OUT];
            Vector everywhere = sum_gradients[tile.sample * OUT + i % OUT];
            Vector half[TILE * PATCH], line[TILE];

            UNROLL
            for (int row = 0; row < TILE; row++) {
                UNROLL
                for (int column = 0; column < TILE; column++) {
                    ptrdiff_t place = (tile.corner + (row + 1) * stride + column + 1) * OUT + i % OUT;

                    line[column] =
                        (Vector)((Mask)(output_gradient[place] + everywhere) & (output[place] > 0));
                    output_gradient[place] = keep ? line[column] : (Vector){0};
                }
                gather_transposed(line, 1, half + row * PATCH, 1);
            }
            UNROLL
            for (int column = 0; column < PATCH; column++)
                gather_transposed(half + column, PATCH, products + column * OUT_STEP + i, PATCH * OUT_STEP);
            /* This point of the transform is the plain sum. */
            bias_gradients[tile.sample * OUT + i % OUT] += products[(PATCH + 1) * OUT_STEP + i];
        }
        for (int point = 0; point < POINTS; point++) {
            prefetch(shape, input, IN, &tiles[count - 1], point);
            prefetch(shape, output, OUT, &tiles[count - 1], point);
            add_kernel_gradient(point, first > 0);
            if (!input_gradient)
                continue;
            prefetch(shape, output_gradient, OUT, &tiles[count - 1], point);
            prefetch(shape, input_gradient, IN, &tiles[count - 1], point);
            apply_kernel(point, products + point * OUT_STEP, OUT, IN, patches + point * IN_STEP);
        }
        if (input_gradient)
            add_patches(tiles, count, stride, input_gradient);
    }
    store_kernel_gradients(kernel_gradients);
}
