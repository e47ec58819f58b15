#include "sw-gomoku-tactics.h"

/* Where Black's three may be false, only playing the four and its block can tell. */
static gboolean three_survives_block(SwGomokuBoard *board, int cell, int block)
{
    int ply = board->ply;
    if (board->to_move != SW_BLACK)
        sw_gomoku_board_play(board, SW_NO_CELL);
    sw_gomoku_board_play(board, cell);
    sw_gomoku_board_play(board, block);
    gboolean survives = sw_gomoku_board_find(board, SW_BLACK, SW_THREAT_OPEN_FOUR) != SW_NO_CELL;
    while (board->ply > ply)
        sw_gomoku_board_undo(board);
    return survives;
}

/* A four and a three of `color`'s whose block makes no four in return. */
static int find_winning_four_three(SwGomokuBoard *board, SwColor color)
{
    SwCellList list;
    list.count = 0;
    if (sw_gomoku_board_count(board, color, SW_THREAT_FOUR_THREE) > 0)
        sw_gomoku_board_list(board, color, SW_THREAT_FOUR_THREE, SW_THREAT_FOUR_THREE, &list);
    for (int i = 0; i < list.count; i++) {
        int cell = list.cells[i], block = sw_gomoku_board_block_of(board, color, cell);
        if (sw_gomoku_board_threat(board, sw_opponent(color), block) < SW_THREAT_FOUR &&
            !sw_gomoku_board_is_foul(board, color, cell) &&
            (!sw_gomoku_board_has_fouls(board, color) || three_survives_block(board, cell, block)))
            return cell;
    }
    return SW_NO_CELL;
}

static SwForecast meet_four(SwGomokuBoard *board)
{
    SwColor us = board->to_move, them = sw_opponent(us);
    int block = sw_gomoku_board_find(board, them, SW_THREAT_FIVE);
    if (sw_gomoku_board_is_foul(board, us, block))
        return (SwForecast){-2, SW_NO_CELL};
    return (SwForecast){sw_gomoku_board_count(board, them, SW_THREAT_FIVE) > 1 ? -2 : 0, block};
}

SwForecast sw_gomoku_glance(SwGomokuBoard *board)
{
    SwColor us = board->to_move, them = sw_opponent(us);
    if (sw_gomoku_board_has(board, us, SW_THREAT_FIVE))
        return (SwForecast){1, sw_gomoku_board_find(board, us, SW_THREAT_FIVE)};
    if (sw_gomoku_board_has(board, them, SW_THREAT_FIVE))
        return meet_four(board);

    if (sw_gomoku_board_has(board, us, SW_THREAT_FOUR_THREE)) {
        int cell = sw_gomoku_board_find(board, us, SW_THREAT_OPEN_FOUR);
        if (cell != SW_NO_CELL)
            return (SwForecast){3, cell};
        cell = find_winning_four_three(board, us);
        if (cell != SW_NO_CELL)
            return (SwForecast){5, cell};
    }
    if (sw_gomoku_board_count(board, us, SW_THREAT_DOUBLE_THREE) > 0 &&
        !sw_gomoku_board_has_fouls(board, us) && !sw_gomoku_board_has(board, them, SW_THREAT_FOUR))
        return (SwForecast){5, sw_gomoku_board_find(board, us, SW_THREAT_DOUBLE_THREE)};
    return (SwForecast){0, SW_NO_CELL};
}

/* A plain four is only worth trying where its block might be a foul. */
static SwThreat weakest_useful_four(const SwGomokuBoard *board)
{
    return sw_gomoku_board_has_fouls(board, sw_opponent(board->to_move)) ? SW_THREAT_FOUR
                                                                         : SW_THREAT_FOUR_PLUS;
}

/* The fours that build on the mover's stone on `last`. */
static void list_next_fours(const SwGomokuBoard *board, int last, SwCellList *list)
{
    SwColor us = board->to_move;
    SwThreat weakest = weakest_useful_four(board);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        if (sw_cross_kind(sw_gomoku_board_cross(board, us, last), direction) < SW_LINE_CLOSED_TWO)
            continue;
        for (int distance = -4; distance <= 4; distance++) {
            int cell = last + distance * sw_direction_step(direction);
            if (sw_gomoku_board_threat(board, us, cell) >= weakest &&
                sw_cross_kind(sw_gomoku_board_cross(board, us, cell), direction) >= SW_LINE_OPEN_TWO)
                sw_cell_list_add(list, cell);
        }
    }
}

/* White's fours whose block is a foul. Black's own blocks make such fouls, away from White's last stone. */
static void list_traps(SwGomokuBoard *board, SwCellList *list)
{
    if (sw_gomoku_board_count(board, SW_BLACK, SW_THREAT_FOUL) == 0 &&
        sw_gomoku_board_count(board, SW_BLACK, SW_THREAT_DOUBLE_THREE) == 0)
        return;
    /* A closed three has two gaps, and a four on either is blocked on the other. */
    SwCellList gaps;
    gaps.count = 0;
    sw_gomoku_board_list(board, SW_WHITE, SW_THREAT_FOUR, SW_THREAT_FOUR_THREE, &gaps);
    for (int i = 0; i < gaps.count; i++)
        if (sw_gomoku_board_is_foul(board, SW_BLACK, gaps.cells[i]))
            sw_cell_list_add(list, sw_gomoku_board_block_of(board, SW_WHITE, gaps.cells[i]));
}

static int try_fours(SwGomokuBoard *board, SwFoursSearch *search, const SwCellList *fours, int depth);

/* The attacker moves again, after `depth` fours and their blocks. */
static int follow_up(SwGomokuBoard *board, SwFoursSearch *search, int depth)
{
    SwForecast forecast = sw_gomoku_glance(board);
    search->four_count = depth;
    if (forecast.plies != 0 || depth == SW_MAX_FOURS)
        return MAX(forecast.plies, 0);

    SwCellList fours;
    fours.count = 0;
    if (forecast.cell == SW_NO_CELL) {
        if (sw_gomoku_board_has_fouls(board, sw_opponent(board->to_move)))
            list_traps(board, &fours);
        list_next_fours(board, sw_gomoku_board_last(board, 1), &fours);
    } else if (sw_gomoku_board_threat(board, board->to_move, forecast.cell) >= SW_THREAT_FOUR) {
        sw_cell_list_add(&fours, forecast.cell);
    }
    return try_fours(board, search, &fours, depth);
}

static int try_fours(SwGomokuBoard *board, SwFoursSearch *search, const SwCellList *fours, int depth)
{
    SwColor us = board->to_move;
    for (int i = 0; i < fours->count && search->nodes_left > 0; i++) {
        int cell = fours->cells[i], plies = 1;
        if (sw_gomoku_board_is_foul(board, us, cell))
            continue;
        search->nodes_left--;
        search->fours[depth] = cell;
        search->four_count = depth + 1;
        sw_gomoku_board_play(board, cell);
        SwForecast reply = meet_four(board);
        if (reply.plies == 0) {
            search->nodes_left--;
            sw_gomoku_board_play(board, reply.cell);
            plies = follow_up(board, search, depth + 1);
            sw_gomoku_board_undo(board);
        }
        sw_gomoku_board_undo(board);
        if (plies > 0)
            return plies + 2;
    }
    return 0;
}

int sw_gomoku_win_by_fours(SwGomokuBoard *board, SwFoursSearch *search)
{
    SwThreat weakest = weakest_useful_four(board);
    if (!sw_gomoku_board_has(board, board->to_move, weakest))
        return 0;
    SwCellList fours;
    fours.count = 0;
    sw_gomoku_board_list(board, board->to_move, weakest, SW_THREAT_OPEN_FOUR, &fours);
    return try_fours(board, search, &fours, 0);
}

int sw_gomoku_win_from_four(SwGomokuBoard *board, SwFoursSearch *search, int cell)
{
    SwCellList fours = {sw_gomoku_board_threat(board, board->to_move, cell) >= SW_THREAT_FOUR, {cell}};
    return try_fours(board, search, &fours, 0);
}

static gboolean list_has(const SwCellList *list, int cell)
{
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell)
            return TRUE;
    return FALSE;
}

/* Appends the cells where a stone of the mover's brings `color`'s threat on `cell` to the other side of
 * `bar`. */
static void list_changes(const SwGomokuBoard *board, SwColor color, int cell, SwThreat bar, SwCellList *list)
{
    const guint8 *threats = board->patterns->threats[sw_side(color)];
    SwCross cross = sw_gomoku_board_cross(board, color, cell);
    gboolean above = threats[cross] >= bar;
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        if (sw_cross_kind(cross, direction) < SW_LINE_CLOSED_THREE)
            continue;
        SwWindow window = sw_lines_window(&board->lines, cell, direction);
        for (int distance = -4; distance <= 4; distance++) {
            int other = cell + distance * sw_direction_step(direction);
            if (distance == 0 || !sw_gomoku_board_is_empty(board, other))
                continue;
            SwLineKind kind =
                sw_patterns_kind(board->patterns, sw_window_with(window, distance, board->to_move), color);
            if ((threats[sw_cross_with(cross, direction, kind)] >= bar) != above && !list_has(list, other))
                sw_cell_list_add(list, other);
        }
    }
}

static void list_blocks(const SwGomokuBoard *board, int cell, SwThreat threat, SwCellList *list)
{
    list->count = 0;
    sw_cell_list_add(list, cell);
    list_changes(board, sw_opponent(board->to_move), cell, threat, list);
}

/* Lists the cells that stop every open four, if there is one. */
static gboolean block_open_fours(SwGomokuBoard *board, SwCellList *list)
{
    SwColor them = sw_opponent(board->to_move);
    SwCellList threats, blocks;
    gboolean threatened = FALSE;
    threats.count = 0;
    if (sw_gomoku_board_has(board, them, SW_THREAT_OPEN_FOUR))
        sw_gomoku_board_list(board, them, SW_THREAT_OPEN_FOUR, SW_THREAT_OPEN_FOUR, &threats);

    for (int i = 0; i < threats.count; i++) {
        if (sw_gomoku_board_is_foul(board, them, threats.cells[i]))
            continue;
        list_blocks(board, threats.cells[i], SW_THREAT_OPEN_FOUR, threatened ? &blocks : list);
        for (int j = list->count - 1; threatened && j >= 0; j--)
            if (!list_has(&blocks, list->cells[j]))
                list->cells[j] = list->cells[--list->count];
        threatened = TRUE;
    }
    return threatened;
}

/* Lists the cells that spoil a four and a three, or turn the block of that four into a four. */
static gboolean block_four_three(SwGomokuBoard *board, SwCellList *list)
{
    SwColor them = sw_opponent(board->to_move);
    int cell = find_winning_four_three(board, them);
    if (cell == SW_NO_CELL)
        return FALSE;
    list_blocks(board, cell, SW_THREAT_FOUR_THREE, list);
    list_changes(board, board->to_move, sw_gomoku_board_block_of(board, them, cell), SW_THREAT_FOUR, list);
    return TRUE;
}

int sw_gomoku_list_defences(SwGomokuBoard *board, SwCellList *list)
{
    SwColor us = board->to_move;
    list->count = 0;
    int plies = block_open_fours(board, list) ? 4 : block_four_three(board, list) ? 6 : 0;
    if (plies == 0 || !sw_gomoku_board_has(board, us, SW_THREAT_FOUR))
        return plies;

    for (int i = list->count - 1; i >= 0; i--)
        if (sw_gomoku_board_threat(board, us, list->cells[i]) >= SW_THREAT_FOUR)
            list->cells[i] = list->cells[--list->count];
    sw_gomoku_board_list(board, us, SW_THREAT_FOUR, SW_THREAT_OPEN_FOUR, list);
    return plies;
}
