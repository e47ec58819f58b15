/* Whole files in and out. These functions block, and errors in loading or replacing name no file. */
#pragma once

#include <gio/gio.h>

/* Refuses more than SW_MAX_FILE_BYTES with SW_ERROR_BAD_RECORD; every other error is a G_IO_ERROR. */
GBytes *sw_file_load(GFile *file, GCancellable *cancellable, GError **error);
/* The same for a stream, which stays open. */
GBytes *sw_stream_load(GInputStream *stream, GCancellable *cancellable, GError **error);

/*
 * Atomic and durable: on any failure the old file stays whole. Keeps the file's permissions, refuses a
 * read-only file, and follows symbolic links. A pipe or a device is written to, not replaced.
 */
gboolean sw_file_replace(GFile *file, GBytes *bytes, GError **error);
/* Writes a whole file or none, and fails with G_IO_ERROR_EXISTS rather than replace one. Does not flush it.
 */
gboolean sw_file_create(GFile *file, GBytes *bytes, GError **error);

/* The same for every way to one file, or NULL where that is not known. */
char *sw_file_identity(GFile *file);
char *sw_checksum(GBytes *bytes);
