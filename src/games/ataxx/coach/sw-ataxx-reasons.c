#include "sw-ataxx-reasons.h"

#include "sw-ataxx-capture.h"
#include "sw-ataxx-facts.h"

/* A capture is worth naming from this many stones, if it beats the other choice by this many. */
#define LEAST_FLIPS 3
#define LEAST_EXTRA_FLIPS 2
/* In a game that is decided, only so large a flip is worth a word. */
#define GLARING_FLIPS 5
#define GLARING_EXTRA_FLIPS 3
#define LEAST_AROUND_HOLE 4
#define LEAST_SPACE 4
/* With fewer empty cells only the count matters, and neither space nor the rim. */
#define LEAST_OPEN_CELLS 24
#define LEAST_SAFE_STONES 3
#define LEAST_CELLS_AT_STAKE 2

typedef SwFact Reason(const SwAtaxxComparison *lines);

static int count(guint64 cells)
{
    return sw_ataxx_count(cells);
}

/* No cell for a pass. */
static guint64 target_at(const SwAtaxxLine *line, guint ply)
{
    return line->moves[ply] == SW_ATAXX_PASS ? 0 : sw_ataxx_bit(sw_ataxx_to(line->moves[ply]));
}

static guint cell_at(const SwAtaxxLine *line, guint ply)
{
    return sw_ataxx_to(line->moves[ply]);
}

static guint64 flipped_at(const SwAtaxxComparison *lines, const SwAtaxxLine *line, guint ply)
{
    const SwAtaxxBoard *board = ply ? &line->after[ply - 1] : &lines->before;
    return target_at(line, ply) ? sw_ataxx_capture_at(board, cell_at(line, ply)).flipped : 0;
}

/* How many more stones flip at that ply of the played line than of the better one. */
static int extra_flips(const SwAtaxxComparison *lines, guint ply)
{
    return count(flipped_at(lines, &lines->played, ply)) - count(flipped_at(lines, &lines->better, ply));
}

static guint64 stones_of_mover(const SwAtaxxLine *line, guint ply)
{
    return ply % 2 ? line->after[ply].own : line->after[ply].other;
}

static guint64 reach_of_mover(const SwAtaxxBoard *board)
{
    return sw_ataxx_targets(board, board->own);
}

static SwFact about_reply(const SwFactKind *kind, const SwAtaxxComparison *lines)
{
    return sw_ataxx_fact_about(kind, cell_at(&lines->played, 1), flipped_at(lines, &lines->played, 1),
                               sw_opponent(lines->mover));
}

static SwFact about_better(const SwFactKind *kind, const SwAtaxxComparison *lines, guint64 stones)
{
    return sw_ataxx_fact_about(kind, cell_at(&lines->better, 0), stones, lines->mover);
}

/* The mover can end the game in a draw by one more idle ply. */
static gboolean can_idle_into_draw(const SwAtaxxBoard *board)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    for (guint i = sw_ataxx_is_over(board) ? 0 : sw_ataxx_moves(board, moves); i > 0; i--) {
        SwAtaxxBoard next = sw_ataxx_after(board, moves[i - 1]);
        if (sw_ataxx_is_over(&next) && !sw_ataxx_is_counted(&next))
            return TRUE;
    }
    return sw_ataxx_is_over(board) && !sw_ataxx_is_counted(board);
}

SwFact sw_ataxx_find_wipe_out(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *after = &lines->played.after[0], *instead = &lines->better.after[0];
    if (!instead->own && after->own)
        return about_better(&sw_ataxx_misses_wipe_out, lines, lines->before.other);
    SwAtaxxCapture capture = sw_ataxx_greatest_capture(after);
    if (sw_ataxx_wipes_out(after, capture) &&
        !sw_ataxx_wipes_out(instead, sw_ataxx_greatest_capture(instead)))
        return sw_ataxx_fact_about(&sw_ataxx_allows_wipe_out, capture.cell, capture.flipped,
                                   sw_opponent(lines->mover));
    return (SwFact){0};
}

SwFact sw_ataxx_find_sudden_end(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *after = &lines->played.after[0], *instead = &lines->better.after[0];
    SwFact fact = sw_ataxx_find_wipe_out(lines);
    if (fact.kind)
        return fact;
    if (sw_ataxx_is_counted(after) && sw_ataxx_lead(after) > 0 &&
        !(sw_ataxx_is_counted(instead) && sw_ataxx_lead(instead) > 0)) {
        fact = about_better(&sw_ataxx_ends_behind, lines, 0);
        fact.numbers[0] = sw_ataxx_lead(after);
    } else if (can_idle_into_draw(after) && !sw_ataxx_is_jump(lines->better.moves[0]) &&
               sw_ataxx_lead(instead) < 0) {
        fact = about_better(&sw_ataxx_allows_idle_draw, lines, 0);
    }
    return fact;
}

/* The empty cells that the mover of a board has no way to reach, while the other side has. */
static guint64 cells_lost_by_passing(const SwAtaxxBoard *board)
{
    return sw_ataxx_is_over(board) || reach_of_mover(board) ? 0 : sw_ataxx_territory(board, board->other);
}

static SwFact find_lack_of_moves(const SwAtaxxComparison *lines)
{
    const SwAtaxxLine *played = &lines->played, *better = &lines->better;
    guint64 lost = cells_lost_by_passing(&played->after[1]), won = cells_lost_by_passing(&better->after[0]);
    if (count(lost) >= LEAST_CELLS_AT_STAKE && target_at(played, 1) && target_at(better, 2))
        return sw_ataxx_fact_about(&sw_ataxx_runs_out_of_moves, cell_at(played, 1), lost,
                                   sw_opponent(lines->mover));
    if (count(won) >= LEAST_CELLS_AT_STAKE && target_at(played, 1))
        return about_better(&sw_ataxx_misses_shut_in, lines, won);
    return (SwFact){0};
}

/* What the opponent could still flip on the reply's cell after the better move. */
static int flips_left_by_better(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *instead = &lines->better.after[0];
    return reach_of_mover(instead) & target_at(&lines->played, 1)
               ? count(sw_ataxx_capture_at(instead, cell_at(&lines->played, 1)).flipped)
               : 0;
}

/* Whether the reply flips so many stones, and both the better move and its answer would have spared some. */
static gboolean reply_hurts(const SwAtaxxComparison *lines, int least_flips, int least_extra)
{
    int flips = count(flipped_at(lines, &lines->played, 1));
    return flips >= least_flips && extra_flips(lines, 1) >= least_extra &&
           flips - flips_left_by_better(lines) >= MIN(least_extra, LEAST_EXTRA_FLIPS);
}

static SwFact find_opened_hole(const SwAtaxxComparison *lines)
{
    SwAtaxxMove move = lines->played.moves[0];
    return sw_ataxx_is_jump(move) && cell_at(&lines->played, 1) == sw_ataxx_from(move) &&
                   reply_hurts(lines, LEAST_EXTRA_FLIPS, 1)
               ? about_reply(&sw_ataxx_opens_hole, lines)
               : (SwFact){0};
}

/* Whether a loss of stones lasts to the end of the lines, and is not just half of an exchange. */
static gboolean stays_behind(const SwAtaxxComparison *lines)
{
    int gap = 0;
    for (guint ply = SW_ATAXX_COMPARED_PLIES - 2; ply < SW_ATAXX_COMPARED_PLIES; ply++)
        gap += count(stones_of_mover(&lines->better, ply)) - count(stones_of_mover(&lines->played, ply));
    return gap > 0;
}

static gboolean reply_takes_better_cell(const SwAtaxxComparison *lines)
{
    return target_at(&lines->played, 1) == target_at(&lines->better, 0);
}

static SwFact find_last_cell(const SwAtaxxComparison *lines)
{
    guint64 around = sw_ataxx_neighbours[cell_at(&lines->played, 1)];
    gboolean was_second_last = (around & lines->before.empty) == target_at(&lines->played, 0);
    return was_second_last && !(around & lines->played.after[0].empty) &&
                   reply_hurts(lines, LEAST_EXTRA_FLIPS, 1)
               ? about_reply(&sw_ataxx_gives_last_cell, lines)
               : (SwFact){0};
}

static SwFact find_hole_left(const SwAtaxxComparison *lines)
{
    guint64 around = flipped_at(lines, &lines->played, 1) & lines->before.own;
    return reply_takes_better_cell(lines) && count(around) >= LEAST_AROUND_HOLE && extra_flips(lines, 1) > 0
               ? about_reply(&sw_ataxx_leaves_hole, lines)
               : (SwFact){0};
}

static SwFact find_flip_allowed(const SwAtaxxComparison *lines)
{
    if (!reply_hurts(lines, LEAST_FLIPS, 1) || !stays_behind(lines))
        return (SwFact){0};
    if (count(flipped_at(lines, &lines->played, 1) & ~lines->before.own) >= LEAST_EXTRA_FLIPS)
        return about_reply(&sw_ataxx_exposes_group, lines);
    /* Where the move took as many more as the reply does, the flip explains nothing. */
    return reply_hurts(lines, LEAST_FLIPS, LEAST_EXTRA_FLIPS) && extra_flips(lines, 1) > extra_flips(lines, 0)
               ? about_reply(&sw_ataxx_allows_flips, lines)
               : (SwFact){0};
}

static SwFact find_stone_too_close(const SwAtaxxComparison *lines)
{
    return flipped_at(lines, &lines->played, 1) & target_at(&lines->played, 0) &&
                   !(flipped_at(lines, &lines->better, 1) & target_at(&lines->better, 0)) &&
                   extra_flips(lines, 1) > MAX(extra_flips(lines, 0), 0) && stays_behind(lines)
               ? about_reply(&sw_ataxx_comes_too_close, lines)
               : (SwFact){0};
}

static SwFact find_flip_missed(const SwAtaxxComparison *lines)
{
    int extra = -extra_flips(lines, 0);
    gboolean only_put_off = target_at(&lines->played, 2) == target_at(&lines->better, 0);
    return extra >= LEAST_EXTRA_FLIPS && extra + extra_flips(lines, 1) > 0 &&
                   extra >= extra_flips(lines, 1) && !only_put_off && stays_behind(lines)
               ? about_better(&sw_ataxx_misses_flips, lines, flipped_at(lines, &lines->better, 0))
               : (SwFact){0};
}

static SwFact find_needless_jump(const SwAtaxxComparison *lines)
{
    return sw_ataxx_is_jump(lines->played.moves[0]) && !sw_ataxx_is_jump(lines->better.moves[0]) &&
                   extra_flips(lines, 0) <= 0
               ? about_better(&sw_ataxx_needless_jump, lines, flipped_at(lines, &lines->better, 0))
               : (SwFact){0};
}

/* The stones that touch no empty cell, and so cannot be flipped as the board stands. */
static guint64 safe_among(const SwAtaxxBoard *board, guint64 stones)
{
    return stones & ~sw_ataxx_grow(board->empty);
}

static SwFact find_safety_missed(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *after = &lines->played.after[0], *instead = &lines->better.after[0];
    guint64 already = safe_among(&lines->before, lines->before.own);
    guint64 secured = safe_among(instead, instead->other) & ~already;
    guint64 lost = secured & after->other & ~stones_of_mover(&lines->played, SW_ATAXX_COMPARED_PLIES - 1);
    if (count(secured) < LEAST_SAFE_STONES || count(lost) < LEAST_EXTRA_FLIPS ||
        count(secured) - count(safe_among(after, after->other) & ~already) < LEAST_EXTRA_FLIPS)
        return (SwFact){0};
    return about_better(&sw_ataxx_misses_safe_stones, lines, secured);
}

static SwFact find_cell_that_could_wait(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *before = &lines->before;
    guint64 contested = sw_ataxx_territory(before, before->other);
    if (sw_ataxx_is_jump(lines->played.moves[0]) || contested & target_at(&lines->played, 0) ||
        !(contested & target_at(&lines->better, 0)))
        return (SwFact){0};
    SwFact fact = about_better(&sw_ataxx_fills_own_cell, lines, target_at(&lines->played, 0));
    fact.numbers[1] = (int)sw_opponent(lines->mover);
    return fact;
}

static SwFact find_open_door(const SwAtaxxComparison *lines)
{
    const SwAtaxxBoard *entered = &lines->played.after[1], *instead = &lines->better.after[0];
    guint64 kept = sw_ataxx_territory(instead, instead->other) & ~sw_ataxx_territory(instead, instead->own);
    guint64 lost = kept & (sw_ataxx_territory(entered, entered->other) | target_at(&lines->played, 1));
    if (count(lost) < LEAST_CELLS_AT_STAKE || !(sw_ataxx_grow(lost) & target_at(&lines->played, 1)))
        return (SwFact){0};
    SwFact fact = about_better(&sw_ataxx_leaves_door_open, lines, lost);
    fact.numbers[1] = (int)sw_opponent(lines->mover);
    return fact;
}

static SwFact find_key_cell(const SwAtaxxComparison *lines)
{
    int ours = count(flipped_at(lines, &lines->better, 0)),
        theirs = count(flipped_at(lines, &lines->played, 1));
    return reply_takes_better_cell(lines) && ours > 0 && theirs > 0 && ours + theirs >= LEAST_FLIPS
               ? about_reply(&sw_ataxx_leaves_key_cell, lines)
               : (SwFact){0};
}

/* The empty cells that cloning brings `ours` to before `theirs`. */
static guint64 space_of(guint64 ours, guint64 theirs, guint64 empty)
{
    guint64 space = 0;
    while (sw_ataxx_grow(ours) & empty) {
        ours = sw_ataxx_grow(ours) & empty;
        theirs = sw_ataxx_grow(theirs) & empty;
        space |= ours & ~theirs;
        empty &= ~(ours | theirs);
    }
    return space;
}

/* The mover's cells, and then the opponent's, on the board after that ply. */
static void divide_space(const SwAtaxxLine *line, guint ply, guint64 space[2])
{
    const SwAtaxxBoard *board = &line->after[ply];
    space[ply % 2 == 0] = space_of(board->own, board->other, board->empty);
    space[ply % 2 != 0] = space_of(board->other, board->own, board->empty);
}

/* By how many cells the better line leads the played one in the race, after that ply. */
static int space_gained(const SwAtaxxComparison *lines, guint ply, guint64 *gained)
{
    guint64 played[2], better[2];
    divide_space(&lines->played, ply, played);
    divide_space(&lines->better, ply, better);
    *gained = (better[0] & ~played[0] & lines->played.after[ply].empty) |
              (played[1] & ~better[1] & lines->better.after[ply].empty);
    return count(better[0]) - count(better[1]) - count(played[0]) + count(played[1]);
}

/* A lead in the race is either clear at once, or starts small and grows to the end of the lines. */
static SwFact find_lost_space(const SwAtaxxComparison *lines)
{
    if (count(lines->before.empty) < LEAST_OPEN_CELLS)
        return (SwFact){0};

    guint64 cells[SW_ATAXX_COMPARED_PLIES];
    int gains[SW_ATAXX_COMPARED_PLIES];
    for (guint ply = 0; ply < SW_ATAXX_COMPARED_PLIES; ply++)
        gains[ply] = space_gained(lines, ply, &cells[ply]);
    gboolean grows = gains[0] > 0 && MIN(gains[2], gains[3]) > 0 && gains[2] + gains[3] >= 2 * LEAST_SPACE;
    return gains[1] > 0 && (gains[0] >= LEAST_SPACE || grows)
               ? about_better(&sw_ataxx_loses_space, lines, cells[0])
               : (SwFact){0};
}

/* The better line plays the same move a turn later, and the other does not just swap the two. On an open
 * board that is often chance. */
static SwFact find_wrong_order(const SwAtaxxComparison *lines)
{
    return count(lines->before.empty) < LEAST_OPEN_CELLS && target_at(&lines->played, 0) &&
                   lines->better.moves[2] == lines->played.moves[0] &&
                   target_at(&lines->played, 2) != target_at(&lines->better, 0)
               ? about_better(&sw_ataxx_wrong_order, lines, 0)
               : (SwFact){0};
}

static guint64 rim_of(const SwAtaxxBoard *board)
{
    return board->jumps ? 0x007f41414141417fU : 0xff818181818181ffU;
}

static guint64 corners_of(const SwAtaxxBoard *board)
{
    return board->jumps ? 0x0041000000000041U : 0x8100000000000081U;
}

/* The cells of `place` that are the opponent's after the reply, and the mover's in the better line. */
static guint64 given_up(const SwAtaxxComparison *lines, guint64 place)
{
    return place & lines->played.after[1].other & lines->better.after[1].own & ~lines->played.after[2].other &
           ~lines->played.after[0].own;
}

static SwFact find_rim_given_up(const SwAtaxxComparison *lines)
{
    guint64 corners = given_up(lines, corners_of(&lines->before)),
            edge = given_up(lines, rim_of(&lines->before));
    if (count(lines->before.empty) < LEAST_OPEN_CELLS || (!corners && count(edge) < LEAST_CELLS_AT_STAKE))
        return (SwFact){0};
    return sw_ataxx_fact_about(corners ? &sw_ataxx_gives_up_corner : &sw_ataxx_gives_up_edge,
                               cell_at(&lines->played, 1), corners ? corners : edge,
                               sw_opponent(lines->mover));
}

static SwFact first_of(Reason *const *reasons, const SwAtaxxComparison *lines)
{
    SwFact fact = {0};
    for (; *reasons && !fact.kind; reasons++)
        fact = (*reasons)(lines);
    return fact;
}

SwFact sw_ataxx_find_reason(const SwAtaxxComparison *lines)
{
    static Reason *const reasons[] = {
        find_lack_of_moves,        find_opened_hole, find_last_cell,    find_hole_left,
        find_flip_missed,          find_key_cell,    find_flip_allowed, find_needless_jump,
        find_cell_that_could_wait, find_open_door,   find_rim_given_up, find_safety_missed,
        find_stone_too_close,      find_lost_space,  find_wrong_order,  NULL,
    };
    return first_of(reasons, lines);
}

SwFact sw_ataxx_find_glaring_flip(const SwAtaxxComparison *lines)
{
    static Reason *const reasons[] = {find_opened_hole, find_hole_left, find_flip_allowed, NULL};
    return reply_hurts(lines, GLARING_FLIPS, GLARING_EXTRA_FLIPS) &&
                   extra_flips(lines, 1) - extra_flips(lines, 0) >= GLARING_EXTRA_FLIPS
               ? first_of(reasons, lines)
               : (SwFact){0};
}

gboolean sw_ataxx_may_be_oversight(const SwAtaxxBoard *before, const SwAtaxxBoard *after)
{
    SwAtaxxCapture allowed = sw_ataxx_greatest_capture(after);
    return count(allowed.flipped) >= GLARING_FLIPS || sw_ataxx_wipes_out(after, allowed) ||
           sw_ataxx_wipes_out(before, sw_ataxx_greatest_capture(before));
}
