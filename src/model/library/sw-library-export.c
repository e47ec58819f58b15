#include "sw-error.h"
#include "sw-file.h"
#include "sw-library-scan.h"
#include "sw-library-transfer-private.h"
#include "sw-paths.h"
#include "sw-progress-file.h"

#include <glib/gi18n.h>

typedef struct {
    SwTransfer *transfer;
    GHashTable *tried;   /* from a stem to how many of its numbered names are taken */
    GHashTable *present; /* the checksums of the files that had those names before */
} Export;

static char *stem_of(SwSummary *summary)
{
    return summary->config.variant ? sw_summary_dup_file_stem(summary) : g_strdup(_("Unreadable game"));
}

static GFile *next_name(Export *export, const char *stem)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(export->tried, stem)) + 1;
    g_hash_table_insert(export->tried, g_strdup(stem), GUINT_TO_POINTER(number));
    g_autofree char *name = g_strdup_printf(number > 1 ? "%s (%u).sgf" : "%s.sgf", stem, number);
    return g_file_get_child(export->transfer->folder, name);
}

static gboolean is_taken(Export *export, GFile *file)
{
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_UNKNOWN)
        return FALSE;
    gboolean regular = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
    g_autoptr(GBytes) bytes = regular ? sw_file_load(file, NULL, NULL) : NULL;
    if (bytes)
        g_hash_table_add(export->present, sw_checksum(bytes));
    return TRUE;
}

/* A game that an earlier export left in the folder is not written twice. */
static gboolean export_game(Export *export, SwSummary *summary, GError **error)
{
    SwTransferReport *report = &export->transfer->report;
    g_autoptr(GFile) source = sw_summary_dup_file(summary);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = sw_file_load(source, NULL, &failure);
    if (!bytes) {
        sw_transfer_note(report->failures, summary->name, failure->message);
        return TRUE;
    }

    g_autofree char *stem = stem_of(summary), *checksum = sw_checksum(bytes);
    while (!g_hash_table_contains(export->present, checksum)) {
        g_autoptr(GFile) file = next_name(export, stem);
        if (is_taken(export, file))
            continue;
        if (!sw_file_create(file, bytes, error))
            return FALSE;
        report->copied++;
        return TRUE;
    }
    report->duplicates++;
    return TRUE;
}

static gboolean check_folder(GFile *folder, GError **error)
{
    g_autoptr(GFile) library = sw_library_folder();
    g_autofree char *ours = sw_file_identity(library), *theirs = sw_file_identity(folder);
    if (!ours || g_strcmp0(ours, theirs) != 0)
        return sw_transfer_make_folder(folder, error);
    g_set_error_literal(error, SW_ERROR, SW_ERROR_NOT_ALLOWED, _("That folder is the library itself"));
    return FALSE;
}

static gboolean export_games(SwTransfer *self, GError **error)
{
    g_autoptr(GPtrArray) summaries =
        self->summaries ? g_ptr_array_ref(self->summaries) : sw_scan_all(self->cancellable, error);
    if (!summaries || !check_folder(self->folder, error))
        return FALSE;

    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Export export = {self, tried, present};
    g_atomic_int_set(&self->total, summaries->len);
    /* The oldest first, so that the numbers in like names run forward in time. */
    for (guint i = summaries->len; i-- > 0;) {
        if (g_cancellable_set_error_if_cancelled(self->cancellable, error) ||
            !export_game(&export, summaries->pdata[i], error))
            break;
        g_atomic_int_set(&self->done, summaries->len - i);
    }
    if (!self->summaries && !*error) {
        g_autoptr(GFile) own = sw_progress_file(),
                         copy = g_file_get_child(self->folder, SW_EXPORTED_PROGRESS_NAME);
        sw_transfer_progress(self, own, copy);
    }
    if (self->report.copied > 0)
        sw_transfer_flush(self->folder);
    return *error == NULL;
}

SwTransfer *sw_library_export(SwLibrary *library, GPtrArray *summaries, GFile *folder,
                              GAsyncReadyCallback done, gpointer data)
{
    return sw_transfer_start(export_games, library, folder, summaries, NULL, done, data);
}
