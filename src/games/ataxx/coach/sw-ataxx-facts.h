/* Threats, and why a move was poor, in both Ataxx variants. */
#pragma once

#include "sw-rules.h"

/*
 * A fact's first point is the cell that it names, and the others are stones that flip there. Its first number
 * counts stones, and its second is the SwColor that it names.
 */
extern const SwFactKind sw_ataxx_threatens_flips, sw_ataxx_threatens_wipe_out;
extern const SwFactKind sw_ataxx_misses_wipe_out, sw_ataxx_allows_wipe_out, sw_ataxx_ends_behind,
    sw_ataxx_allows_idle_draw, sw_ataxx_win_to_loss, sw_ataxx_win_to_draw, sw_ataxx_draw_to_loss,
    sw_ataxx_costs_stones, sw_ataxx_allows_forced_win, sw_ataxx_misses_forced_win, sw_ataxx_opens_hole,
    sw_ataxx_leaves_hole, sw_ataxx_allows_flips, sw_ataxx_misses_flips, sw_ataxx_needless_jump;
extern const SwFactKind sw_ataxx_exposes_group, sw_ataxx_gives_last_cell, sw_ataxx_leaves_key_cell,
    sw_ataxx_comes_too_close, sw_ataxx_wrong_order;
/* The other points of these are the stones or the empty cells at stake, which the first number counts. */
extern const SwFactKind sw_ataxx_runs_out_of_moves, sw_ataxx_misses_shut_in, sw_ataxx_misses_safe_stones,
    sw_ataxx_fills_own_cell, sw_ataxx_leaves_door_open, sw_ataxx_gives_up_corner, sw_ataxx_gives_up_edge,
    sw_ataxx_loses_space;
extern const SwFactKind *const sw_ataxx_fact_kinds[];

guint sw_ataxx_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
SwFact sw_ataxx_explain(const SwMistake *mistake);
