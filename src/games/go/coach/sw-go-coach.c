#include "sw-go-coach.h"

#include "sw-go-imitation.h"
#include "sw-go-reasons.h"

#include <math.h>
#include <stdlib.h>

/* How much of an engine's line is shown, since its far end is hardly searched. */
#define ENGINE_MOVES 5
#define USUAL_GRADE (-15)
#define RANKS_STRONGER 4
/* A move that such a player finds this often is neither within reach nor beyond it. */
#define MIDDLING_CHANCE 0.07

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

static double reach_of(const SwGoBoard *board, int better, double grade)
{
    float policy[SW_GO_MAX_POINTS];

    if (better == SW_GO_PASS)
        return 0;
    sw_go_predict_person(board, (isnan(grade) ? USUAL_GRADE : grade) + RANKS_STRONGER, 0, policy);
    double reach = log10(MAX(policy[better], 1e-6) / MIDDLING_CHANCE);
    return CLAMP(reach, -1, 1);
}

static SwFact find_fact(const SwMistake *mistake)
{
    g_auto(SwGoMistake) go = {0};
    SwFact fact = sw_go_explain_last_capture(mistake);

    if (fact.kind || !sw_go_mistake_init(&go, mistake))
        return fact;
    fact = sw_go_choose_reason(&go, mistake->decided);
    /* Territory is beside the point in Capture Go. */
    if (sw_go_position(mistake->before)->terms.captures_to_win > 0 && fact.kind &&
        (!fact.kind->topic || fact.kind->topic->sight < SW_SIGHT_READING))
        return (SwFact){0};
    fact.reach = reach_of(go.before, go.better, mistake->grade);
    return fact;
}

SwFact sw_go_explain(const SwMistake *mistake)
{
    SwFact fact = find_fact(mistake);

    finish_line(&fact.punishment, mistake->after, mistake->replies);
    finish_line(&fact.better, mistake->before, mistake->alternatives);
    return mistake->decided && fact.better.length == 0 ? (SwFact){0} : fact;
}
