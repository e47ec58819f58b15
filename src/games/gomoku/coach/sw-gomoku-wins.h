/* Forced wins: proving one, and saying what sort it is. The thinkers stand at their roots. */
#pragma once

#include "sw-gomoku-facts.h"
#include "sw-gomoku-thinker.h"

/* For the side to move. */
typedef struct {
    int plies; /* to the five; 0 where no win is known */
    int cell;
    int steps;           /* the winner's moves, less the blocks that the loser's fours force */
    gboolean by_threats; /* each of those steps is a threat */
    SwShownLine line;
} SwGomokuWin;

/* The move of a candidate, or SW_NO_CELL where there is none or it is no legal stone. */
int sw_gomoku_candidate_cell(const SwPosition *position, const SwCandidate *candidate);
gboolean sw_gomoku_claims_win(const SwCandidate *candidate, SwColor winner);

/* The plies to the five that a move forces, that move included, or 0. */
int sw_gomoku_solve_move(SwGomokuThinker *thinker, int cell);
/* The plies to the opponent's five after a move, that move left out, or 0. */
int sw_gomoku_refute_move(SwGomokuThinker *thinker, int cell);
/* Plays out a win that has been proven. */
SwGomokuWin sw_gomoku_follow_win(SwGomokuThinker *thinker, SwForecast proof);
/* `best` is an engine's choice in that position, or NULL. */
SwGomokuWin sw_gomoku_find_win(SwGomokuThinker *thinker, const SwPosition *position, const SwCandidate *best);

/* Short enough for a learner to read to its end. */
gboolean sw_gomoku_win_is_short(const SwGomokuWin *win);
/* The fact has no lines yet. */
SwFact sw_gomoku_describe_win(SwGomokuBoard *board, const SwGomokuWin *win,
                              const SwFactKind kinds[SW_WIN_KINDS]);
