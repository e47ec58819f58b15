/*
 * The text records of the Chinese computer games championship, whose five in a row is Renju:
 * {[C5][first player][second player][result][time and place][event];B(H,8);W(H,9)MARK[1]}
 */
#include "sw-readers.h"
#include "sw-sgf-private.h"

#include <string.h>

#define SIZE 15

enum {
    KIND,
    FIRST,
    SECOND,
    RESULT,
    OCCASION,
    EVENT,
    FIELD_COUNT,
};

const char *sw_ccgc_find(SwSpan text)
{
    for (const char *at = text.start; (at = memchr(at, '{', (gsize)(text.end - at))); at++)
        if (sw_text_starts_with(sw_skip_space(at + 1), "[C5]"))
            return at;
    return NULL;
}

/* Takes "[…]" off the start. A team's name may hold brackets of its own. */
static gboolean take_field(SwSpan *rest, SwSpan *field)
{
    const char *open = sw_skip_space(rest->start), *at = open;
    if (open >= rest->end || *open != '[')
        return FALSE;
    while (at < rest->end && !(*at == ']' && strchr("[;}", *sw_skip_space(at + 1))))
        at++;
    *field = sw_span_trim((SwSpan){open + 1, at});
    rest->start = at + (at < rest->end);
    return TRUE;
}

static const char *result_for(SwSpan words)
{
    if (sw_span_find(words, "先手胜|先手勝|黑胜|黑勝"))
        return "B+";
    if (sw_span_find(words, "后手胜|後手勝|白胜|白勝"))
        return "W+";
    return sw_span_find(words, "平局|和棋") ? "0" : NULL;
}

/* "2021-04-16 10:00 Beijing" */
static void read_occasion(SwRecord *record, SwSpan text)
{
    sw_record_set_date(record, text);
    while (record->info[SW_INFO_DATE] && text.start < text.end && strchr("0123456789-./: ", *text.start))
        text.start++;
    sw_record_set_info_span(record, SW_INFO_PLACE, text);
}

static void read_header(SwRecord *record, SwSpan *rest)
{
    SwSpan fields[FIELD_COUNT] = {{0}}, field;
    for (guint i = 0; take_field(rest, &field); i++)
        if (i < FIELD_COUNT)
            fields[i] = field;
    sw_record_set_info_span(record, SW_INFO_BLACK_NAME, fields[FIRST]);
    sw_record_set_info_span(record, SW_INFO_WHITE_NAME, fields[SECOND]);
    sw_record_set_info_span(record, SW_INFO_EVENT, fields[EVENT]);
    if (fields[RESULT].start && result_for(fields[RESULT]))
        sw_record_set_info(record, SW_INFO_RESULT, result_for(fields[RESULT]));
    else
        sw_record_set_info_span(record, SW_INFO_RESULT, fields[RESULT]);
    if (fields[OCCASION].start)
        read_occasion(record, fields[OCCASION]);
}

/* "B(H,8)", with rows from the bottom, and perhaps a judgement such as "MARK[-1]". */
static void read_move(SwReading *reading, SwLine *line, SwSpan text)
{
    SwSpan rest = text, side = sw_span_cut(&rest, '('), point = sw_span_cut(&rest, ')');
    if (!sw_span_is_any(side, "b|w")) {
        sw_reading_warn_stray(reading, line->record, text);
        return;
    }
    SwSpan column = sw_span_cut(&point, ',');
    int row = 0;
    gboolean is_point = sw_span_length(column) == 1 && sw_span_take_integers(&point, &row, 1) && row > 0 &&
                        sw_span_length(sw_span_trim(point)) == 0;
    line->color = sw_span_is(side, "b") ? SW_BLACK : SW_WHITE;
    sw_line_play_at(line, reading, is_point ? g_ascii_tolower(*column.start) - 'a' : -1,
                    is_point ? SIZE - row : -1, text);

    rest = sw_span_trim(rest);
    if (sw_span_skip(&rest, "MARK[")) {
        g_autofree char *mark = sw_span_dup(sw_span_cut(&rest, ']'));
        sw_sgf_keep_text(&line->node->content, "MARK", mark);
    }
    if (sw_span_length(sw_span_trim(rest)) > 0)
        sw_reading_warn_stray(reading, line->record, sw_span_trim(rest));
}

static void read_game(SwReading *reading, SwSpan rest)
{
    SwRecord *record = sw_reading_begin(reading, "renju", SIZE, SIZE, rest.start++);
    read_header(record, &rest);
    const char *close = memchr(rest.start, '}', sw_span_length(rest));
    rest.end = close ? close : sw_span_trim(rest).end;
    SwLine line = sw_line_start(record);
    while (rest.start < rest.end && !sw_reading_is_full(reading)) {
        SwSpan move = sw_span_cut(&rest, ';');
        if (sw_span_length(move) > 0)
            read_move(reading, &line, move);
    }
    if (!close)
        sw_reading_warn_cut_short(reading, record, rest.end - 1);
    sw_reading_settle_five(reading, record, "renju");
}

gboolean sw_ccgc_read(SwReading *reading, const char *start, GError **error)
{
    const char *end = start + strlen(start);
    for (const char *next; start && !sw_reading_is_full(reading); start = next) {
        next = sw_ccgc_find((SwSpan){start + 1, end});
        read_game(reading, (SwSpan){start, next ? next : end});
    }
    return TRUE;
}
