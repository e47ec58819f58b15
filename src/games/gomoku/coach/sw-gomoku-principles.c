/* What a move fails to do that the better one does, or what the reply gains by it, read off the board. */
#include "sw-gomoku-reasons.h"
#include "sw-gomoku-rows.h"

static SwFact fact_at(SwPrinciple principle, int cell)
{
    return (SwFact){&sw_gomoku_principles[principle], {sw_cell_point(cell)}, 1};
}

static gboolean is_four(const SwGomokuBoard *board, int cell)
{
    return sw_gomoku_board_threat(board, board->to_move, cell) >= SW_THREAT_FOUR;
}

/* The rows that can grow into a threat: open twos, and anything longer. */
static guint live_rows(const SwGomokuBoard *board, SwColor color, int cell)
{
    return sw_gomoku_rows_made(board, color, cell, SW_LINE_OPEN_TWO);
}

/* The opponent's open twos and closed threes that a stone of the mover's would stand in. */
static guint blocked_rows(const SwGomokuBoard *board, int cell)
{
    return sw_gomoku_rows_made(board, sw_opponent(board->to_move), cell, SW_LINE_OPEN_THREE);
}

SwFact sw_gomoku_judge_block(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwColor them = sw_opponent(board->to_move);
    SwRow three = sw_gomoku_find_three(board, them);
    if (three.cell == SW_NO_CELL || !sw_gomoku_row_passes(three, moves->played) ||
        !sw_gomoku_row_passes(three, moves->better) || !sw_gomoku_stops_threes(board, moves->played) ||
        !sw_gomoku_stops_threes(board, moves->better))
        return (SwFact){0};

    SwFact fact = fact_at(moves->allowed.plies > 0 ? SW_LOSING_BLOCK : SW_WEAKER_BLOCK, moves->better);
    sw_gomoku_light_rows(&fact, board, them, three.cell, 1U << three.direction);
    int stones_between = 0;
    for (guint i = 1; i < fact.point_count; i++) {
        int stone = sw_cell_of(fact.points[i]);
        stones_between += (moves->played < stone) != (moves->better < stone);
    }
    fact.numbers[0] = stones_between == 3;
    fact.numbers[1] = sw_gomoku_pack_rows(three.direction, -1);
    return fact;
}

SwFact sw_gomoku_judge_defence(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    if (moves->allowed.plies == 0 || moves->missed.plies > 0 || moves->is_desperate ||
        moves->played == SW_NO_CELL || is_four(before, moves->played) ||
        sw_gomoku_is_threat(before, moves->better) || sw_gomoku_glance(after).plies > 0)
        return (SwFact){0};
    sw_gomoku_board_play(before, SW_NO_CELL);
    SwForecast threat = sw_gomoku_glance(before);
    sw_gomoku_board_undo(before);
    /* A fork that is still there has not been met, though a three of the mover's may hide it from a glance.
     */
    if (threat.plies <= 0 || sw_gomoku_board_threat(after, after->to_move, threat.cell) ==
                                 sw_gomoku_board_threat(before, after->to_move, threat.cell))
        return (SwFact){0};
    SwFact fact = fact_at(SW_LOSING_DEFENCE, moves->better);
    sw_gomoku_light_rows(&fact, before, after->to_move, threat.cell, blocked_rows(before, threat.cell));
    return fact;
}

SwFact sw_gomoku_judge_four(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    SwColor us = before->to_move, them = after->to_move;
    int block = sw_gomoku_board_find(after, us, SW_THREAT_FIVE);
    if (!is_four(before, moves->played) || block == SW_NO_CELL)
        return (SwFact){0};

    guint strengthened = sw_gomoku_rows_made(after, them, block, SW_LINE_CLOSED_THREE);
    if (strengthened) {
        SwFact fact = fact_at(SW_HELPING_FOUR, block);
        sw_gomoku_light_rows(&fact, after, them, block, strengthened);
        return fact;
    }
    if (sw_gomoku_threes_made(before, us, moves->played) || is_four(before, moves->better))
        return (SwFact){0};
    SwFact fact = fact_at(SW_WASTED_FOUR, block);
    sw_gomoku_light_rows(&fact, after, us, block, sw_gomoku_rows_made(after, us, block, SW_LINE_FIVE));
    return fact;
}

SwFact sw_gomoku_judge_three(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    SwColor us = before->to_move, them = after->to_move;
    guint threes = sw_gomoku_threes_made(before, us, moves->played);
    if (!threes || sw_gomoku_must_defend(before) || is_four(before, moves->played) ||
        !sw_gomoku_row_passes((SwRow){moves->played, sw_first_direction(threes)}, moves->reply) ||
        !sw_gomoku_stops_threes(after, moves->reply))
        return (SwFact){0};

    if (sw_gomoku_is_threat(after, moves->reply)) {
        SwFact fact = fact_at(SW_HELPING_THREE, moves->reply);
        sw_gomoku_light_rows(&fact, after, them, moves->reply, live_rows(after, them, moves->reply));
        return fact;
    }
    if (is_four(before, moves->better) || sw_gomoku_threes_made(before, us, moves->better))
        return (SwFact){0};
    SwFact fact = fact_at(SW_HASTY_THREE, moves->reply);
    sw_fact_add_point(&fact, sw_cell_point(moves->played));
    sw_gomoku_light_rows(&fact, before, us, moves->played, threes);
    return fact;
}

SwFact sw_gomoku_judge_lone_stone(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwColor us = board->to_move, them = sw_opponent(us);
    if (moves->played == SW_NO_CELL || sw_gomoku_rows_made(board, us, moves->played, SW_LINE_CLOSED_TWO) ||
        sw_gomoku_rows_made(board, them, moves->played, SW_LINE_CLOSED_THREE))
        return (SwFact){0};
    guint own = live_rows(board, us, moves->better), blocked = blocked_rows(board, moves->better);
    if (!own && !blocked)
        return (SwFact){0};

    SwFact fact = fact_at(SW_LONE_STONE, moves->better);
    fact.numbers[0] = blocked != 0;
    sw_fact_add_point(&fact, sw_cell_point(moves->played));
    sw_gomoku_light_rows(&fact, board, blocked ? them : us, moves->better, blocked ? blocked : own);
    return fact;
}

SwFact sw_gomoku_judge_initiative(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    if (moves->reply == SW_NO_CELL || sw_gomoku_must_defend(before) ||
        sw_gomoku_is_threat(before, moves->played) || !sw_gomoku_is_threat(before, moves->better) ||
        !sw_gomoku_is_threat(after, moves->reply))
        return (SwFact){0};
    SwFact fact = fact_at(SW_LOST_INITIATIVE, moves->better);
    sw_gomoku_light_rows(&fact, before, before->to_move, moves->better,
                         live_rows(before, before->to_move, moves->better));
    return fact;
}

static gboolean share_a_stone(const SwFact *first, const SwFact *second)
{
    for (guint i = 0; i < first->point_count; i++)
        for (guint j = 0; j < second->point_count; j++)
            if (first->points[i] == second->points[j])
                return TRUE;
    return FALSE;
}

/* The two has to matter: the reply builds on one of its stones. */
SwFact sw_gomoku_judge_open_two(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    SwColor them = after->to_move;
    if (sw_gomoku_must_defend(before) || sw_gomoku_is_threat(before, moves->played))
        return (SwFact){0};
    SwFact built_on = {0};
    sw_gomoku_light_rows(&built_on, after, them, moves->reply, live_rows(after, them, moves->reply));
    guint twos = sw_gomoku_threes_made(after, them, moves->better);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        if (!(twos >> direction & 1) ||
            sw_gomoku_row_passes((SwRow){moves->better, direction}, moves->played))
            continue;
        SwFact fact = fact_at(SW_FREE_TWO, moves->better);
        fact.numbers[1] = sw_gomoku_pack_rows(direction, -1);
        sw_gomoku_light_rows(&fact, after, them, moves->better, 1U << direction);
        if (share_a_stone(&fact, &built_on))
            return fact;
    }
    return (SwFact){0};
}

SwFact sw_gomoku_judge_key_point(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    guint ours = live_rows(before, before->to_move, moves->better);
    guint theirs = live_rows(after, after->to_move, moves->better);
    if (moves->reply != moves->better || !ours || !theirs)
        return (SwFact){0};
    SwFact fact = fact_at(SW_KEY_POINT, moves->better);
    sw_gomoku_light_rows(&fact, before, before->to_move, moves->better, ours);
    sw_gomoku_light_rows(&fact, after, after->to_move, moves->better, theirs);
    return fact;
}

/* In a king's steps; more than any board is wide where `color` has no stone. */
static int distance_to(const SwGomokuBoard *board, SwColor color, int cell)
{
    int least = SW_GRID_STRIDE;
    for (int other = 0; other < SW_GRID_CELLS; other++)
        if (board->grid.cells[other] == color)
            least = MIN(least, MAX(ABS(other / SW_GRID_STRIDE - cell / SW_GRID_STRIDE),
                                   ABS(other % SW_GRID_STRIDE - cell % SW_GRID_STRIDE)));
    return least;
}

/* A stone at two steps can still hinder, so it must be seen to do nothing while the reply builds. */
static gboolean stands_off(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    int steps = distance_to(before, after->to_move, moves->played);
    return steps > 2 || (steps == 2 && !live_rows(before, before->to_move, moves->played) &&
                         !blocked_rows(before, moves->played) && moves->reply != SW_NO_CELL &&
                         live_rows(after, after->to_move, moves->reply));
}

SwFact sw_gomoku_judge_distance(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwColor them = sw_opponent(board->to_move);
    if (moves->played == SW_NO_CELL || !stands_off(moves) || distance_to(board, them, moves->better) > 1 ||
        sw_gomoku_is_threat(board, moves->played))
        return (SwFact){0};
    SwFact fact = fact_at(SW_FAR_STONE, moves->better);
    sw_fact_add_point(&fact, sw_cell_point(moves->played));
    sw_gomoku_light_rows(&fact, board, them, moves->better, live_rows(board, them, moves->better));
    return fact;
}

SwFact sw_gomoku_judge_building(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwColor us = board->to_move;
    guint built = live_rows(board, us, moves->better), blocked = blocked_rows(board, moves->better);
    int played_builds = sw_count_directions(live_rows(board, us, moves->played));
    int played_blocks = sw_count_directions(blocked_rows(board, moves->played));
    if (sw_gomoku_must_defend(board) || played_builds + played_blocks > 1 ||
        sw_gomoku_is_threat(board, moves->played) || !built ||
        sw_count_directions(built) + sw_count_directions(blocked) < 2)
        return (SwFact){0};

    SwFact fact = fact_at(blocked ? SW_BLOCK_AND_BUILD : SW_TWO_ROWS, moves->better);
    int first = sw_first_direction(blocked ? blocked : built);
    fact.numbers[1] =
        sw_gomoku_pack_rows(first, sw_first_direction(blocked ? built : built & ~(1U << first)));
    sw_gomoku_light_rows(&fact, board, us, moves->better, built);
    sw_gomoku_light_rows(&fact, board, sw_opponent(us), moves->better, blocked);
    return fact;
}
