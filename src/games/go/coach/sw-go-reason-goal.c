/* In Capture Go, the stones that end the game outweigh any number of points. */
#include "sw-go-reasons.h"

static SwFact blame_stones(SwGoFactId id, const SwGoBoard *board, int capture)
{
    int chains[4];
    int count = sw_go_board_adjacent_chains(board, capture, sw_go_other(board->to_move), chains);

    while (count > 1 && sw_go_liberties(board, chains[count - 1]) > 1)
        count--;
    SwGoList stones = sw_go_chain_list(board, chains[count - 1]);
    return sw_go_stones_fact(id, board, &stones);
}

static SwMove find_safe_move(const SwPosition *position)
{
    const SwGoPosition *go = sw_go_position(position);
    SwMove moves[SW_MAX_MOVES];

    for (guint i = sw_position_legal_moves(position, moves); i-- > 0;) {
        SwGoBoard next = sw_go_after_move(&go->board, sw_go_point_from(&go->board, moves[i].to));

        if (!sw_move_is_pass(moves[i]) &&
            sw_go_find_winning_capture(&go->terms, &next, next.to_move) == SW_GO_PASS)
            return moves[i];
    }
    return SW_PASS;
}

SwFact sw_go_explain_last_capture(const SwMistake *mistake)
{
    const SwGoPosition *before = sw_go_position(mistake->before), *after = sw_go_position(mistake->after);
    int missed = sw_go_find_winning_capture(&before->terms, &before->board, before->board.to_move);
    int allowed = sw_go_find_winning_capture(&after->terms, &after->board, after->board.to_move);
    SwFact fact = {0};

    if (sw_go_find_captor(&after->terms, &after->board) != SW_GO_EMPTY)
        return fact;
    if (missed != SW_GO_PASS) {
        fact = blame_stones(SW_GO_FACT_MISSES_CAPTURE, &before->board, missed);
        sw_shown_line_add(&fact.better, sw_go_move_to(&before->board, missed));
    } else if (allowed != SW_GO_PASS && !sw_move_is_pass(find_safe_move(mistake->before))) {
        bool was_in_atari =
            sw_go_find_winning_capture(&before->terms, &before->board, after->board.to_move) != SW_GO_PASS;

        fact = blame_stones(was_in_atari ? SW_GO_FACT_LEAVES_STONES : SW_GO_FACT_SELF_ATARI, &after->board,
                            allowed);
        sw_shown_line_add(&fact.punishment, sw_go_move_to(&after->board, allowed));
        if (mistake->decided && was_in_atari)
            sw_shown_line_add(&fact.better, find_safe_move(mistake->before));
    }
    return fact;
}
