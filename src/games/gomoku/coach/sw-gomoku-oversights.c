/* Slips that a teacher would point out even in a game that is already won or lost. */
#include "sw-gomoku-line.h"
#include "sw-gomoku-reasons.h"
#include "sw-gomoku-rows.h"

#define MOST_DEFENCES_READ 4
/* A fork is only an oversight where a defence makes the win this much longer, or hides it from the solver. */
#define PLIES_WORTH_GAINING 6

static SwShownLine line_of(int cell)
{
    return (SwShownLine){{sw_move_to(sw_cell_point(cell))}, 1};
}

/* The plies that the opponent needs at a glance after a move, or 0. */
static int plain_loss_after(SwGomokuBoard *board, int cell)
{
    sw_gomoku_board_play(board, cell);
    int plies = sw_gomoku_glance(board).plies;
    sw_gomoku_board_undo(board);
    return MAX(plies, 0);
}

/* Of the moves that put off a loss in so many plies, the one that holds longest. A mere four only delays. */
static SwForecast find_defence(const SwGomokuComparison *moves, int plies)
{
    SwGomokuBoard *board = &moves->before->board;
    SwCellList near = {0};
    sw_gomoku_board_list_near(board, &near);
    int rated[SW_GOMOKU_MAX_CELLS], count = near.count;
    sw_gomoku_list_rated(moves->before, &near, rated);
    for (int i = 0; i < count; i++)
        if (sw_rated_cell(rated[i]) == moves->better)
            rated[i] = sw_rated_move(moves->better, G_MAXINT16);

    SwForecast longest = {0, SW_NO_CELL};
    for (int read = 0; count > 0 && read < MOST_DEFENCES_READ && longest.plies < G_MAXINT;) {
        int cell = sw_rated_cell(sw_rated_take_best(rated, &count));
        if (sw_gomoku_board_is_foul(board, board->to_move, cell))
            continue;
        int loss = plain_loss_after(board, cell);
        gboolean delays = plies > 1 &&
                          sw_gomoku_board_threat(board, board->to_move, cell) >= SW_THREAT_FOUR &&
                          (plies > 3 || !sw_gomoku_stops_threes(board, cell));
        if (delays || (loss > 0 && loss <= plies))
            continue;
        read++;
        loss = sw_gomoku_refute_move(moves->before, cell);
        if (loss == 0 || loss > longest.plies)
            longest = (SwForecast){loss > 0 ? loss : G_MAXINT, cell};
    }
    return longest;
}

static SwFact find_foul(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwFact fact = {&sw_gomoku_fouls[sw_gomoku_grid_foul(&board->grid, moves->played)],
                   {sw_cell_point(moves->played)},
                   1};
    sw_gomoku_light_rows(&fact, board, SW_BLACK, moves->played,
                         sw_gomoku_rows_made(board, SW_BLACK, moves->played, SW_LINE_OPEN_THREE) |
                             (sw_gomoku_rows_made(board, SW_BLACK, moves->played, SW_LINE_FOUL) &
                              ~sw_gomoku_rows_made(board, SW_BLACK, moves->played, SW_LINE_CLOSED_ONE)));
    SwForecast plain = sw_gomoku_glance(board);
    int better = plain.plies > 0 ? plain.cell : find_defence(moves, 1).cell;
    if (better == SW_NO_CELL)
        return (SwFact){0};
    fact.better = line_of(better);
    return fact;
}

/* A four of the mover's gives nothing away, since the open four can follow it. */
static SwFact find_missed_finish(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    SwForecast plain = sw_gomoku_glance(board);
    SwThreat made = sw_gomoku_board_threat(board, board->to_move, moves->played);
    if (!(plain.plies == 1 || (plain.plies == 3 && made < SW_THREAT_FOUR)))
        return (SwFact){0};
    SwGomokuWin win = sw_gomoku_follow_win(moves->before, plain);
    SwFact fact = sw_gomoku_describe_win(board, &win, sw_gomoku_missed_wins);
    fact.better = win.line;
    return fact;
}

static SwFact find_ignored_threat(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    SwForecast plain = sw_gomoku_glance(after);
    /* In Renju, White's own stone can be what lets Black play there. */
    if (plain.plies <= 0 || sw_gomoku_board_is_foul(before, after->to_move, plain.cell))
        return (SwFact){0};
    SwForecast defence = find_defence(moves, plain.plies);
    if (defence.plies < plain.plies + (plain.plies > 3 ? PLIES_WORTH_GAINING : 2))
        return (SwFact){0};
    SwGomokuWin win = sw_gomoku_follow_win(moves->after, plain);
    SwFact fact = sw_gomoku_describe_win(after, &win, sw_gomoku_allowed_wins);
    fact.punishment = win.line;
    fact.better = line_of(defence.cell);
    return fact;
}

SwFact sw_gomoku_find_oversight(const SwGomokuComparison *moves)
{
    SwGomokuBoard *board = &moves->before->board;
    if (sw_gomoku_board_is_foul(board, board->to_move, moves->played))
        return find_foul(moves);
    SwFact fact = find_missed_finish(moves);
    return fact.kind || moves->ends_game ? fact : find_ignored_threat(moves);
}
