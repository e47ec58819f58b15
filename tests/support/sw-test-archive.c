#include "sw-test.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t append(struct archive *archive, void *packed, const void *data, size_t size)
{
    g_byte_array_append(packed, data, (guint)size);
    return (la_ssize_t)size;
}

GBytes *sw_test_archive(const char *kind, ...)
{
    GByteArray *packed = g_byte_array_new();
    struct archive *archive = archive_write_new();
    g_autofree char *format = g_strndup(kind, 3);
    archive_write_set_format_by_name(archive, g_str_equal(format, "tar") ? "ustar" : format);
    if (g_str_has_suffix(kind, ".gz"))
        archive_write_add_filter_gzip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    g_assert_cmpint(archive_write_open(archive, packed, NULL, append, NULL), ==, ARCHIVE_OK);

    va_list files;
    va_start(files, kind);
    for (const char *name; (name = va_arg(files, const char *));) {
        g_autoptr(GBytes) content = va_arg(files, GBytes *);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)g_bytes_get_size(content));
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        archive_write_data(archive, g_bytes_get_data(content, NULL), g_bytes_get_size(content));
        archive_entry_free(entry);
    }
    va_end(files);
    archive_write_free(archive);
    return g_byte_array_free_to_bytes(packed);
}
