/* From the cells' features to the losses, and back. */
#include "model.h"

#include <string.h>

#define HIDDEN SW_ATAXX_HIDDEN
#define INPUTS SW_ATAXX_INPUTS
#define RATERS (SW_ATAXX_ROLES * SW_ATAXX_FEATURES)
/* Against the value's 1. */
#define POLICY_WEIGHT 0.1F
#define DOUBT_WEIGHT 0.04F
/* In logits. Beyond it, a game counts as decided. */
#define DECISIVE_VALUE 4.0F

/* The same shape holds a pass's numbers and their slopes. */
typedef struct {
    _Alignas(64) float units[SW_ATAXX_UNITS];
    float raters[RATERS]; /* turn a cell's features into its rating for a role */
} Pass;

static guint64 pooled_cells(const SwAtaxxBoard *board, int pool)
{
    return pool == 0 ? board->own : pool == 1 ? board->other : board->empty;
}

static void pool_cells(const SwAtaxxBoard *board, const Survey *survey, Pass *pass)
{
    SW_FOR_EACH_INDEX (pool, SW_ATAXX_POOLS) {
        Lanes sums[PARTS] = {0}, peaks[PARTS] = {0}, *inputs = (Lanes *)pass->units + pool * 2 * PARTS;
        for (guint64 cells = pooled_cells(board, pool); cells;) {
            const Lanes *features = survey->features[sw_ataxx_take(&cells)];
            SW_FOR_EACH_INDEX (part, PARTS) {
                sums[part] += features[part];
                peaks[part] = higher_of(peaks[part], features[part]);
            }
        }
        SW_FOR_EACH_INDEX (part, PARTS) {
            inputs[part] = sums[part] / SW_ATAXX_SUM_DIVISOR;
            inputs[PARTS + part] = peaks[part];
        }
    }
}

/* Of several cells that reach a peak, the first answers for it. */
static void share_among_cells(const SwAtaxxBoard *board, const Pass *pass, const Pass *slopes, Survey *survey)
{
    SW_FOR_EACH_INDEX (pool, SW_ATAXX_POOLS) {
        const Lanes *peaks = (const Lanes *)pass->units + (pool * 2 + 1) * PARTS;
        Lanes inputs[2 * PARTS];
        memcpy(inputs, (const Lanes *)slopes->units + pool * 2 * PARTS, sizeof inputs);
        for (guint64 cells = pooled_cells(board, pool); cells;) {
            guint cell = sw_ataxx_take(&cells);
            SW_FOR_EACH_INDEX (part, PARTS) {
                Lanes share = masked(inputs[PARTS + part], survey->features[cell][part] >= peaks[part]);
                inputs[PARTS + part] -= share;
                survey->slopes[cell][part] += inputs[part] / SW_ATAXX_SUM_DIVISOR + share;
            }
        }
    }
}

static void apply_head(const Head *head, const SwAtaxxBoard *board, Pass *pass,
                       float outputs[SW_ATAXX_OUTPUTS])
{
    guint phase = sw_ataxx_phase(board);
    const float *standing = head->standings[sw_ataxx_standing(board)];
    float *hidden = pass->units + INPUTS;
    SW_FOR_EACH_INDEX (i, HIDDEN)
        hidden[i] =
            fmaxf(head->hidden_biases[phase][i] + standing[i] + dot(pass->units, head->hidden[i], INPUTS), 0);
    SW_FOR_EACH_INDEX (i, HIDDEN)
        hidden[HIDDEN + i] = fmaxf(head->deep_bias[i] + dot(hidden, head->deep[i], HIDDEN), 0);
    SW_FOR_EACH_INDEX (i, SW_ATAXX_OUTPUTS)
        outputs[i] =
            head->output_biases[phase][i] + dot(pass->units, head->outputs[phase][i], SW_ATAXX_UNITS);
    outputs[SW_ATAXX_VALUE] += (float)(sw_ataxx_lead(board) * SW_ATAXX_STONE_BONUS) / SW_ATAXX_LOGIT;
}

/* Adds to the slopes of one output's inputs and weights. */
static inline void learn_output(float slope, const float *inputs, const float *weights, int count,
                                float *input_slopes, float *weight_slopes)
{
    if (slope == 0)
        return;
    add_scaled(input_slopes, weights, slope, count);
    add_scaled(weight_slopes, inputs, slope, count);
}

/* Goes back from the slopes of the deep and the hidden units. */
static void learn_layers(const Head *head, const SwAtaxxBoard *board, const Pass *pass, Pass *back,
                         Head *slopes)
{
    const float *hidden = pass->units + INPUTS;
    float *hidden_slopes = back->units + INPUTS;
    SW_FOR_EACH_INDEX (i, HIDDEN) {
        float slope = hidden[HIDDEN + i] > 0 ? hidden_slopes[HIDDEN + i] : 0;
        slopes->deep_bias[i] += slope;
        learn_output(slope, hidden, head->deep[i], HIDDEN, hidden_slopes, slopes->deep[i]);
    }
    SW_FOR_EACH_INDEX (i, HIDDEN)
        hidden_slopes[i] = hidden[i] > 0 ? hidden_slopes[i] : 0;
    add_scaled(slopes->hidden_biases[sw_ataxx_phase(board)], hidden_slopes, 1, HIDDEN);
    add_scaled(slopes->standings[sw_ataxx_standing(board)], hidden_slopes, 1, HIDDEN);
    SW_FOR_EACH_INDEX (i, HIDDEN)
        learn_output(hidden_slopes[i], pass->units, head->hidden[i], INPUTS, back->units, slopes->hidden[i]);
}

/* The parts of the moves' ratings. The same shape holds their slopes. */
typedef struct {
    float cells[SW_ATAXX_ROLES][SW_ATAXX_CELLS];
    _Alignas(64) float holes[SW_ATAXX_HOLES];
} Ratings;

static void compare_moves(const Lesson *lesson, const Ratings *ratings, Ratings *slopes, Losses *losses)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    float odds[SW_ATAXX_MAX_MOVES], highest = -G_MAXFLOAT, of_best = 0, total = 0;
    int count = (int)sw_ataxx_moves(&lesson->board, moves);
    SW_FOR_EACH_INDEX (i, count) {
        guint from = sw_ataxx_from(moves[i]), to = sw_ataxx_to(moves[i]);
        odds[i] = from == to ? ratings->cells[SW_ATAXX_CLONE_TARGET][to]
                             : ratings->cells[SW_ATAXX_JUMP_TARGET][to] +
                                   ratings->cells[SW_ATAXX_JUMP_ORIGIN][from] +
                                   ratings->holes[sw_ataxx_hole(&lesson->board, from, to)];
        highest = fmaxf(highest, odds[i]);
        of_best = moves[i] == lesson->sample->best ? odds[i] : of_best;
    }
    SW_FOR_EACH_INDEX (i, count)
        total += odds[i] = expf(odds[i] - highest);
    losses->moves++;
    losses->policy += logf(total) + highest - of_best;
    losses->hits += of_best == highest;
    SW_FOR_EACH_INDEX (i, count) {
        guint from = sw_ataxx_from(moves[i]), to = sw_ataxx_to(moves[i]);
        float slope = POLICY_WEIGHT * (odds[i] / total - (float)(moves[i] == lesson->sample->best));
        slopes->cells[from == to ? SW_ATAXX_CLONE_TARGET : SW_ATAXX_JUMP_TARGET][to] += slope;
        if (from != to) {
            slopes->cells[SW_ATAXX_JUMP_ORIGIN][from] += slope;
            slopes->holes[sw_ataxx_hole(&lesson->board, from, to)] += slope;
        }
    }
}

static void visit_policy(const Head *head, const Lesson *lesson, Survey *survey, Pass *pass, Pass *back,
                         Head *slopes, Losses *losses)
{
    const float *hidden = pass->units + INPUTS;
    guint phase = sw_ataxx_phase(&lesson->board);
    guint64 roles[SW_ATAXX_ROLES];
    Ratings ratings, rating_slopes = {0};
    sw_ataxx_cast_roles(&lesson->board, roles);
    memcpy(ratings.holes, head->holes[phase], sizeof ratings.holes);
    SW_FOR_EACH_INDEX (i, RATERS)
        pass->raters[i] = head->policy_biases[phase][i] + dot(hidden, head->policy[i], HIDDEN);
    SW_FOR_EACH_INDEX (role, SW_ATAXX_ROLES) {
        for (guint64 cells = roles[role]; cells;) {
            guint cell = sw_ataxx_take(&cells);
            ratings.cells[role][cell] =
                dot(survey->features[cell], pass->raters + role * SW_ATAXX_FEATURES, SW_ATAXX_FEATURES);
        }
    }
    compare_moves(lesson, &ratings, &rating_slopes, losses);
    if (!slopes)
        return;

    SW_FOR_EACH_INDEX (role, SW_ATAXX_ROLES) {
        for (guint64 cells = roles[role]; cells;) {
            guint cell = sw_ataxx_take(&cells);
            learn_output(rating_slopes.cells[role][cell], (const float *)survey->features[cell],
                         pass->raters + role * SW_ATAXX_FEATURES, SW_ATAXX_FEATURES,
                         (float *)survey->slopes[cell], back->raters + role * SW_ATAXX_FEATURES);
        }
    }
    add_scaled(slopes->holes[phase], rating_slopes.holes, 1, SW_ATAXX_HOLES);
    add_scaled(slopes->policy_biases[phase], back->raters, 1, RATERS);
    SW_FOR_EACH_INDEX (i, RATERS)
        learn_output(back->raters[i], hidden, head->policy[i], HIDDEN, back->units + INPUTS,
                     slopes->policy[i]);
}

/* How far the search's own value lies from this one. */
static float surprise_at(const SwSample *sample, float value)
{
    float searched = (float)sample->searched / SW_ATAXX_LOGIT;
    return fabsf(CLAMP(searched, -DECISIVE_VALUE, DECISIVE_VALUE) -
                 CLAMP(value, -DECISIVE_VALUE, DECISIVE_VALUE));
}

float head_visit(const Head *head, const Lesson *lesson, Survey *survey, Head *slopes, Losses *losses)
{
    const SwAtaxxBoard *board = &lesson->board;
    Pass pass, back = {0};
    float outputs[SW_ATAXX_OUTPUTS];
    pool_cells(board, survey, &pass);
    apply_head(head, board, &pass, outputs);
    float value = outputs[SW_ATAXX_VALUE];
    float miss =
        sw_train_chance(CLAMP(value, -15, 15) * SW_ATAXX_LOGIT) - sw_train_chance(lesson->sample->target);
    losses->samples++;
    losses->value += miss * miss;
    memset(survey->slopes, 0, sizeof survey->slopes);
    if (lesson->has_policy && lesson->sample->best != SW_ATAXX_PASS)
        visit_policy(head, lesson, survey, &pass, &back, slopes, losses);
    if (!slopes)
        return value;

    guint phase = sw_ataxx_phase(board);
    const float misses[SW_ATAXX_OUTPUTS] = {
        miss, DOUBT_WEIGHT * (outputs[SW_ATAXX_DOUBT] - surprise_at(lesson->sample, value))};
    SW_FOR_EACH_INDEX (i, SW_ATAXX_OUTPUTS) {
        slopes->output_biases[phase][i] += misses[i];
        learn_output(misses[i], pass.units, head->outputs[phase][i], SW_ATAXX_UNITS, back.units,
                     slopes->outputs[phase][i]);
    }
    learn_layers(head, board, &pass, &back, slopes);
    share_among_cells(board, &pass, &back, survey);
    return value;
}
