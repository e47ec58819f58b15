/* Fits the network to files of samples. Without any, it writes the random weights to begin with. */
#include "model.h"

#include "sw-error.h"

#define BATCH 2048
/* The policy learns from fewer samples than the value needs. */
#define SAMPLES_PER_POLICY 3
/* In winning chance. */
#define MOST_ROUNDING_ERROR 0.05

static void train(Model *model, GArray *samples, const SwJob *job)
{
    guint steps = (guint)(job->epochs * samples->len / BATCH);
    Deck deck = {samples, {sw_mix(job->seed)}};
    Losses losses = {0};
    for (guint step = 0; step < steps; step++) {
        SwSample batch[BATCH];
        SW_FOR_EACH_INDEX (i, BATCH)
            draw_sample(&deck, &batch[i], sizeof *batch);
        if (step == steps - steps / 20)
            losses = (Losses){0};
        SW_FOR_EACH_INDEX (i, BATCH)
            model_visit(
                model,
                &(Lesson){sw_train_board(&batch[i], job->jumps), &batch[i], i < BATCH / SAMPLES_PER_POLICY},
                TRUE, &losses);
        model_step(model, (float)(job->rate * (1 - (double)step / steps)));
    }
    if (steps > 0)
        print_losses("trained on", &losses);
}

/* Also checks that the engine's integers give what the floats do. */
static gboolean test(Model *model, const GArray *samples, const SwAtaxxWeights *weights, gboolean jumps,
                     GError **error)
{
    g_autoptr(SwAtaxxNet) net = sw_train_plain_net(weights);
    Losses losses = {0};
    double worst = 0;
    for (guint i = 0; i < samples->len; i++) {
        const SwSample *sample = &g_array_index(samples, SwSample, i);
        Lesson lesson = {sw_train_board(sample, jumps), sample, TRUE};
        SwAtaxxSurvey survey;
        net->arithmetic->survey(net, &lesson.board, &survey);
        float value = model_visit(model, &lesson, FALSE, &losses) * SW_ATAXX_LOGIT;
        worst = fmax(worst, fabsf(sw_train_chance(value) - sw_train_chance((float)survey.value)));
    }
    print_losses("held out", &losses);
    g_print("the engine's chances differ by at most %.4f\n", worst);
    if (worst > MOST_ROUNDING_ERROR)
        g_set_error_literal(error, SW_ERROR, SW_ERROR_BAD_VALUE,
                            "The weights do not fit the engine's integers");
    return worst <= MOST_ROUNDING_ERROR;
}

static void reset_calibration(SwAtaxxCalibration *calibration, gboolean jumps)
{
    /* With jumps, a deep search keeps an early advantage more surely than shallow games do, and a late one
     * less so. */
    static const double stretches[SW_ATAXX_PHASES] = {0.71, 0.79, 0.86, 1, 1.14, 1.29, 1.5, 1.5};
    SW_FOR_EACH_INDEX (phase, SW_ATAXX_PHASES) {
        calibration->stretches[phase] = (gint16)(SW_ATAXX_ONE * (jumps ? stretches[phase] : 1));
        calibration->chance_slopes[phase] = SW_ATAXX_ONE;
        calibration->stone_slopes[phase] = 4 * SW_ATAXX_ONE;
    }
}

gboolean sw_train_fit(const SwJob *job, GError **error)
{
    g_autoptr(GArray) training = g_array_new(FALSE, FALSE, sizeof(SwSample));
    g_autoptr(GArray) held_out = g_array_new(FALSE, FALSE, sizeof(SwSample));
    g_autofree SwAtaxxWeights *start = NULL;
    if (job->start_path && !(start = sw_train_read_weights(job->start_path, job->jumps, error)))
        return FALSE;
    for (char **path = job->words; *path; path++)
        if (!sw_train_read_samples(*path, job->jumps, training, error))
            return FALSE;
    if (job->test_path && !sw_train_read_samples(job->test_path, job->jumps, held_out, error))
        return FALSE;
    g_print("%u positions to train on, %u held out\n", training->len, held_out->len);

    avoid_subnormal_numbers();
    Model *model = model_new(start);
    train(model, training, job);
    g_autofree SwAtaxxWeights *weights = g_new(SwAtaxxWeights, 1);
    model_export(model, weights);
    reset_calibration(&weights->calibration, job->jumps);
    gboolean fits = held_out->len == 0 || test(model, held_out, weights, job->jumps, error);
    g_aligned_free(model);
    return fits && sw_train_write_weights(job, weights, error);
}
