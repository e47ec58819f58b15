#include "sw-engine-trial.h"

#include <glib/gi18n.h>

#define TRIAL_MS 500

typedef struct {
    SwRequest *request;
    const char *name;
} Trial;

static void free_trial(Trial *trial)
{
    sw_request_unref(trial->request);
    g_free(trial);
}

static char *describe_answer(const Trial *trial, SwDriver *driver, const SwAnalysis *answer)
{
    const char *name = sw_driver_get_own_name(driver);
    g_autofree char *who = g_strjoin(" ", name ? name : trial->name, sw_driver_get_version(driver), NULL);
    g_autofree char *move =
        sw_move_label(&trial->request->position->config, sw_analysis_candidate(answer, 0)->line[0]);
    /* Translators: an engine's name and version, and a move such as H8. */
    return g_strdup_printf(_("It works: %s played %s"), who, move);
}

static void on_answer(GObject *engine, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    g_autoptr(SwAnalysis) answer = sw_engine_search_finish(SW_ENGINE(engine), result, &error);
    if (answer)
        g_task_return_pointer(task, describe_answer(g_task_get_task_data(task), SW_DRIVER(engine), answer),
                              g_free);
    else
        g_task_return_error(task, error);
}

void sw_engine_trial_async(SwEngineEntry *entry, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data)
{
    SwConfig config = sw_config_default(entry->variant);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){sw_request_new(start), entry->name};
    trial->request->limits.move_ms = TRIAL_MS;

    GTask *task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, trial, (GDestroyNotify)free_trial);
    g_autoptr(SwEngine) engine = sw_engine_entry_create_engine(entry, FALSE);
    sw_engine_search_async(engine, trial->request, cancellable, on_answer, task);
}

char *sw_engine_trial_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
