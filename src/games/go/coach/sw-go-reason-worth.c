/* Moves that achieve little where they stand, while the better move is elsewhere. */
#include "sw-go-reasons.h"

#include <math.h>

#define DEAD (-0.6F)
/* Stones that are less surely dead leave threats behind, so taking them is no waste. */
#define BEYOND_HELP 0.9F
/* A move this far from the better one is another plan. */
#define ELSEWHERE 3
/* A small move is worth at most this share of the large one. */
#define SMALL_SHARE 0.75
/* A move this near to another answers it. */
#define NEAR 2
/* In points, of which this many are within the network's error. */
#define NEXT_TO_NOTHING 3
/* A move that is worth this many points is not small. */
#define URGENT 10
/* A move only forces where less than this share of the loss lies around it. */
#define FORCING_SHARE 0.3
#define SMALLEST_GROUP 4
/* The opening lasts until this share of the board is covered. */
#define OPENING_SHARE 0.2
/* A region is named where it holds this share of the loss. */
#define LOCAL_SHARE 0.6

static int whole_points(double points)
{
    return (int)lround(fmin(points, 2 * SW_GO_MAX_AREA));
}

/* Whether the move's point and all around it are sure to be one side's, with this move or the better one. */
static bool is_in_settled_area(const SwGoMistake *mistake, float side)
{
    SW_GO_FOR_EACH_POINT (mistake->before, point) {
        if (sw_go_distance(mistake->before, point, mistake->move) <= 1 &&
            MIN(mistake->hoped[point] * side, mistake->left[point] * side) < SW_GO_SURE)
            return false;
    }
    return true;
}

/* The stones of one colour beside the move whose ownership, in both lines, lies within the bounds. */
static SwGoList find_beside(const SwGoMistake *mistake, int color, float least, float most)
{
    const SwGoBoard *board = mistake->before;
    SwGoSet candidates = {0};

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == color && MIN(mistake->hoped[point], mistake->left[point]) >= least &&
            MAX(mistake->hoped[point], mistake->left[point]) <= most)
            sw_go_set_add(&candidates, point);
    }
    for (int way = 0; way < 8; way++) {
        if (sw_go_set_has(&candidates, mistake->move + board->steps[way]))
            return sw_go_cluster(board, mistake->move + board->steps[way], &candidates);
    }
    return (SwGoList){0};
}

static SwFact name_waste(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    SwGoList stones = find_beside(mistake, mistake->color, -1, DEAD);

    if (stones.count >= 2 && mistake->left[mistake->move] < DEAD)
        return sw_go_stones_fact(SW_GO_FACT_SAVES_DEAD_STONES, board, &stones);
    if (is_in_settled_area(mistake, -1))
        return sw_go_point_fact(SW_GO_FACT_DOOMED_STONE, board, mistake->move);
    if (mistake->hoped[mistake->move] < -DEAD)
        return (SwFact){0};

    stones = find_beside(mistake, sw_go_other(mistake->color), BEYOND_HELP, 1);
    if (stones.count > 0)
        return sw_go_stones_fact(SW_GO_FACT_TAKES_DEAD_STONES, board, &stones);
    stones = find_beside(mistake, mistake->color, SW_GO_SURE, 1);
    if (stones.count >= SMALLEST_GROUP)
        return sw_go_stones_fact(SW_GO_FACT_SETTLED_GROUP, board, &stones);
    if (is_in_settled_area(mistake, 1))
        return sw_go_point_fact(SW_GO_FACT_NEEDLESS_STONE, board, mistake->move);
    return (SwFact){0};
}

SwFact sw_go_explain_waste(const SwGoMistake *mistake)
{
    if (mistake->move == SW_GO_PASS ||
        sw_go_distance(mistake->before, mistake->move, mistake->better) < ELSEWHERE ||
        mistake->played_score - mistake->pass_score > NEXT_TO_NOTHING)
        return (SwFact){0};
    return name_waste(mistake);
}

/* A stone on the first or second line that is in no close fight, while most of the board is open. */
static bool is_low_too_early(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    int chains[4];
    int stones = 0;

    SW_GO_FOR_EACH_POINT (board, point)
        stones += sw_go_color(board, point) != SW_GO_EMPTY;
    if (stones > OPENING_SHARE * sw_go_area(board) || sw_go_board_line(board, mistake->move) > 2 ||
        sw_go_board_line(board, mistake->better) <= 2)
        return false;
    for (int color = SW_GO_BLACK; color <= SW_GO_WHITE; color++) {
        for (int i = sw_go_board_adjacent_chains(board, mistake->move, color, chains); i-- > 0;) {
            if (sw_go_liberties(board, chains[i]) <= 2)
                return false;
        }
    }
    return true;
}

/* Where the move was played among these points, too little ground changes hands to add up to the loss. */
static bool is_main_stake(const SwGoMistake *mistake, const SwGoList *points)
{
    SwGoClash clash;

    sw_go_clash_init(&clash, mistake, false);
    return sw_go_distance_to(mistake->before, mistake->move, points) <= NEAR
               ? sw_go_stands_out(&clash, points)
               : sw_go_matters(&clash, points);
}

SwFact sw_go_explain_early_pass(const SwGoMistake *mistake)
{
    if (mistake->move != SW_GO_PASS)
        return (SwFact){0};

    SwFact fact = sw_go_better_fact(SW_GO_FACT_EARLY_PASS, mistake);
    fact.numbers[0] = whole_points(mistake->loss);
    return fact;
}

static float lost_around(const SwGoMistake *mistake, int center, int radius)
{
    float lost = 0;

    SW_GO_FOR_EACH_POINT (mistake->before, point)
        lost += sw_go_distance(mistake->before, point, center) <= radius ? sw_go_lost_at(mistake, point) : 0;
    return lost;
}

/* Size is a poor lesson where both moves may belong to one fight, the one played is urgent too, or the better
 * one only forces an answer. */
static bool is_more_than_size(const SwGoMistake *mistake, double worth)
{
    return sw_go_distance(mistake->before, mistake->move, mistake->better) == ELSEWHERE || worth >= URGENT ||
           lost_around(mistake, mistake->better, ELSEWHERE) < FORCING_SHARE * mistake->loss;
}

SwFact sw_go_explain_size(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;

    if (mistake->move == SW_GO_PASS || mistake->better == SW_GO_PASS ||
        sw_go_distance(board, mistake->move, mistake->better) < ELSEWHERE)
        return (SwFact){0};

    /* A move is worth what it gains over a pass. */
    double small = mistake->played_score - mistake->pass_score;
    double large = small + sw_go_likely_loss(mistake);
    if (small < -NEXT_TO_NOTHING || small > SMALL_SHARE * large)
        return (SwFact){0};

    if (is_low_too_early(mistake)) {
        SwFact fact = sw_go_point_fact(SW_GO_FACT_LOW_TOO_EARLY, board, mistake->move);

        fact.numbers[0] = sw_go_board_line(board, mistake->move);
        fact.is_doubtful = is_more_than_size(mistake, small);
        return fact;
    }

    /* The place was right where a move beside it makes up half of the loss, or the better one answers too. */
    bool answers = sw_go_distance(board, mistake->move, mistake->previous) <= NEAR;
    if (mistake->nearby_score - mistake->played_score > (large - small) / 2 ||
        (answers && sw_go_distance(board, mistake->better, mistake->previous) <= ELSEWHERE))
        return (SwFact){0};

    SwFact fact = sw_go_better_fact(answers ? SW_GO_FACT_NEEDLESS_ANSWER : SW_GO_FACT_SMALL_MOVE, mistake);
    sw_fact_add_point(&fact, sw_go_point_to(board, mistake->move));
    fact.numbers[0] = whole_points(large);
    fact.numbers[1] = whole_points(fmax(small, 0));
    fact.is_doubtful = is_more_than_size(mistake, small);
    return fact;
}

SwFact sw_go_explain_neglect(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    SwGoList fight = {0};

    if (mistake->move == SW_GO_PASS || sw_go_distance(board, mistake->better, mistake->previous) > NEAR ||
        sw_go_distance(board, mistake->reply, mistake->better) > NEAR ||
        sw_go_distance(board, mistake->move, mistake->previous) <= ELSEWHERE ||
        sw_go_distance(board, mistake->move, mistake->better) <= ELSEWHERE)
        return (SwFact){0};
    sw_go_list_add(&fight, mistake->better);
    sw_go_list_add(&fight, mistake->reply);
    if (!is_main_stake(mistake, &fight))
        return (SwFact){0};

    SwFact fact = sw_go_point_fact(SW_GO_FACT_MISSES_ANSWER, board, mistake->previous);
    fact.punishment = sw_go_shown_line(mistake->after, mistake->reply, NULL);
    return fact;
}

SwFact sw_go_explain_key_point(const SwGoMistake *mistake)
{
    SwGoList point = {0};

    if (mistake->move == SW_GO_PASS || mistake->better == SW_GO_PASS || mistake->reply != mistake->better)
        return (SwFact){0};
    sw_go_list_add(&point, mistake->better);
    if (!is_main_stake(mistake, &point))
        return (SwFact){0};

    SwFact fact = sw_go_better_fact(SW_GO_FACT_KEY_POINT, mistake);
    fact.punishment = fact.better;
    return fact;
}

static int reach(const SwGoBoard *board)
{
    return MAX(MIN(board->width, board->height) / 5, 2);
}

SwFact sw_go_explain_region(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    int center = SW_GO_PASS;
    float worst = 0;

    /* The nearer points count several times, which finds the middle of the loss. */
    SW_GO_FOR_EACH_POINT (board, point) {
        float lost = sw_go_lost_at(mistake, point) <= 0
                         ? 0
                         : lost_around(mistake, point, reach(board)) + lost_around(mistake, point, 1) +
                               sw_go_lost_at(mistake, point);

        if (lost > worst) {
            worst = lost;
            center = point;
        }
    }
    double local = center == SW_GO_PASS ? 0 : lost_around(mistake, center, reach(board));
    /* Far from both moves, the lines differ only by where each happens to turn next. */
    int distance =
        MIN(sw_go_distance(board, center, mistake->move), sw_go_distance(board, center, mistake->better));
    if (local < MAX(LOCAL_SHARE * mistake->loss, SW_GO_SMALLEST_LOSS) || distance > reach(board) + NEAR)
        return (SwFact){0};

    SwFact fact = sw_go_point_fact(SW_GO_FACT_LOSES_POINTS, board, center);
    SwGoList lost = {0};
    fact.numbers[0] = whole_points(MIN(local, mistake->loss));
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_distance(board, point, center) <= reach(board) &&
            sw_go_lost_at(mistake, point) > sw_go_lost_at(mistake, center) / 2)
            sw_go_list_add(&lost, point);
    }
    sw_go_light(&fact, board, &lost);
    return fact;
}
