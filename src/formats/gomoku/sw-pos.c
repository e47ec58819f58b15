/* RenLib's POS: a byte for the number of moves, then for each move 15 times its row from the top plus its
 * column. */
#include "sw-readers.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define SIZE 15
#define POINTS (SIZE * SIZE)
#define PASS 0xF0
#define LONGEST_PADDING 512

typedef struct {
    guint promised, present;
    guint odd;   /* moves off the board, or on a point played before */
    guint apart; /* moves far from every earlier one, or from the centre for the first */
    gboolean has_other_tail;
} Survey;

static gboolean is_near(int a, int b)
{
    return abs(a % SIZE - b % SIZE) <= 2 && abs(a / SIZE - b / SIZE) <= 2;
}

static Survey survey_of(GBytes *bytes)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    if (size < 2 || size > POINTS + LONGEST_PADDING || data[0] > POINTS)
        return (Survey){0};

    Survey survey = {data[0], (guint)MIN(size - 1, data[0])};
    for (guint i = 1; i <= survey.present; i++) {
        gboolean repeated = FALSE, near = is_near(data[i], POINTS / 2);
        for (guint earlier = 1; earlier < i; earlier++) {
            repeated |= data[earlier] == data[i];
            near |= is_near(data[earlier], data[i]);
        }
        survey.odd += data[i] != PASS && (repeated || data[i] >= POINTS);
        survey.apart += data[i] != PASS && !near;
    }
    for (gsize i = survey.present + 1; i < size; i++)
        survey.has_other_tail |=
            data[i] != 0 && data[i] != 0xFF && data[i] != 0x1A && !g_ascii_isspace(data[i]);
    return survey;
}

gboolean sw_pos_is_whole(GBytes *bytes)
{
    Survey survey = survey_of(bytes);
    gsize size = g_bytes_get_size(bytes);
    if (size == 1)
        return *(const guchar *)g_bytes_get_data(bytes, NULL) == 0;
    return survey.promised > 0 && size == survey.promised + 1 && survey.odd == 0;
}

/* Without the right length there is only the play to go by, so a cut or padded file must look like a game. */
gboolean sw_pos_is_damaged(GBytes *bytes)
{
    Survey survey = survey_of(bytes);
    if (survey.present < 3 || survey.has_other_tail)
        return FALSE;
    if (g_bytes_get_size(bytes) == survey.promised + 1)
        return survey.odd * 3 <= survey.present;
    return survey.odd == 0 && survey.apart * 5 <= survey.present &&
           is_near(((const guchar *)g_bytes_get_data(bytes, NULL))[1], POINTS / 2);
}

gboolean sw_pos_read(SwReading *reading, const char *start, GError **error)
{
    Survey survey = survey_of(reading->bytes);
    SwLine line = sw_line_start(sw_reading_begin(reading, "renju", SIZE, SIZE, NULL));
    for (guint i = 1; i <= survey.present; i++) {
        int index = (guchar)start[i];
        if (index < POINTS || index == PASS) {
            sw_line_play(&line, reading,
                         index == PASS ? SW_PASS : sw_move_to(sw_point(index % SIZE, index / SIZE)));
        } else {
            sw_reading_warn(reading, line.record, start + i, _("A move is off the board; it was skipped"));
            line.color = sw_opponent(line.color);
        }
    }
    if (survey.present < survey.promised)
        sw_reading_warn_cut_short(reading, line.record, start + survey.present);
    sw_reading_settle_five(reading, line.record, "renju");
    return TRUE;
}
