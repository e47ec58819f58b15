#include "sw-server-private.h"

#include <poll.h>

/*
 * A script that is piped in ends before its searches do, and still wants their answers. So they may go on
 * for a while after "quit", and for longer after the end of the input.
 */
#define AFTER_QUIT_MS 500
#define AFTER_INPUT_MS SW_DEFAULT_MOVE_MS
#define UNTIMED_AFTER_INPUT_MS 30000

typedef struct {
    SwEngine *engine;
    SwRequest *request;
    GCancellable *done; /* for its file descriptor */
    GError *error;
} Search;

static void take_line(char *line, gpointer server)
{
    g_queue_push_tail(&((SwServer *)server)->lines, line);
}

/* Waits for input, for `other` or for a monotonic time. Returns FALSE if nobody reads our output any more. */
static gboolean listen_for(SwServer *server, int other, gint64 until)
{
    struct pollfd fds[] = {
        {server->input_closed ? -1 : server->options->input, POLLIN},
        {other, POLLIN},
        {until == 0 ? -1 : fileno(server->options->output), 0},
    };
    gint64 wait_ms =
        until == 0 || until == G_MAXINT64 ? -1 : MAX((until - g_get_monotonic_time()) / 1000 + 1, 0);
    if (poll(fds, G_N_ELEMENTS(fds), (int)wait_ms) > 0 && fds[0].revents)
        server->input_closed = !sw_line_reader_read(&server->reader, fds[0].fd);
    return fds[2].revents == 0;
}

char *sw_server_read(SwServer *server)
{
    while (server->lines.length == 0 && !server->input_closed)
        listen_for(server, -1, 0);
    return g_queue_pop_head(&server->lines);
}

void sw_server_say(SwServer *server, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    (void)fprintf(server->options->output, "%s\n", line);
    (void)fflush(server->options->output);
}

static gpointer search_in_thread(gpointer data)
{
    Search *search = data;
    SwAnalysis *analysis = sw_engine_search(search->engine, search->request, NULL, &search->error);
    /* An endless search that has nothing left to learn would otherwise say nothing until it is stopped. */
    if (analysis && sw_limits_are_open(&search->request->limits) && !sw_request_is_stopped(search->request))
        sw_request_report(search->request, analysis);
    g_cancellable_cancel(search->done);
    return analysis;
}

/* How many more milliseconds the waiting lines allow the search, or -1 for any number. */
static gint64 find_allowance(SwServer *server, const SwLimits *limits, SwLineJudge judge)
{
    gboolean is_open = sw_limits_are_open(limits);
    for (GList *link = server->lines.head, *next = NULL; link && judge; link = next) {
        g_auto(GStrv) words = sw_words(link->data);
        SwLineEffect effect = judge(server, words);
        next = link->next;
        if (effect == SW_LINE_ANSWERED) {
            g_free(link->data);
            g_queue_delete_link(&server->lines, link);
        } else if (effect == SW_LINE_STOPS || (is_open && effect != SW_LINE_WAITS)) {
            return 0;
        } else if (effect == SW_LINE_QUITS) {
            return AFTER_QUIT_MS;
        } else if (effect == SW_LINE_SEARCHES) {
            break;
        }
    }
    if (!server->input_closed)
        return -1;
    return is_open                                        ? 0
           : limits->move_ms > 0 || limits->clock.running ? AFTER_INPUT_MS
                                                          : UNTIMED_AFTER_INPUT_MS;
}

static SwAnalysis *search_with(SwServer *server, SwEngine *engine, SwRequest *request, SwLineJudge judge,
                               GError **error)
{
    g_autoptr(GCancellable) done = g_cancellable_new();
    Search search = {engine, request, done};
    int done_fd = g_cancellable_get_fd(done);
    GThread *thread = g_thread_new("search", search_in_thread, &search);
    gboolean awaits_stop = sw_limits_are_open(&request->limits);
    gint64 stop_at = G_MAXINT64;

    while (awaits_stop || !g_cancellable_is_cancelled(done)) {
        gint64 allowance = find_allowance(server, &request->limits, judge), now = g_get_monotonic_time();
        if (allowance >= 0)
            stop_at = MIN(stop_at, now + allowance * G_TIME_SPAN_MILLISECOND);
        if (now >= stop_at || !listen_for(server, awaits_stop ? -1 : done_fd, stop_at)) {
            sw_request_stop(request);
            break;
        }
    }
    SwAnalysis *analysis = g_thread_join(thread);
    g_cancellable_release_fd(done);
    if (search.error)
        g_propagate_error(error, search.error);
    return analysis;
}

SwAnalysis *sw_server_search(SwServer *server, SwRequest *request, SwLineJudge judge, GError **error)
{
    return search_with(server, server->options->engine, request, judge, error);
}

SwAnalysis *sw_server_choose(SwServer *server, SwEngine *engine, SwRequest *request, SwLineJudge judge,
                             SwMove *move, GError **error)
{
    const SwServerOptions *options = server->options;
    const SwLevel *level = &request->position->config.variant->levels[server->level - 1];
    sw_level_apply(level, request);
    SwAnalysis *analysis = search_with(server, engine, request, judge, error);
    if (!analysis)
        return NULL;
    *move = sw_level_choose(level, request, analysis);
    if (options->chose)
        options->chose(request, analysis, *move, options->data);
    return analysis;
}

void sw_server_warm_up(const SwVariant *variant)
{
    g_autoptr(SwEngine) engine = variant->create_engine();
    g_autoptr(SwPosition) position = sw_position_new_sample(variant);
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = (SwLimits){.nodes = 1, .memory_bytes = 1 << 16};
    g_autoptr(SwAnalysis) unwanted = sw_engine_search(engine, request, NULL, NULL);
}

void sw_serve(const SwServerOptions *options)
{
    static void (*const servers[SW_PROTOCOL_NONE])(SwServer *) = {
        [SW_PROTOCOL_GTP] = sw_serve_gtp,
        [SW_PROTOCOL_GOMOCUP] = sw_serve_gomocup,
        [SW_PROTOCOL_UAI] = sw_serve_uai,
    };
    SwProtocol protocol = sw_protocol_for(options->config.variant);
    g_return_if_fail(protocol != SW_PROTOCOL_NONE);
    SwServer server = {options, options->level, {take_line, &server}};
    sw_server_warm_up(options->config.variant);
    servers[protocol](&server);
    sw_line_reader_finish(&server.reader);
    g_queue_clear_full(&server.lines, g_free);
}
