#include "sw-driver-private.h"
#include "sw-gomocup-opening.h"
#include "sw-gomocup-report.h"
#include "sw-level.h"

/* Some engines never answer a command that they do not know. */
#define PROBE_MS 500
#define RESTART_MS 3000
/* The protocol has no search without a time, and an engine may ignore the other limits. */
#define UNTIMED_TURN_MS 30000
#define ENDLESS_TURN_MS (3600 * 1000)

G_DECLARE_FINAL_TYPE(SwGomocupDriver, sw_gomocup_driver, SW, GOMOCUP_DRIVER, SwDriver)

struct _SwGomocupDriver {
    SwDriver parent_instance;
    SwConfig config;
    gboolean speaks_yixin, has_blocks;
    gboolean probed, takes_passes;
    gboolean has_clock;
    SwLimits limits_told;
    SwPosition *told; /* after its last move; NULL while its board is empty */
    gboolean told_is_sure;
    SwGomocupPlan plan;
};

G_DEFINE_FINAL_TYPE(SwGomocupDriver, sw_gomocup_driver, SW_TYPE_DRIVER)

static gboolean starts_with(const char *line, const char *word)
{
    return g_ascii_strncasecmp(line + strspn(line, " "), word, strlen(word)) == 0;
}

static gboolean is_complaint(const char *line)
{
    return starts_with(line, "ERROR") || starts_with(line, "UNKNOWN");
}

static gint64 in_ms(gint64 milliseconds)
{
    return g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void hail(SwDriver *driver, const SwConfig *config)
{
    SwGomocupDriver *self = SW_GOMOCUP_DRIVER(driver);
    self->config = *config;
    self->speaks_yixin = self->has_blocks = self->has_clock = FALSE;
    self->probed = self->takes_passes = FALSE;
    self->limits_told = (SwLimits){0};
    g_clear_pointer(&self->told, sw_position_free);
    sw_driver_say(driver, "START %d", config->width);
}

static gboolean hear_hello(SwDriver *driver, const char *line, GError **error)
{
    g_autofree char *command = g_strdup_printf("START %d", SW_GOMOCUP_DRIVER(driver)->config.width);
    return is_complaint(line) ? sw_driver_refused(driver, command, line, error) : starts_with(line, "OK");
}

static char *dup_field(const char *line, const char *opening)
{
    const char *start = strstr(line, opening);
    return start ? g_strndup(start + strlen(opening), strcspn(start + strlen(opening), "\"")) : NULL;
}

static char *probe(SwDriver *driver, const char *command, gint64 milliseconds)
{
    sw_driver_say(driver, "%s", command);
    gint64 until = in_ms(milliseconds);
    char *line = NULL;
    while (
        (line = sw_driver_hear_before(driver, until)) &&
        (!*line || starts_with(line, "MESSAGE") || starts_with(line, "DEBUG") || starts_with(line, "INFO")))
        g_free(line);
    return line;
}

/* The pass, "-1,-1", comes with Yixin's commands. */
static gboolean has_extensions(SwGomocupDriver *self)
{
    if (!self->probed) {
        g_autofree char *forbidden = probe(SW_DRIVER(self), "YXSHOWFORBID", PROBE_MS);
        self->takes_passes = forbidden && starts_with(forbidden, "FORBID");
        self->probed = TRUE;
    }
    return self->takes_passes;
}

static gboolean greet(SwDriver *driver, GError **error)
{
    SwGomocupDriver *self = SW_GOMOCUP_DRIVER(driver);
    const char *variant = self->config.variant->name;
    sw_driver_say(driver, "INFO rule %d",
                  g_str_equal(variant, "renju")    ? 4
                  : g_str_equal(variant, "gomoku") ? 0
                                                   : 1);
    g_autofree char *about = probe(driver, "ABOUT", PROBE_MS);
    g_autofree char *name = about ? dup_field(about, "name=\"") : NULL;
    g_autofree char *version = about ? dup_field(about, "version=\"") : NULL;
    sw_driver_set_identity(driver, name, version);
    if (sw_driver_analyses(driver)) {
        self->speaks_yixin = has_extensions(self);
        sw_driver_say(driver, "INFO show_detail 2");
    }
    return TRUE;
}

static void tell_if_changed(SwDriver *driver, const char *key, guint64 value, guint64 told)
{
    if (value != told)
        sw_driver_say(driver, "INFO %s %" G_GUINT64_FORMAT, key, value);
}

static void tell_limits(SwGomocupDriver *self, const SwRequest *request)
{
    SwDriver *driver = SW_DRIVER(self);
    const SwLimits *limits = &request->limits;
    const SwTimeLeft *clock = &limits->clock;
    gboolean has_clock = clock->running && clock->period_ms == 0;
    gint64 turn_ms = limits->move_ms;
    if (clock->running)
        turn_ms = MAX(sw_budget_start(request, SW_USUAL_MOVES_LEFT).deadline / 1000, 1);
    else if (sw_limits_are_open(limits))
        turn_ms = self->speaks_yixin ? ENDLESS_TURN_MS : SW_DEFAULT_MOVE_MS;
    else if (turn_ms == 0)
        turn_ms = UNTIMED_TURN_MS;

    sw_driver_say(driver, "INFO timeout_turn %" G_GINT64_FORMAT, turn_ms);
    if (!has_clock || !self->has_clock)
        sw_driver_say(driver, "INFO timeout_match %" G_GINT64_FORMAT, has_clock ? clock->main_ms : 0);
    self->has_clock = has_clock;
    sw_driver_say(driver, "INFO time_left %" G_GINT64_FORMAT, has_clock ? clock->main_ms : G_MAXINT32);
    tell_if_changed(driver, "max_node", limits->nodes, self->limits_told.nodes);
    tell_if_changed(driver, "thread_num", MAX(limits->threads, 1), MAX(self->limits_told.threads, 1));
    tell_if_changed(driver, "max_memory", limits->memory_bytes, self->limits_told.memory_bytes);
    tell_if_changed(driver, "max_depth", limits->depth ? limits->depth : SW_MAX_POINTS,
                    self->limits_told.depth ? self->limits_told.depth : SW_MAX_POINTS);
    self->limits_told = *limits;
}

/* Whether the program's board needs only the opponent's last stone. */
static gboolean lacks_one_move(SwGomocupDriver *self, const SwRequest *request)
{
    if (!self->told || !self->told_is_sure || request->moves->len == 0)
        return FALSE;
    SwPlayedMove last = g_array_index(request->moves, SwPlayedMove, request->moves->len - 1);
    if (sw_move_is_pass(last.move) || last.color != sw_position_turn(self->told).color)
        return FALSE;
    g_autoptr(SwPosition) after = sw_position_copy(self->told);
    sw_position_force(after, last.color, last.move);
    return sw_position_hash(after) == sw_position_hash(request->position);
}

static gboolean empty_board(SwGomocupDriver *self, GError **error)
{
    if (!self->told)
        return TRUE;
    g_clear_pointer(&self->told, sw_position_free);
    g_autofree char *answer = probe(SW_DRIVER(self), "RESTART", RESTART_MS);
    SwConfig config = self->config;
    return (answer && starts_with(answer, "OK")) || sw_driver_relaunch(SW_DRIVER(self), &config, error);
}

/* One colour's stones in the order played. */
static GArray *list_stones(const SwRequest *request, SwColor color)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(SwPoint));
    SW_FOR_EACH_POINT (point, &request->start->config)
        if (sw_position_point(request->start, point) != SW_EMPTY)
            g_array_append_val(order, point);
    for (guint i = 0; i < request->moves->len; i++)
        g_array_append_val(order, g_array_index(request->moves, SwPlayedMove, i).move.to);

    GArray *stones = g_array_new(FALSE, FALSE, sizeof(SwMove));
    SwPointSet listed = {0};
    for (guint i = 0; i < order->len; i++) {
        SwMove move = sw_move_to(g_array_index(order, SwPoint, i));
        if (!sw_move_is_pass(move) && !sw_point_set_has(&listed, move.to) &&
            sw_position_point(request->position, move.to) == color) {
            sw_point_set_add(&listed, move.to);
            g_array_append_val(stones, move);
        }
    }
    return stones;
}

/* The passes follow the first stone, so that the line begins and ends rightly even without them. */
static void pad_with_passes(GArray *stones, guint turns, gboolean keeps_first)
{
    guint place = keeps_first && stones->len > 0;
    while (stones->len < turns)
        g_array_insert_vals(stones, place, &SW_PASS, 1);
}

/*
 * Moves in turns that make the position, and end with the opponent's. Engines take the side to move from that
 * order, and the first move for Black's, which matters only in Renju.
 */
static GArray *list_turns(const SwRequest *request)
{
    SwColor mover = sw_position_turn(request->position).color;
    g_autoptr(GArray) own = list_stones(request, mover), other = list_stones(request, sw_opponent(mover));
    gboolean is_renju = g_str_equal(request->position->config.variant->name, "renju");
    gboolean we_begin = is_renju ? mover == SW_BLACK : own->len >= other->len;
    guint count = MAX(2 * own->len + !we_begin, 2 * other->len - (!we_begin && other->len > 0));
    pad_with_passes(own, count / 2, we_begin);
    pad_with_passes(other, count - count / 2, !we_begin);

    GArray *turns = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; i < count; i++)
        g_array_append_val(turns, g_array_index((count - i) % 2 ? other : own, SwMove, i / 2));
    return turns;
}

static gboolean has_pass(GArray *turns)
{
    for (guint i = 0; i < turns->len; i++)
        if (sw_move_is_pass(g_array_index(turns, SwMove, i)))
            return TRUE;
    return FALSE;
}

static void block_other_moves(SwGomocupDriver *self, const SwRequest *request)
{
    SwDriver *driver = SW_DRIVER(self);
    if (self->has_blocks)
        sw_driver_say(driver, "YXBLOCKRESET");
    self->has_blocks = request->allowed != NULL;
    if (!request->allowed)
        return;
    sw_driver_say(driver, "YXBLOCK");
    SW_FOR_EACH_POINT (point, &self->config)
        if (sw_position_point(request->position, point) == SW_EMPTY &&
            !sw_request_allows(request, sw_move_to(point)))
            sw_driver_say(driver, "%s", sw_gomocup_move_print(sw_move_to(point)).text);
    sw_driver_say(driver, "DONE");
}

/* An engine that knows no pass goes by the owners of the stones. */
static void tell_board(SwGomocupDriver *self, const SwRequest *request, GArray *turns)
{
    SwDriver *driver = SW_DRIVER(self);
    if (turns->len == 0 && !self->speaks_yixin) {
        sw_driver_say(driver, "BEGIN");
        return;
    }
    sw_driver_say(driver, self->speaks_yixin ? "YXBOARD" : "BOARD");
    for (guint i = 0; i < turns->len; i++) {
        SwMove move = g_array_index(turns, SwMove, i);
        if (self->takes_passes || !sw_move_is_pass(move))
            sw_driver_say(driver, "%s,%d", sw_gomocup_move_print(move).text, (turns->len - i) % 2 ? 2 : 1);
    }
    sw_driver_say(driver, "DONE");
    if (self->speaks_yixin) {
        block_other_moves(self, request);
        sw_driver_say(driver, "YXNBEST %u", MAX(request->limits.lines, 1));
    }
}

static SwAnalysis *hear_move(SwGomocupDriver *self, const SwRequest *request, GError **error)
{
    SwDriver *driver = SW_DRIVER(self);
    g_auto(SwGomocupReport) report = sw_gomocup_report_new();
    g_autofree char *complaint = NULL;
    for (;;) {
        g_autofree char *line = sw_driver_hear(driver, error);
        /* A complaint may be about a setting, so it counts only where no move follows. */
        if (!line && complaint)
            sw_driver_add_quote(complaint, *error);
        if (!line)
            return NULL;
        gboolean suggests = starts_with(g_strstrip(line), "SUGGEST");
        const char *text = suggests ? line + strlen("SUGGEST") : line;
        SwMove move;
        if (sw_gomocup_move_parse(&self->config, text, &move)) {
            self->told = sw_position_copy(request->position);
            sw_position_force(self->told, sw_position_turn(self->told).color, move);
            self->told_is_sure = !suggests && !self->speaks_yixin && !sw_move_is_pass(move) &&
                                 !sw_driver_has_interrupted(driver);
            return sw_gomocup_report_finish(&report, move);
        }
        if (strchr(text, ',') && text[strspn(text, "0123456789,- ")] == '\0') {
            sw_driver_gave_no_move(driver, line, error);
            return NULL;
        }
        if (is_complaint(line)) {
            g_free(complaint);
            complaint = g_steal_pointer(&line);
        } else if (sw_gomocup_report_read(&report, line, request->position)) {
            sw_driver_report(driver, report.analysis);
        }
    }
}

static SwAnalysis *decide_opening(SwGomocupDriver *self, SwRequest *request, GError **error)
{
    SwDriver *driver = SW_DRIVER(self);
    if (!sw_gomocup_may_open(driver, &self->plan, request->position)) {
        sw_driver_cannot(driver, error);
        return NULL;
    }
    if (!empty_board(self, error))
        return NULL;
    tell_limits(self, request);
    self->told = sw_position_copy(request->position);
    self->told_is_sure = FALSE;
    g_autoptr(GArray) turns = list_turns(request);
    SwAnalysis *answer = sw_gomocup_open(driver, &self->plan, request, turns, error);
    if (!self->plan.is_ignorant)
        return answer;

    /* It may still be thinking, or have taken the stones for commands. One that was cut short gets another
     * try. */
    self->plan.is_ignorant = !sw_request_is_stopped(request);
    if (sw_driver_relaunch(driver, &request->position->config, error))
        sw_driver_cannot(driver, error);
    return NULL;
}

static SwAnalysis *think(SwDriver *driver, SwRequest *request, GError **error)
{
    SwGomocupDriver *self = SW_GOMOCUP_DRIVER(driver);
    const SwConfig *config = &request->position->config;
    if ((config->variant != self->config.variant || config->width != self->config.width) &&
        !sw_driver_relaunch(driver, config, error))
        return NULL;
    if (request->question == SW_ASK_OPENING)
        return decide_opening(self, request, error);
    if (request->allowed && !self->speaks_yixin) {
        sw_driver_cannot(driver, error);
        return NULL;
    }

    gboolean continues = lacks_one_move(self, request);
    /* YXBOARD replaces the board, and keeps the tables that RESTART would clear. */
    if (!continues && !self->speaks_yixin && !empty_board(self, error))
        return NULL;
    g_autoptr(GArray) turns = list_turns(request);
    /* PentaZen goes by the order alone, so it would think for the other side. */
    if (!continues && has_pass(turns) && !has_extensions(self) &&
        g_strcmp0(sw_driver_get_own_name(driver), "PentaZen") == 0) {
        sw_driver_cannot(driver, error);
        return NULL;
    }
    tell_limits(self, request);
    if (continues)
        sw_driver_say(
            driver, "TURN %s",
            sw_gomocup_move_print(g_array_index(request->moves, SwPlayedMove, request->moves->len - 1).move)
                .text);
    else
        tell_board(self, request, turns);
    g_clear_pointer(&self->told, sw_position_free);
    sw_driver_await_search(driver, "YXSTOP");
    return hear_move(self, request, error);
}

static void finalize(GObject *object)
{
    sw_position_free(SW_GOMOCUP_DRIVER(object)->told);
    G_OBJECT_CLASS(sw_gomocup_driver_parent_class)->finalize(object);
}

static void sw_gomocup_driver_class_init(SwGomocupDriverClass *klass)
{
    SwDriverClass *driver_class = SW_DRIVER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->names_numbers = TRUE;
    driver_class->line_ending = "\r\n";
    driver_class->farewell = "END";
    driver_class->hail = hail;
    driver_class->hear_hello = hear_hello;
    driver_class->greet = greet;
    driver_class->think = think;
}

static void sw_gomocup_driver_init(SwGomocupDriver *self)
{
}
