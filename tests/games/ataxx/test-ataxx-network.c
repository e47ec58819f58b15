#include "sw-ataxx-network.h"
#include "sw-ataxx-rules.h"
#include "sw-ataxx-test.h"

typedef void (*BoardCheck)(const SwAtaxxBoard *board);

/* Through one random game of each variant on each layout of gaps. */
static void check_boards(gconstpointer check)
{
    for (guint game = 0; game < 2 * SW_ATAXX_GAPS_COUNT; game++) {
        SwRandom random = {game};
        SwAtaxxBoard board = sw_ataxx_start(game % 2 == 0, (SwAtaxxGaps)(game / 2));
        for (guint ply = 0; ply < 100 && !sw_ataxx_is_over(&board); ply++) {
            (*(const BoardCheck *)check)(&board);
            SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
            guint count = sw_ataxx_moves(&board, moves);
            board = sw_ataxx_after(&board, moves[sw_random_below(&random, MIN(count, 12))]);
        }
    }
}

static SwAtaxxContent content_of(const SwAtaxxBoard *board, guint64 cell)
{
    return (board->own & cell ? SW_ATAXX_OWN : 0) + (board->other & cell ? SW_ATAXX_OTHER : 0) +
           (board->empty & cell ? SW_ATAXX_EMPTY : 0);
}

static void check_tallies(const SwAtaxxBoard *board)
{
    const SwAtaxxPatterns *patterns = sw_ataxx_patterns();
    guint64 cells = board->own | board->other | board->empty, gaps = sw_ataxx_cells(board->jumps) ^ cells;
    guint16 classes[SW_ATAXX_CELLS];
    sw_ataxx_classify(patterns, board, sw_ataxx_size(board), classes);
    while (cells) {
        guint cell = sw_ataxx_take(&cells);
        guint64 around = sw_ataxx_neighbours[cell];
        SwAtaxxTally tally = patterns->tallies[patterns->tally_classes[classes[cell]]];
        g_assert_cmpint(tally.middle, ==, content_of(board, sw_ataxx_bit(cell)));
        g_assert_cmpint(tally.counts[SW_ATAXX_OWN], ==, sw_ataxx_count(around & board->own));
        g_assert_cmpint(tally.counts[SW_ATAXX_OTHER], ==, sw_ataxx_count(around & board->other));
        g_assert_cmpint(tally.counts[SW_ATAXX_EMPTY], ==, sw_ataxx_count(around & board->empty));
        g_assert_true(around & gaps || classes[cell] >= SW_ATAXX_TALLIES);
    }
}

typedef struct {
    int value, doubt;
    int ratings[SW_ATAXX_ROLES][SW_ATAXX_CELLS];
} Opinion;

/* A mirror and a turn, which between them give all eight symmetries, after the cell itself. */
static guint image_of(guint cell, guint symmetry, guint size)
{
    guint row = cell / 8, column = cell % 8;
    return symmetry == 0 ? cell : symmetry == 1 ? column * 8 + row : column * 8 + size - 1 - row;
}

/* Asks about the board's image, and gives the answer for the board itself. */
static Opinion opinion_of(const SwAtaxxBoard *board, SwBuild build, guint symmetry)
{
    const SwAtaxxNet *net = sw_ataxx_built_in_net(board->jumps);
    guint size = (guint)sw_ataxx_size(board);
    SwAtaxxBoard image = {.jumps = board->jumps};
    for (guint64 cells = sw_ataxx_cells(board->jumps); cells;) {
        guint cell = sw_ataxx_take(&cells), to = image_of(cell, symmetry, size);
        image.own |= (board->own >> cell & 1) << to;
        image.other |= (board->other >> cell & 1) << to;
        image.empty |= (board->empty >> cell & 1) << to;
    }
    SwAtaxxSurvey survey;
    SwAtaxxRatings rated = {0};
    sw_ataxx_arithmetics[build]->survey(net, &image, &survey);
    sw_ataxx_arithmetics[build]->rate(net, &image, &survey, &rated);
    Opinion opinion = {survey.value, survey.doubt};
    for (guint64 cells = sw_ataxx_cells(board->jumps); cells;) {
        guint cell = sw_ataxx_take(&cells);
        for (guint role = 0; role < SW_ATAXX_ROLES; role++)
            opinion.ratings[role][cell] = rated.ratings[role][image_of(cell, symmetry, size)];
    }
    return opinion;
}

static void check_opinions(const SwAtaxxBoard *board)
{
    Opinion first = opinion_of(board, SW_BUILD_PORTABLE, 0);
    for (SwBuild build = 0; build <= sw_fastest_build(); build++) {
        for (guint symmetry = 0; symmetry < 3; symmetry++) {
            Opinion other = opinion_of(board, build, symmetry);
            g_assert_cmpmem(&first, sizeof first, &other, sizeof other);
        }
    }
}

void sw_ataxx_add_network_tests(void)
{
    static const BoardCheck checks[] = {check_tallies, check_opinions};
    g_test_add_data_func("/ataxx/network/tallies", &checks[0], check_boards);
    g_test_add_data_func("/ataxx/network/builds-and-symmetries-agree", &checks[1], check_boards);
}
