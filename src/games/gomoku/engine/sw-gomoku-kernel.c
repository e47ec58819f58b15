/* The network's arithmetic. This file is built for any processor, for AVX2 and for AVX-512. */
#include "sw-gomoku-network.h"
#include "sw-vectors.h"

#define PARTS ((int)sizeof(SwLanes) / BYTES)
#define FEATURE_VECTORS (2 * PARTS)
#define HIDDEN_VECTORS (SW_GOMOKU_HIDDEN * 2 / BYTES)
/* From sums of products down to the hidden and the deep layer, where 256 is 1, to SW_GOMOKU_HEAD_ONE, and to
 * SW_GOMOKU_RATING_UNIT. */
#define HIDDEN_SHIFT 12
#define DEEP_SHIFT 10
#define OUTPUT_SHIFT 8
#define RATING_SHIFT 11

/* What travels along each line, as far as a sweep over the cells has come. */
typedef struct {
    Words lines[SW_DIRECTIONS - 1][2 * SW_GRID_STRIDE][PARTS]; /* those that are no rows */
} Traffic;

ALWAYS_INLINE void clear_traffic(Traffic *traffic, int size)
{
    for (int i = 0; i < size; i++) {
        UNROLL
        for (int part = 0; part < PARTS; part++) {
            traffic->lines[0][2 * SW_GRID_MARGIN + i][part] = (Words){0};
            traffic->lines[0][2 * SW_GRID_MARGIN + size + i][part] = (Words){0};
            traffic->lines[1][SW_GRID_MARGIN + i][part] = (Words){0};
            traffic->lines[2][SW_GRID_STRIDE - size + i][part] = (Words){0};
            traffic->lines[2][SW_GRID_STRIDE + i][part] = (Words){0};
        }
    }
}

/* What a cell's four shapes add to its own and its joint features. */
ALWAYS_INLINE void add_up(const SwShapeRow *rows, guint64 shapes, int part, Words *own, Words *joint)
{
    Words whole = {0}, high = {0};
    UNROLL
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        Words addends = ((const Words *)&rows[sw_shape_along(shapes, direction)].addends)[part];
        whole += addends;
        high += (Words)((SignedWords)addends >> 8);
    }
    *own = positive_part(high) * SW_GOMOKU_ADDEND_STEP;
    *joint = (whole - (high << 8) - SW_DIRECTIONS * SW_GOMOKU_JOINT_BIAS) * SW_GOMOKU_ADDEND_STEP;
}

/* Sends the cell's own features on with what has arrived, and returns what its gates let in. */
ALWAYS_INLINE Words exchange(const SwShapeRow *rows, guint64 shapes, guint cell, gboolean upwards, int part,
                             Words own, Words *along_row, Traffic *traffic)
{
    Words received = {0};
    UNROLL
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        Words *line = direction == 0 ? along_row
                                     : &traffic->lines[direction - 1][sw_line_number(cell, direction)][part];
        Words factors = ((const Words *)&rows[sw_shape_along(shapes, direction)].factors[upwards])[part];
        /* The relay under it moves the gate by less than one of its steps. */
        received += scale(*line, factors);
        *line = scale(*line, factors << 8) + own;
    }
    return received;
}

ALWAYS_INLINE Words same_row_mask(guint cell, guint other)
{
    return (Words)((Sums){0} - ((cell ^ other) < SW_GRID_STRIDE));
}

static void sweep_down(const SwShapeRow *rows, const SwShapes *shapes, int size, SwSurvey *survey)
{
    Traffic traffic;
    Words along_row[PARTS] = {0};
    clear_traffic(&traffic, size);
    for (guint i = 0, count = survey->cells.count, previous = SW_NO_CELL; i < count; i++) {
        guint cell = survey->cells.cells[i];
        guint64 around = shapes->cells[cell];
        UNROLL
        for (int part = 0; part < PARTS; part++) {
            Words own, joint;
            add_up(rows, around, part, &own, &joint);
            along_row[part] &= same_row_mask(cell, previous);
            joint += exchange(rows, around, cell, FALSE, part, own, &along_row[part], &traffic);
            ((Words *)&survey->features[i].own)[part] = own;
            ((Words *)&survey->features[i].joint)[part] = joint;
        }
        previous = cell;
    }
}

/* Completes the joint features, and pools all of them into the head's inputs. */
static void sweep_up(const SwShapeRow *rows, const SwShapes *shapes, int size, SwSurvey *survey,
                     Words inputs[2 * FEATURE_VECTORS])
{
    Traffic traffic;
    Words along_row[PARTS] = {0}, sums[FEATURE_VECTORS] = {0}, peaks[FEATURE_VECTORS] = {0};
    clear_traffic(&traffic, size);
    for (guint i = survey->cells.count, previous = SW_NO_CELL; i-- > 0;) {
        guint cell = survey->cells.cells[i];
        guint64 around = shapes->cells[cell];
        UNROLL
        for (int part = 0; part < PARTS; part++) {
            Words own = ((Words *)&survey->features[i].own)[part];
            Words joint = ((Words *)&survey->features[i].joint)[part];
            along_row[part] &= same_row_mask(cell, previous);
            joint = positive_part(joint +
                                  exchange(rows, around, cell, TRUE, part, own, &along_row[part], &traffic));
            ((Words *)&survey->features[i].joint)[part] = joint;
            sums[part] = add_within_range(sums[part], own);
            peaks[part] = higher_of(peaks[part], own);
            sums[PARTS + part] = add_within_range(sums[PARTS + part], joint);
            peaks[PARTS + part] = higher_of(peaks[PARTS + part], joint);
        }
        previous = cell;
    }
    UNROLL
    for (int i = 0; i < FEATURE_VECTORS; i++) {
        inputs[i] = sums[i] >> 1;
        inputs[FEATURE_VECTORS + i] = peaks[i] * (SW_GOMOKU_SUM_DIVISOR / SW_GOMOKU_PEAK_DIVISOR / 2);
    }
}

static void survey_cells(const SwShapeRow *rows, const SwPackedHead *head, const SwShapes *shapes, int size,
                         SwSurvey *survey)
{
    Words inputs[2 * FEATURE_VECTORS];
    sweep_down(rows, shapes, size, survey);
    sweep_up(rows, shapes, size, survey, inputs);
    apply_layer(inputs, SW_GOMOKU_INPUTS, head->hidden, head->hidden_bias, HIDDEN_SHIFT, 0, survey->hidden,
                SW_GOMOKU_HIDDEN);
}

static void judge(const SwPackedHead *head, const SwSurvey *survey, int outputs[SW_OUTPUT_COUNT])
{
    Words deep[HIDDEN_VECTORS];
    apply_layer(survey->hidden, SW_GOMOKU_HIDDEN, head->deep, head->deep_bias, DEEP_SHIFT, 0, deep,
                SW_GOMOKU_HIDDEN);
    for (int output = 0; output < SW_OUTPUT_COUNT; output++) {
        const Words *weights = (const Words *)head->outputs[output];
        Sums sums = {head->output_bias[output]};
        UNROLL
        for (int i = 0; i < HIDDEN_VECTORS; i++)
            sums += multiply_pairs(((const Words *)survey->hidden)[i], weights[i]) +
                    multiply_pairs(deep[i], weights[HIDDEN_VECTORS + i]);
        outputs[output] = (total_of(sums) >> OUTPUT_SHIFT) * SW_GOMOKU_SCORE_UNIT / SW_GOMOKU_HEAD_ONE;
    }
}

static void rate(const SwPackedHead *head, const SwSurvey *survey, const guint16 *places, int count,
                 int *ratings)
{
    Words weights[FEATURE_VECTORS];
    apply_layer(survey->hidden, SW_GOMOKU_HIDDEN, head->policy, head->policy_bias, OUTPUT_SHIFT, G_MININT16,
                weights, SW_GOMOKU_FEATURES);
    for (int move = 0; move < count; move++) {
        const Words *features = (const Words *)&survey->features[places ? places[move] : move];
        Sums sums = {0};
        UNROLL
        for (int i = 0; i < FEATURE_VECTORS; i++)
            sums += multiply_pairs(features[i], weights[i]);
        ratings[move] = total_of(sums) >> RATING_SHIFT;
    }
}

const SwGomokuKernel SW_BUILT(sw_gomoku_kernel) = {survey_cells, judge, rate};
