/* The glossary's diagrams are legal, and show what their texts say, with and without jumps. */
#include "sw-ataxx-capture.h"
#include "sw-ataxx-help.h"
#include "sw-ataxx-rules.h"
#include "sw-ataxx-test.h"

#define SIZE 7

static guint64 cells_with(const SwHelpCard *card, char symbol)
{
    /* With the slashes, a row is as long as a bitboard's. */
    guint64 cells = 0;
    for (guint cell = 0; card->board[cell]; cell++)
        cells |= card->board[cell] == symbol ? sw_ataxx_bit(cell) : 0;
    return cells;
}

static SwAtaxxBoard board_after(const SwHelpCard *card, const SwVariant *variant)
{
    g_autoptr(SwRecord) record = sw_help_card_to_record(card, variant);
    g_assert_true(record->config.width == SIZE && record->config.height == SIZE);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    if (card->moves)
        sw_test_play(position, card->moves);
    g_assert_null(sw_position_outcome(position).reason);
    return *sw_ataxx_board_of(position);
}

/* The move flips the marked stones, and no others. */
static SwAtaxxBoard check_flips(const SwHelpCard *card, const SwVariant *variant, int count)
{
    SwAtaxxBoard board = board_after(card, variant);
    g_assert_cmpuint(board.own, ==, cells_with(card, 'O'));
    g_assert_cmpint(sw_ataxx_count(cells_with(card, 'W')), ==, count);
    return board;
}

static void check_space(const SwVariant *variant)
{
    SwAtaxxBoard board = board_after(&sw_ataxx_space_card, variant);
    guint64 nearer = 0, black = board.own, white = board.other;
    for (int step = 0; step < SIZE; step++) {
        black = sw_ataxx_grow(black);
        white = sw_ataxx_grow(white);
        nearer |= black & ~white & board.empty & sw_ataxx_cells(TRUE);
    }
    g_assert_cmpuint(nearer, ==, cells_with(&sw_ataxx_space_card, 'o'));
    g_assert_cmpint(sw_ataxx_count(nearer), >, SIZE * SIZE / 2);
}

static void check_corner(const SwVariant *variant)
{
    SwAtaxxBoard board = board_after(&sw_ataxx_corner_card, variant);
    guint64 circles = cells_with(&sw_ataxx_corner_card, 'o');
    g_assert_cmpuint(sw_ataxx_grow(board.own) & board.empty, ==, circles);
    static const int sides[] = {3, 5, 8};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
        g_assert_cmpint(sw_ataxx_count(sw_ataxx_neighbours[sw_ataxx_take(&board.own)] & circles), ==,
                        sides[i]);
}

static void test_glossary(gconstpointer name)
{
    const SwVariant *variant = sw_variant_find(name, NULL);
    check_flips(&sw_ataxx_flip_card, variant, 3);
    check_flips(&sw_ataxx_hole_card, variant, 5);
    SwAtaxxBoard board = check_flips(&sw_ataxx_last_cell_card, variant, 2);
    g_assert_cmpuint(sw_ataxx_grow(board.empty) & cells_with(&sw_ataxx_last_cell_card, 'W'), ==, 0);
    board = board_after(&sw_ataxx_shut_in_card, variant);
    g_assert_cmpuint(board.own, ==, cells_with(&sw_ataxx_shut_in_card, 'O'));
    g_assert_cmpuint(sw_ataxx_targets(&board, board.own), ==, 0);
    check_corner(variant);
    check_space(variant);
}

void sw_ataxx_add_glossary_tests(void)
{
    g_test_add_data_func("/ataxx/glossary/jumps", "ataxx", test_glossary);
    g_test_add_data_func("/ataxx/glossary/clone", "ataxx-clone", test_glossary);
}
