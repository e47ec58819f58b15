#include "sw-workspace.h"

#include "sw-document-private.h"

struct _SwWorkspace {
    GObject parent_instance;
    GPtrArray *documents; /* weak */
    GPtrArray *unsaved;   /* kept alive, because the disk would not take them */
};

typedef struct {
    GFile *file;
    const char *encoding; /* interned */
    GBytes *bytes;
} Opening;

G_DEFINE_FINAL_TYPE(SwWorkspace, sw_workspace, G_TYPE_OBJECT)

SwDocument *sw_workspace_find(SwWorkspace *self, GFile *file)
{
    g_return_val_if_fail(SW_IS_WORKSPACE(self) && G_IS_FILE(file), NULL);
    for (guint i = self->documents->len; i-- > 0;) {
        SwDocument *document = self->documents->pdata[i];
        if (!document->discarded && g_file_equal(document->origin->file, file))
            return document;
    }
    return NULL;
}

SwDocument *sw_workspace_get_unsaved(SwWorkspace *self)
{
    return self->unsaved->len ? self->unsaved->pdata[0] : NULL;
}

static void forget(gpointer data, GObject *document)
{
    g_ptr_array_remove(SW_WORKSPACE(data)->documents, document);
}

static void on_document_changed(SwWorkspace *self, SwDocument *document)
{
    if (!document->error || document->discarded)
        g_ptr_array_remove(self->unsaved, document);
    else if (!g_ptr_array_find(self->unsaved, document, NULL))
        g_ptr_array_add(self->unsaved, g_object_ref(document));
}

static void retry_unsaved(SwWorkspace *self)
{
    for (guint i = self->unsaved->len; i-- > 0;)
        if (!sw_document_is_writing(self->unsaved->pdata[i]))
            sw_document_retry(self->unsaved->pdata[i]);
}

static void on_document_saved(SwWorkspace *self, SwDocument *document)
{
    g_signal_emit_by_name(self, "library-changed", document->origin->file);
    retry_unsaved(self);
}

static SwDocument *track(SwWorkspace *self, SwDocument *document)
{
    g_ptr_array_add(self->documents, document);
    g_object_weak_ref(G_OBJECT(document), forget, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "saved", G_CALLBACK(on_document_saved), self, G_CONNECT_SWAPPED);
    return document;
}

SwDocument *sw_workspace_add_game(SwWorkspace *self, SwGame *game)
{
    g_return_val_if_fail(SW_IS_WORKSPACE(self) && SW_IS_GAME(game), NULL);
    return track(self, sw_document_new_for_game(game));
}

static void free_opening(gpointer data)
{
    Opening *opening = data;
    g_clear_object(&opening->file);
    g_clear_pointer(&opening->bytes, g_bytes_unref);
    g_free(opening);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Opening *opening = data;
    GError *error = NULL;
    SwLoad *load = opening->file ? sw_load_file(opening->file, opening->encoding, &error)
                                 : sw_load_bytes(opening->bytes, &error);
    if (load)
        g_task_return_pointer(task, load, (GDestroyNotify)sw_load_free);
    else
        g_task_return_error(task, error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    SwWorkspace *self = SW_WORKSPACE(source);
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    g_autoptr(SwLoad) load = g_task_propagate_pointer(G_TASK(result), &error);
    if (!load) {
        g_task_return_error(task, error);
        return;
    }
    SwDocument *known = sw_workspace_find(self, load->origin->file);
    /* A file that changed under a document with nothing of its own to lose is read anew. */
    if (known && !known->in_library && !known->modified &&
        g_strcmp0(known->origin->checksum, load->origin->checksum) != 0)
        known = NULL;
    SwDocument *document = known ? g_object_ref(known) : track(self, sw_document_new(load));
    if (!known)
        document->encoding = ((Opening *)g_task_get_task_data(G_TASK(result)))->encoding;
    g_task_return_pointer(task, document, g_object_unref);
}

static void open_async(SwWorkspace *self, Opening opening, GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_source_tag(task, sw_workspace_open_async);
    g_autoptr(GTask) reading = g_task_new(self, NULL, on_read, task);
    g_task_set_task_data(reading, g_memdup2(&opening, sizeof opening), free_opening);

    /* Kept alive until the read ends: its last write may be on its way, and the disk out of date. */
    SwDocument *known = opening.file ? sw_workspace_find(self, opening.file) : NULL;
    if (known)
        g_task_set_task_data(task, g_object_ref(known), g_object_unref);
    g_task_run_in_thread(reading, read_in_thread);
}

void sw_workspace_open_async(SwWorkspace *self, GFile *file, const char *encoding,
                             GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_WORKSPACE(self) && G_IS_FILE(file));
    open_async(self, (Opening){g_object_ref(file), g_intern_string(encoding)}, callback, data);
}

void sw_workspace_open_bytes_async(SwWorkspace *self, GBytes *bytes, GAsyncReadyCallback callback,
                                   gpointer data)
{
    g_return_if_fail(SW_IS_WORKSPACE(self) && bytes);
    open_async(self, (Opening){.bytes = g_bytes_ref(bytes)}, callback, data);
}

SwDocument *sw_workspace_open_finish(SwWorkspace *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), NULL);
    return g_task_propagate_pointer(G_TASK(result), error);
}

static gboolean is_writing(SwWorkspace *self)
{
    for (guint i = 0; i < self->documents->len; i++)
        if (sw_document_is_writing(self->documents->pdata[i]))
            return TRUE;
    return FALSE;
}

void sw_workspace_flush(SwWorkspace *self)
{
    g_return_if_fail(SW_IS_WORKSPACE(self));
    retry_unsaved(self);
    while (is_writing(self))
        g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
}

static void finalize(GObject *object)
{
    SwWorkspace *self = SW_WORKSPACE(object);
    g_ptr_array_unref(self->unsaved);
    for (guint i = 0; i < self->documents->len; i++)
        g_object_weak_unref(self->documents->pdata[i], forget, self);
    g_ptr_array_unref(self->documents);
    G_OBJECT_CLASS(sw_workspace_parent_class)->finalize(object);
}

static void sw_workspace_class_init(SwWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("library-changed", SW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
}

static void sw_workspace_init(SwWorkspace *self)
{
    self->documents = g_ptr_array_new();
    self->unsaved = g_ptr_array_new_with_free_func(g_object_unref);
}

SwWorkspace *sw_workspace_new(void)
{
    return g_object_new(SW_TYPE_WORKSPACE, NULL);
}
