#include "sw-cli-analysis.h"
#include "sw-cli-limits.h"
#include "sw-protocol.h"
#include "sw-server.h"

#include <glib/gi18n.h>
#include <unistd.h>

static void log_move(const SwRequest *request, const SwAnalysis *analysis, SwMove move, gpointer log)
{
    g_autofree char *board = sw_position_board_text(request->position);
    g_autofree char *heading =
        g_strdup_printf("%s\n%s", board, sw_color_name(sw_position_turn(request->position).color));
    sw_cli_log_move(log, heading, request, analysis, move);
}

static SwExit run(int argc, char **argv)
{
    g_autofree char *level_text = NULL, *seed_text = NULL, *log_path = NULL;
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level_text, N_("Play at this level, from 1 to 10"),
         N_("LEVEL")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("The seed of the random choices"), "N"},
        {"log", 0, 0, G_OPTION_ARG_FILENAME, &log_path, N_("Add the analysis of each move to this file"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliSetup) setup;
    g_auto(SwCliLimits) limits;
    sw_cli_setup_init(&setup);
    sw_cli_limits_init(&limits, "");
    const GOptionEntry *const tables[] = {entries, limits.entries, setup.entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_engine, argc, argv, tables, 1, 1);

    guint64 level = SW_LEVEL_COUNT;
    SwServerOptions options = {.limits.seed = g_random_int(), .input = STDIN_FILENO, .output = stdout};
    if (!arguments || !sw_cli_setup_config(&setup, arguments[0], &options.config) ||
        !sw_cli_limits_read(&limits, &options.limits) ||
        !sw_cli_number("--level", level_text, 1, SW_LEVEL_COUNT, &level) ||
        !sw_cli_number("--seed", seed_text, 0, G_MAXUINT64, &options.limits.seed))
        return SW_EXIT_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    if (!sw_protocol_check(options.config.variant, &error))
        return sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
    /* Whoever limits nodes or depth wants the same answers every time. */
    if (!seed_text && (limits.nodes || limits.depth))
        options.limits.seed = 0;

    g_autoptr(SwEngine) engine = sw_cli_create_engine(options.config.variant, limits.weights);
    FILE *log = engine && log_path ? sw_cli_log_open(log_path) : NULL;
    if (!engine || (log_path && !log))
        return SW_EXIT_BAD_INPUT;
    options.engine = engine;
    options.level = (guint)level;
    options.chose = log ? log_move : NULL;
    options.data = log;
    sw_serve(&options);
    return sw_cli_log_close(log) ? SW_EXIT_DONE : SW_EXIT_BAD_INPUT;
}

const SwCommand sw_command_engine = {
    "engine", N_("VARIANT"), N_("Play for another program, in GTP, the Gomocup protocol or UAI"), run};
