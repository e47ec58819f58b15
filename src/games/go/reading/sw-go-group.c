#include "sw-go-group.h"

#include <string.h>

enum {
    FAR = 100,
    REACH = 2,           /* of a group into the open, and one more along the edge */
    SHUT_IN_ROOM = 6,    /* enemies with no more points to themselves are part of the fight */
    LARGEST_POCKET = 12, /* a space beyond the reach that still belongs to the group */
    WEAK_WALL_LIBERTIES = 2,
    RACE_LIBERTIES = 4,
    CRAMPED_ROOM = 8,
    OPEN_SPACES_A_BOARD = 22, /* a space of at least this fraction of the board is open */
};

/* The steps over empty points from the nearest of `sources`. */
static void measure_distances(const SwGoBoard *board, const SwGoSet *sources, uint8_t *distances)
{
    SwGoList reached;

    memset(distances, FAR, SW_GO_MAX_POINTS);
    sw_go_list_clear(&reached);
    SW_GO_FOR_EACH_MEMBER (sources, point) {
        sw_go_list_add(&reached, point);
        distances[point] = 0;
    }
    for (int i = 0; i < reached.count && distances[reached.points[i]] <= REACH + 1; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, reached.points[i], neighbor) {
            if (sw_go_color(board, neighbor) == SW_GO_EMPTY && sw_go_list_add(&reached, neighbor))
                distances[neighbor] = distances[reached.points[i]] + 1;
        }
    }
}

/* Floods from a chain as far as the other side's stones and liberties. Returns whether that soon ends. */
static bool is_shut_in(const SwGoBoard *board, int stone, SwGoList *reached)
{
    int color = sw_go_color(board, stone);
    int room = 0;

    sw_go_list_clear(reached);
    sw_go_list_add(reached, stone);
    for (int i = 0; i < reached->count; i++) {
        int point = reached->points[i];
        bool is_empty = sw_go_color(board, point) == SW_GO_EMPTY;
        bool is_contested = is_empty && sw_go_count_neighbors(board, point, sw_go_other(color)) > 0;

        room += is_empty && !is_contested;
        if (room > SHUT_IN_ROOM)
            return false;
        SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
            int there = sw_go_color(board, neighbor);

            if (there == color || (there == SW_GO_EMPTY && !is_contested))
                sw_go_list_add(reached, neighbor);
        }
    }
    return true;
}

static bool touches(const SwGoBoard *board, int point, const SwGoSet *set)
{
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_set_has(set, neighbor))
            return true;
    }
    return false;
}

static SwGoSet find_wall(const SwGoBoard *board, int color)
{
    SwGoSet wall = {0};
    SwGoList reached;

    SW_GO_FOR_EACH_POINT (board, chain) {
        if (sw_go_color(board, chain) != color || sw_go_chain(board, chain) != chain ||
            is_shut_in(board, chain, &reached))
            continue;
        SW_GO_FOR_EACH_STONE (board, chain, stone)
            sw_go_set_add(&wall, stone);
    }
    return wall;
}

static bool is_clear(const SwGoBoard *board, int point, const SwGoSet *wall)
{
    return sw_go_color(board, point) == SW_GO_EMPTY && sw_go_board_line(board, point) > 2 &&
           !touches(board, point, wall);
}

/* The chains beside a large space that is clear of the wall and of the edge. */
static SwGoSet find_free_chains(const SwGoBoard *board, int color, const SwGoSet *wall)
{
    SwGoSet seen = {0};
    SwGoSet open = {0};
    SwGoList reached;

    SW_GO_FOR_EACH_POINT (board, start) {
        if (sw_go_set_has(&seen, start) || !is_clear(board, start, wall))
            continue;
        sw_go_list_clear(&reached);
        sw_go_list_add(&reached, start);
        for (int i = 0; i < reached.count; i++) {
            SW_GO_FOR_EACH_NEIGHBOR (board, reached.points[i], neighbor) {
                if (!sw_go_set_has(&reached.set, neighbor) && is_clear(board, neighbor, wall))
                    sw_go_list_add(&reached, neighbor);
            }
        }
        sw_go_set_join(&seen, &reached.set);
        if (reached.count * OPEN_SPACES_A_BOARD >= sw_go_area(board))
            sw_go_set_join(&open, &reached.set);
    }
    sw_go_list_clear(&reached);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == color && !sw_go_set_has(&reached.set, point) &&
            touches(board, point, &open))
            sw_go_list_add_chain(&reached, board, point);
    }
    return reached.set;
}

/* The group, and the empty points that are nearer to it than to the wall. */
static SwGoSet find_core(const SwGoBoard *board, const SwGoSet *stones, const uint8_t *from_wall)
{
    uint8_t from_group[SW_GO_MAX_POINTS];
    SwGoSet core = {0};

    measure_distances(board, stones, from_group);
    SW_GO_FOR_EACH_POINT (board, point) {
        int distance = from_group[point];

        if (distance <= 1 ||
            (distance < from_wall[point] && distance <= REACH + (sw_go_board_line(board, point) <= 2)))
            sw_go_set_add(&core, point);
    }
    return core;
}

/* Returns whether any chain beside the core was new to the group. */
static bool add_friends(const SwGoBoard *board, int color, const SwGoGroup *group, SwGoList *stones)
{
    int before = stones->count;

    SW_GO_FOR_EACH_MEMBER (&group->inside, point) {
        SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
            if (sw_go_color(board, point) == SW_GO_EMPTY && sw_go_color(board, neighbor) == color &&
                !sw_go_set_has(&stones->set, neighbor) && !sw_go_set_has(&group->havens, neighbor))
                sw_go_list_add_chain(stones, board, neighbor);
        }
    }
    return stones->count > before;
}

static void add_prisoners(const SwGoBoard *board, int enemy, const SwGoSet *wall, SwGoSet *inside)
{
    SwGoSet core = *inside;
    SwGoList reached;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == enemy && !sw_go_set_has(wall, point) &&
            !sw_go_set_has(inside, point) && touches(board, point, &core) &&
            is_shut_in(board, point, &reached))
            sw_go_set_join(inside, &reached.set);
    }
}

static void add_pockets(const SwGoBoard *board, const SwGoSet *wall, SwGoSet *inside)
{
    SwGoSet seen = *inside;
    SwGoList pocket;

    SW_GO_FOR_EACH_POINT (board, start) {
        bool meets_wall = false;

        if (sw_go_color(board, start) != SW_GO_EMPTY || sw_go_set_has(&seen, start) ||
            !touches(board, start, inside))
            continue;
        sw_go_list_clear(&pocket);
        sw_go_list_add(&pocket, start);
        for (int i = 0; i < pocket.count; i++) {
            meets_wall |= touches(board, pocket.points[i], wall);
            SW_GO_FOR_EACH_NEIGHBOR (board, pocket.points[i], neighbor) {
                if (sw_go_color(board, neighbor) == SW_GO_EMPTY && !sw_go_set_has(inside, neighbor))
                    sw_go_list_add(&pocket, neighbor);
            }
        }
        sw_go_set_join(&seen, &pocket.set);
        if (pocket.count <= LARGEST_POCKET && !meets_wall)
            sw_go_set_join(inside, &pocket.set);
    }
}

static void add_margin(const SwGoBoard *board, SwGoSet *set)
{
    SwGoSet before = *set;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == SW_GO_EMPTY && touches(board, point, &before))
            sw_go_set_add(set, point);
    }
}

static int count_room(const SwGoBoard *board, const SwGoSet *inside)
{
    int room = 0;

    SW_GO_FOR_EACH_MEMBER (inside, point)
        room += sw_go_color(board, point) == SW_GO_EMPTY;
    return room;
}

/* Cutting stones and other weak parts of the wall may be captured, so their liberties are in play. A cramped
 * group has little else to hope for, and also races against stronger parts. */
static void add_weak_wall(const SwGoBoard *board, int enemy, SwGoGroup *group)
{
    SwGoSet before = group->inside;
    int in_race = count_room(board, &before) <= CRAMPED_ROOM ? sw_go_liberties(board, group->heart) + 1 : 0;

    SW_GO_FOR_EACH_POINT (board, point) {
        int liberties[SW_GO_MAX_AREA];

        if (sw_go_color(board, point) != enemy)
            continue;
        int count = sw_go_liberties(board, point);
        if (!(count <= WEAK_WALL_LIBERTIES && touches(board, point, &before)) &&
            !(count <= in_race && count <= RACE_LIBERTIES && touches(board, point, &group->stones)))
            continue;
        SW_GO_FOR_EACH_STONE (board, point, stone)
            sw_go_set_add(&group->inside, stone);
        for (int i = sw_go_board_find_liberties(board, point, liberties, count); i-- > 0;)
            sw_go_set_add(&group->inside, liberties[i]);
    }
}

static int find_heart(const SwGoBoard *board, const SwGoList *stones)
{
    int heart = stones->points[0];
    int most = 0;

    for (int i = 0; i < stones->count; i++) {
        int stone = stones->points[i];
        int worth = 2 * sw_go_stones(board, stone) + sw_go_liberties(board, stone);

        if (worth > most) {
            most = worth;
            heart = sw_go_chain(board, stone);
        }
    }
    return heart;
}

SwGoGroup sw_go_find_group(const SwGoBoard *board, int stone)
{
    int color = sw_go_color(board, stone);
    SwGoSet wall = find_wall(board, sw_go_other(color));
    uint8_t from_wall[SW_GO_MAX_POINTS];
    SwGoGroup group = {.havens = find_free_chains(board, color, &wall)};
    SwGoList stones;

    group.is_free = sw_go_set_has(&group.havens, stone);
    if (group.is_free)
        group.havens = (SwGoSet){0};
    measure_distances(board, &wall, from_wall);
    sw_go_list_clear(&stones);
    sw_go_list_add_chain(&stones, board, stone);
    do
        group.inside = find_core(board, &stones.set, from_wall);
    while (add_friends(board, color, &group, &stones));
    group.stones = stones.set;
    group.size = stones.count;
    group.heart = find_heart(board, &stones);

    add_pockets(board, &wall, &group.inside);
    add_margin(board, &group.inside);
    add_prisoners(board, sw_go_other(color), &wall, &group.inside);
    add_weak_wall(board, sw_go_other(color), &group);
    group.field = group.inside;
    add_margin(board, &group.field);
    group.room = count_room(board, &group.inside);
    return group;
}
