#include "sw-library-scan.h"

#include "sw-library-index.h"
#include "sw-paths.h"

#include <glib/gstdio.h>
#include <string.h>

/* Reading this many games costs less than loading or storing a large index. */
#define FEW_FILES 16

typedef struct {
    char *name;
    SwStamp stamp;
    SwSummary *summary; /* NULL until it is known */
} Entry;

struct SwScan {
    GArray *entries;
    guint next;
    guint games_read;
    gboolean index_loaded;
};

static void clear_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->name);
    g_clear_object(&entry->summary);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = a, *second = b;
    if (first->stamp.modified != second->stamp.modified)
        return first->stamp.modified > second->stamp.modified ? -1 : 1;
    return strcmp(second->name, first->name);
}

static gboolean is_game_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension && g_ascii_strcasecmp(extension, ".sgf") == 0;
}

static gboolean list_folder(GArray *entries, GError **error)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, &failure);
    if (!dir && !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(g_file_peek_path(folder), name, NULL);
        GStatBuf facts;
        if (!is_game_name(name) || g_stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
            continue;
        Entry entry = {g_strdup(name),
                       {facts.st_mtim.tv_sec * G_USEC_PER_SEC + facts.st_mtim.tv_nsec / 1000,
                        (guint64)facts.st_size, facts.st_ino}};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return TRUE;
}

static void adopt(SwScan *scan, GPtrArray *summaries)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < summaries->len; i++)
        g_hash_table_insert(by_name, SW_SUMMARY(summaries->pdata[i])->name, summaries->pdata[i]);

    for (guint i = 0; i < scan->entries->len; i++) {
        Entry *entry = &g_array_index(scan->entries, Entry, i);
        SwSummary *summary = g_hash_table_lookup(by_name, entry->name);
        if (!entry->summary && summary && memcmp(&summary->stamp, &entry->stamp, sizeof entry->stamp) == 0)
            entry->summary = g_object_ref(summary);
    }
}

SwScan *sw_scan_new(GPtrArray *known, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    if (!list_folder(entries, error))
        return NULL;

    SwScan *scan = g_new0(SwScan, 1);
    scan->entries = g_steal_pointer(&entries);
    if (known)
        adopt(scan, known);
    return scan;
}

SwSummary *sw_scan_next(SwScan *scan)
{
    if (scan->next == scan->entries->len)
        return NULL;
    Entry *entry = &g_array_index(scan->entries, Entry, scan->next++);

    if (!entry->summary && !scan->index_loaded && scan->games_read == FEW_FILES) {
        g_autoptr(GPtrArray) indexed = sw_library_index_load();
        adopt(scan, indexed);
        scan->index_loaded = TRUE;
    }
    if (!entry->summary) {
        entry->summary = sw_summary_read(entry->name, entry->stamp);
        scan->games_read += entry->summary->config.variant != NULL;
    }
    return entry->summary;
}

GPtrArray *sw_scan_collect(SwScan *scan)
{
    GPtrArray *summaries = g_ptr_array_new_full(scan->entries->len, g_object_unref);
    for (guint i = 0; i < scan->entries->len; i++) {
        SwSummary *summary = g_array_index(scan->entries, Entry, i).summary;
        if (summary)
            g_ptr_array_add(summaries, g_object_ref(summary));
    }
    return summaries;
}

void sw_scan_free(SwScan *scan)
{
    if (scan->games_read >= 2 * FEW_FILES) {
        g_autoptr(GPtrArray) summaries = sw_scan_collect(scan);
        sw_library_index_store(summaries);
    }
    g_array_unref(scan->entries);
    g_free(scan);
}

GPtrArray *sw_scan_all(GCancellable *cancellable, GError **error)
{
    g_autoptr(SwScan) scan = sw_scan_new(NULL, error);
    while (scan && sw_scan_next(scan))
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
    return scan ? sw_scan_collect(scan) : NULL;
}
