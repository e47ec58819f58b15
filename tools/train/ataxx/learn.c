/* Takes turns at playing games and fitting the model to the newest of their positions. */
#include "sw-train.h"

#define ROUND_POSITIONS 65536
#define ROUNDS_PER_REPORT 64

typedef struct {
    SwSample *samples;
    guint size;
    guint64 added;
} Ring;

SwAtaxxNet *sw_train_read_net(const char *path, gboolean jumps, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return sw_ataxx_net_read(file, jumps, error);
}

gboolean sw_train_write_weights(const SwJob *job, const SwAtaxxWeights *weights, GError **error)
{
    g_autoptr(GBytes) file = sw_ataxx_weights_seal(weights, job->jumps);
    return g_file_set_contents(job->weights_path, g_bytes_get_data(file, NULL),
                               (gssize)g_bytes_get_size(file), error);
}

static void play_round(const SwJob *job, const SwModel *model, Ring *ring, SwRandom *random)
{
    g_autofree SwAtaxxWeights *weights = sw_model_quantise(model);
    g_autoptr(SwAtaxxNet) net = sw_ataxx_net_new(weights, job->jumps);
    g_autoptr(GArray) samples = sw_train_play(job, net, ROUND_POSITIONS, FALSE, random);
    for (guint i = 0; i < samples->len; i++)
        ring->samples[ring->added++ % ring->size] = g_array_index(samples, SwSample, i);
}

static SwLoss fit_round(const SwJob *job, SwModel *model, const Ring *ring, SwRandom *random)
{
    double progress = MIN((double)ring->added / (double)job->count, 1);
    guint batches = MAX((guint)(job->reuse * ROUND_POSITIONS / SW_TRAIN_BATCH), 1);
    g_autofree SwSample *chosen = g_new(SwSample, SW_TRAIN_BATCH);
    SwLoss mean = {0};
    for (guint batch = 0; batch < batches; batch++) {
        for (guint i = 0; i < SW_TRAIN_BATCH; i++)
            chosen[i] = ring->samples[sw_random_below(random, (guint)MIN(ring->added, ring->size))];
        SwLoss loss = sw_model_fit(model, chosen, job->jumps,
                                   (float)(job->rate + (job->final_rate - job->rate) * progress));
        mean.value += loss.value / batches;
        mean.policy += loss.policy / batches;
    }
    return mean;
}

/* A deep search keeps an early advantage more surely than these shallow games do, and a late one less so. */
static void rescale_phases(SwAtaxxWeights *weights, gboolean for_engine)
{
    static const double factors[SW_ATAXX_PHASES] = {0.71, 0.79, 0.86, 1, 1.14, 1.29, 1.5, 1.5};
    for (guint phase = 0; phase < SW_ATAXX_PHASES; phase++) {
        double factor = for_engine ? factors[phase] : 1 / factors[phase];
        for (guint i = 0; i < SW_ATAXX_HIDDEN; i++)
            weights->outputs[phase][i] = (gint16)lround(weights->outputs[phase][i] * factor);
        weights->biases[phase] = (gint16)lround(weights->biases[phase] * factor);
    }
}

/* A saved model is further on than the weights that it started from. */
static SwModel *load(const SwJob *job, SwRandom *random, GError **error)
{
    if (!job->start_path || g_file_test(job->model_path, G_FILE_TEST_EXISTS))
        return sw_model_load(job->model_path, random, error);
    g_autoptr(SwAtaxxNet) net = sw_train_read_net(job->start_path, job->jumps, error);
    SwModel *model = net ? sw_model_load(job->model_path, random, error) : NULL;
    if (!model)
        return NULL;
    if (job->jumps)
        rescale_phases(&net->weights, FALSE);
    sw_model_import(model, &net->weights);
    return model;
}

static gboolean save(const SwJob *job, const SwModel *model, GError **error)
{
    g_autofree SwAtaxxWeights *weights = sw_model_quantise(model);
    if (job->jumps)
        rescale_phases(weights, TRUE);
    return sw_model_save(model, job->model_path, error) && sw_train_write_weights(job, weights, error);
}

gboolean sw_train_learn(const SwJob *job, GError **error)
{
    SwRandom random = {sw_mix(job->seed)};
    SwModel *model = load(job, &random, error);
    Ring ring = {g_new(SwSample, job->window), (guint)job->window};
    gboolean saved = model != NULL;
    for (guint round = 1; saved && ring.added < (guint64)job->count; round++) {
        play_round(job, model, &ring, &random);
        SwLoss loss = fit_round(job, model, &ring, &random);
        if (round % ROUNDS_PER_REPORT == 0 || ring.added >= (guint64)job->count) {
            g_print("%" G_GUINT64_FORMAT " positions: value error %.5f, policy loss %.3f\n", ring.added,
                    loss.value, loss.policy);
            saved = save(job, model, error);
        }
    }
    g_free(ring.samples);
    g_aligned_free(model);
    return saved;
}
