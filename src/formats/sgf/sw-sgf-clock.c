#include "sw-sgf-private.h"

#include <math.h>
#include <string.h>

#define LONGEST_SECONDS 1e9
#define MOST_PERIODS 1000000

const char *const sw_sgf_time_left_names[2] = {"BL", "WL"};
const char *const sw_sgf_overtime_left_names[2] = {"OB", "OW"};

/* These two return the text after the number, or NULL, as they do for a NULL text. */

static const char *scan_seconds(const char *text, gint64 *milliseconds)
{
    gsize length = text ? strspn(text, "0123456789.,") : 0;
    g_autofree char *digits = length ? g_strdelimit(g_strndup(text, length), ",", '.') : NULL;
    double seconds = 0;
    if (!digits || !sw_number_parse(digits, &seconds) || seconds > LONGEST_SECONDS)
        return NULL;
    *milliseconds = llround(seconds * 1000);
    return sw_skip_space(text + length);
}

static const char *scan_count(const char *text, guint *count)
{
    gint64 thousandths = 0;
    text = scan_seconds(text, &thousandths);
    *count = (guint)(thousandths / 1000);
    return thousandths % 1000 == 0 && *count <= MOST_PERIODS ? text : NULL;
}

static gboolean kept_seconds(const SwContent *content, const char *name, gint64 *milliseconds)
{
    g_autofree char *text = sw_sgf_kept_text(content, name);
    const char *rest = scan_seconds(text, milliseconds);
    return rest && !*rest;
}

/* A count that is not there is 0. */
static gboolean kept_count(const SwContent *content, const char *name, guint *count)
{
    g_autofree char *text = sw_sgf_kept_text(content, name);
    const char *rest = scan_count(text, count);
    return !text || (rest && !*rest);
}

static gboolean rest_is(const char *rest, const char *word)
{
    return rest && g_ascii_strcasecmp(rest, word) == 0;
}

static gboolean parse_overtime(const char *text, SwTimeControl *control)
{
    if (!*text || rest_is(text, "none"))
        return TRUE;
    if (rest_is(scan_seconds(text, &control->extra_ms), "fischer")) {
        control->kind = SW_TIME_FISCHER;
        return TRUE;
    }
    const char *sign = scan_count(text, &control->count);
    if (!sign || !*sign || !strchr("xX/", *sign))
        return FALSE;
    const char *rest = scan_seconds(sw_skip_space(sign + 1), &control->extra_ms);
    control->kind = *sign == '/' ? SW_TIME_CANADIAN : SW_TIME_BYO_YOMI;
    return *sign == '/' ? rest_is(rest, "canadian") : rest_is(rest, "byo-yomi") || rest_is(rest, "byoyomi");
}

static gboolean read_fox_overtime(const SwContent *root, SwTimeControl *control)
{
    if (!kept_count(root, "TC", &control->count))
        return FALSE;
    if (control->count > 0)
        control->kind = SW_TIME_BYO_YOMI;
    return control->count == 0 || kept_seconds(root, "TT", &control->extra_ms);
}

void sw_sgf_read_time_control(SwRecord *record)
{
    SwContent *root = &record->root->content;
    SwTimeControl control = {SW_TIME_ABSOLUTE};
    g_autofree char *overtime = sw_sgf_kept_text(root, "OT");
    if (kept_seconds(root, "TM", &control.main_ms) &&
        (overtime ? parse_overtime(overtime, &control) : read_fox_overtime(root, &control)) &&
        sw_time_control_is_valid(&control)) {
        record->time_control = control;
        sw_sgf_drop(root, "TM");
        sw_sgf_drop(root, "OT");
    }
}

void sw_sgf_read_clocks(SwContent *content)
{
    for (guint side = 0; side < 2; side++) {
        SwClockReading reading = {.known = TRUE};
        if (kept_seconds(content, sw_sgf_time_left_names[side], &reading.left_ms) &&
            kept_count(content, sw_sgf_overtime_left_names[side], &reading.count)) {
            sw_content_extras(content)->clocks[side] = reading;
            sw_sgf_drop(content, sw_sgf_time_left_names[side]);
            sw_sgf_drop(content, sw_sgf_overtime_left_names[side]);
        }
    }
}

char *sw_sgf_seconds_text(gint64 milliseconds)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g", (double)milliseconds / 1000));
}

char *sw_sgf_overtime_text(const SwTimeControl *control)
{
    g_autofree char *seconds = sw_sgf_seconds_text(control->extra_ms);
    switch (control->kind) {
    case SW_TIME_FISCHER:
        return g_strdup_printf("%s fischer", seconds);
    case SW_TIME_BYO_YOMI:
        return g_strdup_printf("%ux%s byo-yomi", control->count, seconds);
    case SW_TIME_CANADIAN:
        return g_strdup_printf("%u/%s Canadian", control->count, seconds);
    default:
        return g_strdup("none");
    }
}
