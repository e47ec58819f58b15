#include "sw-gomoku-attention.h"

#include "sw-gomoku-line.h"
#include "sw-random.h"

/* How much of the inattention falls on a line. */
#define STRAIGHT_SHARE 0.6
#define DIAGONAL_SHARE 1.1
#define DISTANT_SHARE 1.4

static gboolean runs_through(int cell, int direction, int other)
{
    return sw_line_number(cell, direction) == sw_line_number(other, direction);
}

/* The whole line is seen or not, so a player who sees a three knows both of its ends. */
static gboolean sees_line(const SwLimits *limits, guint64 seed, int cell, int direction, int last_cell)
{
    SwRandom random = {seed + sw_mix(sw_line_number(cell, direction) * SW_DIRECTIONS + direction)};
    double share = (direction % 2 ? DIAGONAL_SHARE : STRAIGHT_SHARE) *
                   (runs_through(cell, direction, last_cell) ? 1 : DISTANT_SHARE);
    return sw_random_unit(&random) >= limits->inattention * share;
}

static gboolean sees_cell(const SwGomokuBoard *board, const SwLimits *limits, int cell, int last_cell)
{
    guint64 seed = sw_mix(limits->seed + 1) ^ board->hash;
    gboolean is_urgent = FALSE;
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
            SwLineKind kind = sw_cross_kind(sw_gomoku_board_cross(board, color, cell), direction);
            if (kind == SW_LINE_FIVE ||
                (kind == SW_LINE_OPEN_FOUR && sees_line(limits, seed, cell, direction, last_cell)))
                return TRUE;
            is_urgent |= kind == SW_LINE_OPEN_FOUR;
        }
    }
    SwRandom random = {seed ^ sw_mix((guint64)cell << 32)};
    return !is_urgent && sw_random_unit(&random) >= limits->inattention;
}

guint sw_gomoku_keep_noticed(const SwGomokuBoard *board, const SwLimits *limits, int last_cell, SwMove *moves,
                             guint count)
{
    guint seen = 0;
    for (guint i = 0; i < count; i++)
        if (!sw_move_is_pass(moves[i]) && sees_cell(board, limits, sw_move_cell(moves[i]), last_cell))
            moves[seen++] = moves[i];
    return seen > 0 ? seen : count;
}
