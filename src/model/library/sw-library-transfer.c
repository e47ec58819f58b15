#include "sw-encoding.h"
#include "sw-library-transfer-private.h"
#include "sw-progress-file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

G_DEFINE_FINAL_TYPE(SwTransfer, sw_transfer, G_TYPE_OBJECT)

char *sw_file_name_decode(const char *name)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(name, strlen(name));
    return sw_text_decode(bytes, NULL, NULL, NULL);
}

void sw_transfer_note(GArray *problems, const char *file, const char *cause)
{
    /* A folder and a file in it may have been named in different encodings. */
    g_auto(GStrv) parts = g_strsplit(file, "/", -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *raw = *part;
        *part = sw_file_name_decode(raw);
    }
    SwProblem problem = {g_strjoinv("/", parts), g_utf8_make_valid(cause, -1)};
    g_array_append_val(problems, problem);
}

gboolean sw_transfer_make_folder(GFile *folder, GError **error)
{
    return g_file_query_file_type(folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
           g_file_make_directory_with_parents(folder, NULL, error);
}

void sw_transfer_progress(SwTransfer *self, GFile *from, GFile *to)
{
    g_autoptr(SwEntries) entries = sw_entries_new();
    g_autoptr(GError) error = NULL;
    if (!sw_entries_load(entries, from, &error) || !sw_entries_exchange(entries, to, &error))
        sw_transfer_note(self->report.failures, SW_EXPORTED_PROGRESS_NAME, error->message);
}

void sw_transfer_flush(GFile *folder)
{
    const char *path = g_file_peek_path(folder);
    int descriptor = path ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        (void)syncfs(descriptor);
        (void)close(descriptor);
    }
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    SwTransfer *self = source;
    g_autoptr(GError) error = NULL;
    self->work(self, &error);
    self->report.cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    if (error && !self->report.cancelled)
        self->report.error = g_utf8_make_valid(error->message, -1);
    g_task_return_boolean(task, TRUE);
}

static void ran(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) outer = data;
    g_autoptr(SwLibrary) library = g_steal_pointer(&SW_TRANSFER(source)->library);
    sw_library_refresh(library);
    g_task_return_boolean(outer, TRUE);
}

SwTransfer *sw_transfer_start(SwTransferWork work, SwLibrary *library, GFile *folder, GPtrArray *summaries,
                              const char *encoding, GAsyncReadyCallback done, gpointer data)
{
    g_return_val_if_fail(SW_IS_LIBRARY(library) && G_IS_FILE(folder), NULL);
    SwTransfer *self = g_object_new(SW_TYPE_TRANSFER, NULL);
    self->work = work;
    self->encoding = g_intern_string(encoding);
    self->library = g_object_ref(library);
    self->folder = g_object_ref(folder);
    self->summaries = summaries ? g_ptr_array_ref(summaries) : NULL;

    g_autoptr(GTask) task = g_task_new(self, NULL, ran, g_task_new(self, NULL, done, data));
    g_task_set_source_tag(task, sw_transfer_start);
    g_task_run_in_thread(task, run);
    return self;
}

void sw_transfer_get_progress(SwTransfer *self, guint *done, guint *total)
{
    *done = g_atomic_int_get(&self->done);
    *total = g_atomic_int_get(&self->total);
}

void sw_transfer_cancel(SwTransfer *self)
{
    g_cancellable_cancel(self->cancellable);
}

const SwTransferReport *sw_transfer_get_report(SwTransfer *self)
{
    return &self->report;
}

static void finalize(GObject *object)
{
    SwTransfer *self = SW_TRANSFER(object);
    g_object_unref(self->folder);
    g_clear_pointer(&self->summaries, g_ptr_array_unref);
    g_object_unref(self->cancellable);
    g_array_unref(self->report.failures);
    g_array_unref(self->report.warnings);
    g_free(self->report.error);
    G_OBJECT_CLASS(sw_transfer_parent_class)->finalize(object);
}

static void sw_transfer_class_init(SwTransferClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void clear_problem(gpointer data)
{
    SwProblem *problem = data;
    g_free(problem->file);
    g_free(problem->cause);
}

static GArray *new_problems(void)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(SwProblem));
    g_array_set_clear_func(problems, clear_problem);
    return problems;
}

static void sw_transfer_init(SwTransfer *self)
{
    self->cancellable = g_cancellable_new();
    self->report.failures = new_problems();
    self->report.warnings = new_problems();
}
