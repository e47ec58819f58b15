#include "sw-progress.h"

#include "sw-profile.h"
#include "sw-progress-file.h"

#include <glib/gi18n.h>

struct _SwProgress {
    GObject parent_instance;
    SwEntries *entries;
    gboolean is_read, is_busy, has_news;
};

G_DEFINE_FINAL_TYPE(SwProgress, sw_progress, G_TYPE_OBJECT)

static void exchange(GTask *task, gpointer self, gpointer entries, GCancellable *cancellable)
{
    g_autoptr(GFile) file = sw_progress_file();
    GError *error = NULL;
    if (sw_entries_exchange(entries, file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void start_exchange(SwProgress *self);

static void on_exchanged(GObject *source, GAsyncResult *result, gpointer data)
{
    SwProgress *self = SW_PROGRESS(source);
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    sw_entries_merge(self->entries, g_task_get_task_data(G_TASK(result)));
    self->is_read = TRUE;
    self->is_busy = FALSE;
    if (self->has_news)
        start_exchange(self);
    g_signal_emit_by_name(self, "changed");
    if (error) {
        g_autofree char *message = g_strdup_printf(_("Your progress is not being saved. %s"), error->message);
        g_signal_emit_by_name(self, "failed", message);
    }
}

static void start_exchange(SwProgress *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_exchanged, NULL);
    SwEntries *copy = sw_entries_new();
    sw_entries_merge(copy, self->entries);
    self->is_busy = TRUE;
    self->has_news = FALSE;
    g_task_set_source_tag(task, start_exchange);
    g_task_set_task_data(task, copy, (GDestroyNotify)sw_entries_free);
    g_task_run_in_thread(task, exchange);
}

SwProgress *sw_progress_get(SwWorkspace *workspace)
{
    SwProgress *self = g_object_get_data(G_OBJECT(workspace), "progress");
    if (!self) {
        self = g_object_new(SW_TYPE_PROGRESS, NULL);
        g_object_set_data_full(G_OBJECT(workspace), "progress", self, g_object_unref);
        start_exchange(self);
    }
    return self;
}

gboolean sw_progress_is_read(SwProgress *self)
{
    return self->is_read;
}

const char *sw_progress_look_up(SwProgress *self, const char *person, const char *key)
{
    g_autofree char *folded = sw_fold_name(person);
    return sw_entries_look_up(self->entries, folded, key);
}

GStrv sw_progress_list_keys(SwProgress *self, const char *person, const char *prefix)
{
    g_autofree char *folded = sw_fold_name(person);
    return sw_entries_list_keys(self->entries, folded, prefix);
}

void sw_progress_refresh(SwProgress *self)
{
    self->has_news = TRUE;
    if (!self->is_busy)
        start_exchange(self);
}

void sw_progress_set(SwProgress *self, const char *person, const char *key, const char *text)
{
    g_autofree char *folded = sw_fold_name(person);
    sw_entries_set(self->entries, folded, key, text);
    sw_progress_refresh(self);
    g_signal_emit_by_name(self, "changed");
}

void sw_progress_flush(SwProgress *self)
{
    while (self->is_busy)
        g_main_context_iteration(NULL, TRUE);
}

static void finalize(GObject *object)
{
    sw_entries_free(SW_PROGRESS(object)->entries);
    G_OBJECT_CLASS(sw_progress_parent_class)->finalize(object);
}

static void sw_progress_class_init(SwProgressClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("failed", SW_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void sw_progress_init(SwProgress *self)
{
    self->entries = sw_entries_new();
}
