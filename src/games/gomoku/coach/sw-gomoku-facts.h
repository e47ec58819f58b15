/* Threats, and the reasons that the coach gives for a mistake. */
#pragma once

#include "sw-gomoku-grid.h"
#include "sw-rules.h"

typedef enum {
    SW_WIN_FIVE,
    SW_WIN_OPEN_FOUR,
    SW_WIN_DOUBLE_FOUR,
    SW_WIN_FOUR_THREE,
    SW_WIN_DOUBLE_THREE,
    SW_WIN_FOURS,
    SW_WIN_LONG_FOURS,
    SW_WIN_FOUL_TRAP, /* ends in a four of White's that Black may not block */
    SW_WIN_THREATS,
    SW_WIN_LONG_THREATS,
    SW_WIN_QUIET, /* starts with a stone that builds a row, but threatens nothing */
    SW_WIN_OTHER,
    SW_WIN_KINDS,
} SwWinKind;

/* Each names the better move, unless its comment says otherwise. */
typedef enum {
    SW_LOSING_BLOCK, /* here and in the next, the first number is 1 where the blocks are at opposite ends */
    SW_WEAKER_BLOCK,
    SW_LOSING_DEFENCE,
    SW_HELPING_FOUR, /* these four name the opponent's block */
    SW_WASTED_FOUR,
    SW_HELPING_THREE,
    SW_HASTY_THREE,
    SW_OWN_TRAP,   /* names the forbidden point */
    SW_LONE_STONE, /* the first number is 1 where the better move blocks */
    SW_LOST_INITIATIVE,
    SW_FREE_TWO,
    SW_KEY_POINT,
    SW_FAR_STONE,
    SW_BLOCK_AND_BUILD,
    SW_TWO_ROWS,
    SW_PRINCIPLES,
} SwPrinciple;

typedef enum {
    SW_ROW_OPEN_FOUR,
    SW_ROW_FOUR,
    SW_ROW_OPEN_THREE,
    SW_ROW_KINDS,
} SwRowKind;

/* A win's first number is its plies, and a row's is its SwColor. */
extern const SwFactKind sw_gomoku_missed_wins[SW_WIN_KINDS], sw_gomoku_allowed_wins[SW_WIN_KINDS];
extern const SwFactKind sw_gomoku_fouls[SW_FOUL_OVERLINE + 1], sw_gomoku_rows[SW_ROW_KINDS];
extern const SwFactKind sw_gomoku_principles[SW_PRINCIPLES];
extern const SwFactKind *const sw_gomoku_fact_kinds[];

/* A reason's second number: the directions of up to two rows through its first point, or -1 for none. */
static inline int sw_gomoku_pack_rows(int first, int second)
{
    return first + 1 + (second + 1) * (SW_DIRECTIONS + 1);
}

guint sw_gomoku_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
SwFact sw_gomoku_explain(const SwMistake *mistake);
