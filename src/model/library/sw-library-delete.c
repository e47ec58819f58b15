#include "sw-library-delete.h"

#include "sw-paths.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef struct {
    GPtrArray *names; /* to delete; NULL when restoring */
    SwDeletion *deletion;
} Job;

/* Undo may be asked for while the deletion is still on its way. */
static GMutex one_at_a_time;

void sw_deletion_free(SwDeletion *deletion)
{
    g_free(deletion->error);
    g_clear_object(&deletion->batch);
    g_free(deletion);
}

GFile *sw_deleted_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "stoneware", "deleted", NULL);
}

static GPtrArray *list_names(GFile *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    return names;
}

/* A batch is named by its time in microseconds. Anything else there is not ours, and gets 0. */
static gint64 batch_time(const char *name)
{
    gint64 time = 0;
    return g_ascii_string_to_signed(name, 10, 1, G_MAXINT64, &time, NULL) ? time : 0;
}

static GFile *batch_folder(gint64 time)
{
    g_autoptr(GFile) deleted = sw_deleted_folder();
    g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT, time);
    return g_file_get_child(deleted, name);
}

static void remove_batch(GFile *batch)
{
    if (g_file_query_file_type(batch, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) != G_FILE_TYPE_DIRECTORY)
        return;
    g_autoptr(GPtrArray) names = list_names(batch);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(batch, names->pdata[i]);
        g_file_delete(file, NULL, NULL);
    }
    g_file_delete(batch, NULL, NULL);
}

/* Removes the batches from before `limit`, and returns the time of the newest one left, or 0. */
static gint64 sweep_batches(gint64 limit)
{
    g_autoptr(GFile) deleted = sw_deleted_folder();
    g_autoptr(GPtrArray) names = list_names(deleted);
    gint64 newest = 0;
    for (guint i = 0; i < names->len; i++) {
        gint64 time = batch_time(names->pdata[i]);
        g_autoptr(GFile) batch = g_file_get_child(deleted, names->pdata[i]);
        if (time > 0 && time < limit)
            remove_batch(batch);
        else
            newest = MAX(newest, time);
    }
    return newest;
}

static void fail(SwDeletion *deletion, const char *cause)
{
    if (!deletion->error)
        deletion->error = g_utf8_make_valid(cause, -1);
}

/* Where a game has taken the name since, both stay. */
static void move_file(SwDeletion *deletion, GFile *from, GFile *to, const char *name)
{
    g_autoptr(GFile) source = g_file_get_child(from, name), target = g_file_get_child(to, name);
    g_autoptr(GError) error = NULL;
    if (g_file_query_exists(target, NULL)) {
        g_autofree char *other = g_strdup_printf("%.200s-%08x.sgf", name, g_random_int());
        g_object_unref(target);
        target = g_file_get_child(to, other);
    }
    if (g_file_move(source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA, NULL, NULL,
                    NULL, &error))
        deletion->moved++;
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        fail(deletion, error->message);
}

static void move_files(SwDeletion *deletion, GFile *from, GFile *to, GPtrArray *names)
{
    if (names->len > 0 && g_mkdir_with_parents(g_file_peek_path(to), 0700) != 0) {
        fail(deletion, g_strerror(errno));
        return;
    }
    for (guint i = 0; i < names->len; i++)
        move_file(deletion, from, to, names->pdata[i]);
}

static void delete_games(SwDeletion *deletion, GFile *library, GPtrArray *names)
{
    gint64 now = g_get_real_time();
    gint64 newest = sweep_batches(now - SW_DELETED_KEPT_DAYS * G_TIME_SPAN_DAY);
    /* The last deletion sorts last, even where the clock was set back. */
    g_autoptr(GFile) batch = batch_folder(MAX(now - 1, MIN(newest, G_MAXINT64 - 1)) + 1);
    move_files(deletion, library, batch, names);
    if (deletion->moved > 0)
        deletion->batch = g_steal_pointer(&batch);
    else
        g_rmdir(g_file_peek_path(batch));
}

static void restore_games(SwDeletion *deletion, GFile *library)
{
    g_autoptr(GFile) batch =
        deletion->batch ? g_steal_pointer(&deletion->batch) : batch_folder(sweep_batches(0));
    g_autoptr(GPtrArray) names = list_names(batch);
    move_files(deletion, batch, library, names);
    g_rmdir(g_file_peek_path(batch));
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(GFile) library = sw_library_folder();
    g_mutex_lock(&one_at_a_time);
    if (job->names)
        delete_games(job->deletion, library, job->names);
    else
        restore_games(job->deletion, library);
    g_mutex_unlock(&one_at_a_time);
    g_task_return_boolean(task, TRUE);
}

static void ran(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) outer = data;
    g_autofree Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_pointer(&job->names, g_ptr_array_unref);
    sw_library_refresh(sw_library_get(g_task_get_task_data(outer)));
    g_task_return_pointer(outer, job->deletion, (GDestroyNotify)sw_deletion_free);
}

static void start(SwWorkspace *workspace, Job job, GAsyncReadyCallback callback, gpointer data)
{
    GTask *outer = g_task_new(NULL, NULL, callback, data);
    g_task_set_task_data(outer, g_object_ref(workspace), g_object_unref);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, ran, outer);
    g_task_set_source_tag(task, start);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), NULL);
    g_task_run_in_thread(task, run);
}

void sw_library_delete_async(SwWorkspace *workspace, GPtrArray *summaries, GAsyncReadyCallback callback,
                             gpointer data)
{
    g_return_if_fail(SW_IS_WORKSPACE(workspace) && summaries);
    Job job = {g_ptr_array_new_with_free_func(g_free), g_new0(SwDeletion, 1)};
    for (guint i = 0; i < summaries->len; i++) {
        SwSummary *summary = summaries->pdata[i];
        g_autoptr(GFile) file = sw_summary_dup_file(summary);
        /* Its window would go on with it, and the next move would write the file again. */
        if (sw_workspace_find(workspace, file))
            job.deletion->in_use++;
        else
            g_ptr_array_add(job.names, g_strdup(summary->name));
    }
    start(workspace, job, callback, data);
}

void sw_library_restore_async(SwWorkspace *workspace, GFile *batch, GAsyncReadyCallback callback,
                              gpointer data)
{
    g_return_if_fail(SW_IS_WORKSPACE(workspace));
    Job job = {.deletion = g_new0(SwDeletion, 1)};
    g_set_object(&job.deletion->batch, batch);
    start(workspace, job, callback, data);
}

SwDeletion *sw_library_deletion_finish(GAsyncResult *result)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
