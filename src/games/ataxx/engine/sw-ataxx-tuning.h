/* The numbers that shape the search. They are data so that tools/train/ataxx can play one against another. */
#pragma once

/* Scores and priorities are in SW_ATAXX_LOGIT, and reductions in 256ths of a ply. */
#define SW_ATAXX_SETTINGS(SETTING)                                                                           \
    /* The width of the aspiration window, or 0 for none. */                                                 \
    SETTING(window, 0)                                                                                       \
    SETTING(history_per_depth, 500)                                                                          \
    SETTING(unhinted_depth, 4)                                                                               \
    /* How many moves are tried, and how far below the best one's priority. */                               \
    SETTING(principal_breadth, 2)                                                                            \
    SETTING(least_moves, 4)                                                                                  \
    SETTING(moves_per_breadth, 7)                                                                            \
    SETTING(least_gap, 500)                                                                                  \
    SETTING(gap_per_breadth, 120)                                                                            \
    SETTING(gap_per_shortfall, 8)                                                                            \
    /* How much less deeply they are searched. */                                                            \
    SETTING(least_reduction, 128)                                                                            \
    SETTING(reduction_per_gap, 32)                                                                           \
    SETTING(reduction_per_lateness, 22)                                                                      \
    SETTING(reduction_per_shortfall, 8)                                                                      \
    SETTING(principal_relief, 384)                                                                           \
    /* How far above the window an evaluation ends a node at once. */                                        \
    SETTING(least_surplus, 30)                                                                               \
    SETTING(surplus_per_depth, 32)                                                                           \
    SETTING(surplus_per_doubt, 8)

typedef struct {
#define SW_ATAXX_SETTING_FIELD(name, value) int name;
    SW_ATAXX_SETTINGS(SW_ATAXX_SETTING_FIELD)
} SwAtaxxTuning;

extern const SwAtaxxTuning sw_ataxx_usual_tuning;
