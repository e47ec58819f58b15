#include "sw-go-reading.h"

#include "sw-go-fate.h"

static SwGoReading read_goal(const SwGoGoal *goal, const SwGoBoard *board, int first, uint64_t nodes)
{
    g_autoptr(SwGoProver) prover = sw_go_prover_new(goal, sw_go_builtin_hunch_weights());
    SwGoBoard start;

    sw_go_board_copy(&start, board);
    if (start.to_move != first)
        sw_go_board_play(&start, start.to_move, SW_GO_PASS);
    return sw_go_read_fate(prover, &start, nodes);
}

SwGoReading sw_go_read_capture(const SwGoBoard *board, int stone, int first, uint64_t nodes)
{
    g_return_val_if_fail(sw_go_is_stone(sw_go_color(board, stone)), (SwGoReading){0});
    SwGoGoal goal = sw_go_goal_to_capture(board, stone);

    return read_goal(&goal, board, first, nodes);
}

SwGoReading sw_go_read_life(const SwGoBoard *board, int stone, int first, uint64_t nodes)
{
    g_return_val_if_fail(sw_go_is_stone(sw_go_color(board, stone)), (SwGoReading){0});
    SwGoGoal goal = sw_go_goal_to_kill(board, stone);

    return read_goal(&goal, board, first, nodes);
}

SwGoStatus sw_go_read_status(const SwGoBoard *board, int stone, uint64_t nodes)
{
    int owner = sw_go_color(board, stone);
    SwGoStatus status = {.attacked = sw_go_read_life(board, stone, sw_go_other(owner), nodes / 2)};

    status.defended = sw_go_read_life(board, stone, owner, nodes - MIN(status.attacked.nodes, nodes));
    if (status.attacked.fate != SW_GO_FATE_UNKNOWN && status.defended.fate != SW_GO_FATE_UNKNOWN &&
        status.attacked.fate != status.defended.fate)
        status.vital_point = board->to_move == owner ? status.defended.move : status.attacked.move;
    return status;
}
