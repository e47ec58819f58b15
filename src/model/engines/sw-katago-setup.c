#include "sw-katago-setup.h"

#include "sw-engine-list.h"
#include "sw-engine-trial.h"
#include "sw-katago.h"
#include "sw-registry.h"

#define MOST_THREADS 16

static void find(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_task_return_pointer(task, g_find_program_in_path(SW_KATAGO_PROGRAM), g_free);
}

void sw_katago_find_async(GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_run_in_thread(task, find);
}

char *sw_katago_find_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

static char *configuration_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "stoneware", "katago.cfg", NULL);
}

/* An engine that the user made keeps its name and its command. */
static gboolean may_replace(const SwEngineEntry *entry)
{
    g_autofree char *configuration = configuration_path();
    return !entry || entry->was_found || g_strv_contains((const char *const *)entry->argv, configuration);
}

static char *choose_name(void)
{
    char *name = g_strdup(SW_KATAGO_NAME);
    for (guint number = 2; !may_replace(sw_engine_list_find(sw_engine_list_get_default(), name)); number++) {
        g_free(name);
        name = g_strdup_printf(SW_KATAGO_NAME " %u", number);
    }
    return name;
}

static void on_tested(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    SwEngineList *list = sw_engine_list_get_default();
    SwEngineEntry *entry = g_task_get_task_data(task), *former = sw_engine_list_find(list, entry->name);
    g_autofree char *report = sw_engine_trial_finish(result, &error);
    if (!report || !sw_engine_list_put(list, entry, may_replace(former) ? former : NULL, &error)) {
        g_task_return_error(task, error);
        return;
    }
    sw_engine_list_set_analyst(list, entry->variant, entry);
    g_task_return_pointer(task, g_steal_pointer(&report), g_free);
}

static void write_configuration(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autofree char *path = configuration_path(), *folder = g_path_get_dirname(path);
    g_autofree char *text = sw_katago_dup_configuration(MIN(g_get_num_processors(), MOST_THREADS));
    g_mkdir_with_parents(folder, 0700);
    if (g_file_set_contents(path, text, -1, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        sw_engine_trial_async(g_task_get_task_data(task), g_task_get_cancellable(task), on_tested,
                              g_object_ref(task));
    else
        g_task_return_error(task, error);
}

void sw_katago_set_up_async(const char *program, GFile *network, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    GError *error = NULL;
    g_autofree char *name = choose_name(), *model = g_file_get_parse_name(network),
                    *configuration = configuration_path();
    g_autofree char *program_word = sw_engine_quote_path(program), *model_word = sw_engine_quote_path(model);
    g_autofree char *configuration_word = sw_engine_quote_path(configuration);
    g_autofree char *command = sw_katago_dup_command(program_word, model_word, configuration_word);
    SwEngineEntry *entry =
        sw_engine_entry_new(name, sw_variant_find(SW_KATAGO_VARIANT, NULL), command, &error);
    if (!entry) {
        g_task_return_error(task, error);
        return;
    }
    g_task_set_task_data(task, entry, g_object_unref);
    g_autoptr(GTask) writing = g_task_new(NULL, cancellable, on_written, g_object_ref(task));
    g_task_run_in_thread(writing, write_configuration);
}

char *sw_katago_set_up_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
