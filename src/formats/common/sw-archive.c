#include "sw-archive.h"

#include "sw-encoding.h"
#include "sw-reading.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

#define MOST_LEVELS 3
#define CHUNK_BYTES 65536
/* What a file counts for beside its content, so that countless empty ones pass the limit too. */
#define ENTRY_BYTES 512

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

typedef struct {
    SwArchiveFunc visit;
    gpointer data;
    guint most_mib;
    guint64 unpacked;
} Walk;

/* At its first entry, with that step's `status`. NULL where the bytes are no archive. */
static Archive *open_archive(GBytes *bytes, struct archive_entry **entry, int *status)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_raw(archive);
    if (size == 0 || archive_read_open_memory(archive, data, size) != ARCHIVE_OK)
        return NULL;
    *status = archive_read_next_header(archive, entry);
    gboolean is_plain = archive_format(archive) == ARCHIVE_FORMAT_RAW && archive_filter_count(archive) == 1;
    return is_plain ? NULL : g_steal_pointer(&archive);
}

gboolean sw_bytes_are_archive(GBytes *bytes)
{
    struct archive_entry *entry = NULL;
    int status = 0;
    g_autoptr(Archive) archive = open_archive(bytes, &entry, &status);
    return archive != NULL;
}

static void explain(Archive *archive, GError **failure)
{
    if (archive_read_has_encrypted_entries(archive) > 0)
        sw_refuse(failure, _("The archive needs a password; unpack it first"));
    else
        sw_refuse(failure, _("The archive is damaged or cut short"));
}

static gboolean is_over_limit(const Walk *walk)
{
    return walk->unpacked > (guint64)walk->most_mib << 20;
}

/* A file that is too large is still read to its end, so that skipping it counts towards the limit. */
static GBytes *unpack(Walk *walk, Archive *archive, GError **failure)
{
    g_autoptr(GByteArray) content = g_byte_array_new();
    g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
    guint64 size = 0;
    la_ssize_t count = 0;
    while (!is_over_limit(walk) && (count = archive_read_data(archive, chunk, CHUNK_BYTES)) > 0) {
        size += (guint64)count;
        walk->unpacked += (guint64)count;
        if (size <= SW_MAX_FILE_BYTES)
            g_byte_array_append(content, chunk, (guint)count);
    }
    if (count < 0)
        explain(archive, failure);
    return count >= 0 && sw_check_file_size(size, failure)
               ? g_byte_array_free_to_bytes(g_steal_pointer(&content))
               : NULL;
}

/* After the names of the archives around it. A gzip file's content has no name of its own. */
static char *name_of(Archive *archive, struct archive_entry *entry, const char *outer)
{
    if (archive_format(archive) == ARCHIVE_FORMAT_RAW)
        return g_strdup(outer);
    const char *raw = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "?";
    g_autoptr(GBytes) bytes = g_bytes_new_static(raw, strlen(raw));
    g_autofree char *name = sw_text_decode(bytes, NULL, NULL, NULL);
    return g_build_filename(outer, g_str_has_prefix(name, "./") ? name + 2 : name, NULL);
}

static gboolean is_hidden(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return *path && *name == '.';
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_LEVELS deep */
static gboolean walk_archive(Walk *walk, GBytes *bytes, const char *outer, guint level, GError **error)
{
    struct archive_entry *entry = NULL;
    int status = 0;
    g_autoptr(Archive) archive = open_archive(bytes, &entry, &status);
    for (; status == ARCHIVE_OK || status == ARCHIVE_WARN;
         status = archive_read_next_header(archive, &entry)) {
        g_autofree char *name = name_of(archive, entry, outer);
        g_autoptr(GError) failure = NULL;
        g_autoptr(GBytes) content = unpack(walk, archive, &failure);
        walk->unpacked += ENTRY_BYTES;
        if (is_over_limit(walk))
            return sw_refuse(error, _("The archive unpacks to more than the limit of %u MiB"),
                             walk->most_mib);
        if (archive_entry_filetype(entry) != AE_IFREG || is_hidden(name))
            continue;

        gboolean nested = content && sw_bytes_are_archive(content);
        if (nested && level == MOST_LEVELS)
            sw_refuse(&failure, _("Archives inside archives are opened only %d deep"), MOST_LEVELS);
        if (!(nested && !failure ? walk_archive(walk, content, name, level + 1, error)
                                 : walk->visit(name, failure ? NULL : content, failure, walk->data, error)))
            return FALSE;
    }
    g_autoptr(GError) failure = NULL;
    if (status != ARCHIVE_EOF)
        explain(archive, &failure);
    return !failure || walk->visit(outer, NULL, failure, walk->data, error);
}

gboolean sw_archive_foreach(GBytes *bytes, guint most_mib, SwArchiveFunc visit, gpointer data, GError **error)
{
    return walk_archive(&(Walk){visit, data, most_mib}, bytes, "", 1, error);
}
