/* The network's input. The trainer calls this same code; changing it makes trained weights worthless. */
#pragma once

#include "sw-go-board.h"

/* One bit each. "Own" is the side to move. */
enum {
    SW_GO_PLANE_BOARD,
    SW_GO_PLANE_OWN,
    SW_GO_PLANE_ENEMY,
    SW_GO_PLANE_LEGAL,
    SW_GO_PLANE_OWN_LIBERTIES,                                               /* exactly 1, 2, 3, 4 */
    SW_GO_PLANE_ENEMY_LIBERTIES = SW_GO_PLANE_OWN_LIBERTIES + 4,             /* exactly 1, 2, 3, 4 */
    SW_GO_PLANE_OWN_LIBERTIES_AFTER = SW_GO_PLANE_ENEMY_LIBERTIES + 4,       /* of a move here: 1, 2, 3 */
    SW_GO_PLANE_ENEMY_LIBERTIES_AFTER = SW_GO_PLANE_OWN_LIBERTIES_AFTER + 3, /* at most 1, 2, 3 */
    SW_GO_PLANE_RECENT = SW_GO_PLANE_ENEMY_LIBERTIES_AFTER + 3,
    SW_GO_PLANE_KO = SW_GO_PLANE_RECENT + SW_GO_RECENT_MOVES,
    SW_GO_PLANE_LADDERED,       /* stones that a ladder captures, or that cannot get out of atari */
    SW_GO_PLANE_LADDER_CAPTURE, /* a move that captures at once or in a ladder */
    SW_GO_PLANE_LADDER_ESCAPE,  /* a move that gets own stones out of atari for good */
    SW_GO_PLANE_LARGE_CHAIN,
    SW_GO_PLANE_LINE, /* the first, second, third and fourth */
    SW_GO_PLANE_EYE = SW_GO_PLANE_LINE + 4,
    SW_GO_PLANES,
};

/* Writes the planes of each point, by index. */
void sw_go_features(const SwGoBoard *board, uint32_t *planes);
