/* Holds what the reading calls proven to checks that share none of its reasoning. With -m thorough they run
 * on many more positions. */
#include "sw-go-reading.h"
#include "sw-random.h"
#include "test-go.h"

enum {
    LONGEST_CAPTURE = 25, /* in plies */
    NODES = 1000,
};

static int random_move(const SwGoBoard *board, SwRandom *random)
{
    for (int attempt = 0; attempt < 30; attempt++) {
        int point = sw_go_point_at_index(board, (int)sw_random_below(random, sw_go_area(board)));

        if (sw_go_board_is_legal(board, point))
            return point;
    }
    return SW_GO_PASS;
}

static void scatter_stones(SwGoBoard *board, int width, int height, SwRandom *random)
{
    sw_go_board_init(board, width, height);
    for (guint moves = width * height / 2 + sw_random_below(random, width * height); moves > 0; moves--)
        sw_go_board_play(board, board->to_move,
                         sw_random_below(random, 5) ? random_move(board, random) : SW_GO_PASS);
}

/* Whether White can force Black's stone off the board within `plies`, trying every move. `known` holds the
 * most plies that were too few, or -1 after a success. */
static bool can_capture(const SwGoBoard *board, int stone, int plies, GHashTable *known)
{
    bool is_gone = sw_go_color(board, stone) != SW_GO_BLACK;
    bool attacks = board->to_move == SW_GO_WHITE;
    guint64 key = board->hash ^ sw_go_scatter(~(guint64)(board->ko * 4 + board->to_move));
    int too_few = GPOINTER_TO_INT(g_hash_table_lookup(known, &key));
    bool captures = !attacks;
    SwGoBoard next;

    if (is_gone &&
        (!sw_go_board_is_legal(board, stone) || sw_go_count_neighbors(board, stone, SW_GO_EMPTY) > 0 ||
         sw_go_board_captures(board, SW_GO_BLACK, stone) == 0))
        return true;
    if (too_few < 0 || plies <= too_few)
        return too_few < 0;
    for (int point = SW_GO_PASS; point < board->end && captures != attacks; point++) {
        if (is_gone ? point != stone : point != SW_GO_PASS && !sw_go_board_is_legal(board, point))
            continue;
        sw_go_board_copy(&next, board);
        sw_go_board_play(&next, next.to_move, point);
        captures = can_capture(&next, stone, plies - 1, known);
    }
    if (GPOINTER_TO_INT(g_hash_table_lookup(known, &key)) >= 0)
        g_hash_table_insert(known, g_memdup2(&key, sizeof key), GINT_TO_POINTER(captures ? -1 : plies));
    return captures;
}

static void test_against_full_search(void)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    SwRandom random = {1};
    int proofs[SW_GO_FATE_SEKI + 1] = {0};
    SwGoBoard board;

    for (int i = 0; i < (g_test_thorough() ? 6000 : 600); i++) {
        scatter_stones(&board, g_test_thorough() ? 5 : 4, 2, &random);
        int stone = sw_go_point(&board, 1, 0);

        if (sw_go_color(&board, stone) != SW_GO_BLACK)
            continue;
        SwGoReading reading =
            (i % 4 ? sw_go_read_life : sw_go_read_capture)(&board, stone, board.to_move, NODES);
        if (!reading.proven || reading.fate == SW_GO_FATE_KO)
            continue;
        proofs[reading.fate]++;
        g_assert_cmpint(can_capture(&board, stone, LONGEST_CAPTURE, known), ==,
                        reading.fate == SW_GO_FATE_DEAD);
    }
    g_test_message("%d alive, %d dead", proofs[SW_GO_FATE_ALIVE], proofs[SW_GO_FATE_DEAD]);
    g_assert_cmpint(proofs[SW_GO_FATE_ALIVE], >, 5);
    g_assert_cmpint(proofs[SW_GO_FATE_DEAD], >, 5);
}

/* The loser, who is to move, tries every point of the board: none may lead to a proof of another fate. */
static int assert_no_way_out(const SwGoBoard *board, int stone, SwGoFate fate)
{
    int confirmed = 0;
    SwGoBoard next;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (!sw_go_board_is_legal(board, point))
            continue;
        sw_go_board_copy(&next, board);
        sw_go_board_play(&next, next.to_move, point);
        if (sw_go_color(&next, stone) == SW_GO_EMPTY)
            continue;
        SwGoReading reading = sw_go_read_life(&next, stone, next.to_move, NODES / 4);

        g_assert_true(!reading.proven || reading.fate == fate);
        confirmed += reading.proven;
    }
    return confirmed;
}

static void test_against_every_reply(void)
{
    SwRandom random = {2};
    int confirmed = 0;
    SwGoBoard board;

    for (int i = 0; i < (g_test_thorough() ? 4000 : 150); i++) {
        scatter_stones(&board, 7, 6, &random);
        int stone = sw_go_point_at_index(&board, (int)sw_random_below(&random, sw_go_area(&board)));
        bool defends = sw_go_color(&board, stone) == board.to_move;

        if (sw_go_color(&board, stone) == SW_GO_EMPTY)
            continue;
        SwGoReading reading = sw_go_read_life(&board, stone, board.to_move, NODES / 2);
        if (reading.proven && reading.fate == (defends ? SW_GO_FATE_DEAD : SW_GO_FATE_ALIVE))
            confirmed += assert_no_way_out(&board, stone, reading.fate);
    }
    g_test_message("%d replies confirmed", confirmed);
    g_assert_cmpint(confirmed, >, 50);
}

void add_proof_tests(void)
{
    g_test_add_func("/go/proofs/full-search", test_against_full_search);
    g_test_add_func("/go/proofs/every-reply", test_against_every_reply);
}
