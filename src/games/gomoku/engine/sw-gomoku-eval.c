#include "sw-gomoku-eval.h"

#include <string.h>

static void add_stone(SwGomokuEval *eval, int cell, SwColor color, const SwFeatures *before,
                      SwFeatures *after)
{
    SwShapeChange changes[SW_DIRECTIONS * 2 * SW_SHAPE_REACH + 1];
    int count = 0;
    eval->open[cell] = FALSE;
#pragma GCC unroll 4
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
#pragma GCC unroll 9
        for (int distance = -SW_SHAPE_REACH; distance <= SW_SHAPE_REACH; distance++) {
            if (distance == 0)
                continue;
            int other = cell + distance * sw_direction_step(direction), bit = 16 * direction;
            guint64 shapes = eval->shapes.cells[other], added = sw_shape_unit(distance) * color;
            changes[count] = (SwShapeChange){shapes >> bit | shapes << (-bit & 63), added};
            count += eval->open[other];
            eval->shapes.cells[other] = shapes + (added << bit);
        }
    }
    eval->network->kernel->update(eval->network, before, eval->shapes.cells[cell], changes, count, after);
}

void sw_gomoku_eval_load(SwGomokuEval *eval, const SwGomokuNetwork *network, const SwGomokuBoard *board)
{
    eval->network = network;
    eval->ply = 0;
    eval->first_mover = board->to_move;
    eval->earlier[0] = eval->earlier[1] = SW_NO_CELL;
    memset(eval->sums, 0, sizeof *eval->sums);
    sw_shapes_init(&eval->shapes, board->size);
    for (int cell = 0; cell < SW_GRID_CELLS; cell++)
        eval->open[cell] = board->grid.cells[cell] != SW_GAP;
    for (int cell = 0; cell < SW_GRID_CELLS; cell++)
        if (eval->open[cell] && !sw_gomoku_board_is_empty(board, cell))
            add_stone(eval, cell, board->grid.cells[cell], eval->sums, eval->sums);
}

static SwColor mover_at(const SwGomokuEval *eval, int ply)
{
    return ply % 2 == 0 ? eval->first_mover : sw_opponent(eval->first_mover);
}

static const SwFeatures *follow(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    int shared = 0;
    while (shared < MIN(eval->ply, board->ply) && eval->path[shared] == board->steps[shared].cell)
        shared++;
    for (int ply = shared; ply < eval->ply; ply++) {
        if (eval->path[ply] != SW_NO_CELL) {
            sw_shapes_add(&eval->shapes, eval->path[ply], -(int)mover_at(eval, ply));
            eval->open[eval->path[ply]] = TRUE;
        }
    }
    for (int ply = shared; ply < board->ply; ply++) {
        eval->path[ply] = board->steps[ply].cell;
        if (eval->path[ply] != SW_NO_CELL)
            add_stone(eval, eval->path[ply], mover_at(eval, ply), &eval->sums[ply], &eval->sums[ply + 1]);
        else
            eval->sums[ply + 1] = eval->sums[ply];
    }
    eval->ply = board->ply;
    return &eval->sums[eval->ply];
}

int sw_gomoku_evaluate(SwGomokuEval *eval, const SwGomokuBoard *board)
{
    const SwGomokuNetwork *network = eval->network;
    return network->kernel->value(&network->heads[sw_side(board->to_move)], follow(eval, board));
}

void sw_gomoku_rate_moves(SwGomokuEval *eval, const SwGomokuBoard *board, const SwCellList *moves,
                          int *ratings)
{
    const SwPackedHead *head = &eval->network->heads[sw_side(board->to_move)];
    eval->network->kernel->rate(eval->network, head, follow(eval, board), &eval->shapes, moves, ratings);
    for (int age = 0; age < 2; age++) {
        int cell = board->ply > age ? sw_gomoku_board_last(board, age) : eval->earlier[age - board->ply];
        const gint16 *offsets = head->offsets[age] + SW_GRID_CELLS - cell;
        for (int i = 0; i < moves->count && cell != SW_NO_CELL; i++)
            ratings[i] += offsets[moves->cells[i]];
    }
}
