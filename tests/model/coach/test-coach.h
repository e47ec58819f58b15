/* What the tests of the coach share. */
#pragma once

#include "sw-coach.h"
#include "sw-model-test.h"
#include "sw-scripted-engine.h"

#define SAMPLE_NODES 100
#define LONG_GAME "a1 c1 e1 g1 i1 a3 c3 e3 g3 i3 a5 c5 e5 g5 i5 a7 c7 e7 g7 i7"
/* A Gomoku game whose four moves are best, an inaccuracy, a blunder and a mistake by `sample_script`. */
#define SAMPLE_MOVES "e5 a1 a9 i1"
extern const SwScriptRow sample_script[];

/* A live game of 9×9 Gomoku between two people. */
SwGame *game_after(const char *moves);
/* Limited by nodes. */
SwCoach *hire(SwGame *game, const SwScriptRow *script);
/* Runs a review to its end. */
void review(SwCoach *coach);
SwGame *reviewed_game(const char *moves, const SwScriptRow *script);
SwNode *move_of(SwGame *game, guint number);
/* The main line's grades, separated by spaces; "-" where there is none. */
void assert_grades(const SwRecord *record, const char *expected);

void add_aid_tests(void);
void add_retry_tests(void);
void add_file_tests(void);
void add_grade_tests(void);
void add_lesson_tests(void);
void add_plan_tests(void);
void add_walkthrough_tests(void);
void add_solved_tests(void);
