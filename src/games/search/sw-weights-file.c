#include "sw-weights-file.h"

#include "sw-error.h"
#include "sw-random.h"

#include <glib/gi18n.h>

typedef struct {
    char magic[4];
    guint32 version;
    guint64 size, checksum;
    guint8 zeros[40];
} Header;
G_STATIC_ASSERT(sizeof(Header) == 64);

/* Finds accidents, not forgeries. GChecksum would take ten times as long at each start. */
static guint64 checksum_of(const guint8 *body, gsize size)
{
    guint64 sum = size, word = 0;
    gsize done = 0;
    for (; done + sizeof word <= size; done += sizeof word) {
        memcpy(&word, body + done, sizeof word);
        sum = sw_mix(sum ^ GUINT64_FROM_LE(word));
    }
    for (; done < size; done++)
        sum = sw_mix(sum ^ body[done]);
    return sum;
}

GBytes *sw_weights_seal(const char magic[4], guint32 version, const void *body, gsize size)
{
    Header header = {
        .version = GUINT32_TO_LE(version),
        .size = GUINT64_TO_LE(size),
        .checksum = GUINT64_TO_LE(checksum_of(body, size)),
    };
    memcpy(header.magic, magic, sizeof header.magic);
    guint8 *file = g_malloc(sizeof header + size);
    memcpy(file, &header, sizeof header);
    memcpy(file + sizeof header, body, size);
    return g_bytes_new_take(file, sizeof header + size);
}

void sw_weights_set_wrong_kind(GError **error)
{
    g_set_error_literal(error, SW_ERROR, SW_ERROR_ENGINE,
                        _("These are not weights that this version can use for this game"));
}

GBytes *sw_weights_open(GBytes *file, const char magic[4], guint32 version, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    Header header = {0};
    if (size >= sizeof header)
        memcpy(&header, data, sizeof header);
    if (size < sizeof header || memcmp(header.magic, magic, sizeof header.magic) != 0 ||
        GUINT32_FROM_LE(header.version) != version) {
        sw_weights_set_wrong_kind(error);
        return NULL;
    }
    size -= sizeof header;
    if (GUINT64_FROM_LE(header.size) != size ||
        GUINT64_FROM_LE(header.checksum) != checksum_of(data + sizeof header, size)) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_ENGINE, _("The weights are damaged"));
        return NULL;
    }
    return g_bytes_new_from_bytes(file, sizeof header, size);
}

GBytes *sw_weights_read(GFile *file, const char magic[4], guint32 version, GError **error)
{
    /* Mapped, so that naming the wrong file cannot use up the memory. */
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GMappedFile) mapped =
        g_mapped_file_new(g_file_is_native(file) ? g_file_peek_path(file) : name, FALSE, error);
    g_autoptr(GBytes) bytes = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
    GBytes *body = bytes ? sw_weights_open(bytes, magic, version, error) : NULL;
    if (bytes && !body)
        g_prefix_error(error, "%s: ", name);
    return body;
}

/* Turns a file's byte order into this machine's, or back. */
static gpointer copy_little_endian(gconstpointer words, gsize size)
{
    gint16 *copy = g_memdup2(words, size);
    for (gsize i = 0; i < size / sizeof *copy; i++)
        copy[i] = GINT16_FROM_LE(copy[i]);
    return copy;
}

GBytes *sw_weights_seal_words(const char magic[4], guint32 version, const void *words, gsize size)
{
    g_autofree gpointer body = copy_little_endian(words, size);
    return sw_weights_seal(magic, version, body, size);
}

gpointer sw_weights_copy_words(GBytes *body, gsize size, GError **error)
{
    if (body && g_bytes_get_size(body) == size)
        return copy_little_endian(g_bytes_get_data(body, NULL), size);
    if (body)
        sw_weights_set_wrong_kind(error);
    return NULL;
}
