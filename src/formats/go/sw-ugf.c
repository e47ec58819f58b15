/* PandaNet's UGF and UGI: sections as in an INI file, for the header, the moves, figures and a review. */
#include "sw-go-conditions.h"
#include "sw-go-server.h"
#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef enum {
    BLACK,
    WHITE,
    SIZE,
    HANDICAP,
    RULE,
    WINNER,
    DATE,
    TITLE,
    PLACE,
    COORDINATES,
    MOVES,
    COMMENT,
    COPYRIGHT,
    KEY_COUNT,
} Key;

static const char *const key_names[KEY_COUNT] = {
    "PlayerB", "PlayerW", "Size",           "Hdcp",  "Rule",    "Winner",    "Date",
    "Title",   "Place",   "CoordinateType", "Moves", "Comment", "Copyright",
};

typedef struct {
    SwReading *reading;
    SwSpan values[KEY_COUNT];
    SwRecord *record;
    gboolean rows_from_bottom;
    GPtrArray *main_line; /* by move number */
    GHashTable *reviewed; /* the number of a review's node to the node */
} Game;

/* "QP,B1,1,0" is a point, a colour with the member of its team, the move's number and its time. */
typedef struct {
    int column, row; /* as the file counts them, from 0 */
    SwColor color;   /* SW_EMPTY where it names none */
    gboolean is_setup;
} Stone;

static gboolean is_section(SwSpan line)
{
    return *line.start == '[' &&
           sw_span_is_any(line, "[header]|[remote]|[files]|[data]|[figure]|[comment]|[messageline]|"
                                "[reviewnode]|[reviewcomment]|[end]");
}

const char *sw_ugf_find(SwSpan text)
{
    for (SwSpan line, next; sw_span_next_line(&text, &line);) {
        SwSpan ahead = text;
        if (*line.start != '[' || !sw_span_is(line, "[Header]"))
            continue;
        while (sw_span_next_line(&ahead, &next) && !is_section(next))
            if (sw_span_is_any(sw_span_cut(&next, '='), "hdcp|playerb|playerw|coordinatetype|crypt|size"))
                return line.start;
    }
    return NULL;
}

/* Takes the lines up to the next section off the start. */
static SwSpan take_body(SwSpan *rest)
{
    SwSpan body = {rest->start, rest->start}, ahead = *rest, line;
    while (sw_span_next_line(&ahead, &line) && !is_section(line))
        body.end = line.end;
    rest->start = body.end;
    return body;
}

static void read_player(const Game *game, SwColor color)
{
    SwSpan fields = game->values[color == SW_BLACK ? BLACK : WHITE];
    sw_record_set_info_span(game->record, sw_info_name(color), sw_span_cut(&fields, ','));
    sw_record_set_info_span(game->record, sw_info_rank(color), sw_span_cut(&fields, ','));
}

/* C is for chūoshi, a resignation. */
static void read_result(SwRecord *record, SwSpan rest)
{
    SwSpan winner = sw_span_cut(&rest, ',');
    rest = sw_span_trim(rest);
    const char *how = sw_span_is_any(rest, "c|r") ? "R"
                      : sw_span_is(rest, "t")     ? "T"
                      : sw_span_is(rest, "f")     ? "F"
                                                  : NULL;
    if (sw_span_is_any(winner, "b|w"))
        sw_go_set_winner(record, sw_span_is(winner, "b") ? SW_BLACK : SW_WHITE, how, sw_span_number(rest));
    else if (sw_span_is(winner, "d"))
        sw_record_set_info(record, SW_INFO_RESULT, "0");
}

/* "26th,Gosei,5th game" is which, what and the round. */
static void read_title(SwRecord *record, SwSpan rest)
{
    g_autofree char *edition = sw_span_dup(sw_span_cut(&rest, ','));
    g_autofree char *name = sw_span_dup(sw_span_cut(&rest, ','));
    g_autofree char *event = g_strconcat(edition, " ", name, NULL);
    sw_record_set_info(record, SW_INFO_EVENT, event);
    sw_record_set_info_span(record, SW_INFO_ROUND, rest);
}

static void begin_game(Game *game, SwSpan body)
{
    memset(game->values, 0, sizeof game->values);
    for (SwSpan line; sw_span_next_line(&body, &line);) {
        SwSpan key = sw_span_cut(&line, '=');
        for (guint i = 0; i < KEY_COUNT; i++)
            if (sw_span_is(key, key_names[i]))
                game->values[i] = sw_span_trim(line);
    }
    g_autofree char *rule = sw_span_dup(game->values[RULE]);
    const char *rules = sw_go_rules_for_name(rule);
    SwRecord *record = sw_go_begin(game->reading, game->values[SIZE], rules ? rules : "japanese");
    sw_record_set_guess(record, "rules", !rules);
    game->record = record;
    game->rows_from_bottom = sw_span_is(game->values[COORDINATES], "IGS");
    g_hash_table_remove_all(game->reviewed);
    g_ptr_array_set_size(game->main_line, 0);
    g_ptr_array_add(game->main_line, record->root);

    read_player(game, SW_BLACK);
    read_player(game, SW_WHITE);
    read_result(record, game->values[WINNER]);
    read_title(record, game->values[TITLE]);
    sw_record_set_info_span(record, SW_INFO_PLACE, game->values[PLACE]);
    sw_record_set_date(record, game->values[DATE]);
    if (sw_span_length(game->values[COMMENT]) > 0)
        sw_reading_comment(game->reading, record->root, game->values[COMMENT]);
    g_autofree char *copyright = sw_span_dup(game->values[COPYRIGHT]);
    if (*copyright)
        sw_sgf_keep_text(&record->root->content, "CP", copyright);
}

static gboolean parse_stone(SwSpan line, Stone *stone)
{
    SwSpan point = sw_span_cut(&line, ','), side = sw_span_cut(&line, ',');
    int number = 1;
    if (sw_span_length(point) != 2 || !g_ascii_isalpha(point.start[0]) || !g_ascii_isalpha(point.start[1]) ||
        !sw_span_take_integers(&line, &number, 1))
        return FALSE;
    *stone = (Stone){g_ascii_toupper(point.start[0]) - 'A', g_ascii_toupper(point.start[1]) - 'A',
                     sw_span_skip(&side, "B")   ? SW_BLACK
                     : sw_span_skip(&side, "W") ? SW_WHITE
                                                : SW_EMPTY,
                     number == 0};
    return stone->color != SW_EMPTY || sw_span_is(side, "MK");
}

static SwPoint point_at(const Game *game, int column, int row)
{
    int size = game->record->config.width;
    if (MIN(column, row) < 0 || MAX(column, row) >= size)
        return SW_NO_POINT;
    return sw_point(column, game->rows_from_bottom ? size - 1 - row : row);
}

/* The columns Y and Z are passes. */
static void read_stone(const Game *game, SwLine *line, SwSpan text)
{
    Stone stone;
    if (!parse_stone(text, &stone)) {
        sw_reading_warn_stray(game->reading, game->record, text);
        return;
    }
    SwPoint point = point_at(game, stone.column, stone.row);
    if (point == SW_NO_POINT ? stone.is_setup || stone.column < 'Y' - 'A' : stone.color == SW_EMPTY) {
        sw_reading_warn_no_point(game->reading, game->record, text);
    } else if (stone.is_setup) {
        if (line->node->content.mover != SW_EMPTY)
            line->node = sw_reading_add_move(game->reading, line->node, SW_EMPTY, (SwMove){0});
        sw_content_place(&line->node->content, point, stone.color);
    } else {
        line->color = stone.color != SW_EMPTY ? stone.color : line->color;
        sw_line_play(line, game->reading, sw_move_to(point));
    }
}

static void read_data(const Game *game, SwSpan body)
{
    GPtrArray *main_line = game->main_line;
    SwLine line = {game->record, main_line->pdata[main_line->len - 1], SW_BLACK};
    for (SwSpan text; !sw_reading_is_full(game->reading) && sw_span_next_line(&body, &text);) {
        SwNode *before = line.node;
        read_stone(game, &line, text);
        if (line.node != before && line.node->content.mover != SW_EMPTY)
            g_ptr_array_add(main_line, line.node);
    }
}

/* The node of the move whose number comes next, or the last. */
static SwNode *numbered_node(const Game *game, SwSpan text)
{
    int number = 0;
    sw_span_take_integers(&text, &number, 1);
    return game->main_line->pdata[CLAMP(number, 0, (int)game->main_line->len - 1)];
}

/* Up to ".EndText", with labels such as ".#,6,16,A" among the lines. */
static void read_text(const Game *game, SwNode *node, SwSpan *body)
{
    for (SwSpan line; sw_span_next_line(body, &line) && !sw_span_is(line, ".EndText");) {
        int at[2];
        if (!sw_span_skip(&line, ".#,")) {
            sw_reading_comment(game->reading, node, line);
        } else if (sw_span_take_integers(&line, at, 2) == 2 && sw_span_skip(&line, ",") &&
                   point_at(game, at[0] - 1, at[1] - 1) != SW_NO_POINT) {
            g_autofree char *label = g_strdelimit(sw_span_dup(line), "\t\v\f", ' ');
            sw_content_add_mark(&node->content, point_at(game, at[0] - 1, at[1] - 1), SW_MARK_LABEL, label);
        }
    }
}

/* A figure draws a whole board of its own, so it becomes a variation that starts by clearing ours. */
static void read_figure(const Game *game, SwNode *subject, SwSpan *body)
{
    SwNode *start = sw_reading_add_move(game->reading, subject->parent ? subject->parent : subject, SW_EMPTY,
                                        (SwMove){0});
    SW_FOR_EACH_POINT (point, &game->record->config)
        sw_content_place(&start->content, point, SW_EMPTY);
    game->reading->points += start->content.extras->placements->len;

    SwLine line = {game->record, start, SW_BLACK};
    for (SwSpan text; !sw_reading_is_full(game->reading) && sw_span_next_line(body, &text) &&
                      !sw_span_is(text, ".EndFig");) {
        if (sw_span_skip(&text, ".Text"))
            read_text(game, line.node, body);
        else
            read_stone(game, &line, text);
    }
}

static void read_figures(const Game *game, SwSpan body)
{
    for (SwSpan line; !sw_reading_is_full(game->reading) && sw_span_next_line(&body, &line);) {
        if (sw_span_skip(&line, ".Text,"))
            read_text(game, numbered_node(game, line), &body);
        else if (sw_span_skip(&line, ".Fig,"))
            read_figure(game, numbered_node(game, line), &body);
    }
}

/* A review walks through the game again, so it adds only what differs, and never lengthens the game. */
static SwNode *review_move(const Game *game, SwNode *node, SwColor color, SwMove move)
{
    SwNode *next = node->first_child;
    if (next && next->content.mover == color && sw_move_equal(next->content.move, move))
        return next;
    if (node->parent && node == game->main_line->pdata[game->main_line->len - 1])
        node = sw_reading_add_move(game->reading, node->parent, node->content.mover, node->content.move);
    return sw_reading_add_move(game->reading, node, color, move);
}

/* "NODE,2,1,17,16" is its number, 1 for Black or 2 for White, and a point counted from 1. */
static void read_review(const Game *game, SwSpan body)
{
    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    SwNode *node = game->record->root;
    for (SwSpan line; !sw_reading_is_full(game->reading) && sw_span_next_line(&body, &line);) {
        SwSpan word = sw_span_cut(&line, ',');
        int numbers[4];
        if (sw_span_is(word, "VARIATION")) {
            g_ptr_array_add(forks, node);
        } else if (sw_span_is(word, "VARIATIONEND") && forks->len > 0) {
            node = g_ptr_array_steal_index(forks, forks->len - 1);
        } else if (sw_span_is(word, "NODE") && sw_span_take_integers(&line, numbers, 4) == 4) {
            if (numbers[1] == 1 || numbers[1] == 2)
                node = review_move(game, node, numbers[1] == 1 ? SW_BLACK : SW_WHITE,
                                   sw_move_to(point_at(game, numbers[2] - 1, numbers[3] - 1)));
            g_hash_table_insert(game->reviewed, GINT_TO_POINTER(numbers[0]), node);
        }
    }
}

static void read_review_comments(const Game *game, SwSpan body)
{
    SwNode *node = NULL;
    for (SwSpan line; sw_span_next_line(&body, &line);) {
        int number = 0;
        if (sw_span_skip(&line, ".Comment,") && sw_span_take_integers(&line, &number, 1))
            node = g_hash_table_lookup(game->reviewed, GINT_TO_POINTER(number));
        else
            sw_reading_comment(game->reading, node ? node : game->record->root, line);
    }
}

/* Hdcp is the stones and the komi. Stones that the data does not list are on the usual points. */
static void end_game(const Game *game, const char *place)
{
    SwRecord *record = game->record;
    SwSpan komi = game->values[HANDICAP];
    double stones = sw_span_number(sw_span_cut(&komi, ','));
    SwNode *first = record->root->first_child;
    if (stones >= 1 && record->root->content.extras->placements) {
        sw_record_set_number(record, "handicap", stones);
        if (!first)
            record->root->content.to_move = SW_WHITE;
    } else if (stones >= 2 && (!first || first->content.mover == SW_WHITE)) {
        sw_go_place_handicap(game->reading, record, (int)MIN(stones, SW_MAX_POINTS),
                             game->values[HANDICAP].start);
        if (record->root->content.extras->placements)
            sw_record_warn(record, _("The handicap stones are missing; they were put on the usual points"));
    }
    sw_go_set_komi(game->reading, record, sw_span_number(komi), komi);
    if (game->main_line->len - 1 < sw_span_number(game->values[MOVES]))
        sw_reading_warn_cut_short(game->reading, record, place);
}

gboolean sw_ugf_read(SwReading *reading, const char *start, GError **error)
{
    g_autoptr(GPtrArray) main_line = g_ptr_array_new();
    g_autoptr(GHashTable) reviewed = g_hash_table_new(NULL, NULL);
    Game game = {.reading = reading, .main_line = main_line, .reviewed = reviewed};
    SwSpan rest = sw_span_of(start), name;
    const char *end = start;
    while (!sw_reading_is_full(reading) && sw_span_next_line(&rest, &name)) {
        SwSpan body = take_body(&rest);
        if (!game.record || sw_span_is(name, "[Header]")) {
            if (game.record)
                end_game(&game, end);
            begin_game(&game, body);
        } else if (sw_span_is(name, "[Data]")) {
            read_data(&game, body);
        } else if (sw_span_is_any(name, "[figure]|[comment]")) {
            read_figures(&game, body);
        } else if (sw_span_is(name, "[ReviewNode]")) {
            read_review(&game, body);
        } else if (sw_span_is(name, "[ReviewComment]")) {
            read_review_comments(&game, body);
        }
        end = body.end;
    }
    if (game.record)
        end_game(&game, end);
    return TRUE;
}
