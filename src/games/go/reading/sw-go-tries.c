#include "sw-go-tries.h"

enum {
    SHORT_OF_LIBERTIES = 3
};

static void add_liberties(const SwGoBoard *board, int stone, SwGoList *points)
{
    SW_GO_FOR_EACH_STONE (board, stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (board, member, neighbor) {
            if (sw_go_color(board, neighbor) == SW_GO_EMPTY)
                sw_go_list_add(points, neighbor);
        }
    }
}

/* Adds the liberties of the enemies that touch a chain and have at most `most`. */
static void add_counterattacks(const SwGoBoard *board, int stone, int most, SwGoList *points)
{
    int enemy = sw_go_other(sw_go_color(board, stone));
    SwGoSet seen = {0};

    SW_GO_FOR_EACH_STONE (board, stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (board, member, neighbor) {
            if (sw_go_color(board, neighbor) == enemy && sw_go_liberties(board, neighbor) <= most &&
                sw_go_set_add(&seen, sw_go_chain(board, neighbor)))
                add_liberties(board, neighbor, points);
        }
    }
}

static void add_surroundings(const SwGoBoard *board, int count, SwGoList *points)
{
    for (int i = 0; i < count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, points->points[i], neighbor) {
            if (sw_go_color(board, neighbor) == SW_GO_EMPTY)
                sw_go_list_add(points, neighbor);
        }
    }
}

/* What a move does to the chains beside it, whatever the goal. */
static int rate_contact(const SwGoBoard *board, int point)
{
    int mover = board->to_move;
    int liberties = sw_go_board_liberties_after(board, mover, point, 3);
    int chains[4];
    int promise = 0;
    int joined = 0;

    for (int i = sw_go_board_adjacent_chains(board, point, sw_go_other(mover), chains); i-- > 0;) {
        int theirs = sw_go_liberties(board, chains[i]);

        promise += theirs == 1 ? 15 : theirs == 2 ? 6 : 0;
    }
    for (int i = sw_go_board_adjacent_chains(board, point, mover, chains); i-- > 0;) {
        joined += sw_go_stones(board, chains[i]);
        promise += sw_go_liberties(board, chains[i]) == 1 && liberties > 1 ? 12 : 0;
    }
    if (liberties == 1)
        promise -= joined > 0 ? 22 : 12;
    return promise - (sw_go_board_is_eye(board, mover, point) ? 30 : 0);
}

static int rate_for_capture(const SwGoGoal *goal, const SwGoBoard *board, int point, bool is_liberty)
{
    int now = sw_go_liberties(board, goal->stone);

    if (!is_liberty)
        return 0;
    int gain = sw_go_board_liberties_after(board, goal->defender, point, now + 3) - now;
    return (board->to_move == goal->defender ? 8 : 16) + 6 * gain;
}

static int rate_for_life(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance, int point)
{
    int eyes_beside = 0;
    int eyes_at_corners = 0;

    for (int way = 0; way < 4; way++) {
        eyes_beside += sw_go_set_has(&glance->eyes, point + board->steps[way]);
        eyes_at_corners += sw_go_set_has(&glance->eyes, point + board->steps[way + 4]);
    }
    return 8 * eyes_beside + 3 * eyes_at_corners +
           (sw_go_count_neighbors(board, point, goal->defender) > 0 ? 8 : 0) -
           (sw_go_set_has(&goal->group.inside, point) ? 0 : 10);
}

int sw_go_list_tries(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance,
                     SwGoTry tries[SW_GO_MAX_AREA])
{
    int liberties = sw_go_liberties(board, goal->stone);
    bool by_liberties = goal->enough_liberties > 0 || liberties == 1 || glance->n_eyes < 2;
    SwGoList points;
    int count = 0;

    sw_go_list_clear(&points);
    add_liberties(board, goal->stone, &points);
    if (liberties > 1 && by_liberties)
        add_surroundings(board, liberties, &points);
    add_counterattacks(board, goal->stone, liberties < SHORT_OF_LIBERTIES ? liberties : SHORT_OF_LIBERTIES,
                       &points);
    for (int i = 0; liberties > 1 && i < glance->reach.count; i++) {
        int point = glance->reach.points[i];

        if (sw_go_color(board, point) == SW_GO_EMPTY && sw_go_set_has(&goal->group.inside, point))
            sw_go_list_add(&points, point);
    }
    for (int i = 0; i < points.count; i++) {
        int point = points.points[i];

        if (sw_go_board_is_suicide(board, board->to_move, point))
            continue;
        int promise = rate_contact(board, point);
        if (by_liberties)
            promise += rate_for_capture(goal, board, point, i < liberties);
        if (goal->enough_liberties == 0)
            promise += rate_for_life(goal, board, glance, point);
        if (liberties == 1 && i == 0 && board->to_move != goal->defender)
            promise += 100;
        tries[count++] = (SwGoTry){point, promise};
    }
    return count;
}
