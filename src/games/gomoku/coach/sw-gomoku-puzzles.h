/* The goals and themes of five in a row's puzzles, and the judging of a try by the threat solver. */
#pragma once

#include "sw-goal.h"

extern const SwGoalKind sw_gomoku_goal_win, sw_gomoku_goal_defend;
extern const SwPuzzleRules sw_gomoku_puzzle_rules, sw_renju_puzzle_rules;

/* Wins that must take no more than one move, two moves and so on. */
#define SW_GOMOKU_MOST_COUNTED_MOVES 6
extern const SwGoalKind sw_gomoku_goals_in_time[SW_GOMOKU_MOST_COUNTED_MOVES];
