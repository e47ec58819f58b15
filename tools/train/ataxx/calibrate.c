/* Fits what an evaluation means, in each phase, to how games that were played out ended. */
#include "sw-train.h"

#define SLOPE_STEP 1.02
#define LEAST_SLOPE 0.2
#define BINS 10

typedef double (*Miss)(const SwAtaxxNet *net, const SwAtaxxBoard *board, const SwSample *sample);

static double result_of(const SwSample *sample)
{
    return sample->final_lead > 0 ? 1 : sample->final_lead < 0 ? 0 : 0.5;
}

static double chance_miss(const SwAtaxxNet *net, const SwAtaxxBoard *board, const SwSample *sample)
{
    return sw_ataxx_win_chance(net, board, sample->searched) - result_of(sample);
}

static double lead_miss(const SwAtaxxNet *net, const SwAtaxxBoard *board, const SwSample *sample)
{
    return sw_ataxx_expected_lead(net, board, sample->searched) - sample->final_lead;
}

/* Sets the slope, which lies in the net, to the one with the least squared miss. */
static void fit_slope(const SwAtaxxNet *net, gint16 *slope, Miss miss, const GArray *samples, gboolean jumps)
{
    double least = G_MAXDOUBLE;
    gint16 best = *slope;
    for (int tried = (int)(LEAST_SLOPE * SW_ATAXX_ONE); tried < G_MAXINT16 && samples->len > 0;
         tried = (int)(tried * SLOPE_STEP)) {
        *slope = (gint16)tried;
        double sum = 0;
        for (guint i = 0; i < samples->len; i++) {
            const SwSample *sample = &g_array_index(samples, SwSample, i);
            SwAtaxxBoard board = sw_train_board(sample, jumps);
            sum += pow(miss(net, &board, sample), 2);
        }
        if (sum < least) {
            least = sum;
            best = *slope;
        }
    }
    *slope = best;
}

static void report(const SwAtaxxNet *net, const SwSample *samples, gsize count, gboolean jumps)
{
    double counts[BINS] = {0}, said[BINS] = {0}, scored[BINS] = {0};
    for (gsize i = 0; i < count; i++) {
        SwAtaxxBoard board = sw_train_board(&samples[i], jumps);
        double chance = sw_ataxx_win_chance(net, &board, samples[i].searched);
        guint bin = MIN((guint)(chance * BINS), BINS - 1);
        counts[bin] += samples[i].played_out;
        said[bin] += samples[i].played_out * chance;
        scored[bin] += samples[i].played_out * result_of(&samples[i]);
    }
    for (guint bin = 0; bin < BINS; bin++)
        if (counts[bin] > 0)
            g_print("said %.3f, scored %.3f in %.0f positions\n", said[bin] / counts[bin],
                    scored[bin] / counts[bin], counts[bin]);
}

gboolean sw_train_calibrate(const SwJob *job, GError **error)
{
    g_autofree SwAtaxxWeights *weights = sw_train_read_weights(job->weights_path, job->jumps, error);
    if (!weights)
        return FALSE;
    g_autoptr(SwAtaxxNet) net = sw_ataxx_net_new(weights);
    SwRandom random = {sw_mix(job->seed)};
    g_autoptr(GArray) played = sw_train_play(job, net, (guint)job->count, TRUE, &random);
    const SwSample *samples = &g_array_index(played, SwSample, 0);
    gsize count = played->len;
    for (guint phase = 0; phase < SW_ATAXX_PHASES; phase++) {
        g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof *samples);
        for (gsize i = 0; i < count; i++) {
            SwAtaxxBoard board = sw_train_board(&samples[i], job->jumps);
            if (samples[i].played_out && sw_ataxx_phase(&board) == phase)
                g_array_append_val(chosen, samples[i]);
        }
        fit_slope(net, &net->calibration.chance_slopes[phase], chance_miss, chosen, job->jumps);
        fit_slope(net, &net->calibration.stone_slopes[phase], lead_miss, chosen, job->jumps);
        g_print("phase %u, %u positions: a logit is worth %.2f logits and %.1f stones\n", phase, chosen->len,
                (double)net->calibration.chance_slopes[phase] / SW_ATAXX_ONE,
                (double)net->calibration.stone_slopes[phase] / SW_ATAXX_ONE);
    }
    report(net, samples, count, job->jumps);
    weights->calibration = net->calibration;
    return sw_train_write_weights(job, weights, error);
}
