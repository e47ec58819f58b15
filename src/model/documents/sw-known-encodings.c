/* One small file for each, named by the content's checksum. A "?" after the encoding marks a guess. */
#include "sw-known-encodings.h"

#include "sw-encoding.h"
#include "sw-file.h"
#include "sw-imported-name.h"
#include "sw-paths.h"

#include <string.h>

/* Format 1's index has a line of tab-separated fields for each game. */
#define FORMER_INFO_FIELD 14

static char *note_path(GBytes *bytes)
{
    g_autofree char *checksum = sw_checksum(bytes);
    return g_build_filename(g_get_user_data_dir(), "stoneware", "encodings", checksum, NULL);
}

static void write_note(GBytes *bytes, const char *note)
{
    g_autofree char *path = note_path(bytes), *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents(path, note, -1, NULL);
}

void sw_remember_encoding(GBytes *bytes, const char *encoding)
{
    write_note(bytes, encoding);
}

static GPtrArray *parse_as_guess(GBytes *bytes, SwReadOptions options, const char *encoding, GError **error)
{
    options.encoding = encoding;
    GPtrArray *records = sw_records_parse(bytes, &options, error);
    for (guint i = 0; records && i < records->len; i++)
        ((SwRecord *)records->pdata[i])->source.decoding.guessed = TRUE;
    return records;
}

/* What that index shows of this library file, by SwInfo and with "" for none; or NULL. */
static GStrv find_former_info(const char *name)
{
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "stoneware", "library-index", NULL);
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    g_autofree char *opening = g_strconcat("\n", escaped, "\t", NULL);
    g_autoptr(GMappedFile) index = g_mapped_file_new(path, FALSE, NULL);
    const char *text = index ? g_mapped_file_get_contents(index) : NULL;
    gsize size = text ? g_mapped_file_get_length(index) : 0;
    const char *start = text ? memmem(text, size, opening, strlen(opening)) : NULL;
    const char *end = start ? memchr(start + 1, '\n', size - (gsize)(start + 1 - text)) : NULL;
    if (!end)
        return NULL;
    g_autofree char *line = g_strndup(start + 1, (gsize)(end - start - 1));
    g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
    return g_strv_length(fields) == FORMER_INFO_FIELD + SW_INFO_COUNT ? g_strdupv(fields + FORMER_INFO_FIELD)
                                                                      : NULL;
}

/* An import names a file by its text as it was read. The index has the result in other words. */
static gboolean reads_as_before(const SwRecord *record, const char *name, char *const *indexed)
{
    g_autofree char *imported = sw_imported_name(record);
    gboolean same = indexed != NULL, telling = FALSE;
    for (SwInfo field = 0; same && field < SW_INFO_COUNT; field++) {
        same = field == SW_INFO_RESULT ||
               g_str_equal(indexed[field], record->info[field] ? record->info[field] : "");
        telling |= field != SW_INFO_RESULT && !g_str_is_ascii(indexed[field]);
    }
    return (same && telling) || g_str_equal(imported, name);
}

/* The reading that the library had of this file, where it is another and loses no move; or NULL. */
static GPtrArray *parse_as_before(GFile *file, GBytes *bytes, SwReadOptions options, const SwRecord *present)
{
    g_autofree char *name = g_file_get_basename(file);
    g_auto(GStrv) info = find_former_info(name);
    if ((!info && !g_str_has_prefix(name, "imported-")) || reads_as_before(present, name, info))
        return NULL;
    for (const SwEncoding *encoding = sw_encodings(); encoding->name; encoding++) {
        g_autoptr(GPtrArray) records = parse_as_guess(bytes, options, encoding->name, NULL);
        const SwRecord *record = records ? records->pdata[0] : NULL;
        if (record && reads_as_before(record, name, info) &&
            sw_node_count(record->root) >= sw_node_count(present->root)) {
            g_autofree char *note = g_strconcat(encoding->name, "?", NULL);
            write_note(bytes, note);
            return g_steal_pointer(&records);
        }
    }
    return NULL;
}

GPtrArray *sw_records_parse_as_known(GFile *file, GBytes *bytes, const SwReadOptions *options, GError **error)
{
    SwReadOptions known = options ? *options : (SwReadOptions){0};
    g_autofree char *path = note_path(bytes), *note = NULL;
    if (!known.encoding && g_file_get_contents(path, &note, NULL, NULL)) {
        gboolean is_guess = g_str_has_suffix(note, "?");
        note[strcspn(note, "?")] = '\0';
        known.encoding = sw_encoding_check(note, NULL) ? note : NULL;
        if (known.encoding && is_guess)
            return parse_as_guess(bytes, known, note, error);
    }

    g_autoptr(GPtrArray) records = sw_records_parse(bytes, &known, error);
    const SwRecord *first = records ? records->pdata[0] : NULL;
    gboolean may_differ =
        first && !known.encoding && file && sw_library_holds(file) &&
        (first->source.decoding.guessed || g_strcmp0(first->source.decoding.encoding, "UTF-8") != 0);
    GPtrArray *former = may_differ ? parse_as_before(file, bytes, known, first) : NULL;
    return former ? former : g_steal_pointer(&records);
}
