/* The numbers that shape the search. They are data so that tools/train/gomoku can play one against another.
 */
#pragma once

/* Depths count sixteenths of a ply. */
#define SW_GOMOKU_PLY 16

/*
 * Scores are in SW_GOMOKU_SCORE_UNIT. A gap is how far below the best a move is rated. Beside each heuristic
 * is its worth in Elo, measured as docs/development/measurements.md says.
 */
#define SW_GOMOKU_SETTINGS(SETTING)                                                                          \
    SETTING(futility_base, 20) /* +48 ± 11 */                                                               \
    SETTING(futility_per_ply, 70)                                                                            \
    SETTING(razor_base, 80) /* +39 ± 11 */                                                                  \
    SETTING(razor_per_ply, 90)                                                                               \
    SETTING(moves_base, 4)                                                                                   \
    SETTING(moves_per_four_plies, 6) /* +124 ± 27 */                                                        \
    SETTING(gap_base, 140)           /* +146 ± 27 */                                                        \
    SETTING(gap_per_ply, 25)                                                                                 \
    SETTING(reduce_by_rank, 24) /* +6 ± 5 */                                                                \
    SETTING(reduce_by_gap, 8)   /* +26 ± 11 */                                                              \
    SETTING(defence_cost, 10)   /* +27 ± 11 */                                                              \
    SETTING(four_cost, 9)       /* +6 ± 5 */                                                                \
    SETTING(fours_nodes, 120)   /* +47 ± 27 */                                                              \
    SETTING(solver_share, 24)   /* +7 ± 11 */                                                               \
    SETTING(solver_gap_cost, 12)                                                                             \
    SETTING(solver_hope, 400)                                                                                \
    SETTING(solver_doubt_cost, 12)

typedef struct {
#define SW_GOMOKU_SETTING_FIELD(name, value) int name;
    SW_GOMOKU_SETTINGS(SW_GOMOKU_SETTING_FIELD)
} SwGomokuTuning;

extern const SwGomokuTuning sw_gomoku_usual_tuning;
