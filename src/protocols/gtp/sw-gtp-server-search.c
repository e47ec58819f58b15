/* GTP's commands that search, and those that limit the searches. */
#include "sw-cleanup.h"
#include "sw-gtp-analysis.h"
#include "sw-gtp-server.h"

#include <math.h>

#define MOST_THREADS 64
#define LONGEST_SECONDS 1e7

typedef struct {
    SwGtp *gtp;
    const SwRequest *request;
    SwGtpFormat format;
    gint64 interval, last_report;
} Stream;

void sw_gtp_reset_clocks(SwGtp *gtp)
{
    gtp->clocks[0] = gtp->clocks[1] = sw_time_control_start(&gtp->record->time_control);
}

/* Reads exactly `count` numbers that are not negative. */
static gboolean read_numbers(char **words, guint count, double numbers[3])
{
    gboolean are_good = g_strv_length(words) == count;
    for (guint i = 0; i < count && are_good; i++) {
        numbers[i] = MIN(LONGEST_SECONDS, sw_word_number(words[i]));
        are_good = numbers[i] >= 0;
    }
    return are_good;
}

static const char *set_clock(SwGtp *gtp, SwTimeKind kind, const double numbers[3])
{
    SwTimeControl control = {kind, llround(numbers[0] * 1000), llround(numbers[1] * 1000), (guint)numbers[2]};
    if (kind != SW_TIME_NONE && kind != SW_TIME_FISCHER && (control.extra_ms == 0 || control.count == 0))
        control = (SwTimeControl){control.main_ms > 0 ? SW_TIME_ABSOLUTE : SW_TIME_NONE, control.main_ms};
    gtp->record->time_control = control;
    sw_gtp_reset_clocks(gtp);
    return NULL;
}

static const char *time_settings(SwGtp *gtp, char **arguments)
{
    double numbers[3] = {0};
    if (!read_numbers(arguments, 3, numbers))
        return SW_GTP_SYNTAX_ERROR;
    return set_clock(gtp, numbers[1] > 0 && numbers[2] == 0 ? SW_TIME_NONE : SW_TIME_CANADIAN, numbers);
}

static const char *named_time_settings(SwGtp *gtp, char **arguments)
{
    static const struct {
        const char *name;
        guint numbers;
    } kinds[] = {
        [SW_TIME_NONE] = {"none", 0},         [SW_TIME_ABSOLUTE] = {"absolute", 1},
        [SW_TIME_FISCHER] = {"fischer", 2},   [SW_TIME_BYO_YOMI] = {"byoyomi", 3},
        [SW_TIME_CANADIAN] = {"canadian", 3},
    };
    double numbers[3] = {0};
    for (SwTimeKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        if (sw_word_is(arguments[0], kinds[kind].name) &&
            read_numbers(arguments + 1, kinds[kind].numbers, numbers))
            return set_clock(gtp, kind, numbers);
    return SW_GTP_SYNTAX_ERROR;
}

static const char *time_left(SwGtp *gtp, char **arguments)
{
    SwColor color;
    if (!sw_gtp_parse_color(arguments[0], &color) || isnan(sw_word_number(arguments[1])) ||
        isnan(sw_word_number(arguments[2])))
        return SW_GTP_SYNTAX_ERROR;
    gtp->clocks[sw_side(color)] =
        (SwClockReading){llround(CLAMP(sw_word_number(arguments[1]), 0, LONGEST_SECONDS) * 1000),
                         (guint)MIN(sw_word_count(arguments[2]), G_MAXUINT16), TRUE};
    return NULL;
}

static const char *set_parameter(SwGtp *gtp, char **arguments)
{
    double value = sw_word_number(arguments[1]);
    if (isnan(value) || value <= 0)
        return SW_GTP_SYNTAX_ERROR;
    if (g_str_equal(arguments[0], "maxVisits") || g_str_equal(arguments[0], "maxPlayouts"))
        gtp->limits.nodes = sw_word_count(arguments[1]);
    else if (g_str_equal(arguments[0], "maxTime"))
        gtp->limits.move_ms = (gint64)ceil(MIN(value, LONGEST_SECONDS) * 1000);
    else if (g_str_equal(arguments[0], "numSearchThreads"))
        gtp->limits.threads = (guint)MIN(value, MOST_THREADS);
    else
        return "unknown parameter";
    return NULL;
}

/* A time_left is heeded even where no time_settings foretold it. */
static SwTimeControl control_for(SwGtp *gtp, SwClockReading reading)
{
    SwTimeControl control = gtp->record->time_control;
    if (reading.count > 0 && control.count == 0)
        return (SwTimeControl){SW_TIME_CANADIAN, 0, reading.left_ms, reading.count};
    if (control.kind == SW_TIME_NONE && reading.known && reading.left_ms > 0)
        control.kind = SW_TIME_ABSOLUTE;
    return control;
}

static void send_report(const Stream *stream, const SwAnalysis *analysis)
{
    g_autofree char *line = sw_gtp_analysis_print(analysis, &stream->format, stream->request->position);
    if (*line)
        sw_server_say(stream->gtp->server, "%s", line);
}

static void report(SwAnalysis *analysis, gpointer data)
{
    Stream *stream = data;
    gint64 now = g_get_monotonic_time();
    /* Reports come at a pace of their own, so one that is slightly early counts. */
    if (stream->last_report && now - stream->last_report < stream->interval * 9 / 10)
        return;
    stream->last_report = now;
    send_report(stream, analysis);
}

/* "allow COLOR POINTS DEPTH" or "avoid …". Only the first move can be steered. */
static gboolean restrict_moves(SwRequest *request, char **words)
{
    SwColor color;
    if (g_strv_length(words) < 4 || !sw_gtp_parse_color(words[1], &color) || sw_word_count(words[3]) == 0)
        return FALSE;
    g_auto(GStrv) names = g_strsplit(words[2], ",", -1);
    g_autoptr(SwRequest) named = sw_request_new(request->position);
    named->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (char **name = names; *name; name++) {
        SwMove move;
        if (!sw_move_parse(&request->position->config, *name, &move))
            return FALSE;
        g_array_append_val(named->allowed, move);
    }
    if (color != sw_position_turn(request->position).color)
        return TRUE;

    SwMove moves[SW_MAX_MOVES];
    guint count = sw_request_root_moves(request, moves);
    g_clear_pointer(&request->allowed, g_array_unref);
    request->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; i < count; i++)
        if (sw_request_allows(named, moves[i]) == sw_word_is(words[0], "allow"))
            g_array_append_val(request->allowed, moves[i]);
    if (sw_word_is(words[0], "allow"))
        request->limits.lines = request->allowed->len;
    return request->allowed->len > 0;
}

static gboolean open_stream(Stream *stream, SwRequest *request, char **words)
{
    SwGtp *gtp = stream->gtp;
    double centiseconds = sw_word_number(*words);
    words += !isnan(centiseconds);
    for (; *words; words += 2) {
        if (!words[1])
            return FALSE;
        if (sw_word_is(*words, "allow") || sw_word_is(*words, "avoid")) {
            if (!restrict_moves(request, words))
                return FALSE;
            words += 2;
        } else if (sw_word_is(*words, "interval")) {
            centiseconds = sw_word_number(words[1]);
        } else if (sw_word_is(*words, "ownership")) {
            stream->format.ownership = sw_word_is(words[1], "true");
        } else if (sw_word_is(*words, "rootInfo")) {
            stream->format.root_info = sw_word_is(words[1], "true");
        } else if (sw_word_is(*words, "maxmoves")) {
            stream->format.most_moves = (guint)MIN(sw_word_count(words[1]), SW_MAX_MOVES);
        } else if (sw_word_is(*words, "minmoves")) {
            request->limits.lines = (guint)MIN(sw_word_count(words[1]), SW_MAX_MOVES);
        }
    }
    stream->request = request;
    stream->format.dialect = g_str_has_prefix(gtp->command, "kata-") ? SW_GTP_KATAGO : SW_GTP_LEELA;
    stream->interval = centiseconds > 0 ? (gint64)MIN(centiseconds, LONGEST_SECONDS) * 10000 : 0;
    request->progress = report;
    request->progress_data = stream;
    sw_server_say(gtp->server, "=%s", gtp->id);
    gtp->streamed = TRUE;
    return TRUE;
}

/* The colour is optional in the commands that stream. */
static SwRequest *request_for(SwGtp *gtp, char ***arguments)
{
    g_autoptr(SwPosition) position = sw_gtp_dup_position(gtp);
    SwColor mover = sw_position_turn(position).color;
    *arguments += sw_gtp_parse_color(**arguments, &mover);
    SwRequest *request = sw_gtp_request_for(gtp, mover);
    request->limits = gtp->limits;
    return request;
}

static SwLineEffect stop_at_any_line(SwServer *server, char **words)
{
    return words[0] && words[0][0] == '#' ? SW_LINE_WAITS : SW_LINE_STOPS;
}

static const char *analyze(SwGtp *gtp, char **arguments)
{
    g_autoptr(SwRequest) request = request_for(gtp, &arguments);
    Stream stream = {gtp};
    sw_limits_open(&request->limits);
    if (!open_stream(&stream, request, arguments))
        return SW_GTP_SYNTAX_ERROR;
    g_autoptr(SwAnalysis) analysis = sw_server_search(gtp->server, request, stop_at_any_line, NULL);
    if (analysis)
        send_report(&stream, analysis);
    return NULL;
}

static const char *generate_move(SwGtp *gtp, char **arguments)
{
    gboolean streams = g_str_has_suffix(gtp->command, "_analyze");
    char **rest = arguments;
    g_autoptr(SwRequest) request = request_for(gtp, &rest);
    Stream stream = {gtp};
    if (streams ? !open_stream(&stream, request, rest) : rest == arguments)
        return SW_GTP_SYNTAX_ERROR;

    SwColor mover = sw_position_turn(request->position).color;
    SwClockReading *reading = &gtp->clocks[sw_side(mover)];
    SwTimeControl control = control_for(gtp, *reading);
    request->limits.clock = sw_time_control_time_left(&control, *reading);
    request->cleans_up = g_str_has_suffix(gtp->command, "_cleanup");
    SwEngine *own = gtp->server->options->engine;
    g_autoptr(SwEngine) engine = request->cleans_up ? sw_cleanup_engine_new(own) : g_object_ref(own);
    SwMove move;
    g_autoptr(SwAnalysis) analysis = sw_server_choose(gtp->server, engine, request, NULL, &move, NULL);
    if (!analysis)
        return "cannot generate a move";

    if (streams)
        send_report(&stream, analysis);
    g_string_append_printf(gtp->answer, "%s%s", streams ? "play " : "",
                           analysis->resigns ? "resign" : sw_move_print(&gtp->record->config, move).text);
    if (analysis->resigns || g_str_has_prefix(gtp->command, "reg_"))
        return NULL;
    sw_node_add_move(sw_node_line_end(gtp->record->root), mover, move);
    /* For a controller that sends no time_left. */
    sw_time_control_spend(&control, reading, request->effort.wall_us / 1000 + 1);
    sw_time_control_finish_move(&control, reading);
    reading->left_ms += control.kind != SW_TIME_NONE && reading->left_ms == 0;
    return NULL;
}

const SwGtpCommand sw_gtp_search_commands[] = {
    {"genmove", 1, generate_move},
    {"reg_genmove", 1, generate_move},
    {"kgs-genmove_cleanup", 1, generate_move},
    {"lz-genmove_analyze", 0, generate_move},
    {"kata-genmove_analyze", 0, generate_move},
    {"lz-analyze", 0, analyze},
    {"kata-analyze", 0, analyze},
    {"time_settings", 3, time_settings},
    {"kgs-time_settings", 1, named_time_settings},
    {"kata-time_settings", 1, named_time_settings},
    {"time_left", 3, time_left},
    {"kata-set-param", 2, set_parameter},
    {NULL},
};
