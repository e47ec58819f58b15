#include "sw-go-goal.h"

#include "sw-go-two-eyes.h"
#include "sw-go-zone.h"

SwGoGoal sw_go_goal_to_capture(const SwGoBoard *board, int stone)
{
    int liberties = sw_go_liberties(board, stone);

    return (SwGoGoal){stone, sw_go_color(board, stone), .enough_liberties = liberties < 2 ? 4 : liberties + 2,
                      .first_size = sw_go_stones(board, stone)};
}

/* Within two steps of the chain, or beside one that is short of liberties. */
static bool is_part_of_chase(const SwGoGoal *goal, const SwGoBoard *board, int point)
{
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        int there = sw_go_color(board, neighbor);

        if (there == SW_GO_EMPTY
                ? sw_go_goal_is_liberty(goal, board, neighbor)
                : there != SW_GO_BORDER && sw_go_liberties(board, neighbor) < goal->enough_liberties)
            return true;
    }
    return false;
}

bool sw_go_goal_allows(const SwGoGoal *goal, const SwGoBoard *board, int point)
{
    if (goal->enough_liberties > 0)
        return is_part_of_chase(goal, board, point);
    return sw_go_set_has(&goal->group.field, point) ||
           (board->to_move != goal->defender && sw_go_count_neighbors(board, point, goal->defender) > 0);
}

SwGoGoal sw_go_goal_to_kill(const SwGoBoard *board, int stone)
{
    return (SwGoGoal){stone, sw_go_color(board, stone), .group = sw_go_find_group(board, stone)};
}

enum {
    LONGEST_NET = 4,   /* in stones added to the chain */
    FEWEST_TO_RUN = 3, /* a chain with fewer liberties may be in a ladder */
};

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

static bool is_in_haven(const SwGoGoal *goal, const SwGoBoard *board)
{
    SW_GO_FOR_EACH_STONE (board, goal->stone, stone) {
        if (sw_go_set_has(&goal->group.havens, stone))
            return true;
    }
    return false;
}

/* Two ways out are enough, and so is one that the attacker has left open. */
static bool is_out_of_field(const SwGoGoal *goal, const SwGoBoard *board)
{
    int ways_out = count_liberties_beyond(board, goal->stone, &goal->group.field);

    return ways_out >= (board->to_move == goal->defender ? 1 : 2);
}

static bool has_got_away(const SwGoGoal *goal, const SwGoBoard *board, SwGoSet *zone)
{
    /* A loose chase across the board seldom works, and never ends. */
    bool has_run = sw_go_stones(board, goal->stone) > goal->first_size + LONGEST_NET;
    int wanted = goal->enough_liberties > 0 ? goal->enough_liberties - has_run : FEWEST_TO_RUN;

    if (sw_go_liberties(board, goal->stone) < wanted)
        return false;
    if (goal->enough_liberties == 0 && !is_in_haven(goal, board)) {
        if (!is_out_of_field(goal, board))
            return false;
        wanted = SW_GO_MAX_AREA;
    }
    sw_go_zone_keep_chain(board, goal->stone, wanted, zone);
    return true;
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
        if (sw_go_liberties(wall->board, chain) > 1 &&
            count_liberties_beyond(wall->board, chain, &wall->goal->group.field) > 0)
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

static void explore(const SwGoGoal *goal, const SwGoBoard *board, SwGoGlance *glance)
{
    Wall wall = {.goal = goal, .board = board};
    SwGoList *reach = &glance->reach;
    sw_go_list_add(reach, goal->stone);
    for (int i = 0; i < reach->count; i++) {
        int point = reach->points[i];
        bool is_empty = sw_go_color(board, point) == SW_GO_EMPTY;
        int walls = 0;

        if (is_empty ? !sw_go_set_has(&goal->group.field, point)
                     : sw_go_set_has(&goal->group.havens, point)) {
            glance->is_open = true;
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
    glance->walls = wall.safe;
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

    explore(goal, board, glance);
    if (glance->is_open || has_room_for_two_eyes(board, glance) || doubted == attacker)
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
    glance->is_sound = glance->is_open = false;
    glance->zone = glance->eyes = glance->walls = (SwGoSet){0};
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
