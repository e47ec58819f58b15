#include "sw-export-job.h"

#include "sw-formats.h"

SwExportSource *sw_export_source_new(GBytes *sgf, const SwRecord *record, SwNode *shown, SwOrigin *origin)
{
    SwExportSource *source = g_atomic_rc_box_new(SwExportSource);
    source->sgf = sgf ? g_bytes_ref(sgf) : NULL;
    source->line = sw_record_copy_line(record, sw_node_line_end(shown));
    source->origin = origin ? sw_origin_ref(origin) : NULL;
    for (source->shown = source->line->root; shown->parent; shown = shown->parent)
        source->shown = source->shown->first_child;
    return source;
}

static void clear_source(gpointer source)
{
    g_clear_pointer(&((SwExportSource *)source)->sgf, g_bytes_unref);
    sw_record_free(((SwExportSource *)source)->line);
    g_clear_pointer(&((SwExportSource *)source)->origin, sw_origin_unref);
}

void sw_export_source_unref(SwExportSource *source)
{
    g_atomic_rc_box_release_full(source, clear_source);
}

void sw_export_job_free(SwExportJob *job)
{
    sw_export_source_unref(job->source);
    g_free((char *)job->picture.theme);
    g_clear_object(&job->file);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_object(&job->texture);
    g_ptr_array_unref(job->warnings);
    g_clear_error(&job->error);
    g_free(job);
}

/* A format that holds only a position gets the one that was shown. */
static GBytes *make_text(SwExportJob *job)
{
    const SwExportSource *source = job->source;
    gboolean has_moves = (job->format->holds & SW_HOLDS_MOVES) != 0;
    g_autoptr(GPtrArray) records =
        has_moves ? sw_records_parse(source->sgf, &(SwReadOptions){.encoding = "UTF-8"}, &job->error)
                  : g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    if (!records)
        return NULL;
    if (!has_moves)
        g_ptr_array_add(records, sw_record_copy_line(source->line, source->shown));
    g_clear_pointer(&((SwRecord *)records->pdata[0])->asides, g_array_unref);
    return sw_format_write(job->format, records, job->warnings, &job->error);
}

static GBytes *make_picture(SwExportJob *job)
{
    SwNode *shown = job->source->shown;
    job->picture.numbered = job->extent != SW_EXTENT_POSITION;
    return sw_picture_render(job->source->line,
                             job->extent == SW_EXTENT_WHOLE_GAME ? sw_node_line_end(shown) : shown,
                             &job->picture, &job->error);
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    SwExportJob *job = data;
    job->bytes = job->format ? make_text(job) : make_picture(job);
    if (job->bytes && job->file)
        sw_file_save(job->file, job->bytes, job->source->origin, FALSE, &job->error);
    else if (job->bytes && job->as_texture)
        job->texture = gdk_texture_new_from_bytes(job->bytes, &job->error);
    g_task_return_pointer(task, job, (GDestroyNotify)sw_export_job_free);
}

void sw_export_job_run_async(const SwExportJob *job, GAsyncReadyCallback callback, gpointer data)
{
    SwExportJob *copy = g_memdup2(job, sizeof *job);
    copy->source = g_atomic_rc_box_acquire(job->source);
    copy->picture.theme = g_strdup(job->picture.theme);
    copy->file = job->file ? g_object_ref(job->file) : NULL;
    copy->warnings = g_ptr_array_new_with_free_func(g_free);

    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
    g_task_set_source_tag(task, sw_export_job_run_async);
    g_task_set_task_data(task, copy, NULL);
    g_task_run_in_thread(task, run);
}

SwExportJob *sw_export_job_finish(GAsyncResult *result)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
