/* Move lists as people paste them: "h8i9g7" or "1. H8 I9", often in the middle of a message. */
#include "sw-fen.h"
#include "sw-movetext.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* Among prose, fewer points in a row are a remark ("h8 was better"), not a game. */
#define SHORTEST_RUN 3
#define PROSE_ALLOWED 200
#define PROSE_PER_MOVE 10
#define SEPARATORS ",;.:-/|()[]<>\"'`*"

typedef enum {
    END,
    MOVES, /* a word made of points */
    PROSE,
    NUMBER,
    SIZE,
    RESULT,
    STRAY, /* a sign that is no usual separator */
} Kind;

typedef struct {
    Kind kind;
    SwSpan text;
    gsize moves;
} Word;

/* The length of the letter and digits, or the pass, at the start; otherwise 0. */
static gsize move_length(const char *at, const char *end)
{
    if (end - at >= 4 && sw_text_starts_with(at, "pass"))
        return 4;
    const char *digit = at + 1;
    while (digit < end && g_ascii_isdigit(*digit))
        digit++;
    return g_ascii_isalpha(*at) && digit > at + 1 && digit <= at + 4 ? (gsize)(digit - at) : 0;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (at < end && g_ascii_isdigit(*at))
        at++;
    return at;
}

/* A slip in a long word does not hide its moves, and neither does a number before one: "12h8". */
static Word classify(SwSpan text)
{
    const char *at = skip_digits(text.start, text.end);
    if (at == text.end)
        return (Word){NUMBER, text};
    if (at > text.start && g_ascii_tolower(*at) == 'x' && skip_digits(at + 1, text.end) == text.end)
        return (Word){SIZE, text};

    Word word = {MOVES, {at, text.end}};
    gsize covered = 0;
    while (at < text.end) {
        gsize length = move_length(at, text.end);
        word.moves += length > 0;
        covered += length;
        at = length ? at + length : MAX(at + 1, skip_digits(at, text.end));
    }
    gsize length = sw_span_length(word.text);
    return covered == length || (word.moves >= 2 && covered * 4 >= length * 3) ? word : (Word){PROSE, text};
}

static gboolean is_word_character(const char *at, gboolean ascii)
{
    return ascii ? g_ascii_isalnum(*at) : (guchar)*at >= 0x80 && g_unichar_isalnum(g_utf8_get_char(at));
}

static gboolean is_separator(const char *at)
{
    if ((guchar)*at < 0x80)
        return strchr(SEPARATORS, *at) != NULL;
    return g_unichar_ispunct(g_utf8_get_char(at)) && g_utf8_get_char(at) != 0xFFFD;
}

static Word next_word(SwSpan *rest)
{
    for (;;) {
        const char *start = rest->start;
        while (start < rest->end && (sw_skip_space(start) != start || is_separator(start)))
            start = MAX(g_utf8_next_char(start), MIN(sw_skip_space(start), rest->end));
        if (start >= rest->end)
            return (Word){END};

        SwSpan text = {start, start + MIN(strspn(start, "012/-"), (gsize)(rest->end - start))};
        if (sw_span_length(text) > 1 && !g_ascii_isalnum(*text.end) && sw_pgn_result(text)) {
            rest->start = text.end;
            return (Word){RESULT, text};
        }
        gboolean ascii = (guchar)*start < 0x80, is_word = is_word_character(start, ascii);
        text.end = g_utf8_next_char(start);
        while (is_word && text.end < rest->end && is_word_character(text.end, ascii))
            text.end = g_utf8_next_char(text.end);
        rest->start = text.end;
        if (!is_word)
            return (Word){STRAY, text};
        Word word = ascii ? classify(text) : (Word){PROSE, text};
        if (word.kind != PROSE || !sw_span_is_any(text, "black|white|b|w|swap|黑|黒|白|흑|백"))
            return word;
    }
}

typedef struct {
    gsize moves, prose, longest_run;
    gboolean numbered; /* it starts with a number and a move */
    SwSpan first_number, first_move;
} Tally;

/* With `one_run`, only up to the first prose. */
static Tally tally_of(SwSpan line, gboolean one_run)
{
    Tally tally = {0};
    gsize run = 0, index = 0;
    for (Word word; tally.longest_run <= SW_MAX_GAME_MOVES && (word = next_word(&line)).kind != END &&
                    !(one_run && word.kind == PROSE);
         index++) {
        if (index == 0 && word.kind == NUMBER)
            tally.first_number = word.text;
        if (word.kind == MOVES && tally.moves == 0)
            tally.first_move = word.text;
        tally.numbered |= index == 1 && word.kind == MOVES && tally.first_number.start;
        tally.moves += word.moves;
        tally.prose += word.kind == PROSE;
        run = word.kind == PROSE ? 0 : run + word.moves;
        tally.longest_run = MAX(tally.longest_run, run);
    }
    return tally;
}

static gboolean is_all_game(const Tally *tally)
{
    return tally->moves > tally->prose || (tally->numbered && tally->moves >= tally->prose);
}

const char *sw_move_list_find(SwSpan text)
{
    gsize moves = 0, prose = 0;
    for (SwSpan rest = text, line; moves <= SW_MAX_GAME_MOVES && sw_span_next_line(&rest, &line);) {
        Tally tally = tally_of(line, FALSE);
        gsize taken = is_all_game(&tally)                 ? tally.moves
                      : tally.longest_run >= SHORTEST_RUN ? tally.longest_run
                                                          : 0;
        moves += taken;
        prose += tally.prose + tally.moves - taken;
        if (prose > PROSE_ALLOWED + moves * PROSE_PER_MOVE)
            return NULL;
    }
    return moves >= SHORTEST_RUN || moves > prose ? text.start : NULL;
}

static void play_word(SwLine *line, SwReading *reading, SwSpan word)
{
    const char *stray = NULL;
    for (const char *at = word.start; at < word.end && !sw_reading_is_full(reading);) {
        gsize length = move_length(at, word.end);
        if (length && stray)
            sw_reading_warn_stray(reading, line->record, (SwSpan){g_steal_pointer(&stray), at});
        if (length)
            sw_line_play_named(line, reading, (SwSpan){at, at + length});
        else if (!stray)
            stray = at;
        at = length ? at + length : MAX(at + 1, skip_digits(at, word.end));
    }
    if (stray)
        sw_reading_warn_stray(reading, line->record, (SwSpan){stray, word.end});
}

/* Plays the runs of at least so many moves. What lies between two of them gets one warning. */
static void play_runs(SwLine *line, SwReading *reading, SwSpan rest, gsize shortest)
{
    SwSpan skipped = {0};
    gboolean run_is_known = shortest == 0, taken = TRUE;
    for (Word word; !sw_reading_is_full(reading) && (word = next_word(&rest)).kind != END;) {
        if (word.kind == MOVES && !run_is_known)
            taken = word.moves + tally_of(rest, TRUE).moves >= shortest;
        run_is_known = shortest == 0 || word.kind == MOVES || (run_is_known && word.kind != PROSE);

        if (word.kind == MOVES && taken) {
            if (skipped.start)
                sw_reading_warn_stray(reading, line->record, skipped);
            skipped.start = NULL;
            play_word(line, reading, word.text);
        } else if (word.kind == RESULT && line->node->parent) {
            sw_record_set_info(line->record, SW_INFO_RESULT, sw_pgn_result(word.text));
        } else if (word.kind != NUMBER && word.kind != SIZE) {
            skipped = (SwSpan){skipped.start ? skipped.start : word.text.start, word.text.end};
        }
    }
    if (skipped.start)
        sw_reading_warn_stray(reading, line->record, skipped);
}

void sw_move_list_play(SwLine *line, SwReading *reading, SwSpan text)
{
    play_runs(line, reading, text, 0);
}

/* "20x20" before the first move. */
static Word find_size(SwSpan text)
{
    Word word;
    while ((word = next_word(&text)).kind != END && word.kind != MOVES && word.kind != SIZE)
        continue;
    return word;
}

static SwRecord *begin_game(SwReading *reading, Word size)
{
    int width = SW_NO_SIZE, height = SW_NO_SIZE;
    SwSpan digits = size.text;
    if (size.kind == SIZE && sw_span_take_integers(&digits, &width, 1) && sw_span_skip(&digits, "x") &&
        !sw_span_take_integers(&digits, &height, 1))
        width = SW_NO_SIZE;
    SwRecord *record = sw_reading_begin(reading, "gomoku", width, height, size.text.start);
    sw_record_arrange(record);
    sw_reading_settle_five(reading, record, NULL);
    return record;
}

/* A line starts another game with the number 1, or with several moves from the same first point. */
static gboolean starts_again(const SwLine *line, const Tally *tally)
{
    const SwNode *first = line->record->root->first_child;
    if (!first || tally->numbered)
        return first && sw_span_is(tally->first_number, "1");
    SwSpan name = tally->first_move;
    name.end = name.start + move_length(name.start, name.end);
    SwMove move;
    return tally->moves >= SHORTEST_RUN && sw_span_move(name, &line->record->config, &move) &&
           sw_move_equal(move, first->content.move);
}

gboolean sw_move_list_read(SwReading *reading, const char *start, GError **error)
{
    SwSpan rest = sw_span_of(start), between = {0};
    Word size = find_size(rest);
    SwLine line = sw_line_start(begin_game(reading, size));
    for (SwSpan text; !sw_reading_is_full(reading) && sw_span_next_line(&rest, &text);) {
        Tally tally = tally_of(text, FALSE);
        if (!sw_check_move_count(is_all_game(&tally) ? tally.moves : tally.longest_run, error))
            return FALSE;
        if (!is_all_game(&tally) && tally.longest_run < SHORTEST_RUN) {
            /* Text around the game needs no warning, unless it might have been meant as part of it. */
            if (tally.moves > 0)
                sw_reading_warn_stray(reading, line.record, text);
            else if (tally.prose == 0 && line.node->parent)
                play_runs(&line, reading, text, 0);
            else if (line.node->parent && !between.start)
                between = text;
            continue;
        }
        if (starts_again(&line, &tally))
            line = sw_line_start(begin_game(reading, size));
        else if (between.start)
            sw_reading_warn_stray(reading, line.record, between);
        between.start = NULL;
        play_runs(&line, reading, text, is_all_game(&tally) ? 0 : SHORTEST_RUN);
    }
    return TRUE;
}

static gboolean move_list_fits(const SwRecord *record)
{
    return sw_format_pgn.fits(record);
}

static void write_move_list(GString *out, const SwRecord *record)
{
    const char *separator = sw_variant_has_fen(record->config.variant) ? " " : "";
    for (const SwNode *node = record->root; node; node = node->first_child)
        if (node->content.mover != SW_EMPTY)
            g_string_append_printf(out, "%s%s", out->len > 0 ? separator : "",
                                   sw_move_print(&record->config, sw_move_shortest(node->content.move)).text);
    g_string_append_c(out, '\n');
}

/* Ataxx is known by its moves, where they are legal from its usual start. */
static guint move_list_also_holds(const SwRecord *record)
{
    if (!sw_variant_has_fen(record->config.variant) || !sw_record_starts_as_usual(record))
        return 0;
    g_autoptr(GString) text = g_string_new(NULL);
    write_move_list(text, record);
    return SW_HOLDS_SETUP | (sw_pgn_find_untagged(sw_span_of(text->str)) ? SW_HOLDS_RULES : 0);
}

const SwFormat sw_format_move_list = {
    .id = "move-list",
    .title = N_("Move list"),
    .extension = "txt",
    .holds = SW_HOLDS_MOVES | SW_HOLDS_PASSES,
    .also_holds = move_list_also_holds,
    .fits = move_list_fits,
    .write = write_move_list,
};
