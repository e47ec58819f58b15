#include "sw-go-coach.h"

#include <math.h>

/* Ownership runs from -1 to 1. */
#define LIKELY 0.3F
#define SWING 0.7F
#define SURE 0.8F
#define SMALLEST_GROUP 3
/* Less is within an engine's error. */
#define SMALLEST_LOSS 1.5
/* A region is named where it holds this share of the loss. */
#define LOCAL_SHARE 0.6

static SwFact point_fact(SwGoFactId id, const SwGoBoard *board, int point, double number)
{
    return (SwFact){sw_go_fact_kinds[id],
                    {sw_go_point_to(board, point)},
                    1,
                    {(int)lround(fmin(number, 2 * SW_GO_MAX_AREA))}};
}

static float lost_at(const SwGoMistake *mistake, int point)
{
    return mistake->hoped[point] - mistake->left[point];
}

/* One of the mover's stones that goes from alive to probably dead, or an enemy's that goes the other way. */
static bool is_turned(const SwGoMistake *mistake, int stone)
{
    return sw_go_is_stone(sw_go_color(mistake->after, stone)) &&
           sw_go_color(mistake->after, stone) == sw_go_color(mistake->before, stone) &&
           mistake->hoped[stone] > LIKELY && mistake->left[stone] < 0 && lost_at(mistake, stone) > SWING;
}

static int distance(const SwGoBoard *board, int a, int b)
{
    return MAX(ABS(sw_go_column(board, a) - sw_go_column(board, b)),
               ABS(sw_go_row(board, a) - sw_go_row(board, b)));
}

/* Gathers the turned stones of one colour that are at most a jump apart. */
static SwFact turned_group(const SwGoMistake *mistake, int first, SwGoSet *seen)
{
    const SwGoBoard *board = mistake->before;
    int color = sw_go_color(board, first);
    SwFact fact = {
        sw_go_fact_kinds[color == mistake->color ? SW_GO_FACT_ENDANGERS_GROUP : SW_GO_FACT_SPARES_GROUP]};
    int stones[SW_GO_MAX_AREA] = {first};
    int count = 1;

    for (int i = 0; i < count; i++) {
        sw_fact_add_point(&fact, sw_go_point_to(board, stones[i]));
        SW_GO_FOR_EACH_POINT (board, point) {
            if (sw_go_color(board, point) == color && distance(board, point, stones[i]) <= 2 &&
                is_turned(mistake, point) && sw_go_set_add(seen, point))
                stones[count++] = point;
        }
    }
    fact.numbers[0] = count;
    return fact;
}

static SwFact explain_groups(const SwGoMistake *mistake)
{
    SwFact largest = {0};
    SwGoSet seen = {0};

    SW_GO_FOR_EACH_POINT (mistake->before, point) {
        if (!is_turned(mistake, point) || !sw_go_set_add(&seen, point))
            continue;
        SwFact fact = turned_group(mistake, point, &seen);
        if (fact.numbers[0] >= SMALLEST_GROUP && fact.numbers[0] > largest.numbers[0])
            largest = fact;
    }
    return largest;
}

/* Whether the move's point and all around it are sure to be one side's, with this move or the better one. */
static bool is_in_settled_area(const SwGoMistake *mistake, float side)
{
    SW_GO_FOR_EACH_POINT (mistake->before, point) {
        if (distance(mistake->before, point, mistake->move) <= 1 &&
            MIN(mistake->hoped[point] * side, mistake->left[point] * side) < SURE)
            return false;
    }
    return true;
}

static int reach(const SwGoBoard *board)
{
    return MAX(MIN(board->width, board->height) / 5, 2);
}

static float lost_around(const SwGoMistake *mistake, int center, int radius)
{
    float lost = 0;

    SW_GO_FOR_EACH_POINT (mistake->before, point)
        lost += distance(mistake->before, point, center) <= radius ? lost_at(mistake, point) : 0;
    return lost;
}

static SwFact explain_region(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    int center = SW_GO_PASS;
    float worst = 0;

    /* The nearer points count several times, which finds the middle of the loss. */
    SW_GO_FOR_EACH_POINT (board, point) {
        float lost = lost_at(mistake, point) <= 0
                         ? 0
                         : lost_around(mistake, point, reach(board)) + lost_around(mistake, point, 1) +
                               lost_at(mistake, point);

        if (lost > worst) {
            worst = lost;
            center = point;
        }
    }
    double local = center == SW_GO_PASS ? 0 : lost_around(mistake, center, reach(board));
    if (local < MAX(LOCAL_SHARE * mistake->loss, SMALLEST_LOSS))
        return (SwFact){0};

    SwFact fact = point_fact(SW_GO_FACT_LOSES_POINTS, board, center, MIN(local, mistake->loss));
    for (int ring = 1; ring <= reach(board); ring++) {
        SW_GO_FOR_EACH_POINT (board, point) {
            if (distance(board, point, center) == ring &&
                lost_at(mistake, point) > lost_at(mistake, center) / 2)
                sw_fact_add_point(&fact, sw_go_point_to(board, point));
        }
    }
    return fact;
}

SwFact sw_go_explain_territory(const SwGoMistake *mistake)
{
    if (isnan(mistake->loss) || mistake->loss < SMALLEST_LOSS)
        return (SwFact){0};

    SwFact group = explain_groups(mistake);
    if (group.kind)
        return group;
    if (mistake->move == SW_GO_PASS && mistake->better != SW_GO_PASS)
        return point_fact(SW_GO_FACT_EARLY_PASS, mistake->before, mistake->better, mistake->loss);
    if (mistake->move != SW_GO_PASS && is_in_settled_area(mistake, 1))
        return point_fact(SW_GO_FACT_NEEDLESS_STONE, mistake->before, mistake->move, 0);
    if (mistake->move != SW_GO_PASS && is_in_settled_area(mistake, -1))
        return point_fact(SW_GO_FACT_DOOMED_STONE, mistake->before, mistake->move, 0);
    return explain_region(mistake);
}
