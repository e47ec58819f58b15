#include "sw-go-coach.h"

#include "sw-go-reasons.h"

#include <stdlib.h>

#define CLEAR_LOSS 3

static SwFact atari_fact(const SwGoBoard *board, int stone)
{
    SwFact fact = {&sw_go_fact_atari, .numbers = {sw_go_stones(board, stone), sw_go_color(board, stone)}};

    SW_GO_FOR_EACH_STONE (board, stone, member)
        sw_fact_add_point(&fact, sw_go_point_to(board, member));
    return fact;
}

static int compare_urgency(const void *a, const void *b)
{
    const SwFact *first = a;
    const SwFact *second = b;
    int larger = second->numbers[0] - first->numbers[0];

    return larger ? larger : first->points[0] - second->points[0];
}

guint sw_go_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS])
{
    const SwGoBoard *board = &sw_go_position(position)->board;
    SwFact ataris[SW_GO_MAX_AREA];
    SwGoSet seen = {0};
    guint count = 0;

    if (!sw_turn_takes_moves(sw_position_turn(position)))
        return 0;
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_is_stone(sw_go_color(board, point)) && sw_go_liberties(board, point) == 1 &&
            sw_go_set_add(&seen, sw_go_chain(board, point)))
            ataris[count++] = atari_fact(board, point);
    }
    qsort(ataris, count, sizeof(SwFact), compare_urgency);
    count = MIN(count, SW_MAX_THREATS);
    memcpy(threats, ataris, count * sizeof(SwFact));
    return count;
}

typedef SwFact (*FightReason)(const SwGoFight *fight);

/* In each list the first that holds is given. Both end at NULL. */
static const FightReason read_reasons[] = {sw_go_explain_capture, sw_go_explain_death, NULL};
static const FightReason compared_reasons[] = {sw_go_explain_broken_ladder, sw_go_explain_cut, sw_go_explain_danger,
                                               sw_go_explain_weakness, sw_go_explain_border, NULL};

static SwFact explain_fight(const SwGoMistake *mistake, const FightReason *reasons)
{
    SwGoFight allowed, missed;
    SwFact fact = {0};

    sw_go_fight_init(&allowed, mistake, false);
    sw_go_fight_init(&missed, mistake, true);
    for (; !fact.kind && *reasons; reasons++) {
        fact = (*reasons)(&allowed);
        if (!fact.kind)
            fact = (*reasons)(&missed);
    }
    if (fact.kind && fact.punishment.length == 0)
        fact.punishment = sw_go_shown_line(mistake->after, mistake->reply, NULL);
    return fact;
}

/* A judgement needs a clear loss, which the network sees as well as the engine. */
static bool is_confirmed(const SwGoMistake *mistake)
{
    return mistake->loss >= CLEAR_LOSS && mistake->better_score - mistake->played_score >= CLEAR_LOSS;
}

static SwFact find_reason(const SwGoMistake *mistake, bool only_plain)
{
    SwFact fact = sw_go_explain_eyeless_pass(mistake);

    if (fact.kind || mistake->loss < SW_GO_SMALLEST_LOSS)
        return fact;
    if (!only_plain && is_confirmed(mistake) && (fact = sw_go_explain_ko(mistake)).kind)
        return fact;
    if ((fact = explain_fight(mistake, read_reasons)).kind || only_plain)
        return fact;

    SwGoMistake local = *mistake;
    bool has_local = sw_go_mistake_answer_locally(&local);
    if (has_local && (fact = explain_fight(&local, read_reasons)).kind)
        return fact;
    if (is_confirmed(mistake) &&
        ((fact = explain_fight(mistake, compared_reasons)).kind || (fact = sw_go_explain_waste(mistake)).kind ||
         (has_local && (fact = explain_fight(&local, compared_reasons)).kind) ||
         (fact = sw_go_explain_size(mistake)).kind))
        return fact;
    return sw_go_explain_region(mistake);
}

SwFact sw_go_explain(const SwMistake *source)
{
    g_auto(SwGoMistake) mistake = {0};

    return sw_go_mistake_init(&mistake, source) ? find_reason(&mistake, source->decided) : (SwFact){0};
}
