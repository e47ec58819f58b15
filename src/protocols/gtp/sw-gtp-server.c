/* GTP's framing, and the commands about the engine itself. */
#include "sw-gtp-server.h"

#include "sw-config.h"

static const SwGtpCommand *const tables[] = {sw_gtp_own_commands, sw_gtp_board_commands,
                                             sw_gtp_search_commands, sw_gtp_count_commands};

static const SwGtpCommand *find_command(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const SwGtpCommand *command = tables[i]; command->name; command++)
            if (g_strcmp0(command->name, name) == 0)
                return command;
    return NULL;
}

static const char *answer(SwGtp *gtp, const char *text)
{
    g_string_append(gtp->answer, text);
    return NULL;
}

static const char *protocol_version(SwGtp *gtp, char **arguments)
{
    return answer(gtp, "2");
}

static const char *name(SwGtp *gtp, char **arguments)
{
    return answer(gtp, "Stoneware");
}

/* Lizzie reads the first word as a release of Leela Zero, whose analysis commands these are. */
static const char *version(SwGtp *gtp, char **arguments)
{
    return answer(gtp, "0.17.0 protocol, release " SW_VERSION);
}

static const char *known_command(SwGtp *gtp, char **arguments)
{
    return answer(gtp, find_command(arguments[0]) ? "true" : "false");
}

static const char *list_commands(SwGtp *gtp, char **arguments)
{
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const SwGtpCommand *command = tables[i]; command->name; command++)
            g_string_append_printf(gtp->answer, gtp->answer->len ? "\n%s" : "%s", command->name);
    return NULL;
}

static const char *acknowledge(SwGtp *gtp, char **arguments)
{
    return NULL;
}

const SwGtpCommand sw_gtp_own_commands[] = {
    {"protocol_version", 0, protocol_version},
    {"name", 0, name},
    {"version", 0, version},
    {"known_command", 1, known_command},
    {"list_commands", 0, list_commands},
    {"quit", 0, acknowledge},
    {"kgs-game_over", 0, acknowledge},
    {NULL},
};

/* Returns FALSE for "quit". */
static gboolean obey(SwGtp *gtp, char **words)
{
    gboolean has_id = words[0][strspn(words[0], "0123456789")] == '\0';
    gtp->id = has_id ? *words++ : "";
    gtp->command = words[0];
    gtp->streamed = FALSE;
    g_string_truncate(gtp->answer, 0);

    const SwGtpCommand *command = find_command(words[0]);
    const char *failure = !command ? "unknown command"
                          : g_strv_length(words + 1) < command->least_arguments
                              ? SW_GTP_SYNTAX_ERROR
                              : command->run(gtp, words + 1);
    if (gtp->streamed)
        sw_server_say(gtp->server, "%s%s", gtp->answer->str, gtp->answer->len ? "\n" : "");
    else
        sw_server_say(gtp->server, "%c%s %s\n", failure ? '?' : '=', gtp->id,
                      failure ? failure : gtp->answer->str);
    return g_strcmp0(words[0], "quit") != 0;
}

void sw_serve_gtp(SwServer *server)
{
    g_autoptr(GString) text = g_string_new(NULL);
    SwGtp gtp = {server, sw_record_new_game(&server->options->config), .limits = server->options->limits,
                 .answer = text};
    for (;;) {
        g_autofree char *line = sw_server_read(server);
        if (!line)
            break;
        line[strcspn(line, "#")] = '\0';
        g_auto(GStrv) words = sw_words(line);
        if (words[0] && !obey(&gtp, words))
            break;
    }
    sw_record_free(gtp.record);
}
