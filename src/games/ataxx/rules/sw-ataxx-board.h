/* The bitboards that the rules, the engine and the trainer all play on. */
#pragma once

#include "sw-point.h"
#include "sw-random.h"

/* A cell is its row from the top times 8, plus its column, on both sizes of board. */
#define SW_ATAXX_CELLS 64
#define SW_ATAXX_IDLE_LIMIT 100
/* The 7×7 board has 240 pairs of cells a jump apart, each open one way at most, and 48 cells to clone to. */
#define SW_ATAXX_MAX_MOVES 288

/* Seen from the side to move. */
typedef struct {
    guint64 own, other, empty; /* a cell in none of them is a gap, or off the board */
    guint idle_plies;          /* since the last clone */
    gboolean jumps;            /* FALSE in ataxx-clone, where the idle plies stay 0 */
} SwAtaxxBoard;

/* The origin times 64, plus the target. A clone has its target as its origin. */
typedef guint16 SwAtaxxMove;
#define SW_ATAXX_PASS ((SwAtaxxMove)4096)

/* The cells at a king's distance of exactly 1, and exactly 2. */
extern const guint64 sw_ataxx_neighbours[SW_ATAXX_CELLS], sw_ataxx_jump_ring[SW_ATAXX_CELLS];

#define SW_ATAXX_RIGHT_OF(cells) ((cells) << 1 & 0xfefefefefefefefeU)
#define SW_ATAXX_LEFT_OF(cells) ((cells) >> 1 & 0x7f7f7f7f7f7f7f7fU)
#define SW_ATAXX_WIDEN(cells) ((cells) | SW_ATAXX_RIGHT_OF(cells) | SW_ATAXX_LEFT_OF(cells))
#define SW_ATAXX_HEIGHTEN(cells) ((cells) | (cells) << 8 | (cells) >> 8)

/* The cells and all their neighbours. */
static inline guint64 sw_ataxx_grow(guint64 cells)
{
    cells = SW_ATAXX_WIDEN(cells);
    return SW_ATAXX_HEIGHTEN(cells);
}

/* The whole board: 7×7 with jumps, 8×8 without. */
static inline guint64 sw_ataxx_cells(gboolean jumps)
{
    return jumps ? 0x007f7f7f7f7f7f7fU : G_MAXUINT64;
}

static inline guint64 sw_ataxx_bit(guint cell)
{
    return (guint64)1 << cell;
}

static inline int sw_ataxx_count(guint64 cells)
{
    return __builtin_popcountll(cells);
}

/* Removes the first cell from a set that has one, and returns it. */
static inline guint sw_ataxx_take(guint64 *cells)
{
    guint cell = (guint)__builtin_ctzll(*cells);
    *cells &= *cells - 1;
    return cell;
}

static inline SwAtaxxMove sw_ataxx_move(guint from, guint to)
{
    return (SwAtaxxMove)(from << 6 | to);
}

static inline guint sw_ataxx_from(SwAtaxxMove move)
{
    return move >> 6 & 63U;
}

static inline guint sw_ataxx_to(SwAtaxxMove move)
{
    return move & 63U;
}

static inline gboolean sw_ataxx_is_jump(SwAtaxxMove move)
{
    return sw_ataxx_from(move) != sw_ataxx_to(move);
}

/* The empty cells that these stones can move to. */
static inline guint64 sw_ataxx_targets(const SwAtaxxBoard *board, guint64 stones)
{
    guint64 reach = sw_ataxx_grow(stones);
    return (board->jumps ? sw_ataxx_grow(reach) : reach) & board->empty;
}

/* The empty cells that these stones could fill if nobody hindered them. */
static inline guint64 sw_ataxx_territory(const SwAtaxxBoard *board, guint64 stones)
{
    guint64 reached = 0;
    for (guint64 more; (more = sw_ataxx_targets(board, stones | reached)) != reached;)
        reached = more;
    return reached;
}

/* The mover's lead in stones. */
static inline int sw_ataxx_lead(const SwAtaxxBoard *board)
{
    return sw_ataxx_count(board->own) - sw_ataxx_count(board->other);
}

/* The game has ended and the stones decide it. This outranks the draw by idle plies. */
static inline gboolean sw_ataxx_is_counted(const SwAtaxxBoard *board)
{
    return !board->own || !board->other || !sw_ataxx_targets(board, board->own | board->other);
}

static inline gboolean sw_ataxx_is_over(const SwAtaxxBoard *board)
{
    return board->idle_plies >= SW_ATAXX_IDLE_LIMIT || sw_ataxx_is_counted(board);
}

static inline SwAtaxxBoard sw_ataxx_after_pass(const SwAtaxxBoard *board)
{
    return (SwAtaxxBoard){board->other, board->own, board->empty, board->idle_plies + (board->jumps != 0),
                          board->jumps};
}

static inline SwAtaxxBoard sw_ataxx_after(const SwAtaxxBoard *board, SwAtaxxMove move)
{
    if (move == SW_ATAXX_PASS)
        return sw_ataxx_after_pass(board);
    guint64 changed = sw_ataxx_bit(sw_ataxx_from(move)) | sw_ataxx_bit(sw_ataxx_to(move));
    guint64 flipped = sw_ataxx_neighbours[sw_ataxx_to(move)] & board->other;
    return (SwAtaxxBoard){board->other ^ flipped, board->own ^ changed ^ flipped, board->empty ^ changed,
                          sw_ataxx_is_jump(move) ? board->idle_plies + 1 : 0, board->jumps};
}

/* For any move but the pass. It does not ask whether the variant has jumps. */
static inline gboolean sw_ataxx_is_playable(const SwAtaxxBoard *board, SwAtaxxMove move)
{
    guint to = sw_ataxx_to(move);
    guint64 movers = sw_ataxx_is_jump(move) ? sw_ataxx_bit(sw_ataxx_from(move)) : sw_ataxx_neighbours[to];
    return move < SW_ATAXX_PASS && (board->empty & sw_ataxx_bit(to)) && (board->own & movers);
}

/* Clones first, then jumps, or else the pass. The game must not be over. */
static inline guint sw_ataxx_moves(const SwAtaxxBoard *board, SwAtaxxMove moves[SW_ATAXX_MAX_MOVES])
{
    guint count = 0;
    for (guint64 targets = sw_ataxx_grow(board->own) & board->empty; targets;) {
        guint to = sw_ataxx_take(&targets);
        moves[count++] = sw_ataxx_move(to, to);
    }
    for (guint64 targets = board->jumps ? sw_ataxx_targets(board, board->own) : 0; targets;) {
        guint to = sw_ataxx_take(&targets);
        for (guint64 origins = sw_ataxx_jump_ring[to] & board->own; origins;)
            moves[count++] = sw_ataxx_move(sw_ataxx_take(&origins), to);
    }
    if (count == 0)
        moves[count++] = SW_ATAXX_PASS;
    return count;
}

/* Of the stones and the gaps, but not the idle plies. */
static inline guint64 sw_ataxx_hash(const SwAtaxxBoard *board)
{
    return sw_mix(board->own ^ sw_mix(board->other + (board->own | board->other | board->empty) * 3));
}

static inline guint sw_ataxx_cell(SwPoint point)
{
    return (guint)(sw_point_row(point) * 8 + sw_point_column(point));
}

static inline SwPoint sw_ataxx_point(guint cell)
{
    return sw_point((int)cell % 8, (int)cell / 8);
}

/* These convert legal moves in their proper form. */
SwMove sw_ataxx_move_export(SwAtaxxMove move);
SwAtaxxMove sw_ataxx_move_import(SwMove move);
