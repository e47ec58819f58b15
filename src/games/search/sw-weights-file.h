/*
 * The envelope of a weights file: a 64-byte header, then the body. The header holds four letters for the
 * kind, a 32-bit version, the body's size and its checksum in 64 bits each, all little-endian, then zeros.
 */
#pragma once

#include <gio/gio.h>

GBytes *sw_weights_seal(const char magic[4], guint32 version, const void *body, gsize size);
/* The body, not copied, of an undamaged file of this kind and version. Its reader must check its size. */
GBytes *sw_weights_open(GBytes *file, const char magic[4], guint32 version, GError **error);
/* The same from a file; an error names it. */
GBytes *sw_weights_read(GFile *file, const char magic[4], guint32 version, GError **error);
/* For bodies of little-endian 16-bit words. The copy is in this machine's order, and NULL if the body is. */
GBytes *sw_weights_seal_words(const char magic[4], guint32 version, const void *words, gsize size);
gpointer sw_weights_copy_words(GBytes *body, gsize size, GError **error);
/* For a reader that cannot use a body. */
void sw_weights_set_wrong_kind(GError **error);
