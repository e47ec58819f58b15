/* The input of KataGo's networks, for teacher.py, made from the engine's own board and features. */
#include "sw-go-features.h"

#include <string.h>

enum {
    ON_BOARD = 0,
    OWN = 1,
    ENEMY = 2,
    LIBERTIES = 3, /* exactly 1, 2, 3 */
    KO = 6,
    RECENT = 9,
    RECENT_MOVES = 5,
    LADDERED = 14, /* now, one move ago and two */
    LADDER_AGES = 3,
    LADDER_CAPTURE = 17,
    OWN_AREA = 18,
    ENEMY_AREA = 19,
    LEGAL = 31, /* not one of KataGo's */
};

void sw_katago_planes(int size, const int16_t *moves, int count, uint32_t *planes);

static uint32_t move_bit(uint32_t word, int from, int to)
{
    return (word >> from & 1) << to;
}

/* Returns the colours that the empty region reaches, as bits, and appends its points. */
static int flood(const SwGoBoard *board, int start, SwGoSet *seen, int *points, int *count)
{
    int colors = 0;

    points[(*count)++] = start;
    for (int i = 0; i < *count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, points[i], neighbor) {
            if (sw_go_is_stone(sw_go_color(board, neighbor)))
                colors |= sw_go_color(board, neighbor);
            else if (sw_go_color(board, neighbor) == SW_GO_EMPTY && sw_go_set_add(seen, neighbor))
                points[(*count)++] = neighbor;
        }
    }
    return colors;
}

/* Tromp-Taylor's area. KataGo's differs only in the dead stones within unconditionally safe territory. */
static void add_area(const SwGoBoard *board, uint32_t *planes)
{
    SwGoSet seen = {0};

    SW_GO_FOR_EACH_POINT (board, point) {
        int points[SW_GO_MAX_AREA];
        int owner = sw_go_color(board, point);
        int count = 0;

        if (owner != SW_GO_EMPTY)
            points[count++] = point;
        else if (sw_go_set_add(&seen, point))
            owner = flood(board, point, &seen, points, &count);
        for (int i = 0; sw_go_is_stone(owner) && i < count; i++)
            planes[sw_go_index(board, points[i])] |= 1U << (owner == board->to_move ? OWN_AREA : ENEMY_AREA);
    }
}

static void add_present(const SwGoBoard *board, const uint32_t *ours, uint32_t *planes)
{
    SW_GO_FOR_EACH_POINT (board, point) {
        int index = sw_go_index(board, point);
        uint32_t word = ours[index];

        planes[index] |= 1U << ON_BOARD | move_bit(word, SW_GO_PLANE_OWN, OWN) |
                         move_bit(word, SW_GO_PLANE_ENEMY, ENEMY) | move_bit(word, SW_GO_PLANE_KO, KO) |
                         move_bit(word, SW_GO_PLANE_LEGAL, LEGAL);
        if (sw_go_color(board, point) != SW_GO_EMPTY && sw_go_liberties(board, point) <= 3)
            planes[index] |= 1U << (LIBERTIES + sw_go_liberties(board, point) - 1);
        if (word >> SW_GO_PLANE_LADDER_CAPTURE & 1 && !sw_go_board_captures(board, board->to_move, point))
            planes[index] |= 1U << LADDER_CAPTURE;
    }
    add_area(board, planes);
}

/* They stop at a pass. Told of one, the teacher would pass too and win by stones that are really dead. */
static void add_recent_moves(int area, const int16_t *moves, int count, uint32_t *planes)
{
    for (int age = 1; age <= RECENT_MOVES && age <= count && moves[count - age] != area; age++)
        planes[moves[count - age]] |= 1U << (RECENT + age - 1);
}

/* Takes a game as in records.py, and writes each point's planes as bits. */
void sw_katago_planes(int size, const int16_t *moves, int count, uint32_t *planes)
{
    int area = size * size;
    uint32_t ours[SW_GO_MAX_AREA];
    SwGoBoard board;

    memset(planes, 0, area * sizeof *planes);
    sw_go_board_init(&board, size, size);
    for (int age = count; age >= 0; age--) {
        if (age < LADDER_AGES) {
            sw_go_features(&board, ours);
            for (int index = 0; index < area; index++)
                planes[index] |= move_bit(ours[index], SW_GO_PLANE_LADDERED, LADDERED + age);
        }
        if (age == 0) {
            add_present(&board, ours, planes);
            add_recent_moves(area, moves, count, planes);
            return;
        }
        int move = moves[count - age];
        sw_go_board_play(&board, board.to_move,
                         move == area ? SW_GO_PASS : sw_go_point_at_index(&board, move));
    }
}
