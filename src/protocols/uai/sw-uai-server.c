#include "sw-config.h"
#include "sw-fen.h"
#include "sw-server-private.h"

#include <math.h>

#define MOST_THREADS 64
#define MOST_HASH_MIB 4096
#define USUAL_HASH_MIB 16

typedef struct {
    SwServer *server;
    SwRequest *game; /* only its start and moves */
    SwLimits limits;
} Uai;

static void complain(Uai *uai, const char *problem, const char *word)
{
    sw_server_say(uai->server, "info string error: %s%s%.80s", problem, word ? ": " : "", word ? word : "");
}

static void introduce(Uai *uai)
{
    sw_server_say(uai->server,
                  "id name Stoneware " SW_VERSION "\nid author The Stoneware authors\n"
                  "option name Level type spin default %u min 1 max %d\n"
                  "option name Threads type spin default %u min 1 max %d\n"
                  "option name Hash type spin default %d min 1 max %d\n"
                  "option name MultiPV type spin default 1 min 1 max %d\nuaiok",
                  uai->server->options->level, SW_LEVEL_COUNT, MAX(uai->server->options->limits.threads, 1),
                  MOST_THREADS, USUAL_HASH_MIB, MOST_HASH_MIB, SW_MAX_MOVES);
}

static void set_option(Uai *uai, char **words)
{
    guint64 value = g_strv_length(words) == 4 && sw_word_is(words[0], "name") && sw_word_is(words[2], "value")
                        ? sw_word_count(words[3])
                        : 0;
    if (value == 0)
        complain(uai, "expected setoption name NAME value NUMBER", NULL);
    else if (sw_word_is(words[1], "Level"))
        uai->server->level = (guint)MIN(value, SW_LEVEL_COUNT);
    else if (sw_word_is(words[1], "Threads"))
        uai->limits.threads = (guint)MIN(value, MOST_THREADS);
    else if (sw_word_is(words[1], "Hash"))
        uai->limits.memory_bytes = (gsize)MIN(value, MOST_HASH_MIB) << 20;
    else if (sw_word_is(words[1], "MultiPV"))
        uai->limits.lines = (guint)MIN(value, SW_MAX_MOVES);
    else
        complain(uai, "unknown option", words[1]);
}

static void start_game(Uai *uai)
{
    g_autoptr(SwPosition) start = sw_position_new_start(&uai->server->options->config);
    g_clear_pointer(&uai->game, sw_request_unref);
    uai->game = sw_request_new(start);
}

static void set_position(Uai *uai, char **words)
{
    const SwConfig *config = &uai->server->options->config;
    g_autoptr(GString) fen = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    char **word = words + (words[0] != NULL);
    for (; *word && !sw_word_is(*word, "moves"); word++)
        g_string_append_printf(fen, fen->len ? " %s" : "%s", *word);
    g_autoptr(SwPosition) start =
        sw_word_is(words[0], "fen")                     ? sw_fen_parse(fen->str, config->variant, &error)
        : sw_word_is(words[0], "startpos") && !fen->len ? sw_position_new_start(config)
                                                        : NULL;
    if (!start) {
        complain(uai, error ? error->message : "expected position startpos or position fen FEN", NULL);
        return;
    }

    g_autoptr(SwRequest) game = sw_request_new(start);
    for (word += *word != NULL; *word; word++) {
        SwMove move;
        SwJudgement judgement = {SW_ILLEGAL};
        if (sw_move_parse(config, *word, &move))
            judgement = sw_position_judge(game->position, move);
        if (judgement.verdict == SW_ILLEGAL) {
            complain(uai, "illegal move", *word);
            return;
        }
        sw_request_add_move(game, sw_position_turn(game->position).color, judgement.move);
    }
    sw_request_unref(uai->game);
    uai->game = g_steal_pointer(&game);
}

static void append_score(GString *line, const SwCandidate *candidate, SwColor mover)
{
    double chance = sw_chance_for(mover, candidate->win_chance);
    int plies = (int)candidate->plies_to_end;
    if (candidate->proven && chance != 0.5 && plies > 0)
        g_string_append_printf(line, " score mate %d", chance > 0.5 ? (plies + 1) / 2 : -MAX(plies / 2, 1));
    else if (!isnan(candidate->score))
        g_string_append_printf(line, " score cp %ld",
                               lround(candidate->score * (mover == SW_BLACK ? 100 : -100)));
    if (!isnan(chance))
        g_string_append_printf(line, " wdl %ld 0 %ld", lround(chance * 1000), 1000 - lround(chance * 1000));
}

typedef struct {
    SwServer *server;
    const SwRequest *request;
} Report;

static void report(SwAnalysis *analysis, gpointer data)
{
    const SwRequest *request = ((Report *)data)->request;
    for (guint rank = 0; rank < MIN(analysis->candidates->len, MAX(request->limits.lines, 1)); rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        g_autoptr(GString) line = g_string_new(NULL);
        g_string_printf(line, "info depth %u multipv %u", analysis->depth, rank + 1);
        append_score(line, candidate, sw_position_turn(request->position).color);
        g_string_append_printf(
            line, " nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT " nps %" G_GUINT64_FORMAT " pv",
            analysis->nodes, analysis->microseconds / 1000,
            analysis->nodes * G_USEC_PER_SEC / (guint64)MAX(analysis->microseconds, 1));
        for (guint i = 0; i < candidate->line_length; i++)
            g_string_append_printf(line, " %s",
                                   sw_move_print(&request->position->config, candidate->line[i]).text);
        sw_server_say(((Report *)data)->server, "%s", line->str);
    }
}

static gboolean read_limit(SwLimits *limits, SwColor mover, const char *name, const char *text)
{
    guint64 value = sw_word_count(text);
    gboolean is_mine = (g_ascii_tolower(name[0]) == 'b') == (mover == SW_BLACK);
    if (sw_word_is(name, "movetime")) {
        limits->move_ms = (gint64)CLAMP(value, 1, G_MAXINT);
    } else if (sw_word_is(name, "nodes")) {
        limits->nodes = MAX(value, 1);
    } else if (sw_word_is(name, "depth")) {
        limits->depth = (guint)CLAMP(value, 1, G_MAXUINT16);
    } else if (sw_word_is(name, "movestogo")) {
        limits->clock.period_moves = (guint)MIN(value, G_MAXUINT16);
    } else if (sw_word_is(name, "btime") || sw_word_is(name, "wtime")) {
        limits->clock.running |= is_mine;
        limits->clock.main_ms = is_mine ? (gint64)MIN(value, G_MAXINT) : limits->clock.main_ms;
    } else if (sw_word_is(name, "binc") || sw_word_is(name, "winc")) {
        limits->clock.increment_ms = is_mine ? (gint64)MIN(value, G_MAXINT) : limits->clock.increment_ms;
    } else {
        return FALSE;
    }
    return !isnan(sw_word_number(text));
}

static char **read_moves(char **words, SwRequest *request)
{
    SwMove move;
    for (; *words && sw_move_parse(&request->position->config, *words, &move); words++) {
        SwJudgement judgement = sw_position_judge(request->position, move);
        if (judgement.verdict == SW_ILLEGAL)
            break;
        if (!request->allowed)
            request->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
        g_array_append_val(request->allowed, judgement.move);
    }
    return words;
}

static SwLineEffect judge_line(SwServer *server, char **words)
{
    if (sw_word_is(words[0], "isready")) {
        sw_server_say(server, "readyok");
        return SW_LINE_ANSWERED;
    }
    return sw_word_is(words[0], "stop")   ? SW_LINE_STOPS
           : sw_word_is(words[0], "quit") ? SW_LINE_QUITS
           : sw_word_is(words[0], "go")   ? SW_LINE_SEARCHES
                                          : SW_LINE_WAITS;
}

static void go(Uai *uai, char **words)
{
    SwServer *server = uai->server;
    g_autoptr(SwRequest) request = sw_request_new_like(uai->game);
    gboolean is_infinite = FALSE;
    request->limits = uai->limits;
    while (*words) {
        const char *name = *words++;
        if (sw_word_is(name, "infinite")) {
            is_infinite = TRUE;
        } else if (sw_word_is(name, "searchmoves")) {
            words = read_moves(words, request);
        } else if (read_limit(&request->limits, sw_position_turn(request->position).color, name, *words)) {
            words++;
        } else {
            complain(uai, "bad limit", name);
            return;
        }
    }
    if (is_infinite)
        sw_limits_open(&request->limits);

    Report listener = {server, request};
    request->progress = report;
    request->progress_data = &listener;
    SwMove move = SW_PASS;
    g_autoptr(SwAnalysis) analysis =
        is_infinite ? sw_server_search(server, request, judge_line, NULL)
                    : sw_server_choose(server, server->options->engine, request, judge_line, &move, NULL);
    if (analysis && is_infinite)
        move = sw_analysis_candidate(analysis, 0)->line[0];
    if (analysis)
        report(analysis, &listener);
    else
        complain(uai, "the game is over", NULL);
    sw_server_say(server, "bestmove %s", sw_move_print(&request->position->config, move).text);
}

void sw_serve_uai(SwServer *server)
{
    Uai uai = {server, NULL, server->options->limits};
    start_game(&uai);
    for (;;) {
        g_autofree char *line = sw_server_read(server);
        g_auto(GStrv) words = sw_words(line ? line : "quit");
        if (sw_word_is(words[0], "quit"))
            break;
        if (sw_word_is(words[0], "uai"))
            introduce(&uai);
        else if (sw_word_is(words[0], "isready"))
            sw_server_say(server, "readyok");
        else if (sw_word_is(words[0], "uainewgame"))
            start_game(&uai);
        else if (sw_word_is(words[0], "setoption"))
            set_option(&uai, words + 1);
        else if (sw_word_is(words[0], "position"))
            set_position(&uai, words + 1);
        else if (sw_word_is(words[0], "go"))
            go(&uai, words + 1);
        else if (words[0] && !sw_word_is(words[0], "stop"))
            complain(&uai, "unknown command", words[0]);
    }
    sw_request_unref(uai.game);
}
