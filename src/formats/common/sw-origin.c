#include "sw-origin.h"

#include "sw-archive.h"
#include "sw-error.h"
#include "sw-file.h"

#include <glib/gi18n.h>

static const char *find_obstacle(GPtrArray *records)
{
    const char *obstacle = NULL;
    for (guint i = 0; i < records->len; i++) {
        const SwRecord *record = records->pdata[i];
        if (record->source.in_archive || g_strcmp0(record->source.format, "sgf") != 0)
            return _("The file is not SGF, and would lose something if it were rewritten. "
                     "Save under another name.");
        if (record->newer_format)
            return _("A newer Stoneware saved this file, so it is left as it is. Save under another name.");
        if (record->source.mended)
            return _("The file was read with warnings, and could lose something if it were rewritten. "
                     "Save under another name.");
        if (record->source.decoding.guessed)
            obstacle = _("The file’s text encoding is a guess. Confirm it, or save under another name.");
    }
    return obstacle;
}

SwOrigin *sw_origin_new(GFile *file, GBytes *bytes, GPtrArray *records)
{
    SwOrigin *origin = g_atomic_rc_box_new0(SwOrigin);
    origin->file = file ? g_object_ref(file) : NULL;
    origin->checksum = bytes ? sw_checksum(bytes) : NULL;
    origin->obstacle = records ? find_obstacle(records) : NULL;
    return origin;
}

SwOrigin *sw_origin_ref(SwOrigin *origin)
{
    return g_atomic_rc_box_acquire(origin);
}

static void clear_origin(gpointer data)
{
    SwOrigin *origin = data;
    g_clear_object(&origin->file);
    g_free(origin->checksum);
}

void sw_origin_unref(SwOrigin *origin)
{
    g_atomic_rc_box_release_full(origin, clear_origin);
}

static gboolean is_regular(GFile *file)
{
    return g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

static gboolean has_content_of(const SwOrigin *origin, GBytes *bytes)
{
    g_autofree char *checksum = bytes ? sw_checksum(bytes) : NULL;
    return checksum && g_strcmp0(checksum, origin->checksum) == 0;
}

gboolean sw_origin_is(const SwOrigin *origin, GFile *target)
{
    if (!origin->file) {
        g_autoptr(GBytes) present = is_regular(target) ? sw_file_load(target, NULL, NULL) : NULL;
        return has_content_of(origin, present);
    }
    g_autofree char *own = sw_file_identity(origin->file), *other = sw_file_identity(target);
    return g_file_equal(origin->file, target) || (own && g_strcmp0(own, other) == 0);
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, SW_ERROR, SW_ERROR_NOT_ALLOWED, message);
    return FALSE;
}

gboolean sw_file_may_save(GFile *target, const SwOrigin *origin, gboolean is_whole, GError **error)
{
    if (!is_regular(target))
        return TRUE;
    g_autoptr(GBytes) present = sw_file_load(target, NULL, error);
    if (!present)
        return FALSE;
    if (sw_bytes_are_archive(present))
        return refuse(error, _("The file is an archive, which is never replaced. Save under another name."));
    if (!origin || !sw_origin_is(origin, target))
        return TRUE;

    if (origin->obstacle)
        return refuse(error, origin->obstacle);
    if (!is_whole)
        return refuse(error, _("The game came from this file, which holds more than would be written. "
                               "Save under another name."));
    if (has_content_of(origin, present))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("The file was changed by another program. Save under another name to keep both."));
    return FALSE;
}

gboolean sw_file_save(GFile *target, GBytes *bytes, const SwOrigin *origin, gboolean is_whole, GError **error)
{
    return sw_file_may_save(target, origin, is_whole, error) && sw_file_replace(target, bytes, error);
}
