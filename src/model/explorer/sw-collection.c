#include "sw-collection.h"

#include "sw-collection-cache.h"
#include "sw-error.h"
#include "sw-folder.h"
#include "sw-paths.h"

#define MOST_FILES 1000000
/* What is read faster than this is not worth writing the whole cache again. */
#define FEWEST_GAMES_CACHED 300

SwCollection *sw_collection_ref(SwCollection *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_collection(gpointer data)
{
    SwCollection *self = data;
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->failures);
}

void sw_collection_unref(SwCollection *self)
{
    g_atomic_rc_box_release_full(self, clear_collection);
}

/* The library has no folder until it has a game. */
static GPtrArray *list_files(GFile *source, GPtrArray *failures, GCancellable *cancellable, GError **error)
{
    GFileType type = g_file_query_file_type(source, G_FILE_QUERY_INFO_NONE, NULL);
    if (type == G_FILE_TYPE_DIRECTORY)
        return sw_folder_list(source, MOST_FILES, sw_folder_note_failure, failures, cancellable, error);
    g_autoptr(GFile) library = sw_library_folder();
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    if (!g_file_equal(source, library))
        g_ptr_array_add(files, g_object_ref(source));
    return files;
}

static GHashTable *list_by_file(const GPtrArray *files)
{
    GHashTable *table = g_hash_table_new(g_file_hash, (GEqualFunc)g_file_equal);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_insert(table, ((SwIndexedFile *)files->pdata[i])->file, files->pdata[i]);
    return table;
}

SwCollection *sw_collection_read(GFile *source, SwCollection *former, SwCollectionProgress *progress,
                                 GCancellable *cancellable, GError **error)
{
    g_autoptr(SwCollection) self = g_atomic_rc_box_new0(SwCollection);
    self->files = g_ptr_array_new_with_free_func((GDestroyNotify)sw_indexed_file_unref);
    self->failures = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) files = list_files(source, self->failures, cancellable, error);
    if (!files)
        return NULL;
    g_atomic_int_set(&progress->files, (int)files->len);
    g_autoptr(GPtrArray) earlier = former ? g_ptr_array_ref(former->files) : sw_collection_cache_load(source);
    g_autoptr(GHashTable) known = list_by_file(earlier);

    guint fresh = 0;
    self->is_whole = TRUE;
    for (guint i = 0; i < files->len; i++, g_atomic_int_inc(&progress->files_done)) {
        SwIndexedFile *file = g_hash_table_lookup(known, files->pdata[i]);
        /* A failure may have been one of permissions, which leave no trace in the stamp. */
        if (file && !file->failure && file->stamp == sw_file_stamp(files->pdata[i])) {
            g_atomic_int_add(&progress->games, (int)sw_indexed_file_ref(file)->games->len);
        } else if (!g_cancellable_is_cancelled(cancellable) &&
                   (file = sw_indexed_file_read(files->pdata[i], &progress->games, cancellable))) {
            fresh += file->games->len;
        } else {
            self->is_whole = FALSE;
            continue;
        }
        g_ptr_array_add(self->files, file);
        self->games += file->games->len + file->books->len;
        if (file->failure && g_file_equal(file->file, source)) {
            g_set_error_literal(error, SW_ERROR, SW_ERROR_BAD_RECORD, file->failure);
            return NULL;
        }
        if (file->failure)
            sw_folder_note_failure(file->file, file->failure, self->failures);
    }
    if (fresh >= FEWEST_GAMES_CACHED)
        sw_collection_cache_store(source, self->files);
    return g_steal_pointer(&self);
}
