/* Reads ladders: chases in which every move of the attacker is an atari. */
#pragma once

#include "sw-go-board.h"

/* Whether an attacker's move on `point`, one of the chain's two liberties, captures it in a ladder. */
bool sw_go_ladder_captures(const SwGoBoard *board, int stone, int point);

/* Stores the moves that save a chain in atari, by capturing or by running, and returns how many. */
enum {
    SW_GO_MAX_ESCAPES = 4
};
int sw_go_ladder_find_escapes(const SwGoBoard *board, int stone, int escapes[SW_GO_MAX_ESCAPES]);
