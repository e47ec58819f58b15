/* Tygem's GIB: a header of "\[KEY=value\]" lines, then one line for each move. */
#include "sw-go-server.h"

#include <math.h>
#include <string.h>

#define FIRST_DAN_LEVEL 18
#define FIRST_PRO_LEVEL 27

typedef enum {
    BLACK_NAME,
    WHITE_NAME,
    BLACK_USER,
    WHITE_USER,
    MAIN,
    SUB,
    TAG,
    KOMI,
    RESULT,
    EVENT,
    DATE,
    PLACE,
    COMMENT,
    KEY_COUNT,
} Key;

static const char *const key_names[KEY_COUNT] = {
    "GAMEBLACKNAME", "GAMEWHITENAME", "BUSERINFO", "WUSERINFO", "GAMEINFOMAIN", "GAMEINFOSUB", "GAMETAG",
    "GAMEGONGJE",    "GAMERESULT",    "GAMENAME",  "GAMEDATE",  "GAMEPLACE",    "GAMECOMMENT",
};

typedef struct {
    SwSpan values[KEY_COUNT];
    SwLine line; /* without a record while the header is read */
    gboolean ended;
} Game;

const char *sw_gib_find(SwSpan text)
{
    for (SwSpan line; sw_span_next_line(&text, &line);) {
        const char *start = line.start;
        int numbers[5];
        if (*start == '\\' ? sw_span_is_any(line, "\\hs|\\gs") || sw_span_skip(&line, "\\[GAME")
                           : sw_span_skip(&line, "STO ") && sw_span_take_integers(&line, numbers, 5) == 5)
            return start;
    }
    return NULL;
}

/* From a list such as "GRLT:3,ZIPSU:0" or "W3,Z0". */
static SwSpan item_of(SwSpan list, const char *prefix)
{
    while (list.start < list.end) {
        SwSpan item = sw_span_cut(&list, ',');
        if (sw_span_skip(&item, prefix))
            return sw_span_trim(item);
    }
    return (SwSpan){0};
}

static SwSpan either(SwSpan first, SwSpan second)
{
    return sw_span_length(first) > 0 ? first : second;
}

static SwSpan main_item(const Game *game, const char *prefix, const char *tag_prefix)
{
    return either(item_of(game->values[MAIN], prefix), item_of(game->values[TAG], tag_prefix));
}

static void read_level(SwRecord *record, SwColor color, SwSpan text)
{
    int level = -1;
    if (!sw_span_take_integers(&text, &level, 1) || level < 0 || level >= FIRST_PRO_LEVEL + 9)
        return;
    g_autofree char *rank = level < FIRST_DAN_LEVEL   ? g_strdup_printf("%dK", FIRST_DAN_LEVEL - level)
                            : level < FIRST_PRO_LEVEL ? g_strdup_printf("%dD", level - FIRST_DAN_LEVEL + 1)
                                                      : g_strdup_printf("%dP", level - FIRST_PRO_LEVEL + 1);
    sw_record_set_info(record, sw_info_rank(color), rank);
}

static void read_player(const Game *game, SwColor color)
{
    SwRecord *record = game->line.record;
    gboolean black = color == SW_BLACK;
    SwSpan name = game->values[black ? BLACK_NAME : WHITE_NAME];
    SwSpan user = game->values[black ? BLACK_USER : WHITE_USER];
    const char *open =
        name.start < name.end && name.end[-1] == ')' ? memrchr(name.start, '(', sw_span_length(name)) : NULL;
    if (open) {
        sw_record_set_info_span(record, sw_info_rank(color), (SwSpan){open + 1, name.end - 1});
        name.end = open;
    } else {
        read_level(record, color, item_of(user, black ? "BLV:" : "WLV:"));
    }
    SwSpan account =
        either(item_of(user, black ? "BID:" : "WID:"), item_of(user, black ? "BNICK:" : "WNICK:"));
    sw_record_set_info_span(record, sw_info_name(color), either(name, account));
}

static void read_result(const Game *game)
{
    static const struct {
        SwColor winner;
        const char *how;
    } codes[] = {{SW_BLACK},      {SW_WHITE},      {SW_EMPTY},      {SW_BLACK, "R"}, {SW_WHITE, "R"},
                 {SW_BLACK, "F"}, {SW_WHITE, "F"}, {SW_BLACK, "T"}, {SW_WHITE, "T"}};
    SwRecord *record = game->line.record;
    SwSpan text = main_item(game, "GRLT:", "W");
    int code = -1;
    sw_span_take_integers(&text, &code, 1);
    if (code >= 0 && code < (int)G_N_ELEMENTS(codes) && codes[code].winner != SW_EMPTY)
        sw_go_set_winner(record, codes[code].winner, codes[code].how,
                         sw_span_number(main_item(game, "ZIPSU:", "Z")) / 10);
    else if (!sw_go_read_result(record, game->values[RESULT]))
        sw_record_set_info_span(record, SW_INFO_RESULT, game->values[RESULT]);
}

/* Main seconds, a period's seconds, and periods: "1200-30-3". */
static void read_clock(SwRecord *record, SwSpan text)
{
    int numbers[3] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        SwSpan part = sw_span_cut(&text, '-');
        sw_span_take_integers(&part, &numbers[i], 1);
    }
    SwTimeControl control = {SW_TIME_ABSOLUTE, (gint64)numbers[0] * 1000};
    if (numbers[2] > 0)
        control =
            (SwTimeControl){SW_TIME_BYO_YOMI, control.main_ms, (gint64)numbers[1] * 1000, (guint)numbers[2]};
    if (sw_time_control_is_valid(&control))
        record->time_control = control;
}

static void begin_game(SwReading *reading, Game *game)
{
    SwRecord *record = sw_go_begin(reading, item_of(game->values[MAIN], "LINE:"), "korean");
    game->line = sw_line_start(record);
    read_player(game, SW_BLACK);
    read_player(game, SW_WHITE);
    read_result(game);
    read_clock(record, item_of(game->values[MAIN], "GTIME:"));

    SwSpan sub = game->values[SUB];
    sw_record_set_info_span(record, SW_INFO_EVENT, either(game->values[EVENT], item_of(sub, "GNAME:")));
    sw_record_set_info_span(record, SW_INFO_PLACE, either(game->values[PLACE], item_of(sub, "GPLC:")));
    sw_record_set_date(record, game->values[DATE]);
    sw_record_set_date(record, either(item_of(sub, "GDATE:"), item_of(game->values[TAG], "C")));
    sw_reading_comment(reading, record->root, game->values[COMMENT]);
}

/* The komi comes last, because the guess for a missing one follows the handicap. */
static void end_game(SwReading *reading, Game *game, const char *place)
{
    if (!game->line.record)
        begin_game(reading, game);
    SwSpan komi = either(main_item(game, "GONGJE:", "G"), game->values[KOMI]);
    sw_go_set_komi(reading, game->line.record, sw_span_number(komi) / 10, komi);
    if (!game->ended)
        sw_reading_warn_cut_short(reading, game->line.record, place);
    *game = (Game){0};
}

static gboolean is_closed(SwSpan value)
{
    return sw_span_length(value) >= 2 && value.end[-2] == '\\' && value.end[-1] == ']';
}

/* A comment may go on over the next lines. */
static void read_header_line(Game *game, SwSpan value, SwSpan *rest)
{
    SwSpan key = sw_span_cut(&value, '='), next;
    for (SwSpan ahead = *rest;
         !is_closed(value) && sw_span_is(key, key_names[COMMENT]) && sw_span_next_line(&ahead, &next) &&
         (*next.start != '\\' || sw_span_is(next, "\\]"));
         *rest = ahead)
        value.end = next.end;
    if (is_closed(value))
        value.end -= 2;
    for (guint i = 0; i < KEY_COUNT; i++)
        if (sw_span_is(key, key_names[i]))
            game->values[i] = sw_span_trim(value);
}

static gboolean is_command(SwSpan line)
{
    return sw_span_length(line) > 4 && g_ascii_isalpha(line.start[0]) && g_ascii_isalpha(line.start[1]) &&
           g_ascii_isalpha(line.start[2]) && g_ascii_isspace(line.start[3]) &&
           g_ascii_isdigit(*sw_skip_space(line.start + 3));
}

static void read_command(SwReading *reading, SwLine *line, SwSpan text)
{
    SwSpan name = {text.start, text.start + 3}, rest = {name.end, text.end};
    int numbers[5];
    guint count = sw_span_take_integers(&rest, numbers, G_N_ELEMENTS(numbers));
    if (sw_span_is(name, "STO") && count == 5 && (numbers[2] == 1 || numbers[2] == 2)) {
        line->color = numbers[2] == 1 ? SW_BLACK : SW_WHITE;
        sw_line_play_at(line, reading, numbers[3], numbers[4], text);
    } else if (sw_span_is(name, "STO")) {
        sw_reading_warn_no_point(reading, line->record, text);
    } else if (sw_span_is(name, "SKI")) {
        sw_line_play(line, reading, SW_PASS);
    } else if (sw_span_is(name, "INI") && count >= 3 && line->node == line->record->root) {
        sw_go_place_handicap(reading, line->record, numbers[2], text.start);
        *line = sw_line_start(line->record);
    }
}

static void read_games(SwReading *reading, SwSpan rest)
{
    Game game = {0};
    SwSpan line = {rest.start, rest.start};
    while (!sw_reading_is_full(reading) && sw_span_next_line(&rest, &line)) {
        SwSpan value = line;
        if (game.line.record && sw_span_is(line, "\\HS"))
            end_game(reading, &game, line.start);
        if (sw_span_skip(&value, "\\["))
            read_header_line(&game, value, &rest);
        else if (!game.line.record && (sw_span_is(line, "\\GS") || is_command(line)))
            begin_game(reading, &game);

        if (!game.line.record || game.ended || sw_span_is(line, "\\GS"))
            continue;
        if (sw_span_is(line, "\\GE"))
            game.ended = TRUE;
        else if (is_command(line))
            read_command(reading, &game.line, line);
        else if (!g_ascii_isdigit(*line.start) || game.line.node->parent)
            sw_reading_warn_stray(reading, game.line.record, line);
    }
    end_game(reading, &game, line.start);
}

/* Some clients fill GAMETAG with garbled UTF-8, which hides that the rest is in an older encoding. */
static char *decode_without_tag(SwReading *reading)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(reading->bytes, &size);
    const char *tag = memmem(data, size, "GAMETAG=", strlen("GAMETAG="));
    if (!tag || g_utf8_validate_len(data, size, NULL))
        return NULL;
    char *copy = g_memdup2(data, size);
    for (char *at = copy + (tag - data); at < copy + size && *at != '\n' && *at != '\r'; at++)
        if (!g_ascii_isprint(*at))
            *at = ' ';
    g_autoptr(GBytes) cleaned = g_bytes_new_take(copy, size);
    return sw_reading_decode(reading, cleaned);
}

gboolean sw_gib_read(SwReading *reading, const char *start, GError **error)
{
    g_autofree char *text = decode_without_tag(reading);
    const char *again = text ? sw_gib_find(sw_span_of(text)) : NULL;
    if (again)
        sw_reading_set_text(reading, text);
    read_games(reading, sw_span_of(again ? again : start));
    return TRUE;
}
