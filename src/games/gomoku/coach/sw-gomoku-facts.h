/* Threats, and the reasons that the coach gives for a mistake. */
#pragma once

#include "sw-gomoku-grid.h"
#include "sw-rules.h"

typedef enum {
    SW_WIN_FIVE,
    SW_WIN_OPEN_FOUR,
    SW_WIN_FOUR_THREE,
    SW_WIN_DOUBLE_THREE,
    SW_WIN_FOURS,
    SW_WIN_FOUL_TRAP, /* fours of White's, the last of which Black may not block */
    SW_WIN_OTHER,
    SW_WIN_KINDS,
} SwWinKind;

typedef enum {
    SW_ROW_OPEN_FOUR,
    SW_ROW_FOUR,
    SW_ROW_OPEN_THREE,
    SW_ROW_KINDS,
} SwRowKind;

/* A win's first number is its plies, and a row's is its SwColor. */
extern const SwFactKind sw_gomoku_missed_wins[SW_WIN_KINDS], sw_gomoku_allowed_wins[SW_WIN_KINDS];
extern const SwFactKind sw_gomoku_fouls[SW_FOUL_OVERLINE + 1], sw_gomoku_rows[SW_ROW_KINDS];
extern const SwFactKind *const sw_gomoku_fact_kinds[];

guint sw_gomoku_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
SwFact sw_gomoku_explain(const SwMistake *mistake);
