#include "sw-write.h"

typedef struct {
    SwWrite write;
    GBytes *bytes;
    SwOrigin *written;
} Job;

GPtrArray *sw_parts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}

GPtrArray *sw_parts_copy(GPtrArray *parts)
{
    GPtrArray *copy = sw_parts_new();
    for (guint i = 0; i < parts->len; i++)
        g_ptr_array_add(copy, g_bytes_ref(parts->pdata[i]));
    return copy;
}

GBytes *sw_parts_join(GPtrArray *parts)
{
    if (parts->len == 1)
        return g_bytes_ref(parts->pdata[0]);
    GByteArray *whole = g_byte_array_new();
    for (guint i = 0; i < parts->len; i++)
        g_byte_array_append(whole, g_bytes_get_data(parts->pdata[i], NULL),
                            (guint)g_bytes_get_size(parts->pdata[i]));
    return g_byte_array_free_to_bytes(whole);
}

/* The thread may be the last to let go of the job, and a draft's lock must end with its document. */
static void release_inputs(SwWrite *write)
{
    g_clear_pointer(&write->parts, g_ptr_array_unref);
    g_clear_object(&write->file);
    g_clear_pointer(&write->draft, sw_draft_unref);
    g_clear_pointer(&write->origin, sw_origin_unref);
    g_clear_pointer(&write->obsolete, sw_draft_unref);
}

static void free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_pointer(&job->written, sw_origin_unref);
    g_free(job);
}

/* Forgets an error that is no failure, and says whether all is well. */
static gboolean excuse(GError **error, int code)
{
    if (g_error_matches(*error, G_IO_ERROR, code))
        g_clear_error(error);
    return *error == NULL;
}

gboolean sw_make_parent_folder(GFile *file, GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    return !folder || g_file_query_exists(folder, NULL) ||
           g_file_make_directory_with_parents(folder, NULL, error) || excuse(error, G_IO_ERROR_EXISTS);
}

static gboolean carry_out(const SwWrite *write, GBytes *bytes, GError **error)
{
    if (!write->file)
        return !write->draft || sw_draft_store(write->draft, bytes, error);
    if (!bytes)
        return sw_file_may_save(write->file, write->origin, write->is_whole, error) &&
               (g_file_delete(write->file, NULL, error) || excuse(error, G_IO_ERROR_NOT_FOUND));
    return sw_make_parent_folder(write->file, error) &&
           sw_file_save(write->file, bytes, write->origin, write->is_whole, error);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    SwWrite *write = &job->write;
    GError *error = NULL;
    job->bytes = write->parts ? sw_parts_join(write->parts) : NULL;
    if (carry_out(write, job->bytes, &error)) {
        if (write->obsolete)
            sw_draft_delete(write->obsolete);
        job->written = write->file ? sw_origin_new(write->file, job->bytes, NULL) : NULL;
    }
    release_inputs(write);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

void sw_write_async(const SwWrite *write, GAsyncReadyCallback callback, gpointer data)
{
    Job *job = g_new0(Job, 1);
    job->write = (SwWrite){
        .parts = write->parts ? sw_parts_copy(write->parts) : NULL,
        .file = write->file ? g_object_ref(write->file) : NULL,
        .draft = write->draft ? sw_draft_ref(write->draft) : NULL,
        .origin = write->origin ? sw_origin_ref(write->origin) : NULL,
        .is_whole = write->is_whole,
        .obsolete = write->obsolete ? sw_draft_ref(write->obsolete) : NULL,
    };
    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
    g_task_set_source_tag(task, sw_write_async);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, write_in_thread);
}

gboolean sw_write_finish(GAsyncResult *result, SwOrigin **written, GBytes **bytes, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), FALSE);
    Job *job = g_task_get_task_data(G_TASK(result));
    *written = g_steal_pointer(&job->written);
    if (bytes)
        *bytes = g_steal_pointer(&job->bytes);
    return g_task_propagate_boolean(G_TASK(result), error);
}
