#include "sw-library-scan.h"

#include "sw-library-index.h"
#include "sw-paths.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reading this many games costs less than loading a large index. */
#define FEW_FILES 16

typedef struct {
    char *name;
    SwStamp stamp;
    SwSummary *summary; /* NULL until it is known */
} Entry;

struct SwScan {
    GArray *entries;
    guint next;
    GPtrArray *read;  /* the games that came from their files */
    GPtrArray *stale; /* what the index has of files that changed or went; NULL until it is loaded */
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

/* GFileEnumerator builds an object and a path for each file, which a large library cannot afford. */
static gboolean list_folder(GArray *entries, GError **error)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, &failure);
    if (!dir && !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }

    int descriptor = open(g_file_peek_path(folder), O_PATH | O_CLOEXEC);
    for (const char *name; dir && descriptor >= 0 && (name = g_dir_read_name(dir));) {
        struct stat facts;
        if (!is_game_name(name) || fstatat(descriptor, name, &facts, 0) != 0 || !S_ISREG(facts.st_mode))
            continue;
        Entry entry = {g_strdup(name),
                       {facts.st_mtim.tv_sec * G_USEC_PER_SEC + facts.st_mtim.tv_nsec / 1000,
                        (guint64)facts.st_size, facts.st_ino}};
        g_array_append_val(entries, entry);
    }
    if (descriptor >= 0)
        (void)close(descriptor);
    g_array_sort(entries, compare_entries);
    return TRUE;
}

/* Gives each file its summary, and returns those that fit no file as it is now. */
static GPtrArray *adopt(SwScan *scan, GPtrArray *summaries)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < scan->entries->len; i++) {
        Entry *entry = &g_array_index(scan->entries, Entry, i);
        g_hash_table_insert(by_name, entry->name, entry);
    }

    GPtrArray *stale = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < summaries->len; i++) {
        SwSummary *summary = summaries->pdata[i];
        Entry *entry = g_hash_table_lookup(by_name, summary->name);
        if (!entry || memcmp(&summary->stamp, &entry->stamp, sizeof entry->stamp) != 0)
            g_ptr_array_add(stale, g_object_ref(summary));
        else if (!entry->summary)
            entry->summary = g_object_ref(summary);
    }
    return stale;
}

SwScan *sw_scan_new(GPtrArray *known, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    if (!list_folder(entries, error))
        return NULL;

    SwScan *scan = g_new0(SwScan, 1);
    scan->entries = g_steal_pointer(&entries);
    scan->read = g_ptr_array_new();
    if (known)
        g_ptr_array_unref(adopt(scan, known));
    return scan;
}

SwSummary *sw_scan_next(SwScan *scan)
{
    if (scan->next == scan->entries->len)
        return NULL;
    Entry *entry = &g_array_index(scan->entries, Entry, scan->next++);

    if (!entry->summary && !scan->stale && scan->read->len == FEW_FILES) {
        g_autoptr(GPtrArray) indexed = sw_library_index_load();
        scan->stale = adopt(scan, indexed);
    }
    if (!entry->summary) {
        entry->summary = sw_summary_read(entry->name, entry->stamp);
        /* A file that could not be read may be readable next time, with the same stamp. */
        if (entry->summary->config.variant)
            g_ptr_array_add(scan->read, entry->summary);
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
    if (scan->stale && (scan->stale->len > 0 || scan->read->len > FEW_FILES))
        sw_library_index_update(scan->stale, scan->read);
    g_clear_pointer(&scan->stale, g_ptr_array_unref);
    g_ptr_array_unref(scan->read);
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
