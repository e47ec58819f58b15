#include "sw-cli-analysis.h"
#include "sw-cli-limits.h"
#include "sw-host.h"
#include "sw-match.h"
#include "sw-protocol.h"

#include <glib/gi18n.h>
#include <math.h>

#define COMMAND_PREFIX "cmd:"
#define USUAL_GAMES 10
#define USUAL_SPRT_GAMES 20000
#define USUAL_SPRT "--sprt=0,10"
#define USUAL_PATIENCE_SECONDS 15
#define MOST_GAMES 1000000
#define MOST_JOBS 256

typedef struct {
    SwCliSetup setup;
    SwCliLimits shared, own[2];
    char *names[2];
    char *games, *game, *seed, *jobs, *openings, *encoding, *random_moves, *clock, *timeout, *sprt, *log;
} Options;

static void clear_options(Options *options)
{
    char *texts[] = {options->names[0],     options->names[1], options->games,    options->game,
                     options->seed,         options->jobs,     options->openings, options->encoding,
                     options->random_moves, options->clock,    options->timeout,  options->sprt,
                     options->log};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    sw_cli_setup_clear(&options->setup);
    sw_cli_limits_clear(&options->shared);
    sw_cli_limits_clear(&options->own[0]);
    sw_cli_limits_clear(&options->own[1]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static GStrv parse(int argc, char **argv, Options *options, SwMatch *match)
{
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_STRING, &options->games, N_("How many games to play"), "N"},
        {"game", 0, 0, G_OPTION_ARG_STRING, &options->game, N_("Play this game of the match alone"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, N_("The seed of the random choices"), "N"},
        {"jobs", 0, 0, G_OPTION_ARG_STRING, &options->jobs, N_("How many games to play at once"), "N"},
        {"openings", 0, 0, G_OPTION_ARG_FILENAME, &options->openings,
         N_("Start from these moves or FENs, one opening a line"), N_("FILE")},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &options->encoding,
         N_("Read the file’s text in this encoding, such as GBK"), N_("NAME")},
        {"random-moves", 0, 0, G_OPTION_ARG_STRING, &options->random_moves,
         N_("Open with this many random moves"), "N"},
        {"clock", 0, 0, G_OPTION_ARG_STRING, &options->clock, N_("Play with clocks, such as fischer:10+0.1"),
         N_("CLOCK")},
        {"timeout", 0, 0, G_OPTION_ARG_STRING, &options->timeout,
         N_("How long a program may overrun its limits"), N_("SECONDS")},
        {"sprt", 0, 0, G_OPTION_ARG_STRING, &options->sprt,
         N_("Stop once the first player’s lead is shown to be one of these; 0,10 by default"), "ELO0,ELO1"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &match->folder,
         N_("Save each game here, and resume from those saved"), N_("DIR")},
        {"log", 0, 0, G_OPTION_ARG_FILENAME, &options->log, N_("Add the analysis of each move to this file"),
         N_("FILE")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &match->as_json, N_("Print JSON"), NULL},
        {"name1", 0, 0, G_OPTION_ARG_STRING, &options->names[0],
         N_("The first player’s name. The options below also take a 1 or a 2"), N_("NAME")},
        {"name2", 0, 0, G_OPTION_ARG_STRING, &options->names[1], N_("The second player’s name"), N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    sw_cli_setup_init(&options->setup);
    sw_cli_limits_init(&options->shared, "");
    sw_cli_limits_init(&options->own[0], "1");
    sw_cli_limits_init(&options->own[1], "2");
    const GOptionEntry *const tables[] = {options->setup.entries,  entries,
                                          options->shared.entries, options->own[0].entries,
                                          options->own[1].entries, NULL};
    /* GOption has no optional values but through a callback, which could not reach `options`. */
    for (int i = 1; i < argc; i++)
        if (g_str_equal(argv[i], "--sprt") && (i + 1 == argc || !strchr(argv[i + 1], ',')))
            argv[i] = USUAL_SPRT;
    return sw_cli_parse(&sw_command_match, argc, argv, tables, 3, 3);
}

static char *usual_name(const SwMatchPlayer *player)
{
    if (player->argv)
        return g_filename_display_basename(player->argv[0]);
    return player->player.kind == SW_PLAYER_LEVEL ? g_strdup_printf("level %u", player->player.strength)
                                                  : sw_player_to_text(&player->player);
}

static gboolean read_player(const char *text, const Options *options, guint index, SwMatch *match)
{
    SwMatchPlayer *player = &match->players[index];
    const SwCliLimits *own = &options->own[index];
    if (g_str_has_prefix(text, COMMAND_PREFIX)) {
        player->player.kind = SW_PLAYER_EXTERNAL;
        player->argv = sw_cli_split_command(text + strlen(COMMAND_PREFIX), match->config.variant);
        if (!player->argv)
            return FALSE;
    } else if (!sw_player_parse(text, &player->player, NULL) || player->player.kind == SW_PLAYER_PERSON ||
               player->player.kind == SW_PLAYER_EXTERNAL) {
        sw_cli_fail(
            SW_EXIT_BAD_USAGE,
            _("“%s” is not a player; give a level from 1 to 10, random, montecarlo:PLAYOUTS or cmd:COMMAND"),
            text);
        return FALSE;
    }
    if (!sw_cli_limits_read(&options->shared, &player->limits) || !sw_cli_limits_read(own, &player->limits))
        return FALSE;

    gboolean is_level = player->player.kind == SW_PLAYER_LEVEL;
    g_autofree char *name = options->names[index] && *options->names[index] ? g_strdup(options->names[index])
                                                                            : usual_name(player);
    player->name = g_strdelimit(sw_cli_printable(name), "\n", ' ');
    player->player.engine = player->argv ? g_intern_string(player->name) : NULL;
    player->weights = g_strdup(own->weights ? own->weights : is_level ? options->shared.weights : NULL);
    if (own->weights && !is_level)
        sw_cli_fail(SW_EXIT_BAD_USAGE, _("Only the built-in engine takes a weights file"));
    else if (sw_cli_limits_are_given(own) &&
             sw_player_level(&player->player, match->config.variant).nodes > 0)
        sw_cli_fail(SW_EXIT_BAD_USAGE, _("The player “%s” has fixed limits; level 10 takes others"), text);
    else
        return TRUE;
    return FALSE;
}

static void tell_names_apart(SwMatch *match)
{
    if (!g_str_equal(match->players[0].name, match->players[1].name))
        return;
    for (guint i = 0; i < 2; i++) {
        g_autofree char *name = match->players[i].name;
        match->players[i].name = g_strdup_printf("%s #%u", name, i + 1);
    }
}

static gboolean read_sprt(const char *text, SwMatch *match)
{
    g_auto(GStrv) bounds = g_strsplit(text, ",", -1);
    match->has_sprt = g_strv_length(bounds) == 2 &&
                      (match->elo0 = sw_word_number(bounds[0])) < (match->elo1 = sw_word_number(bounds[1]));
    if (!match->has_sprt)
        sw_cli_fail(SW_EXIT_BAD_USAGE,
                    _("--sprt takes two Elo differences, the lower first, as in 0,10; not “%s”"), text);
    return match->has_sprt;
}

static gboolean read_schedule(const Options *options, SwMatch *match)
{
    guint64 games = 0, game = 0, jobs = 1, timeout = USUAL_PATIENCE_SECONDS;
    guint64 random_moves = options->openings ? 0 : (guint64)match->config.variant->random_moves;
    g_autoptr(GError) error = NULL;
    match->seed = 1;
    if (!sw_cli_number("--games", options->games, 1, MOST_GAMES, &games) ||
        !sw_cli_number("--game", options->game, 1, games ? games : MOST_GAMES, &game) ||
        !sw_cli_number("--jobs", options->jobs, 1, MOST_JOBS, &jobs) ||
        !sw_cli_number("--seed", options->seed, 0, G_MAXUINT64, &match->seed) ||
        !sw_cli_number("--timeout", options->timeout, 1, 86400, &timeout) ||
        !sw_cli_number("--random-moves", options->random_moves, 0, SW_MAX_POINTS, &random_moves) ||
        (options->sprt && !read_sprt(options->sprt, match)))
        return FALSE;
    if (options->clock && !sw_time_control_parse(options->clock, &match->clock, &error)) {
        sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
        return FALSE;
    }
    match->first = (guint)MAX(game, 1);
    match->last = (guint)(game ? game : games);
    match->jobs = (guint)jobs;
    match->patience_ms = (guint)timeout * 1000;
    match->random_moves = (guint)random_moves;
    return TRUE;
}

/* A mistyped command or weights file is no way to lose every game. */
static gboolean can_play(const SwMatch *match, const SwMatchPlayer *player)
{
    if (player->weights) {
        g_autoptr(SwEngine) engine = sw_cli_create_engine(match->config.variant, player->weights);
        return engine != NULL;
    }
    g_autoptr(GError) error = NULL;
    g_strfreev(player->argv ? sw_host_resolve((const char *const *)player->argv, &error) : NULL);
    if (error)
        sw_cli_fail(SW_EXIT_BAD_INPUT, "%s", error->message);
    return !error;
}

static SwExit run(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_auto(SwMatch) match = {0};
    g_auto(GStrv) arguments = parse(argc, argv, &options, &match);
    if (!arguments || !sw_cli_setup_config(&options.setup, arguments[0], &match.config) ||
        !read_player(arguments[1], &options, 0, &match) || !read_player(arguments[2], &options, 1, &match) ||
        !read_schedule(&options, &match))
        return SW_EXIT_BAD_USAGE;
    tell_names_apart(&match);

    if (!sw_cli_check_encoding(options.encoding))
        return SW_EXIT_BAD_USAGE;
    if (!sw_cli_can_reach(options.openings) || !sw_cli_can_reach(match.folder) ||
        !can_play(&match, &match.players[0]) || !can_play(&match, &match.players[1]) ||
        (options.openings &&
         !(match.openings = sw_match_read_openings(options.openings, options.encoding, &match.config))) ||
        (match.folder && !sw_match_prepare_folder(&match)) ||
        (options.log && !(match.log = sw_cli_log_open(options.log))))
        return SW_EXIT_BAD_INPUT;
    if (match.last == 0)
        match.last = match.has_sprt   ? USUAL_SPRT_GAMES
                     : match.openings ? 2 * match.openings->len
                                      : USUAL_GAMES;
    SwExit status = sw_match_run(&match);
    return sw_cli_log_close(match.log) ? status : SW_EXIT_BAD_INPUT;
}

const SwCommand sw_command_match = {"match", N_("VARIANT PLAYER PLAYER"),
                                    N_("Play a match between two computer players"), run};
