/* Gaps that one side should close and the other push through: between stones, and in a border. */
#include "sw-go-reasons.h"

#define NODES 400
/* Ground that is this much one's own carries a connection. */
#define PASSABLE 0.1F
/* What the weaker part has to lose for the cut to count. */
#define HURT 0.4F
#define TERRITORY 0.5F
#define TERRITORY_SWING 0.45F
#define SMALLEST_TERRITORY 3
/* The territory itself has to hold this share of the loss. */
#define TERRITORY_SHARE 0.4
#define NEAR 2

/* All that a stone is joined to, over the defender's stones and ground. */
static SwGoList find_joined(const SwGoClash *clash, const SwGoBoard *board, const float *ownership, int stone)
{
    SwGoList joined = {0};

    sw_go_list_add(&joined, stone);
    for (int i = 0; i < joined.count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, joined.points[i], next) {
            if (sw_go_color(board, next) == clash->defender ||
                (ownership[next] > PASSABLE && sw_go_distance(board, next, clash->attack) <= NEAR))
                sw_go_list_add(&joined, next);
        }
    }
    return joined;
}

static bool can_connect(const SwGoClash *clash, int stone, int other)
{
    int liberties[SW_GO_MAX_AREA];
    int chains[4];

    for (int i = sw_go_board_find_liberties(&clash->struck, stone, liberties, SW_GO_MAX_AREA); i-- > 0;) {
        for (int j = sw_go_board_adjacent_chains(&clash->struck, liberties[i], clash->defender, chains);
             j-- > 0;) {
            if (chains[j] == sw_go_chain(&clash->struck, other) &&
                sw_go_board_liberties_after(&clash->struck, clash->defender, liberties[i], 2) == 2)
                return true;
        }
    }
    return false;
}

static bool is_cut_off(const SwGoClash *clash, int weak, int other)
{
    SwGoList together = find_joined(clash, &clash->guarded, clash->held, weak);
    SwGoList apart = find_joined(clash, &clash->struck, clash->fallen, weak);

    return sw_go_set_has(&together.set, other) && !sw_go_set_has(&apart.set, other) &&
           !can_connect(clash, weak, other);
}

/* Whether the attack stands between the two points, or on the corner of their diagonal. */
static bool parts(const SwGoClash *clash, int a, int b)
{
    const SwGoBoard *board = clash->open;
    int column = sw_go_column(board, clash->attack), row = sw_go_row(board, clash->attack);

    return (sw_go_column(board, a) - column) * (sw_go_column(board, b) - column) <= 0 &&
           (sw_go_row(board, a) - row) * (sw_go_row(board, b) - row) <= 0;
}

static bool is_old_defender(const SwGoClash *clash, int point)
{
    return sw_go_color(&clash->struck, point) == clash->defender &&
           sw_go_color(&clash->guarded, point) == clash->defender;
}

SwFact sw_go_explain_cut(const SwGoClash *clash)
{
    const SwGoBoard *board = &clash->struck;

    if (sw_go_color(board, clash->attack) != clash->attacker ||
        clash->fallen[clash->attack] > -SW_GO_LIKELY ||
        sw_go_distance(board, clash->attack, clash->guard) > 1)
        return (SwFact){0};
    for (int first = 0; first < 8; first++) {
        int weak = clash->attack + board->steps[first];

        if (!is_old_defender(clash, weak) || sw_go_swing(clash, weak) < HURT)
            continue;
        for (int second = 0; second < 8; second++) {
            int other = clash->attack + board->steps[second];

            if (!is_old_defender(clash, other) || (first >= 4 && second >= 4) || !parts(clash, weak, other) ||
                !is_cut_off(clash, weak, other))
                continue;
            SwGoList stones = sw_go_chain_list(board, weak);
            if (!sw_go_matters(clash, &stones) ||
                sw_go_read_capture(board, clash->attack, clash->defender, NODES).fate == SW_GO_FATE_DEAD)
                continue;

            SwFact fact = sw_go_point_fact(clash->missed ? SW_GO_FACT_MISSES_CUT : SW_GO_FACT_ALLOWS_CUT,
                                           board, clash->attack);
            sw_go_list_add_chain(&stones, board, other);
            sw_go_light(&fact, board, &stones);
            sw_go_show_clash(clash, &fact, sw_go_shown_line(board, clash->attack, NULL), NULL);
            return fact;
        }
    }
    return (SwFact){0};
}

static bool is_lost_territory(const SwGoClash *clash, int point)
{
    return sw_go_color(clash->open, point) == SW_GO_EMPTY && clash->held[point] > TERRITORY &&
           sw_go_swing(clash, point) > TERRITORY_SWING;
}

static bool stands_by_living(const SwGoClash *clash, int point, int color)
{
    for (int way = 0; way < 8; way++) {
        int stone = point + clash->open->steps[way];
        float sign = color == clash->defender ? 1 : -1;

        if (sw_go_color(clash->open, stone) == color &&
            MIN(clash->held[stone] * sign, clash->fallen[stone] * sign) > SW_GO_LIKELY)
            return true;
    }
    return false;
}

SwFact sw_go_explain_border(const SwGoClash *clash)
{
    const SwGoBoard *board = clash->open;
    SwGoList lost = {0};

    if (sw_go_distance(board, clash->attack, clash->guard) > NEAR ||
        !stands_by_living(clash, clash->guard, clash->defender) ||
        !(stands_by_living(clash, clash->attack, clash->attacker) ||
          stands_by_living(clash, clash->guard, clash->attacker)))
        return (SwFact){0};
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_distance(board, point, clash->attack) <= 1 && is_lost_territory(clash, point))
            sw_go_list_add(&lost, point);
    }
    for (int i = 0; i < lost.count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, lost.points[i], neighbor) {
            if (is_lost_territory(clash, neighbor))
                sw_go_list_add(&lost, neighbor);
        }
    }
    if (lost.count < SMALLEST_TERRITORY || !sw_go_matters(clash, &lost) ||
        sw_go_mean_swing(clash, &lost) * (float)lost.count < TERRITORY_SHARE * clash->mistake->loss)
        return (SwFact){0};

    SwFact fact = sw_go_point_fact(clash->missed ? SW_GO_FACT_MISSES_GAP : SW_GO_FACT_OPEN_BORDER, board,
                                   clash->mistake->better);
    sw_go_light(&fact, board, &lost);
    sw_go_show_clash(clash, &fact, sw_go_shown_line(board, clash->attack, NULL), NULL);
    return fact;
}
