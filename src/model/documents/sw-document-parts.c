/* Keeps each game's SGF up to date. A large book is written a piece at a time, so that the window goes on. */
#include "sw-document-private.h"

/* A few milliseconds' worth. */
#define PIECE_BYTES 262144

typedef struct {
    SwDocumentFunc func;
    gpointer data;
} Waiter;

void sw_document_mark_stale(SwDocument *self, const SwRecord *record)
{
    g_hash_table_add(self->stale, (gpointer)record);
    g_clear_pointer(&self->part_writing, sw_sgf_writing_free);
}

gboolean sw_document_has_edits(SwDocument *self)
{
    for (guint i = 0; i < self->records->len; i++)
        if (self->parts->pdata[i] != self->unedited->pdata[i] &&
            !g_bytes_equal(self->parts->pdata[i], self->unedited->pdata[i]))
            return TRUE;
    return FALSE;
}

/* Returns whether all the parts are then up to date. */
static gboolean write_a_piece(SwDocument *self)
{
    for (guint i = 0; i < self->records->len && g_hash_table_size(self->stale) > 0; i++) {
        if (!g_hash_table_contains(self->stale, self->records->pdata[i]))
            continue;
        if (!self->part_writing)
            self->part_writing = sw_sgf_writing_new(self->records->pdata[i]);
        GBytes *part = sw_sgf_writing_go_on(self->part_writing, PIECE_BYTES);
        if (!part)
            return FALSE;
        g_clear_pointer(&self->part_writing, sw_sgf_writing_free);
        g_hash_table_remove(self->stale, self->records->pdata[i]);
        g_bytes_unref(self->parts->pdata[i]);
        self->parts->pdata[i] = part;
    }
    return TRUE;
}

static gboolean go_on(gpointer data)
{
    SwDocument *self = data;
    if (!write_a_piece(self))
        return G_SOURCE_CONTINUE;
    g_autoptr(GArray) waiters = g_steal_pointer(&self->waiters);
    for (guint i = 0; i < waiters->len; i++)
        sw_document_when_current(self, g_array_index(waiters, Waiter, i).func,
                                 g_array_index(waiters, Waiter, i).data);
    return G_SOURCE_REMOVE;
}

void sw_document_when_current(SwDocument *self, SwDocumentFunc func, gpointer data)
{
    if (!self->waiters && write_a_piece(self)) {
        func(self, data);
        return;
    }
    if (!self->waiters) {
        self->waiters = g_array_new(FALSE, FALSE, sizeof(Waiter));
        g_idle_add_full(G_PRIORITY_LOW, go_on, g_object_ref(self), g_object_unref);
    }
    g_array_append_vals(self->waiters, &(Waiter){func, data}, 1);
}

static void return_part(SwDocument *self, gpointer data)
{
    g_autoptr(GTask) task = data;
    guint index = MIN(*(guint *)g_task_get_task_data(task), self->parts->len - 1);
    g_task_return_pointer(task, g_bytes_ref(self->parts->pdata[index]), (GDestroyNotify)g_bytes_unref);
}

void sw_document_dup_sgf_async(SwDocument *self, guint index, GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_source_tag(task, sw_document_dup_sgf_async);
    g_task_set_task_data(task, g_memdup2(&index, sizeof index), g_free);
    sw_document_when_current(self, return_part, task);
}

GBytes *sw_document_dup_sgf_finish(SwDocument *self, GAsyncResult *result)
{
    g_return_val_if_fail(g_task_is_valid(result, self), NULL);
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
