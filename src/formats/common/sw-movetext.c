#include "sw-movetext.h"

#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_TAG_NAME 64

typedef enum {
    END,
    WORD,
    NUMBER,
    RESULT,
    COMMENT,
    OPEN,
    CLOSE,
} Token;

typedef struct {
    SwSpan rest, token;
    gboolean unclosed; /* the comment lacks its "}" */
} Scanner;

typedef struct {
    SwReading *reading;
    SwLine line;
    GArray *forks;        /* of SwLine: where to go on after each open variation */
    GArray *opening_note; /* of SwSpan: comments that wait for a variation's first move */
    gboolean at_fork;     /* a variation has begun and has no move yet */
    guint slots;          /* of the main line: PlayOK gives its opening's choices one each, as moves have */
    SwMovetext found;
    SwPosition *position; /* at `positioned`; NULL until a move needs it */
    const SwNode *positioned;
} Parser;

const char *sw_pgn_result(SwSpan word)
{
    if (sw_span_is_any(word, "1-0|1–0|1:0"))
        return "B+";
    if (sw_span_is_any(word, "0-1|0–1|0:1"))
        return "W+";
    if (sw_span_is_any(word, "1/2-1/2|1/2–1/2|1/2|½-½|½–½|0.5-0.5|0,5-0,5"))
        return "0";
    return sw_span_is(word, "*") ? "" : NULL;
}

gboolean sw_pgn_tag_name(const char *text, SwSpan *name)
{
    if (*text != '[')
        return FALSE;
    const char *end = text + 1 + (text[1] == ' ');
    name->start = end;
    while ((g_ascii_isalnum(*end) || *end == '_') && end - text < LONGEST_TAG_NAME)
        end++;
    name->end = end;
    end = sw_skip_space(end);
    return name->start < name->end && (*end == '"' || g_str_has_prefix(end, "“"));
}

static const char *line_end(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

/* One that is never closed stops at the next comment, or at the next game's tags. */
static Token scan_comment(Scanner *scanner)
{
    const char *start = scanner->rest.start + 1, *end = start, *tags = NULL;
    SwSpan name;
    for (; end < scanner->rest.end && *end != '}' && *end != '{'; end++)
        if (!tags && (end[-1] == '\n' || end[-1] == '\r') && sw_pgn_tag_name(end, &name))
            tags = end;
    scanner->unclosed = end == scanner->rest.end || *end == '{';
    if (scanner->unclosed && tags)
        end = tags;
    scanner->token = (SwSpan){start, end};
    scanner->rest.start = end + !scanner->unclosed;
    return COMMENT;
}

static gboolean ends_word(const char *at)
{
    return sw_skip_space(at) != at || strchr("{}();$[", *at);
}

/* "12.", "12...", or digits alone; "0000" is a pass. Returns where it ends, or NULL. */
static const char *number_end(SwSpan word)
{
    const char *at = word.start;
    while (at < word.end && g_ascii_isdigit(*at))
        at++;
    const char *digits_end = at;
    while (at < word.end && (*at == '.' || g_str_has_prefix(at, "…")))
        at = g_utf8_next_char(at);
    return at > digits_end || (at == word.end && *word.start != '0') ? at : NULL;
}

static Token scan_word(Scanner *scanner)
{
    SwSpan *word = &scanner->token;
    /* A number is looked for first, so that "1.g2.2.a2" is not scanned again and again. */
    *word = (SwSpan){scanner->rest.start, scanner->rest.end};
    const char *number = g_str_has_prefix(word->start, "0.5-") ? NULL : number_end(*word);
    if (!number) {
        word->end = g_utf8_next_char(word->start);
        while (word->end < scanner->rest.end && !ends_word(word->end))
            word->end = g_utf8_next_char(word->end);
        number = sw_pgn_result(*word) ? NULL : number_end(*word);
    }
    scanner->rest.start = word->end = number ? number : word->end;
    if (number)
        return NUMBER;
    if (sw_pgn_result(*word))
        return RESULT;
    while (sw_span_length(*word) > 1 && strchr("!?+#,.", word->end[-1]))
        word->end--;
    return WORD;
}

static Token scan(Scanner *scanner)
{
    SwSpan *rest = &scanner->rest, name;
    for (;;) {
        rest->start = MIN(sw_skip_space(rest->start), rest->end);
        if (rest->start == rest->end || sw_pgn_tag_name(rest->start, &name))
            return END;
        /* Annotations such as "$4" have no place in a record. */
        if (*rest->start != '$' || !g_ascii_isdigit(rest->start[1]))
            break;
        rest->start += 1 + strspn(rest->start + 1, "0123456789");
    }

    const char *start = rest->start;
    scanner->unclosed = FALSE;
    if (*start == '{')
        return scan_comment(scanner);
    if (*start == ';' || *start == '%') {
        rest->start = line_end(start, rest->end);
        scanner->token = (SwSpan){start + 1, rest->start};
        return COMMENT;
    }
    if (*start != '(' && *start != ')')
        return scan_word(scanner);
    scanner->token = (SwSpan){start, ++rest->start};
    return *start == '(' ? OPEN : CLOSE;
}

static gboolean is_choice(SwSpan word)
{
    return sw_span_is_any(word, "black|white|--|swap");
}

guint sw_movetext_sample(SwSpan text, SwSpan *words, guint most)
{
    Scanner scanner = {text};
    guint count = 0;
    gsize depth = 0;
    for (Token token; count < most && (token = scan(&scanner)) != END && token != RESULT;) {
        depth = depth + (token == OPEN) - (token == CLOSE && depth > 0);
        if (token == WORD && depth == 0 && !is_choice(scanner.token))
            words[count++] = scanner.token;
    }
    return count;
}

gboolean sw_movetext_starts(const SwConfig *config, SwSpan text)
{
    Scanner scanner = {text};
    SwMove move;
    Token token = scan(&scanner);
    if (token == NUMBER)
        token = scan(&scanner);
    return token == WORD && sw_span_move(scanner.token, config, &move);
}

/* "h99" is a move that is no point, and costs its turn; "oops" is no move at all. */
static gboolean is_meant_as_move(SwSpan word)
{
    return sw_span_length(word) >= 2 && sw_span_length(word) <= 7 && g_ascii_isalpha(*word.start) &&
           g_ascii_isdigit(word.end[-1]);
}

/* Replaying from the root counts towards the limits, as a file may ask for it in every variation. */
static const SwPosition *present_position(Parser *parser)
{
    const SwNode *node = parser->line.node;
    g_autoptr(GPtrArray) since = g_ptr_array_new();
    for (const SwNode *step = node; step && step != parser->positioned; step = step->parent)
        g_ptr_array_add(since, (gpointer)step);
    if (since->len > 0 && since->pdata[since->len - 1] == parser->line.record->root) {
        sw_position_free(parser->position);
        parser->position = sw_position_new_empty(&parser->line.record->config);
    }
    for (guint i = since->len; i-- > 0;)
        sw_record_step(since->pdata[i], parser->position);
    parser->reading->points += since->len;
    parser->positioned = node;
    return parser->position;
}

static gboolean stands_at(const SwConfig *config, SwPoint point, SwSpan hint)
{
    SwName name = sw_point_name(config, point);
    for (; hint.start < hint.end; hint.start++)
        if (!strchr(name.text, g_ascii_tolower(*hint.start)))
            return FALSE;
    return TRUE;
}

/* "Pc3" is a jump, with its origin's file or rank where two stones could make it. A pass stays in place. */
static gboolean find_jump(Parser *parser, SwSpan word, SwMove *move)
{
    const SwConfig *config = &parser->line.record->config;
    if (sw_span_length(word) < 3 || !sw_span_move((SwSpan){word.end - 2, word.end}, config, move) ||
        sw_move_is_pass(*move))
        return FALSE;
    const SwPosition *position = present_position(parser);
    SwPoint target = move->to;
    guint found = 0;
    SW_FOR_EACH_POINT (point, config) {
        int distance = MAX(abs(sw_point_column(point) - sw_point_column(target)),
                           abs(sw_point_row(point) - sw_point_row(target)));
        if (sw_position_point(position, point) != parser->line.color ||
            !stands_at(config, point, (SwSpan){word.start + 1, word.end - 2}))
            continue;
        if (distance == 0) {
            *move = SW_PASS;
            return TRUE;
        }
        if (distance == 2 && found++ == 0)
            move->from = point;
    }
    return found == 1;
}

static void read_word(Parser *parser, SwSpan word)
{
    SwLine *line = &parser->line;
    SwMove move;
    gboolean is_five = line->record->config.variant->sgf_game == SW_SGF_FIVE;
    gboolean on_main_line = parser->forks->len == 0;
    gboolean names_piece = line->record->config.variant->moves_have_origin && *word.start == 'P' &&
                           g_ascii_isdigit(word.end[-1]);
    parser->found.names_pieces |= names_piece;
    if (is_five && is_choice(word)) {
        if (on_main_line && sw_span_is_any(word, "black|white"))
            parser->found.swapped = (parser->slots % 2 == 0) != sw_span_is(word, "black");
    } else if (sw_span_is_any(word, "--|@@@@")) {
        sw_line_play(line, parser->reading, SW_PASS);
    } else if (names_piece && word.start[1] != '@' && find_jump(parser, word, &move)) {
        sw_line_play(line, parser->reading, move);
    } else if (is_meant_as_move(word) || sw_span_move(word, &line->record->config, &move)) {
        sw_line_play_named(line, parser->reading, word);
    } else {
        if (!sw_span_is_any(word, "!|?|,"))
            sw_reading_warn_stray(parser->reading, line->record, word);
        return;
    }
    parser->slots += on_main_line;
    parser->at_fork &= is_five && is_choice(word);
    for (guint i = 0; !parser->at_fork && i < parser->opening_note->len; i++)
        sw_reading_comment(parser->reading, line->node, g_array_index(parser->opening_note, SwSpan, i));
    if (!parser->at_fork)
        g_array_set_size(parser->opening_note, 0);
}

static void read_comment(Parser *parser, const Scanner *scanner)
{
    SwSpan text = sw_span_trim(scanner->token);
    if (scanner->unclosed)
        sw_reading_warn(parser->reading, parser->line.record, scanner->token.start,
                        _("A “{” is never closed, so moves after it may have been read as a comment"));
    if (parser->at_fork)
        g_array_append_val(parser->opening_note, text);
    else
        sw_reading_comment(parser->reading, parser->line.node, text);
}

/* A variation replaces the move before it. */
static void read_parenthesis(Parser *parser, Token token, SwSpan text)
{
    SwLine *line = &parser->line;
    GArray *forks = parser->forks;
    if (token == OPEN && line->node->parent) {
        g_array_append_val(forks, *line);
        if (!parser->at_fork)
            *line = (SwLine){line->record, line->node->parent, sw_opponent(line->color)};
        parser->at_fork = TRUE;
    } else if (token == CLOSE && forks->len > 0) {
        *line = g_array_index(forks, SwLine, forks->len - 1);
        g_array_set_size(forks, forks->len - 1);
        parser->at_fork = FALSE;
    } else {
        sw_reading_warn_stray(parser->reading, line->record, text);
    }
}

/* "1..." lets White begin, where no position says who does. */
static void read_number(Parser *parser, SwSpan text)
{
    SwContent *root = &parser->line.record->root->content;
    parser->found.numbered = TRUE;
    if (!parser->line.record->root->first_child && sw_span_is_any(text, "1...|1…"))
        root->to_move = parser->line.color = SW_WHITE;
}

SwMovetext sw_movetext_read(SwReading *reading, SwRecord *record, SwSpan text)
{
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(SwLine));
    g_autoptr(GArray) opening_note = g_array_new(FALSE, FALSE, sizeof(SwSpan));
    Parser parser = {reading, sw_line_start(record), forks, opening_note};
    Scanner scanner = {text};
    for (Token token;
         !parser.found.result && !sw_reading_is_full(reading) && (token = scan(&scanner)) != END;) {
        if (token == WORD)
            read_word(&parser, scanner.token);
        else if (token == NUMBER)
            read_number(&parser, scanner.token);
        else if (token == COMMENT)
            read_comment(&parser, &scanner);
        else if (token != RESULT)
            read_parenthesis(&parser, token, scanner.token);
        else if (forks->len == 0 || *sw_skip_space(scanner.rest.start) != ')')
            parser.found.result = sw_pgn_result(scanner.token);
    }
    if (forks->len > 0)
        sw_reading_warn(reading, record, scanner.token.start, _("A “%c” is missing; it was added"), ')');
    sw_position_free(parser.position);
    parser.found.end = scanner.rest.start;
    return parser.found;
}
