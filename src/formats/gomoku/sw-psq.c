/* Piskvork's PSQ and its forerunner REC: a line "x,y,milliseconds" for each move, from the top left. */
#include "sw-five-evidence.h"
#include "sw-result.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define REC_SIZE 20
/* Beyond so many lines of other text for each game, rows of three numbers are some other table. */
#define REC_OTHER_LINES 30
/* More moves than a board has points tell nothing new. */
#define REC_SAMPLE 1000
#define TRAILER_LINES 4

typedef struct {
    SwLine line;
    int origin;                    /* the number of the first row and column */
    gboolean second_began;         /* so the second name is Black's */
    gboolean timed;                /* its moves have three numbers */
    SwSpan trailer[TRAILER_LINES]; /* the lines since the last move */
    guint trailer_count;
} Game;

/* How many numbers the line holds, if it holds nothing else. A time may have a fraction. */
static guint parse_numbers(SwSpan line, int numbers[4])
{
    guint count = sw_span_take_integers(&line, numbers, 4);
    while (line.start < line.end && strchr(count == 3 ? ",;.0123456789" : ",;", *line.start))
        line.start++;
    return line.start == line.end ? count : 0;
}

/* "Piskvorky 20x20, 11:11, 0" gives the size, the kinds of the players and who began. */
static gboolean parse_header(SwSpan line, int *width, int *height, gboolean *second_began)
{
    if (g_ascii_tolower(*line.start) != 'p' ||
        !(sw_span_skip(&line, "Piskvorky") || sw_span_skip(&line, "Piškvorky")))
        return FALSE;
    *width = *height = SW_NO_SIZE;
    *second_began = sw_span_length(line) > 2 && line.end[-1] == '1' && strchr(", ", line.end[-2]) != NULL;
    if (!sw_span_take_integers(&line, width, 1))
        return line.start == line.end || *line.start == ',';
    line = sw_span_trim(line);
    return (sw_span_skip(&line, "x") || sw_span_skip(&line, "×")) && sw_span_take_integers(&line, height, 1);
}

const char *sw_psq_find(SwSpan text)
{
    int width = 0, height = 0;
    gboolean second_began = FALSE;
    for (SwSpan line; sw_span_next_line(&text, &line);)
        if (parse_header(line, &width, &height, &second_began))
            return line.start;
    return NULL;
}

/* Quotes keep a name from being read as anything else, and "?" stands for none. */
static void read_name(SwRecord *record, SwColor color, SwSpan name)
{
    if (sw_span_length(name) >= 2 && *name.start == '"' && name.end[-1] == '"')
        sw_record_set_info_span(record, sw_info_name(color), (SwSpan){name.start + 1, name.end - 1});
    else if (!sw_span_is(name, "?"))
        sw_record_set_info_span(record, sw_info_name(color), name);
}

static void read_line(SwReading *reading, Game *game, SwSpan text)
{
    int numbers[4];
    guint count = parse_numbers(text, numbers);
    if (count < 2 || (count == 2 && (game->timed || game->trailer_count > 0))) {
        if (game->trailer_count < TRAILER_LINES)
            game->trailer[game->trailer_count++] = text;
        return;
    }
    for (guint i = 0; i < game->trailer_count; i++)
        sw_reading_warn_stray(reading, game->line.record, game->trailer[i]);
    game->trailer_count = 0;
    game->timed |= count > 2;
    sw_line_play_at(&game->line, reading, numbers[0] - game->origin, numbers[1] - game->origin, text);
}

/* "1,Renju" is the winner, or 0 for a draw, and Gomocup's league. Returns the league's variant, or NULL. */
static const SwVariant *read_result(const Game *game, SwSpan line)
{
    SwSpan winner = sw_span_cut(&line, ',');
    if (!sw_span_is_any(winner, "0|1|2") || line.start == line.end)
        return NULL;
    gboolean black_won = sw_span_is(winner, game->second_began ? "2" : "1");
    sw_record_set_info(game->line.record, SW_INFO_RESULT,
                       sw_span_is(winner, "0") ? "0"
                       : black_won             ? "B+"
                                               : "W+");
    g_autofree char *league = sw_span_dup(line);
    return g_ascii_isdigit(*league) ? NULL : sw_five_variant_for_rule(league);
}

/* A number alone is a status, and words are text around the game. */
static void check_last_line(SwReading *reading, const Game *game)
{
    int numbers[4];
    if (game->trailer_count > 0 && g_ascii_isdigit(*game->trailer[0].start) &&
        parse_numbers(game->trailer[0], numbers) != 1)
        sw_reading_warn_no_point(reading, game->line.record, game->trailer[0]);
}

/* After the moves come two names, a status and a result, each of which may be missing. */
static void end_game(SwReading *reading, const Game *game)
{
    SwRecord *record = game->line.record;
    const SwSpan *lines = game->trailer;
    int numbers[4];
    guint status = game->trailer_count > 2 && parse_numbers(lines[2], numbers) == 1 ? 2 : 0;
    if (status == 2 || (game->trailer_count == 2 && sw_span_find(lines[1], ".exe|.zip"))) {
        read_name(record, game->second_began ? SW_WHITE : SW_BLACK, lines[0]);
        read_name(record, game->second_began ? SW_BLACK : SW_WHITE, lines[1]);
    } else {
        check_last_line(reading, game);
    }
    const SwVariant *league = status + 1 < game->trailer_count ? read_result(game, lines[status + 1]) : NULL;
    sw_reading_settle_five(reading, record, league ? league->name : NULL);
}

gboolean sw_psq_read(SwReading *reading, const char *start, GError **error)
{
    Game game = {0};
    for (SwSpan rest = sw_span_of(start), line;
         !sw_reading_is_full(reading) && sw_span_next_line(&rest, &line);) {
        int width = 0, height = 0;
        gboolean second_began = FALSE;
        if (!parse_header(line, &width, &height, &second_began)) {
            read_line(reading, &game, line);
            continue;
        }
        if (game.line.record)
            end_game(reading, &game);
        SwRecord *record = sw_reading_begin(reading, "gomoku", width, height, line.start);
        game = (Game){sw_line_start(record), .origin = 1, .second_began = second_began};
    }
    end_game(reading, &game);
    return TRUE;
}

static gboolean is_rec_move(SwSpan line, int numbers[4])
{
    return parse_numbers(line, numbers) >= 3 && memchr(line.start, ',', sw_span_length(line)) &&
           MIN(numbers[0], numbers[1]) >= 0 && MAX(numbers[0], numbers[1]) <= REC_SIZE;
}

/* The first move. */
const char *sw_rec_find(SwSpan text)
{
    const char *first = NULL;
    gsize moves = 0, others = 0;
    int numbers[4];
    for (SwSpan line;
         others <= REC_OTHER_LINES + moves && moves <= REC_SAMPLE && sw_span_next_line(&text, &line);) {
        if (!is_rec_move(line, numbers))
            others++;
        else if (moves++ == 0)
            first = line.start;
    }
    return others <= REC_OTHER_LINES + moves && (moves > 2 || others == 2) ? first : NULL;
}

/* Points are counted from 1, unless a 0 shows otherwise. */
static int rec_origin(SwSpan text)
{
    int numbers[4], lowest = 1, highest = 0;
    SwSpan line;
    for (guint i = 0; i < REC_SAMPLE && sw_span_next_line(&text, &line); i++) {
        if (is_rec_move(line, numbers)) {
            lowest = MIN(lowest, MIN(numbers[0], numbers[1]));
            highest = MAX(highest, MAX(numbers[0], numbers[1]));
        }
    }
    return highest < REC_SIZE ? lowest : 1;
}

gboolean sw_rec_read(SwReading *reading, const char *start, GError **error)
{
    int size = reading->options.variant && reading->options.variant->max_size < REC_SIZE
                   ? reading->options.variant->max_size
                   : REC_SIZE;
    SwRecord *record = sw_reading_begin(reading, "gomoku", size, size, start);

    SwSpan names[2] = {{0}}, line;
    for (SwSpan before = {reading->text, start}; sw_span_next_line(&before, &line); names[1] = line)
        names[0] = names[1];
    if (names[0].start) {
        read_name(record, SW_BLACK, names[0]);
        read_name(record, SW_WHITE, names[1]);
    }

    SwSpan rest = sw_span_of(start);
    Game game = {sw_line_start(record), .origin = rec_origin(rest)};
    if (game.origin == 0)
        sw_reading_warn(reading, record, start,
                        _("A move has a 0 in it, so all were counted from 0, not from 1"));
    while (!sw_reading_is_full(reading) && sw_span_next_line(&rest, &line))
        read_line(reading, &game, line);
    check_last_line(reading, &game);
    sw_reading_settle_five(reading, record, NULL);
    return TRUE;
}

static gboolean psq_fits(const SwRecord *record)
{
    return record->config.variant->sgf_game == SW_SGF_FIVE;
}

/* The rules are named beside the result, which says who won but not how. */
static guint psq_also_holds(const SwRecord *record)
{
    const char *result = record->info[SW_INFO_RESULT];
    if (!sw_result_to_outcome(result).reason)
        return 0;
    return SW_HOLDS_RULES | (sw_span_is_any(sw_span_of(result), "b+|w+|0") ? SW_HOLDS_RESULT : 0);
}

static void write_name(GString *out, const char *name)
{
    if (!name)
        g_string_append(out, "?\r\n");
    else if (g_unichar_isalpha(g_utf8_get_char(name)) && !sw_psq_find(sw_span_of(name)))
        g_string_append_printf(out, "%s\r\n", name);
    else
        g_string_append_printf(out, "\"%s\"\r\n", name);
}

static void write_psq(GString *out, const SwRecord *record)
{
    g_string_append_printf(out, "Piskvorky %dx%d, 0:0, 0\r\n", record->config.width, record->config.height);
    for (const SwNode *node = record->root; node; node = node->first_child) {
        SwPoint point = node->content.move.to;
        if (node->content.mover == SW_EMPTY)
            continue;
        if (point == SW_NO_POINT)
            break;
        g_string_append_printf(out, "%d,%d,0\r\n", sw_point_column(point) + 1, sw_point_row(point) + 1);
    }
    write_name(out, record->info[SW_INFO_BLACK_NAME]);
    write_name(out, record->info[SW_INFO_WHITE_NAME]);
    g_string_append(out, "-1\r\n");
    SwOutcome outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    if (outcome.reason)
        g_string_append_printf(out, "%u,%s\r\n", outcome.winner == SW_EMPTY ? 0 : sw_side(outcome.winner) + 1,
                               record->config.variant->sgf_rules);
}

const SwFormat sw_format_psq = {
    .id = "psq",
    .title = N_("PSQ (Piskvork)"),
    .extension = "psq",
    .holds = SW_HOLDS_MOVES | SW_HOLDS_NAMES | SW_HOLDS_SIZE,
    .also_holds = psq_also_holds,
    .fits = psq_fits,
    .write = write_psq,
};
