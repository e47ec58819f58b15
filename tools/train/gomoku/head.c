#include "head.h"

#include <math.h>
#include <string.h>

#define FEATURES SW_GOMOKU_FEATURES
#define FEATURE_VECTORS (FEATURES / SW_GOMOKU_LANES)
/* Against the policy's 1. */
#define VALUE_WEIGHT 8.0F
#define DOUBT_WEIGHT 0.3F
/* In log odds. Beyond it, a game counts as decided. */
#define DECISIVE_VALUE 5.0F

typedef struct {
    Lanes sums[FEATURE_VECTORS], peaks[FEATURE_VECTORS];
} Inputs;

typedef struct {
    Inputs inputs;
    float units[2 * HIDDEN]; /* the hidden ones, then the deep ones */
    float policy[FEATURES];
    float outputs[SW_OUTPUT_COUNT], output_slopes[SW_OUTPUT_COUNT];
    float rating_slopes[SW_GOMOKU_MAX_CELLS];
} Pass;

static void pool(const Survey *survey, Inputs *inputs)
{
    SW_FOR_EACH_INDEX (i, FEATURE_VECTORS) {
        Lanes sum = {0}, peak = {0};
        SW_FOR_EACH_INDEX (n, survey->count) {
            Lanes feature = ((const Lanes *)&survey->cells[n].features)[i];
            sum += feature;
            peak = higher_of(peak, feature);
        }
        inputs->sums[i] = sum / SW_GOMOKU_SUM_DIVISOR;
        inputs->peaks[i] = peak / SW_GOMOKU_PEAK_DIVISOR;
    }
}

static inline void apply_layer(const void *inputs, int input_size, const void *weights, const float *bias,
                               float least, float *outputs, int output_size)
{
    _Alignas(64) float sums[FEATURES];
    memcpy(sums, bias, output_size * sizeof *sums);
    SW_FOR_EACH_INDEX (i, input_size)
        add_scaled(sums, (const float *)weights + i * output_size, ((const float *)inputs)[i], output_size);
    SW_FOR_EACH_INDEX (i, output_size)
        outputs[i] = fmaxf(sums[i], least);
}

static void apply_head(const Head *head, Pass *pass)
{
    float *hidden = pass->units;
    apply_layer(&pass->inputs, SW_GOMOKU_INPUTS, head->hidden, head->hidden_bias, 0, hidden, HIDDEN);
    apply_layer(hidden, HIDDEN, head->deep, head->deep_bias, 0, hidden + HIDDEN, HIDDEN);
    apply_layer(hidden, HIDDEN, head->policy, head->policy_bias, -G_MAXFLOAT, pass->policy, FEATURES);
    SW_FOR_EACH_INDEX (output, SW_OUTPUT_COUNT)
        pass->outputs[output] =
            head->output_bias[output] + dot(pass->units, head->outputs[output], 2 * HIDDEN);
}

/* Leaves the slopes of the ratings in the pass, and adds those of the offsets. */
static void rate_moves(const Head *head, const Sample *sample, const Survey *survey, Pass *pass, Head *slopes,
                       Losses *losses)
{
    const GameMove *now = &sample_moves(sample)[sample->ply];
    float odds[SW_GOMOKU_MAX_CELLS], highest = -G_MAXFLOAT, of_best = 0, total = 0;
    int places[SW_GOMOKU_MAX_CELLS], count = 0, ages = MIN(sample->ply, 2);
    guint8 offsets[2][SW_GOMOKU_MAX_CELLS];
    SW_FOR_EACH_INDEX (n, survey->count)
        if (cell_set_has(&sample->candidates, survey->cells[n].cell))
            places[count++] = n;
    SW_FOR_EACH_INDEX (i, count) {
        const Surveyed *at = &survey->cells[places[i]];
        odds[i] = dot(&at->features, pass->policy, FEATURES);
        SW_FOR_EACH_INDEX (age, ages) {
            offsets[age][i] = sw_gomoku_offset_class(at->cell - now[-1 - age].cell);
            odds[i] += head->offsets[age][offsets[age][i]];
        }
        highest = fmaxf(highest, odds[i]);
        of_best = at->cell == now->best ? odds[i] : of_best;
    }
    float shortfall = highest - of_best;
    SW_FOR_EACH_INDEX (i, count)
        total += odds[i] = expf(odds[i] - highest);
    losses->moves += sample->policy_weight;
    losses->policy += sample->policy_weight * (logf(total) + shortfall);
    losses->hits += shortfall == 0 ? sample->policy_weight : 0;
    SW_FOR_EACH_INDEX (i, slopes ? count : 0) {
        float slope =
            sample->policy_weight * (odds[i] / total - (float)(survey->cells[places[i]].cell == now->best));
        pass->rating_slopes[places[i]] = slope;
        SW_FOR_EACH_INDEX (age, ages)
            slopes->offsets[age][offsets[age][i]] += slope;
    }
}

/* Adds to the slopes of a layer's inputs, weights and bias, given those of its outputs. */
static inline void learn_layer(const void *inputs, int input_size, const void *weights,
                               const float *output_slopes, int output_size, void *input_slopes,
                               void *weight_slopes, float *bias_slopes)
{
    add_scaled(bias_slopes, output_slopes, 1, output_size);
    SW_FOR_EACH_INDEX (i, input_size) {
        add_scaled((float *)weight_slopes + i * output_size, output_slopes, ((const float *)inputs)[i],
                   output_size);
        ((float *)input_slopes)[i] +=
            dot((const float *)weights + i * output_size, output_slopes, output_size);
    }
}

static void keep_active(const float *units, float *slopes)
{
    SW_FOR_EACH_INDEX (i, HIDDEN)
        slopes[i] = units[i] > 0 ? slopes[i] : 0;
}

static void learn_head(const Head *head, const Survey *survey, const Pass *pass, Head *slopes, Inputs *inputs)
{
    _Alignas(64) float policy[FEATURES] = {0}, units[2 * HIDDEN] = {0};
    SW_FOR_EACH_INDEX (n, survey->count)
        add_scaled(policy, &survey->cells[n].features, pass->rating_slopes[n], FEATURES);
    SW_FOR_EACH_INDEX (output, SW_OUTPUT_COUNT) {
        slopes->output_bias[output] += pass->output_slopes[output];
        add_scaled(slopes->outputs[output], pass->units, pass->output_slopes[output], 2 * HIDDEN);
        add_scaled(units, head->outputs[output], pass->output_slopes[output], 2 * HIDDEN);
    }
    keep_active(pass->units + HIDDEN, units + HIDDEN);
    learn_layer(pass->units, HIDDEN, head->deep, units + HIDDEN, HIDDEN, units, slopes->deep,
                slopes->deep_bias);
    learn_layer(pass->units, HIDDEN, head->policy, policy, FEATURES, units, slopes->policy,
                slopes->policy_bias);
    keep_active(pass->units, units);
    learn_layer(&pass->inputs, SW_GOMOKU_INPUTS, head->hidden, units, HIDDEN, inputs, slopes->hidden,
                slopes->hidden_bias);
}

/* Of several cells that reach a peak, the first answers for it. */
static void share_among_cells(const Pass *pass, const Inputs *slopes, Survey *survey)
{
    SW_FOR_EACH_INDEX (i, FEATURE_VECTORS) {
        Lanes of_sum = slopes->sums[i] / SW_GOMOKU_SUM_DIVISOR, policy = ((const Lanes *)pass->policy)[i];
        Lanes of_peak = slopes->peaks[i] / SW_GOMOKU_PEAK_DIVISOR;
        Lanes peak = pass->inputs.peaks[i] * SW_GOMOKU_PEAK_DIVISOR;
        SW_FOR_EACH_INDEX (n, survey->count) {
            Surveyed *at = &survey->cells[n];
            Lanes share = masked(of_peak, ((const Lanes *)&at->features)[i] >= peak);
            of_peak -= share;
            ((Lanes *)&at->slopes)[i] = of_sum + share + policy * pass->rating_slopes[n];
        }
    }
}

static float cross_entropy(float target, float chance)
{
    return -target * logf(fmaxf(chance, 1e-7F)) - (1 - target) * logf(fmaxf(1 - chance, 1e-7F));
}

/* How far the search's own value lies from this one. */
static float surprise_at(const Sample *sample, float value)
{
    float blacks = (float)sample_moves(sample)[sample->ply].chance;
    float searched = logf((blacks + 1) / (G_MAXUINT16 - blacks + 1)) * (sample->ply % 2 ? -1.0F : 1.0F);
    return fabsf(CLAMP(searched, -DECISIVE_VALUE, DECISIVE_VALUE) -
                 CLAMP(value, -DECISIVE_VALUE, DECISIVE_VALUE));
}

double head_visit(const Head *head, const Sample *sample, Survey *survey, Head *slopes, Losses *losses)
{
    Pass pass;
    pool(survey, &pass.inputs);
    apply_head(head, &pass);
    float value = pass.outputs[SW_OUTPUT_VALUE], chance = 1 / (1 + expf(-CLAMP(value, -15, 15)));
    losses->samples++;
    losses->value += cross_entropy(sample->chance, chance) - cross_entropy(sample->chance, sample->chance);
    memset(pass.rating_slopes, 0, survey->count * sizeof *pass.rating_slopes);
    if (sample->policy_weight > 0)
        rate_moves(head, sample, survey, &pass, slopes, losses);
    if (slopes) {
        Inputs input_slopes = {0};
        pass.output_slopes[SW_OUTPUT_VALUE] = VALUE_WEIGHT * (chance - sample->chance);
        pass.output_slopes[SW_OUTPUT_DOUBT] =
            DOUBT_WEIGHT * (pass.outputs[SW_OUTPUT_DOUBT] - surprise_at(sample, value));
        learn_head(head, survey, &pass, slopes, &input_slopes);
        share_among_cells(&pass, &input_slopes, survey);
    }
    return chance;
}
