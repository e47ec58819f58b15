#include "sw-go-coach.h"

#include <math.h>
#include <stdlib.h>

SwFact sw_go_chain_fact(const SwFactKind *kind, const SwGoBoard *board, int stone)
{
    SwFact fact = {kind, .numbers = {sw_go_stones(board, stone), sw_go_color(board, stone)}};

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
            ataris[count++] = sw_go_chain_fact(&sw_go_fact_atari, board, point);
    }
    qsort(ataris, count, sizeof(SwFact), compare_urgency);
    count = MIN(count, SW_MAX_THREATS);
    memcpy(threats, ataris, count * sizeof(SwFact));
    return count;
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

SwFact sw_go_explain(const SwMistake *mistake)
{
    const SwGoBoard *before = &sw_go_position(mistake->before)->board;
    const SwCandidate *better = best_of(mistake->alternatives, mistake->before);
    const SwCandidate *reply = best_of(mistake->replies, mistake->after);

    /* Records hold illegal moves, and moves out of turn. */
    if (!better || sw_position_judge(mistake->before, mistake->move).verdict == SW_ILLEGAL ||
        sw_go_position(mistake->after)->board.to_move == before->to_move)
        return (SwFact){0};

    SwGoMistake go = {
        .before = before,
        .after = &sw_go_position(mistake->after)->board,
        .instead = *before,
        .color = before->to_move,
        .move = sw_go_point_from(before, mistake->move.to),
        .better = sw_go_point_from(before, better->line[0].to),
        .reply = reply ? sw_go_point_from(before, reply->line[0].to) : SW_GO_PASS,
        .loss = reply ? (better->score - reply->score) * sw_go_sign(before->to_move) : NAN,
    };
    sw_go_board_play(&go.instead, go.color, go.better);
    if (reply && mistake->alternatives->ownership && mistake->replies->ownership) {
        import_ownership(before, mistake->alternatives->ownership, go.hoped);
        import_ownership(before, mistake->replies->ownership, go.left);
    }

    SwFact fact = sw_go_explain_tactics(&go);
    return fact.kind ? fact : sw_go_explain_territory(&go);
}
