#include "sw-sgf-private.h"

#include <string.h>

const char *const sw_sgf_info_names[SW_INFO_COUNT] = {
    [SW_INFO_BLACK_NAME] = "PB", [SW_INFO_WHITE_NAME] = "PW", [SW_INFO_BLACK_RANK] = "BR",
    [SW_INFO_WHITE_RANK] = "WR", [SW_INFO_RESULT] = "RE",     [SW_INFO_DATE] = "DT",
    [SW_INFO_EVENT] = "EV",      [SW_INFO_ROUND] = "RO",      [SW_INFO_PLACE] = "PC",
    [SW_INFO_TITLE] = "GN",
};

const char *const sw_sgf_mark_names[SW_MARK_LABEL + 1] = {
    [SW_MARK_CIRCLE] = "CR", [SW_MARK_SQUARE] = "SQ", [SW_MARK_TRIANGLE] = "TR",
    [SW_MARK_CROSS] = "MA",  [SW_MARK_LABEL] = "LB",
};

const char *const sw_sgf_setup_names[SW_GAP + 1] = {
    [SW_EMPTY] = "AE",
    [SW_BLACK] = "AB",
    [SW_WHITE] = "AW",
    [SW_GAP] = "SWGAP",
};

static const char *const choice_names[] = {
    [SW_CHOICE_NONE] = "stone",
    [SW_CHOICE_ACCEPT_COUNT] = "accept-count",
    [SW_CHOICE_RESUME_PLAY] = "resume-play",
    [SW_CHOICE_TAKE_BLACK] = "take-black",
    [SW_CHOICE_TAKE_WHITE] = "take-white",
    [SW_CHOICE_ADD_TWO] = "add-two",
    [SW_CHOICE_SWAP] = "swap",
    [SW_CHOICE_OFFER_TEN] = "offer-ten",
    [SW_CHOICE_NAME_NUMBER] = "number",
    [SW_CHOICE_OFFER] = "offer",
};

char *sw_sgf_decision_text(SwDecision decision)
{
    const char *name = choice_names[decision.choice];
    if (decision.choice == SW_CHOICE_NAME_NUMBER)
        return g_strdup_printf("%s %d", name, decision.argument);
    if (decision.choice == SW_CHOICE_OFFER || decision.choice == SW_CHOICE_NONE)
        return g_strdup_printf("%s %s", name, sw_sgf_point_text((SwPoint)decision.argument).text);
    return g_strdup(name);
}

gboolean sw_sgf_decision(const SwConfig *config, SwSpan text, SwDecision *decision)
{
    g_autofree char *whole = sw_span_dup(text);
    g_auto(GStrv) words = g_strsplit(whole, " ", 2);
    SwChoice choice = SW_CHOICE_NONE;
    while (choice < G_N_ELEMENTS(choice_names) && g_strcmp0(words[0], choice_names[choice]) != 0)
        choice++;
    if (choice == G_N_ELEMENTS(choice_names))
        return FALSE;

    guint64 number = 0;
    SwPoint point = 0;
    gboolean is_whole =
        choice == SW_CHOICE_NAME_NUMBER
            ? words[1] && g_ascii_string_to_unsigned(words[1], 10, 1, SW_MAX_OFFERS, &number, NULL)
        : choice == SW_CHOICE_OFFER || choice == SW_CHOICE_NONE
            ? words[1] && sw_sgf_point(config, sw_span_of(words[1]), &point) && point != SW_NO_POINT
            : !words[1];
    *decision = (SwDecision){choice, (int)number + point};
    return is_whole;
}

/* LF, CR, CRLF or LFCR. */
static gsize line_end_length(const char *at, const char *end)
{
    if (*at != '\n' && *at != '\r')
        return 0;
    return at + 1 < end && (at[1] == '\n' || at[1] == '\r') && at[1] != *at ? 2 : 1;
}

char *sw_sgf_text(SwSpan value)
{
    char *text = g_malloc(sw_span_length(value) + 1), *out = text;
    for (const char *at = value.start; at < value.end;) {
        gboolean escaped = *at == '\\' && at + 1 < value.end;
        at += escaped;
        gsize line_end = line_end_length(at, value.end);
        if (!line_end)
            *out++ = (char)(*at == '\t' || *at == '\v' || *at == '\f' ? ' ' : *at);
        else if (!escaped)
            *out++ = '\n';
        at += MAX(line_end, 1);
    }
    *out = '\0';
    return text;
}

char *sw_sgf_simple_text(const char *value)
{
    return g_strstrip(g_strdelimit(sw_sgf_text((SwSpan){value, value + strlen(value)}), "\n", ' '));
}

gboolean sw_sgf_split(SwSpan value, SwSpan *first, SwSpan *second)
{
    const char *at = value.start;
    while (at < value.end && *at != ':')
        at += *at == '\\' && at + 1 < value.end ? 2 : 1;
    *first = (SwSpan){value.start, at};
    *second = (SwSpan){at < value.end ? at + 1 : at, value.end};
    return at < value.end;
}

gboolean sw_sgf_point(const SwConfig *config, SwSpan value, SwPoint *point)
{
    value = sw_span_trim(value);
    if (sw_span_length(value) != 2 || !g_ascii_isalpha(value.start[0]) || !g_ascii_isalpha(value.start[1]))
        return FALSE;
    int column = g_ascii_tolower(value.start[0]) - 'a', row = g_ascii_tolower(value.start[1]) - 'a';
    if (column >= config->width || row >= config->height)
        return FALSE;
    *point = sw_point(column, row);
    return TRUE;
}

gboolean sw_sgf_point_pair(const SwConfig *config, SwSpan value, SwPoint *first, SwPoint *second)
{
    SwSpan one, other;
    if (!sw_sgf_split(value, &one, &other))
        other = one;
    return sw_sgf_point(config, one, first) && sw_sgf_point(config, other, second);
}

SwName sw_sgf_point_text(SwPoint point)
{
    if (point == SW_NO_POINT)
        return (SwName){""};
    return (SwName){{(char)('a' + sw_point_column(point)), (char)('a' + sw_point_row(point))}};
}

int sw_sgf_find_kept(const SwContent *content, const char *name)
{
    for (guint i = 0; content->extras->unknown && i < content->extras->unknown->len; i++)
        if (g_str_equal(g_array_index(content->extras->unknown, SwProperty, i).name, name))
            return (int)i;
    return -1;
}

char *sw_sgf_kept_text(const SwContent *content, const char *name)
{
    int index = sw_sgf_find_kept(content, name);
    return index < 0 ? NULL
                     : sw_sgf_simple_text(
                           g_array_index(content->extras->unknown, SwProperty, index).values->pdata[0]);
}

void sw_sgf_drop(SwContent *content, const char *name)
{
    int index = sw_sgf_find_kept(content, name);
    if (index >= 0)
        g_array_remove_index(content->extras->unknown, (guint)index);
    if (content->extras->unknown && content->extras->unknown->len == 0)
        g_clear_pointer(&sw_content_extras(content)->unknown, g_array_unref);
}

void sw_sgf_keep_text(SwContent *content, const char *name, const char *text)
{
    g_autoptr(GString) value = g_string_new(NULL);
    for (; *text; text++) {
        if (*text == ']' || *text == '\\')
            g_string_append_c(value, '\\');
        g_string_append_c(value, *text);
    }
    sw_content_keep_property(content, name, value->str);
}
