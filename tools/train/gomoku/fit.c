/* Fits the network to games of gomoku-play's. Without games, it writes the random weights to begin with. */
#include "model.h"
#include "sw-gomoku-thinker.h"
#include "sw-random.h"

#include <locale.h>
#include <math.h>

#define BATCH 2048
#define CHECKED_SAMPLES 500

typedef struct {
    char *start, *test, *weights;
    SwGomokuRule rule;
    double epochs, rate, decay, hindsight, renju_lean;
} Options;

static void train(Model *model, GArray *samples, const Options *options)
{
    /* A batch keeps to one rule, so that its rows stay in the cache. */
    static Sample batches[SW_RULE_COUNT][BATCH];
    guint sizes[SW_RULE_COUNT] = {0};
    guint steps = (guint)(options->epochs * samples->len / BATCH);
    Deck deck = {samples, {samples->len}};
    Losses losses = {0};
    for (guint step = 0; step < steps;) {
        Sample chosen;
        draw_sample(&deck, &chosen, sizeof chosen);
        guint rule = chosen.game->rule;
        batches[rule][sizes[rule]++] = chosen;
        if (sizes[rule] < BATCH)
            continue;

        if (step == steps - steps / 10)
            losses = (Losses){0};
        while (sizes[rule] > 0)
            model_visit(model, &batches[rule][--sizes[rule]], TRUE, &losses);
        float rate = (float)(options->rate * (1 - (double)step++ / steps));
        if (options->rule == EVERY_RULE)
            model_step(model, rate, (float)options->decay);
        else
            model_step_rule(model, options->rule, rate);
    }
    print_losses("trained on", &losses);
}

static double engine_chance(SwGomokuNetwork *const *networks, const Sample *sample)
{
    SwConfig config = game_config(sample->game->rule, sample->game->size);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    for (int ply = 0; ply < sample->ply; ply++) {
        int cell = sample_moves(sample)[ply].cell;
        sw_position_force(position, ply % 2 ? SW_WHITE : SW_BLACK,
                          cell == SW_NO_CELL ? SW_PASS : sw_move_to(sw_cell_point(cell)));
    }
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, networks[sample->game->rule], NULL);
    return sw_gomoku_chance_of(sw_gomoku_evaluate(&thinker->eval, &thinker->board));
}

/* Also checks that the engine's integers give what the floats do. */
static gboolean test(Model *model, GArray *samples, const SwGomokuWeights *weights)
{
    SwGomokuNetwork *networks[SW_RULE_COUNT];
    Losses losses = {0};
    double worst = 0;
    for (guint rule = 0; rule < SW_RULE_COUNT; rule++)
        networks[rule] = sw_gomoku_network_new(weights, rule);
    for (guint i = 0; i < samples->len; i++) {
        const Sample *sample = &g_array_index(samples, Sample, i);
        double chance = model_visit(model, sample, FALSE, &losses);
        if (i % (samples->len / CHECKED_SAMPLES + 1) == 0)
            worst = fmax(worst, fabs(chance - engine_chance(networks, sample)));
    }
    for (guint rule = 0; rule < SW_RULE_COUNT; rule++)
        sw_gomoku_network_free(networks[rule]);
    print_losses("held out", &losses);
    g_print("the engine's chances differ by at most %.4f\n", worst);
    return worst < 0.05;
}

static void lean_renju(SwGomokuWeights *weights, double logits)
{
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        gint16 *bias = &weights->heads[sw_gomoku_role(SW_RULE_RENJU, color)].output_bias[SW_OUTPUT_VALUE];
        *bias = (gint16)(*bias + lround((color == SW_WHITE ? logits : -logits) * SW_GOMOKU_HEAD_ONE));
    }
}

static gboolean fit(const Options *options, char **paths, GError **error)
{
    g_autoptr(GArray) training = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_autoptr(GArray) held_out = g_array_new(FALSE, FALSE, sizeof(Sample));
    Model *model = model_new();
    if (options->start) {
        g_autoptr(GFile) start = g_file_new_for_path(options->start);
        g_autofree SwGomokuWeights *earlier = sw_gomoku_weights_read(start, error);
        if (!earlier)
            return FALSE;
        model_import(model, earlier);
    }
    for (char **path = paths; *path; path++)
        if (!samples_read(*path, options->rule, options->hindsight, training, error))
            return FALSE;
    if (options->test && !samples_read(options->test, options->rule, options->hindsight, held_out, error))
        return FALSE;
    g_print("%u positions to train on, %u held out\n", training->len, held_out->len);
    if (options->epochs * training->len >= BATCH)
        train(model, training, options);

    g_autofree SwGomokuWeights *weights = g_new(SwGomokuWeights, 1);
    model_export(model, weights);
    if (held_out->len > 0 && !test(model, held_out, weights)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            "The weights do not fit the engine's integers");
        return FALSE;
    }
    lean_renju(weights, options->renju_lean);
    g_autoptr(GBytes) file = sw_gomoku_weights_write(weights);
    return g_file_set_contents(options->weights, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file),
                               error);
}

int main(int argc, char **argv)
{
    static Options options = {.epochs = 3, .rate = 0.005, .decay = 0.15, .hindsight = 0.6};
    g_autofree char *only = NULL;
    const GOptionEntry entries[] = {
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &options.weights, "Write the engine's weights here", "FILE"},
        {"start", 0, 0, G_OPTION_ARG_FILENAME, &options.start, "Start from these weights", "FILE"},
        {"test", 0, 0, G_OPTION_ARG_FILENAME, &options.test, "Measure the fit on these games", "FILE"},
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Fit this variant's own weights, and leave the others",
         "VARIANT"},
        {"epochs", 0, 0, G_OPTION_ARG_DOUBLE, &options.epochs, "Passes over the positions", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.rate, "The first learning rate, which falls to 0", "N"},
        {"decay", 0, 0, G_OPTION_ARG_DOUBLE, &options.decay, "Weight decay", "N"},
        {"hindsight", 0, 0, G_OPTION_ARG_DOUBLE, &options.hindsight,
         "The share of later searches in a target", "SHARE"},
        {"renju-lean", 0, 0, G_OPTION_ARG_DOUBLE, &options.renju_lean,
         "Finally move every Renju value this far towards White", "LOGITS"},
        {NULL},
    };
    avoid_subnormal_numbers();
    (void)setlocale(LC_CTYPE, "");
    g_autoptr(GOptionContext) context = g_option_context_new("[GAMES…]");
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) || !options.weights ||
        !find_rule(only, &options.rule, &error) || !fit(&options, argv + 1, &error)) {
        g_printerr("%s\n", error ? error->message : "Give --weights");
        return 1;
    }
    return 0;
}
