#include "sw-archive.h"
#include "sw-file.h"
#include "sw-folder.h"
#include "sw-imported-name.h"
#include "sw-known-encodings.h"
#include "sw-library-scan.h"
#include "sw-library-transfer-private.h"
#include "sw-paths.h"
#include "sw-progress-file.h"
#include "sw-sgf.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    SwTransfer *transfer;
    GFile *library;
    GHashTable *names;  /* of the library's readable files, and those that their games would get */
    GHashTable *unread; /* from a line's hash to those of the files that have not been read yet */
    const char *path;   /* of the file being read, within the folder */
    gboolean stopped;   /* by Cancel, or by a library that takes no more */
} Import;

GFile *sw_originals_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "stoneware", "originals", NULL);
}

static void note_unlisted(GFile *folder, const char *cause, gpointer data)
{
    SwTransfer *self = data;
    g_autofree char *path = g_file_get_relative_path(self->folder, folder);
    sw_transfer_note(self->report.failures, path, cause);
}

static void survey_library(Import *import, GPtrArray *summaries)
{
    for (guint i = 0; i < summaries->len; i++) {
        SwSummary *summary = summaries->pdata[i];
        if (!summary->config.variant)
            continue;
        GPtrArray *alike = g_hash_table_lookup(import->unread, &summary->line_hash);
        if (!alike)
            g_hash_table_insert(import->unread, &summary->line_hash, alike = g_ptr_array_new());
        g_ptr_array_add(alike, summary);
        g_hash_table_add(import->names, g_strdup(summary->name));
    }
}

/* Only games with the same moves can be the same, so no others are read. */
static void read_games_with_line(Import *import, guint64 line_hash)
{
    GPtrArray *alike = g_hash_table_lookup(import->unread, &line_hash);
    for (guint i = 0; alike && i < alike->len; i++) {
        g_autoptr(GFile) file = sw_summary_dup_file(alike->pdata[i]);
        g_autoptr(GBytes) bytes = sw_file_load(file, import->transfer->cancellable, NULL);
        g_autoptr(GPtrArray) records = bytes ? sw_records_parse_as_known(file, bytes, NULL, NULL) : NULL;
        if (records)
            g_hash_table_add(import->names, sw_imported_name(records->pdata[0]));
    }
    g_hash_table_remove(import->unread, &line_hash);
}

/* The name tells a duplicate even once the library's copy has been reviewed or played on. */
static gboolean import_game(Import *import, const SwRecord *record, GBytes *verbatim, GError **error)
{
    SwTransfer *transfer = import->transfer;
    if (g_cancellable_set_error_if_cancelled(transfer->cancellable, error))
        return FALSE;
    g_autofree char *name = sw_imported_name(record);
    if (!g_hash_table_contains(import->names, name))
        read_games_with_line(import, sw_record_hash_line(record));
    if (g_hash_table_contains(import->names, name)) {
        transfer->report.duplicates++;
        return TRUE;
    }

    g_autoptr(GFile) file = g_file_get_child(import->library, name);
    g_autoptr(GBytes) bytes = verbatim ? g_bytes_ref(verbatim) : sw_sgf_write_game(record);
    /* A file of this name can only be a copy that a crash or another program ruined. */
    if (!(g_file_query_exists(file, NULL) ? sw_file_replace : sw_file_create)(file, bytes, error))
        return FALSE;
    g_hash_table_add(import->names, g_steal_pointer(&name));
    transfer->report.copied++;
    return TRUE;
}

static gboolean keep_original(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *raw_name = g_path_get_basename(path), *checksum = sw_checksum(bytes);
    g_autofree char *title = sw_file_name_decode(raw_name);
    char *dot = strrchr(title, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *stem = sw_file_stem_from_text(title),
                    *suffix = sw_file_stem_from_text(dot ? dot + 1 : "");
    g_autofree char *name =
        g_strdup_printf("%s%s%.12s%s%s", stem, *stem ? " " : "", checksum, *suffix ? "." : "", suffix);
    g_autoptr(GFile) folder = sw_originals_folder(), file = g_file_get_child(folder, name);
    return g_file_query_exists(file, NULL) ||
           (sw_transfer_make_folder(folder, error) && sw_file_create(file, bytes, error));
}

static char *first_warning(GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        const SwRecord *record = records->pdata[i];
        if (record->warnings->len > 0)
            return g_strdup(record->warnings->pdata[0]);
    }
    return sw_decoding_dup_doubt(sw_records_decoding(records));
}

/* An earlier import's copies of the same games, in another encoding and untouched since. */
static void remove_earlier_copies(Import *import, GPtrArray *earlier, GPtrArray *records, GBytes *source)
{
    for (guint i = 0; earlier->len == records->len && i < earlier->len; i++) {
        g_autoptr(GBytes) written = sw_sgf_write_game(earlier->pdata[i]),
                          right = sw_sgf_write_game(records->pdata[i]);
        g_autofree char *name = sw_imported_name(earlier->pdata[i]);
        g_autoptr(GFile) file = g_file_get_child(import->library, name);
        g_autoptr(GBytes) stored = g_bytes_equal(written, right) ? NULL : sw_file_load(file, NULL, NULL);
        if (stored && (g_bytes_equal(stored, written) || g_bytes_equal(stored, source)))
            g_file_delete(file, NULL, NULL);
    }
}

static gboolean import_games(Import *import, const char *path, GBytes *bytes, GPtrArray *records,
                             gboolean reencoded, GError **error)
{
    SwTransfer *transfer = import->transfer;
    const SwRecord *first = records->pdata[0];
    gboolean verbatim = records->len == 1 && g_str_equal(first->source.format, "sgf") && !reencoded;
    if (!verbatim && !keep_original(path, bytes, error))
        return FALSE;
    guint before = transfer->report.copied;
    for (guint i = 0; i < records->len; i++)
        if (!import_game(import, records->pdata[i], verbatim ? bytes : NULL, error))
            return FALSE;
    g_autofree char *warning = transfer->report.copied > before ? first_warning(records) : NULL;
    if (warning)
        sw_transfer_note(transfer->report.warnings, path, warning);
    return TRUE;
}

/* NULL where the file says its own encoding, or cannot be in this one. */
static GPtrArray *read_as_chosen(GBytes *bytes, const char *encoding)
{
    g_autoptr(GPtrArray) plain = sw_records_parse(bytes, NULL, NULL);
    g_autoptr(GPtrArray) chosen = plain && sw_records_decoding(plain)->guessed
                                      ? sw_records_parse(bytes, &(SwReadOptions){.encoding = encoding}, NULL)
                                      : NULL;
    return chosen && !sw_records_decoding(chosen)->damaged ? g_steal_pointer(&chosen) : NULL;
}

/* A file that cannot be read is noted. Only Cancel, or a library that takes no more, ends the import. */
static gboolean import_content(const char *packed_name, GBytes *bytes, const GError *failure, gpointer data,
                               GError **error)
{
    Import *import = data;
    SwTransfer *transfer = import->transfer;
    g_autofree char *path = g_build_filename(import->path, packed_name, NULL);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) records = failure ? NULL : sw_records_parse_as_known(NULL, bytes, NULL, &cause);
    import->stopped = g_cancellable_set_error_if_cancelled(transfer->cancellable, error);
    if (!records && !import->stopped)
        sw_transfer_note(transfer->report.failures, path, (failure ? failure : cause)->message);
    if (!records || import->stopped)
        return !import->stopped;

    g_autoptr(GPtrArray) chosen = transfer->encoding ? read_as_chosen(bytes, transfer->encoding) : NULL;
    import->stopped = !import_games(import, path, bytes, chosen ? chosen : records, chosen != NULL, error);
    if (chosen && !import->stopped) {
        remove_earlier_copies(import, records, chosen, bytes);
        sw_remember_encoding(bytes, transfer->encoding);
    }
    return !import->stopped;
}

static gboolean import_file(Import *import, GFile *file, GError **error)
{
    g_autofree char *path = g_file_get_relative_path(import->transfer->folder, file);
    g_autofree char *name = g_file_get_basename(file);
    if (g_str_equal(name, SW_EXPORTED_PROGRESS_NAME)) {
        g_autoptr(GFile) own = sw_progress_file();
        sw_transfer_progress(import->transfer, file, own);
        return TRUE;
    }
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = sw_file_load(file, import->transfer->cancellable, &failure);
    import->path = path;
    if (!bytes || !sw_bytes_are_archive(bytes))
        return import_content("", bytes, failure, import, error);
    if (sw_archive_foreach(bytes, SW_MAX_IMPORTED_MIB, import_content, import, &failure))
        return TRUE;
    if (import->stopped)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        sw_transfer_note(import->transfer->report.failures, path, failure->message);
    return !import->stopped;
}

static gboolean import_folder(SwTransfer *self, GError **error)
{
    g_autoptr(GFile) library = sw_library_folder();
    g_autoptr(GPtrArray) files =
        sw_folder_list(self->folder, G_MAXUINT, note_unlisted, self, self->cancellable, error);
    g_autoptr(GPtrArray) summaries = files ? sw_scan_all(self->cancellable, error) : NULL;
    if (!summaries || !sw_transfer_make_folder(library, error))
        return FALSE;

    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) unread =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    Import import = {self, library, names, unread};
    survey_library(&import, summaries);

    g_atomic_int_set(&self->total, files->len);
    for (guint i = 0; i < files->len && import_file(&import, files->pdata[i], error); i++)
        g_atomic_int_set(&self->done, i + 1);
    if (self->report.copied > 0)
        sw_transfer_flush(library);
    return *error == NULL;
}

SwTransfer *sw_library_import(SwLibrary *library, GFile *folder, const char *encoding,
                              GAsyncReadyCallback done, gpointer data)
{
    return sw_transfer_start(import_folder, library, folder, NULL, encoding, done, data);
}
