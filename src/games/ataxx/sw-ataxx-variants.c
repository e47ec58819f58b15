#include "sw-ataxx-engine.h"
#include "sw-ataxx-help.h"
#include "sw-ataxx-puzzles.h"
#include "sw-ataxx-rules.h"
#include "sw-level.h"

#include <glib/gi18n.h>

static const SwOptionChoice gap_choices[SW_ATAXX_GAPS_COUNT + 1] = {
    [SW_ATAXX_GAPS_NONE] = {"none", N_("None"), .is_lack = TRUE},
    [SW_ATAXX_GAPS_CENTRE] = {"centre", N_("Centre")},
    [SW_ATAXX_GAPS_PILLARS] = {"pillars", N_("Pillars")},
    [SW_ATAXX_GAPS_DIAMOND] = {"diamond", N_("Diamond")},
    [SW_ATAXX_GAPS_CROSS] = {"cross", N_("Cross")},
    [SW_ATAXX_GAPS_DIAGONALS] = {"diagonals", N_("Diagonals")},
    [SW_ATAXX_GAPS_RING] = {"ring", N_("Ring")},
    [SW_ATAXX_GAPS_LATTICE] = {"lattice", N_("Lattice")},
};

static const SwOption options[] = {
    {.key = "gaps", .title = N_("Gaps"), .choices = gap_choices},
    {NULL},
};

/* Levels that differ by their slips now and then beat the next one up. Those that differ by depth hardly ever
 * do. */
static const SwLevel levels[SW_LEVEL_COUNT] = {
    {.nodes = 100, .depth = 1, .inattention = 0.91},
    {.nodes = 200, .inattention = 0.755},
    {.nodes = 350, .oversight = 0.6},
    {.nodes = 500, .oversight = 0.465},
    {.nodes = 800, .oversight = 0.22},
    {.nodes = 1200, .oversight = 0.11},
    {.nodes = 3200, .oversight = 0.027},
    {.nodes = 17000, .oversight = 0.005},
    {.nodes = 80000},
    {0},
};

static const double former_levels[SW_LEVEL_COUNT] = {2.4, 3.1, 4.1, 4.8, 5.8, 6.5, 7.3, 8, 9, 10};

/* Without jumps, more nodes gain far less, so the upper levels lie further apart. */
static const SwLevel clone_levels[SW_LEVEL_COUNT] = {
    {.nodes = 450, .oversight = 0.6},
    {.nodes = 600, .oversight = 0.5},
    {.nodes = 800, .oversight = 0.415},
    {.nodes = 900, .oversight = 0.33},
    {.nodes = 1000, .oversight = 0.23},
    {.nodes = 700, .oversight = 0.13},
    {.nodes = 1250, .oversight = 0.05},
    {.nodes = 3700, .oversight = 0.015},
    {.nodes = 24000},
    {0},
};

#define ATAXX(size)                                                                                          \
    .sgf_game = 10, .course = "ataxx", .protocol = "uai", .options = options, .grid = SW_GRID_SQUARES,       \
    .symmetries = SW_ALL_SYMMETRIES, .stones_spread = TRUE, .stones_flip = TRUE, .has_gaps = TRUE,           \
    .random_moves = 4, .default_size = (size), .min_size = (size), .max_size = (size),                       \
    .preset_sizes = (const int[]){size, 0}, .sample_size = (size)

const SwVariant sw_variant_ataxx = {
    ATAXX(7),
    .name = "ataxx",
    .title = N_("Ataxx"),
    .summary = N_("Add a stone next to one of your own, or jump a stone two cells away. Enemy stones that "
                  "touch it turn to your colour. When nobody can move, the side with more stones wins."),
    .column_letters = "abcdefg",
    .moves_have_origin = TRUE,
    .sample_moves = "b6 f6 f2 b2 b7 g6 f1 a2 c6 f5 e2 b3 a6 f7 g2 b1 c5 c3 e3 e5",
    .rules = &sw_ataxx_rules,
    .create_engine = sw_ataxx_engine_new,
    .puzzles = &sw_ataxx_puzzle_rules,
    .levels = levels,
    .former_levels = former_levels,
    .help_cards = sw_ataxx_help_cards,
};

const SwVariant sw_variant_ataxx_clone = {
    ATAXX(8),
    .name = "ataxx-clone",
    .title = N_("Clone Ataxx"),
    .summary = N_("Add a stone next to one of your own; stones never jump. Enemy stones that touch it turn "
                  "to your colour. When nobody can move, the side with more stones wins."),
    .column_letters = "abcdefgh",
    .sample_moves = "b7 g7 g2 b2 b8 h7 g1 a2 c7 g6 f2 b3 a7 g8 h2 b1 c6 c3 f3 f6 b6 c2 g3 f7 d5 e5",
    .rules = &sw_ataxx_clone_rules,
    .create_engine = sw_ataxx_clone_engine_new,
    .puzzles = &sw_ataxx_clone_puzzle_rules,
    .levels = clone_levels,
    .help_cards = sw_ataxx_clone_help_cards,
};
