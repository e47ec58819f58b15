#include "sw-go-hunch.h"

#include "sw-weights-file.h"
#include "sw-weights-resources.h"

typedef SW_GO_HUNCH_ROLE(int16_t) StoredRole;

typedef struct {
    SW_GO_HUNCH_LAYERS(float);
} Layers;

typedef struct {
    int16_t marks[SW_GO_MOVE_MARKS][SW_GO_MARK_VALUES][SW_GO_HUNCH_WIDE];
    Layers layers;
} Role;

struct SwGoHunchWeights {
    Role roles[SW_GO_ROLES];
};

SwGoHunchWeights *sw_go_hunch_weights_new(GBytes *body)
{
    if (g_bytes_get_size(body) != SW_GO_ROLES * sizeof(StoredRole))
        return NULL;
    SwGoHunchWeights *weights = g_new(SwGoHunchWeights, 1);
    const int16_t *stored = g_bytes_get_data(body, NULL);

    for (Role *role = weights->roles; role < weights->roles + SW_GO_ROLES; role++) {
        for (gsize i = 0; i < sizeof role->marks / sizeof(int16_t); i++, stored++)
            ((int16_t *)role->marks)[i] = GINT16_FROM_LE(*stored);
        for (gsize i = 0; i < sizeof(Layers) / sizeof(float); i++, stored++)
            ((float *)&role->layers)[i] = (float)GINT16_FROM_LE(*stored) / SW_GO_HUNCH_UNIT;
    }
    return weights;
}

static gpointer load_builtin(gpointer unused)
{
    g_autoptr(GBytes) file = g_resource_lookup_data(sw_weights_get_resource(), "/weights/go-reading.bin",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GBytes) body = sw_weights_open(file, SW_GO_HUNCH_MAGIC, SW_GO_HUNCH_VERSION, NULL);
    SwGoHunchWeights *weights = body ? sw_go_hunch_weights_new(body) : NULL;

    if (!weights)
        g_error("The built-in weights for reading are damaged");
    return weights;
}

const SwGoHunchWeights *sw_go_builtin_hunch_weights(void)
{
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, load_builtin, NULL);
}

/* Unrolled, a loop over these keeps its sums in registers. */
typedef int16_t Shorts __attribute__((vector_size(16), aligned(2), may_alias));
typedef float Floats __attribute__((vector_size(16), aligned(4), may_alias));

enum {
    SHORTS = sizeof(Shorts) / sizeof(int16_t),
    FLOATS = sizeof(Floats) / sizeof(float),
};

static void see_move(const Role *role, const uint8_t *marks, float *restrict wide)
{
    Shorts sums[SW_GO_HUNCH_WIDE / SHORTS] = {0};
    int16_t units[SW_GO_HUNCH_WIDE];

    for (int i = 0; i < SW_GO_MOVE_MARKS; i++) {
#pragma GCC unroll 8
        for (int k = 0; k < SW_GO_HUNCH_WIDE / SHORTS; k++)
            sums[k] += ((const Shorts *)role->marks[i][marks[i]])[k];
    }
#pragma GCC unroll 8
    for (int k = 0; k < SW_GO_HUNCH_WIDE / SHORTS; k++)
        ((Shorts *)units)[k] = sums[k] & (sums[k] > 0);
    for (int unit = 0; unit < SW_GO_HUNCH_WIDE; unit++)
        wide[unit] = (float)units[unit] * (1.0F / SW_GO_HUNCH_UNIT);
}

static inline void add_scaled(Floats *sums, const float *row, float factor, int count)
{
#pragma GCC unroll 8
    for (int k = 0; k < count / FLOATS; k++)
        sums[k] += ((const Floats *)row)[k] * factor;
}

static void find_context(const Layers *layers, const SwGoSight *sight, const float *pooled, float *context)
{
    Floats sums[SW_GO_HUNCH_CONTEXT / FLOATS] = {0};

    for (int i = 0; i < SW_GO_FIGHT_MARKS; i++)
        add_scaled(sums, layers->fight[i][sight->fight[i]], 1, SW_GO_HUNCH_CONTEXT);
    for (int i = 0; i < 2 * SW_GO_HUNCH_WIDE; i++)
        add_scaled(sums, layers->pool[i], pooled[i], SW_GO_HUNCH_CONTEXT);
    memcpy(context, sums, sizeof sums);
    for (int unit = 0; unit < SW_GO_HUNCH_CONTEXT; unit++)
        context[unit] = MAX(context[unit], 0);
}

static float rate_move(const Layers *layers, const float *wide, const float *from_context)
{
    Floats sums[SW_GO_HUNCH_NARROW / FLOATS] = {0};
    float narrow[SW_GO_HUNCH_NARROW];
    float logit = 0;

    add_scaled(sums, from_context, 1, SW_GO_HUNCH_NARROW);
    for (int i = 0; i < SW_GO_HUNCH_WIDE; i++)
        add_scaled(sums, layers->narrow[i], wide[i], SW_GO_HUNCH_NARROW);
    memcpy(narrow, sums, sizeof sums);
    for (int unit = 0; unit < SW_GO_HUNCH_NARROW; unit++)
        narrow[unit] = MAX(narrow[unit], 0);
    for (int unit = 0; unit < SW_GO_HUNCH_NARROW; unit++)
        logit += narrow[unit] * layers->logit[unit];
    return logit;
}

void sw_go_hunch(const SwGoHunchWeights *weights, const SwGoSight *sight, SwGoHunch *hunch)
{
    const Role *role = &weights->roles[sight->role];
    float wide[SW_GO_MAX_TRIES][SW_GO_HUNCH_WIDE];
    float pooled[2 * SW_GO_HUNCH_WIDE] = {0};
    float context[SW_GO_HUNCH_CONTEXT];
    float from_context[SW_GO_HUNCH_NARROW] = {0};

    for (int i = 0; i < sight->n_moves; i++) {
        see_move(role, sight->moves[i], wide[i]);
        for (int unit = 0; unit < SW_GO_HUNCH_WIDE; unit++) {
            pooled[unit] += wide[i][unit] * (1.0F / SW_GO_HUNCH_SUM_DIVISOR);
            pooled[SW_GO_HUNCH_WIDE + unit] = MAX(pooled[SW_GO_HUNCH_WIDE + unit], wide[i][unit]);
        }
    }
    find_context(&role->layers, sight, pooled, context);
    memset(hunch->totals, 0, sizeof hunch->totals);
    for (int i = 0; i < SW_GO_HUNCH_CONTEXT; i++) {
        for (int unit = 0; unit < SW_GO_HUNCH_TOTALS; unit++)
            hunch->totals[unit] += role->layers.totals[i][unit] * context[i];
        for (int unit = 0; unit < SW_GO_HUNCH_NARROW; unit++)
            from_context[unit] += role->layers.context[i][unit] * context[i];
    }
    for (int i = 0; i < sight->n_moves; i++)
        hunch->logits[i] = rate_move(&role->layers, wide[i], from_context);
}
