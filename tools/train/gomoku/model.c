#include "model.h"

#include "sw-pages.h"

#include <math.h>
#include <string.h>

#define ROW SW_GOMOKU_ROW
#define KIND_ROW SW_GOMOKU_KIND_ROW
/* A shape's own part learns slowly and fades fast, so that it only holds what the shared parts cannot. */
#define SHAPE_RATE 0.3F
#define SHAPE_DECAY 5.0F
#define SPLITTING_ROUNDS 10
#define HEAD_NUMBERS (sizeof(Head) / sizeof(float))
#define STORED_HEAD_NUMBERS (sizeof(SwGomokuHead) / sizeof(gint16))
/* To begin with, most of what arrives at a cell travels on. */
#define FIRST_RELAY 0.7F

/* Most shapes are rare, and some roles are, so each weight is a sum of parts that many have in common. */
typedef struct {
    _Alignas(64) float shapes[SW_SHAPE_CLASSES][ROW];
    float halves[SW_SHAPE_HALVES][ROW];
    float kinds[SW_SHAPE_KINDS][KIND_ROW];
    float role_kinds[SW_ROLE_COUNT][SW_SHAPE_KINDS][KIND_ROW];
    Head head, role_heads[SW_ROLE_COUNT];
} Numbers;

struct Model {
    Numbers weights, slopes, means, squares;
    Row rows[SW_ROLE_COUNT * SW_SHAPE_CLASSES +
             1]; /* sums of those parts, made when a batch needs them; from 1 */
    guint16 places[SW_ROLE_COUNT][SW_SHAPE_CLASSES]; /* in that array; 0 until made */
    int row_count;
    Head heads[SW_ROLE_COUNT];
    SwShapeView seen[SW_SHAPE_COUNT][2]; /* by the side that looks */
    SwShapeView views[SW_SHAPE_CLASSES];
    SwShapes empty[SW_GOMOKU_MAX_SIZE + 1];
    int steps;
};

/* A second half counts against the slants, so that a shape which is its own mirror image has none. */
static float sign_in_second_half(int i)
{
    return i < KIND_ROW ? 1 : -1;
}

static void export_shape(const Model *model, guint class, gint16 *shape)
{
    const Numbers *w = &model->weights;
    const SwShapeView *view = &model->views[class];
    const float *first = w->halves[view->halves[0]], *second = w->halves[view->halves[1]];
    _Alignas(64) float values[ROW];
    SW_FOR_EACH_INDEX (i, ROW)
        values[i] = w->shapes[class][i] + first[i] + sign_in_second_half(i) * second[i];
    add_scaled(values, w->kinds[view->kinds], 1, KIND_ROW);
    quantise(values, ROW, SW_GOMOKU_TABLE_ONE, shape);
}

/* With the engine's rounding, so that the rest of the network learns to make up for it. */
static void make_row(Model *model, SwGomokuRole role, guint class)
{
    const float one = SW_GOMOKU_TABLE_ONE;
    Row *row = &model->rows[model->places[role][class] = ++model->row_count];
    gint16 shape[ROW], kind[KIND_ROW];
    export_shape(model, class, shape);
    quantise(model->weights.role_kinds[role][model->views[class].kinds], KIND_ROW, one, kind);
    SwShapeBytes bytes = sw_gomoku_shape_bytes(shape, kind);
    SW_FOR_EACH_INDEX (i, LANES) {
        row->terms.own[i] = (float)(bytes.own[i] * SW_GOMOKU_ADDEND_STEP) / one;
        row->terms.joint[i] = (float)(bytes.joint[i] * SW_GOMOKU_ADDEND_STEP) / one;
        SW_FOR_EACH_INDEX (half, 2) {
            row->terms.gates[half][i] =
                (float)(bytes.gates[half][i] * 256 + (guint8)bytes.relays[half][i]) / (256 * one);
            row->terms.relays[half][i] = (float)bytes.relays[half][i] / one;
        }
    }
    row->slopes = (Terms){0};
}

static void make_heads(Model *model)
{
    SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT)
        SW_FOR_EACH_INDEX (i, HEAD_NUMBERS)
            ((float *)&model->heads[role])[i] =
                ((float *)&model->weights.head)[i] + ((float *)&model->weights.role_heads[role])[i];
}

Model *model_new(void)
{
    Model *model = sw_huge_pages_new(sizeof *model);
    memset(model, 0, sizeof *model);
    Numbers *w = &model->weights;
    SwRandom random = {1};
    SW_FOR_EACH_INDEX (shape, SW_SHAPE_COUNT) {
        SwShapeView view = sw_shape_view(shape, SW_BLACK);
        model->views[view.class] = view;
        model->seen[shape][0] = view;
        model->seen[shape][1] = sw_shape_view(shape, SW_WHITE);
    }
    SW_FOR_EACH_INDEX (size, SW_GOMOKU_MAX_SIZE + 1)
        sw_shapes_init(&model->empty[size], size);
    randomise(w->kinds, sizeof w->kinds, 0.2F, &random);
    randomise(w->head.hidden, sizeof w->head.hidden, 0.2F, &random);
    randomise(w->head.policy_bias, sizeof w->head.policy_bias, 0.1F, &random);
    randomise(w->head.deep, sizeof w->head.deep, 0.25F, &random);
    randomise(w->head.outputs, sizeof w->head.outputs, 0.1F, &random);
    SW_FOR_EACH_INDEX (kinds, SW_SHAPE_KINDS)
        ((Lanes *)w->kinds[kinds])[SW_TERM_RELAY] += FIRST_RELAY;
    make_heads(model);
    return model;
}

/* Moves the mean of `count` of the shapes' own numbers into a part that each shape uses so many times. */
static void draw_out(Model *model, const float *uses, float *part, int first, int count)
{
    float mean[ROW] = {0}, squares = 0;
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES) {
        squares += uses[class] * uses[class];
        SW_FOR_EACH_INDEX (i, uses[class] != 0 ? count : 0)
            mean[i] += uses[class] * model->weights.shapes[class][first + i];
    }
    SW_FOR_EACH_INDEX (i, squares > 0 ? count : 0)
        part[first + i] += mean[i] /= squares;
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES)
        SW_FOR_EACH_INDEX (i, uses[class] != 0 ? count : 0)
            model->weights.shapes[class][first + i] -= uses[class] * mean[i];
}

static void draw_out_kind(Model *model, int kinds)
{
    float uses[SW_SHAPE_CLASSES];
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES)
        uses[class] = (float)(model->views[class].kinds == kinds);
    draw_out(model, uses, model->weights.kinds[kinds], 0, KIND_ROW);
}

static void draw_out_half(Model *model, int half, int first, int count)
{
    float uses[SW_SHAPE_CLASSES];
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES) {
        const guint8 *halves = model->views[class].halves;
        uses[class] = (float)(halves[0] == half) + sign_in_second_half(first) * (float)(halves[1] == half);
    }
    draw_out(model, uses, model->weights.halves[half], first, count);
}

/* A file holds only sums. Least squares takes them apart again, or decay would erase what is shared. */
void model_import(Model *model, const SwGomokuWeights *weights)
{
    Numbers *w = &model->weights;
    memset(w, 0, sizeof *w);
    dequantise(weights->shapes, SW_SHAPE_CLASSES * ROW, SW_GOMOKU_TABLE_ONE, w->shapes);
    dequantise(weights->kinds, SW_ROLE_COUNT * SW_SHAPE_KINDS * KIND_ROW, SW_GOMOKU_TABLE_ONE, w->role_kinds);
    SW_FOR_EACH_INDEX (round, SPLITTING_ROUNDS) {
        SW_FOR_EACH_INDEX (kinds, SW_SHAPE_KINDS)
            draw_out_kind(model, kinds);
        SW_FOR_EACH_INDEX (half, SW_SHAPE_HALVES) {
            draw_out_half(model, half, 0, KIND_ROW);
            draw_out_half(model, half, KIND_ROW, ROW - KIND_ROW);
        }
    }
    SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT) {
        Head *head = &w->role_heads[role];
        dequantise(&weights->heads[role], STORED_HEAD_NUMBERS, SW_GOMOKU_HEAD_ONE, head);
        SW_FOR_EACH_INDEX (i, HEAD_NUMBERS)
            ((float *)&w->head)[i] += ((float *)head)[i] / SW_ROLE_COUNT;
    }
    SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT)
        SW_FOR_EACH_INDEX (i, HEAD_NUMBERS)
            ((float *)&w->role_heads[role])[i] -= ((float *)&w->head)[i];
    make_heads(model);
}

void model_export(const Model *model, SwGomokuWeights *weights)
{
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES)
        export_shape(model, class, weights->shapes[class]);
    quantise(model->weights.role_kinds, SW_ROLE_COUNT * SW_SHAPE_KINDS * KIND_ROW, SW_GOMOKU_TABLE_ONE,
             weights->kinds);
    SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT)
        quantise(&model->heads[role], STORED_HEAD_NUMBERS, SW_GOMOKU_HEAD_ONE, &weights->heads[role]);
}

static SwColor mover_at(int ply)
{
    return ply % 2 == 0 ? SW_BLACK : SW_WHITE;
}

static void list_cells(const Sample *sample, Survey *survey)
{
    survey->count = 0;
    SW_FOR_EACH_INDEX (row, sample->game->size)
        for (guint32 bits = sample->surveyed.rows[row]; bits; bits &= bits - 1)
            survey->cells[survey->count++].cell =
                (row + SW_GRID_MARGIN) * SW_GRID_STRIDE + __builtin_ctz(bits);
}

static void find_rows(Model *model, const Sample *sample, Survey *survey)
{
    SwShapes shapes = model->empty[sample->game->size];
    SW_FOR_EACH_INDEX (ply, sample->ply)
        if (sample_moves(sample)[ply].cell != SW_NO_CELL)
            sw_shapes_add(&shapes, sample_moves(sample)[ply].cell, (int)mover_at(ply));
    SW_FOR_EACH_INDEX (view, 2) {
        SwColor color = mover_at(sample->ply + view);
        SwGomokuRole role = sw_gomoku_role(sample->game->rule, color);
        for (Surveyed *at = survey->cells; at < survey->cells + survey->count; at++) {
            SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
                const SwShapeView *seen =
                    &model->seen[sw_shape_along(shapes.cells[at->cell], direction)][sw_side(color)];
                if (!model->places[role][seen->class])
                    make_row(model, role, seen->class);
                at->rows[view][direction] = &model->rows[model->places[role][seen->class]];
                at->is_mirrored[view][direction] = seen->is_mirrored;
            }
        }
    }
}

double model_visit(Model *model, const Sample *sample, gboolean learns, Losses *losses)
{
    static Survey survey;
    SwGomokuRole role = sw_gomoku_role(sample->game->rule, mover_at(sample->ply));
    list_cells(sample, &survey);
    find_rows(model, sample, &survey);
    survey_forward(&survey);
    Head *slopes = learns ? &model->slopes.role_heads[role] : NULL;
    double chance = head_visit(&model->heads[role], sample, &survey, slopes, losses);
    if (learns)
        survey_backward(&survey);
    return chance;
}

/* Moves `count` of the weights, from `first` on. */
static inline void descend(Model *model, float *first, int count, float rate, float decay)
{
    ptrdiff_t at = first - (float *)&model->weights;
    descend_slopes(first, (float *)&model->slopes + at, (float *)&model->means + at,
                   (float *)&model->squares + at, count, rate, decay, 0.01F);
}

/* A term that its byte cuts off can only come back. */
static Lanes slope_within_byte(Lanes term, Lanes slope, float step)
{
    float most = G_MAXINT8 * step / SW_GOMOKU_TABLE_ONE;
    return masked(slope, (term * term < most * most) | (term * slope > 0));
}

static void share_out_slopes(Model *model, SwGomokuRole role, guint class)
{
    Numbers *slopes = &model->slopes;
    const SwShapeView *view = &model->views[class];
    const Row *row = &model->rows[model->places[role][class]];
    Lanes terms[SW_TERM_COUNT] = {
        [SW_TERM_OWN] = slope_within_byte(row->terms.own, row->slopes.own, SW_GOMOKU_ADDEND_STEP),
        [SW_TERM_JOINT] = slope_within_byte(row->terms.joint, row->slopes.joint, SW_GOMOKU_ADDEND_STEP),
    };
    SW_FOR_EACH_INDEX (half, 2) {
        Lanes gate = slope_within_byte(row->terms.gates[half], row->slopes.gates[half], 1);
        Lanes relay = slope_within_byte(row->terms.relays[half], row->slopes.relays[half], 1);
        float sign = view->halves[0] == view->halves[1] ? 0 : (float)(1 - 2 * half);
        terms[SW_TERM_GATE] += gate;
        terms[SW_TERM_RELAY] += relay;
        terms[SW_TERM_GATE_SLANT] += sign * gate;
        terms[SW_TERM_RELAY_SLANT] += sign * relay;
    }
    add_scaled(slopes->shapes[class], terms, 1, ROW);
    add_scaled(slopes->halves[view->halves[0]], terms, 1, ROW);
    SW_FOR_EACH_INDEX (i, SW_TERM_COUNT)
        ((Lanes *)slopes->halves[view->halves[1]])[i] += sign_in_second_half(i * LANES) * terms[i];
    add_scaled(slopes->kinds[view->kinds], terms, 1, KIND_ROW);
    add_scaled(slopes->role_kinds[role][view->kinds], terms, 1, KIND_ROW);
}

/* Hands the batch's slopes to the parts of each weight. Returns the share of the rate that the step gets. */
static float end_batch(Model *model)
{
    SW_FOR_EACH_INDEX (class, SW_SHAPE_CLASSES)
        SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT)
            if (model->places[role][class])
                share_out_slopes(model, role, class);
    memset(model->places, 0, sizeof model->places);
    model->row_count = 0;
    /* The mean squares start from nothing. */
    return fminf((float)++model->steps / 50, 1);
}

void model_step(Model *model, float rate, float decay)
{
    Numbers *w = &model->weights;
    rate *= end_batch(model);
    SW_FOR_EACH_INDEX (role, SW_ROLE_COUNT)
        add_scaled((float *)&model->slopes.head, (float *)&model->slopes.role_heads[role], 1, HEAD_NUMBERS);
    descend(model, w->shapes[0], SW_SHAPE_CLASSES * ROW, rate * SHAPE_RATE, decay * SHAPE_DECAY);
    descend(model, w->halves[0], SW_SHAPE_HALVES * ROW, rate, decay / 16);
    descend(model, w->kinds[0], SW_SHAPE_KINDS * KIND_ROW, 2 * rate, decay / 32);
    descend(model, w->role_kinds[0][0], SW_ROLE_COUNT * SW_SHAPE_KINDS * KIND_ROW, rate / 2, decay / 2);
    descend(model, (float *)&w->head, HEAD_NUMBERS, rate, decay / 16);
    descend(model, (float *)w->role_heads, SW_ROLE_COUNT * HEAD_NUMBERS, rate / 4, decay / 2);
    make_heads(model);
}

void model_step_rule(Model *model, SwGomokuRule rule, float rate)
{
    rate *= end_batch(model);
    for (guint role = sw_gomoku_role(rule, SW_BLACK); role <= sw_gomoku_role(rule, SW_WHITE); role++) {
        descend(model, model->weights.role_kinds[role][0], SW_SHAPE_KINDS * KIND_ROW, rate, 0);
        descend(model, (float *)&model->weights.role_heads[role], HEAD_NUMBERS, rate, 0);
    }
    make_heads(model);
}
