#include "sw-train.h"

#include <locale.h>
#include <stdlib.h>

static const char summary[] =
    "  learn      go on from --model with --count positions of self-play, and write --weights\n"
    "  calibrate  fit the winning chances of --weights to --count positions of whole games\n"
    "  compare    play --count games with --weights, and say what each SETTING=A:B is worth";

static const struct {
    const char *name;
    gboolean (*run)(const SwJob *job, GError **error);
} commands[] = {{"learn", sw_train_learn}, {"calibrate", sw_train_calibrate}, {"compare", sw_train_compare}};

int main(int argc, char **argv)
{
    static SwJob job = {
        .model_path = "model.bin",
        .weights_path = "weights.bin",
        .count = 1000000,
        .depth = 2,
        .window = 1000000,
        .reuse = 2,
        .lambda = 0.7,
        .rate = 0.002,
        .final_rate = 0.0002,
    };
    static const GOptionEntry options[] = {
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &job.model_path, "The state of the fit", "FILE"},
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &job.weights_path, "The engine's weights", "FILE"},
        {"start", 0, 0, G_OPTION_ARG_FILENAME, &job.start_path, "Weights to start a new model from", "FILE"},
        {"rival", 0, 0, G_OPTION_ARG_FILENAME, &job.rival_path, "The weights of a side with rival=1", "FILE"},
        {"count", 0, 0, G_OPTION_ARG_INT64, &job.count, "Positions or games to play", "N"},
        {"depth", 0, 0, G_OPTION_ARG_INT, &job.depth, "Plies to search for a move", "N"},
        {"window", 0, 0, G_OPTION_ARG_INT, &job.window, "Fit only the newest positions", "N"},
        {"reuse", 0, 0, G_OPTION_ARG_DOUBLE, &job.reuse, "How often each position is fitted", "X"},
        {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &job.lambda, "The weight of later values in a target", "X"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &job.rate, "Learning rate at the start", "X"},
        {"final-rate", 0, 0, G_OPTION_ARG_DOUBLE, &job.final_rate, "Learning rate at the end", "X"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &job.seed, "For the random numbers", "N"},
        {NULL},
    };
    (void)setlocale(LC_CTYPE, "");
    g_autoptr(GOptionContext) context = g_option_context_new("COMMAND ataxx|ataxx-clone [SETTING=A[:B]...]");
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc >= 3 && job.depth > 0 &&
        job.window > 0 && job.count > 0 &&
        (g_str_equal(argv[2], "ataxx") || g_str_equal(argv[2], "ataxx-clone"))) {
        job.jumps = g_str_equal(argv[2], "ataxx");
        job.settings = argv + 3;
        for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
            if (!g_str_equal(argv[1], commands[i].name) || (argc > 3 && commands[i].run != sw_train_compare))
                continue;
            if (commands[i].run(&job, &error))
                return EXIT_SUCCESS;
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
    }
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    g_printerr("%s\n", error ? error->message : help);
    return 2;
}
