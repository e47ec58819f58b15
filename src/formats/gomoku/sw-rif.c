/*
 * The XML of the Renju International Federation: games, and tables that they refer to by id. libxml2's HTML
 * parser reads it, since that forgives a bare "&" or a missing end tag, declares no entity and loads nothing.
 */
#include "sw-readers.h"
#include "sw-renju-opening.h"
#include "sw-sgf-annotation.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <string.h>

#define RENJU_SIZE 15
/* Every game may repeat a table's text, which must not multiply a long one. */
#define LONGEST_VALUE 400
/* The parser searches all open elements at each end tag, and all of a tag's attributes at each new one. */
#define DEEPEST_NESTING 256
#define MOST_NAME_BYTES 4096
/* Reading takes several copies of the text. */
#define MOST_MIB 128
#define STILL_OPEN G_MAXINT

typedef struct {
    SwReading *reading;
    GHashTable *cells; /* of the tables, by keys such as "player 7 name" */
    SwLine line;
    SwRenjuOpening opening; /* of that game, until its moves are read */
    char swaps[8];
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
static const char *attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (attributes[1] && g_str_equal(attributes[0], name))
            return (const char *)attributes[1];
    return "";
}

static void read_row(void *parser, const xmlChar *element, const xmlChar **attributes)
{
    static const char *const tables[] = {"player", "tournament", "rule", "city", NULL};
    Rif *rif = ((htmlParserCtxt *)parser)->_private;
    const char *id = attribute(attributes, "id");
    if (++rif->depth > DEEPEST_NESTING) {
        xmlStopParser(parser);
    } else if (*id && g_strv_contains(tables, (const char *)element)) {
        g_autofree char *name =
            g_strjoin(" ", attribute(attributes, "name"), attribute(attributes, "surname"), NULL);
        const char *const cells[][2] = {{"name", name},
                                        {"start", attribute(attributes, "start")},
                                        {"city", attribute(attributes, "city")}};
        for (guint i = 0; i < G_N_ELEMENTS(cells); i++)
            if (*cells[i][1])
                g_hash_table_insert(
                    rif->cells, g_strjoin(" ", (const char *)element, id, cells[i][0], NULL),
                    g_utf8_make_valid(cells[i][1], (gssize)strnlen(cells[i][1], LONGEST_VALUE)));
    }
}

static const char *look_up(GHashTable *cells, const char *table, const char *id, const char *column)
{
    g_autofree char *key = g_strjoin(" ", table, id ? id : "", column, NULL);
    return g_hash_table_lookup(cells, key);
}

/* A game cut from its database keeps only ids, which are no names. */
static const char *name_of(GHashTable *cells, const char *table, const char *id)
{
    const char *name = look_up(cells, table, id, "name");
    return name ? name : id[strspn(id, "0123456789")] ? id : NULL;
}

static SwRecord *begin_game(SwReading *reading, GHashTable *cells, const xmlChar **attributes)
{
    const char *rule = look_up(cells, "rule", attribute(attributes, "rule"), "name");
    /* The federation's Gomoku is won by exactly five. */
    const char *variant = !sw_text_mentions(rule, "gomoku") ? "renju"
                          : sw_text_mentions(rule, "free") && !sw_text_mentions(rule, "opening")
                              ? "gomoku"
                              : "gomoku-standard";
    SwRecord *record = sw_reading_begin(reading, variant, RENJU_SIZE, RENJU_SIZE, reading->text);
    if (!rule)
        sw_reading_settle_five(reading, record, variant);

    const char *tournament = attribute(attributes, "tournament");
    const char *start = look_up(cells, "tournament", tournament, "start");
    const char *city = look_up(cells, "tournament", tournament, "city");
    sw_record_set_info(record, SW_INFO_BLACK_NAME, name_of(cells, "player", attribute(attributes, "black")));
    sw_record_set_info(record, SW_INFO_WHITE_NAME, name_of(cells, "player", attribute(attributes, "white")));
    sw_record_set_info(record, SW_INFO_EVENT, name_of(cells, "tournament", tournament));
    sw_record_set_date(record, sw_span_of(start ? start : ""));
    sw_record_set_info(record, SW_INFO_PLACE, look_up(cells, "city", city, "name"));
    sw_record_set_info(record, SW_INFO_ROUND, attribute(attributes, "round"));
    double score = sw_span_number(sw_span_of(attribute(attributes, "bresult")));
    sw_record_set_info(record, SW_INFO_RESULT,
                       score == 1     ? "B+"
                       : score == 0   ? "W+"
                       : score == 0.5 ? "0"
                                      : NULL);
    return record;
}

/* The database holds other things than points in `alt`, and its separator is not documented. */
static void note_opening(Rif *rif, const xmlChar **attributes)
{
    g_strlcpy(rif->swaps, attribute(attributes, "swap"), sizeof rif->swaps);
    rif->opening =
        (SwRenjuOpening){look_up(rif->cells, "rule", attribute(attributes, "rule"), "name"), rif->swaps};
    for (const char *at = attribute(attributes, "alt"); *at; at++) {
        char name[4] = {0};
        SwPoint point = 0;
        g_strlcpy(name, at, MIN(2 + strspn(at + 1, "0123456789"), sizeof name));
        if (g_ascii_isalpha(*at) && sw_point_parse(&rif->line.record->config, name, &point))
            sw_point_set_add(&rif->opening.offers, point);
    }
}

/* A rule that we cannot play is at least named. */
static void finish_game(Rif *rif)
{
    SwRecord *record = rif->line.record;
    if (rif->opening.rule && !sw_record_add_renju_opening(record, &rif->opening) && *rif->swaps)
        sw_content_set_text(&record->root->content, SW_TEXT_OPENING, rif->opening.rule);
    rif->opening.rule = NULL;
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
        finish_game(rif);
        rif->line = sw_line_start(begin_game(rif->reading, rif->cells, attributes));
        note_opening(rif, attributes);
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
    if (strlen(source) > (gsize)MOST_MIB << 20)
        return sw_refuse(error, _("The file is larger than the limit of %d MiB"), MOST_MIB);
    g_autofree char *html = mend_for_html(source);
    g_autoptr(GHashTable) cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    Rif rif = {reading, cells, .text = text};
    /* A table may come after the games that use it. */
    parse(&rif, html, read_row);
    parse(&rif, html, start_element);
    finish_game(&rif);

    gboolean cut_short = rif.line.record && rif.game_end >= (int)reading->line;
    sw_reading_set_text(reading, source);
    if (cut_short)
        sw_reading_warn_cut_short(reading, rif.line.record, sw_span_trim(sw_span_of(source)).end);
    return TRUE;
}
