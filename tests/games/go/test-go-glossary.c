/* That each diagram of the glossary is legal, and shows what its text says. */
#include "sw-go-glossary.h"
#include "sw-go-mistake.h"
#include "test-go.h"

#define NODES 20000

/* The board after so many of the card's moves, each of which must be legal. */
static SwGoBoard board_after(const SwHelpCard *card, guint count)
{
    g_autoptr(SwRecord) record = sw_help_card_to_record(card, sw_test_config("go", NULL).variant);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    g_auto(GStrv) moves = g_strsplit(card->moves ? card->moves : "", " ", -1);

    for (guint i = 0; i < count && moves[i]; i++)
        sw_test_play(position, moves[i]);
    return sw_go_position(position)->board;
}

static int at(const SwGoBoard *board, const char *name)
{
    return sw_go_point(board, name[0] - 'a', board->height - (name[1] - '0'));
}

static int liberties(const SwHelpCard *card, guint moves, const char *stone)
{
    SwGoBoard board = board_after(card, moves);

    return sw_go_color(&board, at(&board, stone)) == SW_GO_EMPTY ? 0
                                                                 : sw_go_liberties(&board, at(&board, stone));
}

static SwGoFate life(const SwHelpCard *card, guint moves, const char *stone, int first)
{
    SwGoBoard board = board_after(card, moves);

    return sw_go_read_life(&board, at(&board, stone), first, NODES).fate;
}

static SwGoFate capture(const SwHelpCard *card, guint moves, const char *stone, int first)
{
    SwGoBoard board = board_after(card, moves);

    return sw_go_read_capture(&board, at(&board, stone), first, NODES).fate;
}

/* How many empty points can be reached from this one. */
static int room(const SwGoBoard *board, const char *start)
{
    SwGoList reached = {0};

    sw_go_list_add(&reached, at(board, start));
    for (int i = 0; i < reached.count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, reached.points[i], neighbor) {
            if (sw_go_color(board, neighbor) == SW_GO_EMPTY)
                sw_go_list_add(&reached, neighbor);
        }
    }
    return reached.count;
}

static void test_diagrams_are_legal(void)
{
    for (const SwFactKind *const *kind = sw_go_rules.fact_kinds; *kind; kind++) {
        if (!(*kind)->topic || !(*kind)->topic->term)
            continue;
        SwGoBoard start = board_after((*kind)->topic->term, 0);
        SW_GO_FOR_EACH_POINT (&start, point)
            g_assert_true(sw_go_color(&start, point) == SW_GO_EMPTY || sw_go_liberties(&start, point) > 0);
        board_after((*kind)->topic->term, G_MAXUINT);
    }
}

static void test_ways_to_capture(void)
{
    g_assert_cmpint(liberties(&sw_go_card_atari, 0, "c4"), ==, 1);

    g_assert_cmpint(liberties(&sw_go_card_double_atari, 1, "c4"), ==, 1);
    g_assert_cmpint(liberties(&sw_go_card_double_atari, 1, "e4"), ==, 1);
    g_assert_cmpint(liberties(&sw_go_card_double_atari, 3, "e4"), ==, 0);

    for (guint moves = 1; moves < 11; moves += 2)
        g_assert_cmpint(liberties(&sw_go_card_ladder, moves, "d4"), ==, 1);
    g_assert_cmpint(liberties(&sw_go_card_ladder, 11, "d4"), ==, 0);

    g_assert_cmpint(liberties(&sw_go_card_net, 1, "c5"), ==, 2);
    g_assert_cmpint(capture(&sw_go_card_net, 1, "c5", SW_GO_WHITE), ==, SW_GO_FATE_DEAD);
    g_assert_cmpint(liberties(&sw_go_card_net, 5, "c5"), ==, 0);

    g_assert_cmpint(liberties(&sw_go_card_snapback, 2, "a1"), ==, 0);
    g_assert_cmpint(liberties(&sw_go_card_snapback, 2, "a2"), ==, 1);
    g_assert_cmpint(liberties(&sw_go_card_snapback, 3, "a2"), ==, 0);

    g_assert_cmpint(liberties(&sw_go_card_race, 0, "b2"), ==, 2);
    g_assert_cmpint(liberties(&sw_go_card_race, 0, "d2"), ==, 2);
    g_assert_cmpint(capture(&sw_go_card_race, 0, "b2", SW_GO_BLACK), ==, SW_GO_FATE_DEAD);
    g_assert_cmpint(capture(&sw_go_card_race, 0, "d2", SW_GO_WHITE), ==, SW_GO_FATE_DEAD);
    g_assert_cmpint(liberties(&sw_go_card_race, 3, "b2"), ==, 0);
}

static void test_life_and_death(void)
{
    SwGoBoard board = board_after(&sw_go_card_false_eye, 0);

    g_assert_true(sw_go_board_is_eye(&board, SW_GO_WHITE, at(&board, "a1")));
    g_assert_false(sw_go_board_is_eye(&board, SW_GO_WHITE, at(&board, "c1")));
    g_assert_cmpint(liberties(&sw_go_card_false_eye, 0, "d1"), ==, 1);

    g_assert_cmpint(life(&sw_go_card_vital_point, 0, "a2", SW_GO_WHITE), ==, SW_GO_FATE_ALIVE);
    g_assert_cmpint(life(&sw_go_card_vital_point, 1, "a2", SW_GO_WHITE), ==, SW_GO_FATE_DEAD);
    g_assert_cmpint(life(&sw_go_card_dead_stones, 0, "a2", SW_GO_WHITE), ==, SW_GO_FATE_DEAD);

    board = board_after(&sw_go_card_weak_group, 1);
    SW_GO_FOR_EACH_POINT (&board, point) {
        if (sw_go_color(&board, point) == SW_GO_WHITE)
            g_assert_cmpint(sw_go_chain(&board, point), ==, sw_go_chain(&board, at(&board, "e3")));
        g_assert_false(sw_go_color(&board, point) == SW_GO_EMPTY &&
                       sw_go_board_is_eye(&board, SW_GO_WHITE, point));
    }
}

static void test_gaps_and_lines(void)
{
    SwGoBoard board = board_after(&sw_go_card_cut, 1);

    g_assert_cmpint(sw_go_count_neighbors(&board, at(&board, "d4"), SW_GO_WHITE), ==, 2);
    g_assert_cmpint(sw_go_count_neighbors(&board, at(&board, "c5"), SW_GO_WHITE), ==, 2);
    g_assert_cmpint(sw_go_color(&board, at(&board, "d4")), ==, SW_GO_BLACK);
    g_assert_cmpint(sw_go_color(&board, at(&board, "c5")), ==, SW_GO_BLACK);

    board = board_after(&sw_go_card_border, 0);
    g_assert_cmpint(sw_go_count_neighbors(&board, at(&board, "d4"), SW_GO_WHITE), ==, 1);
    g_assert_cmpint(room(&board, "d4"), ==, 22);

    board = board_after(&sw_go_card_lines, 0);
    g_assert_cmpint(room(&board, "a1"), ==, 2 * room(&board, "a7"));
}

void add_glossary_tests(void)
{
    g_test_add_func("/go/glossary/legal", test_diagrams_are_legal);
    g_test_add_func("/go/glossary/captures", test_ways_to_capture);
    g_test_add_func("/go/glossary/life", test_life_and_death);
    g_test_add_func("/go/glossary/gaps", test_gaps_and_lines);
}
