/* The network's arithmetic. This file is built for any processor, for AVX2 and for AVX-512. */
#include "sw-ataxx-network.h"
#include "sw-vectors.h"

#define PARTS (SW_ATAXX_FEATURES * 2 / BYTES)
#define MOST_SIZE 8
/* From sums of products down to SW_ATAXX_FEATURE_ONE, which is also SW_ATAXX_LOGIT, and to SW_ATAXX_ONE. */
#define UNIT_SHIFT 10
#define WEIGHT_SHIFT 8

ALWAYS_INLINE Words term_of(const SwAtaxxNet *net, guint class, SwAtaxxTerm term, int part)
{
    return ((const Words *)net->rows[class][term])[part];
}

/* Sums each place of a line with those within `reach` of it. */
ALWAYS_INLINE void spread_along(const Words *line, int size, int reach, Words *sums)
{
    Words sum = line[0] + (reach > 1 ? line[1] : (Words){0});
    UNROLL
    for (int i = 0; i < size; i++) {
        if (i + reach < size)
            sum += line[i + reach] - (i > reach ? line[i - reach - 1] : (Words){0});
        else
            sum -= line[i - reach - 1];
        sums[i] = sum;
    }
}

/* What is sent goes along the rows first, and then along the columns. */
ALWAYS_INLINE void find_features(const SwAtaxxNet *net, const guint16 *classes, int size, int part,
                                 SwAtaxxSurvey *survey)
{
    Words across[2][MOST_SIZE][MOST_SIZE], line[MOST_SIZE], arrived[2][MOST_SIZE];
    for (int row = 0; row < size; row++) {
        UNROLL
        for (int far = 0; far < 2; far++) {
            UNROLL
            for (int column = 0; column < size; column++)
                line[column] = term_of(net, classes[row * 8 + column], SW_ATAXX_TERM_NEAR + far, part);
            spread_along(line, size, 1 + far, across[far][row]);
        }
    }
    for (int column = 0; column < size; column++) {
        UNROLL
        for (int far = 0; far < 2; far++) {
            UNROLL
            for (int row = 0; row < size; row++)
                line[row] = across[far][row][column];
            spread_along(line, size, 1 + far, arrived[far]);
        }
        UNROLL
        for (int row = 0; row < size; row++) {
            guint class = classes[row * 8 + column];
            ((Words *)survey->features[row * 8 + column])[part] =
                positive_part(term_of(net, class, SW_ATAXX_TERM_OWN, part) +
                              scale(arrived[0][row], term_of(net, class, SW_ATAXX_TERM_NEAR_GATE, part)) +
                              scale(arrived[1][row], term_of(net, class, SW_ATAXX_TERM_FAR_GATE, part)));
        }
    }
}

ALWAYS_INLINE void survey_cells(const SwAtaxxNet *net, const SwAtaxxBoard *board, int size,
                                SwAtaxxSurvey *survey)
{
    guint16 classes[SW_ATAXX_CELLS];
    sw_ataxx_classify(net->patterns, board, size, classes);
    for (int part = 0; part < PARTS; part++)
        find_features(net, classes, size, part, survey);
}

ALWAYS_INLINE void pool(SwAtaxxSurvey *survey, guint64 cells, int number)
{
    Words sums[PARTS] = {0}, peaks[PARTS] = {0}, *inputs = (Words *)survey->units + number * 2 * PARTS;
    while (cells) {
        const Words *features = (const Words *)survey->features[sw_ataxx_take(&cells)];
        UNROLL
        for (int part = 0; part < PARTS; part++) {
            sums[part] = add_within_range(sums[part], features[part]);
            peaks[part] = higher_of(peaks[part], features[part]);
        }
    }
    UNROLL
    for (int part = 0; part < PARTS; part++) {
        inputs[part] = sums[part] / SW_ATAXX_SUM_DIVISOR;
        inputs[PARTS + part] = peaks[part];
    }
}

/* The size counts words. */
ALWAYS_INLINE int dot(const gint16 *a, const gint16 *b, int size, gint32 bias)
{
    Sums sums = {bias};
    UNROLL
    for (int i = 0; i < size * 2 / BYTES; i++)
        sums += multiply_pairs(((const Words *)a)[i], ((const Words *)b)[i]);
    return total_of(sums) >> UNIT_SHIFT;
}

ALWAYS_INLINE int output_of(const SwAtaxxNet *net, const SwAtaxxSurvey *survey, guint phase,
                            SwAtaxxOutput output)
{
    int plain =
        dot(survey->units, net->outputs[phase][output], SW_ATAXX_UNITS, net->output_biases[phase][output]);
    return CLAMP(plain, -SW_ATAXX_EVAL_LIMIT, SW_ATAXX_EVAL_LIMIT) * net->calibration.stretches[phase] /
           SW_ATAXX_ONE;
}

static void survey_board(const SwAtaxxNet *net, const SwAtaxxBoard *board, SwAtaxxSurvey *survey)
{
    /* Each size has its own unrolled loops. */
    if (sw_ataxx_size(board) == MOST_SIZE)
        survey_cells(net, board, MOST_SIZE, survey);
    else
        survey_cells(net, board, MOST_SIZE - 1, survey);
    pool(survey, board->own, 0);
    pool(survey, board->other, 1);
    pool(survey, board->empty, 2);

    guint phase = sw_ataxx_phase(board);
    _Alignas(64) gint32 bias[SW_ATAXX_HIDDEN];
    const Sums *standing = (const Sums *)net->standings[sw_ataxx_standing(board)];
    UNROLL
    for (int i = 0; i < SW_ATAXX_HIDDEN / SUM_LANES; i++)
        ((Sums *)bias)[i] = ((const Sums *)net->hidden_biases[phase])[i] + standing[i];
    gint16 *hidden = survey->units + SW_ATAXX_INPUTS;
    apply_layer(survey->units, SW_ATAXX_INPUTS, net->hidden, bias, UNIT_SHIFT, 0, hidden, SW_ATAXX_HIDDEN);
    apply_layer(hidden, SW_ATAXX_HIDDEN, net->deep, net->deep_bias, UNIT_SHIFT, 0, hidden + SW_ATAXX_HIDDEN,
                SW_ATAXX_HIDDEN);

    int value = output_of(net, survey, phase, SW_ATAXX_VALUE) + sw_ataxx_lead(board) * SW_ATAXX_STONE_BONUS;
    int doubt = output_of(net, survey, phase, SW_ATAXX_DOUBT);
    survey->value = CLAMP(value, -SW_ATAXX_EVAL_LIMIT, SW_ATAXX_EVAL_LIMIT);
    survey->doubt = CLAMP(doubt, 0, SW_ATAXX_EVAL_LIMIT);
}

static void rate_cells(const SwAtaxxNet *net, const SwAtaxxBoard *board, const SwAtaxxSurvey *survey,
                       SwAtaxxRatings *ratings)
{
    _Alignas(64) gint16 weights[SW_ATAXX_ROLES][SW_ATAXX_FEATURES];
    apply_layer(survey->units + SW_ATAXX_INPUTS, SW_ATAXX_HIDDEN, net->policy,
                net->policy_biases[sw_ataxx_phase(board)], WEIGHT_SHIFT, G_MININT16, weights,
                SW_ATAXX_ROLES * SW_ATAXX_FEATURES);
    sw_ataxx_cast_roles(board, ratings->cells);
    for (int role = 0; role < SW_ATAXX_ROLES; role++) {
        for (guint64 cells = ratings->cells[role]; cells;) {
            guint cell = sw_ataxx_take(&cells);
            int rating = dot(survey->features[cell], weights[role], SW_ATAXX_FEATURES, 0);
            ratings->ratings[role][cell] = CLAMP(rating, G_MININT16, G_MAXINT16);
        }
    }
}

const SwAtaxxArithmetic SW_BUILT(sw_ataxx_arithmetic) = {survey_board, rate_cells};
