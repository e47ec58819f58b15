#include "sw-file.h"

#include "sw-reading.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define CHUNK_BYTES 65536
#define MAX_LINKS 40

/* g_file_load_bytes() has no limit, and would read a device until the memory is full. */
GBytes *sw_stream_load(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
    gssize count = 0;
    while ((count = g_input_stream_read(stream, chunk, CHUNK_BYTES, cancellable, error)) > 0) {
        if (!sw_check_file_size(data->len + (gsize)count, error))
            return NULL;
        g_byte_array_append(data, chunk, (guint)count);
    }
    return count < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&data));
}

/* GIO's messages hold the file's name, which our callers already show. */
static void shorten_message(GError **error)
{
    static const int numbers[] = {ENOENT, EACCES, EISDIR, ENOTDIR, ELOOP, ENAMETOOLONG, ENOSPC, EROFS};
    for (guint i = 0; error && i < G_N_ELEMENTS(numbers); i++) {
        if (g_error_matches(*error, G_IO_ERROR, (int)g_io_error_from_errno(numbers[i]))) {
            g_free((*error)->message);
            (*error)->message = g_strdup(g_strerror(numbers[i]));
        }
    }
}

GBytes *sw_file_load(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (!stream) {
        shorten_message(error);
        return NULL;
    }
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
    if (info &&
        !sw_check_file_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
        return NULL;
    return sw_stream_load(G_INPUT_STREAM(stream), cancellable, error);
}

static gboolean fail_with_errno(GError **error)
{
    int number = errno;
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(number), g_strerror(number));
    return FALSE;
}

static gboolean write_all(GFileOutputStream *stream, GBytes *bytes, GError **error)
{
    return g_bytes_get_size(bytes) == 0 ||
           g_output_stream_write_all(G_OUTPUT_STREAM(stream), g_bytes_get_data(bytes, NULL),
                                     g_bytes_get_size(bytes), NULL, NULL, error);
}

/* Only root may give a file away, and some file systems have no permissions: neither stops a save. */
static void copy_permissions(int descriptor, const struct stat *old)
{
    gboolean same_group =
        fchown(descriptor, old->st_uid, old->st_gid) == 0 || fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    (void)fchmod(descriptor, old->st_mode & (same_group ? 0777 : 0707));
}

/* GIO does not flush a new file to the disk. */
static gboolean write_durably(GFileOutputStream *stream, GBytes *bytes, const struct stat *old,
                              GError **error)
{
    int descriptor = g_file_descriptor_based_get_fd(G_FILE_DESCRIPTOR_BASED(stream));
    if (old)
        copy_permissions(descriptor, old);
    return write_all(stream, bytes, error) &&
           (fsync(descriptor) == 0 || errno == EINVAL || errno == ENOSYS || fail_with_errno(error));
}

/* Makes the rename last. The new file is already in place, so a failure here is not the save's. */
static void sync_folder(GFile *folder)
{
    int descriptor = open(g_file_peek_path(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        (void)close(descriptor);
    }
}

/*
 * A failure leaves the old file whole. g_file_replace() may write over it in place, as in a read-only folder,
 * and g_file_set_contents() loses its owner and its links.
 */
static gboolean write_and_move(GFile *file, GBytes *bytes, GFileCopyFlags flags, const struct stat *old,
                               GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = g_strdup_printf(".stoneware-%08x%08x", g_random_int(), g_random_int());
    g_autoptr(GFile) temporary = g_file_get_child(folder ? folder : file, name);
    g_autoptr(GFileOutputStream) stream =
        g_file_create(temporary, old ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, NULL, error);
    gboolean durable = (flags & G_FILE_COPY_OVERWRITE) && g_file_is_native(file);
    gboolean moved = stream &&
                     (durable ? write_durably(stream, bytes, old, error) : write_all(stream, bytes, error)) &&
                     g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error) &&
                     g_file_move(temporary, file, flags, NULL, NULL, NULL, error);
    if (!moved)
        (void)g_file_delete(temporary, NULL, NULL);
    else if (durable)
        sync_folder(folder);
    return moved;
}

/* Unlike realpath(), also follows a link to a file that does not exist yet. */
static GFile *follow_links(GFile *start)
{
    GFile *file = g_object_ref(start);
    for (guint i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(g_file_peek_path(file), NULL);
        if (!target)
            break;
        g_autofree char *beside = g_path_get_dirname(g_file_peek_path(file));
        g_autofree char *path = g_build_filename(g_path_is_absolute(target) ? "" : beside, target, NULL);
        /* GFile would take ".." by its spelling, which is wrong after a link to a folder. */
        g_autofree char *folder = g_path_get_dirname(path), *real = realpath(folder, NULL);
        g_object_unref(file);
        file = g_file_new_build_filename(real ? real : folder, strrchr(path, '/'), NULL);
    }
    return file;
}

static gboolean replace_local(GFile *file, GBytes *bytes, GError **error)
{
    struct stat old;
    gboolean exists = stat(g_file_peek_path(file), &old) == 0;
    if (exists ? access(g_file_peek_path(file), W_OK) != 0 : errno != ENOENT)
        return fail_with_errno(error);
    if (exists && !S_ISREG(old.st_mode)) {
        g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error);
        return stream && write_all(stream, bytes, error);
    }
    g_autoptr(GFile) target = follow_links(file);
    return write_and_move(target, bytes, G_FILE_COPY_OVERWRITE, exists ? &old : NULL, error);
}

gboolean sw_file_replace(GFile *file, GBytes *bytes, GError **error)
{
    gboolean replaced = g_file_is_native(file)
                            ? replace_local(file, bytes, error)
                            : write_and_move(file, bytes, G_FILE_COPY_OVERWRITE, NULL, error);
    if (!replaced)
        shorten_message(error);
    return replaced;
}

gboolean sw_file_create(GFile *file, GBytes *bytes, GError **error)
{
    return write_and_move(file, bytes, G_FILE_COPY_NONE, NULL, error);
}

char *sw_file_identity(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

char *sw_checksum(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}
