#include "sw-gomoku-line.h"

#include "sw-gomoku-solver.h"

/* For a step of a proof that the table has lost. */
#define MENDING_NODES 2000

typedef struct {
    SwGomokuBoard *board;
    SwCandidate *candidate;
    gboolean ended; /* the game is over, or the line full */
} Writer;

static void write_move(Writer *writer, int cell)
{
    SwGomokuBoard *board = writer->board;
    SwCandidate *candidate = writer->candidate;
    if (writer->ended)
        return;
    candidate->line[candidate->line_length++] =
        cell == SW_NO_CELL ? SW_PASS : sw_move_to(sw_cell_point(cell));
    writer->ended = candidate->line_length == SW_MAX_LINE ||
                    sw_gomoku_board_threat(board, board->to_move, cell) == SW_THREAT_FIVE ||
                    sw_gomoku_board_is_foul(board, board->to_move, cell);
    sw_gomoku_board_play(board, cell);
}

/* What a side plays that has no defence left: the opponent's strongest cell that it may take. */
static int last_stand(SwGomokuBoard *board)
{
    SwColor them = sw_opponent(board->to_move);
    SwCellList near;
    near.count = 0;
    sw_gomoku_board_list_near(board, &near);
    int best = SW_NO_CELL;
    for (int i = 0; i < near.count; i++) {
        int cell = near.cells[i];
        if (sw_gomoku_board_threat(board, them, cell) >= sw_gomoku_board_threat(board, them, best) &&
            !sw_gomoku_board_is_foul(board, board->to_move, cell))
            best = cell;
    }
    return best;
}

/* The plies to the five that the table knows of after a defence, or 0. */
static int known_loss_after(SwGomokuThinker *thinker, int cell, int left)
{
    sw_gomoku_board_play(&thinker->board, cell);
    int plies = sw_gomoku_solve_within(thinker, left - 1, MENDING_NODES / 20).plies;
    sw_gomoku_board_undo(&thinker->board);
    return plies;
}

/* The defence that holds out longest. */
static int choose_defence(SwGomokuThinker *thinker, int left)
{
    SwGomokuBoard *board = &thinker->board;
    SwForecast longest = sw_gomoku_glance(board);
    if (longest.cell != SW_NO_CELL || longest.plies != 0)
        return longest.cell != SW_NO_CELL ? longest.cell : last_stand(board);

    SwCellList moves;
    if (sw_gomoku_list_defences(board, &moves) == 0)
        sw_gomoku_board_list_near(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        int cell = moves.cells[i];
        int plies =
            sw_gomoku_board_is_foul(board, board->to_move, cell) ? 0 : known_loss_after(thinker, cell, left);
        if (plies > longest.plies)
            longest = (SwForecast){plies, cell};
    }
    return longest.plies > 0 ? longest.cell : last_stand(board);
}

void sw_gomoku_write_line(SwGomokuThinker *thinker, SwCandidate *candidate)
{
    SwGomokuBoard *board = &thinker->board;
    Writer writer = {board, candidate};
    candidate->line_length = 0;
    write_move(&writer, sw_move_cell(candidate->line[0]));
    for (int i = 0; i < thinker->lines[1].length; i++)
        write_move(&writer, thinker->lines[1].cells[i]);

    /* The line is owed even if the budget runs out meanwhile. */
    SwWorker worker = thinker->worker;
    thinker->worker.next_poll = G_MAXUINT64;
    while (!writer.ended && candidate->line_length < candidate->plies_to_end) {
        int left = (int)(candidate->plies_to_end - candidate->line_length);
        SwForecast next = left % 2 == 0 ? (SwForecast){left, choose_defence(thinker, left)}
                                        : sw_gomoku_solve_within(thinker, left, MENDING_NODES);
        if (next.plies == 0)
            break;
        write_move(&writer, next.cell);
    }
    thinker->worker = worker;
    while (board->ply > 0)
        sw_gomoku_board_undo(board);
}
