#include "sw-protocol.h"

#include "sw-error.h"

#include <glib/gi18n.h>
#include <math.h>

SwProtocol sw_protocol_for(const SwVariant *variant)
{
    static const char *const ids[] = {
        [SW_PROTOCOL_GTP] = "gtp", [SW_PROTOCOL_GOMOCUP] = "gomocup", [SW_PROTOCOL_UAI] = "uai"};
    SwProtocol protocol = 0;
    while (protocol < SW_PROTOCOL_NONE && !sw_word_is(variant->protocol, ids[protocol]))
        protocol++;
    return protocol;
}

gboolean sw_protocol_check(const SwVariant *variant, GError **error)
{
    if (sw_protocol_for(variant) != SW_PROTOCOL_NONE)
        return TRUE;
    g_set_error(error, SW_ERROR, SW_ERROR_UNSUPPORTED, _("%s has no protocol for talking to other programs"),
                _(variant->title));
    return FALSE;
}

gboolean sw_protocol_carries(const SwVariant *own, const SwVariant *other)
{
    /* Only Gomocup can tell an engine which variant it is to play. */
    return own == other ||
           (sw_protocol_for(own) == SW_PROTOCOL_GOMOCUP && sw_protocol_for(other) == SW_PROTOCOL_GOMOCUP);
}

GStrv sw_words(const char *line)
{
    GStrv words = g_strsplit_set(line, " \t\r\n", -1);
    guint kept = 0;
    for (guint i = 0; words[i]; i++) {
        if (*words[i])
            words[kept++] = words[i];
        else
            g_free(words[i]);
    }
    words[kept] = NULL;
    return words;
}

gboolean sw_word_is(const char *word, const char *wanted)
{
    return word && g_ascii_strcasecmp(word, wanted) == 0;
}

double sw_word_number(const char *word)
{
    char *end = NULL;
    double number = word ? g_ascii_strtod(word, &end) : NAN;
    return word && end != word && !*end && isfinite(number) ? number : NAN;
}

guint64 sw_word_count(const char *word)
{
    double number = sw_word_number(word);
    return number > 0 ? (guint64)MIN(number, 1e15) : 0;
}

void sw_append_number(GString *text, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_c(text, ' ');
    /* Adding zero turns -0 into 0. */
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.12g", round(number * 1e4) / 1e4 + 0.0));
}

char **sw_words_read_line(char **words, const SwConfig *config, SwMoveParser parse, SwCandidate *candidate)
{
    SwMove move;
    for (guint length = 0; *words && parse(config, *words, &move); words++) {
        if (length < SW_MAX_LINE) {
            candidate->line[length++] = move;
            candidate->line_length = length;
        }
    }
    return words;
}

gboolean sw_gomocup_move_parse(const SwConfig *config, const char *text, SwMove *move)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    gint64 x = 0, y = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_signed(g_strstrip(parts[0]), 10, -1, config->width - 1, &x, NULL) ||
        !g_ascii_string_to_signed(g_strstrip(parts[1]), 10, -1, config->height - 1, &y, NULL))
        return FALSE;
    *move = x < 0 || y < 0 ? SW_PASS : sw_move_to(sw_point((int)x, (int)y));
    return (x < 0) == (y < 0);
}

SwName sw_gomocup_move_print(SwMove move)
{
    SwName name = {"-1,-1"};
    if (!sw_move_is_pass(move))
        g_snprintf(name.text, sizeof name.text, "%d,%d", sw_point_column(move.to), sw_point_row(move.to));
    return name;
}
