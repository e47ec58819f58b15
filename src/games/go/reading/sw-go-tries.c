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

static void list_points(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance,
                        SwGoList *points)
{
    int liberties = sw_go_liberties(board, goal->stone);

    add_liberties(board, goal->stone, points);
    if (liberties == 1 && board->to_move != goal->defender)
        return;
    if (liberties > 1 && (goal->enough_liberties > 0 || glance->is_open))
        add_surroundings(board, liberties, points);
    add_counterattacks(board, goal->stone, liberties == 1 ? 1 : SHORT_OF_LIBERTIES, points);
    for (int i = 0; liberties > 1 && i < glance->reach.count; i++) {
        int point = glance->reach.points[i];

        if (sw_go_color(board, point) == SW_GO_EMPTY &&
            (sw_go_set_has(&goal->group.inside, point) ||
             sw_go_count_neighbors(board, point, goal->defender) > 0))
            sw_go_list_add(points, point);
    }
}

int sw_go_list_tries(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance,
                     int tries[SW_GO_MAX_TRIES])
{
    SwGoList points;
    int count = 0;

    sw_go_list_clear(&points);
    list_points(goal, board, glance, &points);
    for (int i = 0; i < points.count && count < SW_GO_MAX_TRIES; i++) {
        if (sw_go_goal_allows(goal, board, points.points[i]) &&
            !sw_go_board_is_suicide(board, board->to_move, points.points[i]))
            tries[count++] = points.points[i];
    }
    return count;
}
