/* Saving that the user asks for. */
#include "sw-document-private.h"
#include "sw-sgf.h"
#include "sw-write.h"

typedef struct {
    GFile *file;
    GPtrArray *parts; /* that are being written */
    gboolean is_whole;
} Saving;

static void free_saving(gpointer data)
{
    Saving *saving = data;
    g_object_unref(saving->file);
    g_clear_pointer(&saving->parts, g_ptr_array_unref);
    g_free(saving);
}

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
    SwDocument *self = g_task_get_source_object(task);
    const Saving *saving = g_task_get_task_data(task);
    if (saving->is_whole && !self->in_library)
        become_file(self, file, bytes, saving->parts);
    g_task_return_boolean(task, TRUE);
}

static void write_file(SwDocument *self, gpointer task)
{
    Saving *saving = g_task_get_task_data(task);
    if (saving->is_whole)
        saving->parts = sw_parts_copy(self->parts);
    sw_write_async(
        &(SwWrite){saving->parts, saving->file, .origin = self->origin, .is_whole = saving->is_whole},
        on_saved, task);
}

void sw_document_save_async(SwDocument *self, GFile *file, SwGame *game, const SwNode *end,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_DOCUMENT(self) && G_IS_FILE(file) && (!end || SW_IS_GAME(game)));
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_source_tag(task, sw_document_save_async);

    Saving saving = {g_object_ref(file), end ? sw_parts_new() : NULL, !end};
    if (end) {
        g_autoptr(SwRecord) line = sw_record_copy_line(sw_game_get_record(game), end);
        g_ptr_array_add(saving.parts, sw_sgf_write_game(line));
    }
    g_task_set_task_data(task, g_memdup2(&saving, sizeof saving), free_saving);
    sw_document_when_current(self, write_file, task);
}

gboolean sw_document_save_finish(SwDocument *self, GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, self), FALSE);
    return g_task_propagate_boolean(G_TASK(result), error);
}
