#include "sw-go-engine.h"
#include "sw-go-help.h"
#include "sw-go-rules.h"
#include "sw-level.h"

#include <glib/gi18n.h>

static const SwLevel levels[SW_LEVEL_COUNT] = {
    {.nodes = 1, .inattention = 0.97},
    {.nodes = 1, .inattention = 0.92},
    {.nodes = 1, .inattention = 0.83},
    {.nodes = 1, .inattention = 0.7},
    {.nodes = 2, .inattention = 0.5},
    {.nodes = 6, .inattention = 0.25},
    {.nodes = 25, .inattention = 0.1},
    {.nodes = 120},
    {.nodes = 600},
    {0},
};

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
    .star_points = sw_go_star_points,
    .sample_moves = "F6 D4 C6 G4 F4 F3 E4 E3 D5 C4 G5 H4 B5 B4 H5 D7 D6",
    .sample_size = 9,
    .rules = &sw_go_rules,
    .create_engine = sw_go_engine_new,
    .levels = levels,
    .bench_nodes = 40, /* more would magnify the network's last digits, which depend on the processor */
    .random_moves = 2,
    .random_edge_gap = 2,
    .help_cards = sw_go_help_cards,
};
