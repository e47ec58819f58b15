#include "sw-library.h"

#include "sw-library-scan.h"

/* A long scan shows what it has after the first of these times, and then after each of the second. */
#define FIRST_SLICE_US 30000
#define LATER_SLICE_US 300000

struct _SwLibrary {
    GObject parent_instance;

    GPtrArray *summaries; /* never changed, only replaced, so a scan may read it */
    GError *error;
    guint watchers;
    gboolean scanning, stale;
};

typedef struct {
    GPtrArray *known;
    SwScan *scan; /* NULL before the first slice, and after the last */
} Job;

static GParamSpec *loading_property;

static void list_model_init(GListModelInterface *interface);
G_DEFINE_FINAL_TYPE_WITH_CODE(SwLibrary, sw_library, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return SW_TYPE_SUMMARY;
}

static guint get_n_items(GListModel *model)
{
    return SW_LIBRARY(model)->summaries->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    GPtrArray *summaries = SW_LIBRARY(model)->summaries;
    return index < summaries->len ? g_object_ref(summaries->pdata[index]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void replace_summaries(SwLibrary *self, GPtrArray *fresh)
{
    g_autoptr(GPtrArray) old = self->summaries;
    guint shared = MIN(old->len, fresh->len), head = 0, tail = 0;
    while (head < shared && old->pdata[head] == fresh->pdata[head])
        head++;
    while (head + tail < shared && old->pdata[old->len - 1 - tail] == fresh->pdata[fresh->len - 1 - tail])
        tail++;

    self->summaries = fresh;
    if (head + tail < MAX(old->len, fresh->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   fresh->len - head - tail);
}

static void scan_slice(GTask *task, gpointer library, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    gint64 slice = job->scan ? LATER_SLICE_US : FIRST_SLICE_US;
    if (!job->scan && !(job->scan = sw_scan_new(job->known, &error))) {
        g_task_return_error(task, error);
        return;
    }

    gint64 deadline = g_get_monotonic_time() + slice;
    gboolean more = TRUE;
    while (more && g_get_monotonic_time() < deadline)
        more = sw_scan_next(job->scan) != NULL;
    GPtrArray *summaries = sw_scan_collect(job->scan);
    if (!more)
        g_clear_pointer(&job->scan, sw_scan_free);
    g_task_return_pointer(task, summaries, (GDestroyNotify)g_ptr_array_unref);
}

static void slice_done(GObject *object, GAsyncResult *result, gpointer data);

static void start_slice(SwLibrary *self, Job *job)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, slice_done, job);
    g_task_set_source_tag(task, start_slice);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, scan_slice);
}

static void start_scan(SwLibrary *self)
{
    Job *job = g_new0(Job, 1);
    job->known = g_ptr_array_ref(self->summaries);
    self->scanning = TRUE;
    self->stale = FALSE;
    start_slice(self, job);
}

static void slice_done(GObject *object, GAsyncResult *result, gpointer data)
{
    SwLibrary *self = SW_LIBRARY(object);
    Job *job = data;

    g_clear_error(&self->error);
    GPtrArray *summaries = g_task_propagate_pointer(G_TASK(result), &self->error);
    replace_summaries(self, summaries ? summaries : g_ptr_array_new());
    if (job->scan) {
        start_slice(self, job);
        return;
    }

    g_ptr_array_unref(job->known);
    g_free(job);
    self->scanning = FALSE;
    if (self->stale && self->watchers > 0)
        start_scan(self);
    else
        g_object_notify_by_pspec(object, loading_property);
}

void sw_library_refresh(SwLibrary *self)
{
    g_return_if_fail(SW_IS_LIBRARY(self));
    self->stale = TRUE;
    if (self->scanning || self->watchers == 0)
        return;
    start_scan(self);
    g_object_notify_by_pspec(G_OBJECT(self), loading_property);
}

void sw_library_watch(SwLibrary *self)
{
    g_return_if_fail(SW_IS_LIBRARY(self));
    self->watchers++;
    sw_library_refresh(self);
}

void sw_library_unwatch(SwLibrary *self)
{
    g_return_if_fail(SW_IS_LIBRARY(self) && self->watchers > 0);
    self->watchers--;
}

gboolean sw_library_is_loading(SwLibrary *self)
{
    return self->scanning || self->stale;
}

GPtrArray *sw_library_dup_summaries(SwLibrary *self)
{
    return g_ptr_array_ref(self->summaries);
}

const GError *sw_library_get_error(SwLibrary *self)
{
    return self->error;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    g_value_set_boolean(value, sw_library_is_loading(SW_LIBRARY(object)));
}

static void finalize(GObject *object)
{
    SwLibrary *self = SW_LIBRARY(object);
    g_ptr_array_unref(self->summaries);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(sw_library_parent_class)->finalize(object);
}

static void sw_library_class_init(SwLibraryClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    loading_property =
        g_param_spec_boolean("loading", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, loading_property);
}

static void sw_library_init(SwLibrary *self)
{
    self->summaries = g_ptr_array_new();
    self->stale = TRUE;
}

SwLibrary *sw_library_get(SwWorkspace *workspace)
{
    g_return_val_if_fail(SW_IS_WORKSPACE(workspace), NULL);
    SwLibrary *self = g_object_get_data(G_OBJECT(workspace), "sw-library");
    if (!self) {
        self = g_object_new(SW_TYPE_LIBRARY, NULL);
        g_object_set_data_full(G_OBJECT(workspace), "sw-library", self, g_object_unref);
        g_signal_connect_object(workspace, "library-changed", G_CALLBACK(sw_library_refresh), self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

static void find_last_unfinished(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GError *error = NULL;
    SwScan *scan = sw_scan_new(NULL, &error);
    if (!scan) {
        g_task_return_error(task, error);
        return;
    }

    SwSummary *summary = sw_scan_next(scan);
    while (summary && !sw_summary_is_resumable(summary) && !g_cancellable_is_cancelled(cancellable))
        summary = sw_scan_next(scan);
    GFile *file = summary ? sw_summary_dup_file(summary) : NULL;
    sw_scan_free(scan);
    g_task_return_pointer(task, file, file ? g_object_unref : NULL);
}

void sw_library_find_last_unfinished_async(GCancellable *cancellable, GAsyncReadyCallback callback,
                                           gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_source_tag(task, sw_library_find_last_unfinished_async);
    g_task_run_in_thread(task, find_last_unfinished);
}

GFile *sw_library_find_last_unfinished_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);
    return g_task_propagate_pointer(G_TASK(result), error);
}
