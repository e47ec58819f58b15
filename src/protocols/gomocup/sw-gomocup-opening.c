#include "sw-gomocup-opening.h"

#include "sw-budget.h"
#include "sw-gomocup-report.h"
#include "sw-level.h"

#include <string.h>

/* Some engines never answer a command that they do not know. */
#define GRACE_MS 1500
#define LOOK_MS 50

typedef struct {
    SwDriver *driver;
    const SwRequest *request;
    const GArray *stones;
    gint64 until;
} Talk;

typedef struct {
    gboolean is_given, swaps;
    SwMove moves[SW_MAX_OFFERS];
    guint count;
    int number;
} Reply;

static gboolean is_yixin(SwDriver *driver)
{
    const char *name = sw_driver_get_own_name(driver);
    return name && g_ascii_strncasecmp(name, "Yixin", strlen("Yixin")) == 0;
}

static gboolean has_rule(const SwPosition *position, const char *name)
{
    return g_str_equal(sw_config_choice(&position->config, "opening")->id, name);
}

gboolean sw_gomocup_may_open(SwDriver *driver, const SwGomocupPlan *plan, const SwPosition *position)
{
    return !plan->is_ignorant &&
           (has_rule(position, "swap2") || (has_rule(position, "soosyrv-8") && is_yixin(driver)));
}

static void say_stones(const Talk *talk, gboolean with_owners)
{
    for (guint i = 0; i < talk->stones->len; i++)
        sw_driver_say(talk->driver, "%s%s",
                      sw_gomocup_move_print(g_array_index(talk->stones, SwMove, i)).text,
                      !with_owners                  ? ""
                      : (talk->stones->len - i) % 2 ? ",2"
                                                    : ",1");
    SwOffers offers = sw_position_overlay(talk->request->position).offers;
    for (guint i = 0; i < offers.count; i++)
        sw_driver_say(talk->driver, "%s", sw_gomocup_move_print(sw_move_to(offers.points[i])).text);
    sw_driver_say(talk->driver, "DONE");
}

/* The words of the next line, in capitals. NULL after a complaint, a silence or a stop. */
static char **hear_words(const Talk *talk)
{
    while (g_get_monotonic_time() < talk->until && !sw_request_is_stopped(talk->request)) {
        g_autofree char *line =
            sw_driver_hear_before(talk->driver, g_get_monotonic_time() + LOOK_MS * G_TIME_SPAN_MILLISECOND);
        g_autofree char *capitals = line ? g_ascii_strup(g_strstrip(line), -1) : NULL;
        if (capitals && (g_str_has_prefix(capitals, "ERROR") || g_str_has_prefix(capitals, "UNKNOWN")))
            return NULL;
        if (capitals && *capitals)
            return g_regex_split_simple("\\s+", capitals, 0, 0);
    }
    return NULL;
}

static gboolean add_move(Reply *reply, const Talk *talk, const char *text)
{
    return reply->count < SW_MAX_OFFERS &&
           sw_gomocup_move_parse(&talk->request->position->config, text, &reply->moves[reply->count]) &&
           ++reply->count;
}

static Reply ask_swap2board(const Talk *talk)
{
    sw_driver_say(talk->driver, "SWAP2BOARD");
    say_stones(talk, FALSE);
    Reply reply = {0};
    while (!reply.is_given) {
        g_auto(GStrv) words = hear_words(talk);
        if (!words)
            break;
        reply.swaps = g_str_equal(words[0], "SWAP");
        for (char **word = words; *word && add_move(&reply, talk, *word); word++)
            continue;
        reply.is_given = reply.swaps || reply.count > 0;
    }
    return reply;
}

/* Reads lines such as "MESSAGE SOOSORV MOVE4 7 9 5", up to a swap's answer or the line that `last` names. */
static Reply hear_yixin(const Talk *talk, const char *last)
{
    Reply reply = {0};
    while (!reply.is_given) {
        g_auto(GStrv) words = hear_words(talk);
        if (!words)
            break;
        if (g_strv_length(words) < 4 ||
            (!g_str_equal(words[1], "SWAP2") && !g_str_equal(words[1], "SOOSORV")))
            continue;
        if (g_str_equal(words[3], "REFRESH"))
            reply.count = 0;
        g_autofree char *point = words[4] ? g_strjoin(",", words[3], words[4], NULL) : NULL;
        if (point && add_move(&reply, talk, point) && words[5])
            reply.number = (int)g_ascii_strtoll(words[5], NULL, 10);
        reply.swaps = g_str_has_prefix(words[2], "SWAP") && *words[3] == 'Y';
        reply.is_given =
            g_str_has_prefix(words[2], "SWAP") || g_str_equal(words[2], last) || g_str_equal(words[3], last);
    }
    return reply;
}

static Reply ask_yixin_swap2(const Talk *talk)
{
    if (talk->stones->len > 0) {
        sw_driver_say(talk->driver, "yxboard");
        say_stones(talk, TRUE);
    }
    sw_driver_say(talk->driver, "yxswap2step%u", 1 + talk->stones->len / 2);
    return hear_yixin(talk, talk->stones->len == 0 ? "MOVE3" : "MOVE5");
}

static Reply ask_soosyrv_step(const Talk *talk, guint step, const char *last)
{
    guint offers = sw_position_turn(talk->request->position).offers_left;
    if (offers > 0)
        sw_driver_say(talk->driver, "yxsoosorvstep%u %u", step, offers);
    else
        sw_driver_say(talk->driver, "yxsoosorvstep%u", step);
    if (step > 1)
        say_stones(talk, FALSE);
    return hear_yixin(talk, last);
}

static Reply ask_soosyrv(const Talk *talk)
{
    SwTurn turn = sw_position_turn(talk->request->position);
    if (talk->stones->len == 0)
        return ask_soosyrv_step(talk, 1, "MOVE3");
    if (turn.acts_for_other)
        return ask_soosyrv_step(talk, 6, "MOVE5C");
    guint step = turn.offers_left > 0 ? 4 : 2;
    if (turn.choices & 1U << SW_CHOICE_SWAP) {
        Reply reply = ask_soosyrv_step(talk, step, "");
        if (!reply.is_given || reply.swaps)
            return reply;
    }
    return ask_soosyrv_step(talk, step + 1, step == 2 ? "MOVE4" : "DONE");
}

static SwAnalysis *create_answer(SwDecision decision, const SwMove *moves, guint count)
{
    SwAnalysis *analysis = sw_analysis_new();
    analysis->decision = decision;
    for (guint i = 0; i < MAX(count, 1); i++)
        sw_analysis_add(analysis, count > 0 ? moves[i] : SW_PASS);
    return analysis;
}

static SwAnalysis *follow_plan(SwGomocupPlan *plan, const SwPosition *position)
{
    SwMove move = plan->stones[0];
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_force(after, sw_position_turn(position).color, move);
    plan->before_stones = sw_position_hash(after);
    memmove(plan->stones, plan->stones + 1, --plan->stone_count * sizeof(SwMove));
    return create_answer((SwDecision){0}, &move, 1);
}

static SwAnalysis *interpret(SwGomocupPlan *plan, const Talk *talk, const Reply *reply)
{
    const SwPosition *position = talk->request->position;
    SwTurn turn = sw_position_turn(position);
    plan->number = reply->number;
    if (reply->swaps || (reply->count == 0 && !turn.bargains))
        return create_answer((SwDecision){turn.bargains  ? SW_CHOICE_SWAP
                                          : reply->swaps ? SW_CHOICE_TAKE_BLACK
                                                         : SW_CHOICE_TAKE_WHITE},
                             NULL, 0);
    if (turn.offers_left > 0 || reply->count < 2)
        return create_answer((SwDecision){0}, reply->moves, reply->count);

    plan->stone_count = MIN(reply->count, G_N_ELEMENTS(plan->stones));
    memcpy(plan->stones, reply->moves, plan->stone_count * sizeof(SwMove));
    plan->before_stones = sw_position_hash(position);
    return talk->stones->len > 0 ? create_answer((SwDecision){SW_CHOICE_ADD_TWO}, NULL, 0)
                                 : follow_plan(plan, position);
}

/* The protocols have no question for the middle of a step, which only taking back leads to. */
static gboolean starts_step(const SwPosition *position, guint stones)
{
    SwTurn turn = sw_position_turn(position);
    if (turn.offers_left > 0)
        return sw_position_overlay(position).offers.count == 0;
    return stones == 0 || (stones >= 3 && turn.stones_to_set == 0 && turn.highest_number == 0);
}

SwAnalysis *sw_gomocup_open(SwDriver *driver, SwGomocupPlan *plan, const SwRequest *request,
                            const GArray *stones, GError **error)
{
    const SwPosition *position = request->position;
    SwTurn turn = sw_position_turn(position);
    if (plan->stone_count > 0 && plan->before_stones == sw_position_hash(position) && !turn.choices)
        return follow_plan(plan, position);
    if (plan->number > 0 && plan->number <= (int)turn.highest_number)
        return create_answer((SwDecision){SW_CHOICE_NAME_NUMBER, plan->number}, NULL, 0);
    if (!starts_step(position, stones->len)) {
        sw_driver_cannot(driver, error);
        return NULL;
    }

    const SwLimits *limits = &request->limits;
    gint64 turn_us = limits->move_ms > 0 || limits->clock.running
                         ? sw_budget_start(request, SW_USUAL_MOVES_LEFT).deadline
                         : SW_DEFAULT_MOVE_MS * G_TIME_SPAN_MILLISECOND;
    Talk talk = {driver, request, stones,
                 g_get_monotonic_time() + 2 * turn_us + GRACE_MS * G_TIME_SPAN_MILLISECOND};
    Reply reply = turn.bargains      ? ask_soosyrv(&talk)
                  : is_yixin(driver) ? ask_yixin_swap2(&talk)
                                     : ask_swap2board(&talk);
    plan->is_ignorant = !reply.is_given;
    return reply.is_given ? interpret(plan, &talk, &reply) : NULL;
}
