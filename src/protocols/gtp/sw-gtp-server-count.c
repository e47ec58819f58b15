/* GTP's commands for the end of a game. */
#include "sw-gtp-server.h"
#include "sw-result.h"

#define COUNTING_MS 5000

/* The position as if both had passed, with the dead stones marked. NULL if the engine fails. */
static SwPosition *count(SwGtp *gtp)
{
    g_autoptr(SwPosition) position = sw_gtp_dup_position(gtp);
    g_autoptr(SwRequest) request = sw_gtp_request_for(gtp, sw_position_turn(position).color);
    while (sw_turn_takes_moves(sw_position_turn(request->position)))
        sw_request_add_move(request, sw_position_turn(request->position).color, SW_PASS);
    request->question = SW_ASK_DEAD_STONES;
    request->limits = (SwLimits){.move_ms = COUNTING_MS, .seed = gtp->limits.seed};
    g_autoptr(SwAnalysis) verdict = sw_engine_search(gtp->server->options->engine, request, NULL, NULL);
    if (!verdict)
        return NULL;
    sw_position_set_dead(request->position, &verdict->dead);
    return sw_position_copy(request->position);
}

static const char *final_score(SwGtp *gtp, char **arguments)
{
    g_autoptr(SwPosition) position = count(gtp);
    if (!position)
        return "cannot score";
    sw_position_choose(position, SW_CHOICE_ACCEPT_COUNT);
    g_autofree char *result = sw_result_from_outcome(sw_position_outcome(position));
    g_string_append(gtp->answer, result);
    return NULL;
}

static gboolean is_unsafe_for(const SwPosition *position, SwColor color, SwPoint point)
{
    g_autoptr(SwPosition) filled = sw_position_copy(position);
    sw_position_set_to_move(filled, color);
    if (sw_position_judge(filled, sw_move_to(point)).verdict == SW_ILLEGAL)
        return TRUE;
    sw_position_play(filled, sw_move_to(point));
    SwMove replies[SW_MAX_MOVES];
    for (guint i = sw_position_legal_moves(filled, replies); i-- > 0;) {
        g_autoptr(SwPosition) after = sw_position_copy(filled);
        sw_position_play(after, replies[i]);
        if (sw_position_point(after, point) != color)
            return TRUE;
    }
    return FALSE;
}

/* The living stones around each point between both colours that neither can fill without being captured. */
static SwPointSet find_seki(const SwPosition *counted, const SwPointSet *dead)
{
    static const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    g_autoptr(SwPosition) living = sw_position_new_empty(&counted->config);
    SW_FOR_EACH_POINT (point, &counted->config)
        sw_position_set_point(living, point,
                              sw_point_set_has(dead, point) ? SW_EMPTY : sw_position_point(counted, point));

    SwPointSet seki = {0};
    SW_FOR_EACH_POINT (point, &living->config) {
        SwPointSet around = {0};
        guint colors = 0;
        for (guint i = 0; i < G_N_ELEMENTS(steps) && sw_position_point(living, point) == SW_EMPTY; i++) {
            int column = sw_point_column(point) + steps[i][0], row = sw_point_row(point) + steps[i][1];
            if (MIN(column, row) >= 0 && column < living->config.width && row < living->config.height) {
                colors |= sw_position_point(living, sw_point(column, row));
                sw_point_set_add(&around, sw_point(column, row));
            }
        }
        if (colors != (SW_BLACK | SW_WHITE) || !is_unsafe_for(living, SW_BLACK, point) ||
            !is_unsafe_for(living, SW_WHITE, point))
            continue;
        SW_FOR_EACH_IN_SET (stone, &around)
            if (sw_position_point(living, stone) != SW_EMPTY)
                living->config.variant->rules->group(living, stone, &seki);
    }
    return seki;
}

static const char *final_status_list(SwGtp *gtp, char **arguments)
{
    const char *wanted = arguments[0];
    if (!sw_word_is(wanted, "alive") && !sw_word_is(wanted, "dead") && !sw_word_is(wanted, "seki"))
        return SW_GTP_SYNTAX_ERROR;
    g_autoptr(SwPosition) position = count(gtp);
    if (!position)
        return "cannot score";
    SwPointSet dead = sw_position_overlay(position).dead, seki = find_seki(position, &dead), stones = {0};
    SW_FOR_EACH_POINT (point, &position->config) {
        const char *status = sw_point_set_has(&dead, point)   ? "dead"
                             : sw_point_set_has(&seki, point) ? "seki"
                                                              : "alive";
        if (sw_position_point(position, point) != SW_EMPTY && sw_word_is(wanted, status))
            sw_point_set_add(&stones, point);
    }
    sw_gtp_answer_points(gtp, &stones);
    return NULL;
}

const SwGtpCommand sw_gtp_count_commands[] = {
    {"final_score", 0, final_score},
    {"final_status_list", 1, final_status_list},
    {NULL},
};
