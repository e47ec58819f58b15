/*
 * The XML of the Renju International Federation: games, and tables that they refer to by id. GMarkup stops at
 * the first bare "&" or missing end tag, so this has a small, forgiving scanner of its own.
 */
#include "sw-readers.h"

#include <string.h>

#define RENJU_SIZE 15
/* Every game may repeat a table's text, which must not multiply a long one. */
#define LONGEST_VALUE 400
#define TAGS_TO_DETECT 8

typedef struct {
    SwSpan name; /* an end tag's starts with "/" */
    SwSpan attributes;
    SwSpan text; /* up to the next tag */
} Tag;

typedef struct {
    char *name, *date, *city;
} Row;

typedef enum {
    PLAYERS,
    TOURNAMENTS,
    RULES,
    CITIES,
    TABLE_COUNT
} Table;

static const char *const row_names[TABLE_COUNT] = {"player", "tournament", "rule", "city"};

static const char *find_or_end(const char *start, const char *end, const char *needle)
{
    const char *found = memmem(start, (gsize)(end - start), needle, strlen(needle));
    return found ? found : end;
}

/* The next "<" that is not inside a comment or a CDATA section, nor plainly part of a text. */
static const char *next_tag_start(const char *at, const char *end)
{
    while ((at = find_or_end(at, end, "<")) < end && !g_ascii_isalpha(at[1]) && at[1] != '/')
        at = g_str_has_prefix(at, "<!--")        ? find_or_end(at, end, "-->")
             : g_str_has_prefix(at, "<![CDATA[") ? find_or_end(at, end, "]]>")
                                                 : at + 1;
    return at;
}

static gboolean next_tag(SwSpan *rest, Tag *tag)
{
    const char *at = next_tag_start(rest->start, rest->end);
    if (at == rest->end)
        return FALSE;
    tag->name.start = ++at;
    while (at < rest->end && (g_ascii_isalnum(*at) || (*at == '/' && at == tag->name.start)))
        at++;
    tag->name.end = tag->attributes.start = at;

    /* A quote that is never closed ends with its line. */
    for (char quote = 0; at < rest->end && (quote || (*at != '>' && *at != '<')); at++) {
        if (*at == quote || *at == '\n' || *at == '\r')
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
    }
    tag->attributes.end = at;
    at += at < rest->end && *at == '>';
    rest->start = next_tag_start(at, rest->end);
    tag->text = (SwSpan){at, rest->start};
    return TRUE;
}

static SwSpan find_attribute(const Tag *tag, const char *wanted)
{
    for (SwSpan rest = tag->attributes; rest.start < rest.end;) {
        SwSpan name = sw_span_cut(&rest, '=');
        rest = sw_span_trim(rest);
        char quote = (char)(sw_span_skip(&rest, "\"") ? '"' : sw_span_skip(&rest, "'") ? '\'' : ' ');
        SwSpan value = sw_span_cut(&rest, quote);
        if (sw_span_is(name, wanted))
            return value;
    }
    return (SwSpan){0};
}

/* Takes "&amp;" or "&#233;" off the start. 0 where there is neither. */
static gunichar take_entity(SwSpan *rest)
{
    static const char *const names[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (sw_span_skip(rest, names[i]))
            return (gunichar) "&<>\"'"[i];

    SwSpan digits = *rest;
    guint base = sw_span_skip(&digits, "&#x") ? 16 : sw_span_skip(&digits, "&#") ? 10 : 0;
    char *end = NULL;
    guint64 code = base && g_ascii_isxdigit(*digits.start) ? g_ascii_strtoull(digits.start, &end, base) : 0;
    if (code == 0 || code > G_MAXINT || !g_unichar_validate((gunichar)code) || end >= rest->end ||
        *end != ';')
        return 0;
    rest->start = end + 1;
    return (gunichar)code;
}

static char *unescape(SwSpan rest, gsize longest)
{
    GString *text = g_string_new(NULL);
    while (rest.start < rest.end && text->len < longest) {
        gunichar character = *rest.start == '&' ? take_entity(&rest) : 0;
        if (character) {
            g_string_append_unichar(text, character);
        } else if (*rest.start == '<' && sw_span_skip(&rest, "<![CDATA[")) {
            const char *end = find_or_end(rest.start, rest.end, "]]>");
            if ((gsize)(end - rest.start) < longest)
                g_string_append_len(text, rest.start, end - rest.start);
            rest.start = end;
            sw_span_skip(&rest, "]]>");
        } else {
            g_string_append_unichar(text, g_utf8_get_char(rest.start));
            rest.start = g_utf8_next_char(rest.start);
        }
    }
    return g_string_free(text, FALSE);
}

static char *attribute(const Tag *tag, const char *name)
{
    return unescape(find_attribute(tag, name), LONGEST_VALUE);
}

const char *sw_rif_find(SwSpan text)
{
    const char *first = NULL;
    guint games = 0;
    for (Tag tag; games < TAGS_TO_DETECT && next_tag(&text, &tag);) {
        if (!first && sw_span_is_any(tag.name, "database|game|player|tournament|rule|city"))
            first = tag.name.start - 1;
        if (sw_span_is(tag.name, "game") && (++games, find_attribute(&tag, "bresult").start))
            return first;
        if (games > 0 && sw_span_is(tag.name, "move"))
            return first;
    }
    return NULL;
}

static void free_row(gpointer data)
{
    Row *row = data;
    g_free(row->name);
    g_free(row->date);
    g_free(row->city);
    g_free(row);
}

static char *key_of(Table table, const char *id)
{
    return g_strconcat(row_names[table], " ", id, NULL);
}

static void read_tables(GHashTable *rows, SwSpan rest)
{
    for (Tag tag; next_tag(&rest, &tag);) {
        for (Table table = PLAYERS; table < TABLE_COUNT; table++) {
            if (!sw_span_is(tag.name, row_names[table]) || !find_attribute(&tag, "id").start)
                continue;
            g_autofree char *id = attribute(&tag, "id");
            g_autofree char *name = attribute(&tag, "name");
            g_autofree char *surname = attribute(&tag, "surname");
            Row row = {g_strconcat(name, " ", surname, NULL), sw_span_date(find_attribute(&tag, "start")),
                       attribute(&tag, "city")};
            g_hash_table_insert(rows, key_of(table, id), g_memdup2(&row, sizeof row));
        }
    }
}

static Row look_up(GHashTable *rows, Table table, const char *id)
{
    g_autofree char *key = id ? key_of(table, id) : NULL;
    const Row *row = key ? g_hash_table_lookup(rows, key) : NULL;
    return row ? *row : (Row){0};
}

/* A game cut from its database keeps only ids, which are no names. */
static Row read_reference(SwRecord *record, SwInfo field, GHashTable *rows, Table table, SwSpan reference)
{
    g_autofree char *id = unescape(reference, LONGEST_VALUE);
    Row row = look_up(rows, table, id);
    sw_record_set_info(record, field, row.name ? row.name : id[strspn(id, "0123456789")] ? id : NULL);
    return row;
}

static SwRecord *begin_game(SwReading *reading, GHashTable *rows, const Tag *tag)
{
    g_autofree char *rule_id = attribute(tag, "rule");
    const char *rule = look_up(rows, RULES, rule_id).name;
    /* The federation's Gomoku is won by exactly five. */
    const char *variant = !sw_text_mentions(rule, "gomoku") ? "renju"
                          : sw_text_mentions(rule, "free") && !sw_text_mentions(rule, "opening")
                              ? "gomoku"
                              : "gomoku-standard";
    SwRecord *record = sw_reading_begin(reading, variant, RENJU_SIZE, RENJU_SIZE, tag->name.start);
    if (!rule)
        sw_reading_settle_five(reading, record, variant);

    read_reference(record, SW_INFO_BLACK_NAME, rows, PLAYERS, find_attribute(tag, "black"));
    read_reference(record, SW_INFO_WHITE_NAME, rows, PLAYERS, find_attribute(tag, "white"));
    Row tournament =
        read_reference(record, SW_INFO_EVENT, rows, TOURNAMENTS, find_attribute(tag, "tournament"));
    sw_record_set_info(record, SW_INFO_DATE, tournament.date);
    sw_record_set_info(record, SW_INFO_PLACE, look_up(rows, CITIES, tournament.city).name);
    g_autofree char *round = attribute(tag, "round");
    sw_record_set_info(record, SW_INFO_ROUND, round);
    double score = sw_span_number(find_attribute(tag, "bresult"));
    sw_record_set_info(record, SW_INFO_RESULT,
                       score == 1     ? "B+"
                       : score == 0   ? "W+"
                       : score == 0.5 ? "0"
                                      : NULL);
    return record;
}

gboolean sw_rif_read(SwReading *reading, const char *start, GError **error)
{
    g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_row);
    SwSpan rest = sw_span_of(start);
    read_tables(rows, rest);

    SwLine line = {0};
    gboolean open = FALSE;
    Tag tag = {0};
    while (!sw_reading_is_full(reading) && next_tag(&rest, &tag)) {
        if (sw_span_is(tag.name, "game")) {
            line = sw_line_start(begin_game(reading, rows, &tag));
            open = sw_span_length(tag.attributes) == 0 || tag.attributes.end[-1] != '/';
        } else if (sw_span_is(tag.name, "/game")) {
            open = FALSE;
        } else if (line.record && sw_span_is(tag.name, "move")) {
            sw_move_list_play(&line, reading, tag.text);
        } else if (open && sw_span_is(tag.name, "info")) {
            g_autofree char *info = unescape(tag.text, G_MAXSIZE);
            sw_reading_comment(reading, line.record->root, sw_span_of(info));
        }
    }
    if (open)
        sw_reading_warn_cut_short(reading, line.record, sw_span_trim((SwSpan){start, rest.start}).end);
    return TRUE;
}
