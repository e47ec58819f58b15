#include "sw-go-coach.h"

#include "sw-go-reasons.h"

#include <stdlib.h>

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

/* Exactly one of the two is set. */
typedef struct {
    SwFact (*of_fight)(const SwGoFight *fight);
    SwFact (*of_move)(const SwGoMistake *mistake);
} Reason;

/* The first that holds is given: what can be read out, then what is compared, then mere amounts. */
static const Reason reasons[] = {
    {.of_move = sw_go_explain_eyeless_pass},
    {.of_move = sw_go_explain_ko},
    {sw_go_explain_capture},
    {sw_go_explain_death},
    {sw_go_explain_broken_ladder},
    {sw_go_explain_cut},
    {sw_go_explain_danger},
    {.of_move = sw_go_explain_waste},
    {sw_go_explain_weakness},
    {sw_go_explain_border},
    {.of_move = sw_go_explain_size},
    {.of_move = sw_go_explain_region},
};

static SwFact find_reason(const SwGoMistake *mistake)
{
    SwGoFight allowed, missed;
    SwFact fact = {0};

    sw_go_fight_init(&allowed, mistake, false);
    sw_go_fight_init(&missed, mistake, true);
    for (const Reason *reason = reasons; !fact.kind && reason < reasons + G_N_ELEMENTS(reasons); reason++) {
        fact = reason->of_move ? reason->of_move(mistake) : reason->of_fight(&allowed);
        if (!fact.kind && reason->of_fight)
            fact = reason->of_fight(&missed);
    }
    return fact;
}

SwFact sw_go_explain(const SwMistake *source)
{
    g_auto(SwGoMistake) mistake = {0};

    if (!sw_go_mistake_init(&mistake, source) || mistake.loss < SW_GO_SMALLEST_LOSS)
        return (SwFact){0};
    return find_reason(&mistake);
}
