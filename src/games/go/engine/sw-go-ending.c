#include "sw-go-ending.h"

#include "sw-go-bent-four.h"
#include "sw-go-playout.h"

#include <math.h>

#define DEAD 0.2F
#define SAFE 0.3F
#define URGENT 0.5F
#define QUICK_PLAYOUTS 40
#define COUNTING_PLAYOUTS 600
#define NETWORK_SHARE 0.25F
#define FEW_OPEN_POINTS 3

static SwGoSet likely_dead(const SwGoBoard *board, const float *ownership)
{
    SwGoSet dead = {0};

    SW_GO_FOR_EACH_POINT (board, chain) {
        float total = 0;

        if (sw_go_color(board, chain) == SW_GO_EMPTY || sw_go_chain(board, chain) != chain)
            continue;
        SW_GO_FOR_EACH_STONE (board, chain, stone)
            total += ownership[stone] * (float)sw_go_sign(sw_go_color(board, chain));
        if (total > -DEAD * (float)sw_go_stones(board, chain))
            continue;
        SW_GO_FOR_EACH_STONE (board, chain, stone)
            sw_go_set_add(&dead, stone);
    }
    return dead;
}

/* The chains that the other side ends up with in most playouts, whoever starts. */
static SwGoSet dead_in_playouts(const SwRequest *request, const SwGoBoard *board, int playouts,
                                float *ownership)
{
    SwRandom random = {board->hash};
    SwGoBoard start;
    int played = 0;

    sw_go_board_copy(&start, board);
    memset(ownership, 0, board->end * sizeof(float));
    do {
        sw_go_board_play(&start, start.to_move, SW_GO_PASS);
        sw_go_play_out(&start, &random, ownership);
    } while (++played < playouts && (played < 8 || !sw_request_is_stopped(request)));
    SW_GO_FOR_EACH_POINT (board, point)
        ownership[point] /= (float)played;
    return likely_dead(board, ownership);
}

SwGoSet sw_go_find_dead(SwGoNetwork *network, const SwRequest *request, float *ownership)
{
    SwGoEvaluation evaluation;
    SwGoBoard board;

    sw_go_board_copy(&board, &sw_go_position(request->position)->board);
    dead_in_playouts(request, &board, COUNTING_PLAYOUTS, ownership);
    SW_GO_FOR_EACH_POINT (&board, point)
        ownership[point] *= 1 - NETWORK_SHARE;
    /* Every symmetry, with either side to move. */
    for (int view = 0; view < 2 * SW_GO_SYMMETRIES; view++) {
        sw_go_board_play(&board, board.to_move, SW_GO_PASS);
        sw_go_network_evaluate(network, &board, view / 2, &evaluation);
        SW_GO_FOR_EACH_POINT (&board, point)
            ownership[point] += evaluation.ownership[point] * NETWORK_SHARE / (2 * SW_GO_SYMMETRIES);
    }
    SwGoSet dead = likely_dead(&board, ownership);
    if (sw_go_position(request->position)->terms.counts_territory)
        sw_go_rule_on_bent_fours(&board, &dead);
    return dead;
}

SwGoSet sw_go_guess_dead(const SwRequest *request, const SwGoBoard *board)
{
    float ownership[SW_GO_MAX_POINTS];

    return dead_in_playouts(request, board, QUICK_PLAYOUTS, ownership);
}

double sw_go_final_lead(const SwRequest *request, const SwGoBoard *board)
{
    const SwGoTerms *terms = &sw_go_position(request->position)->terms;
    float ownership[SW_GO_MAX_POINTS];
    SwGoSet dead =
        terms->removes_dead ? dead_in_playouts(request, board, QUICK_PLAYOUTS / 2, ownership) : (SwGoSet){0};
    SwGoCount count;

    if (terms->counts_territory)
        sw_go_rule_on_bent_fours(board, &dead);
    sw_go_count(board, terms, &dead, &count);
    return sw_go_count_lead(&count);
}

static int count_stones(const SwGoBoard *board)
{
    int stones = 0;

    SW_GO_FOR_EACH_POINT (board, point)
        stones += sw_go_color(board, point) != SW_GO_EMPTY;
    return stones;
}

static int count_open_points(const SwGoBoard *board, const SwGoCount *count)
{
    int open = 0;

    SW_GO_FOR_EACH_POINT (board, point) {
        open += count->owner[point] == SW_GO_EMPTY && sw_go_board_is_legal(board, point) &&
                sw_go_board_liberties_after(board, board->to_move, point, 2) > 1;
    }
    return open;
}

static bool is_nearly_over(const SwGoPosition *position, const SwGoEvaluation *now)
{
    const SwGoBoard *board = &position->board;
    SwGoSet dead = likely_dead(board, now->ownership);
    SwGoCount count;

    sw_go_count(board, &position->terms, &dead, &count);
    return count_stones(board) >= sw_go_area(board) / 6 &&
           count_open_points(board, &count) <= sw_go_area(board) / 3;
}

/* Whether the playouts are sure of every point's owner, and the network sees nothing to defend. */
static bool is_settled(SwGoEvaluator *evaluator, const SwGoBoard *board, const SwGoCount *count,
                       const SwGoEvaluation *now, const float *ownership)
{
    SwGoEvaluation after_pass;
    SwGoBoard next = sw_go_after_move(board, SW_GO_PASS);

    sw_go_evaluate(evaluator, &next, &after_pass);
    SW_GO_FOR_EACH_POINT (board, point) {
        float owner = (float)sw_go_sign(count->owner[point]);
        float at_stake = fabsf(now->ownership[point] - after_pass.ownership[point]);

        if (owner != 0 && (ownership[point] * owner < SAFE || at_stake > URGENT))
            return false;
    }
    return true;
}

bool sw_go_is_overlong(const SwGoPosition *position)
{
    return position->history.length > 4U * sw_go_area(&position->board) + 100;
}

SwGoPassAdvice sw_go_advise_pass(SwGoEvaluator *evaluator, const SwRequest *request,
                                 const SwGoEvaluation *now)
{
    const SwGoPosition *position = sw_go_position(request->position);
    const SwGoBoard *board = &position->board;
    float ownership[SW_GO_MAX_POINTS];
    SwGoCount count;

    if (sw_go_is_overlong(position))
        return SW_GO_PASS_DUE;
    if (!is_nearly_over(position, now))
        return SW_GO_PASS_TOO_EARLY;

    SwGoSet dead = dead_in_playouts(request, board, QUICK_PLAYOUTS, ownership);
    sw_go_count(board, &position->terms, &dead, &count);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (!position->terms.removes_dead && count.owner[point] == board->to_move &&
            sw_go_set_has(&dead, point))
            return SW_GO_PASS_TOO_EARLY;
    }
    int open = count_open_points(board, &count);
    if (open == 0 && is_settled(evaluator, board, &count, now, ownership))
        return SW_GO_PASS_DUE;
    return open <= FEW_OPEN_POINTS ? SW_GO_PASS_POSSIBLE : SW_GO_PASS_TOO_EARLY;
}

bool sw_go_pass_gives_way(const SwGoPosition *position, const SwGoEvaluation *now, const float *ownership)
{
    const SwGoBoard *board = &position->board;

    SW_GO_FOR_EACH_POINT (board, point) {
        if ((now->ownership[point] - ownership[point]) * (float)sw_go_sign(board->to_move) > URGENT)
            return !sw_go_is_overlong(position);
    }
    return false;
}

bool sw_go_is_hopeless(const SwGoPosition *position, double win, double score, const float *ownership)
{
    const SwGoBoard *board = &position->board;
    double deficit = -score * sw_go_sign(board->to_move);
    double undecided = 0;

    SW_GO_FOR_EACH_POINT (board, point)
        undecided += 1 - ownership[point] * ownership[point];
    /* Whoever gives a handicap starts far behind, and expects to catch up. */
    double comeback = position->terms.handicap > 0 && board->to_move == SW_GO_WHITE ? 0.8 : 0.3;
    return sw_chance_for((SwColor)board->to_move, win) < 0.02 &&
           count_stones(board) > sw_go_area(board) / 3 &&
           deficit > sqrt(sw_go_area(board)) / 2 + comeback * undecided;
}
