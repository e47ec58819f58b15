/* The goals and themes of Ataxx's puzzles, and the judging of a try by trying every answer to it. */
#pragma once

#include "sw-ataxx-board.h"
#include "sw-goal.h"

/* The amount of the first is the lead to keep. The others are wins within the goal's moves. */
extern const SwGoalKind sw_ataxx_goal_keep, sw_ataxx_goal_win_now, sw_ataxx_goal_win_in_two,
    sw_ataxx_goal_win_in_three, sw_ataxx_goal_win;
extern const SwPuzzleRules sw_ataxx_puzzle_rules, sw_ataxx_clone_puzzle_rules;

/* The mover's lead after this move and the reply that takes most of it back. */
int sw_ataxx_lead_kept(const SwAtaxxBoard *board, SwAtaxxMove move, SwAtaxxMove *reply);
/* The fewest moves, up to `most`, in which the side to move wins by force; or 0. Stores the first. */
int sw_ataxx_find_win(const SwAtaxxBoard *board, int most, SwAtaxxMove *first);
