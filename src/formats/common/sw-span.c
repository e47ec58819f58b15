#include "sw-span.h"

#include <math.h>
#include <string.h>

#define EXCERPT_CHARACTERS 24
#define LONGEST_WORD_BYTES 32
#define DOS_END_OF_FILE '\x1A'
/* Larger numbers are read as this one, which is beyond every limit and still safe to add to. */
#define LARGEST_INTEGER 1000000000

SwExcerpt sw_excerpt(SwSpan span)
{
    SwExcerpt excerpt = {""};
    char *out = excerpt.text;
    const char *at = span.start;
    for (guint i = 0; at < span.end && i < EXCERPT_CHARACTERS; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        out += g_unichar_to_utf8(g_unichar_iscntrl(character) ? ' ' : character, out);
    }
    if (at < span.end)
        g_strlcat(excerpt.text, "…", sizeof excerpt.text);
    return excerpt;
}

SwSpan sw_span_of(const char *text)
{
    return (SwSpan){text, text + strlen(text)};
}

char *sw_span_dup_narrow(SwSpan span)
{
    GString *text = g_string_sized_new(sw_span_length(span));
    for (const char *at = span.start; at < span.end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(text, character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!'
                                                                                 : character);
    }
    return g_string_free(text, FALSE);
}

static gboolean is_space(const char *text)
{
    if ((guchar)*text < 0x80)
        return g_ascii_isspace(*text) || *text == '\v' || *text == DOS_END_OF_FILE;
    gunichar character = g_utf8_get_char(text);
    return g_unichar_isspace(character) || character == 0xFEFF || character == 0x200B;
}

const char *sw_skip_space(const char *text)
{
    while (is_space(text))
        text = g_utf8_next_char(text);
    return text;
}

SwSpan sw_span_trim(SwSpan span)
{
    while (span.start < span.end && is_space(span.start))
        span.start = g_utf8_next_char(span.start);
    while (span.start < span.end && is_space(g_utf8_prev_char(span.end)))
        span.end = g_utf8_prev_char(span.end);
    return span;
}

gboolean sw_span_is(SwSpan span, const char *word)
{
    return sw_span_length(span) == strlen(word) && sw_text_starts_with(span.start, word);
}

gboolean sw_text_starts_with(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (g_ascii_tolower(*text) != g_ascii_tolower(*word))
            return FALSE;
    return TRUE;
}

gboolean sw_text_mentions(const char *text, const char *words)
{
    if (!text)
        return FALSE;
    g_autofree char *lower = g_ascii_strdown(text, -1);
    gsize size = strlen(lower);
    for (const char *word = words; *word; word += *word == '|') {
        gsize length = strcspn(word, "|");
        if (memmem(lower, size, word, length))
            return TRUE;
        word += length;
    }
    return FALSE;
}

/* The length of the one of the words that the span starts with, or is; otherwise 0. */
static gsize match_any(SwSpan span, const char *words, gboolean whole)
{
    for (const char *word = words; *word; word += *word == '|') {
        gsize length = 0;
        while (word[length] && word[length] != '|' && length < sw_span_length(span) &&
               g_ascii_tolower(span.start[length]) == word[length])
            length++;
        word += length;
        if ((!*word || *word == '|') && (!whole || length == sw_span_length(span)))
            return length;
        while (*word && *word != '|')
            word++;
    }
    return 0;
}

gboolean sw_text_has_word(const char *text, const char *words)
{
    for (const char *at = text; at && *at;) {
        SwSpan word = {at, at};
        while (g_ascii_isalpha(*word.end))
            word.end++;
        gboolean is_latin = word.end > at;
        if (match_any(is_latin ? word : (SwSpan){at, at + strnlen(at, LONGEST_WORD_BYTES)}, words, is_latin))
            return TRUE;
        at = is_latin ? word.end : at + 1;
    }
    return FALSE;
}

gboolean sw_span_is_any(SwSpan span, const char *words)
{
    return match_any(span, words, TRUE) > 0;
}

const char *sw_span_find(SwSpan span, const char *words)
{
    for (; span.start < span.end; span.start++)
        if (match_any(span, words, FALSE))
            return span.start;
    return NULL;
}

gboolean sw_span_skip(SwSpan *span, const char *word)
{
    gsize length = strlen(word);
    if (sw_span_length(*span) < length || !sw_text_starts_with(span->start, word))
        return FALSE;
    span->start += length;
    return TRUE;
}

gboolean sw_span_next_line(SwSpan *rest, SwSpan *line)
{
    while (rest->start < rest->end && is_space(rest->start))
        rest->start = g_utf8_next_char(rest->start);
    const char *end = rest->start;
    while (end < rest->end && *end != '\n' && *end != '\r')
        end++;
    if (end == rest->start)
        return FALSE;
    *line = sw_span_trim((SwSpan){rest->start, end});
    rest->start = end;
    return TRUE;
}

SwSpan sw_span_cut(SwSpan *rest, char separator)
{
    SwSpan field = *rest;
    const char *end = rest->start < rest->end ? memchr(rest->start, separator, sw_span_length(*rest)) : NULL;
    field.end = end ? end : rest->end;
    rest->start = end ? end + 1 : rest->end;
    return sw_span_trim(field);
}

guint sw_span_take_integers(SwSpan *rest, int *numbers, guint most)
{
    guint count = 0;
    for (const char *at = rest->start; count < most; count++) {
        while (at < rest->end && (is_space(at) || (count > 0 && (*at == ',' || *at == ';'))))
            at = g_utf8_next_char(at);
        gboolean negative = at < rest->end && *at == '-';
        if (negative)
            at++;
        if (at == rest->end || !g_ascii_isdigit(*at))
            break;
        gint64 number = 0;
        for (; at < rest->end && g_ascii_isdigit(*at); at++)
            number = MIN(number * 10 + (*at - '0'), LARGEST_INTEGER);
        numbers[count] = (int)(negative ? -number : number);
        rest->start = at;
    }
    return count;
}

double sw_span_number(SwSpan span)
{
    char text[32] = "", *end = NULL;
    span = sw_span_trim(span);
    if (span.start == span.end || sw_span_length(span) >= sizeof text)
        return NAN;
    memcpy(text, span.start, sw_span_length(span));
    if (text[strspn(text, "+-.,0123456789")])
        return NAN;
    double number = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
    return *end ? NAN : number;
}

/* Takes at most so many digits, after at most one sign such as "-" or "年" and a space. 0 where none come. */
static int take_date_part(SwSpan *rest, int digits)
{
    const char *at = rest->start;
    if (at < rest->end && !g_ascii_isdigit(*at))
        at = g_utf8_next_char(at);
    if (at < rest->end && *at == ' ')
        at++;
    int number = 0;
    for (; at < rest->end && g_ascii_isdigit(*at) && digits > 0; digits--)
        number = number * 10 + (*at++ - '0');
    rest->start = at;
    return number;
}

char *sw_span_date(SwSpan span)
{
    int year = take_date_part(&span, 4);
    int month = take_date_part(&span, 2);
    int day = take_date_part(&span, 2);
    if (year < 1000 || month > 12 || day > 31)
        return NULL;
    if (month == 0)
        return g_strdup_printf("%d", year);
    return day ? g_strdup_printf("%d-%02d-%02d", year, month, day) : g_strdup_printf("%d-%02d", year, month);
}
