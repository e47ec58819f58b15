/* The numbers that shape the search. They are data so that tools/train/gomoku can play one against another.
 */
#pragma once

/* Depths count sixteenths of a ply. */
#define SW_GOMOKU_PLY 16

/*
 * Scores are in SW_GOMOKU_SCORE_UNIT. A gap is how far below the best a move is rated. Beside a heuristic
 * is its worth in Elo, measured as docs/development/measurements.md says.
 */
#define SW_GOMOKU_SETTINGS(SETTING)                                                                          \
    SETTING(futility_base, -50) /* +32 ± 13 */                                                              \
    SETTING(futility_per_ply, 55)                                                                            \
    SETTING(futility_by_doubt, 10) /* +9 ± 6 */                                                             \
    SETTING(razor_base, -10)       /* +12 ± 13 */                                                           \
    SETTING(razor_per_ply, 80)                                                                               \
    SETTING(razor_by_doubt, 12) /* +7 ± 6 */                                                                \
    SETTING(moves_base, 3)                                                                                   \
    SETTING(moves_per_four_plies, 6) /* +124 ± 13 */                                                        \
    SETTING(gap_base, 130)           /* +104 ± 13 */                                                        \
    SETTING(gap_per_ply, 28)                                                                                 \
    SETTING(reduce_by_rank, 26)         /* +34 ± 13 */                                                      \
    SETTING(reduce_by_gap, 9)           /* +34 ± 13 */                                                      \
    SETTING(history_weight, 100)        /* +9 ± 6 */                                                        \
    SETTING(correct_by_last_moves, 200) /* +5 ± 6 */                                                        \
    SETTING(correct_by_own_move, 90)    /* +2 ± 6 */                                                        \
    SETTING(correct_by_threats, 150)    /* +2 ± 6 */                                                        \
    SETTING(unhinted_cost, 14)          /* +11 ± 9 */                                                       \
    SETTING(defence_cost, 6)            /* +22 ± 13 */                                                      \
    SETTING(four_cost, 12)                                                                                   \
    SETTING(fours_nodes, 120) /* +35 ± 13 */                                                                \
    SETTING(solver_share, 16) /* +4 ± 13 */                                                                 \
    SETTING(solver_gap_cost, 12)                                                                             \
    SETTING(solver_hope, 400)                                                                                \
    SETTING(solver_doubt_cost, 12)

typedef struct {
#define SW_GOMOKU_SETTING_FIELD(name, value) int name;
    SW_GOMOKU_SETTINGS(SW_GOMOKU_SETTING_FIELD)
} SwGomokuTuning;

extern const SwGomokuTuning sw_gomoku_usual_tuning;
