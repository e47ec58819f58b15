#include "sw-collection-cache.h"

#include "sw-config.h"

#include <glib/gstdio.h>

/* Another version may read the same file differently. The number is that of SwIndexedGame's layout. */
#define THIS_READER SW_VERSION " 1"
/* For each file: its address, its stamp, the checksum of its games, and those. */
#define ENTRY_TYPE "(stuau)"
#define CACHE_TYPE "(sa" ENTRY_TYPE ")"

static char *dup_path(GFile *source)
{
    g_autofree char *address = g_file_get_uri(source);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, address, -1);
    return g_build_filename(g_get_user_cache_dir(), "stoneware", "collections", name, NULL);
}

GPtrArray *sw_collection_cache_load(GFile *source)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)sw_indexed_file_unref);
    g_autofree char *path = dup_path(source);
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
    if (!mapped)
        return files;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
    g_autoptr(GVariant) cache =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(CACHE_TYPE), bytes, FALSE));
    g_autoptr(GVariantIter) entries = NULL;
    const char *reader = NULL, *address = NULL;
    g_variant_get(cache, "(&sa" ENTRY_TYPE ")", &reader, &entries);
    guint64 stamp = 0;
    guint32 checksum = 0;
    GVariant *games = NULL;
    while (g_str_equal(reader, THIS_READER) &&
           g_variant_iter_loop(entries, "(&stu@au)", &address, &stamp, &checksum, &games)) {
        g_autoptr(GBytes) block = g_variant_get_data_as_bytes(games);
        g_autoptr(GFile) file = g_file_new_for_uri(address);
        if (g_bytes_hash(block) == checksum)
            g_ptr_array_add(files, sw_indexed_file_new(file, stamp, NULL, block));
    }
    return files;
}

void sw_collection_cache_store(GFile *source, const GPtrArray *files)
{
    GVariantBuilder entries;
    g_variant_builder_init(&entries, G_VARIANT_TYPE("a" ENTRY_TYPE));
    for (guint i = 0; i < files->len; i++) {
        const SwIndexedFile *file = files->pdata[i];
        g_autofree char *address = g_file_get_uri(file->file);
        if (!file->failure && file->books->len == 0)
            g_variant_builder_add(&entries, "(stu@au)", address, file->stamp, g_bytes_hash(file->block),
                                  g_variant_new_from_bytes(G_VARIANT_TYPE("au"), file->block, TRUE));
    }
    g_autoptr(GVariant) cache = g_variant_ref_sink(g_variant_new(CACHE_TYPE, THIS_READER, &entries));
    g_autofree char *path = dup_path(source), *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, g_variant_get_data(cache), (gssize)g_variant_get_size(cache),
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

void sw_collection_cache_delete(GFile *source)
{
    g_autofree char *path = dup_path(source);
    (void)g_remove(path);
}
