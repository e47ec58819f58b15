/* The network in floating point, fitted to the samples' targets by Adam. */
#include "sw-train.h"

#include "sw-ataxx-eval.h"
#include "sw-error.h"

#define MOMENTUM 0.9F
#define MEMORY 0.995F
#define DECAY 0.1F
#define EPSILON 1e-4F
#define WEIGHT_LIMIT 4.0F
/* The output layer works at this scale, so that one rate suits both layers. */
#define OUTPUT_SCALE 4.0F
#define POLICY_RATE 0.1F
#define INPUTS_PER_PASS 12
#define BOARDS_PER_POLICY_STEP 32

/* Every parameter lies in a row: the first layer's, each phase's outputs, and the phases' biases. */
enum {
    ROW_OUTPUTS = SW_ATAXX_ROWS,
    ROW_BIASES = ROW_OUTPUTS + SW_ATAXX_PHASES,
    ROW_COUNT,
};

/* GCC moves a vector that is wider than the processor's through memory, piece by piece. */
#define LANES (SW_ATAXX_LANES / 2)
#define VECTORS (SW_ATAXX_HIDDEN / LANES)
#define WINDOWS (SW_ATAXX_WINDOW_SPAN * SW_ATAXX_WINDOW_SPAN)

typedef float Vector __attribute__((vector_size(LANES * sizeof(float))));

typedef union {
    float units[SW_ATAXX_HIDDEN];
    Vector vectors[VECTORS];
} Row;

typedef struct {
    guint16 rows[WINDOWS + SW_ATAXX_CELLS + 2], count;
} Inputs;

/* Saved as it lies in memory, for the next fit to go on from. */
struct SwModel {
    Row values[ROW_COUNT], slopes[ROW_COUNT], means[ROW_COUNT], squares[ROW_COUNT];
    guint8 touched[ROW_COUNT];
    SwPolicy policy;
};

/* What the pass forward leaves for the pass back. */
typedef struct {
    Row slopes[SW_TRAIN_BATCH];
    Inputs inputs[SW_TRAIN_BATCH];
} Batch;

static void add_input(gpointer state, guint row)
{
    Inputs *inputs = state;
    inputs->rows[inputs->count++] = (guint16)row;
}

static void list_inputs(Inputs *inputs, const SwAtaxxBoard *board)
{
    /* By four bits of own stones, then four of the other side's. */
#define STATE(cells) (((cells)&1) + ((cells) >> 1 & 1) * 3 + ((cells) >> 2 & 1) * 9 + ((cells) >> 3) * 27)
#define FOUR(first) STATE(first), STATE((first) + 1), STATE((first) + 2), STATE((first) + 3)
    static const guint8 states[16] = {FOUR(0), FOUR(4), FOUR(8), FOUR(12)};
    guint span = board->jumps ? SW_ATAXX_WINDOW_SPAN - 1 : SW_ATAXX_WINDOW_SPAN, count = 0;
    for (guint row = 0; row < span; row++) {
        for (guint column = 0; column < span; column++) {
            guint64 own = board->own >> (row * 8 + column), other = board->other >> (row * 8 + column);
            inputs->rows[count++] =
                SW_ATAXX_ROW_WINDOWS + (row * SW_ATAXX_WINDOW_SPAN + column) * SW_ATAXX_WINDOW_STATES +
                states[(own & 3) | (own >> 6 & 12)] + 2U * states[(other & 3) | (other >> 6 & 12)];
        }
    }
    inputs->count = count;
    sw_ataxx_visit_rows(board, add_input, inputs);
}

static void add_row(Row *restrict sums, const Row *restrict row)
{
    for (guint i = 0; i < VECTORS; i++)
        sums->vectors[i] += row->vectors[i];
}

/* Returns the error in winning chance, and leaves the cross-entropy's slopes at the hidden units. */
static float pass_forward(SwModel *restrict model, const SwAtaxxBoard *board, const Inputs *inputs,
                          float target, Row *restrict slopes)
{
    Row sums = {0};
    for (guint k = 0; k < inputs->count; k++)
        add_row(&sums, &model->values[inputs->rows[k]]);
    *slopes = sums;

    guint phase = sw_ataxx_phase(board), outputs = ROW_OUTPUTS + phase;
    float output = model->values[ROW_BIASES].units[phase], *units = slopes->units;
    for (guint i = 0; i < SW_ATAXX_HIDDEN; i++) {
        units[i] = fminf(fmaxf(units[i], 0), 1);
        output += units[i] * units[i] * model->values[outputs].units[i];
    }
    float eval =
        output * OUTPUT_SCALE * SW_ATAXX_LOGIT + (float)(sw_ataxx_lead(board) * SW_ATAXX_STONE_BONUS);
    float miss = sw_train_chance(eval) - sw_train_chance(target);

    model->slopes[ROW_BIASES].units[phase] += miss;
    model->touched[ROW_BIASES] = model->touched[outputs] = TRUE;
    for (guint i = 0; i < SW_ATAXX_HIDDEN; i++) {
        float slope = 2 * miss * units[i] * model->values[outputs].units[i];
        model->slopes[outputs].units[i] += miss * units[i] * units[i];
        units[i] = units[i] < 1 ? slope : 0;
    }
    return miss;
}

/* A few inputs of every board at a time, so that the rows which they set stay in the cache. */
static void pass_back(SwModel *model, const Batch *batch, guint first, guint end)
{
    for (guint i = 0; i < SW_TRAIN_BATCH; i++) {
        Row slopes = batch->slopes[i];
        for (guint k = first; k < MIN(end, batch->inputs[i].count); k++) {
            add_row(&model->slopes[batch->inputs[i].rows[k]], &slopes);
            model->touched[batch->inputs[i].rows[k]] = TRUE;
        }
    }
}

static void step(SwModel *model, float rate)
{
    for (guint row = 0; row < ROW_COUNT; row++) {
        if (!model->touched[row])
            continue;
        model->touched[row] = FALSE;
        float *values = model->values[row].units, *slopes = model->slopes[row].units;
        float *means = model->means[row].units, *squares = model->squares[row].units;
#pragma GCC ivdep
        for (guint i = 0; i < SW_ATAXX_HIDDEN; i++) {
            means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * slopes[i];
            squares[i] = MEMORY * squares[i] + (1 - MEMORY) * slopes[i] * slopes[i];
            float value = values[i] * (1 - rate * DECAY) - rate * means[i] / sqrtf(squares[i] + EPSILON);
            values[i] = fminf(fmaxf(value, -WEIGHT_LIMIT), WEIGHT_LIMIT);
            slopes[i] = 0;
        }
    }
}

SwLoss sw_model_fit(SwModel *model, const SwSample samples[SW_TRAIN_BATCH], gboolean jumps, float rate)
{
    static Batch batch;
    SwLoss loss = {0};
    for (guint i = 0; i < SW_TRAIN_BATCH; i++) {
        SwAtaxxBoard board = sw_train_board(&samples[i], i * 8 / SW_TRAIN_BATCH, jumps);
        list_inputs(&batch.inputs[i], &board);
        float miss = pass_forward(model, &board, &batch.inputs[i], samples[i].target, &batch.slopes[i]);
        loss.value += miss * miss / SW_TRAIN_BATCH;
    }
    for (guint first = 0; first < WINDOWS; first += INPUTS_PER_PASS)
        pass_back(model, &batch, first,
                  first + INPUTS_PER_PASS < WINDOWS ? first + INPUTS_PER_PASS : G_MAXUINT);
    step(model, rate);
    for (guint i = 0; i < SW_TRAIN_BATCH; i += BOARDS_PER_POLICY_STEP)
        loss.policy +=
            sw_policy_learn(&model->policy, &samples[i], i * 8 / SW_TRAIN_BATCH, jumps, POLICY_RATE) *
            BOARDS_PER_POLICY_STEP / SW_TRAIN_BATCH;
    return loss;
}

static void start_model(SwModel *model, SwRandom *random)
{
    for (guint row = 0; row < ROW_BIASES; row++) {
        for (guint i = 0; i < SW_ATAXX_HIDDEN; i++) {
            float noise = (float)sw_random_unit(random) - 0.5F;
            gboolean is_lead = row >= SW_ATAXX_ROW_LEADS && row < SW_ATAXX_ROW_GAPS;
            /* Every board sets one of the leads' rows, so they start the units within their range. */
            model->values[row].units[i] = row >= ROW_OUTPUTS ? (i % 2 ? 0.05F : -0.05F)
                                          : is_lead          ? 0.3F
                                                             : noise * 0.04F;
        }
    }
    sw_policy_init(&model->policy);
}

SwModel *sw_model_load(const char *path, SwRandom *random, GError **error)
{
    g_autofree char *saved = NULL;
    gsize size = sizeof(SwModel);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_get_contents(path, &saved, &size, error))
        return NULL;
    if (size != sizeof(SwModel)) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, "%s is no model of this shape", path);
        return NULL;
    }
    SwModel *model = g_aligned_alloc0(1, size, sizeof(Vector));
    if (saved)
        memcpy(model, saved, size);
    else
        start_model(model, random);
    return model;
}

gboolean sw_model_save(const SwModel *model, const char *path, GError **error)
{
    return g_file_set_contents(path, (const char *)model, sizeof *model, error);
}

static void quantise(gint16 *to, const float *values, gsize count, float scale)
{
    for (gsize i = 0; i < count; i++)
        to[i] = (gint16)rintf(fminf(fmaxf(values[i] * scale, -G_MAXINT16), G_MAXINT16));
}

SwAtaxxWeights *sw_model_quantise(const SwModel *model)
{
    SwAtaxxWeights *weights = g_new0(SwAtaxxWeights, 1);
    for (guint row = 0; row < SW_ATAXX_ROWS; row++)
        quantise(weights->rows[row], model->values[row].units, SW_ATAXX_HIDDEN, SW_ATAXX_ONE);
    for (guint phase = 0; phase < SW_ATAXX_PHASES; phase++) {
        quantise(weights->outputs[phase], model->values[ROW_OUTPUTS + phase].units, SW_ATAXX_HIDDEN,
                 SW_ATAXX_ONE * OUTPUT_SCALE);
        /* Until they are calibrated. */
        weights->chance_slopes[phase] = SW_ATAXX_ONE;
        weights->stone_slopes[phase] = 4 * SW_ATAXX_ONE;
    }
    quantise(weights->biases, model->values[ROW_BIASES].units, SW_ATAXX_PHASES, SW_ATAXX_ONE * OUTPUT_SCALE);
    quantise(weights->policy, model->policy.terms, SW_ATAXX_TERMS, SW_ATAXX_LOGIT);
    return weights;
}

static void widen(float *to, const gint16 *values, gsize count, float scale)
{
    for (gsize i = 0; i < count; i++)
        to[i] = (float)values[i] / scale;
}

void sw_model_import(SwModel *model, const SwAtaxxWeights *weights)
{
    for (guint row = 0; row < SW_ATAXX_ROWS; row++)
        widen(model->values[row].units, weights->rows[row], SW_ATAXX_HIDDEN, SW_ATAXX_ONE);
    for (guint phase = 0; phase < SW_ATAXX_PHASES; phase++)
        widen(model->values[ROW_OUTPUTS + phase].units, weights->outputs[phase], SW_ATAXX_HIDDEN,
              SW_ATAXX_ONE * OUTPUT_SCALE);
    widen(model->values[ROW_BIASES].units, weights->biases, SW_ATAXX_PHASES, SW_ATAXX_ONE * OUTPUT_SCALE);
    widen(model->policy.terms, weights->policy, SW_ATAXX_TERMS, SW_ATAXX_LOGIT);
}
