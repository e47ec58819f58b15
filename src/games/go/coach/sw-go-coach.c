#include "sw-go-coach.h"

#include "sw-go-reasons.h"

#include <stdlib.h>

/* How much of an engine's line is shown, since its far end is hardly searched. */
#define ENGINE_MOVES 5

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

/* In each list the first that holds is given. They end at NULL. */
static const FightReason read_reasons[] = {sw_go_explain_death, sw_go_explain_capture, NULL};
static const FightReason compared_reasons[] = {sw_go_explain_broken_ladder, sw_go_explain_cut,
                                               sw_go_explain_danger,        sw_go_explain_weakness,
                                               sw_go_explain_border,        NULL};
static const FightReason dangers[] = {sw_go_explain_danger, NULL};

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

/* What the comparison of the two lines shows, the most telling first. `local` may be NULL. */
static SwFact judge(const SwGoMistake *mistake, const SwGoMistake *local)
{
    SwFact fact = explain_fight(mistake, compared_reasons);

    if (!fact.kind)
        fact = sw_go_explain_waste(mistake);
    if (!fact.kind && local)
        fact = explain_fight(local, compared_reasons);
    if (!fact.kind)
        fact = sw_go_explain_size(mistake);
    return fact.kind ? fact : sw_go_explain_key_point(local ? local : mistake);
}

static SwFact find_reason(const SwGoMistake *mistake)
{
    bool is_confirmed = sw_go_is_confirmed(mistake);
    SwFact fact = is_confirmed ? sw_go_explain_ko(mistake) : (SwFact){0};

    if (!fact.kind)
        fact = explain_fight(mistake, read_reasons);
    if (fact.kind)
        return fact;

    SwGoMistake local = *mistake;
    bool has_local = sw_go_mistake_answer_locally(&local);
    if (has_local)
        fact = explain_fight(&local, read_reasons);
    if (fact.kind)
        return fact;
    /* The network can be blind to a group's death that a stronger engine sees. */
    return is_confirmed ? judge(mistake, has_local ? &local : NULL) : explain_fight(mistake, dangers);
}

SwFact sw_go_choose_reason(const SwGoMistake *mistake, bool only_oversights)
{
    SwFact fact = sw_go_explain_eyeless_pass(mistake);

    if (!fact.kind && mistake->loss >= SW_GO_CLEAR_LOSS)
        fact = only_oversights ? explain_fight(mistake, read_reasons) : find_reason(mistake);
    if (fact.kind || only_oversights || mistake->loss < SW_GO_SMALLEST_LOSS)
        return fact;
    fact = sw_go_explain_early_pass(mistake);
    return fact.kind ? fact : sw_go_explain_region(mistake);
}

/* Lets the engine go on from a lone move that captures nothing. Reading knows no superko, so the line ends
 * where the game's own rules would stop it. */
static void finish_line(SwShownLine *line, const SwPosition *start, const SwAnalysis *analysis)
{
    const SwGoBoard *board = &sw_go_position(start)->board;
    const SwCandidate *best = sw_go_best_of(analysis, start);
    g_autoptr(SwPosition) position = sw_position_copy(start);
    guint length = 0;

    if (line->length == 1 && best && sw_move_equal(best->line[0], line->moves[0]) &&
        !sw_move_is_pass(best->line[0]) &&
        sw_go_board_captures(board, board->to_move, sw_go_point_from(board, best->line[0].to)) == 0) {
        for (guint i = 1; i < MIN(best->line_length, ENGINE_MOVES); i++)
            sw_shown_line_add(line, best->line[i]);
    }
    while (length < line->length && sw_position_judge(position, line->moves[length]).verdict != SW_ILLEGAL)
        sw_position_play(position, line->moves[length++]);
    line->length = length;
}

SwFact sw_go_explain(const SwMistake *source)
{
    g_auto(SwGoMistake) mistake = {0};

    if (!sw_go_mistake_init(&mistake, source))
        return (SwFact){0};

    SwFact fact = sw_go_choose_reason(&mistake, source->decided);
    finish_line(&fact.punishment, source->after, source->replies);
    finish_line(&fact.better, source->before, source->alternatives);
    return source->decided && fact.better.length == 0 ? (SwFact){0} : fact;
}
