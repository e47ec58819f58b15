#include "sw-go-goal.h"

#include "sw-go-two-eyes.h"
#include "sw-go-zone.h"

static int count_liberties_beyond(const SwGoBoard *board, int stone, const SwGoSet *set)
{
    int liberties[SW_GO_MAX_AREA];
    int beyond = 0;

    for (int i = sw_go_board_find_liberties(board, stone, liberties, SW_GO_MAX_AREA); i-- > 0;)
        beyond += !sw_go_set_has(set, liberties[i]);
    return beyond;
}

/* A lone stone is not lost while it can be put back with a capture, as in a ko or a snapback. */
static void judge_capture(const SwGoGoal *goal, const SwGoBoard *board, SwGoGlance *glance)
{
    int attacker = sw_go_other(goal->defender);
    bool was_alone = sw_go_count_neighbors(board, goal->stone, SW_GO_EMPTY) == 0;

    sw_go_set_add(&glance->zone, goal->stone);
    if (was_alone && sw_go_board_captures(board, goal->defender, goal->stone) > 0)
        return;
    if (was_alone)
        sw_go_zone_keep_illegal(board, goal->defender, goal->stone, &glance->zone);
    glance->winner = attacker;
    glance->is_sound = true;
}

static bool has_got_away(const SwGoGoal *goal, const SwGoBoard *board, SwGoSet *zone)
{
    int liberties = sw_go_liberties(board, goal->stone);
    bool got_away =
        goal->enough_liberties > 0
            ? liberties >= goal->enough_liberties
            : liberties >= 3 && count_liberties_beyond(board, goal->stone, &goal->group.field) >= 2;

    if (got_away)
        sw_go_zone_keep_chain(board, goal->stone,
                              goal->enough_liberties > 0 ? goal->enough_liberties : liberties, zone);
    return got_away;
}

/* The attacker's chains that are taken to be safe, found as they are met. */
typedef struct {
    const SwGoGoal *goal;
    const SwGoBoard *board;
    SwGoSet judged;
    SwGoSet safe;
} Wall;

static bool is_wall(Wall *wall, int point)
{
    if (sw_go_color(wall->board, point) != sw_go_other(wall->goal->defender))
        return false;
    int chain = sw_go_chain(wall->board, point);

    if (sw_go_set_add(&wall->judged, chain)) {
        int beyond = count_liberties_beyond(wall->board, chain, &wall->goal->group.inside);

        if (beyond >= 2 || (beyond == 1 && sw_go_liberties(wall->board, chain) >= 3))
            sw_go_set_add(&wall->safe, chain);
    }
    return sw_go_set_has(&wall->safe, chain);
}

static bool could_be_eye(Wall *wall, int point)
{
    const SwGoBoard *board = wall->board;
    int flaws = sw_go_count_neighbors(board, point, SW_GO_BORDER) > 0;

    if (sw_go_color(board, point) == wall->goal->defender &&
        (sw_go_liberties(board, point) > 1 ||
         sw_go_chain(board, point) == sw_go_chain(board, wall->goal->stone)))
        return false;
    for (int way = 4; way < 8; way++)
        flaws += is_wall(wall, point + board->steps[way]);
    return flaws < 2;
}

/* Fills in the reach and the eyes, and returns whether there is a way out. */
static bool explore(const SwGoGoal *goal, const SwGoBoard *board, SwGoGlance *glance)
{
    Wall wall = {.goal = goal, .board = board};
    SwGoList *reach = &glance->reach;
    bool is_open = false;

    sw_go_list_add(reach, goal->stone);
    for (int i = 0; i < reach->count; i++) {
        int point = reach->points[i];
        bool is_empty = sw_go_color(board, point) == SW_GO_EMPTY;
        int walls = 0;

        if (is_empty && !sw_go_set_has(&goal->group.field, point)) {
            is_open = true;
            continue;
        }
        for (int way = 0; way < 4; way++)
            walls |= is_wall(&wall, point + board->steps[way]) << way;
        if (walls == 0 && sw_go_set_has(&goal->group.inside, point) && could_be_eye(&wall, point)) {
            sw_go_set_add(&glance->eyes, point);
            glance->n_eyes++;
        }
        /* A gap in the wall can be closed in time, until the defender stands next to it. */
        if (walls != 0 && is_empty && sw_go_count_neighbors(board, point, goal->defender) == 0)
            continue;
        for (int way = 0; way < 4; way++) {
            if (!(walls >> way & 1) && sw_go_color(board, point + board->steps[way]) != SW_GO_BORDER)
                sw_go_list_add(reach, point + board->steps[way]);
        }
    }
    return is_open;
}

static bool has_room_for_two_eyes(const SwGoBoard *board, const SwGoGlance *glance)
{
    if (glance->n_eyes != 2)
        return glance->n_eyes > 2;
    int first = sw_go_set_next(&glance->eyes, 0);
    int step = sw_go_set_next(&glance->eyes, first) - first;

    return step != 1 && step != board->stride;
}

static void judge_room(const SwGoGoal *goal, const SwGoBoard *board, int doubted, SwGoGlance *glance)
{
    int attacker = sw_go_other(goal->defender);

    if (explore(goal, board, glance) || has_room_for_two_eyes(board, glance) || doubted == attacker)
        return;
    glance->winner = attacker;
    glance->zone = glance->reach.set;
    for (int i = 0; i < glance->reach.count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, glance->reach.points[i], neighbor) {
            if (sw_go_color(board, neighbor) == attacker)
                sw_go_set_add(&glance->zone, neighbor);
        }
    }
    sw_go_zone_close(board, attacker, &glance->zone);
}

void sw_go_glance(const SwGoGoal *goal, const SwGoBoard *board, int doubted, SwGoGlance *glance)
{
    glance->winner = SW_GO_EMPTY;
    glance->is_sound = false;
    glance->zone = glance->eyes = (SwGoSet){0};
    glance->n_eyes = 0;
    sw_go_list_clear(&glance->reach);

    if (sw_go_color(board, goal->stone) != goal->defender) {
        judge_capture(goal, board, glance);
    } else if (sw_go_liberties(board, goal->stone) > 1 &&
               sw_go_has_two_eyes(board, goal->stone, &glance->zone)) {
        glance->winner = goal->defender;
        glance->is_sound = true;
    } else if (doubted != goal->defender && has_got_away(goal, board, &glance->zone)) {
        glance->winner = goal->defender;
    } else if (goal->enough_liberties == 0) {
        judge_room(goal, board, doubted, glance);
    }
}
