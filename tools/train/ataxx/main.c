#include "sw-train.h"

#include <locale.h>
#include <stdlib.h>

static const char summary[] =
    "  play       write --count positions of self-play with --weights to a new file, --output\n"
    "  fit        fit --start, or random weights, to the positions in each FILE, and write --weights\n"
    "  calibrate  fit the winning chances of --weights to --count positions of whole games\n"
    "  compare    play --count games with --weights, and say what each SETTING=A:B is worth";

static const struct {
    const char *name;
    gboolean (*run)(const SwJob *job, GError **error);
    gboolean takes_words;
} commands[] = {
    {"play", sw_train_gather},
    {"fit", sw_train_fit, TRUE},
    {"calibrate", sw_train_calibrate},
    {"compare", sw_train_compare, TRUE},
};

int main(int argc, char **argv)
{
    static SwJob job = {
        .weights_path = "weights.bin",
        .output_path = "positions.bin",
        .count = 1000000,
        .depth = 5,
        .lambda = 0.75,
        .epochs = 3,
        .rate = 0.008,
    };
    static const GOptionEntry options[] = {
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &job.weights_path, "The engine's weights", "FILE"},
        {"start", 0, 0, G_OPTION_ARG_FILENAME, &job.start_path, "Weights to start a fit from", "FILE"},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &job.output_path, "Write the positions here", "FILE"},
        {"test", 0, 0, G_OPTION_ARG_FILENAME, &job.test_path, "Measure the fit on these positions", "FILE"},
        {"rival", 0, 0, G_OPTION_ARG_FILENAME, &job.rival_path, "The weights of a side with rival=1", "FILE"},
        {"count", 0, 0, G_OPTION_ARG_INT64, &job.count, "Positions or games to play", "N"},
        {"depth", 0, 0, G_OPTION_ARG_INT, &job.depth, "Plies to search for a move", "N"},
        {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &job.lambda, "The weight of later values in a target", "X"},
        {"epochs", 0, 0, G_OPTION_ARG_DOUBLE, &job.epochs, "Passes over the positions", "X"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &job.rate, "The first learning rate, which falls to 0", "X"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &job.seed, "For the random numbers", "N"},
        {NULL},
    };
    (void)setlocale(LC_CTYPE, "");
    g_autoptr(GOptionContext) context =
        g_option_context_new("COMMAND ataxx|ataxx-clone [FILE... | SETTING=A[:B]...]");
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc >= 3 && job.depth > 0 &&
        job.epochs >= 0 && job.count > 0 &&
        (g_str_equal(argv[2], "ataxx") || g_str_equal(argv[2], "ataxx-clone"))) {
        job.jumps = g_str_equal(argv[2], "ataxx");
        job.words = argv + 3;
        for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
            if (!g_str_equal(argv[1], commands[i].name) || (argc > 3 && !commands[i].takes_words))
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
