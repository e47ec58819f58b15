#include "sw-gtp-driver.h"

#include "sw-gtp-analysis.h"
#include "sw-level.h"

#include <math.h>

#define REPORT_CENTISECONDS 10
#define SEAT_REPORT_CENTISECONDS 100
#define LONGEST_ANSWER (1 << 20)

G_DEFINE_FINAL_TYPE(SwGtpDriver, sw_gtp_driver, SW_TYPE_DRIVER)

/* A banner may begin with a row of "=" too. */
static gboolean opens_answer(const char *line)
{
    return (line[0] == '=' || line[0] == '?') && line[1] != line[0];
}

static char *hear_first_line(SwGtpDriver *self, GError **error)
{
    for (;;) {
        char *line = sw_driver_hear(SW_DRIVER(self), error);
        if (!line || opens_answer(line))
            return line;
        g_free(line);
    }
}

/* With its "=" or "?". */
static char *hear_answer(SwGtpDriver *self, GError **error)
{
    g_autofree char *first = hear_first_line(self, error);
    if (!first)
        return NULL;
    g_autoptr(GString) answer = g_string_new(first);
    for (;;) {
        g_autofree char *line = sw_driver_hear(SW_DRIVER(self), error);
        if (!line)
            return NULL;
        if (!*g_strstrip(line))
            return g_string_free(g_steal_pointer(&answer), FALSE);
        if (answer->len < LONGEST_ANSWER)
            g_string_append_printf(answer, "\n%s", line);
    }
}

char *sw_gtp_driver_try(SwGtpDriver *self, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sw_driver_say(SW_DRIVER(self), "%s", command);
    g_autofree char *answer = hear_answer(self, error);
    return answer && answer[0] == '=' ? g_strstrip(g_strdup(answer + 1)) : NULL;
}

gboolean sw_gtp_driver_order(SwGtpDriver *self, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sw_driver_say(SW_DRIVER(self), "%s", command);
    g_autofree char *answer = hear_answer(self, error);
    return answer &&
           (answer[0] == '=' || sw_driver_refused(SW_DRIVER(self), command, g_strstrip(answer + 1), error));
}

gboolean sw_gtp_driver_knows(SwGtpDriver *self, const char *command)
{
    return g_strv_contains((const char *const *)self->commands, command);
}

static void hail(SwDriver *driver, const SwConfig *config)
{
    SwGtpDriver *self = SW_GTP_DRIVER(driver);
    self->hello_begun = self->seeded = FALSE;
    self->config.variant = NULL;
    g_clear_pointer(&self->limits_told, g_free);
    g_clear_pointer(&self->commands, g_strfreev);
    sw_driver_say(driver, "protocol_version");
}

static gboolean hear_hello(SwDriver *driver, const char *line, GError **error)
{
    SwGtpDriver *self = SW_GTP_DRIVER(driver);
    self->hello_begun |= opens_answer(line);
    return self->hello_begun && line[strspn(line, " ")] == '\0';
}

static gboolean greet(SwDriver *driver, GError **error)
{
    SwGtpDriver *self = SW_GTP_DRIVER(driver);
    g_autofree char *name = sw_gtp_driver_try(self, error, "name");
    g_autofree char *version = *error ? NULL : sw_gtp_driver_try(self, error, "version");
    g_autofree char *commands = *error ? NULL : sw_gtp_driver_try(self, error, "list_commands");
    sw_driver_set_identity(driver, name, version);
    self->commands = sw_words(commands ? commands : "");
    return !*error;
}

static void advise(SwGtpDriver *self, const char *command, GError **error)
{
    if (!*error)
        g_free(sw_gtp_driver_try(self, error, "%s", command));
}

/* Plain GTP has only whole seconds. */
static void append_seconds(SwGtpDriver *self, GString *command, gint64 milliseconds,
                           double (*to_whole)(double))
{
    double seconds = (double)milliseconds / 1000;
    sw_append_number(command, sw_gtp_driver_knows(self, "kata-time_settings") ? seconds : to_whole(seconds));
}

static char *time_settings_for(SwGtpDriver *self, const SwLimits *limits)
{
    const SwTimeLeft *clock = &limits->clock;
    gboolean is_fischer = clock->increment_ms > 0 && sw_gtp_driver_knows(self, "kata-time_settings");
    GString *command = g_string_new(is_fischer ? "kata-time_settings fischer" : "time_settings");
    append_seconds(self, command, clock->main_ms, ceil);
    gint64 period_ms = clock->running ? clock->period_ms : limits->move_ms;
    append_seconds(self, command, is_fischer ? clock->increment_ms : period_ms, ceil);
    if (!is_fischer)
        g_string_append_printf(command, " %u", clock->running ? clock->period_moves : 1);
    return g_string_free(command, FALSE);
}

static gboolean set_parameter(SwGtpDriver *self, const char *name, double value, GError **error)
{
    if (*error || value <= 0 || !sw_gtp_driver_knows(self, "kata-set-param"))
        return FALSE;
    g_autoptr(GString) text = g_string_new(name);
    sw_append_number(text, value);
    g_autofree char *answer = sw_gtp_driver_try(self, error, "kata-set-param %s", text->str);
    return answer != NULL;
}

static gboolean tell_limits(SwGtpDriver *self, const SwLimits *limits, SwColor mover, GError **error)
{
    g_autofree char *summary =
        g_strdup_printf("%d %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %u", limits->clock.running,
                        limits->move_ms, limits->nodes, limits->threads);
    if (g_strcmp0(summary, self->limits_told) != 0) {
        g_free(self->limits_told);
        self->limits_told = g_steal_pointer(&summary);
        set_parameter(self, "maxVisits", (double)limits->nodes, error);
        set_parameter(self, "numSearchThreads", limits->threads, error);
        gboolean took_time = set_parameter(self, "maxTime", (double)limits->move_ms / 1000, error);
        g_autofree char *settings = time_settings_for(self, limits);
        if (limits->clock.running || (limits->move_ms > 0 && !took_time))
            advise(self, settings, error);
    }
    if (limits->clock.running) {
        gboolean in_overtime = limits->clock.main_ms == 0;
        g_autoptr(GString) command = g_string_new(mover == SW_BLACK ? "time_left b" : "time_left w");
        append_seconds(self, command, in_overtime ? limits->clock.period_ms : limits->clock.main_ms, floor);
        g_string_append_printf(command, " %u", in_overtime ? limits->clock.period_moves : 0);
        advise(self, command->str, error);
    }
    if (!*error && !self->seeded && sw_gtp_driver_knows(self, "set_random_seed"))
        g_free(sw_gtp_driver_try(self, error, "set_random_seed %u", (guint)(limits->seed % G_MAXINT)));
    self->seeded = TRUE;
    return !*error;
}

/* Reads an answer that may stream reports. `move` gets the last of its other lines. */
static SwAnalysis *hear_search(SwGtpDriver *self, const SwRequest *request, const char *command, char **move,
                               GError **error)
{
    SwDriver *driver = SW_DRIVER(self);
    SwGtpDialect dialect = g_str_has_prefix(command, "kata-") ? SW_GTP_KATAGO : SW_GTP_LEELA;
    g_autoptr(SwAnalysis) latest = sw_analysis_new();
    g_autofree char *line = hear_first_line(self, error);
    gboolean refused = line && line[0] == '?';
    if (!line)
        return NULL;

    const char *text = g_strstrip(line + 1);
    do {
        g_autoptr(SwAnalysis) report = sw_gtp_analysis_parse(text, dialect, request->position);
        if (report->candidates->len > 0) {
            sw_analysis_unref(latest);
            latest = g_steal_pointer(&report);
            sw_driver_report(driver, latest);
            /* The root has a visit of its own. */
            if (request->limits.nodes > 0 && latest->nodes + 1 >= request->limits.nodes)
                sw_driver_interrupt_at(driver, 0);
        } else if (*text) {
            g_free(*move);
            *move = g_strdup(g_str_has_prefix(text, "play ") ? text + strlen("play ") : text);
        }
        g_free(line);
        line = sw_driver_hear(driver, error);
    } while (line && *(text = g_strstrip(line)));

    if (line && refused && request->allowed)
        sw_driver_cannot(driver, error);
    else if (line && refused)
        sw_driver_refused(driver, command, *move ? *move : "", error);
    return *error ? NULL : g_steal_pointer(&latest);
}

static const char *first_known(SwGtpDriver *self, const char *first, const char *second)
{
    return sw_gtp_driver_knows(self, first) ? first : sw_gtp_driver_knows(self, second) ? second : NULL;
}

static SwAnalysis *generate_move(SwGtpDriver *self, const SwRequest *request, GError **error)
{
    SwDriver *driver = SW_DRIVER(self);
    SwColor mover = sw_position_turn(request->position).color;
    const char *streaming = first_known(self, "kata-genmove_analyze", "lz-genmove_analyze");
    gboolean cleans_up = request->cleans_up && sw_gtp_driver_knows(self, "kgs-genmove_cleanup");
    const char *command = cleans_up ? "kgs-genmove_cleanup" : streaming ? streaming : "genmove";
    if (!tell_limits(self, &request->limits, mover, error))
        return NULL;
    if (command == streaming)
        sw_driver_say(driver, "%s %c %d", command, sw_gtp_color(mover), SEAT_REPORT_CENTISECONDS);
    else
        sw_driver_say(driver, "%s %c", command, sw_gtp_color(mover));
    sw_driver_await_search(driver, NULL);

    g_autofree char *text = NULL;
    g_autoptr(SwAnalysis) analysis = hear_search(self, request, command, &text, error);
    SwPlayedMove played = {mover, SW_PASS};
    if (!analysis)
        return NULL;
    analysis->resigns = sw_word_is(text, "resign");
    if (analysis->resigns) {
        if (analysis->candidates->len == 0)
            sw_analysis_add(analysis, SW_PASS);
    } else if (text && sw_move_parse(&request->position->config, text, &played.move)) {
        g_array_append_val(self->told.moves, played);
        sw_analysis_put_first(analysis, played.move);
    } else {
        sw_driver_gave_no_move(driver, text ? text : "", error);
        return NULL;
    }
    return g_steal_pointer(&analysis);
}

static SwAnalysis *analyse(SwGtpDriver *self, const SwRequest *request, const char *name, GError **error)
{
    SwDriver *driver = SW_DRIVER(self);
    char mover = sw_gtp_color(sw_position_turn(request->position).color);
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_printf(command, "%s %c %d", name, mover, REPORT_CENTISECONDS);
    if (g_str_has_prefix(name, "kata-"))
        g_string_append(command, " ownership true");
    if (request->allowed) {
        g_string_append_printf(command, " allow %c", mover);
        for (guint i = 0; i < request->allowed->len; i++)
            g_string_append_printf(
                command, "%c%s", i ? ',' : ' ',
                sw_move_print(&self->config, g_array_index(request->allowed, SwMove, i)).text);
        g_string_append(command, " 1");
    }
    sw_driver_say(driver, "%s", command->str);
    /* Any command ends the stream. */
    sw_driver_await_stream(driver, "protocol_version");
    gint64 move_ms = request->limits.move_ms;
    if (move_ms == 0 && request->limits.nodes == 0 && !sw_limits_are_open(&request->limits))
        move_ms = SW_DEFAULT_MOVE_MS;
    if (move_ms > 0)
        sw_driver_interrupt_at(driver, g_get_monotonic_time() + move_ms * G_TIME_SPAN_MILLISECOND);

    g_autofree char *other = NULL;
    g_autoptr(SwAnalysis) analysis = hear_search(self, request, name, &other, error);
    if (sw_driver_has_interrupted(driver) && !g_error_matches(*error, SW_ERROR, SW_ERROR_ENGINE)) {
        g_autoptr(GError) failure = NULL;
        g_free(hear_answer(self, &failure));
        if (failure) {
            g_clear_error(error);
            g_propagate_error(error, g_steal_pointer(&failure));
        }
    }
    if (!*error && analysis->candidates->len == 0 && (request->allowed || sw_driver_has_interrupted(driver)))
        sw_driver_cannot(driver, error);
    else if (!*error && analysis->candidates->len == 0)
        sw_driver_gave_no_move(driver, other ? other : "", error);
    return *error ? NULL : g_steal_pointer(&analysis);
}

static SwAnalysis *find_dead_stones(SwGtpDriver *self, const SwRequest *request, GError **error)
{
    g_autofree char *answer = sw_gtp_driver_try(self, error, "final_status_list dead");
    if (!answer) {
        if (!*error)
            sw_driver_cannot(SW_DRIVER(self), error);
        return NULL;
    }
    SwAnalysis *analysis = sw_analysis_new();
    g_auto(GStrv) words = sw_words(answer);
    for (char **word = words; *word; word++) {
        SwPoint point;
        if (sw_point_parse(&self->config, *word, &point) &&
            sw_position_point(request->position, point) != SW_EMPTY)
            sw_point_set_add(&analysis->dead, point);
    }
    return analysis;
}

static SwAnalysis *think(SwDriver *driver, SwRequest *request, GError **error)
{
    SwGtpDriver *self = SW_GTP_DRIVER(driver);
    const char *stream = first_known(self, "kata-analyze", "lz-analyze");
    if (request->allowed && !stream) {
        sw_driver_cannot(driver, error);
        return NULL;
    }
    if (!sw_gtp_driver_bring_in_step(self, request, error))
        return NULL;
    if (request->question == SW_ASK_DEAD_STONES)
        return find_dead_stones(self, request, error);
    if (stream && (sw_driver_analyses(driver) || request->allowed))
        return analyse(self, request, stream, error);
    return generate_move(self, request, error);
}

static void finalize(GObject *object)
{
    SwGtpDriver *self = SW_GTP_DRIVER(object);
    g_strfreev(self->commands);
    g_free(self->limits_told);
    g_array_unref(self->told.moves);
    g_array_unref(self->to_start.moves);
    G_OBJECT_CLASS(sw_gtp_driver_parent_class)->finalize(object);
}

static void sw_gtp_driver_class_init(SwGtpDriverClass *klass)
{
    SwDriverClass *driver_class = SW_DRIVER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    driver_class->hail = hail;
    driver_class->hear_hello = hear_hello;
    driver_class->greet = greet;
    driver_class->think = think;
}

static void sw_gtp_driver_init(SwGtpDriver *self)
{
    self->told.moves = g_array_new(FALSE, FALSE, sizeof(SwPlayedMove));
    self->to_start.moves = g_array_new(FALSE, FALSE, sizeof(SwPlayedMove));
}
