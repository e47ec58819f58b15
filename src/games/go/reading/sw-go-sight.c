#include "sw-go-sight.h"

#include <glib.h>
#include <string.h>

/* What a point of the window holds. */
enum {
    OFF_BOARD,
    OPEN_POINT,               /* and the next four, by how much it is the defender's */
    LIBERTY = OPEN_POINT + 5, /* of the chain in question; the same five */
    TARGET = LIBERTY + 5,     /* short of liberties, or not */
    FRIEND = TARGET + 2,      /* with 1, 2, 3 or more liberties */
    HAVEN = FRIEND + 4,
    ENEMY,            /* with 1, 2, 3 or more liberties */
    WALL = ENEMY + 4, /* short of liberties, or not */
    UNSEEN = WALL + 2,
};
G_STATIC_ASSERT((int)UNSEEN <= (int)SW_GO_MARK_VALUES);

const int8_t sw_go_window[SW_GO_WINDOW][2] = {
    {-1, -2}, {0, -2}, {1, -2}, {-2, -1}, {-1, -1}, {0, -1}, {1, -1}, {2, -1}, {-2, 0}, {-1, 0}, {0, 0},
    {1, 0},   {2, 0},  {-2, 1}, {-1, 1},  {0, 1},   {1, 1},  {2, 1},  {-1, 2}, {0, 2},  {1, 2},
};

static int mark_empty_point(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance, int point)
{
    int mark = sw_go_goal_is_liberty(goal, board, point) ? LIBERTY : OPEN_POINT;

    if (goal->enough_liberties > 0 || !sw_go_set_has(&goal->group.field, point))
        return mark;
    if (sw_go_set_has(&glance->eyes, point))
        return mark + 4;
    if (!sw_go_set_has(&goal->group.inside, point))
        return mark + 1;
    return mark + 2 + sw_go_set_has(&glance->reach.set, point);
}

static int mark_point(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance, int point)
{
    if (sw_go_color(board, point) == SW_GO_EMPTY)
        return mark_empty_point(goal, board, glance, point);
    int liberties = MIN(sw_go_liberties(board, point), 4);

    if (sw_go_goal_is_target(goal, board, point))
        return TARGET + (liberties > 2);
    if (sw_go_color(board, point) == goal->defender)
        return goal->enough_liberties == 0 && sw_go_set_has(&goal->group.havens, point)
                   ? HAVEN
                   : FRIEND + liberties - 1;
    if (sw_go_set_has(&glance->walls, sw_go_chain(board, point)))
        return WALL + (liberties > 2);
    return ENEMY + liberties - 1;
}

/* What a stone on an empty point would meet, by colour. The liberties are an estimate, as counting is slow.
 */
typedef struct {
    int liberties[3];
    int in_atari[3]; /* stones */
} Contact;

static Contact find_contact(const SwGoBoard *board, int point)
{
    Contact contact = {0};
    int chains[4];
    int count = 0;

    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        int color = sw_go_color(board, neighbor);
        int known = 0;

        contact.liberties[SW_GO_BLACK] += color == SW_GO_EMPTY;
        contact.liberties[SW_GO_WHITE] += color == SW_GO_EMPTY;
        if (!sw_go_is_stone(color))
            continue;
        while (known < count && chains[known] != sw_go_chain(board, neighbor))
            known++;
        if (known < count)
            continue;
        chains[count++] = sw_go_chain(board, neighbor);
        contact.liberties[color] += sw_go_liberties(board, neighbor) - 1;
        contact.in_atari[color] += sw_go_liberties(board, neighbor) == 1 ? sw_go_stones(board, neighbor) : 0;
    }
    return contact;
}

/* The marks of a move that its window does not show. */
static void mark_effects(const SwGoGoal *goal, const SwGoBoard *board, int point, uint8_t *marks)
{
    int attacker = sw_go_other(goal->defender);
    Contact contact = find_contact(board, point);

    marks[0] = MIN(contact.liberties[goal->defender], 10);
    marks[1] = MIN(contact.liberties[attacker], 6) + 7 * (point == board->ko);
    marks[2] = MIN(contact.in_atari[attacker], 4) * 4 + MIN(contact.in_atari[goal->defender], 3);
}

void sw_go_look(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance, SwGoMoverTerms terms,
                const int *moves, int n_moves, SwGoSight *sight)
{
    int liberties = sw_go_liberties(board, goal->stone);
    uint8_t marks[SW_GO_MAX_POINTS];

    sight->role = 2 * (goal->enough_liberties > 0) + (board->to_move == goal->defender);
    sight->n_moves = n_moves;
    sight->fight[0] = MIN(liberties, 10);
    sight->fight[1] = MIN(goal->enough_liberties > 0 ? goal->enough_liberties : glance->n_eyes, 16);
    sight->fight[2] = terms.wins_kos + 2 * terms.may_pass + 4 * terms.needs_eyes + 8 * glance->is_open;
    sight->fight[3] = MIN(sw_go_stones(board, goal->stone), 10);
    memset(marks, UNSEEN, board->end);
    for (int i = 0; i < n_moves; i++) {
        int column = sw_go_column(board, moves[i]);
        int row = sw_go_row(board, moves[i]);

        for (int place = 0; place < SW_GO_WINDOW; place++) {
            unsigned x = column + sw_go_window[place][0];
            unsigned y = row + sw_go_window[place][1];
            int point = sw_go_point(board, (int)x, (int)y);

            if (x >= (unsigned)board->width || y >= (unsigned)board->height) {
                sight->moves[i][place] = OFF_BOARD;
                continue;
            }
            if (marks[point] == UNSEEN)
                marks[point] = mark_point(goal, board, glance, point);
            sight->moves[i][place] = marks[point];
        }
        mark_effects(goal, board, moves[i], sight->moves[i] + SW_GO_WINDOW);
    }
}
