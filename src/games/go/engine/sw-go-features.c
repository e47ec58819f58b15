#include "sw-go-features.h"

#include "sw-go-ladder.h"

_Static_assert(SW_GO_PLANES == 32, "the planes of a point fill one word");

enum {
    LARGE_CHAIN = 4
};

static uint32_t plane(int number)
{
    return UINT32_C(1) << number;
}

/* One of `count` planes for the values 1 to count, and none for other values. */
static uint32_t one_hot(int first, int count, int value)
{
    return value >= 1 && value <= count ? plane(first + value - 1) : 0;
}

static uint32_t stone_planes(const SwGoBoard *board, int stone)
{
    bool own = sw_go_color(board, stone) == board->to_move;
    int liberty_planes = own ? SW_GO_PLANE_OWN_LIBERTIES : SW_GO_PLANE_ENEMY_LIBERTIES;

    return plane(own ? SW_GO_PLANE_OWN : SW_GO_PLANE_ENEMY) |
           one_hot(liberty_planes, 4, sw_go_liberties(board, stone)) |
           (sw_go_stones(board, stone) >= LARGE_CHAIN ? plane(SW_GO_PLANE_LARGE_CHAIN) : 0);
}

static uint32_t empty_planes(const SwGoBoard *board, int point)
{
    int own = sw_go_board_liberties_after(board, board->to_move, point, 4);
    int enemy = sw_go_board_liberties_after(board, sw_go_other(board->to_move), point, 4);
    uint32_t planes = one_hot(SW_GO_PLANE_OWN_LIBERTIES_AFTER, 3, own) |
                      one_hot(SW_GO_PLANE_ENEMY_LIBERTIES_AFTER, 3, enemy > 0 ? enemy : 1);

    if (point == board->ko)
        planes |= plane(SW_GO_PLANE_KO);
    else if (own > 0)
        planes |= plane(SW_GO_PLANE_LEGAL);
    if (sw_go_board_is_eye(board, SW_GO_BLACK, point) || sw_go_board_is_eye(board, SW_GO_WHITE, point))
        planes |= plane(SW_GO_PLANE_EYE);
    return planes;
}

static void add_ladder_planes(const SwGoBoard *board, int chain, uint32_t *planes)
{
    bool own = sw_go_color(board, chain) == board->to_move;
    bool laddered = false;
    int points[SW_GO_MAX_ESCAPES];

    if (sw_go_liberties(board, chain) == 1) {
        int escapes = sw_go_ladder_find_escapes(board, chain, points);

        laddered = escapes == 0;
        for (int i = 0; own && i < escapes; i++)
            planes[sw_go_index(board, points[i])] |= plane(SW_GO_PLANE_LADDER_ESCAPE);
    }
    for (int i = sw_go_board_find_liberties(board, chain, points, 2); i-- > 0;) {
        bool in_atari = sw_go_liberties(board, chain) == 1;

        if (!in_atari && !sw_go_ladder_captures(board, chain, points[i]))
            continue;
        laddered |= !in_atari;
        if (!own)
            planes[sw_go_index(board, points[i])] |= plane(SW_GO_PLANE_LADDER_CAPTURE);
    }
    if (!laddered)
        return;
    SW_GO_FOR_EACH_STONE (board, chain, stone)
        planes[sw_go_index(board, stone)] |= plane(SW_GO_PLANE_LADDERED);
}

void sw_go_features(const SwGoBoard *board, uint32_t *planes)
{
    int index = 0;

    SW_GO_FOR_EACH_POINT (board, point) {
        bool empty = sw_go_color(board, point) == SW_GO_EMPTY;

        planes[index++] = plane(SW_GO_PLANE_BOARD) |
                          one_hot(SW_GO_PLANE_LINE, 4, sw_go_board_line(board, point)) |
                          (empty ? empty_planes(board, point) : stone_planes(board, point));
    }
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_is_stone(sw_go_color(board, point)) && sw_go_chain(board, point) == point &&
            sw_go_liberties(board, point) <= 2)
            add_ladder_planes(board, point, planes);
    }
    for (int age = 0; age < SW_GO_RECENT_MOVES; age++) {
        if (board->recent[age] != SW_GO_PASS)
            planes[sw_go_index(board, board->recent[age])] |= plane(SW_GO_PLANE_RECENT + age);
    }
}
