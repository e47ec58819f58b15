/* Reading a document again, as another variant or in another encoding. */
#include "sw-document-private.h"
#include "sw-write.h"

typedef struct {
    SwLoad *before;
    SwReadOptions options;
    guint revision;
} Rereading;

static void free_rereading(gpointer data)
{
    Rereading *rereading = data;
    g_clear_pointer(&rereading->before, sw_load_free);
    g_free(rereading);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Rereading *rereading = data;
    GError *error = NULL;
    SwLoad *load = sw_load_again(rereading->before, &rereading->options, &error);
    if (load)
        g_task_return_pointer(task, load, (GDestroyNotify)sw_load_free);
    else
        g_task_return_error(task, error);
}

static void begin(SwDocument *self, gpointer task);

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    SwDocument *self = SW_DOCUMENT(source);
    g_autoptr(GTask) task = data;
    const Rereading *rereading = g_task_get_task_data(task);
    GError *error = NULL;
    g_autoptr(SwLoad) load = g_task_propagate_pointer(G_TASK(result), &error);
    if (!load) {
        g_task_return_error(task, error);
        return;
    }
    /* An edit or a write in the meantime must not be passed over. */
    if (self->writing || self->revision != rereading->revision) {
        sw_document_when_current(self, begin, g_steal_pointer(&task));
        return;
    }

    self->variant = rereading->options.variant;
    self->encoding = rereading->options.encoding;
    sw_document_take(self, load);
    /* A library file then says for itself what it is. */
    if (!self->is_pasted || self->origin->checksum)
        sw_document_autosave(self);
    g_signal_emit_by_name(self, "reread");
    g_task_return_boolean(task, TRUE);
}

static void begin(SwDocument *self, gpointer task)
{
    Rereading *rereading = g_task_get_task_data(task);
    SwLoad before = {
        .bytes = g_bytes_ref(self->bytes),
        .origin = sw_origin_ref(self->origin),
        .parts = sw_document_has_edits(self) ? sw_parts_copy(self->parts) : NULL,
        .unedited = g_ptr_array_ref(self->unedited),
        .decoding = self->decoding,
        .is_pasted = self->is_pasted,
    };
    g_clear_pointer(&rereading->before, sw_load_free);
    rereading->before = g_memdup2(&before, sizeof before);
    rereading->revision = self->revision;

    g_autoptr(GTask) reading = g_task_new(self, NULL, on_read, task);
    g_task_set_task_data(reading, rereading, NULL);
    g_task_run_in_thread(reading, read_in_thread);
}

void sw_document_reread_async(SwDocument *self, const SwVariant *variant, const char *encoding,
                              GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_DOCUMENT(self) && self->bytes);
    Rereading *rereading = g_new0(Rereading, 1);
    rereading->options = (SwReadOptions){variant ? variant : self->variant,
                                         encoding ? g_intern_string(encoding) : self->encoding};
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_source_tag(task, sw_document_reread_async);
    g_task_set_task_data(task, rereading, free_rereading);
    sw_document_when_current(self, begin, task);
}

gboolean sw_document_reread_finish(SwDocument *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
    return g_task_propagate_boolean(G_TASK(result), error);
}
