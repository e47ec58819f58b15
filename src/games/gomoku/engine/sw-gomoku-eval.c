#include "sw-gomoku-eval.h"

#include <string.h>

/* For a cell so far from every stone that the network does not look at it. */
#define FAR_RATING (-100 * SW_GOMOKU_RATING_UNIT)

void sw_gomoku_eval_load(SwGomokuEval *eval, const SwGomokuNetwork *network, const SwGomokuBoard *board)
{
    eval->network = network;
    eval->surveyed = ~board->hash;
    eval->ply = 0;
    eval->first_mover = board->to_move;
    eval->earlier[0] = eval->earlier[1] = SW_NO_CELL;
    memset(eval->places, 0, sizeof eval->places);
    sw_shapes_init(&eval->shapes, board->size);
    for (int cell = 0; cell < SW_GRID_CELLS; cell++)
        if (board->grid.cells[cell] == SW_BLACK || board->grid.cells[cell] == SW_WHITE)
            sw_shapes_add(&eval->shapes, cell, board->grid.cells[cell]);
}

static SwColor mover_at(const SwGomokuEval *eval, int ply)
{
    return ply % 2 == 0 ? eval->first_mover : sw_opponent(eval->first_mover);
}

static void follow(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    int shared = 0;
    while (shared < MIN(eval->ply, board->ply) && eval->path[shared] == board->steps[shared].cell)
        shared++;
    for (int ply = shared; ply < eval->ply; ply++)
        if (eval->path[ply] != SW_NO_CELL)
            sw_shapes_add(&eval->shapes, eval->path[ply], -(int)mover_at(eval, ply));
    for (int ply = shared; ply < board->ply; ply++) {
        eval->path[ply] = board->steps[ply].cell;
        if (eval->path[ply] != SW_NO_CELL)
            sw_shapes_add(&eval->shapes, eval->path[ply], (int)mover_at(eval, ply));
    }
    eval->ply = board->ply;
}

/* Returns the mover's head. */
static const SwPackedHead *survey(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    const SwGomokuNetwork *network = eval->network;
    const SwPackedHead *head = &network->heads[sw_side(board->to_move)];
    if (eval->surveyed != board->hash) {
        follow(eval, board);
        eval->surveyed = board->hash;
        eval->survey.cells.count = 0;
        sw_gomoku_board_list_near(board, &eval->survey.cells);
        network->kernel->survey(network->rows, head, &eval->shapes, board->size, &eval->survey);
    }
    return head;
}

SwGomokuVerdict sw_gomoku_judge(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    int outputs[SW_OUTPUT_COUNT];
    eval->network->kernel->judge(survey(eval, board), &eval->survey, outputs);
    return (SwGomokuVerdict){CLAMP(outputs[SW_OUTPUT_VALUE], -SW_GOMOKU_MAX_EVAL, SW_GOMOKU_MAX_EVAL),
                             MAX(outputs[SW_OUTPUT_DOUBT], 0)};
}

const SwCellList *sw_gomoku_near_cells(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    survey(eval, board);
    return &eval->survey.cells;
}

/* What a cell gains by where it lies from the move that was played `age` plies before the last. */
static const gint16 *offsets_of(const SwGomokuEval *eval, const SwGomokuBoard *board,
                                const SwPackedHead *head, int age)
{
    static const gint16 none[SW_GRID_CELLS];
    int cell = board->ply > age ? sw_gomoku_board_last(board, age) : eval->earlier[age - board->ply];
    return cell != SW_NO_CELL ? head->offsets[age] + SW_GRID_CELLS - cell : none;
}

static void rate_some(SwGomokuEval *eval, const SwPackedHead *head, const SwCellList *moves, int *ratings)
{
    const SwCellList *surveyed = &eval->survey.cells;
    guint16 places[SW_GOMOKU_MAX_CELLS];
    const int count = moves->count, last = surveyed->count - 1;
    if (count <= 0)
        return;
    for (int i = 0; i <= last; i++)
        eval->places[surveyed->cells[i]] = i;
    for (int i = 0; i < count; i++)
        places[i] = MIN(eval->places[moves->cells[i]], last);
    eval->network->kernel->rate(head, &eval->survey, places, count, ratings);
    for (int i = 0; i < count; i++)
        if (surveyed->cells[places[i]] != moves->cells[i])
            ratings[i] = FAR_RATING;
}

void sw_gomoku_rate_moves(SwGomokuEval *eval, const SwGomokuBoard *board, const SwCellList *moves,
                          int *ratings)
{
    const SwPackedHead *head = survey(eval, board);
    const gint16 *from_last = offsets_of(eval, board, head, 0), *from_own = offsets_of(eval, board, head, 1);
    if (moves == &eval->survey.cells)
        eval->network->kernel->rate(head, &eval->survey, NULL, moves->count, ratings);
    else
        rate_some(eval, head, moves, ratings);
    for (int i = 0, count = moves->count; i < count; i++)
        ratings[i] += from_last[moves->cells[i]] + from_own[moves->cells[i]];
}
