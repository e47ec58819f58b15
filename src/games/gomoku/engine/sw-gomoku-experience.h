/* What one search learns about the network's mistakes, which recur all over its tree. */
#pragma once

#include "sw-gomoku-board.h"
#include "sw-gomoku-tuning.h"

/* No lesson grows beyond this. */
#define SW_LESSON_ONE 1024
#define SW_CLUE_BITS 11

/* What positions have in common where the network misjudges them alike. */
typedef enum {
    SW_CLUE_LAST_MOVES,
    SW_CLUE_OWN_MOVE,
    SW_CLUE_THREATS,
    SW_CLUE_COUNT,
} SwClue;

/* By the side to move. */
typedef struct {
    gint16 history[2][SW_GRID_CELLS]; /* how much better a move has been than its rating */
    gint16 errors[2][SW_CLUE_COUNT]
                 [1 << SW_CLUE_BITS]; /* how much better a position has been than its value */
} SwExperience;

/* One position's errors. */
typedef struct {
    gint16 *errors[SW_CLUE_COUNT];
} SwPrecedents;

static inline void sw_lesson_add(gint16 *lesson, int amount)
{
    *lesson = (gint16)(*lesson + amount - *lesson * ABS(amount) / SW_LESSON_ONE);
}

static inline guint sw_clue_slot(guint64 first, guint64 second)
{
    return (first * 0x9e3779b97f4a7c15U + second * 0xc2b2ae3d27d4eb4fU) >> (64 - SW_CLUE_BITS);
}

static inline SwPrecedents sw_precedents_of(SwExperience *experience, const SwGomokuBoard *board)
{
    gint16(*errors)[1 << SW_CLUE_BITS] = experience->errors[sw_side(board->to_move)];
    int last = sw_gomoku_board_last(board, 0), own = sw_gomoku_board_last(board, 1);
    return (SwPrecedents){{
        [SW_CLUE_LAST_MOVES] = &errors[SW_CLUE_LAST_MOVES][sw_clue_slot(last, own)],
        [SW_CLUE_OWN_MOVE] = &errors[SW_CLUE_OWN_MOVE][own],
        [SW_CLUE_THREATS] = &errors[SW_CLUE_THREATS][sw_clue_slot(board->tallies[0], board->tallies[1])],
    }};
}

/* What to add to the network's value. */
static inline int sw_precedents_correction(const SwPrecedents *precedents, const SwGomokuTuning *tuning)
{
    return (*precedents->errors[SW_CLUE_LAST_MOVES] * tuning->correct_by_last_moves +
            *precedents->errors[SW_CLUE_OWN_MOVE] * tuning->correct_by_own_move +
            *precedents->errors[SW_CLUE_THREATS] * tuning->correct_by_threats) /
           SW_LESSON_ONE;
}

/* A search of this depth has ended `error` above the corrected value. */
static inline void sw_precedents_learn(const SwPrecedents *precedents, int error, int depth)
{
    int amount = error * MIN(depth, 8 * SW_GOMOKU_PLY) / (2 * SW_GOMOKU_PLY);
    for (int clue = 0; clue < SW_CLUE_COUNT; clue++)
        sw_lesson_add(precedents->errors[clue], CLAMP(amount, -SW_LESSON_ONE / 4, SW_LESSON_ONE / 4));
}

/* A move was good enough after the `count` that were `tried` before it had failed. */
static inline void sw_history_learn(gint16 *history, int cell, const guint16 *tried, int count, int depth)
{
    int amount = 3 * MIN(depth, 8 * SW_GOMOKU_PLY);
    sw_lesson_add(&history[cell], amount);
    for (int i = 0; i < count; i++)
        sw_lesson_add(&history[tried[i]], -amount / count);
}
