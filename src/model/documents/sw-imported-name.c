#include "sw-imported-name.h"

#include "sw-random.h"
#include "sw-sgf.h"

#include <string.h>

#define FINGERPRINT_LENGTH 16

guint64 sw_record_hash_line(const SwRecord *record)
{
    guint64 hash = sw_mix((guint64)sw_point(record->config.width, record->config.height));
    for (const SwNode *node = record->root; node; node = node->first_child) {
        const SwContent *content = &node->content;
        if (content->mover != SW_EMPTY)
            hash = sw_mix(hash ^ ((guint64)content->mover << 32 | (guint64)(guint16)content->move.from << 16 |
                                  (guint16)content->move.to));
    }
    return hash;
}

static char *imported_name_prefix(guint64 line_hash)
{
    return g_strdup_printf("imported-%016" G_GINT64_MODIFIER "x", line_hash);
}

char *sw_imported_name(const SwRecord *record)
{
    g_autoptr(GBytes) written = sw_sgf_write_game(record);
    const char *text = g_bytes_get_data(written, NULL);
    const char *after_program = strchr(strstr(text, "AP["), ']');
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, after_program, -1);
    g_autofree char *prefix = imported_name_prefix(sw_record_hash_line(record));
    return g_strdup_printf("%s-%.*s.sgf", prefix, FINGERPRINT_LENGTH, checksum);
}

gboolean sw_record_was_played_here(const SwRecord *record, const char *name)
{
    if (!record->id || record->newer_format)
        return FALSE;
    g_autofree char *untouched = imported_name_prefix(sw_record_hash_line(record));
    return !g_str_has_prefix(name, untouched);
}
