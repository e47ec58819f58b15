#include "sw-readers.h"
#include "sw-renlib.h"

#include <glib/gi18n.h>
#include <string.h>

#define CENTRE 0x78
/* No encoding uses it inside a character. */
#define SEPARATOR "\x01"

typedef struct {
    const guchar *start, *end;
} Data;

typedef struct {
    const guchar *place;
    guchar point, flags;
    Data comment, label;
} Entry;

static Data entries_of(GBytes *bytes)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    return (Data){data + (sw_lib_has_header(bytes) ? MIN(size, SW_LIB_HEADER_BYTES) : 0), data + size};
}

gboolean sw_lib_has_header(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= strlen(SW_LIB_MAGIC) && memcmp(data, SW_LIB_MAGIC, strlen(SW_LIB_MAGIC)) == 0;
}

/* A text ends at a NUL, or an old one with a byte that has its top bit set, and is padded to an even length.
 */
static Data take_text(Data *rest, gboolean old)
{
    Data text = {rest->start, rest->start};
    while (text.end < rest->end && (old ? *text.end < 0x80 : *text.end != 0))
        text.end++;
    rest->start += MIN((text.end - text.start + 2) / 2 * 2, rest->end - rest->start);
    text.end += old && text.end < rest->end;
    return text;
}

static gboolean take_entry(Data *rest, Entry *entry)
{
    if (rest->end - rest->start < 2 ||
        (rest->start[1] & SW_LIB_HAS_MORE_FLAGS && rest->end - rest->start < 4))
        return FALSE;
    *entry = (Entry){rest->start, rest->start[0], rest->start[1]};
    gboolean has_label = entry->flags & SW_LIB_HAS_MORE_FLAGS && rest->start[3] & 1;
    rest->start += entry->flags & SW_LIB_HAS_MORE_FLAGS ? 4 : 2;
    if (entry->flags & (SW_LIB_HAS_COMMENT | SW_LIB_HAS_OLD_COMMENT))
        entry->comment = take_text(rest, entry->flags & SW_LIB_HAS_OLD_COMMENT);
    if (has_label)
        entry->label = take_text(rest, FALSE);
    return TRUE;
}

/* 16 times the row from the top, plus the column from 1. */
static SwPoint point_of(const Entry *entry)
{
    int column = entry->point % 16 - 1, row = entry->point / 16;
    if (column < 0 || row >= SW_LIB_SIZE)
        return SW_NO_POINT;
    return sw_point(column, row);
}

gboolean sw_lib_lacks_header(GBytes *bytes)
{
    if (g_bytes_get_size(bytes) < 4 || *entries_of(bytes).start != CENTRE)
        return FALSE;
    Data rest = entries_of(bytes);
    gsize open = 1;
    for (Entry entry; open > 0 && take_entry(&rest, &entry);) {
        if (point_of(&entry) == SW_NO_POINT)
            return FALSE;
        open = open + (entry.flags & SW_LIB_HAS_SIBLING ? 1 : 0) - (entry.flags & SW_LIB_IS_LEAF ? 1 : 0);
    }
    return open == 0 && rest.start == rest.end;
}

static void append_text(GString *all, Data text, gboolean old)
{
    if (!text.start)
        return;
    g_string_append(all, SEPARATOR);
    for (const guchar *at = text.start; at < text.end; at++) {
        guchar byte = old ? *at & 0x7F : *at;
        if (byte > (guchar)*SEPARATOR)
            g_string_append_c(all, byte == SW_LIB_TITLE_END ? '\n' : (char)byte);
    }
}

/* One short comment says too little about its encoding, so they are all decoded together. */
static char *decode_texts(SwReading *reading, Data rest)
{
    GString *all = g_string_new(NULL);
    for (Entry entry; take_entry(&rest, &entry);) {
        append_text(all, entry.comment, entry.flags & SW_LIB_HAS_OLD_COMMENT);
        append_text(all, entry.label, FALSE);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(all);
    return sw_reading_decode(reading, bytes);
}

/* A label is shown on its point before that move is made, and may be all that its entry is for. */
static void read_entry(SwReading *reading, SwLine *line, const Entry *entry, SwSpan *texts)
{
    SwPoint point = point_of(entry);
    SwSpan comment = entry->comment.start ? sw_span_cut(texts, *SEPARATOR) : (SwSpan){0};
    SwSpan label = entry->label.start ? sw_span_cut(texts, *SEPARATOR) : (SwSpan){0};
    if (sw_span_length(label) > 0 && point != SW_NO_POINT) {
        g_autofree char *text = g_strdelimit(sw_span_dup(label), "\t\n\v\f\r", ' ');
        sw_content_add_mark(&line->node->content, point, SW_MARK_LABEL, text);
    }

    gboolean is_root = entry->point == 0 && entry->place == entries_of(reading->bytes).start;
    if (entry->point != 0 && point == SW_NO_POINT) {
        sw_reading_warn(reading, line->record, (const char *)entry->place,
                        _("A move is off the board; it was skipped"));
        line->node = sw_reading_add_move(reading, line->node, SW_EMPTY, (SwMove){0});
        line->color = sw_opponent(line->color);
    } else if (!is_root && !(entry->flags & SW_LIB_IS_NO_MOVE && entry->flags & SW_LIB_IS_LEAF)) {
        sw_line_play(line, reading, sw_move_to(point));
    }
    if (entry->flags & SW_LIB_IS_MARKED && point != SW_NO_POINT)
        sw_content_add_mark(&line->node->content, point, SW_MARK_TRIANGLE, NULL);
    if (sw_span_length(comment) > 0)
        sw_reading_comment(reading, line->node, comment);
}

gboolean sw_lib_read(SwReading *reading, const char *start, GError **error)
{
    SwRecord *record = sw_reading_begin(reading, "renju", SW_LIB_SIZE, SW_LIB_SIZE, NULL);
    Data rest = entries_of(reading->bytes);
    gsize moves = 0;
    Entry entry;
    for (Data ahead = rest; take_entry(&ahead, &entry);)
        if (entry.point != 0 && !(entry.flags & SW_LIB_IS_NO_MOVE) && !sw_check_node_count(++moves, error))
            return FALSE;
    reading->is_counted = TRUE;

    g_autofree char *decoded = decode_texts(reading, rest);
    SwSpan texts = sw_span_of(decoded);
    sw_span_skip(&texts, SEPARATOR);
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(SwLine));
    SwLine line = sw_line_start(record);
    gboolean whole = g_bytes_get_size(reading->bytes) == SW_LIB_HEADER_BYTES && rest.start == rest.end;
    while (!whole && !sw_reading_is_full(reading) && take_entry(&rest, &entry)) {
        if (entry.flags & SW_LIB_HAS_SIBLING)
            g_array_append_val(forks, line);
        read_entry(reading, &line, &entry, &texts);
        whole = entry.flags & SW_LIB_IS_LEAF && forks->len == 0;
        if (entry.flags & SW_LIB_IS_LEAF && !whole) {
            line = g_array_index(forks, SwLine, forks->len - 1);
            g_array_set_size(forks, forks->len - 1);
        }
    }
    if (!whole)
        sw_reading_warn_cut_short(reading, record, (const char *)rest.end - 1);
    else if (rest.end - rest.start > 2)
        sw_reading_warn_stopped(reading, record, (const char *)rest.start,
                                _("The library ends here; the rest of the file was skipped"));
    return TRUE;
}
