#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* A longer word is prose, not a property's name. The bound keeps looking ahead linear. */
#define MAX_NAME 64

#define SLIP(scanner, place, ...)                                                                            \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        if ((scanner)->record)                                                                               \
            sw_reading_warn((scanner)->reading, (scanner)->record, place, __VA_ARGS__);                      \
    }                                                                                                        \
    G_STMT_END

/* FF[1] to FF[3] spell names out around their capitals, which tells nothing once the case is lost. */
static const struct {
    const char *word, *name;
} long_names[] = {
    {"BLACK", "B"},      {"WHITE", "W"},     {"SIZE", "SZ"},     {"KOMI", "KM"},        {"GAME", "GM"},
    {"ADDBLACK", "AB"},  {"ADDWHITE", "AW"}, {"ADDEMPTY", "AE"}, {"PLAYERBLACK", "PB"}, {"PLAYERWHITE", "PW"},
    {"PLAYER", "PL"},    {"COMMENT", "C"},   {"RESULT", "RE"},   {"HANDICAP", "HA"},    {"BLACKRANK", "BR"},
    {"WHITERANK", "WR"}, {"DATE", "DT"},     {"EVENT", "EV"},    {"PLACE", "PC"},       {"GAMENAME", "GN"},
    {"ROUND", "RO"},     {"RULES", "RU"},
};

static const char *word_end(const char *text)
{
    const char *end = text;
    while (g_ascii_isalnum(*end) && end - text < MAX_NAME)
        end++;
    return end;
}

/* Where a property starts here, its "[". */
static const char *property_bracket(const char *text)
{
    const char *end = word_end(text);
    const char *letter = text;
    while (letter < end && g_ascii_isdigit(*letter))
        letter++;
    if (letter == end)
        return NULL;
    end = sw_skip_space(end);
    return *end == '[' ? end : NULL;
}

static gboolean starts_property(const char *text, const char *names)
{
    if (!property_bracket(text))
        return FALSE;
    char name[8] = " ";
    gsize length = (gsize)(word_end(text) - text);
    if (length > 2)
        return FALSE;
    for (gsize i = 0; i < length; i++)
        name[i + 1] = g_ascii_toupper(text[i]);
    name[length + 1] = ' ';
    return strstr(names, name) != NULL;
}

static const char *skip_semicolon(const char *text)
{
    text = sw_skip_space(text);
    return *text == ';' ? sw_skip_space(text + 1) : text;
}

/* Prose has brackets and smileys too, so after any of it a game must begin convincingly. */
static gboolean starts_game(const char *open, gboolean after_prose)
{
    const char *next = sw_skip_space(open + 1);
    if (*next != ';')
        return starts_property(next, " GM FF SZ CA AP EV TE GN PB PW DT RD KM AB AW B W ");
    if (!after_prose)
        return TRUE;
    while (*next == ';')
        next = sw_skip_space(next + 1);
    return property_bracket(next) != NULL;
}

/* The next game's "(", or the end of the text. With `or_move`, also a move's ";" that comes before it. */
static const char *find_game(const char *text, gboolean or_move)
{
    const char *first = sw_skip_space(text);
    const char *at = first;
    for (; *(at += strcspn(at, or_move ? "(;" : "(")); at++)
        if (*at == '(' ? starts_game(at, at != first) : starts_property(sw_skip_space(at + 1), " B W "))
            break;
    return at;
}

static gboolean lacks_first_parenthesis(const char *text)
{
    text = sw_skip_space(text);
    return starts_property(skip_semicolon(text), *text == ';' ? " GM FF SZ CA AP B W AB " : " GM FF ");
}

const char *sw_sgf_find(SwSpan text)
{
    const char *game = lacks_first_parenthesis(text.start) ? text.start : find_game(text.start, FALSE);
    return game < text.end ? game : NULL;
}

void sw_sgf_scanner_init(SwSgfScanner *scanner, SwReading *reading)
{
    *scanner = (SwSgfScanner){.reading = reading, .at = reading->text, .name = g_string_new(NULL)};
}

void sw_sgf_scanner_clear(SwSgfScanner *scanner)
{
    g_string_free(scanner->name, TRUE);
}

static SwSgfToken begin_game(SwSgfScanner *scanner)
{
    scanner->game_end = scanner->at;
    if (scanner->at != scanner->reading->text || !lacks_first_parenthesis(scanner->at)) {
        scanner->at = find_game(scanner->at, FALSE);
        if (!*scanner->at)
            return SW_SGF_END;
        scanner->at++;
    }
    scanner->depth = 1;
    scanner->unopened = 0;
    scanner->has_played = FALSE;
    scanner->game_start = scanner->at;
    return SW_SGF_GAME;
}

static SwSgfToken begin_node(SwSgfScanner *scanner)
{
    scanner->has_move = FALSE;
    return SW_SGF_NODE;
}

static SwSgfToken begin_root(SwSgfScanner *scanner)
{
    if (scanner->at == scanner->reading->text)
        SLIP(scanner, scanner->at, _("A “%c” is missing; it was added"), '(');
    scanner->at = sw_skip_space(scanner->at);
    if (*scanner->at == ';')
        scanner->at++;
    else
        SLIP(scanner, scanner->at, _("A “%c” is missing; it was added"), ';');
    return begin_node(scanner);
}

static void read_name(SwSgfScanner *scanner, SwSpan word)
{
    guint capitals = 0, small = 0;
    for (const char *at = word.start; at < word.end; at++) {
        capitals += g_ascii_isupper(*at) != 0;
        small += g_ascii_islower(*at) != 0;
    }
    gboolean spelled_out = capitals && small && !(sw_span_length(word) == 2 && g_ascii_isupper(*word.start));

    GString *name = g_string_truncate(scanner->name, 0);
    for (const char *at = word.start; at < word.end; at++)
        if (!spelled_out || !g_ascii_islower(*at))
            g_string_append_c(name, g_ascii_toupper(*at));
    for (guint i = 0; name->len > 3 && i < G_N_ELEMENTS(long_names); i++)
        if (g_str_equal(name->str, long_names[i].word))
            g_string_assign(name, long_names[i].name);
}

static gboolean name_is_move(const GString *name)
{
    return name->len == 1 && (*name->str == 'B' || *name->str == 'W');
}

static gboolean continues_as_sgf(const char *text)
{
    text = sw_skip_space(text);
    return !*text || strchr("[;()", *text) || property_bracket(text);
}

/* The "]" that closes a value, or the end of the text. Some writers leave the one in "name [3k]: hi" bare. */
static const char *find_value_end(SwSgfScanner *scanner, const char *at)
{
    gboolean bracket_open = FALSE;
    for (; *(at += strcspn(at, "[]\\")); at++) {
        if (*at == '\\') {
            bracket_open &= at[1] != ']';
            at += at[1] != '\0';
        } else if (*at == '[') {
            bracket_open = TRUE;
        } else if (bracket_open && !continues_as_sgf(at + 1)) {
            SLIP(scanner, at, _("A “]” inside a text lacks its backslash; it was kept as text"));
            bracket_open = FALSE;
        } else {
            break;
        }
    }
    return at;
}

/* A number or a point holds no "[", so one there belongs to the next property, and a "]" is missing. */
static const char *find_lost_end(const SwSgfScanner *scanner, const char *start)
{
    static const char *const names[] = {"SZ", "GM", "FF", "KM", "HA", "AB", "AW", "AE"};
    const char *end = start + strspn(start, "abcdefghijklmnopqrstuvwxyz0123456789.:-");
    if (*end == ']' || end == start || !scanner->named)
        return NULL;
    const char *next = sw_skip_space(end);
    if (*next != '[' && !property_bracket(skip_semicolon(next + (*next == '('))))
        return NULL;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(scanner->name->str, names[i]))
            return end;
    return NULL;
}

/* FALSE where the text ends inside the value. */
static gboolean read_value(SwSgfScanner *scanner)
{
    const char *start = scanner->at + 1;
    const char *end = scanner->named && name_is_move(scanner->name) ? start + strcspn(start, "];()")
                                                                    : find_lost_end(scanner, start);
    if (!end)
        end = find_value_end(scanner, start);
    scanner->value = (SwSpan){start, end};
    scanner->at = end + (*end == ']');
    if (*end && *end != ']')
        SLIP(scanner, end, _("A “%c” is missing; it was added"), ']');
    if (!*end) {
        scanner->cut_short = TRUE;
        if (scanner->record)
            sw_reading_warn_stopped(scanner->reading, scanner->record, start,
                                    _("A “[” is never closed; reading stopped there"));
    }
    return *end != '\0';
}

static void warn_stray(SwSgfScanner *scanner, const char *start, const char *end)
{
    if (scanner->record)
        sw_reading_warn_stray(scanner->reading, scanner->record, sw_span_trim((SwSpan){start, end}));
}

static void skip_stray(SwSgfScanner *scanner)
{
    const char *start = scanner->at, *at = start;
    do {
        gboolean numbers_a_move = g_ascii_isdigit(*at);
        at = g_ascii_isalpha(*at) ? word_end(at) : g_utf8_next_char(at);
        while (numbers_a_move && g_ascii_isdigit(*at))
            at++;
    } while (*at && !strchr("[;()", *at) && !property_bracket(at));
    scanner->at = at;
    /* After punctuation a value still belongs to its property; after a word, nobody knows. */
    for (const char *stray = start; stray < at; stray++)
        scanner->named &= !g_ascii_isalnum(*stray);
    warn_stray(scanner, start, at);
}

/* Takes the name of a property that starts here, up to its "[". */
static gboolean take_name(SwSgfScanner *scanner)
{
    const char *bracket = property_bracket(scanner->at);
    if (!bracket)
        return FALSE;
    read_name(scanner, (SwSpan){scanner->at, word_end(scanner->at)});
    /* "12B[aa]" is a numbered move, where "5A[aa]" is a property of Renju programs. */
    const char *letters = scanner->name->str + strspn(scanner->name->str, "0123456789");
    if (letters > scanner->name->str && (g_str_equal(letters, "B") || g_str_equal(letters, "W")))
        return scanner->named = FALSE;
    scanner->named = TRUE;
    scanner->at = bracket;
    return TRUE;
}

static SwSgfToken supply_open(SwSgfScanner *scanner)
{
    SLIP(scanner, scanner->at, _("A “%c” is missing; it was added"), '(');
    scanner->depth++;
    scanner->unopened++;
    return SW_SGF_OPEN;
}

/* These three return SW_SGF_END where they give no token, and scanning goes on. */

static SwSgfToken scan_value(SwSgfScanner *scanner)
{
    gboolean is_move = scanner->named && name_is_move(scanner->name);
    if (scanner->named && scanner->previous == SW_SGF_CLOSE)
        return supply_open(scanner);
    if (scanner->named && (scanner->previous == SW_SGF_OPEN || (is_move && scanner->has_move))) {
        SLIP(scanner, scanner->at, _("A “%c” is missing; it was added"), ';');
        return begin_node(scanner);
    }

    const char *bracket = scanner->at;
    if (!read_value(scanner))
        return scanner->named && g_str_equal(scanner->name->str, "C") ? SW_SGF_VALUE : SW_SGF_END;
    if (!scanner->named) {
        warn_stray(scanner, bracket, scanner->at);
        return SW_SGF_END;
    }
    scanner->has_move |= is_move;
    scanner->has_played |= is_move || g_str_equal(scanner->name->str, "AB");
    return SW_SGF_VALUE;
}

static SwSgfToken scan_open(SwSgfScanner *scanner)
{
    gboolean lacks_end =
        scanner->unclosed_game && scanner->at > scanner->unclosed_game && scanner->has_played;
    if ((scanner->unopened || lacks_end) &&
        starts_property(skip_semicolon(scanner->at + 1), " GM FF CA SZ AP ")) {
        if (scanner->depth > scanner->unopened && lacks_end)
            SLIP(scanner, scanner->at, _("A “%c” is missing; it was added"), ')');
        scanner->depth = 0;
        return SW_SGF_END;
    }
    scanner->at++;
    scanner->depth++;
    return SW_SGF_OPEN;
}

static SwSgfToken scan_close(SwSgfScanner *scanner)
{
    const char *parenthesis = scanner->at++;
    if (scanner->depth > 1) {
        scanner->depth--;
        return SW_SGF_CLOSE;
    }
    const char *next = find_game(scanner->at, TRUE);
    if (*next == ';') {
        warn_stray(scanner, parenthesis, next);
        scanner->at = next;
    } else {
        scanner->depth = 0;
    }
    return SW_SGF_END;
}

static void end_inside_game(SwSgfScanner *scanner)
{
    if (!scanner->unclosed_game)
        scanner->unclosed_game = scanner->game_start;
    if (scanner->record && scanner->depth > scanner->unopened && !scanner->cut_short)
        sw_reading_warn_stopped(scanner->reading, scanner->record,
                                sw_span_trim((SwSpan){scanner->reading->text, scanner->at}).end,
                                _("The file ends without the closing “)”, so the game may be cut short"));
    scanner->depth = 0;
}

static SwSgfToken scan_in_game(SwSgfScanner *scanner)
{
    scanner->at = sw_skip_space(scanner->at);
    char next = *scanner->at;
    if (next == ';' || next == '(' || next == ')')
        scanner->named = FALSE;

    switch (next) {
    case '\0':
        end_inside_game(scanner);
        return SW_SGF_END;
    case '(':
        return scan_open(scanner);
    case ')':
        return scan_close(scanner);
    case '[':
        return scan_value(scanner);
    case ';':
        if (scanner->previous == SW_SGF_CLOSE)
            return supply_open(scanner);
        scanner->at++;
        return begin_node(scanner);
    default:
        if (!take_name(scanner))
            skip_stray(scanner);
        return SW_SGF_END;
    }
}

SwSgfToken sw_sgf_scan(SwSgfScanner *scanner)
{
    SwSgfToken token = scanner->previous == SW_SGF_GAME ? begin_root(scanner) : SW_SGF_END;
    while (token == SW_SGF_END && scanner->depth > 0)
        token = scan_in_game(scanner);
    if (token == SW_SGF_END)
        token = begin_game(scanner);
    scanner->previous = token;
    return token;
}
