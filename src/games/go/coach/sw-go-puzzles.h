/* The goals and themes of Go's puzzles, and the judging of a try by reading. */
#pragma once

#include "sw-go-goal.h"
#include "sw-goal.h"

extern const SwGoalKind sw_go_goal_capture, sw_go_goal_save, sw_go_goal_kill, sw_go_goal_live, sw_go_goal_ko,
    sw_go_goal_seki;
extern const SwPuzzleRules sw_go_puzzle_rules;

/* What the reading has to settle for that goal. */
SwGoGoal sw_go_reading_goal(const SwGoBoard *board, const SwGoal *goal);
