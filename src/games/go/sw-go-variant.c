#include "sw-go-engine.h"
#include "sw-go-help.h"
#include "sw-go-puzzles.h"
#include "sw-go-rules.h"
#include "sw-level.h"

#include <glib/gi18n.h>

static const SwLevel levels[SW_LEVEL_COUNT] = {
    {.grade = -35, .nodes = 1, .imitation = {1, -25, 1.75}, .inattention = 0.7},
    {.grade = -31, .nodes = 1, .imitation = {1, -25, 1.5}, .inattention = 0.51},
    {.grade = -27, .nodes = 1, .imitation = {1, -25, 1.3}, .inattention = 0.33},
    {.grade = -23, .nodes = 1, .imitation = {1, -23, 1.1}, .inattention = 0.16},
    {.grade = -16, .nodes = 1, .imitation = {1, -16, 0.9}},
    {.grade = -8, .nodes = 1, .imitation = {2, -8, 0.9}},
    {.grade = -2, .nodes = 4, .imitation = {3, -2, 0.9}},
    {.grade = 1, .nodes = 10},
    {.grade = 2, .nodes = 170},
    {.grade = 3},
};

static const double former_levels[SW_LEVEL_COUNT] = {4, 4.8, 5.9, 6.2, 6.5, 6.9, 7.4, 8.1, 9, 10};

const SwVariant sw_go_variant = {
    .name = "go",
    .title = N_("Go"),
    .summary = N_("Surround more of the board than your opponent. Stones with no empty point beside them are "
                  "captured. When both players pass, dead stones are taken off and the board is counted."),
    .sgf_game = 1,
    .protocol = "gtp",
    .default_size = 19,
    .min_size = SW_GO_MIN_SIZE,
    .max_size = SW_GO_MAX_SIZE,
    .allows_rectangles = TRUE,
    .preset_sizes = (const int[]){9, 13, 19, 0},
    .options = sw_go_options,
    .grid = SW_GRID_LINES,
    .column_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ",
    .symmetries = SW_ALL_SYMMETRIES,
    .shapes_recolor = TRUE,
    .star_points = sw_go_star_points,
    .sample_moves = "F6 D4 C6 G4 F4 F3 E4 E3 D5 C4 G5 H4 B5 B4 H5 D7 D6",
    .sample_size = 9,
    .rules = &sw_go_rules,
    .puzzles = &sw_go_puzzle_rules,
    .create_engine = sw_go_engine_new,
    .levels = levels,
    .former_levels = former_levels,
    .head_start = sw_go_head_start,
    .give_handicap = sw_go_give_handicap,
    .bench_nodes = 40,
    .random_moves = 2,
    .random_edge_gap = 2,
    .course = "go",
    .help_cards = sw_go_help_cards,
};
