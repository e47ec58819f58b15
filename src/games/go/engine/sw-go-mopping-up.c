#include "sw-go-mopping-up.h"

#include <stdlib.h>

#define MOST_TRIES 6

typedef struct {
    int point, victim, rank;
} Try;

static int compare_tries(const void *a, const void *b)
{
    const Try *first = a, *second = b;

    return first->rank != second->rank ? first->rank - second->rank : first->point - second->point;
}

static int count_empty_neighbours(const SwGoBoard *board, int point)
{
    const int steps[] = {-1, 1, -board->stride, board->stride};
    int count = 0;

    for (int i = 0; i < 4; i++)
        count += sw_go_color(board, point + steps[i]) == SW_GO_EMPTY;
    return count;
}

/* Captures, then outside liberties, and last the middle of an eye, where the stone is given up. */
static int list_tries(const SwRequest *request, const SwGoBoard *board, const SwGoSet *dead, Try *tries)
{
    int count = 0;

    SW_GO_FOR_EACH_POINT (board, point) {
        int chains[4];
        int n_chains = sw_go_color(board, point) == SW_GO_EMPTY
                           ? sw_go_board_adjacent_chains(board, point, sw_go_other(board->to_move), chains)
                           : 0;

        while (n_chains > 0 && !sw_go_set_has(dead, chains[n_chains - 1]))
            n_chains--;
        if (n_chains == 0 ||
            sw_position_judge(request->position, sw_go_move_to(board, point)).verdict != SW_LEGAL)
            continue;
        int rank = sw_go_board_captures(board, board->to_move, point) > 0
                       ? 0
                       : 1 + 5 * (3 - MIN(sw_go_board_liberties_after(board, board->to_move, point, 3), 3)) +
                             4 - count_empty_neighbours(board, point);
        tries[count++] = (Try){point, chains[n_chains - 1], rank};
    }
    qsort(tries, count, sizeof(Try), compare_tries);
    return count;
}

/* Under territory rules each such move costs a point, which must not cost the game. */
static bool does_no_harm(const SwRequest *request, const SwGoBoard *board, const SwGoSet *dead,
                         const Try *try)
{
    const SwGoTerms *terms = &sw_go_position(request->position)->terms;
    SwGoBoard after = sw_go_after_move(board, try->point);
    SwGoCount was, is;

    SwGoSet still_dead = sw_go_guess_dead(request, &after);
    if (sw_go_color(&after, try->victim) != SW_GO_EMPTY && !sw_go_set_has(&still_dead, try->victim))
        return false;
    sw_go_count(board, terms, dead, &was);
    sw_go_count(&after, terms, &still_dead, &is);
    double had = sw_go_count_lead(&was) * sw_go_sign(board->to_move),
           has = sw_go_count_lead(&is) * sw_go_sign(board->to_move);
    return has >= had || (terms->counts_territory && has >= had - 1 && (has > 0 || had < 0));
}

int sw_go_find_mopping_up(const SwRequest *request)
{
    const SwGoPosition *position = sw_go_position(request->position);
    const SwGoBoard *board = &position->board;
    Try tries[SW_GO_MAX_AREA];

    if (sw_go_is_overlong(position))
        return SW_GO_PASS;
    SwGoSet dead = sw_go_guess_dead(request, board);
    int count = list_tries(request, board, &dead, tries);
    for (int i = 0; i < MIN(count, MOST_TRIES); i++) {
        if (does_no_harm(request, board, &dead, &tries[i]))
            return tries[i].point;
    }
    return SW_GO_PASS;
}
