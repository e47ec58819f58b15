/* The files inside a zip, tar or gzip file. */
#pragma once

#include <glib.h>

/* What may be unpacked to open an archive, and to import one. */
#define SW_MAX_OPENED_MIB 256
#define SW_MAX_IMPORTED_MIB 1024

gboolean sw_bytes_are_archive(GBytes *bytes);

/* Gets a file's name and either its content or why that cannot be had. Returns FALSE, with an error, to stop.
 */
typedef gboolean (*SwArchiveFunc)(const char *name, GBytes *bytes, const GError *failure, gpointer data,
                                  GError **error);

/* Visits each file that is not hidden, also in the archives inside. Fails past `most_mib` of content. */
gboolean sw_archive_foreach(GBytes *bytes, guint most_mib, SwArchiveFunc visit, gpointer data,
                            GError **error);
