#include "model.h"

#include <math.h>

enum {
    WIDE = SW_GO_HUNCH_WIDE,
    CONTEXT = SW_GO_HUNCH_CONTEXT,
    NARROW = SW_GO_HUNCH_NARROW,
    TOTALS = SW_GO_HUNCH_TOTALS,
};

/* With no mark's weight beyond this, their sum fits in 16 bits. */
#define LARGEST_MARK 1.3F
#define LARGEST_WEIGHT 30.0F
#define EFFORT_SHARE 0.1F
#define SMOOTHING 0.05F /* other moves may win too */
#define DECAY 0.02F

typedef SW_GO_HUNCH_ROLE(float) Role;

enum {
    PER_ROLE = sizeof(Role) / sizeof(float),
    COUNT = SW_GO_ROLES * PER_ROLE,
    MARKS_PER_ROLE = SW_GO_MOVE_MARKS * SW_GO_MARK_VALUES * WIDE,
};

typedef union {
    Role roles[SW_GO_ROLES];
    float all[COUNT];
} Numbers;

struct Model {
    Numbers weights, gradients, means, squares;
    uint8_t places[8][SW_GO_MOVE_MARKS]; /* where each symmetry takes each mark */
};

/* What a lesson leaves in the network on its way forward. */
typedef struct {
    float wide[SW_GO_MAX_TRIES][WIDE];
    float pooled[2 * WIDE];
    float context[CONTEXT];
    float narrow[SW_GO_MAX_TRIES][NARROW];
    float totals[TOTALS];
    float logits[SW_GO_MAX_TRIES];
} Units;

static int turn_place(int place, int symmetry)
{
    int across = symmetry >> 2;

    for (int other = 0; place < SW_GO_WINDOW && other < SW_GO_WINDOW; other++) {
        if (sw_go_window[other][0] == sw_go_window[place][across] * (symmetry & 1 ? -1 : 1) &&
            sw_go_window[other][1] == sw_go_window[place][!across] * (symmetry & 2 ? -1 : 1))
            return other;
    }
    return place;
}

Model *model_new(GBytes *body, SwRandom *random)
{
    if (body && g_bytes_get_size(body) != COUNT * sizeof(int16_t))
        return NULL;
    Model *model = g_new0(Model, 1);
    const int16_t *stored = body ? g_bytes_get_data(body, NULL) : NULL;

    for (int i = 0; i < COUNT; i++) {
        model->weights.all[i] = stored ? (float)GINT16_FROM_LE(stored[i]) / SW_GO_HUNCH_UNIT
                                       : (float)(sw_random_unit(random) - 0.5) * 0.3F;
        model->squares.all[i] = 1;
    }
    /* A network that starts without opinions searches evenly. */
    for (Role *role = model->weights.roles; !stored && role < model->weights.roles + SW_GO_ROLES; role++) {
        memset(role->totals, 0, sizeof role->totals);
        memset(role->logit, 0, sizeof role->logit);
    }
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        for (int place = 0; place < SW_GO_MOVE_MARKS; place++)
            model->places[symmetry][place] = turn_place(place, symmetry);
    }
    return model;
}

GBytes *model_export(const Model *model)
{
    int16_t *stored = g_new(int16_t, COUNT);

    for (int i = 0; i < COUNT; i++)
        stored[i] = GINT16_TO_LE((int16_t)lrintf(model->weights.all[i] * SW_GO_HUNCH_UNIT));
    return g_bytes_new_take(stored, COUNT * sizeof(int16_t));
}

static inline void add_scaled(float *restrict sums, const float *restrict row, float factor, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += row[i] * factor;
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;

    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Clears `values` wherever `units` are silent. */
static inline void silence(float *values, const float *units, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = units[i] > 0 ? values[i] : 0;
}

static void go_forward(const Role *role, const SwGoSight *sight, const uint8_t *places, Units *units)
{
    float from_context[NARROW] = {0};

    for (int move = 0; move < sight->n_moves; move++) {
        float *wide = units->wide[move];

        for (int i = 0; i < SW_GO_MOVE_MARKS; i++)
            add_scaled(wide, role->marks[places[i]][sight->moves[move][i]], 1, WIDE);
        silence(wide, wide, WIDE);
        add_scaled(units->pooled, wide, 1.0F / SW_GO_HUNCH_SUM_DIVISOR, WIDE);
        for (int i = 0; i < WIDE; i++)
            units->pooled[WIDE + i] = MAX(units->pooled[WIDE + i], wide[i]);
    }
    for (int i = 0; i < SW_GO_FIGHT_MARKS; i++)
        add_scaled(units->context, role->fight[i][sight->fight[i]], 1, CONTEXT);
    for (int i = 0; i < 2 * WIDE; i++)
        add_scaled(units->context, role->pool[i], units->pooled[i], CONTEXT);
    silence(units->context, units->context, CONTEXT);
    for (int i = 0; i < CONTEXT; i++) {
        add_scaled(units->totals, role->totals[i], units->context[i], TOTALS);
        add_scaled(from_context, role->context[i], units->context[i], NARROW);
    }
    for (int move = 0; move < sight->n_moves; move++) {
        float narrow[NARROW];

        memcpy(narrow, from_context, sizeof narrow);
        for (int i = 0; i < WIDE; i++)
            add_scaled(narrow, role->narrow[i], units->wide[move][i], NARROW);
        silence(narrow, narrow, NARROW);
        memcpy(units->narrow[move], narrow, sizeof narrow);
        units->logits[move] = dot(narrow, role->logit, NARROW);
    }
}

/* Stores the gradients of the outputs in `errors`. */
static void find_errors(const Lesson *lesson, const Units *units, Units *errors, Marks *marks)
{
    int effort = lesson->mover_wins ? SW_GO_HUNCH_WIN_EFFORT : SW_GO_HUNCH_LOSS_EFFORT;
    int likeliest = 0;
    float total = 0;

    errors->totals[SW_GO_HUNCH_WINS] =
        1 / (1 + expf(-units->totals[SW_GO_HUNCH_WINS])) - (float)lesson->mover_wins;
    errors->totals[effort] = EFFORT_SHARE * (units->totals[effort] - lesson->effort);
    marks->lessons++;
    marks->outcomes_right += (units->totals[SW_GO_HUNCH_WINS] > 0) == lesson->mover_wins;
    if (lesson->best < 0)
        return;
    for (int move = 0; move < lesson->sight.n_moves; move++)
        likeliest = units->logits[move] > units->logits[likeliest] ? move : likeliest;
    for (int move = 0; move < lesson->sight.n_moves; move++)
        total += errors->logits[move] = expf(units->logits[move] - units->logits[likeliest]);
    for (int move = 0; move < lesson->sight.n_moves; move++)
        errors->logits[move] = errors->logits[move] / total - (move == lesson->best ? 1 - SMOOTHING : 0) -
                               SMOOTHING / (float)lesson->sight.n_moves;
    marks->moves++;
    marks->moves_right += likeliest == lesson->best;
}

static void back_through_moves(const Role *role, int n_moves, const Units *units, Units *errors,
                               Role *gradient)
{
    float from_context[NARROW] = {0};

    for (int move = 0; move < n_moves; move++) {
        float narrow[NARROW] = {0};

        add_scaled(gradient->logit, units->narrow[move], errors->logits[move], NARROW);
        add_scaled(narrow, role->logit, errors->logits[move], NARROW);
        silence(narrow, units->narrow[move], NARROW);
        add_scaled(from_context, narrow, 1, NARROW);
        for (int i = 0; i < WIDE; i++) {
            add_scaled(gradient->narrow[i], narrow, units->wide[move][i], NARROW);
            errors->wide[move][i] = dot(narrow, role->narrow[i], NARROW);
        }
    }
    for (int i = 0; i < CONTEXT; i++) {
        add_scaled(gradient->context[i], from_context, units->context[i], NARROW);
        errors->context[i] = dot(from_context, role->context[i], NARROW);
    }
}

static void back_through_context(const Role *role, const SwGoSight *sight, const Units *units, Units *errors,
                                 Role *gradient)
{
    for (int i = 0; i < CONTEXT; i++) {
        add_scaled(gradient->totals[i], errors->totals, units->context[i], TOTALS);
        errors->context[i] += dot(errors->totals, role->totals[i], TOTALS);
    }
    silence(errors->context, units->context, CONTEXT);
    for (int i = 0; i < SW_GO_FIGHT_MARKS; i++)
        add_scaled(gradient->fight[i][sight->fight[i]], errors->context, 1, CONTEXT);
    for (int i = 0; i < 2 * WIDE; i++) {
        add_scaled(gradient->pool[i], errors->context, units->pooled[i], CONTEXT);
        errors->pooled[i] = dot(errors->context, role->pool[i], CONTEXT);
    }
}

static void clear_units(Units *units, int n_moves)
{
    memset(units->wide, 0, n_moves * sizeof units->wide[0]);
    memset(units->pooled, 0, sizeof units->pooled);
    memset(units->context, 0, sizeof units->context);
    memset(units->totals, 0, sizeof units->totals);
}

void model_study(Model *model, const Lesson *lesson, int symmetry, Marks *marks)
{
    const SwGoSight *sight = &lesson->sight;
    const Role *role = &model->weights.roles[sight->role];
    Role *gradient = &model->gradients.roles[sight->role];
    const uint8_t *places = model->places[symmetry];
    Units units, errors;

    clear_units(&units, sight->n_moves);
    clear_units(&errors, sight->n_moves);
    go_forward(role, sight, places, &units);
    find_errors(lesson, &units, &errors, marks);
    if (lesson->best >= 0)
        back_through_moves(role, sight->n_moves, &units, &errors, gradient);
    back_through_context(role, sight, &units, &errors, gradient);
    for (int move = 0; move < sight->n_moves; move++) {
        float *wide = errors.wide[move];

        for (int i = 0; i < WIDE; i++)
            wide[i] += errors.pooled[i] / SW_GO_HUNCH_SUM_DIVISOR +
                       (units.wide[move][i] == units.pooled[WIDE + i] ? errors.pooled[WIDE + i] : 0);
        silence(wide, units.wide[move], WIDE);
        for (int i = 0; i < SW_GO_MOVE_MARKS; i++)
            add_scaled(gradient->marks[places[i]][sight->moves[move][i]], wide, 1, WIDE);
    }
}

static void step_range(Model *model, int first, int end, float rate, float largest)
{
    for (int i = first; i < end; i++) {
        float gradient = model->gradients.all[i];
        float mean = model->means.all[i] += 0.1F * (gradient - model->means.all[i]);
        float square = model->squares.all[i] += 0.005F * (gradient * gradient - model->squares.all[i]);
        float weight = model->weights.all[i] * (1 - rate * DECAY) - rate * mean / sqrtf(square + 1e-4F);

        model->weights.all[i] = CLAMP(weight, -largest, largest);
        model->gradients.all[i] = 0;
    }
}

void model_step(Model *model, float rate)
{
    for (int first = 0; first < COUNT; first += PER_ROLE) {
        step_range(model, first, first + MARKS_PER_ROLE, rate, LARGEST_MARK);
        step_range(model, first + MARKS_PER_ROLE, first + PER_ROLE, rate, LARGEST_WEIGHT);
    }
}
