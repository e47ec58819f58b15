#include "scripted-beginners.h"

#include "sw-go-count.h"
#include "sw-go-rules.h"

#include <stdlib.h>

#define NEAR 2

typedef double (*Liking)(const SwRequest *request, SwMove move, gboolean is_alert);

static SwMove last_move(const SwRequest *request)
{
    GArray *moves = request->moves;
    return moves->len ? g_array_index(moves, SwPlayedMove, moves->len - 1).move : SW_PASS;
}

static gboolean is_near(SwPoint a, SwPoint b)
{
    return b != SW_NO_POINT && abs(sw_point_column(a) - sw_point_column(b)) <= NEAR &&
           abs(sw_point_row(a) - sw_point_row(b)) <= NEAR;
}

static gboolean is_own_area(const SwGoPosition *go, int point)
{
    SwGoCount count;
    int size = 0;

    sw_go_count(&go->board, &go->terms, &(SwGoSet){0}, &count);
    SW_GO_FOR_EACH_POINT (&go->board, other)
        size += count.owner[other] == sw_go_other(go->board.to_move);
    return size > 0 && count.owner[point] == go->board.to_move;
}

/* Captures, runs from atari, avoids self-atari and its own areas, plays near the last move, and passes when
 * the other side does. */
static double go_liking(const SwRequest *request, SwMove move, gboolean is_alert)
{
    const SwGoPosition *go = sw_go_position(request->position);
    const SwGoBoard *board = &go->board;
    int point = sw_go_point_from(board, move.to), chains[4], saved = 0;

    if (point == SW_GO_PASS)
        return board->passes > 0 ? 1e6 : 0;
    if (sw_go_board_captures(board, board->to_move, point) > 0)
        return 1000 + sw_go_board_captures(board, board->to_move, point);
    if (sw_go_board_liberties_after(board, board->to_move, point, 2) < 2)
        return -1;
    for (int i = sw_go_board_adjacent_chains(board, point, board->to_move, chains); i-- > 0;)
        saved += sw_go_liberties(board, chains[i]) == 1 ? sw_go_stones(board, chains[i]) : 0;
    if (saved > 0)
        return 10 + saved;
    return is_own_area(go, point) ? -1 : 1 + is_near(move.to, last_move(request).to);
}

static SwColor color_at(const SwPosition *position, int column, int row)
{
    gboolean inside =
        column >= 0 && row >= 0 && column < position->config.width && row < position->config.height;
    return inside ? sw_position_point(position, sw_point(column, row)) : SW_GAP;
}

/* Of the unbroken line that a stone would make, doubled, and one more where both its ends are open. */
static int longest_line(const SwPosition *position, SwPoint point, SwColor color)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int longest = 0;

    for (int i = 0; i < 4; i++) {
        int length = 1, open = 0;
        for (int way = -1; way <= 1; way += 2) {
            int column = sw_point_column(point), row = sw_point_row(point);
            while (color_at(position, column += way * steps[i][0], row += way * steps[i][1]) == color)
                length++;
            open += color_at(position, column, row) == SW_EMPTY;
        }
        longest = MAX(longest, 2 * length + (open == 2));
    }
    return longest;
}

/* Makes five, blocks fours, sees an open three half of the time, and otherwise extends its longest line. */
static double five_liking(const SwRequest *request, SwMove move, gboolean is_alert)
{
    const SwPosition *position = request->position;
    SwColor color = sw_position_turn(position).color;

    if (sw_move_is_pass(move))
        return -1;
    int own = longest_line(position, move.to, color) / 2,
        other = longest_line(position, move.to, sw_opponent(color));
    SwPoint centre = sw_point(position->config.width / 2, position->config.height / 2);
    if (own >= 5 || other >= 10)
        return own >= 5 ? 100 : 90;
    if (is_alert && other == 9)
        return 80;
    return own > 1 ? own : is_near(move.to, (SwPoint)(request->moves->len ? last_move(request).to : centre));
}

/* Takes the most stones at once. */
static double ataxx_liking(const SwRequest *request, SwMove move, gboolean is_alert)
{
    g_autoptr(SwPosition) next = sw_position_copy(request->position);
    SwColor color = sw_position_turn(next).color;

    sw_position_play(next, move);
    return -sw_position_tally(next).counts[sw_side(sw_opponent(color))];
}

SwMove sw_scripted_beginner_move(const SwRequest *request, SwRandom *random)
{
    const SwVariant *variant = request->position->config.variant;
    Liking liking = variant->rules == &sw_go_rules ? go_liking
                    : variant->stones_flip         ? ataxx_liking
                                                   : five_liking;
    gboolean is_alert = sw_random_below(random, 2) == 0;
    SwMove moves[SW_MAX_MOVES], best = SW_PASS;
    double most = -G_MAXDOUBLE;

    for (guint i = sw_request_root_moves(request, moves); i-- > 0;) {
        double worth = liking(request, moves[i], is_alert) + sw_random_unit(random) / 2;
        if (worth > most) {
            most = worth;
            best = moves[i];
        }
    }
    return best;
}
