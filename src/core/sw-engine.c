#include "sw-engine.h"

#include "sw-error.h"

#include <glib/gi18n.h>
#include <time.h>

typedef struct {
    GMutex searching;
} SwEnginePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SwEngine, sw_engine, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SwEnginePrivate *priv = sw_engine_get_instance_private(SW_ENGINE(object));
    g_mutex_clear(&priv->searching);
    G_OBJECT_CLASS(sw_engine_parent_class)->finalize(object);
}

static void sw_engine_class_init(SwEngineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_engine_init(SwEngine *self)
{
    SwEnginePrivate *priv = sw_engine_get_instance_private(self);
    g_mutex_init(&priv->searching);
}

gboolean sw_engine_load_weights(SwEngine *engine, GFile *file, GError **error)
{
    g_return_val_if_fail(SW_IS_ENGINE(engine) && G_IS_FILE(file), FALSE);
    SwEnginePrivate *priv = sw_engine_get_instance_private(engine);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&priv->searching);
    if (SW_ENGINE_GET_CLASS(engine)->load_weights)
        return SW_ENGINE_GET_CLASS(engine)->load_weights(engine, file, error);
    g_set_error_literal(error, SW_ERROR, SW_ERROR_UNSUPPORTED, _("This engine takes no weights file"));
    return FALSE;
}

static gint64 thread_cpu_time(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static gboolean check_question(SwEngine *engine, const SwRequest *request, GError **error)
{
    SwMove moves[SW_MAX_MOVES];
    if (request->question != SW_ASK_DEAD_STONES && sw_request_root_moves(request, moves) == 0 &&
        !(SW_ENGINE_GET_CLASS(engine)->names_numbers &&
          sw_position_turn(request->position).highest_number > 0)) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_NOT_ALLOWED,
                            _("There is no move to play in this position"));
        return FALSE;
    }
    if (request->question == SW_ASK_DEAD_STONES && !request->position->config.variant->rules->set_dead) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_NOT_ALLOWED, _("This game has no dead stones"));
        return FALSE;
    }
    return TRUE;
}

/* Where an engine knows no smaller goal, the problem is to win the game. */
static void solve_by_proof(const SwRequest *request, SwAnalysis *analysis)
{
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    if (analysis->solution != SW_SOLUTION_UNKNOWN || !best->proven)
        return;
    gboolean wins = sw_chance_for(sw_position_turn(request->position).color, best->win_chance) == 1;
    analysis->solution = wins ? SW_SOLUTION_WIN : SW_SOLUTION_FAILS;
    analysis->solution_is_proven = TRUE;
}

static void stop_on_cancel(GCancellable *cancellable, gpointer request)
{
    sw_request_stop(request);
}

SwAnalysis *sw_engine_search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(SW_IS_ENGINE(engine), NULL);
    SwEnginePrivate *priv = sw_engine_get_instance_private(engine);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&priv->searching);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) || !check_question(engine, request, error))
        return NULL;

    gint64 started = g_get_monotonic_time(), cpu_before = thread_cpu_time();
    gulong handler =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(stop_on_cancel), request, NULL) : 0;
    g_autoptr(GError) failure = NULL;
    g_autoptr(SwAnalysis) analysis =
        SW_ENGINE_GET_CLASS(engine)->search(engine, request, cancellable, &failure);
    g_cancellable_disconnect(cancellable, handler);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!analysis) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (request->question == SW_ASK_SOLUTION)
        solve_by_proof(request, analysis);
    request->effort.wall_us = g_get_monotonic_time() - started;
    /* An engine that works elsewhere has measured itself. */
    if (request->effort.cpu_us == 0)
        request->effort.cpu_us = request->limits.threads > 1 ? -1 : thread_cpu_time() - cpu_before;
    if (analysis->microseconds == 0)
        analysis->microseconds = request->effort.wall_us;
    return g_steal_pointer(&analysis);
}

static void search_in_thread(GTask *task, gpointer engine, gpointer request, GCancellable *cancellable)
{
    GError *error = NULL;
    SwAnalysis *analysis = sw_engine_search(engine, request, cancellable, &error);
    if (analysis)
        g_task_return_pointer(task, analysis, (GDestroyNotify)sw_analysis_unref);
    else
        g_task_return_error(task, error);
}

void sw_engine_search_async(SwEngine *engine, SwRequest *request, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_ENGINE(engine));
    g_autoptr(GTask) task = g_task_new(engine, cancellable, callback, data);
    g_task_set_source_tag(task, sw_engine_search_async);
    g_task_set_task_data(task, sw_request_ref(request), (GDestroyNotify)sw_request_unref);
    g_task_run_in_thread(task, search_in_thread);
}

SwAnalysis *sw_engine_search_finish(SwEngine *engine, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, engine), NULL);
    return g_task_propagate_pointer(G_TASK(result), error);
}
