/* PGN, as Ataxx programs and PlayOK's Gomoku write it. The first mover is Black, and "1-0" is a win for them.
 */
#include "sw-movetext.h"
#include "sw-result.h"
#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define SAMPLE_WORDS 12
#define PLAYOK_GOMOKU 61
#define KNOWN_TAGS "event|site|date|round|white|black|result|fen|gametype|variant"
/* These follow from the moves, and would be wrong after an edit. */
#define DERIVED_TAGS "finalfen|plycount|winner|loser|material|setup"

typedef enum {
    FEN = SW_INFO_COUNT,
    VARIANT,
    GAME_TYPE,
    OUTCOME,
    TAG_COUNT,
} Tag;

/* The first are in the order of SwInfo. */
static const char *const tag_names[TAG_COUNT] = {
    [SW_INFO_BLACK_NAME] = "Black",
    [SW_INFO_WHITE_NAME] = "White",
    [SW_INFO_BLACK_RANK] = "BlackElo",
    [SW_INFO_WHITE_RANK] = "WhiteElo",
    [SW_INFO_RESULT] = "Result",
    [SW_INFO_DATE] = "Date",
    [SW_INFO_EVENT] = "Event",
    [SW_INFO_ROUND] = "Round",
    [SW_INFO_PLACE] = "Site",
    [SW_INFO_TITLE] = "Title",
    [FEN] = "FEN",
    [VARIANT] = "Variant",
    [GAME_TYPE] = "GameType",
    [OUTCOME] = "Outcome",
};

typedef struct {
    SwSpan values[TAG_COUNT]; /* still escaped */
    GArray *others;           /* of SwSpan: names and values in turn */
    const char *unclosed;     /* the first tag that lacks its end */
    gboolean any;
} Tags;

const char *sw_pgn_tag_for_info(SwInfo field)
{
    return tag_names[field];
}

/* Takes a tag's quoted value and its "]". A quote inside needs no backslash, unless "]" follows it. */
static gboolean take_value(const char **text, SwSpan *value)
{
    const char *at = g_utf8_next_char(sw_skip_space(*text)), *last_quote = NULL;
    gboolean curly = at[-1] != '"';
    for (value->start = at; *at && *at != '\n' && *at != '\r'; at++) {
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\')) {
            at++;
        } else if (*at == '"' || (curly && g_str_has_prefix(at, "”"))) {
            const char *next = g_utf8_next_char(at);
            next += strspn(next, " \t");
            value->end = last_quote = at;
            *text = next + 1;
            if (*next == ']')
                return TRUE;
        }
    }
    value->end = last_quote ? last_quote : at;
    *text = at;
    return FALSE;
}

const char *sw_pgn_find(SwSpan text)
{
    const char *first = NULL, *expected = NULL;
    for (const char *at = text.start; at < text.end && (at = memchr(at, '[', (gsize)(text.end - at)));) {
        SwSpan name, value;
        if (!sw_pgn_tag_name(at, &name)) {
            at++;
            continue;
        }
        first = at == expected ? first : at;
        if (sw_span_is_any(name, KNOWN_TAGS))
            return first;
        at = name.end;
        take_value(&at, &value);
        expected = sw_skip_space(at);
    }
    return NULL;
}

/* A tag that comes again starts the next game. */
static const char *take_tags(const char *at, Tags *tags)
{
    for (SwSpan name, value; sw_pgn_tag_name(at = sw_skip_space(at), &name); tags->any = TRUE) {
        guint tag = 0;
        while (tag < TAG_COUNT && !sw_span_is(name, tag_names[tag]))
            tag++;
        if (tag == SW_INFO_EVENT && tags->values[tag].start)
            break;
        at = name.end;
        if (!take_value(&at, &value) && !tags->unclosed)
            tags->unclosed = name.start;
        if (tag < TAG_COUNT && !tags->values[tag].start)
            tags->values[tag] = sw_span_trim(value);
        else if (tag == TAG_COUNT && !sw_span_is_any(name, DERIVED_TAGS))
            g_array_append_vals(tags->others, (SwSpan[]){name, value}, 2);
    }
    return at;
}

static char *unescape(SwSpan value)
{
    GString *text = g_string_new(NULL);
    for (const char *at = value.start; at < value.end; at++) {
        at += *at == '\\' && at + 1 < value.end && (at[1] == '"' || at[1] == '\\');
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

/* How many of the words are moves on the variant's board, and how many of the first are legal from its start.
 */
static guint count_moves(const char *variant, const SwSpan *words, guint count, guint *legal)
{
    SwConfig config = sw_config_default(sw_variant_find(variant, NULL));
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    guint moves = 0;
    *legal = 0;
    for (guint i = 0; i < count; i++) {
        SwMove move;
        if (!sw_span_move(words[i], &config, &move))
            continue;
        moves++;
        SwJudgement judgement = sw_position_judge(position, move);
        if (*legal == i && judgement.verdict == SW_LEGAL) {
            sw_position_play(position, judgement.move);
            ++*legal;
        }
    }
    return moves;
}

/* The Ataxx variant that the moves belong to, or NULL. Without tags, every one of them has to be legal. */
static const char *ataxx_variant_of(const SwSpan *words, guint count, gboolean tagged)
{
    guint classic = 0, clone = 0;
    guint on_board = count_moves("ataxx", words, count, &classic);
    count_moves("ataxx-clone", words, count, &clone);
    if (clone > classic && (clone == count || (tagged && clone > 1)))
        return "ataxx-clone";
    return classic == count || (tagged && (classic > 0 || on_board * 4 >= count * 3)) ? "ataxx" : NULL;
}

static gboolean is_chess(const SwSpan *words, guint count)
{
    guint piece_moves = 0;
    for (guint i = 0; i < count; i++) {
        const char *word = words[i].start;
        piece_moves +=
            sw_span_length(words[i]) >= 3 &&
            ((strchr("KQRBN", *word) && g_ascii_islower(word[1])) || g_str_has_prefix(word, "O-O"));
    }
    return piece_moves > 0 && piece_moves * 6 >= count;
}

const char *sw_pgn_find_untagged(SwSpan text)
{
    text = sw_span_trim(text);
    gboolean for_engine = sw_span_skip(&text, "position ") | sw_span_skip(&text, "startpos");
    text = sw_span_trim(text);
    sw_span_skip(&text, "moves");
    SwSpan words[SAMPLE_WORDS];
    guint count = sw_movetext_sample(text, words, SAMPLE_WORDS), legal = 0;
    if (count == 0)
        return for_engine && text.start == text.end ? text.start : NULL;
    if (ataxx_variant_of(words, count, FALSE))
        return text.start;
    gboolean annotated = g_str_has_prefix(text.start, "1.") && strchr(text.start, '{');
    return annotated && count_moves("gomoku", words, count, &legal) == count ? text.start : NULL;
}

static SwRecord *begin_at_fen(SwReading *reading, SwSpan fen)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = sw_span_dup(fen);
    const char *rest = NULL;
    SwRecord *record = sw_fen_scan(text, reading->options.variant, &rest, &cause);
    if (!record) {
        sw_reading_skip(reading, fen.start, "%s", cause->message);
        return NULL;
    }
    sw_reading_add(reading, record);
    if (*sw_skip_space(rest))
        sw_reading_warn_stray(reading, record, sw_span_trim((SwSpan){fen.start + (rest - text), fen.end}));
    return record;
}

/* NULL for a game that is skipped. */
static SwRecord *begin_game(SwReading *reading, const Tags *tags, SwSpan moves)
{
    if (sw_span_length(tags->values[FEN]) > 0)
        return begin_at_fen(reading, tags->values[FEN]);

    SwSpan game_type = tags->values[GAME_TYPE], words[SAMPLE_WORDS];
    int type[2] = {0, SW_NO_SIZE};
    sw_span_take_integers(&game_type, type, 2);
    g_autofree char *name = sw_span_dup(tags->values[VARIANT]);
    const char *variant = sw_variant_find(name, NULL) ? name
                          : type[0] == PLAYOK_GOMOKU  ? "gomoku-standard"
                                                      : NULL;
    guint count = variant ? 0 : sw_movetext_sample(moves, words, SAMPLE_WORDS);
    if (!variant && (type[0] != 0 || is_chess(words, count))) {
        sw_reading_skip(reading, moves.start, _("This PGN is not of a game that Stoneware plays"));
        return NULL;
    }
    if (!variant)
        variant = ataxx_variant_of(words, count, tags->any);

    SwRecord *record = sw_reading_begin(reading, variant ? variant : "gomoku", type[1], type[1],
                                        tags->values[GAME_TYPE].start);
    sw_record_arrange(record);
    if (!variant)
        sw_reading_settle_five(reading, record, NULL);
    return record;
}

static void read_tags(SwRecord *record, const Tags *tags)
{
    for (guint field = 0; field < SW_INFO_COUNT; field++) {
        g_autofree char *text = unescape(tags->values[field]);
        if (!sw_span_is_any(tags->values[field], "?|-|*|????.??.??"))
            sw_record_set_info(record, field, text);
    }
    sw_record_set_date(record, tags->values[SW_INFO_DATE]);
    for (guint i = 0; i < tags->others->len; i += 2) {
        g_autofree char *name = sw_span_dup(g_array_index(tags->others, SwSpan, i));
        g_autofree char *value = unescape(g_array_index(tags->others, SwSpan, i + 1));
        g_autofree char *pair = g_strconcat(name, ":", value, NULL);
        sw_sgf_keep_text(&record->root->content, SW_SGF_TAG, pair);
    }
}

/* In pychess's Ataxx a stone is a "P", and the player who moves first is called White. */
static gboolean is_written_as_chess(const Tags *tags, const SwMovetext *moves)
{
    SwSpan fen = tags->values[FEN], board = sw_span_cut(&fen, ' ');
    if (sw_span_length(board) == 0 || sw_span_is(board, "startpos"))
        return moves->names_pieces;
    return sw_span_find(board, "p") != NULL;
}

/* PlayOK's tags and result speak of the seats, which its opening may have given the other colours. */
static void read_result(SwRecord *record, const Tags *tags, const SwMovetext *moves)
{
    const char *result = sw_pgn_result(tags->values[SW_INFO_RESULT]);
    if (moves->result && *moves->result && (!result || !*result))
        result = moves->result;
    if (moves->swapped || is_written_as_chess(tags, moves))
        sw_record_swap_names(record);
    if (moves->swapped && result && (*result == 'B' || *result == 'W'))
        result = *result == 'B' ? "W+" : "B+";
    g_autofree char *exact = unescape(tags->values[OUTCOME]);
    if (*exact && (!result || sw_result_to_outcome(exact).winner == sw_result_to_outcome(result).winner))
        result = exact;
    if (result)
        sw_record_set_info(record, SW_INFO_RESULT, result);
}

/* Takes a game off the text, and returns it. A skipped one gives NULL, and leaves its moves there. */
static SwRecord *read_game(SwReading *reading, SwSpan *text)
{
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(SwSpan));
    Tags tags = {.others = others};
    text->start = take_tags(text->start, &tags);
    SwRecord *record = begin_game(reading, &tags, *text);
    if (!record)
        return NULL;
    read_tags(record, &tags);
    if (tags.unclosed)
        sw_reading_warn(reading, record, tags.unclosed, _("A “%c” is missing; it was added"), ']');

    SwMovetext moves = sw_movetext_read(reading, record, *text);
    read_result(record, &tags, &moves);
    if (tags.any && !moves.result && (moves.numbered || !record->root->first_child))
        sw_reading_warn_cut_short(reading, record, sw_span_trim((SwSpan){reading->text, moves.end}).end);
    text->start = sw_skip_space(moves.end);
    return record;
}

gboolean sw_pgn_read(SwReading *reading, const char *start, GError **error)
{
    for (SwSpan rest = sw_span_of(start), name; rest.start && !sw_reading_is_full(reading);) {
        SwRecord *record = read_game(reading, &rest);
        if (record && sw_pgn_tag_name(rest.start, &name))
            continue;
        if (record && sw_movetext_starts(&record->config, rest)) {
            if (g_str_has_prefix(rest.start, "1."))
                continue;
            sw_reading_warn_stopped(reading, record, rest.start,
                                    _("Moves follow the result; they were skipped"));
        }
        rest.start = sw_pgn_find(rest);
    }
    return TRUE;
}
