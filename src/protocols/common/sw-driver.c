#include "sw-driver-private.h"

#include "sw-child.h"
#include "sw-host.h"

#include <glib/gi18n.h>
#include <sys/wait.h>

#define USUAL_START_MS (5 * 60 * 1000)
#define USUAL_PATIENCE_MS 30000
/* Nodes and depth say nothing about time, so they get this many times the patience. */
#define UNTIMED_PATIENCE 10
/* How long an unwanted search is given to end before a restart is the quicker way. */
#define DRAIN_MS 2000
#define QUIT_MS 1000
#define LOOK_MS 10
#define LONGEST_QUOTE 200

typedef struct {
    char *name;
    GStrv argv;
    gboolean analyses;
    SwTranscript *transcript;
    guint start_ms, patience_ms;
    atomic_bool started;
    const char *_Atomic own_name, *_Atomic version;

    GMutex talking; /* for all below */
    SwChild *child;
    gint64 spawned, said, deadline, interrupt_at;
    const char *interruption;
    GCancellable *cancellable;
    SwRequest *request;
    SwAnalysis *latest;
    gint64 asked;
    gboolean interrupted, needs_report, reported;
} SwDriverPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SwDriver, sw_driver, SW_TYPE_ENGINE)

static gint64 in_ms(gint64 milliseconds)
{
    return g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

G_GNUC_PRINTF(3, 4) static gboolean fail(SwDriver *self, GError **error, const char *format, ...)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    va_list arguments;
    va_start(arguments, format);
    GError *failure = g_error_new_valist(SW_ERROR, SW_ERROR_ENGINE, format, arguments);
    va_end(arguments);
    sw_transcript_add(priv->transcript, SW_SPEAKER_NOTE, failure->message);
    g_propagate_error(error, failure);
    return FALSE;
}

static char *shorten(const char *text)
{
    return g_strdelimit(g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_QUOTE)), "\n", ' ');
}

gboolean sw_driver_refused(SwDriver *self, const char *command, const char *answer, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autofree char *quote = shorten(answer);
    return fail(self, error, _("%s refused “%s”: %s"), priv->name, command, quote);
}

gboolean sw_driver_gave_no_move(SwDriver *self, const char *answer, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autofree char *quote = shorten(answer);
    return fail(self, error, _("%s answered “%s”, which is no move on this board"), priv->name, quote);
}

void sw_driver_add_quote(const char *line, GError *error)
{
    g_autofree char *message = error->message, *quote = shorten(line);
    error->message = g_strdup_printf("%s (%s)", message, quote);
}

gboolean sw_driver_cannot(SwDriver *self, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_set_error(error, SW_ERROR, SW_ERROR_UNSUPPORTED,
                priv->request->question == SW_ASK_DEAD_STONES ? _("%s cannot tell which stones are dead")
                                                              : _("%s cannot be asked about chosen moves"),
                priv->name);
    return FALSE;
}

static gboolean fail_for_ending(SwDriver *self, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    int status = sw_child_get_wait_status(priv->child);
    const char *last_words = sw_child_get_last_words(priv->child);
    g_autofree char *quote = last_words ? shorten(last_words) : NULL;
    if (WIFSIGNALED(status))
        return fail(self, error, _("%s crashed (%s)"), priv->name, g_strsignal(WTERMSIG(status)));
    if (quote)
        return fail(self, error, _("%s quit with status %d after saying “%s”"), priv->name,
                    WEXITSTATUS(status), quote);
    return fail(self, error, _("%s quit with status %d"), priv->name, WEXITSTATUS(status));
}

gboolean sw_driver_analyses(SwDriver *self)
{
    return ((SwDriverPrivate *)sw_driver_get_instance_private(self))->analyses;
}

void sw_driver_set_identity(SwDriver *self, const char *name, const char *version)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autofree char *short_name = shorten(name ? name : ""), *short_version = shorten(version ? version : "");
    if (*g_strstrip(short_name))
        priv->own_name = g_intern_string(short_name);
    if (*g_strstrip(short_version))
        priv->version = g_intern_string(short_version);
}

void sw_driver_say(SwDriver *self, const char *format, ...)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sw_child_send(priv->child, line, SW_DRIVER_GET_CLASS(self)->line_ending);
    priv->said = g_get_monotonic_time();
    /* Some programs load their weights only after their first answer. */
    priv->deadline = in_ms(priv->started ? priv->patience_ms : priv->start_ms);
    priv->interruption = NULL;
}

void sw_driver_await_search(SwDriver *self, const char *interruption)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    const SwLimits *limits = &priv->request->limits;
    priv->interruption = interruption;
    priv->interrupt_at = G_MAXINT64;
    priv->needs_report = FALSE;
    if (limits->move_ms > 0)
        priv->deadline = in_ms(limits->move_ms + priv->patience_ms);
    else if (limits->clock.running)
        priv->deadline = in_ms(limits->clock.main_ms + limits->clock.period_ms + priv->patience_ms);
    else if (priv->analyses && interruption && sw_limits_are_open(limits))
        priv->deadline = G_MAXINT64;
    else
        priv->deadline = in_ms((gint64)priv->patience_ms * UNTIMED_PATIENCE);
}

void sw_driver_await_stream(SwDriver *self, const char *interruption)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    sw_driver_await_search(self, interruption);
    priv->needs_report = TRUE;
}

gboolean sw_driver_has_interrupted(SwDriver *self)
{
    return ((SwDriverPrivate *)sw_driver_get_instance_private(self))->interrupted;
}

void sw_driver_interrupt_at(SwDriver *self, gint64 time)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    priv->interrupt_at = MIN(priv->interrupt_at, time);
}

static void follow_request(SwDriver *self)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    gboolean is_cancelled = g_cancellable_is_cancelled(priv->cancellable);
    gboolean is_due =
        priv->interruption && (priv->request->stopped || g_get_monotonic_time() >= priv->interrupt_at);
    if (is_due && priv->deadline == G_MAXINT64)
        priv->deadline = in_ms(priv->patience_ms);
    if (is_due && (is_cancelled || priv->reported || !priv->needs_report)) {
        sw_child_send(priv->child, g_steal_pointer(&priv->interruption),
                      SW_DRIVER_GET_CLASS(self)->line_ending);
        priv->interrupted = TRUE;
        if (priv->latest)
            priv->deadline = MIN(priv->deadline, in_ms(DRAIN_MS));
    }
    if (is_cancelled)
        priv->deadline = MIN(priv->deadline, in_ms(DRAIN_MS));
}

char *sw_driver_hear(SwDriver *self, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    for (follow_request(self); g_get_monotonic_time() < priv->deadline; follow_request(self)) {
        char *line = sw_child_receive(priv->child, in_ms(LOOK_MS));
        if (line)
            return line;
        if (sw_child_has_ended(priv->child)) {
            fail_for_ending(self, error);
            return NULL;
        }
    }
    guint seconds = (guint)MAX((g_get_monotonic_time() - priv->said) / G_USEC_PER_SEC, 1);
    fail(self, error, ngettext("%s gave no answer in %u second", "%s gave no answer in %u seconds", seconds),
         priv->name, seconds);
    return NULL;
}

char *sw_driver_hear_before(SwDriver *self, gint64 until)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    return g_get_monotonic_time() < until ? sw_child_receive(priv->child, until) : NULL;
}

void sw_driver_report(SwDriver *self, const SwAnalysis *analysis)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    priv->reported = TRUE;
    if (!priv->analyses && !priv->request->progress)
        return;
    g_autoptr(SwAnalysis) sound = sw_analysis_dup_sound(analysis, priv->request);
    if (sound->candidates->len == 0)
        return;
    sound->microseconds = MAX(g_get_monotonic_time() - priv->asked, 1);
    sw_request_report(priv->request, sound);
    g_clear_pointer(&priv->latest, sw_analysis_unref);
    priv->latest = g_steal_pointer(&sound);
}

static void drop_child(SwDriver *self)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    priv->started = FALSE;
    g_clear_pointer(&priv->child, sw_child_free);
}

static gboolean launch(SwDriver *self, const SwConfig *config, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autofree char *command = g_strjoinv(" ", priv->argv), *shown = g_utf8_make_valid(command, -1);
    g_autoptr(GError) failure = NULL;
    sw_transcript_add(priv->transcript, SW_SPEAKER_NOTE, shown);
    g_auto(GStrv) argv = sw_host_resolve((const char *const *)priv->argv, &failure);
    if (!argv)
        return fail(self, error, "%s", failure->message);
    priv->child = sw_child_spawn((const char *const *)argv, priv->transcript, &failure);
    if (!priv->child)
        return fail(self, error, _("%s could not be started: %s"), priv->name, failure->message);
    priv->spawned = g_get_monotonic_time();
    SW_DRIVER_GET_CLASS(self)->hail(self, config);
    return TRUE;
}

/* Without this, an engine of another game would seem to be starting for minutes. */
static gboolean understands_hello(SwDriver *self, const char *line, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autofree char *quote = shorten(line), *lower = g_ascii_strdown(quote, -1);
    if (!strstr(lower, "unknown command") && !g_str_has_prefix(quote, "UNKNOWN"))
        return TRUE;
    return fail(self, error, _("%s does not speak this game’s protocol: it answered “%s”"), priv->name,
                quote);
}

static gboolean await_hello(SwDriver *self, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    priv->said = priv->spawned;
    priv->deadline = in_ms(priv->start_ms);
    while (!g_cancellable_set_error_if_cancelled(priv->cancellable, error)) {
        g_autofree char *line = sw_child_receive(priv->child, in_ms(LOOK_MS));
        gboolean is_lost = sw_child_has_ended(priv->child) || g_get_monotonic_time() >= priv->deadline;
        if (line && understands_hello(self, line, error) &&
            SW_DRIVER_GET_CLASS(self)->hear_hello(self, line, error))
            return TRUE;
        /* Listening once more fails with the right words. */
        if (is_lost && !*error)
            g_free(sw_driver_hear(self, error));
        if (*error)
            break;
    }
    return FALSE;
}

static gboolean start(SwDriver *self, const SwConfig *config, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    g_autoptr(GError) failure = NULL;
    if (priv->started)
        return TRUE;
    priv->started = (priv->child || launch(self, config, &failure)) && await_hello(self, &failure) &&
                    SW_DRIVER_GET_CLASS(self)->greet(self, &failure);
    if (priv->started)
        return TRUE;
    if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        drop_child(self);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

gboolean sw_driver_relaunch(SwDriver *self, const SwConfig *config, GError **error)
{
    drop_child(self);
    return start(self, config, error);
}

static SwAnalysis *check_answer(SwDriver *self, const SwAnalysis *answer, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    const SwRequest *request = priv->request;
    g_autoptr(SwAnalysis) sound = sw_analysis_dup_sound(answer, request);
    if (request->question == SW_ASK_OPENING && answer->decision.choice != SW_CHOICE_NONE) {
        if (sw_position_turn(request->position).choices & 1U << answer->decision.choice)
            return sw_analysis_ref((SwAnalysis *)answer);
        sw_driver_cannot(self, error);
        return NULL;
    }
    if (request->question != SW_ASK_MOVE && request->question != SW_ASK_OPENING)
        return g_steal_pointer(&sound);

    SwMove move = sw_analysis_candidate(answer, 0)->line[0];
    SwJudgement judgement = sw_position_judge(request->position, move);
    if (judgement.verdict == SW_ILLEGAL)
        fail(self, error, _("%s played the illegal move %s: %s"), priv->name,
             sw_move_print(&request->position->config, move).text, _(judgement.reason->text));
    else if (!sw_request_allows(request, judgement.move))
        sw_driver_cannot(self, error);
    else
        return g_steal_pointer(&sound);
    return NULL;
}

static SwAnalysis *ask(SwDriver *self, GError **error)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    /* Whatever it said since the last answer is about an older position. */
    for (gint64 until = in_ms(LOOK_MS); g_get_monotonic_time() < until;) {
        g_autofree char *stale = sw_child_receive(priv->child, 0);
        if (!stale)
            break;
    }
    gint64 cpu_before = sw_child_get_cpu_time(priv->child);
    g_autoptr(GError) failure = NULL;
    g_autoptr(SwAnalysis) answer = SW_DRIVER_GET_CLASS(self)->think(self, priv->request, &failure);
    SwAnalysis *checked = answer ? check_answer(self, answer, &failure) : NULL;
    gint64 cpu_after = priv->child ? sw_child_get_cpu_time(priv->child) : -1;
    priv->request->effort.cpu_us = cpu_before >= 0 && cpu_after > cpu_before ? cpu_after - cpu_before : -1;

    gboolean is_broken = g_error_matches(failure, SW_ERROR, SW_ERROR_ENGINE);
    if (is_broken)
        drop_child(self);
    if (is_broken && !answer && priv->interrupted && priv->latest)
        return sw_analysis_ref(priv->latest);
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return checked;
}

static SwAnalysis *search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    SwDriver *self = SW_DRIVER(engine);
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    const SwOptionChoice *unknown = sw_config_find_ours_only(&request->position->config);
    if (unknown) {
        g_set_error(error, SW_ERROR, SW_ERROR_UNSUPPORTED, _("Only the built-in engine can play by “%s”"),
                    _(unknown->title));
        return NULL;
    }
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&priv->talking);
    priv->cancellable = cancellable;
    priv->request = request;
    priv->interrupted = priv->reported = FALSE;
    priv->asked = g_get_monotonic_time();
    SwAnalysis *analysis = start(self, &request->position->config, error) ? ask(self, error) : NULL;
    g_clear_pointer(&priv->latest, sw_analysis_unref);
    priv->interruption = NULL;
    priv->cancellable = NULL;
    priv->request = NULL;
    return analysis;
}

static void start_in_thread(GTask *task, gpointer self, gpointer config, GCancellable *cancellable)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    GError *error = NULL;
    g_mutex_lock(&priv->talking);
    priv->cancellable = cancellable;
    start(self, config, &error);
    priv->cancellable = NULL;
    g_mutex_unlock(&priv->talking);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

void sw_driver_start_async(SwDriver *self, const SwConfig *config, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_DRIVER(self));
    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, data);
    g_task_set_source_tag(task, sw_driver_start_async);
    g_task_set_task_data(task, g_memdup2(config, sizeof *config), g_free);
    g_task_run_in_thread(task, start_in_thread);
}

gboolean sw_driver_start_finish(SwDriver *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean sw_driver_is_started(SwDriver *self)
{
    return ((SwDriverPrivate *)sw_driver_get_instance_private(self))->started;
}

const char *sw_driver_get_own_name(SwDriver *self)
{
    return ((SwDriverPrivate *)sw_driver_get_instance_private(self))->own_name;
}

const char *sw_driver_get_version(SwDriver *self)
{
    return ((SwDriverPrivate *)sw_driver_get_instance_private(self))->version;
}

void sw_driver_wait_for_all(void)
{
    sw_child_wait_for_all();
}

static void finalize(GObject *object)
{
    SwDriverPrivate *priv = sw_driver_get_instance_private(SW_DRIVER(object));
    if (priv->started) {
        sw_driver_say(SW_DRIVER(object), "%s", SW_DRIVER_GET_CLASS(object)->farewell);
        sw_child_close(priv->child, QUIT_MS);
    }
    drop_child(SW_DRIVER(object));
    g_free(priv->name);
    g_strfreev(priv->argv);
    g_object_unref(priv->transcript);
    g_mutex_clear(&priv->talking);
    G_OBJECT_CLASS(sw_driver_parent_class)->finalize(object);
}

static void sw_driver_class_init(SwDriverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->search = search;
    klass->line_ending = "\n";
    klass->farewell = "quit";
}

static void sw_driver_init(SwDriver *self)
{
    g_mutex_init(&((SwDriverPrivate *)sw_driver_get_instance_private(self))->talking);
}

SwEngine *sw_driver_new(const SwDriverOptions *options)
{
    static GType (*const types[SW_PROTOCOL_NONE])(void) = {
        [SW_PROTOCOL_GTP] = sw_gtp_driver_get_type,
        [SW_PROTOCOL_GOMOCUP] = sw_gomocup_driver_get_type,
        [SW_PROTOCOL_UAI] = sw_uai_driver_get_type,
    };
    g_return_val_if_fail(options->protocol < SW_PROTOCOL_NONE && options->argv[0], NULL);
    SwDriver *self = g_object_new(types[options->protocol](), NULL);
    SwDriverPrivate *priv = sw_driver_get_instance_private(self);
    priv->name = g_utf8_make_valid(options->name, -1);
    priv->argv = g_strdupv((char **)options->argv);
    priv->analyses = options->analyses;
    priv->transcript = options->transcript ? g_object_ref(options->transcript) : sw_transcript_new();
    priv->start_ms = options->start_ms ? options->start_ms : USUAL_START_MS;
    priv->patience_ms = options->patience_ms ? options->patience_ms : USUAL_PATIENCE_MS;
    return SW_ENGINE(self);
}
