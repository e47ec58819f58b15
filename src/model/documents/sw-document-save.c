/* Saving that the user asks for. */
#include "sw-document-private.h"
#include "sw-sgf.h"
#include "sw-write.h"

static void become_file(SwDocument *self, SwOrigin *file, GBytes *bytes, GPtrArray *parts)
{
    sw_document_set_origin(self, sw_origin_ref(file));
    g_ptr_array_unref(self->unedited);
    self->unedited = g_ptr_array_ref(parts);
    g_bytes_unref(self->bytes);
    self->bytes = g_bytes_ref(bytes);
    self->encoding = NULL;
    self->decoding = (SwDecoding){g_intern_string("UTF-8")};
    sw_document_autosave(self);
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    g_autoptr(SwOrigin) file = NULL;
    g_autoptr(GBytes) bytes = NULL;

    if (!sw_write_finish(result, &file, &bytes, &error)) {
        g_task_return_error(task, error);
        return;
    }
    if (g_task_get_task_data(task))
        become_file(g_task_get_source_object(task), file, bytes, g_task_get_task_data(task));
    g_task_return_boolean(task, TRUE);
}

void sw_document_save_async(SwDocument *self, GFile *file, SwGame *game, const SwNode *end,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_DOCUMENT(self) && G_IS_FILE(file) && (!end || SW_IS_GAME(game)));
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_source_tag(task, sw_document_save_async);

    sw_document_update_parts(self);
    g_autoptr(GPtrArray) parts = end ? sw_parts_new() : sw_parts_copy(self->parts);
    if (end) {
        g_autoptr(SwRecord) line = sw_record_copy_line(sw_game_get_record(game), end);
        g_ptr_array_add(parts, sw_sgf_write_game(line));
    } else if (!self->in_library) {
        g_task_set_task_data(task, g_ptr_array_ref(parts), (GDestroyNotify)g_ptr_array_unref);
    }
    sw_write_async(&(SwWrite){parts, file, .origin = self->origin, .is_whole = !end}, on_saved, task);
}

gboolean sw_document_save_finish(SwDocument *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
    return g_task_propagate_boolean(G_TASK(result), error);
}
