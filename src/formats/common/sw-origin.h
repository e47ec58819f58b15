/*
 * The one rule of saving: a file is replaced only by one that holds all that it held, less what the user
 * deleted. Whatever writes games where a user says goes through sw_file_save().
 */
#pragma once

#include "sw-record.h"

#include <gio/gio.h>

/* The file that some records came from. It never changes, so threads may share it. */
typedef struct {
    GFile *file;          /* NULL for standard input, whose file is known by its content */
    char *checksum;       /* NULL while there is no such file */
    const char *obstacle; /* translated: why the records cannot take the file's place; or NULL */
} SwOrigin;

/* `records` were read from `bytes`. Without them, the bytes are SGF that we wrote, or NULL for none yet. */
SwOrigin *sw_origin_new(GFile *file, GBytes *bytes, GPtrArray *records);
SwOrigin *sw_origin_ref(SwOrigin *origin);
void sw_origin_unref(SwOrigin *origin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwOrigin, sw_origin_unref)

/*
 * Fails with SW_ERROR_NOT_ALLOWED where `target` is an archive, or is the origin's file and would lose by it,
 * and with G_IO_ERROR_WRONG_ETAG where that file has changed. `is_whole` says that what is to be written is
 * SGF of all the records. `origin` is NULL for records that came from no file. Blocks.
 */
gboolean sw_file_may_save(GFile *target, const SwOrigin *origin, gboolean is_whole, GError **error);
/* Replaces the file atomically, if it may. */
gboolean sw_file_save(GFile *target, GBytes *bytes, const SwOrigin *origin, gboolean is_whole,
                      GError **error);
/* Whether `target` is the origin's file, by whatever path. Blocks. */
gboolean sw_origin_is(const SwOrigin *origin, GFile *target);
