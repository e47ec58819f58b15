#include "sw-folder.h"

#include "sw-error.h"
#include "sw-file.h"

#include <glib/gi18n.h>

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(g_file_info_get_name(*(GFileInfo *const *)a), g_file_info_get_name(*(GFileInfo *const *)b));
}

static gboolean list_folder(GFile *folder, GCancellable *cancellable, GQueue *folders, GPtrArray *files,
                            GError **error)
{
    g_autoptr(GFileEnumerator) listing =
        g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);
    for (GFileInfo *entry; listing && (entry = g_file_enumerator_next_file(listing, cancellable, error));)
        g_ptr_array_add(entries, entry);
    g_ptr_array_sort(entries, compare_names);

    for (guint i = 0; i < entries->len; i++) {
        const char *name = g_file_info_get_name(entries->pdata[i]);
        GFileType type = g_file_info_get_file_type(entries->pdata[i]);
        if (name[0] == '.' || type == G_FILE_TYPE_SPECIAL)
            continue;
        if (type == G_FILE_TYPE_DIRECTORY)
            g_queue_push_tail(folders, g_file_get_child(folder, name));
        else
            g_ptr_array_add(files, g_file_get_child(folder, name));
    }
    return *error == NULL;
}

GPtrArray *sw_folder_list(GFile *top, guint most, SwUnlistedFunc unlisted, gpointer data,
                          GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GQueue folders = G_QUEUE_INIT;
    g_queue_push_tail(&folders, g_object_ref(top));

    while (folders.length > 0 && !failure) {
        g_autoptr(GFile) folder = g_queue_pop_head(&folders);
        char *identity = sw_file_identity(folder);
        if (identity && !g_hash_table_add(visited, identity))
            continue;
        if (!list_folder(folder, cancellable, &folders, files, &failure) && folder != top &&
            !g_cancellable_is_cancelled(cancellable)) {
            unlisted(folder, failure->message, data);
            g_clear_error(&failure);
        }
        if (!failure && files->len + g_hash_table_size(visited) > most)
            g_set_error(&failure, SW_ERROR, SW_ERROR_NOT_ALLOWED, _("The folder holds more than %u files"),
                        most);
    }
    g_queue_clear_full(&folders, g_object_unref);
    if (!failure)
        return g_steal_pointer(&files);
    g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

void sw_folder_note_failure(GFile *file, const char *cause, gpointer failures)
{
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_ptr_array_add(failures, g_strjoin(": ", name, cause, NULL));
}
