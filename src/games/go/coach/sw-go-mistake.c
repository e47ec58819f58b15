#include "sw-go-mistake.h"

#include <math.h>

/* The network's mean over this many symmetries is steadier than one answer. */
#define VIEWS 4

SwGoOutlook sw_go_look_at(const SwGoMistake *mistake, const SwGoBoard *board)
{
    float share = (float)sw_go_sign(mistake->color) / VIEWS;
    float policy[SW_GO_MAX_POINTS] = {0};
    SwGoOutlook outlook = {0};

    for (int view = 0; view < VIEWS; view++) {
        SwGoEvaluation evaluation;

        sw_go_network_evaluate(mistake->network, board, 3 * view % SW_GO_SYMMETRIES, &evaluation);
        outlook.score += evaluation.score * share;
        SW_GO_FOR_EACH_POINT (board, point) {
            outlook.ownership[point] += evaluation.ownership[point] * share;
            policy[point] += evaluation.policy[point];
        }
    }
    SW_GO_FOR_EACH_POINT (board, point)
        outlook.move = policy[point] > policy[outlook.move] ? point : outlook.move;
    return outlook;
}

/* NULL unless the analysis has a best move, and the rules allow it. */
static const SwCandidate *best_of(const SwAnalysis *analysis, const SwPosition *position)
{
    const SwCandidate *best =
        analysis && analysis->candidates->len > 0 ? sw_analysis_candidate(analysis, 0) : NULL;

    return best && sw_position_judge(position, best->line[0]).verdict != SW_ILLEGAL ? best : NULL;
}

static void import_ownership(const SwGoBoard *board, const float *from, float *to)
{
    SW_GO_FOR_EACH_POINT (board, point)
        to[point] = from[sw_go_point_to(board, point)] * (float)sw_go_sign(board->to_move);
}

bool sw_go_mistake_init(SwGoMistake *mistake, const SwMistake *source)
{
    const SwGoBoard *before = &sw_go_position(source->before)->board;
    const SwCandidate *better = best_of(source->alternatives, source->before);
    const SwCandidate *reply = best_of(source->replies, source->after);

    *mistake = (SwGoMistake){
        .before = before,
        .after = &sw_go_position(source->after)->board,
        .color = before->to_move,
        .move = sw_go_point_from(before, source->move.to),
        .loss = better && reply ? (better->score - reply->score) * sw_go_sign(before->to_move) : NAN,
        .counts_territory = sw_go_position(source->before)->terms.counts_territory,
    };
    /* Records hold illegal moves, and moves out of turn. */
    if (sw_position_judge(source->before, source->move).verdict == SW_ILLEGAL ||
        mistake->after->to_move == before->to_move || (!better && !source->decided))
        return false;

    mistake->network = sw_go_network_new(sw_go_builtin_weights(), NULL, before);
    bool is_own_choice = !better || sw_move_equal(better->line[0], source->move);
    mistake->better =
        is_own_choice ? sw_go_look_at(mistake, before).move : sw_go_point_from(before, better->line[0].to);
    mistake->instead = sw_go_after_move(before, mistake->better);
    mistake->reply = reply ? sw_go_point_from(before, reply->line[0].to) : SW_GO_PASS;
    bool has_ownership = !is_own_choice && reply && source->alternatives->ownership && source->replies->ownership;
    if (has_ownership) {
        import_ownership(before, source->alternatives->ownership, mistake->hoped);
        import_ownership(before, source->replies->ownership, mistake->left);
    }
    if (has_ownership && !isnan(mistake->loss))
        return true;

    SwGoOutlook hoped = sw_go_look_at(mistake, &mistake->instead);
    SwGoOutlook left = sw_go_look_at(mistake, mistake->after);
    if (!has_ownership) {
        memcpy(mistake->hoped, hoped.ownership, sizeof hoped.ownership);
        memcpy(mistake->left, left.ownership, sizeof left.ownership);
    }
    if (is_own_choice || isnan(mistake->loss))
        mistake->loss = hoped.score - left.score;
    if (!reply)
        mistake->reply = left.move;
    return true;
}

void sw_go_mistake_clear(SwGoMistake *mistake)
{
    g_clear_pointer(&mistake->network, sw_go_network_free);
}

int sw_go_distance(const SwGoBoard *board, int a, int b)
{
    if (a == SW_GO_PASS || b == SW_GO_PASS)
        return SW_GO_MAX_SIZE;
    return MAX(ABS(sw_go_column(board, a) - sw_go_column(board, b)),
               ABS(sw_go_row(board, a) - sw_go_row(board, b)));
}

int sw_go_distance_to(const SwGoBoard *board, int point, const SwGoList *points)
{
    int nearest = SW_GO_MAX_SIZE;

    for (int i = 0; i < points->count; i++)
        nearest = MIN(nearest, sw_go_distance(board, point, points->points[i]));
    return nearest;
}

float sw_go_mean_over(const float *ownership, const SwGoList *points)
{
    float sum = 0;

    for (int i = 0; i < points->count; i++)
        sum += ownership[points->points[i]];
    return sum / (float)MAX(points->count, 1);
}

SwGoList sw_go_chain_list(const SwGoBoard *board, int stone)
{
    SwGoList stones = {0};

    sw_go_list_add_chain(&stones, board, stone);
    return stones;
}

/* Takes up to `gap` steps over empty points. */
static void reach_out(const SwGoBoard *board, int from, int gap, const SwGoSet *candidates, SwGoList *stones)
{
    int color = sw_go_color(board, stones->points[0]);

    SW_GO_FOR_EACH_NEIGHBOR (board, from, next) {
        if (sw_go_color(board, next) == color && sw_go_set_has(candidates, next))
            sw_go_list_add(stones, next);
        else if (gap > 0 && sw_go_color(board, next) == SW_GO_EMPTY)
            reach_out(board, next, sw_go_count_neighbors(board, next, sw_go_other(color)) ? 0 : gap - 1,
                      candidates, stones);
    }
}

SwGoList sw_go_cluster(const SwGoBoard *board, int stone, const SwGoSet *candidates)
{
    SwGoList stones = {0};

    sw_go_list_add(&stones, stone);
    for (int i = 0; i < stones.count; i++)
        reach_out(board, stones.points[i], 2, candidates, &stones);
    return stones;
}

SwFact sw_go_point_fact(SwGoFactId id, const SwGoBoard *board, int point)
{
    return (SwFact){sw_go_fact_kinds[id], {sw_go_point_to(board, point)}, 1};
}

SwFact sw_go_stones_fact(SwGoFactId id, const SwGoBoard *board, const SwGoList *stones)
{
    SwFact fact = sw_go_point_fact(id, board, stones->points[0]);

    fact.numbers[0] = stones->count;
    sw_go_light(&fact, board, stones);
    return fact;
}

void sw_go_light(SwFact *fact, const SwGoBoard *board, const SwGoList *points)
{
    int first = sw_go_point_from(board, fact->points[0]);

    for (int ring = 1; ring < SW_GO_MAX_SIZE; ring++) {
        for (int i = 0; i < points->count; i++) {
            if (sw_go_distance(board, first, points->points[i]) == ring)
                sw_fact_add_point(fact, sw_go_point_to(board, points->points[i]));
        }
    }
}

SwShownLine sw_go_shown_line(const SwGoBoard *board, int move, const SwGoReading *then)
{
    SwShownLine line = {{sw_go_move_to(board, move)}, 1};

    for (int i = 0; then && i < then->line_length; i++)
        sw_shown_line_add(&line, sw_go_move_to(board, then->line[i]));
    return line;
}
