#include "sw-go-ladder.h"

/* Bounds the time, and the stack: each move holds a board. A chase that runs out counts as failed. */
enum {
    MOVE_BUDGET = 160
};

static bool attack_works(const SwGoBoard *board, int stone, int point, int *budget);

static bool may_play(const SwGoBoard *board, int color, int point)
{
    return (point != board->ko || color != board->to_move) && !sw_go_board_is_suicide(board, color, point);
}

static int find_defences(const SwGoBoard *board, int stone, int moves[SW_GO_MAX_ESCAPES])
{
    int enemy = sw_go_other(sw_go_color(board, stone));
    int count = sw_go_board_find_liberties(board, stone, moves, 1);
    SwGoSet seen = {0};

    if (count == 0)
        return 0;
    sw_go_set_add(&seen, moves[0]);
    SW_GO_FOR_EACH_STONE (board, stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (board, member, neighbor) {
            if (count < SW_GO_MAX_ESCAPES && sw_go_color(board, neighbor) == enemy &&
                sw_go_liberties(board, neighbor) == 1 &&
                sw_go_board_find_liberties(board, neighbor, &moves[count], 1))
                count += sw_go_set_add(&seen, moves[count]);
        }
    }
    return count;
}

static bool defence_works(const SwGoBoard *board, int stone, int point, int *budget)
{
    int color = sw_go_color(board, stone);
    int liberties[3];
    SwGoBoard next;

    if (!may_play(board, color, point))
        return false;
    sw_go_board_copy(&next, board);
    sw_go_board_play(&next, color, point);
    --*budget;
    int count = sw_go_board_find_liberties(&next, stone, liberties, 3);
    if (count != 2)
        return count > 2;
    return !attack_works(&next, stone, liberties[0], budget) &&
           !attack_works(&next, stone, liberties[1], budget);
}

static bool attack_works(const SwGoBoard *board, int stone, int point, int *budget)
{
    int attacker = sw_go_other(sw_go_color(board, stone));
    int moves[SW_GO_MAX_ESCAPES];
    SwGoBoard next;

    if (--*budget < 0 || !may_play(board, attacker, point))
        return false;
    sw_go_board_copy(&next, board);
    sw_go_board_play(&next, attacker, point);
    if (sw_go_liberties(&next, stone) > 1)
        return false;
    for (int i = find_defences(&next, stone, moves); i-- > 0;) {
        if (defence_works(&next, stone, moves[i], budget))
            return false;
    }
    return true;
}

bool sw_go_ladder_captures(const SwGoBoard *board, int stone, int point)
{
    int budget = MOVE_BUDGET;

    return attack_works(board, stone, point, &budget);
}

int sw_go_ladder_find_escapes(const SwGoBoard *board, int stone, int escapes[SW_GO_MAX_ESCAPES])
{
    int candidates = find_defences(board, stone, escapes);
    int count = 0;

    for (int i = 0; i < candidates; i++) {
        int budget = MOVE_BUDGET;

        if (defence_works(board, stone, escapes[i], &budget))
            escapes[count++] = escapes[i];
    }
    return count;
}
