#include "sw-file.h"

#include "sw-reading.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define CHUNK_BYTES 65536
#define MAX_LINKS 40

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
static void shorten_message(GError *error)
{
    static const int numbers[] = {ENOENT, EACCES, EISDIR, ENOTDIR, ELOOP, ENAMETOOLONG};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_error_matches(error, G_IO_ERROR, (int)g_io_error_from_errno(numbers[i]))) {
            g_free(error->message);
            error->message = g_strdup(g_strerror(numbers[i]));
        }
    }
}

GBytes *sw_file_load(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (!stream) {
        if (error)
            shorten_message(*error);
        return NULL;
    }
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
    if (info &&
        !sw_check_file_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
        return NULL;
    return sw_stream_load(G_INPUT_STREAM(stream), cancellable, error);
}

/* The functions below return 0 or an errno value. */

static int write_all(int descriptor, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize done = 0; done < size;) {
        gssize count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += (gsize)MAX(count, 0);
    }
    return 0;
}

static int close_after(int descriptor, int failure)
{
    return close(descriptor) != 0 && errno != EINTR && !failure ? errno : failure;
}

static int write_in_place(const char *path, GBytes *bytes)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes));
}

/* Only root may give a file away, and some file systems have no permissions: neither stops a save. */
static void copy_permissions(int descriptor, const struct stat *old)
{
    gboolean same_group =
        fchown(descriptor, old->st_uid, old->st_gid) == 0 || fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    (void)fchmod(descriptor, old->st_mode & (same_group ? 0777 : 0707));
}

static int fill(int descriptor, GBytes *bytes, const struct stat *old)
{
    if (old)
        copy_permissions(descriptor, old);
    int failure = write_all(descriptor, bytes);
    if (!failure && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOSYS)
        failure = errno;
    return close_after(descriptor, failure);
}

/* Makes the rename last. The new file is already in place, so a failure here is not the save's. */
static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0)
        (void)close_after(descriptor, fsync(descriptor));
}

static int write_and_rename(const char *path, GBytes *bytes, const struct stat *old)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".stoneware-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0)
        return errno;

    int failure = fill(descriptor, bytes, old);
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        (void)unlink(temporary);
    else
        sync_folder(folder);
    return failure;
}

/* Unlike realpath(), also follows a link to a file that does not exist yet. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);
    for (guint i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return path;
}

static int replace_path(const char *path, GBytes *bytes)
{
    struct stat old;
    gboolean exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes);
    if (exists && access(path, W_OK) != 0)
        return errno;

    g_autofree char *target = follow_links(path);
    return write_and_rename(target, bytes, exists ? &old : NULL);
}

/* Through GIO, for a file on a server. Moving a finished file is as atomic as that server can be. */
static gboolean replace_remote(GFile *file, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = g_strdup_printf(".stoneware-%08x", g_random_int());
    g_autoptr(GFile) temporary = g_file_get_child(folder ? folder : file, name);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (g_file_replace_contents(temporary, data ? data : "", size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                NULL, error) &&
        g_file_move(temporary, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
        return TRUE;
    (void)g_file_delete(temporary, NULL, NULL);
    return FALSE;
}

gboolean sw_file_replace(GFile *file, GBytes *bytes, GError **error)
{
    if (!g_file_is_native(file))
        return replace_remote(file, bytes, error);

    g_autofree char *path = g_file_get_path(file);
    int failure = replace_path(path, bytes);
    if (failure)
        g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(failure), g_strerror(failure));
    return !failure;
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
