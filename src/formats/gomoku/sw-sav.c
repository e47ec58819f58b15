/* Yixin-Board's SAV: the height, the width, the number of moves, then "row column" from 0 at the top left. */
#include "sw-readers.h"

#include <glib/gi18n.h>

#define SMALLEST_SIZE 5
#define LARGEST_SIZE 52

typedef struct {
    int height, width, moves;
} Header;

static gboolean holds_numbers(SwSpan line, int *numbers, guint count)
{
    return sw_span_take_integers(&line, numbers, count) == count && line.start == line.end;
}

static gboolean take_numbers(SwSpan *rest, int *numbers, guint count)
{
    SwSpan line;
    return sw_span_next_line(rest, &line) && holds_numbers(line, numbers, count);
}

/* Three lone numbers could be anything, so a move must follow, or else the count says that none does. */
static gboolean take_header(SwSpan *text, Header *header)
{
    SwSpan rest = *text;
    if (!take_numbers(&rest, &header->height, 1) || !take_numbers(&rest, &header->width, 1) ||
        !take_numbers(&rest, &header->moves, 1) || MIN(header->height, header->width) < SMALLEST_SIZE ||
        MAX(header->height, header->width) > LARGEST_SIZE)
        return FALSE;
    SwSpan ahead = rest;
    int point[2];
    if (header->moves != 0 && !take_numbers(&ahead, point, 2))
        return FALSE;
    *text = rest;
    return TRUE;
}

const char *sw_sav_find(SwSpan text)
{
    Header header;
    for (SwSpan line, ahead = text; sw_span_next_line(&text, &line); ahead = text)
        if (g_ascii_isdigit(*line.start) && take_header(&ahead, &header))
            return line.start;
    return NULL;
}

static void read_game(SwReading *reading, SwSpan *rest, Header header, const char *place)
{
    SwRecord *record = sw_reading_begin(reading, "gomoku", header.width, header.height, place);
    SwLine line = sw_line_start(record);
    SwSpan text;
    Header next;
    int moves = 0, point[2];
    for (SwSpan ahead = *rest;
         !sw_reading_is_full(reading) && !take_header(&ahead, &next) && sw_span_next_line(rest, &text);
         ahead = *rest) {
        if (holds_numbers(text, point, 2)) {
            sw_line_play_at(&line, reading, point[1], point[0], text);
            place = text.start;
            moves++;
        } else if (moves < header.moves) {
            sw_reading_warn_stray(reading, record, text);
        }
    }
    if (moves < header.moves)
        sw_reading_warn_cut_short(reading, record, place);
    else if (moves > header.moves)
        sw_reading_warn(reading, record, place, _("The game has more moves than its header says"));
    sw_reading_settle_five(reading, record, NULL);
}

gboolean sw_sav_read(SwReading *reading, const char *start, GError **error)
{
    Header header;
    for (SwSpan rest = sw_span_of(start); !sw_reading_is_full(reading) && take_header(&rest, &header);)
        read_game(reading, &rest, header, rest.start - 1);
    return TRUE;
}
