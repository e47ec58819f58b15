#include "sw-fen.h"

#include "sw-movetext.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOARD_CHARACTERS "xXoObBwWpP-*0123456789/"
#define MAX_COUNTER 1000000

typedef struct {
    SwColor cells[SW_MAX_POINTS];
    int width, height;
} Board;

gboolean sw_variant_has_fen(const SwVariant *variant)
{
    return variant->sgf_game == SW_SGF_ATAXX;
}

/* Fairy-Stockfish writes as for chess: "P" and "w" are the side that moves first. */
static SwColor color_of(char letter)
{
    if (letter == 'P' || letter == 'p')
        return letter == 'P' ? SW_BLACK : SW_WHITE;
    switch (g_ascii_tolower(letter)) {
    case 'x':
    case 'b':
        return SW_BLACK;
    case 'o':
    case 'w':
        return SW_WHITE;
    case '-':
    case '*':
        return SW_GAP;
    default:
        return SW_EMPTY;
    }
}

/* Up to the next white space, on the same line. */
static SwSpan next_field(const char *text)
{
    const char *start = text;
    while (*start == ' ' || *start == '\t' || g_str_has_prefix(start, "\xC2\xA0"))
        start = g_utf8_next_char(start);
    const char *end = start;
    while (*end && sw_skip_space(end) == end && !strchr("\";,", *end))
        end = g_utf8_next_char(end);
    return (SwSpan){start, end};
}

static gboolean parse_board(SwSpan field, Board *board, GError **error)
{
    int column = 0;
    for (const char *at = field.start; at <= field.end; at++) {
        if (at == field.end || *at == '/') {
            if (board->height > 0 && column != board->width)
                return sw_refuse(error, _("Row %d of the FEN is not as long as the first"),
                                 board->height + 1);
            board->width = column;
            board->height++;
            column = 0;
        } else if (*at >= '1' && *at <= '9') {
            column = MIN(column + (*at - '0'), MAX_COUNTER);
        } else if (color_of(*at) == SW_EMPTY) {
            return sw_refuse(error, _("“%s” cannot stand in a FEN’s board; use x, o, - or a digit"),
                             sw_excerpt((SwSpan){at, g_utf8_next_char(at)}).text);
        } else {
            if (column < SW_MAX_SIZE && board->height < SW_MAX_SIZE)
                board->cells[sw_point(column, board->height)] = color_of(*at);
            column++;
        }
    }
    return TRUE;
}

static SwPosition *scan_board(SwSpan field, const SwVariant *variant, GError **error)
{
    if (sw_span_is(field, "startpos")) {
        SwConfig config = sw_config_default(variant ? variant : sw_variant_find("ataxx", NULL));
        return sw_position_new_start(&config);
    }
    Board board = {0};
    if (!parse_board(field, &board, error))
        return NULL;
    SwConfig config = sw_config_default(variant ? variant : sw_variant_for_sgf(SW_SGF_ATAXX, board.width));
    if (!sw_config_set_size(&config, board.width, board.height, error))
        return NULL;

    SwPosition *position = sw_position_new_empty(&config);
    SW_FOR_EACH_POINT (point, &config)
        if (board.cells[point] != SW_EMPTY)
            sw_position_set_point(position, point, board.cells[point]);
    return position;
}

/* Leaves the counter as it is where no number follows. */
static const char *scan_counter(const char *text, guint *counter)
{
    SwSpan field = next_field(text);
    g_autofree char *digits = sw_span_dup(field);
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(digits, 10, 0, MAX_COUNTER, &number, NULL))
        return text;
    *counter = (guint)number;
    return field.end;
}

static SwPosition *scan(const char *text, const SwVariant *variant, guint *full_move, const char **rest,
                        GError **error)
{
    if (variant && !sw_variant_has_fen(variant)) {
        sw_refuse(error, _("A FEN is a position of Ataxx, not of %s"), _(variant->title));
        return NULL;
    }
    SwSpan board = next_field(sw_skip_space(text));
    SwPosition *position = scan_board(board, variant, error);
    *rest = board.end;
    *full_move = 1;

    SwSpan side = next_field(board.end);
    SwColor color = sw_span_length(side) == 1 ? color_of(*side.start) : SW_EMPTY;
    if (position && (color == SW_BLACK || color == SW_WHITE)) {
        guint idle_plies = 0;
        if (sw_span_is_any(side, "w|b") && !sw_span_is(board, "startpos") && sw_span_find(board, "p")) {
            color = sw_opponent(color);
            if (g_str_has_prefix(side.end, " - -"))
                side.end += strlen(" - -");
        }
        *rest = scan_counter(scan_counter(side.end, &idle_plies), full_move);
        sw_position_set_to_move(position, color);
        sw_position_set_idle_plies(position, idle_plies);
    }
    return position;
}

SwPosition *sw_fen_parse(const char *text, const SwVariant *variant, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    guint full_move = 0;
    const char *rest = NULL;
    g_autoptr(SwPosition) position = scan(valid, variant, &full_move, &rest, error);
    if (position && *(rest = sw_skip_space(rest))) {
        sw_refuse(error, _("“%s” does not fit a FEN, whose board is followed by x or o and two numbers"),
                  sw_excerpt((SwSpan){rest, rest + strlen(rest)}).text);
        return NULL;
    }
    return g_steal_pointer(&position);
}

SwRecord *sw_fen_scan(const char *text, const SwVariant *variant, const char **rest, GError **error)
{
    guint full_move = 0;
    g_autoptr(SwPosition) position = scan(text, variant, &full_move, rest, error);
    if (!position)
        return NULL;
    SwRecord *record = sw_record_new_from_position(position);
    if (full_move > 1) {
        g_autofree char *number = sw_number_to_text(full_move);
        sw_content_keep_property(&record->root->content, SW_SGF_FULL_MOVE, number);
    }
    return record;
}

guint sw_fen_first_move(const SwRecord *record)
{
    g_autofree char *text = sw_sgf_kept_text(&record->root->content, SW_SGF_FULL_MOVE);
    guint number = 1;
    if (text)
        scan_counter(text, &number);
    return number;
}

/* The next word that is made like a board, or NULL. */
static const char *find_board_before(const char *text, const char *end)
{
    while (*(text += strcspn(text, BOARD_CHARACTERS)) && (!end || text < end)) {
        gsize length = strspn(text, BOARD_CHARACTERS), slashes = 0;
        for (gsize i = 0; i < length; i++)
            slashes += text[i] == '/';
        if (slashes >= 4 && *text != '/')
            return text;
        text += length;
    }
    return NULL;
}

static const char *find_board(const char *text)
{
    return find_board_before(text, NULL);
}

const char *sw_fen_find(SwSpan text)
{
    return find_board_before(text.start, text.end);
}

/* As an engine is told them, or numbered. */
static void read_moves(SwReading *reading, SwRecord *record, const char *start)
{
    const char *next = find_board(start);
    SwSpan moves = sw_span_trim((SwSpan){start, next ? next : start + strlen(start)});
    gboolean for_engine = sw_span_skip(&moves, "moves");
    SwSpan rest = moves;
    if (for_engine ? sw_span_next_line(&rest, &moves) : sw_movetext_starts(&record->config, moves))
        sw_movetext_read(reading, record, moves);
}

gboolean sw_fen_read(SwReading *reading, const char *start, GError **error)
{
    gsize count = 0;
    for (const char *at = start; (at = find_board(at)); at += strspn(at, BOARD_CHARACTERS))
        if (!sw_check_game_count(++count, error))
            return FALSE;

    for (const char *at = start; !sw_reading_is_full(reading) && (at = find_board(at));) {
        g_autoptr(GError) cause = NULL;
        const char *rest = NULL;
        SwRecord *record = sw_fen_scan(at, reading->options.variant, &rest, &cause);
        if (!record) {
            sw_reading_skip(reading, at, "%s", cause->message);
            at += strcspn(at, "\r\n");
            continue;
        }
        sw_reading_add(reading, record);
        if (rest == next_field(at).end)
            sw_reading_warn(reading, record, at, _("The FEN does not say who moves; Black does"));
        read_moves(reading, record, rest);
        at = rest;
    }
    return TRUE;
}

char *sw_fen_from_position(const SwPosition *position, guint full_move)
{
    GString *text = g_string_new(NULL);
    SW_FOR_EACH_POINT (point, &position->config) {
        if (point > 0 && sw_point_column(point) == 0)
            g_string_append_c(text, '/');
        SwColor color = sw_position_point(position, point);
        if (color == SW_EMPTY && text->len > 0 && g_ascii_isdigit(text->str[text->len - 1]))
            text->str[text->len - 1]++;
        else
            g_string_append_c(text, "1xo-"[color]);
    }
    g_string_append_printf(text, " %c %u %u", sw_position_turn(position).color == SW_WHITE ? 'o' : 'x',
                           sw_position_idle_plies(position), full_move);
    return g_string_free(text, FALSE);
}

char *sw_fen_from_node(const SwRecord *record, const SwNode *node)
{
    guint full_move = sw_fen_first_move(record);
    for (const SwNode *step = node; step; step = step->parent)
        full_move += step->content.mover == SW_WHITE;
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    return sw_fen_from_position(position, full_move);
}

static gboolean fen_fits(const SwRecord *record)
{
    return sw_variant_has_fen(record->config.variant);
}

static void write_fen(GString *out, const SwRecord *record)
{
    g_autofree char *fen = sw_fen_from_node(record, sw_node_line_end(record->root));
    g_string_append_printf(out, "%s\n", fen);
}

const SwFormat sw_format_fen = {
    .id = "fen",
    .title = N_("FEN (the last position)"),
    .extension = "fen",
    .holds = SW_HOLDS_COLLECTION | SW_HOLDS_SETUP | SW_HOLDS_LATER_SETUP | SW_HOLDS_RULES | SW_HOLDS_SIZE,
    .fits = fen_fits,
    .write = write_fen,
};
