/* The weights in floats, and the steps that move them. */
#include "model.h"

#include "sw-pages.h"

#include <string.h>

#define ROW (sizeof(Terms) / sizeof(float))
#define STORED_HEAD_NUMBERS (sizeof(SwAtaxxHead) / sizeof(gint16))

/* A term is learned at this scale, so that one rate suits all. Within its limit the engine's sums fit. */
static const struct {
    float scale, limit, one;
} kinds[SW_ATAXX_TERMS] = {
    {1, 30, SW_ATAXX_FEATURE_ONE}, {1, 6, SW_ATAXX_FEATURE_ONE},  {1, 4, SW_ATAXX_FEATURE_ONE},
    {0.3F, 1, SW_ATAXX_GATE_ONE},  {0.15F, 1, SW_ATAXX_GATE_ONE},
};

/* Most patterns are rare, so each has its tally's terms, and its own on top of those. */
typedef struct {
    Terms classes[SW_ATAXX_CLASSES];
    Head head;
} Numbers;

struct Model {
    Numbers weights, slopes, means, squares;
    Row rows[SW_ATAXX_CLASSES]; /* made when a batch needs them */
    guint8 is_made[SW_ATAXX_CLASSES];
    const SwAtaxxPatterns *patterns;
    int steps;
};

static void sum_terms(const Model *model, int class, Terms *sum)
{
    const Terms *own = &model->weights.classes[class];
    const Terms *tally = &model->weights.classes[model->patterns->tally_classes[class]];
    SW_FOR_EACH_INDEX (term, SW_ATAXX_TERMS) {
        Lanes least = (Lanes){0} - kinds[term].limit;
        SW_FOR_EACH_INDEX (part, PARTS) {
            Lanes value = tally->terms[term][part] + (own == tally ? (Lanes){0} : own->terms[term][part]);
            sum->terms[term][part] = -higher_of(-higher_of(value * kinds[term].scale, least), least);
        }
    }
}

/* Each tally starts as a random linear function of its counts. */
static void start_tallies(Model *model, SwRandom *random)
{
    Terms lines[SW_ATAXX_EMPTY + 1][SW_ATAXX_EMPTY + 1];
    randomise(lines, sizeof lines, 0.3F, random);
    SW_FOR_EACH_INDEX (class, SW_ATAXX_TALLIES) {
        SwAtaxxTally tally = model->patterns->tallies[class];
        SW_FOR_EACH_INDEX (term, SW_ATAXX_TERMS) {
            gboolean is_gate = term >= SW_ATAXX_TERM_NEAR_GATE;
            Lanes *terms = model->weights.classes[class].terms[term];
            add_scaled(terms, lines[tally.middle][0].terms[term], is_gate ? 2 : 1, SW_ATAXX_FEATURES);
            for (int content = SW_ATAXX_OWN; content <= SW_ATAXX_EMPTY; content++)
                add_scaled(terms, lines[tally.middle][content].terms[term],
                           ((float)tally.counts[content] - 2.5F) * (is_gate ? 0.1F : 0.3F),
                           SW_ATAXX_FEATURES);
        }
    }
}

static void start_at_random(Model *model)
{
    Head *head = &model->weights.head;
    SwRandom random = {1};
    start_tallies(model, &random);
    randomise(head->hidden, sizeof head->hidden, 0.15F, &random);
    randomise(head->deep, sizeof head->deep, 0.25F, &random);
    randomise(head->policy_biases, sizeof *head->policy_biases, 0.1F, &random);
    randomise(head->outputs[0][SW_ATAXX_VALUE] + SW_ATAXX_INPUTS, sizeof(float[2 * SW_ATAXX_HIDDEN]), 0.2F,
              &random);
    for (int phase = 1; phase < SW_ATAXX_PHASES; phase++) {
        memcpy(head->policy_biases[phase], head->policy_biases, sizeof *head->policy_biases);
        memcpy(head->outputs[phase], head->outputs, sizeof *head->outputs);
    }
}

static void import(Model *model, const SwAtaxxWeights *weights)
{
    Terms *classes = model->weights.classes;
    SW_FOR_EACH_INDEX (class, SW_ATAXX_CLASSES) {
        SW_FOR_EACH_INDEX (term, SW_ATAXX_TERMS)
            dequantise(weights->rows[class][term], SW_ATAXX_FEATURES, kinds[term].one * kinds[term].scale,
                       classes[class].terms[term]);
        if (class >= SW_ATAXX_TALLIES)
            add_scaled(&classes[class], &classes[model->patterns->tally_classes[class]], -1, ROW);
    }
    dequantise(&weights->head, STORED_HEAD_NUMBERS, SW_ATAXX_ONE, &model->weights.head);
}

Model *model_new(const SwAtaxxWeights *weights)
{
    Model *model = memset(sw_huge_pages_new(sizeof *model), 0, sizeof *model);
    model->patterns = sw_ataxx_patterns();
    if (weights)
        import(model, weights);
    else
        start_at_random(model);
    return model;
}

void model_export(const Model *model, SwAtaxxWeights *weights)
{
    SW_FOR_EACH_INDEX (class, SW_ATAXX_CLASSES) {
        Terms sum;
        sum_terms(model, class, &sum);
        SW_FOR_EACH_INDEX (term, SW_ATAXX_TERMS)
            quantise(sum.terms[term], SW_ATAXX_FEATURES, kinds[term].one, weights->rows[class][term]);
    }
    quantise(&model->weights.head, STORED_HEAD_NUMBERS, SW_ATAXX_ONE, &weights->head);
}

static Row *row_of(Model *model, int class)
{
    Row *row = &model->rows[class];
    if (!model->is_made[class]) {
        model->is_made[class] = TRUE;
        sum_terms(model, class, &row->values);
        row->slopes = (Terms){0};
    }
    return row;
}

float model_visit(Model *model, const Lesson *lesson, gboolean learns, Losses *losses)
{
    static Survey survey;
    guint16 classes[SW_ATAXX_CELLS];
    int size = sw_ataxx_size(&lesson->board);
    sw_ataxx_classify(model->patterns, &lesson->board, size, classes);
    SW_FOR_EACH_INDEX (row, size)
        SW_FOR_EACH_INDEX (column, size)
            survey.rows[row * 8 + column] = row_of(model, classes[row * 8 + column]);
    survey_forward(&survey, size);
    float value =
        head_visit(&model->weights.head, lesson, &survey, learns ? &model->slopes.head : NULL, losses);
    if (learns)
        survey_backward(&survey, size);
    return value;
}

static inline void descend(Model *model, void *first, gsize bytes, float rate, float decay, float floor)
{
    ptrdiff_t at = (float *)first - (float *)&model->weights;
    descend_slopes(first, (float *)&model->slopes + at, (float *)&model->means + at,
                   (float *)&model->squares + at, (int)(bytes / sizeof(float)), rate, decay, floor);
}

static void share_out_slopes(Model *model, int class)
{
    const Row *row = &model->rows[class];
    Terms *own = &model->slopes.classes[class];
    SW_FOR_EACH_INDEX (term, SW_ATAXX_TERMS) {
        SW_FOR_EACH_INDEX (part, PARTS) {
            /* A term at its limit can only come back. */
            Lanes value = row->values.terms[term][part], slope = row->slopes.terms[term][part];
            LaneMask may_move = (value * value < kinds[term].limit * kinds[term].limit) | (value * slope > 0);
            own->terms[term][part] += masked(slope, may_move) * kinds[term].scale;
        }
    }
    if (class >= SW_ATAXX_TALLIES)
        add_scaled(&model->slopes.classes[model->patterns->tally_classes[class]], own, 1, ROW);
}

void model_step(Model *model, float rate)
{
    Numbers *weights = &model->weights;
    /* The mean squares start from nothing. */
    rate *= fminf((float)++model->steps / 100, 1);
    SW_FOR_EACH_INDEX (class, SW_ATAXX_CLASSES) {
        if (!model->is_made[class])
            continue;
        share_out_slopes(model, class);
        if (class >= SW_ATAXX_TALLIES)
            descend(model, &weights->classes[class], sizeof(Terms), 0.7F * rate, 0.05F, 1e-3F);
    }
    memset(model->is_made, 0, sizeof model->is_made);
    descend(model, weights->classes, SW_ATAXX_TALLIES * sizeof(Terms), 1.5F * rate, 0.005F, 1e-3F);
    descend(model, &weights->head, sizeof(Head), rate, 0.01F, 1e-4F);
}
