#include "sw-config.h"
#include "sw-gomocup-report.h"
#include "sw-registry.h"
#include "sw-server-private.h"

#include <math.h>

/* Kept back from a turn, for the answer's way to the manager. */
#define LEAST_RESERVE_MS 30
#define MOST_RESERVE_MS 300
/* Of a memory limit, this much is left for all but the tables. */
#define PROGRAM_BYTES ((guint64)24 << 20)
#define MOST_TABLE_BYTES ((guint64)256 << 20)
#define LEAST_TABLE_BYTES ((guint64)1 << 16)
#define MOST_THREADS 64

typedef struct {
    SwMove move;
    gboolean is_ours;
} Stone;

typedef struct {
    SwServer *server;
    SwConfig config; /* its variant follows the rule, and may not allow its size */
    gboolean started, rule_is_unknown, shows_detail;
    GArray *stones; /* of Stone, as the protocol knows no colours */
    SwPointSet blocked;
    SwLimits limits;
    const SwRequest *request;
} Gomocup;

/* Each returns what went wrong, or NULL once it has answered. */
typedef const char *(*Command)(Gomocup *self, const char *arguments);

static const char *say_ok(Gomocup *self)
{
    sw_server_say(self->server, "OK");
    return NULL;
}

static const char *restart(Gomocup *self, const char *arguments)
{
    g_array_set_size(self->stones, 0);
    self->blocked = (SwPointSet){0};
    return say_ok(self);
}

static const char *start(Gomocup *self, const char *arguments)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(arguments), ",", ' ');
    g_auto(GStrv) sides = sw_words(spaced);
    g_autofree char *size = g_strjoinv("x", sides);
    if (!sw_config_parse_size(&self->config, size, NULL))
        return "unsupported board size";
    self->started = TRUE;
    return restart(self, "");
}

static const char *about(Gomocup *self, const char *arguments)
{
    sw_server_say(self->server, "name=\"Stoneware\", version=\"" SW_VERSION
                                "\", author=\"The Stoneware authors\", country=\"\"");
    return NULL;
}

static void set_rule(Gomocup *self, guint64 rule)
{
    /* 2 is Renju to Yixin; as Gomocup's continuous game we could not play it anyway. */
    const char *name = rule == 0                             ? "gomoku"
                       : rule == 1                           ? "gomoku-standard"
                       : rule == 2 || rule == 4 || rule == 5 ? "renju"
                                                             : NULL;
    self->rule_is_unknown = !name;
    if (!name || g_str_equal(name, self->config.variant->name))
        return;
    SwConfig config = sw_config_default(sw_variant_find(name, NULL));
    config.width = self->config.width;
    config.height = self->config.height;
    self->config = config;
    sw_server_warm_up(config.variant);
}

static void set_time(SwLimits *limits, const char *key, gint64 milliseconds)
{
    if (sw_word_is(key, "timeout_turn")) {
        limits->move_ms = MAX(milliseconds - CLAMP(milliseconds / 10, LEAST_RESERVE_MS, MOST_RESERVE_MS), 1);
    } else if (sw_word_is(key, "timeout_match") || sw_word_is(key, "time_left")) {
        limits->clock.running =
            milliseconds < G_MAXINT32 && (milliseconds > 0 || sw_word_is(key, "time_left"));
        limits->clock.main_ms = milliseconds;
    } else if (sw_word_is(key, "time_increment")) {
        limits->clock.increment_ms = milliseconds;
    }
}

static const char *info(Gomocup *self, const char *arguments)
{
    g_auto(GStrv) words = sw_words(arguments);
    if (!words[0] || isnan(sw_word_number(words[1])))
        return NULL;
    const char *key = words[0];
    guint64 value = sw_word_count(words[1]);
    SwLimits *limits = &self->limits;
    const SwLimits *given = &self->server->options->limits;

    if (sw_word_is(key, "rule"))
        set_rule(self, value);
    else if (sw_word_is(key, "max_memory"))
        limits->memory_bytes =
            value ? CLAMP((value - MIN(value, PROGRAM_BYTES)) / 2, LEAST_TABLE_BYTES, MOST_TABLE_BYTES) : 0;
    else if (sw_word_is(key, "hash_size"))
        limits->memory_bytes = MIN(value << 10, 16 * MOST_TABLE_BYTES);
    else if (sw_word_is(key, "max_node"))
        limits->nodes = value ? value : given->nodes;
    else if (sw_word_is(key, "max_depth"))
        limits->depth = value ? (guint)MIN(value, G_MAXUINT16) : given->depth;
    else if (sw_word_is(key, "thread_num"))
        limits->threads = (guint)MIN(value, MOST_THREADS);
    else if (sw_word_is(key, "show_detail"))
        self->shows_detail = value > 0;
    else
        set_time(limits, key, (gint64)MIN(value, G_MAXINT32));
    if (given->move_ms > 0)
        limits->move_ms = MIN(limits->move_ms, given->move_ms);
    return NULL;
}

static int find_stone(GArray *stones, SwMove move)
{
    for (guint i = stones->len; i-- > 0;)
        if (sw_move_equal(g_array_index(stones, Stone, i).move, move))
            return (int)i;
    return -1;
}

static const char *add_stone(Gomocup *self, GArray *stones, const char *point, gboolean is_ours)
{
    Stone stone = {.is_ours = is_ours};
    if (!sw_gomocup_move_parse(&self->config, point, &stone.move))
        return "expected x,y on the board";
    if (!sw_move_is_pass(stone.move) && find_stone(stones, stone.move) >= 0)
        return "that point is occupied";
    g_array_append_val(stones, stone);
    return NULL;
}

static gboolean stones_alternate(GArray *stones)
{
    for (guint i = 1; i < stones->len; i++)
        if (g_array_index(stones, Stone, i).is_ours == g_array_index(stones, Stone, i - 1).is_ours)
            return FALSE;
    return stones->len > 0;
}

/* When we are to move. The numbers of stones tell, unless somebody has passed. */
static gboolean are_we_black(GArray *stones)
{
    int lead = 0;
    for (guint i = 0; i < stones->len; i++)
        lead += g_array_index(stones, Stone, i).is_ours ? 1 : -1;
    return lead == 0 || (lead != -1 && g_array_index(stones, Stone, 0).is_ours);
}

static SwPosition *build_position(Gomocup *self, gboolean we_are_black, SwColor mover)
{
    SwPosition *position = sw_position_new_empty(&self->config);
    for (guint i = 0; i < self->stones->len; i++) {
        Stone stone = g_array_index(self->stones, Stone, i);
        if (!sw_move_is_pass(stone.move))
            sw_position_set_point(position, stone.move.to,
                                  stone.is_ours == we_are_black ? SW_BLACK : SW_WHITE);
    }
    sw_position_set_to_move(position, mover);
    return position;
}

static const char *check_rule(Gomocup *self)
{
    SwConfig config = self->config;
    return self->rule_is_unknown ? "unsupported rule"
           : sw_config_set_size(&config, config.width, config.height, NULL)
               ? NULL
               : "unsupported board size for this rule";
}

/* The protocol has no pass, so that is kept for when there is nothing else. */
static GArray *list_open_points(Gomocup *self, const SwPosition *position)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(SwMove));
    gboolean leaves_some_out = sw_position_turn(position).may_pass;
    SW_FOR_EACH_POINT (point, &self->config) {
        SwMove move = sw_move_to(point);
        leaves_some_out |= sw_point_set_has(&self->blocked, point);
        if (!sw_point_set_has(&self->blocked, point) && sw_position_point(position, point) == SW_EMPTY)
            g_array_append_val(moves, move);
    }
    return leaves_some_out && moves->len > 0 ? g_steal_pointer(&moves) : NULL;
}

static void report(SwAnalysis *analysis, gpointer data)
{
    Gomocup *self = data;
    for (guint rank = 0; rank < MIN(analysis->candidates->len, MAX(self->limits.lines, 1)); rank++) {
        g_autofree char *line =
            sw_gomocup_report_print(analysis, rank, sw_position_turn(self->request->position).color);
        sw_server_say(self->server, "%s", line);
    }
}

static SwLineEffect judge_line(SwServer *server, char **words)
{
    static const char *const searching[] = {"BEGIN", "TURN", "BOARD", "YXNBEST", "SWAP2BOARD"};
    for (guint i = 0; i < G_N_ELEMENTS(searching); i++)
        if (sw_word_is(words[0], searching[i]))
            return SW_LINE_SEARCHES;
    return sw_word_is(words[0], "YXSTOP") || sw_word_is(words[0], "STOP") ? SW_LINE_STOPS
           : sw_word_is(words[0], "END")                                  ? SW_LINE_QUITS
                                                                          : SW_LINE_WAITS;
}

static const char *make_move(Gomocup *self)
{
    if (check_rule(self))
        return check_rule(self);
    gboolean we_are_black = are_we_black(self->stones);
    g_autoptr(SwPosition) position = build_position(self, we_are_black, we_are_black ? SW_BLACK : SW_WHITE);
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = self->limits;
    request->allowed = list_open_points(self, position);
    request->progress = self->shows_detail ? report : NULL;
    request->progress_data = self;
    self->request = request;

    Stone stone = {.is_ours = TRUE};
    g_autoptr(SwAnalysis) analysis =
        sw_server_choose(self->server, self->server->options->engine, request, judge_line, &stone.move, NULL);
    if (!analysis)
        return "the game is over";
    report(analysis, self);
    g_array_append_val(self->stones, stone);
    sw_server_say(self->server, "%s", sw_gomocup_move_print(stone.move).text);
    /* For a manager that gives the time once. */
    self->limits.clock.main_ms = MAX(self->limits.clock.main_ms - request->effort.wall_us / 1000 - 1, 0);
    return NULL;
}

static const char *begin(Gomocup *self, const char *arguments)
{
    return self->stones->len > 0 ? "the board is not empty" : make_move(self);
}

static const char *turn(Gomocup *self, const char *arguments)
{
    const char *problem = add_stone(self, self->stones, arguments, FALSE);
    return problem ? problem : make_move(self);
}

static const char *play(Gomocup *self, const char *arguments)
{
    const char *problem = add_stone(self, self->stones, arguments, TRUE);
    if (!problem)
        sw_server_say(self->server, "%s", arguments);
    return problem;
}

static const char *take_back(Gomocup *self, const char *arguments)
{
    SwMove move;
    int index = sw_gomocup_move_parse(&self->config, arguments, &move) ? find_stone(self->stones, move) : -1;
    if (index < 0)
        return "no stone is there";
    g_array_remove_index(self->stones, (guint)index);
    return say_ok(self);
}

/* Reads "x,y" lines up to DONE, each followed by ",1" or ",2" if they are `owned`. */
static const char *read_stones(Gomocup *self, GArray *stones, gboolean owned)
{
    const char *problem = self->started ? NULL : "START must come first";
    for (;;) {
        g_autofree char *line = sw_server_read(self->server);
        if (line && sw_word_is(g_strstrip(line), "END"))
            g_queue_push_head(&self->server->lines, g_steal_pointer(&line));
        if (!line)
            return "expected DONE";
        if (sw_word_is(line, "DONE"))
            return problem;
        if (problem || !*line)
            continue;
        char *comma = owned ? strrchr(line, ',') : NULL;
        double owner = comma ? sw_word_number(comma + 1) : 0;
        if (comma)
            *comma = '\0';
        problem = owned && owner != 1 && owner != 2 ? "expected x,y,1 or x,y,2"
                                                    : add_stone(self, stones, line, owner == 1);
    }
}

static const char *set_board(Gomocup *self, const char *arguments)
{
    g_autoptr(GArray) stones = g_array_new(FALSE, FALSE, sizeof(Stone));
    const char *problem = read_stones(self, stones, TRUE);
    if (!problem)
        g_array_append_vals(g_array_set_size(self->stones, 0), stones->data, stones->len);
    return problem;
}

static const char *set_board_and_move(Gomocup *self, const char *arguments)
{
    const char *problem = set_board(self, arguments);
    return problem ? problem : make_move(self);
}

/* Asks about a Swap2 opening, with half of the turn's time, as it may take two searches. */
static SwAnalysis *consider_opening(Gomocup *self, const SwPosition *position, SwMove *move)
{
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = self->limits;
    request->limits.move_ms = (self->limits.move_ms + 1) / 2;
    return sw_server_choose(self->server, self->server->options->engine, request, judge_line, move, NULL);
}

static SwPosition *replay_swap2(Gomocup *self, GArray *stones)
{
    SwConfig config = self->config;
    sw_config_set_option(&config, "opening", "swap2", NULL);
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    for (guint i = 0; i < stones->len; i++) {
        SwMove move = g_array_index(stones, Stone, i).move;
        sw_position_choose(position, SW_CHOICE_ADD_TWO);
        if (sw_position_judge(position, move).verdict != SW_LEGAL)
            return NULL;
        sw_position_play(position, move);
    }
    return g_steal_pointer(&position);
}

static const char *swap2(Gomocup *self, const char *arguments)
{
    g_autoptr(GArray) stones = g_array_new(FALSE, FALSE, sizeof(Stone));
    const char *problem = read_stones(self, stones, FALSE);
    if (problem || check_rule(self))
        return problem ? problem : check_rule(self);
    gboolean is_counted = stones->len == 0 || stones->len == 3 || stones->len == 5;
    g_autoptr(SwPosition) position = is_counted ? replay_swap2(self, stones) : NULL;
    if (!position)
        return "expected 0, 3 or 5 stones";

    SwMove move;
    g_autoptr(SwAnalysis) analysis = consider_opening(self, position, &move);
    SwChoice choice = analysis->decision.choice;
    if (choice == SW_CHOICE_ADD_TWO) {
        sw_position_choose(position, choice);
        sw_analysis_unref(analysis);
        analysis = consider_opening(self, position, &move);
    }
    guint stones_to_set = sw_position_turn(position).stones_to_set;
    const SwMove *moves = stones_to_set > 0 ? sw_analysis_candidate(analysis, 0)->line : &move;
    g_autoptr(GString) reply = g_string_new(choice == SW_CHOICE_TAKE_BLACK ? "SWAP" : "");
    for (guint i = 0; choice != SW_CHOICE_TAKE_BLACK && i < MAX(stones_to_set, 1); i++) {
        g_string_append_printf(reply, "%s%s", i > 0 ? " " : "", sw_gomocup_move_print(moves[i]).text);
        g_array_append_vals(stones, &(Stone){moves[i]}, 1);
    }
    /* For a manager that goes on with TURN, which after stones that we set means that it took White. */
    for (guint i = 0; i < stones->len; i++)
        g_array_index(stones, Stone, i).is_ours = (i % 2 == 1) == (choice == SW_CHOICE_TAKE_WHITE);
    g_array_append_vals(g_array_set_size(self->stones, 0), stones->data, stones->len);
    sw_server_say(self->server, "%s", reply->str);
    return NULL;
}

static const char *find_best(Gomocup *self, const char *arguments)
{
    self->limits.lines = (guint)MIN(sw_word_count(arguments), SW_MAX_MOVES);
    const char *problem = make_move(self);
    self->limits.lines = 0;
    return problem;
}

static const char *block(Gomocup *self, const char *arguments)
{
    g_autoptr(GArray) stones = g_array_new(FALSE, FALSE, sizeof(Stone));
    const char *problem = read_stones(self, stones, FALSE);
    for (guint i = 0; !problem && i < stones->len; i++)
        if (!sw_move_is_pass(g_array_index(stones, Stone, i).move))
            sw_point_set_add(&self->blocked, g_array_index(stones, Stone, i).move.to);
    return problem;
}

static const char *unblock(Gomocup *self, const char *arguments)
{
    self->blocked = (SwPointSet){0};
    return NULL;
}

static const char *show_forbidden(Gomocup *self, const char *arguments)
{
    if (check_rule(self))
        return check_rule(self);
    /* Either of us may be to move here, so stones that came in turns say more than their numbers. */
    gboolean in_turns = stones_alternate(self->stones);
    gboolean we_are_black =
        in_turns ? g_array_index(self->stones, Stone, 0).is_ours : are_we_black(self->stones);
    g_autoptr(SwPosition) position =
        build_position(self, we_are_black, in_turns && self->stones->len % 2 ? SW_WHITE : SW_BLACK);
    SwOverlay overlay = sw_position_overlay(position);
    g_autoptr(GString) points = g_string_new(NULL);
    SW_FOR_EACH_IN_SET (point, &overlay.forbidden)
        g_string_append_printf(points, "%02d%02d", sw_point_column(point), sw_point_row(point));
    sw_server_say(self->server, "FORBID %s.", points->str);
    return NULL;
}

static const struct {
    const char *name;
    Command run; /* NULL where there is nothing to do */
    gboolean needs_board;
} commands[] = {
    {"START", start},
    {"RECTSTART", start},
    {"RESTART", restart, TRUE},
    {"ABOUT", about},
    {"INFO", info},
    {"BEGIN", begin, TRUE},
    {"TURN", turn, TRUE},
    {"PLAY", play, TRUE},
    {"TAKEBACK", take_back, TRUE},
    {"BOARD", set_board_and_move},
    {"SWAP2BOARD", swap2},
    {"YXBOARD", set_board},
    {"YXNBEST", find_best, TRUE},
    {"YXBLOCK", block},
    {"YXBLOCKRESET", unblock},
    {"YXSHOWFORBID", show_forbidden, TRUE},
    {"YXSTOP"},
    {"STOP"},
};

static void obey(Gomocup *self, const char *name, const char *arguments)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!sw_word_is(name, commands[i].name))
            continue;
        const char *problem = commands[i].needs_board && !self->started ? "START must come first"
                              : commands[i].run                         ? commands[i].run(self, arguments)
                                                                        : NULL;
        if (problem)
            sw_server_say(self->server, "ERROR %s", problem);
        return;
    }
    sw_server_say(self->server, "UNKNOWN %.80s", name);
}

void sw_serve_gomocup(SwServer *server)
{
    g_autoptr(GArray) stones = g_array_new(FALSE, FALSE, sizeof(Stone));
    Gomocup self = {server, server->options->config, .stones = stones, .limits = server->options->limits};
    for (;;) {
        g_autofree char *line = sw_server_read(server);
        g_auto(GStrv) parts = g_strsplit(line ? g_strstrip(line) : "END", " ", 2);
        if (sw_word_is(parts[0], "END"))
            break;
        if (parts[0])
            obey(&self, parts[0], parts[1] ? g_strstrip(parts[1]) : "");
    }
}
