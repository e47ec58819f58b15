#include "sw-formats.h"

#include "sw-archive.h"
#include "sw-readers.h"

#include <glib/gi18n.h>
#include <string.h>

/* Text this short may have been typed, in full-width letters. */
#define LONGEST_TYPED_TEXT 65536
#define TELLING_BYTES (1 << 20)

typedef struct {
    const char *id;
    const char *(*find)(SwSpan text); /* NULL for a binary format */
    gboolean (*read)(SwReading *reading, const char *start, GError **error);
    const char *encoding; /* the one that the format prescribes, or NULL */
} Reader;

/* A name or a comment may quote any of these, so the one whose mark comes first is the file's own. */
static const Reader marked[] = {
    {"sgf", sw_sgf_find, sw_sgf_read}, {"pgn", sw_pgn_find, sw_pgn_read},
    {"rif", sw_rif_find, sw_rif_read}, {"psq", sw_psq_find, sw_psq_read},
    {"gib", sw_gib_find, sw_gib_read}, {"ugf", sw_ugf_find, sw_ugf_read},
    {"ngf", sw_ngf_find, sw_ngf_read}, {"ccgc", sw_ccgc_find, sw_ccgc_read, "GBK"},
};

/* Known only by their shape, the most distinct first. */
static const Reader unmarked[] = {
    {"ngf", sw_ngf_find_header, sw_ngf_read},   {"sav", sw_sav_find, sw_sav_read},
    {"rec", sw_rec_find, sw_rec_read},          {"fen", sw_fen_find, sw_fen_read},
    {"pgn", sw_pgn_find_untagged, sw_pgn_read}, {"move-list", sw_move_list_find, sw_move_list_read},
};

static const Reader lib = {"lib", NULL, sw_lib_read}, pos = {"pos", NULL, sw_pos_read};

static const Reader *find_reader_in(SwSpan before, const char **start)
{
    const Reader *found = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(marked); i++) {
        const char *mark = marked[i].find(before);
        if (mark && (!found || mark < *start)) {
            found = &marked[i];
            *start = mark;
            before.end = MIN(before.end, mark + strcspn(mark, "\r\n"));
        }
    }
    for (guint i = 0; !found && i < G_N_ELEMENTS(unmarked); i++)
        if ((*start = unmarked[i].find(before)))
            found = &unmarked[i];
    return found;
}

/* Every format takes a pass over the text, so a long one is told by its start where that is enough. */
static const Reader *find_text_reader(const char *text, const char **start)
{
    SwSpan whole = sw_span_of(text), head = {text, text + MIN(whole.end - text, TELLING_BYTES)};
    head.end += strcspn(head.end, " \r\n");
    const Reader *found = find_reader_in(head, start);
    return found || head.end == whole.end ? found : find_reader_in(whole, start);
}

static gboolean is_plain_text(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++)
        if (g_ascii_iscntrl(data[i]) && !g_ascii_isspace(data[i]))
            return FALSE;
    return size == 0 || g_utf8_validate_len(data, size, NULL);
}

/* `text` gets the decoded text, unless a binary format is certain. */
static const Reader *find_reader(SwReading *reading, char **text, const char **start)
{
    GBytes *bytes = reading->bytes;
    if (sw_lib_has_header(bytes))
        return &lib;
    /* Any short text could be a POS, whose only mark is that its first byte gives its length. */
    gboolean whole_pos = sw_pos_is_whole(bytes);
    if (whole_pos && !is_plain_text(bytes))
        return &pos;

    *text = sw_reading_decode(reading, bytes);
    const Reader *reader = find_text_reader(*text, start);
    if (reader && reader->encoding && reading->decoding.guessed && !reading->options.likely_encoding) {
        reading->options.likely_encoding = reader->encoding;
        g_free(*text);
        *text = sw_reading_decode(reading, bytes);
        reader = find_text_reader(*text, start);
    }
    if (!reader && g_bytes_get_size(bytes) <= LONGEST_TYPED_TEXT) {
        g_autofree char *wide = *text;
        *text = sw_span_dup_narrow(sw_span_of(wide));
        reader = g_str_equal(wide, *text) ? NULL : find_text_reader(*text, start);
        reading->narrowed = reader != NULL;
    }
    if (reader || whole_pos)
        return reader ? reader : &pos;
    if (is_plain_text(bytes))
        return NULL;
    return sw_lib_lacks_header(bytes) ? &lib : sw_pos_is_damaged(bytes) ? &pos : NULL;
}

static gboolean read_any(SwReading *reading, GError **error)
{
    g_autofree char *text = NULL;
    const char *start = NULL;
    const Reader *reader = find_reader(reading, &text, &start);
    reading->format = reader ? reader->id : NULL;
    if (reader && !reader->find) {
        reading->decoding = (SwDecoding){0};
        return reader->read(reading, g_bytes_get_data(reading->bytes, NULL), error);
    }

    sw_reading_set_text(reading, text);
    if (reader)
        return reader->read(reading, start, error);
    if (!*sw_skip_space(text))
        return sw_refuse(error, _("The file is empty"));
    return sw_reading_refuse(reading, sw_skip_space(text), error,
                             _("This is not a game record in any format that Stoneware reads"));
}

static GPtrArray *parse_file(GBytes *bytes, const SwReadOptions *options, GError **error)
{
    if (!sw_sgf_check_size(bytes, error))
        return NULL;
    for (gboolean is_counted = FALSE;; is_counted = TRUE) {
        g_auto(SwReading) reading;
        sw_reading_init(&reading, bytes, options);
        reading.is_counted = is_counted;
        g_autoptr(GPtrArray) records = read_any(&reading, error) ? sw_reading_finish(&reading, error) : NULL;
        if (!records || !reading.has_dropped)
            return g_steal_pointer(&records);
    }
}

static gboolean read_packed_file(const char *name, GBytes *bytes, const GError *failure, gpointer data,
                                 GError **error)
{
    SwReading *archive = data;
    g_autoptr(GError) cause = NULL;
    GPtrArray *records = failure ? NULL : parse_file(bytes, &archive->options, &cause);
    if (!records) {
        const char *message = (failure ? failure : cause)->message;
        /* Translators: a file, then what is wrong with it. */
        g_autofree char *named = g_strdup_printf(_("“%s”: %s"), name, message);
        sw_reading_skip(archive, NULL, "%s", *name ? named : message);
        return TRUE;
    }
    for (guint i = 0; i < records->len; i++) {
        SwRecord *record = records->pdata[i];
        record->source.in_archive = TRUE;
        archive->nodes += sw_node_count(record->root);
    }
    g_ptr_array_extend_and_steal(archive->records, records);
    return sw_check_node_count(archive->nodes, error) && sw_check_game_count(archive->records->len, error);
}

static GPtrArray *parse_archive(GBytes *bytes, const SwReadOptions *options, GError **error)
{
    g_auto(SwReading) archive;
    sw_reading_init(&archive, bytes, options);
    return sw_archive_foreach(bytes, SW_MAX_OPENED_MIB, read_packed_file, &archive, error)
               ? sw_reading_collect(&archive, _("A file in the archive was skipped. %s"), error)
               : NULL;
}

GPtrArray *sw_records_parse(GBytes *bytes, const SwReadOptions *options, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);
    if (!sw_check_file_size(g_bytes_get_size(bytes), error))
        return NULL;
    return (sw_bytes_are_archive(bytes) ? parse_archive : parse_file)(bytes, options, error);
}

const char *sw_bytes_format(GBytes *bytes)
{
    if (sw_bytes_are_archive(bytes))
        return "archive";
    g_auto(SwReading) reading;
    sw_reading_init(&reading, bytes, NULL);
    g_autofree char *text = NULL;
    const char *start = NULL;
    const Reader *reader = find_reader(&reading, &text, &start);
    return reader ? reader->id : NULL;
}

const SwDecoding *sw_records_decoding(GPtrArray *records)
{
    const SwDecoding *found = NULL;
    for (guint i = 0; i < records->len && !(found && found->guessed); i++) {
        const SwDecoding *decoding = &((SwRecord *)records->pdata[i])->source.decoding;
        if (!found || decoding->guessed || (!*found->sample && *decoding->sample))
            found = decoding;
    }
    return found;
}

const char *const *sw_readable_extensions(void)
{
    static const char *const extensions[] = {"sgf", "gib", "ngf", "ugf", "ugi", "psq", "rec",
                                             "rif", "xml", "lib", "pos", "sav", "pgn", "fen",
                                             "txt", "zip", "tar", "tgz", "gz",  NULL};
    return extensions;
}
