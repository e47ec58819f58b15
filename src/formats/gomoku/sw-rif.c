/*
 * The XML of the Renju International Federation: games, and tables that they refer to by id. libxml2's HTML
 * parser reads it, since that forgives a bare "&" or a missing end tag, declares no entity and loads nothing.
 */
#include "sw-readers.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <string.h>

#define RENJU_SIZE 15
/* Every game may repeat a table's text, which must not multiply a long one. */
#define LONGEST_VALUE 400
/* The parser searches all open elements at each end tag, and all of a tag's attributes at each new one. */
#define DEEPEST_NESTING 256
#define MOST_NAME_BYTES 4096
#define STILL_OPEN G_MAXINT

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

typedef struct {
    SwReading *reading;
    GHashTable *rows;
    SwLine line;
    int depth;
    int game_end; /* its line, or STILL_OPEN */

    enum {
        IN_OTHER,
        IN_MOVE,
        IN_INFO
    } within;
    GString *text; /* since the last tag */
} Rif;

const char *sw_rif_find(SwSpan text)
{
    text.start = memchr(text.start, '<', sw_span_length(text));
    const char *game = text.start ? sw_span_find(text, "<game") : NULL;
    if (!game || !sw_span_find((SwSpan){game, text.end}, "bresult|<move"))
        return NULL;
    return sw_span_find(text, "<database|<game|<player|<tournament|<rule|<city");
}

/* Empty where the element has none. */
static char *attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (attributes[1] && g_str_equal(attributes[0], name))
            return g_utf8_make_valid((const char *)attributes[1],
                                     (gssize)strnlen((const char *)attributes[1], LONGEST_VALUE));
    return g_strdup("");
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

static void read_row(void *parser, const xmlChar *element, const xmlChar **attributes)
{
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    if (++rif->depth > DEEPEST_NESTING) {
        xmlStopParser(parser);
        return;
    }
    for (Table table = PLAYERS; table < TABLE_COUNT; table++) {
        g_autofree char *id = g_str_equal(element, row_names[table]) ? attribute(attributes, "id") : NULL;
        if (!id || !*id)
            continue;
        g_autofree char *name = attribute(attributes, "name"), *surname = attribute(attributes, "surname");
        g_autofree char *start = attribute(attributes, "start");
        Row row = {g_strconcat(name, " ", surname, NULL), sw_span_date(sw_span_of(start)),
                   attribute(attributes, "city")};
        g_hash_table_insert(rif->rows, key_of(table, id), g_memdup2(&row, sizeof row));
    }
}

static Row look_up(GHashTable *rows, Table table, const char *id)
{
    g_autofree char *key = id ? key_of(table, id) : NULL;
    const Row *row = key ? g_hash_table_lookup(rows, key) : NULL;
    return row ? *row : (Row){0};
}

/* A game cut from its database keeps only ids, which are no names. */
static Row read_reference(SwRecord *record, SwInfo field, GHashTable *rows, Table table, char *owned_id)
{
    g_autofree char *id = owned_id;
    Row row = look_up(rows, table, id);
    sw_record_set_info(record, field, row.name ? row.name : id[strspn(id, "0123456789")] ? id : NULL);
    return row;
}

static SwRecord *begin_game(SwReading *reading, GHashTable *rows, const xmlChar **attributes)
{
    g_autofree char *rule_id = attribute(attributes, "rule");
    const char *rule = look_up(rows, RULES, rule_id).name;
    /* The federation's Gomoku is won by exactly five. */
    const char *variant = !sw_text_mentions(rule, "gomoku") ? "renju"
                          : sw_text_mentions(rule, "free") && !sw_text_mentions(rule, "opening")
                              ? "gomoku"
                              : "gomoku-standard";
    SwRecord *record = sw_reading_begin(reading, variant, RENJU_SIZE, RENJU_SIZE, reading->text);
    if (!rule)
        sw_reading_settle_five(reading, record, variant);

    read_reference(record, SW_INFO_BLACK_NAME, rows, PLAYERS, attribute(attributes, "black"));
    read_reference(record, SW_INFO_WHITE_NAME, rows, PLAYERS, attribute(attributes, "white"));
    Row tournament =
        read_reference(record, SW_INFO_EVENT, rows, TOURNAMENTS, attribute(attributes, "tournament"));
    sw_record_set_info(record, SW_INFO_DATE, tournament.date);
    sw_record_set_info(record, SW_INFO_PLACE, look_up(rows, CITIES, tournament.city).name);
    g_autofree char *round = attribute(attributes, "round");
    sw_record_set_info(record, SW_INFO_ROUND, round);
    g_autofree char *result = attribute(attributes, "bresult");
    double score = sw_span_number(sw_span_of(result));
    sw_record_set_info(record, SW_INFO_RESULT,
                       score == 1     ? "B+"
                       : score == 0   ? "W+"
                       : score == 0.5 ? "0"
                                      : NULL);
    return record;
}

/* Any tag ends a text. Warnings about it then count lines from the one on which it started. */
static void end_text(void *parser)
{
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    rif->reading->text = rif->reading->counted_to = rif->text->str;
    if (rif->within == IN_MOVE)
        sw_move_list_play(&rif->line, rif->reading, sw_span_of(rif->text->str));
    else if (rif->within == IN_INFO)
        sw_reading_comment(rif->reading, rif->line.record->root, sw_span_of(rif->text->str));
    rif->within = IN_OTHER;
    sw_reading_set_text(rif->reading, g_string_truncate(rif->text, 0)->str);
    rif->reading->line = (guint)xmlSAX2GetLineNumber(parser);
}

static void add_text(void *parser, const xmlChar *text, int length)
{
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    g_string_append_len(rif->text, (const char *)text, length);
}

static void start_element(void *parser, const xmlChar *element, const xmlChar **attributes)
{
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    end_text(parser);
    if (++rif->depth > DEEPEST_NESTING || sw_reading_is_full(rif->reading)) {
        rif->game_end = STILL_OPEN;
        xmlStopParser(parser);
    } else if (g_str_equal(element, "game")) {
        rif->line = sw_line_start(begin_game(rif->reading, rif->rows, attributes));
        rif->game_end = STILL_OPEN;
    } else if (rif->line.record && g_str_equal(element, "move")) {
        rif->within = IN_MOVE;
    } else if (rif->line.record && rif->game_end == STILL_OPEN && g_str_equal(element, "info")) {
        rif->within = IN_INFO;
    }
}

static void end_element(void *parser, const xmlChar *element)
{
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    end_text(parser);
    rif->depth--;
    if (g_str_equal(element, "game"))
        rif->game_end = xmlSAX2GetLineNumber(parser);
}

static void limit_names(void *parser)
{
    xmlDictSetLimit(((htmlParserCtxt *)parser)->dict, MOST_NAME_BYTES);
}

static void parse(Rif *rif, const char *text, startElementSAXFunc start)
{
    xmlInitParser();
    htmlParserCtxt *parser = htmlNewParserCtxt();
    *parser->sax = (htmlSAXHandler){.startDocument = limit_names,
                                    .endDocument = end_text,
                                    .startElement = start,
                                    .endElement = end_element,
                                    .characters = add_text,
                                    .ignorableWhitespace = add_text};
    parser->_private = rif;
    rif->depth = rif->game_end = 0;
    (void)htmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, "UTF-8",
                             HTML_PARSE_NONET | HTML_PARSE_NOIMPLIED | HTML_PARSE_IGNORE_ENC |
                                 HTML_PARSE_NOERROR | XML_PARSE_HUGE);
    htmlFreeParserCtxt(parser);
}

/* What the HTML parser would get wrong. */
#define CDATA "<!\\[CDATA\\[((?:[^]]++|](?!]>))*+)(?:]]>)?"
#define LONE_RETURN "\r(?!\n)"
#define UNCLOSED_QUOTE "=\"[^\"\r\n<>]*+(?=>[\r\n])"
#define AFTER_UNCLOSED_GAME "(?<!</game)>(?=\\s*+<game\\s)"
#define CAPITAL_ENTITY "&(?:AMP|LT|GT|QUOT|APOS);"

static gboolean mend_match(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *whole = g_match_info_fetch(match, 0), *literal = g_match_info_fetch(match, 1);
    g_autofree char *mended = *whole == '<'   ? g_markup_escape_text(literal, -1)
                              : *whole == '=' ? g_strconcat(whole, "\"", NULL)
                              : *whole == '>' ? g_strdup("></game>")
                              : *whole == '&' ? g_ascii_strdown(whole, -1)
                                              : g_strdup("\n");
    g_string_append(out, mended);
    return FALSE;
}

static char *mend_for_html(const char *text)
{
    g_autoptr(GRegex) slips =
        g_regex_new(CDATA "|" LONE_RETURN "|" UNCLOSED_QUOTE "|" AFTER_UNCLOSED_GAME "|" CAPITAL_ENTITY,
                    G_REGEX_RAW, 0, NULL);
    g_autofree char *mended = g_regex_replace_eval(slips, text, -1, 0, 0, mend_match, NULL, NULL);
    /* With this line added, a game that ends on the last line was closed by the parser and not by its tag. */
    return g_strconcat(mended ? mended : text, "\n", NULL);
}

gboolean sw_rif_read(SwReading *reading, const char *start, GError **error)
{
    const char *source = reading->text;
    g_autofree char *html = mend_for_html(source);
    g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_row);
    g_autoptr(GString) text = g_string_new(NULL);
    Rif rif = {reading, rows, .text = text};
    /* A table may come after the games that use it. */
    parse(&rif, html, read_row);
    parse(&rif, html, start_element);

    gboolean cut_short = rif.line.record && rif.game_end >= (int)reading->line;
    sw_reading_set_text(reading, source);
    if (cut_short)
        sw_reading_warn_cut_short(reading, rif.line.record, sw_span_trim(sw_span_of(source)).end);
    return TRUE;
}
