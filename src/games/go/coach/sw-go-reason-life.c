/* Groups that die, come into danger or are left weak. */
#include "sw-go-reasons.h"

#define NODES 2500
#define SMALLEST_GROUP 3
/* The change of ownership from alive to probably dead. */
#define TURNED 0.7F
#define UNSETTLED 0.5F
/* A move this near to stones is about them, and one this far away is not. */
#define NEAR 2
#define FAR 4

/* The group that goes from probably alive to probably dead, if there is one. */
static SwGoList find_turned(const SwGoClash *clash)
{
    SwGoList stones = sw_go_find_victims(clash, SW_GO_SHAKEN, SW_GO_LIKELY);
    bool is_turned = stones.count >= SMALLEST_GROUP && sw_go_mean_swing(clash, &stones) >= TURNED &&
                     sw_go_mean_over(clash->held, &stones) > 0 && sw_go_mean_over(clash->fallen, &stones) < 0;

    return is_turned && sw_go_matters(clash, &stones) ? stones : (SwGoList){0};
}

/* Without a liberty of its own, a chain is captured and not killed. */
static bool has_eye_space(const SwGoClash *clash, int stone)
{
    int liberties[SW_GO_MAX_AREA];

    for (int i = sw_go_board_find_liberties(&clash->guarded, stone, liberties, SW_GO_MAX_AREA); i-- > 0;) {
        if (sw_go_color(clash->open, liberties[i]) == SW_GO_EMPTY &&
            sw_go_count_neighbors(clash->open, liberties[i], clash->attacker) == 0 &&
            sw_go_count_neighbors(&clash->guarded, liberties[i], SW_GO_EMPTY) <= 1)
            return true;
    }
    return false;
}

static int find_heart(const SwGoClash *clash, const SwGoList *stones)
{
    int heart = stones->points[0];

    for (int i = 1; i < stones->count; i++) {
        if (stones->points[i] != clash->mistake->move &&
            sw_go_stones(clash->open, stones->points[i]) > sw_go_stones(clash->open, heart))
            heart = stones->points[i];
    }
    return heart;
}

/* The point at a corner of the attack that is an eye after the guard, and can no longer become one. */
static int find_false_eye(const SwGoClash *clash, const SwGoList *stones)
{
    const SwGoBoard *struck = &clash->struck;

    for (int way = 4; way < 8; way++) {
        int eye = clash->attack + struck->steps[way];

        if (sw_go_color(&clash->guarded, eye) != SW_GO_EMPTY || sw_go_color(struck, eye) != SW_GO_EMPTY ||
            !sw_go_board_is_eye(&clash->guarded, clash->defender, eye) ||
            sw_go_distance_to(struck, eye, stones) > 1)
            continue;
        int flaws = sw_go_board_line(struck, eye) == 1;
        for (int corner = 4; corner < 8; corner++)
            flaws += sw_go_color(struck, eye + struck->steps[corner]) == clash->attacker;
        if (flaws >= 2)
            return eye;
    }
    return SW_GO_PASS;
}

SwFact sw_go_explain_death(const SwGoClash *clash)
{
    SwGoList stones = find_turned(clash);

    if (stones.count <= SMALLEST_GROUP || sw_go_distance_to(clash->open, clash->attack, &stones) > NEAR ||
        sw_go_distance_to(clash->open, clash->mistake->better, &stones) > NEAR)
        return (SwFact){0};

    int heart = find_heart(clash, &stones);
    if (sw_go_color(&clash->struck, heart) != clash->defender ||
        sw_go_color(&clash->guarded, heart) != clash->defender ||
        sw_go_liberties(&clash->struck, heart) < 2 || !has_eye_space(clash, heart))
        return (SwFact){0};
    SwGoReading killed = sw_go_read_life(&clash->struck, heart, clash->defender, NODES);
    if (killed.fate != SW_GO_FATE_DEAD)
        return (SwFact){0};
    SwGoReading saved = sw_go_read_life(&clash->guarded, heart, clash->attacker, NODES);
    /* A way out is often too wide to read, and then the ownership has to show it. */
    if (saved.fate == SW_GO_FATE_DEAD || saved.fate == SW_GO_FATE_KO ||
        (saved.fate == SW_GO_FATE_UNKNOWN && sw_go_mean_over(clash->held, &stones) < UNSETTLED))
        return (SwFact){0};

    int eye = find_false_eye(clash, &stones);
    SwFact fact =
        eye != SW_GO_PASS
            ? sw_go_point_fact(clash->missed ? SW_GO_FACT_MISSES_FALSE_EYE : SW_GO_FACT_ALLOWS_FALSE_EYE,
                               clash->open, eye)
            : sw_go_point_fact(clash->missed ? SW_GO_FACT_MISSES_KILL : SW_GO_FACT_GROUP_DIES, clash->open,
                               clash->mistake->better);
    fact.numbers[0] = stones.count;
    sw_go_light(&fact, clash->open, &stones);
    sw_go_show_clash(clash, &fact, sw_go_shown_line(clash->open, clash->attack, &killed), &saved);
    return fact;
}

SwFact sw_go_explain_danger(const SwGoClash *clash)
{
    SwGoList stones = find_turned(clash);

    if (stones.count == 0)
        return (SwFact){0};
    return sw_go_stones_fact(clash->missed ? SW_GO_FACT_SPARES_GROUP : SW_GO_FACT_ENDANGERS_GROUP,
                             clash->open, &stones);
}

SwFact sw_go_explain_weakness(const SwGoClash *clash)
{
    const SwGoMistake *mistake = clash->mistake;
    SwGoList stones = sw_go_find_victims(clash, SW_GO_SHAKEN, UNSETTLED);

    if (stones.count < 2 || sw_go_mean_over(clash->held, &stones) < -SW_GO_LIKELY ||
        !sw_go_matters(clash, &stones) || sw_go_distance_to(clash->open, clash->attack, &stones) > NEAR ||
        sw_go_distance_to(clash->open, mistake->better, &stones) > NEAR)
        return (SwFact){0};

    bool is_elsewhere = mistake->move != SW_GO_PASS &&
                        sw_go_distance_to(clash->open, mistake->move, &stones) >= FAR &&
                        sw_go_distance(clash->open, mistake->move, mistake->better) >= FAR;
    return sw_go_stones_fact(clash->missed  ? SW_GO_FACT_MISSES_ATTACK
                             : is_elsewhere ? SW_GO_FACT_LEAVES_FIGHT
                                            : SW_GO_FACT_ALLOWS_ATTACK,
                             clash->open, &stones);
}

/* Counts the spaces that only the group's own stones touch; a large one has room for two eyes. */
static int count_eyes(const SwGoBoard *board, const SwGoList *stones)
{
    int enemy = sw_go_other(sw_go_color(board, stones->points[0]));
    SwGoSet seen = {0};
    int eyes = 0;

    SW_GO_FOR_EACH_POINT (board, start) {
        if (sw_go_color(board, start) != SW_GO_EMPTY || sw_go_set_has(&seen, start) ||
            sw_go_distance_to(board, start, stones) > 1)
            continue;
        SwGoList space = {0};
        bool is_open = false;
        sw_go_list_add(&space, start);
        for (int i = 0; i < space.count; i++) {
            SW_GO_FOR_EACH_NEIGHBOR (board, space.points[i], neighbor) {
                is_open |= sw_go_color(board, neighbor) == enemy;
                if (sw_go_color(board, neighbor) == SW_GO_EMPTY)
                    sw_go_list_add(&space, neighbor);
            }
        }
        sw_go_set_join(&seen, &space.set);
        eyes += is_open ? 0 : space.count > 3 ? 2 : 1;
    }
    return eyes;
}

SwFact sw_go_explain_eyeless_pass(const SwGoMistake *mistake)
{
    const SwGoBoard *board = mistake->before;
    SwGoSet own = {0}, seen = {0};
    SwGoList largest = {0};
    int count = 0;

    if (mistake->move != SW_GO_PASS)
        return (SwFact){0};
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == mistake->color)
            count += sw_go_set_add(&own, point);
    }
    SW_GO_FOR_EACH_MEMBER (&own, stone) {
        if (sw_go_set_has(&seen, stone))
            continue;
        SwGoList group = sw_go_cluster(board, stone, &own);
        float left = sw_go_mean_over(mistake->left, &group);
        /* A few dead stones are left at the end of every game. */
        bool is_at_stake = sw_go_mean_over(mistake->hoped, &group) - left > TURNED || 2 * group.count > count;

        sw_go_set_join(&seen, &group.set);
        if (group.count > largest.count && is_at_stake && left < SW_GO_LIKELY &&
            count_eyes(board, &group) < 2 && sw_go_distance_to(board, mistake->better, &group) <= NEAR)
            largest = group;
    }
    if (largest.count < SMALLEST_GROUP)
        return (SwFact){0};

    SwFact fact = sw_go_stones_fact(SW_GO_FACT_NO_TWO_EYES, board, &largest);
    fact.better = sw_go_shown_line(board, mistake->better, NULL);
    return fact;
}
