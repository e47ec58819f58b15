#include "sw-ataxx-board.h"

#define BIT(cell) ((guint64)1 << (cell))
#define WITHIN_ONE(cell) SW_ATAXX_HEIGHTEN(SW_ATAXX_WIDEN(BIT(cell)))
#define WITHIN_TWO(cell) SW_ATAXX_HEIGHTEN(SW_ATAXX_HEIGHTEN(SW_ATAXX_WIDEN(SW_ATAXX_WIDEN(BIT(cell)))))
#define NEIGHBOURS(cell) (WITHIN_ONE(cell) ^ BIT(cell))
#define JUMP_RING(cell) (WITHIN_TWO(cell) ^ WITHIN_ONE(cell))

#define FOUR(F, first) F(first), F((first) + 1), F((first) + 2), F((first) + 3)
#define SIXTEEN(F, first) FOUR(F, first), FOUR(F, (first) + 4), FOUR(F, (first) + 8), FOUR(F, (first) + 12)
#define EACH_CELL(F) SIXTEEN(F, 0), SIXTEEN(F, 16), SIXTEEN(F, 32), SIXTEEN(F, 48)

const guint64 sw_ataxx_neighbours[SW_ATAXX_CELLS] = {EACH_CELL(NEIGHBOURS)};
const guint64 sw_ataxx_jump_ring[SW_ATAXX_CELLS] = {EACH_CELL(JUMP_RING)};

SwMove sw_ataxx_move_export(SwAtaxxMove move)
{
    if (move == SW_ATAXX_PASS)
        return SW_PASS;
    SwMove exported = sw_move_to(sw_ataxx_point(sw_ataxx_to(move)));
    if (sw_ataxx_is_jump(move))
        exported.from = sw_ataxx_point(sw_ataxx_from(move));
    return exported;
}

SwAtaxxMove sw_ataxx_move_import(SwMove move)
{
    if (sw_move_is_pass(move))
        return SW_ATAXX_PASS;
    guint to = sw_ataxx_cell(move.to);
    return sw_ataxx_move(move.from == SW_NO_POINT ? to : sw_ataxx_cell(move.from), to);
}
