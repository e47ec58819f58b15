/* The NGF of WBaduk and Cyberoro: header lines known only by their order, then "PMABBREER" for each move. */
#include "sw-go-server.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The header has twelve; what comes earlier is other text. */
#define MOST_HEADER_LINES 14
#define LONGEST_BARE_HEADER 4096

typedef struct {
    SwSpan title, size, white, black, place, handicap, komi, date, result, count;
} Header;

/* Those since the last move that are not blank. */
typedef struct {
    SwSpan lines[MOST_HEADER_LINES];
    int count;
} Lines;

typedef struct {
    SwLine line;
    GPtrArray *nodes; /* by move number */
    double promised;  /* the number of moves in the header */
    gboolean old_layout;
    const char *last_move;
} Game;

static gboolean is_move(SwSpan line)
{
    if (sw_span_length(line) < 7 || !sw_span_skip(&line, "PM") || !strchr("BWbw", line.start[2]))
        return FALSE;
    for (const char *at = line.start; at < line.start + 5; at++)
        if (!g_ascii_isgraph(*at))
            return FALSE;
    return sw_span_length(line) == 5 || sw_span_length(line) == 7 ||
           (sw_span_length(line) > 7 && line.start[3] == line.start[6] && line.start[4] == line.start[5]);
}

/* The point is given twice, the second time swapped. */
static gboolean is_whole_move(SwSpan line)
{
    return sw_span_length(line) == 9 && is_move(line) && line.start[5] == line.start[8] &&
           line.start[6] == line.start[7];
}

const char *sw_ngf_find(SwSpan text)
{
    for (SwSpan line; sw_span_next_line(&text, &line);)
        if (is_whole_move(line))
            return line.start;
    return NULL;
}

static void remember(Lines *lines, SwSpan line)
{
    if (lines->count == MOST_HEADER_LINES)
        memmove(lines->lines, lines->lines + 1, (gsize)--lines->count * sizeof line);
    lines->lines[lines->count++] = line;
}

static SwSpan line_at(const Lines *lines, int index)
{
    return index >= 0 && index < lines->count ? lines->lines[index] : (SwSpan){0};
}

static gboolean is_number(const Lines *lines, int index)
{
    return !isnan(sw_span_number(line_at(lines, index)));
}

/* Blank lines come and go, so the header is found by its numbers: the size, and later three in a row. */
static gboolean parse_header(const Lines *lines, Header *header)
{
    int three = 2;
    while (three < lines->count &&
           !(is_number(lines, three) && is_number(lines, three + 1) && is_number(lines, three + 2)))
        three++;
    int size = three - 2;
    while (size >= 0 && !is_number(lines, size))
        size--;
    if (three >= lines->count || size < 0)
        return FALSE;

    *header = (Header){.title = line_at(lines, size - 1),
                       .size = line_at(lines, size),
                       .handicap = line_at(lines, three),
                       .komi = line_at(lines, three + 2),
                       .date = line_at(lines, three + 3)};
    SwSpan *between[] = {&header->white, &header->black, &header->place};
    for (int i = 0; i < 3 && size + 1 + i < three; i++)
        *between[i] = line_at(lines, size + 1 + i);
    gboolean has_result = !is_number(lines, three + 5);
    if (has_result)
        header->result = line_at(lines, three + 5);
    header->count = line_at(lines, three + 5 + has_result);
    return TRUE;
}

/* Each line starts with "GI", so none is blank. */
static gboolean parse_old_header(const Lines *lines, Header *header)
{
    Header old = {0};
    SwSpan unused;
    SwSpan *fields[] = {&old.title, &old.white,    &old.black, &unused,   &unused,   &old.date,
                        &old.size,  &old.handicap, &unused,    &old.komi, &old.count};
    int first = lines->count - (int)G_N_ELEMENTS(fields);
    for (int i = 0; i < (int)G_N_ELEMENTS(fields); i++) {
        SwSpan line = line_at(lines, first + i);
        if (!sw_span_skip(&line, "GI"))
            return FALSE;
        *fields[i] = sw_span_trim(line);
    }
    *header = old;
    return TRUE;
}

const char *sw_ngf_find_header(SwSpan text)
{
    Lines lines = {0};
    Header header;
    if (sw_span_length(text) > LONGEST_BARE_HEADER)
        return NULL;
    for (SwSpan rest = text, line; sw_span_next_line(&rest, &line);)
        remember(&lines, line);
    if (parse_old_header(&lines, &header))
        return text.start;
    g_autofree char *date = parse_header(&lines, &header) ? sw_span_date(header.date) : NULL;
    return date && header.black.start && sw_span_length(header.date) >= 8 ? text.start : NULL;
}

/* "ace550      7D*" or "朴承华 初段". */
static void read_player(SwRecord *record, SwColor color, SwSpan name)
{
    SwSpan rank = {name.end, name.end};
    while (rank.start > name.start && !g_ascii_isspace(rank.start[-1]))
        rank.start--;
    if (rank.start > name.start && (g_ascii_isdigit(*rank.start) || sw_span_find(rank, "段|级|級|단|급|*"))) {
        name.end = rank.start;
        sw_record_set_info_span(record, sw_info_rank(color), sw_span_cut(&rank, '*'));
    }
    sw_record_set_info_span(record, sw_info_name(color), name);
}

static void begin_game(SwReading *reading, Game *game, const Header *header)
{
    SwRecord *record = sw_go_begin(reading, header->size, "korean");
    read_player(record, SW_BLACK, header->black);
    read_player(record, SW_WHITE, header->white);
    sw_record_set_info_span(record, SW_INFO_EVENT, header->title);
    sw_record_set_info_span(record, SW_INFO_PLACE, header->place);
    sw_record_set_date(record, header->date);
    if (!sw_go_read_result(record, header->result))
        sw_record_set_info_span(record, SW_INFO_RESULT, header->result);

    int stones = 0;
    SwSpan handicap = header->handicap;
    sw_span_take_integers(&handicap, &stones, 1);
    sw_go_place_handicap(reading, record, stones, header->handicap.start);
    /* An even game's komi is written without its half point. */
    double komi = sw_span_number(header->komi);
    sw_go_set_komi(reading, record, stones == 0 && komi == floor(komi) ? komi + 0.5 : komi, header->komi);

    game->line = sw_line_start(record);
    game->promised = sw_span_number(header->count);
    game->last_move = header->count.start;
    g_ptr_array_set_size(game->nodes, 0);
    g_ptr_array_add(game->nodes, record->root);
}

static void end_game(SwReading *reading, const Game *game)
{
    if (game->line.record && game->nodes->len - 1 < game->promised)
        sw_reading_warn_cut_short(reading, game->line.record, game->last_move);
}

/* The lines before a move are a new game's header, or else strays. */
static void take_lines(SwReading *reading, Game *game, Lines *lines, const char *place)
{
    Header header = {0};
    gboolean old_layout = parse_old_header(lines, &header);
    gboolean has_header = old_layout || parse_header(lines, &header);
    if (has_header || !game->line.record) {
        end_game(reading, game);
        game->old_layout = old_layout;
        begin_game(reading, game, &header);
        if (!has_header)
            sw_reading_warn(reading, game->line.record, place,
                            _("The header cannot be read; an even game on a 19×19 board is assumed"));
    } else {
        for (int i = 0; i < lines->count; i++)
            sw_reading_warn_stray(reading, game->line.record, lines->lines[i]);
    }
    lines->count = 0;
}

/* The letter B is the first line, and a pass is just off the board. */
static void read_move(SwReading *reading, Game *game, SwSpan text)
{
    int column = g_ascii_toupper(text.start[5]) - 'B', row = g_ascii_toupper(text.start[6]) - 'B';
    int size = game->line.record->config.width;
    game->line.color = g_ascii_toupper(text.start[4]) == 'B' ? SW_BLACK : SW_WHITE;
    if (g_ascii_isalpha(text.start[5]) && g_ascii_isalpha(text.start[6]) &&
        (MIN(column, row) < 0 || MAX(column, row) >= size))
        sw_line_play(&game->line, reading, SW_PASS);
    else
        sw_line_play_at(&game->line, reading, column, row, text);
    g_ptr_array_add(game->nodes, game->line.node);
    game->last_move = text.start;
}

/* "IDB[211] text[EndTxt]", over any number of lines. The old layout's only result is in its last comment. */
static void read_comment(SwReading *reading, Game *game, SwSpan text, SwSpan *rest)
{
    SwSpan digits = sw_span_cut(&text, ']');
    int number = 0;
    sw_span_take_integers(&digits, &number, 1);
    SwNode *node = game->nodes->pdata[CLAMP(number, 0, (int)game->nodes->len - 1)];
    const char *end = NULL;
    do {
        end = sw_span_find(text, "[endtxt]");
        text = sw_span_trim((SwSpan){text.start, end ? end : text.end});
        sw_reading_comment(reading, node, text);
        if (game->old_layout && number == game->promised)
            sw_go_read_result(game->line.record, text);
    } while (!end && sw_span_next_line(rest, &text));
}

gboolean sw_ngf_read(SwReading *reading, const char *start, GError **error)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    Game game = {.nodes = nodes};
    Lines lines = {0};
    SwSpan rest = sw_span_of(reading->text), line;
    while (!sw_reading_is_full(reading) && sw_span_next_line(&rest, &line)) {
        /* A name may look like a damaged move. */
        if (is_whole_move(line) || (game.line.record && lines.count == 0 && is_move(line))) {
            if (lines.count > 0 || !game.line.record)
                take_lines(reading, &game, &lines, line.start);
            read_move(reading, &game, line);
        } else if (game.line.record && sw_span_skip(&line, "IDB[")) {
            read_comment(reading, &game, line, &rest);
        } else {
            remember(&lines, line);
        }
    }
    if (!game.line.record)
        take_lines(reading, &game, &lines, start);
    end_game(reading, &game);
    return TRUE;
}
