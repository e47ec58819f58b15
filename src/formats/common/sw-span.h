/* Pieces of valid UTF-8 text, and taking them apart whatever the locale. */
#pragma once

#include <glib.h>

/* The text goes on to a NUL, at `end` or later. */
typedef struct {
    const char *start, *end;
} SwSpan;

/* The start of a span on one line, short enough to quote in a message. */
typedef struct {
    char text[128];
} SwExcerpt;
SwExcerpt sw_excerpt(SwSpan span);

SwSpan sw_span_of(const char *text);
/* A copy with ASCII for the full-width letters, digits and signs that East Asian keyboards type. */
char *sw_span_dup_narrow(SwSpan span);
/* Skips white space, also the kinds that come with text from web pages. */
const char *sw_skip_space(const char *text);
SwSpan sw_span_trim(SwSpan span);

/* These ignore the case of ASCII letters. Lists of `words` are in lower case and separated by '|'. */
gboolean sw_span_is(SwSpan span, const char *word);
gboolean sw_span_is_any(SwSpan span, const char *words);
gboolean sw_text_starts_with(const char *text, const char *word);
gboolean sw_text_mentions(const char *text, const char *words);
/* The same for whole words: no Latin letter may stand beside one that is in Latin letters. */
gboolean sw_text_has_word(const char *text, const char *words);
/* Where the first of the words starts, or NULL. */
const char *sw_span_find(SwSpan span, const char *words);
/* Takes a word off the start, if it is there. */
gboolean sw_span_skip(SwSpan *span, const char *word);

/* Takes the next line that is not blank off the start, and trims it. */
gboolean sw_span_next_line(SwSpan *rest, SwSpan *line);
/* Takes what comes before the separator off the start, and trims it. */
SwSpan sw_span_cut(SwSpan *rest, char separator);
/* Takes whole numbers off the start, with the spaces, commas or semicolons between them. Returns how many. */
guint sw_span_take_integers(SwSpan *rest, int *numbers, guint most);
/* With a decimal point or comma. NAN where the span is anything else. */
double sw_span_number(SwSpan span);
/* A date that starts with its year, as SGF writes it: "2015-08-29". NULL where it is none. */
char *sw_span_date(SwSpan span);

static inline gsize sw_span_length(SwSpan span)
{
    return (gsize)(span.end - span.start);
}

static inline char *sw_span_dup(SwSpan span)
{
    return g_strndup(span.start ? span.start : "", sw_span_length(span));
}
