#include "sw-cli-limits.h"

#include "sw-protocol.h"

#include <glib/gi18n.h>

#define MOST_THREADS 64
#define MOST_DEPTH 1000

void sw_cli_limits_init(SwCliLimits *options, const char *suffix)
{
    *options = (SwCliLimits){
        .entries = {
            {"movetime", 0, 0, G_OPTION_ARG_STRING, &options->move_ms,
             N_("Search for this many milliseconds"), "MS"},
            {"nodes", 0, 0, G_OPTION_ARG_STRING, &options->nodes, N_("Search this many nodes"), "N"},
            {"depth", 0, 0, G_OPTION_ARG_STRING, &options->depth, N_("Search to this depth"), "N"},
            {"threads", 0, 0, G_OPTION_ARG_STRING, &options->threads, N_("Search on this many threads"), "N"},
            {"weights", 0, 0, G_OPTION_ARG_FILENAME, &options->weights,
             N_("Use these weights in place of the built-in ones"), N_("FILE")},
        }};
    for (guint i = 0; i < SW_CLI_LIMIT_OPTIONS; i++) {
        GOptionEntry *entry = &options->entries[i];
        g_snprintf(options->names[i], sizeof options->names[i], "--%s%s", entry->long_name, suffix);
        entry->long_name = options->names[i] + strlen("--");
        entry->flags = *suffix ? G_OPTION_FLAG_HIDDEN : 0;
    }
}

void sw_cli_limits_clear(SwCliLimits *options)
{
    for (guint i = 0; i < SW_CLI_LIMIT_OPTIONS; i++)
        g_clear_pointer((char **)options->entries[i].arg_data, g_free);
}

gboolean sw_cli_limits_are_given(const SwCliLimits *options)
{
    return options->move_ms || options->nodes || options->depth;
}

gboolean sw_cli_limits_read(const SwCliLimits *options, SwLimits *limits)
{
    guint64 move_ms = 0, nodes = 0, depth = 0, threads = limits->threads;
    if (!sw_cli_number(options->names[0], options->move_ms, 1, G_MAXINT, &move_ms) ||
        !sw_cli_number(options->names[1], options->nodes, 1, G_MAXINT64, &nodes) ||
        !sw_cli_number(options->names[2], options->depth, 1, MOST_DEPTH, &depth) ||
        !sw_cli_number(options->names[3], options->threads, 1, MOST_THREADS, &threads))
        return FALSE;
    limits->threads = (guint)threads;
    if (sw_cli_limits_are_given(options)) {
        limits->move_ms = (gint64)move_ms;
        limits->nodes = nodes;
        limits->depth = (guint)depth;
    }
    return TRUE;
}

SwEngine *sw_cli_create_engine(const SwVariant *variant, const char *path)
{
    if (!sw_cli_can_reach(path))
        return NULL;
    g_autoptr(SwEngine) engine = variant->create_engine();
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_autoptr(GError) error = NULL;
    if (!file || sw_engine_load_weights(engine, file, &error))
        return g_steal_pointer(&engine);
    sw_cli_fail(SW_EXIT_BAD_INPUT, "%s", error->message);
    return NULL;
}

SwExit sw_cli_fail_search(const SwRequest *request, const GError *error)
{
    if (!sw_turn_takes_moves(sw_position_turn(request->position)))
        return sw_cli_fail(SW_EXIT_BAD_INPUT,
                           _("Play has ended in this position; choose an earlier one with --move"));
    return sw_cli_fail(SW_EXIT_BAD_INPUT, "%s", error->message);
}

GStrv sw_cli_split_command(const char *command, const SwVariant *variant)
{
    GStrv argv = NULL;
    g_autoptr(GError) error = NULL;
    if (!sw_protocol_check(variant, &error))
        sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
    else if (!g_shell_parse_argv(command, NULL, &argv, &error))
        sw_cli_fail(SW_EXIT_BAD_USAGE, _("“%s” is not a command: %s"), command, error->message);
    return argv;
}
