#include "sw-go-mistake.h"

#include <math.h>

/* The network's mean over this many symmetries is steadier than one answer. */
#define VIEWS 4
#define NEAR 2
/* A local answer has to keep this share of the loss. */
#define LOCAL_SHARE 0.6

static SwGoProspect look_at(const SwGoMistake *mistake, const SwGoBoard *board)
{
    float share = (float)sw_go_sign(mistake->color) / VIEWS;
    SwGoProspect outlook = {0};

    for (int view = 0; view < VIEWS; view++) {
        SwGoEvaluation evaluation;

        sw_go_network_evaluate(mistake->network, board, 3 * view % SW_GO_SYMMETRIES, &evaluation);
        outlook.score += evaluation.score * share;
        SW_GO_FOR_EACH_POINT (board, point) {
            outlook.ownership[point] += evaluation.ownership[point] * share;
            outlook.policy[point] += evaluation.policy[point] / VIEWS;
        }
    }
    return outlook;
}

/* The network's choice within `radius` of a point, which is a pass only where no other move is legal. */
static int favourite(const SwGoBoard *board, const SwGoProspect *outlook, int center, int radius)
{
    int best = SW_GO_PASS;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (outlook->policy[point] > outlook->policy[best] && sw_go_distance(board, point, center) <= radius)
            best = point;
    }
    return best;
}

static int favourite_anywhere(const SwGoBoard *board, const SwGoProspect *outlook)
{
    return favourite(board, outlook, SW_GO_PASS, SW_GO_MAX_SIZE);
}

/* Gives the mean of the score and the ownership, now and after an answer, so that neither side has had
 * the last word. */
static double look_ahead(const SwGoMistake *mistake, const SwGoBoard *board, const SwGoProspect *now,
                         int answer, float *ownership)
{
    SwGoBoard next = sw_go_after_move(board, answer);
    SwGoProspect then = look_at(mistake, &next);

    SW_GO_FOR_EACH_POINT (board, point)
        ownership[point] = (now->ownership[point] + then.ownership[point]) / 2;
    return (now->score + then.score) / 2;
}

/* The same for a move, with the network's own answer to it. */
static double score_move(const SwGoMistake *mistake, const SwGoBoard *board, int move, float *ownership)
{
    SwGoBoard next = sw_go_after_move(board, move);
    SwGoProspect now = look_at(mistake, &next);

    return look_ahead(mistake, &next, &now, favourite_anywhere(&next, &now), ownership);
}

const SwCandidate *sw_go_best_of(const SwAnalysis *analysis, const SwPosition *position)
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

static void compare_lines(SwGoMistake *mistake, const SwCandidate *reply)
{
    mistake->after_outlook = look_at(mistake, mistake->after);
    mistake->reply = reply ? sw_go_point_from(mistake->after, reply->line[0].to)
                           : favourite_anywhere(mistake->after, &mistake->after_outlook);
    mistake->better_score = score_move(mistake, mistake->before, mistake->better, mistake->hoped);
    mistake->played_score =
        look_ahead(mistake, mistake->after, &mistake->after_outlook, mistake->reply, mistake->left);
}

static double score_pass(const SwGoMistake *mistake, const SwGoTerms *terms)
{
    SwGoBoard passed = sw_go_after_move(mistake->before, SW_GO_PASS);

    passed.passes = 0;
    /* The network counts area, by which any stone is worth a point. */
    return look_at(mistake, &passed).score + terms->counts_territory;
}

static double score_nearby(const SwGoMistake *mistake, const SwGoProspect *outlook)
{
    int nearby = favourite(mistake->before, outlook, mistake->move, NEAR);
    float ownership[SW_GO_MAX_POINTS];

    return nearby == mistake->move || nearby == SW_GO_PASS
               ? mistake->played_score
               : score_move(mistake, mistake->before, nearby, ownership);
}

bool sw_go_mistake_init(SwGoMistake *mistake, const SwMistake *source)
{
    const SwGoBoard *before = &sw_go_position(source->before)->board;
    const SwCandidate *better = sw_go_best_of(source->alternatives, source->before);
    const SwCandidate *reply = sw_go_best_of(source->replies, source->after);

    *mistake = (SwGoMistake){
        .before = before,
        .after = &sw_go_position(source->after)->board,
        .color = before->to_move,
        .move = sw_go_point_from(before, source->move.to),
        .previous = source->previous ? sw_go_point_from(before, source->previous->to) : SW_GO_PASS,
        .loss = better && reply ? (better->score - reply->score) * sw_go_sign(before->to_move) : NAN,
    };
    /* Records hold illegal moves, and moves out of turn. */
    if (sw_position_judge(source->before, source->move).verdict == SW_ILLEGAL ||
        mistake->after->to_move == before->to_move || (!better && !source->decided) ||
        (mistake->loss < (source->decided ? SW_GO_CLEAR_LOSS : SW_GO_SMALLEST_LOSS) &&
         mistake->move != SW_GO_PASS))
        return false;

    mistake->network = sw_go_network_new(sw_go_builtin_weights(), NULL, before);
    bool has_choice = better && !sw_move_equal(better->line[0], source->move);
    SwGoProspect outlook = has_choice && source->decided ? (SwGoProspect){0} : look_at(mistake, before);
    mistake->better =
        has_choice ? sw_go_point_from(before, better->line[0].to) : favourite_anywhere(before, &outlook);
    if (mistake->better == mistake->move)
        return false;

    mistake->instead = sw_go_after_move(before, mistake->better);
    compare_lines(mistake, reply);
    mistake->pass_score = score_pass(mistake, &sw_go_position(source->before)->terms);
    if (!source->decided)
        mistake->nearby_score = score_nearby(mistake, &outlook);
    if (has_choice && reply && source->alternatives->ownership && source->replies->ownership) {
        import_ownership(before, source->alternatives->ownership, mistake->hoped);
        import_ownership(before, source->replies->ownership, mistake->left);
    }
    if (isnan(mistake->loss))
        mistake->loss = mistake->better_score - mistake->played_score;
    return true;
}

bool sw_go_mistake_answer_locally(SwGoMistake *mistake)
{
    int answer = favourite(mistake->after, &mistake->after_outlook, mistake->better, NEAR);

    if (answer == SW_GO_PASS || sw_go_distance(mistake->after, mistake->reply, mistake->better) <= NEAR)
        return false;

    float left[SW_GO_MAX_POINTS] = {0};
    double score = score_move(mistake, mistake->after, answer, left);
    if (mistake->better_score - score < LOCAL_SHARE * mistake->loss)
        return false;
    mistake->reply = answer;
    memcpy(mistake->left, left, sizeof left);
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

SwFact sw_go_better_fact(SwGoFactId id, const SwGoMistake *mistake)
{
    SwFact fact = sw_go_point_fact(id, mistake->before, mistake->better);

    fact.better = sw_go_shown_line(mistake->before, mistake->better, NULL);
    return fact;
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
