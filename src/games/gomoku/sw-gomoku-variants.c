#include "sw-gomoku-rules.h"

#include "sw-gomoku-engine.h"
#include "sw-gomoku-help.h"
#include "sw-gomoku-opening.h"
#include "sw-gomoku-puzzles.h"
#include "sw-level.h"

#include <glib/gi18n.h>

static const SwLevel levels[SW_LEVEL_COUNT] = {
    {.nodes = 500, .depth = 1, .lines = 10, .temperature = 0.5, .inattention = 0.7},
    {.nodes = 500, .depth = 1, .lines = 6, .temperature = 0.3, .inattention = 0.52},
    {.nodes = 500, .depth = 1, .lines = 5, .temperature = 0.18, .inattention = 0.32},
    {.nodes = 500, .depth = 1, .lines = 3, .temperature = 0.09, .inattention = 0.14},
    {.nodes = 500, .depth = 2, .lines = 3, .temperature = 0.13},
    {.nodes = 145},
    {.nodes = 420},
    {.nodes = 1450},
    {.nodes = 7500},
    {0},
};

static const double former_levels[SW_LEVEL_COUNT] = {1.4, 2.3, 3.3, 4.1, 5, 6, 7, 8, 9, 10};

static void star_points(const SwConfig *config, SwPointSet *stars)
{
    int inset = config->width >= 13 ? 3 : 2;
    int columns[] = {inset, config->width - 1 - inset};
    int rows[] = {inset, config->height - 1 - inset};
    for (int corner = 0; corner < 4; corner++)
        sw_point_set_add(stars, sw_point(columns[corner % 2], rows[corner / 2]));
    if (config->width % 2 == 1 && config->height % 2 == 1)
        sw_point_set_add(stars, sw_point(config->width / 2, config->height / 2));
}

#define FIVE_IN_A_ROW                                                                                        \
    .sgf_game = 4, .default_size = 15, .grid = SW_GRID_LINES, .column_letters = "abcdefghijklmnopqrstuv",    \
    .star_points = star_points, .sample_size = 9, .rules = &sw_gomoku_rules,                                 \
    .create_engine = sw_gomoku_engine_new, .levels = levels, .former_levels = former_levels,                 \
    .protocol = "gomocup", .symmetries = SW_ALL_SYMMETRIES, .reads_threats = TRUE, .shapes_float = TRUE,     \
    .random_moves = 3, .random_reach = 3

const SwVariant sw_gomoku_variant = {
    FIVE_IN_A_ROW,
    .name = "gomoku",
    .options = sw_gomoku_options,
    .sgf_rules = "Freestyle",
    .title = N_("Gomoku"),
    .summary = N_(
        "Take turns to place a stone. The first to make an unbroken row of five or more, across, down or diagonally, wins."),
    .min_size = 9,
    .max_size = SW_GOMOKU_MAX_SIZE,
    .preset_sizes = (const int[]){15, 20, 0},
    .sample_moves = "e5 e6 f6 d4 f5 d5 f4 f7 g7 c4 b3 g5 d6",
    .puzzles = &sw_gomoku_puzzle_rules,
    .course = "gomoku",
    .help_cards = sw_gomoku_help_cards,
};

const SwVariant sw_gomoku_standard_variant = {
    FIVE_IN_A_ROW,
    .name = "gomoku-standard",
    .options = sw_gomoku_options,
    .sgf_rules = "Standard",
    .title = N_("Standard Gomoku"),
    .summary = N_(
        "Take turns to place a stone. The first to make a row of exactly five wins; a row of six or more counts for neither side."),
    .min_size = 9,
    .max_size = SW_GOMOKU_MAX_SIZE,
    .preset_sizes = (const int[]){15, 20, 0},
    .sample_moves = "e5 f5 d4 f6 f4 e4 d6 d3 g6 c7 d5 d7 c5 e7 f7 b5",
    .puzzles = &sw_gomoku_puzzle_rules,
    .course = "gomoku",
    .help_cards = sw_gomoku_help_cards,
};

const SwVariant sw_renju_variant = {
    FIVE_IN_A_ROW,
    .name = "renju",
    .options = sw_renju_options,
    .sgf_rules = "Renju",
    .title = N_("Renju"),
    .summary = N_(
        "Five in a row, with limits on the first player. Black wins with exactly five, and loses by making two open threes at once, two fours at once, or six in a row. White wins with five or more. A player may pass, and two passes draw."),
    .min_size = 15,
    .max_size = 15,
    .preset_sizes = (const int[]){15, 0},
    .sample_moves = "e5 e6 f6 d4 f5 f4 g7 h8 g6 e4 c4 d7 e3 c6",
    .puzzles = &sw_renju_puzzle_rules,
    .course = "renju",
    .help_cards = sw_renju_help_cards,
};
