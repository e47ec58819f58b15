#include "sw-go-bent-four.h"

#include "sw-go-count.h"

enum {
    /* Three stones and their two liberties. */
    EYE_SPACE = 5,
    SHORTEST_SIDE = 4,
};

/* Whether the corner's chain is three of the four points, and may take the fourth whenever it likes. */
static bool can_become_bent_four(const SwGoBoard *board, int corner, int long_step, int short_step)
{
    const int shape[] = {corner + long_step, corner + 2 * long_step, corner + short_step};
    int own = 0;
    int empty = 0;

    for (int i = 0; i < 3; i++) {
        own += sw_go_color(board, shape[i]) == sw_go_color(board, corner);
        empty += sw_go_color(board, shape[i]) == SW_GO_EMPTY;
    }
    return own == 2 && empty == 1 && sw_go_color(board, shape[0]) != SW_GO_EMPTY &&
           sw_go_stones(board, corner) == 3 && sw_go_liberties(board, corner) == 2;
}

/* Adds the stones around the corner's chain and its liberties. False where they leave a way out. */
static bool find_enclosure(const SwGoBoard *board, int corner, SwGoSet *wall)
{
    int space[EYE_SPACE];
    int size = sw_go_board_find_liberties(board, corner, space, 2);
    SwGoSet inside = {0};

    SW_GO_FOR_EACH_STONE (board, corner, stone)
        space[size++] = stone;
    for (int i = 0; i < size; i++)
        sw_go_set_add(&inside, space[i]);
    for (int i = 0; i < size; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, space[i], point) {
            if (sw_go_color(board, point) == SW_GO_BORDER || sw_go_set_has(&inside, point))
                continue;
            if (sw_go_color(board, point) != sw_go_other(sw_go_color(board, corner)))
                return false;
            sw_go_set_add(wall, point);
        }
    }
    return true;
}

static void rule_on_corner(const SwGoBoard *board, int corner, SwGoSet *dead)
{
    SwGoSet wall = {0};
    SwGoSet group = {0};
    SwGoBoard living;
    int points[SW_GO_MAX_AREA];

    if (!find_enclosure(board, corner, &wall))
        return;
    sw_go_board_copy(&living, board);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_set_has(dead, point) && sw_go_color(board, point) == sw_go_color(board, corner) &&
            sw_go_chain(board, point) != sw_go_chain(board, corner))
            sw_go_board_set(&living, point, SW_GO_EMPTY);
    }
    SW_GO_FOR_EACH_POINT (board, stone) {
        for (int i = sw_go_set_has(&wall, stone) ? sw_go_find_allies(&living, stone, points) : 0; i-- > 0;) {
            /* A group with room of its own elsewhere has a second eye. */
            if (sw_go_color(&living, points[i]) == SW_GO_EMPTY)
                return;
            sw_go_set_add(&group, points[i]);
        }
    }
    SW_GO_FOR_EACH_STONE (board, corner, stone)
        sw_go_set_remove(dead, stone);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_set_has(&group, point))
            sw_go_set_add(dead, point);
    }
}

void sw_go_rule_on_bent_fours(const SwGoBoard *board, SwGoSet *dead)
{
    if (board->width < SHORTEST_SIDE || board->height < SHORTEST_SIDE)
        return;
    for (int i = 0; i < 4; i++) {
        int corner = sw_go_point(board, i % 2 * (board->width - 1), i / 2 * (board->height - 1));
        int across = i % 2 ? -1 : 1;
        int down = i / 2 ? -board->stride : board->stride;

        if (sw_go_color(board, corner) != SW_GO_EMPTY && (can_become_bent_four(board, corner, across, down) ||
                                                          can_become_bent_four(board, corner, down, across)))
            rule_on_corner(board, corner, dead);
    }
}
