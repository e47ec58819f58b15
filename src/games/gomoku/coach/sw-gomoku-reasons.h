/* The ways to find fault with a move. Each gives no kind where it does not apply. */
#pragma once

#include "sw-gomoku-wins.h"

/* A move beside a better one. */
typedef struct {
    SwGomokuThinker *before, *after; /* at those two positions */
    int played;
    int better, reply;           /* SW_NO_CELL where unknown */
    SwGomokuWin missed, allowed; /* where there is one, it starts with `better` or `reply` */
    gboolean ends_game;
    gboolean is_desperate; /* the engine has little hope even after `better` */
} SwGomokuComparison;

typedef SwFact SwGomokuReason(const SwGomokuComparison *moves);

/* What is wrong at a glance, however the game stands. It finds its own better move, and fills its lines. */
SwGomokuReason sw_gomoku_find_oversight;

/* These compare the move with `better`, which must be known, and leave the lines to the caller. */
SwGomokuReason sw_gomoku_judge_block, sw_gomoku_judge_defence, sw_gomoku_judge_four, sw_gomoku_judge_three,
    sw_gomoku_judge_lone_stone, sw_gomoku_judge_initiative, sw_gomoku_judge_open_two,
    sw_gomoku_judge_building, sw_gomoku_judge_key_point, sw_gomoku_judge_distance;
