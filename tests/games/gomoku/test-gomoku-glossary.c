/* The glossary's diagrams are legal, and show what their texts say, under each set of rules. */
#include "sw-gomoku-help.h"
#include "sw-gomoku-rows.h"
#include "sw-gomoku-tactics.h"
#include "sw-test.h"

typedef struct {
    SwRecord *record;
    SwGomokuBoard board; /* before the moves */
    int cells[3];        /* of the moves */
} Diagram;

static void diagram_free(Diagram *diagram)
{
    sw_record_free(diagram->record);
    g_free(diagram);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)

static Diagram *diagram_new(const SwHelpCard *card, const SwVariant *variant)
{
    Diagram *diagram = g_new0(Diagram, 1);
    diagram->record = sw_help_card_to_record(card, variant);
    const SwNode *node = diagram->record->root;
    g_autoptr(SwPosition) position = sw_record_position_at(diagram->record, node);
    sw_gomoku_board_load(&diagram->board, position);
    g_assert_cmpint(sw_gomoku_find_three(&diagram->board, SW_WHITE).cell, ==, SW_NO_CELL);
    if (card->moves)
        sw_test_play(position, card->moves);
    for (guint i = 0; i < G_N_ELEMENTS(diagram->cells) && (node = node->first_child); i++)
        diagram->cells[i] = sw_cell_of(node->content.move.to);
    return diagram;
}

static void check_open_two(const SwVariant *variant)
{
    g_autoptr(Diagram) diagram = diagram_new(&sw_gomoku_open_two_card, variant);
    const SwConfig *config = &diagram->record->config;
    SW_FOR_EACH_POINT (point, config) {
        char symbol =
            sw_gomoku_open_two_card.board[sw_point_row(point) * (config->width + 1) + sw_point_column(point)];
        if (strchr(".o", symbol))
            g_assert_cmpint(sw_gomoku_threes_made(&diagram->board, SW_BLACK, sw_cell_of(point)) != 0, ==,
                            symbol == 'o');
    }
}

static void check_crossing(const SwVariant *variant)
{
    g_autoptr(Diagram) diagram = diagram_new(&sw_gomoku_crossing_card, variant);
    g_assert_true(sw_gomoku_threes_made(&diagram->board, SW_WHITE, diagram->cells[0]));
    g_assert_true(sw_gomoku_rows_made(&diagram->board, SW_BLACK, diagram->cells[0], SW_LINE_OPEN_TWO));
}

/* A threat, its block, and a winning fork that was not there before. */
static void check_attack(const SwHelpCard *card, const SwVariant *variant, gboolean starts_with_four)
{
    g_autoptr(Diagram) diagram = diagram_new(card, variant);
    SwGomokuBoard *board = &diagram->board;
    g_assert_cmpint(sw_gomoku_glance(board).plies, ==, 0);
    sw_gomoku_board_play(board, diagram->cells[0]);
    g_assert_cmpint(sw_gomoku_board_has(board, SW_BLACK, SW_THREAT_FIVE), ==, starts_with_four);
    g_assert_cmpint(sw_gomoku_find_three(board, SW_BLACK).cell == SW_NO_CELL, ==, starts_with_four);
    sw_gomoku_board_play(board, diagram->cells[1]);
    g_assert_cmpint(sw_gomoku_glance(board).plies, ==, 5);
    g_assert_cmpint(sw_gomoku_glance(board).cell, ==, diagram->cells[2]);
    g_assert_cmpint(sw_gomoku_board_threat(board, SW_BLACK, diagram->cells[2]), ==, SW_THREAT_FOUR_THREE);
}

static void test_glossary(gconstpointer name)
{
    const SwVariant *variant = sw_variant_find(name, NULL);
    check_open_two(variant);
    check_crossing(variant);
    check_attack(&sw_gomoku_fours_card, variant, TRUE);
    check_attack(&sw_gomoku_threats_card, variant, FALSE);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_data_func("/gomoku/glossary/freestyle", "gomoku", test_glossary);
    g_test_add_data_func("/gomoku/glossary/standard", "gomoku-standard", test_glossary);
    g_test_add_data_func("/gomoku/glossary/renju", "renju", test_glossary);
    return g_test_run();
}
