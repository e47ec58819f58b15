/* Prose and foreign games, which are kept as text. */
#include "sw-sgf-private.h"

/* The text is UTF-8 by now, whatever the game declared. */
static char *declare_utf8(SwSpan game)
{
    GString *text = g_string_new_len(game.start, (gssize)sw_span_length(game));
    for (const char *at = text->str; *at; at++) {
        if (*at != '[')
            continue;
        const char *value = at + 1;
        gboolean is_charset =
            at - text->str > 2 && g_ascii_strncasecmp(at - 2, "CA", 2) == 0 && !g_ascii_isalpha(at[-3]);
        while (at[1] && *at != ']')
            at += *at == '\\' && at[2] ? 2 : 1;
        if (is_charset && *at == ']') {
            gssize place = value - text->str;
            g_string_insert(g_string_erase(text, place, at - value), place, "UTF-8");
            break;
        }
    }
    return g_string_free(text, FALSE);
}

void sw_sgf_keep_aside(SwRecord *record, SwSpan text, gboolean is_game, gboolean follows)
{
    text = sw_span_trim(text);
    if (sw_span_length(text) > 0)
        sw_record_add_aside(record,
                            (SwAside){is_game ? declare_utf8(text) : sw_span_dup(text), is_game, follows});
}
