/* Ataris that do more for the stones that they chase than for the player who gives them. */
#include "sw-go-reasons.h"

/* With so many liberties, a chain has got away. */
#define FREE_LIBERTIES 3

/* The enemy chain that the move puts in atari and the reply leads out of it. */
static SwGoList find_chased(const SwGoMistake *mistake)
{
    int chains[4];

    if (mistake->move == SW_GO_PASS)
        return (SwGoList){0};
    SwGoBoard answered = sw_go_after_move(mistake->after, mistake->reply);
    for (int i =
             sw_go_board_adjacent_chains(mistake->after, mistake->move, sw_go_other(mistake->color), chains);
         i-- > 0;) {
        SwGoList stones = sw_go_chain_list(mistake->after, chains[i]);
        int liberties[2];

        if (sw_go_board_find_liberties(mistake->after, chains[i], liberties, 2) == 1 &&
            liberties[0] == mistake->reply && sw_go_liberties(mistake->before, chains[i]) == 2 &&
            sw_go_mean_over(mistake->left, &stones) < 0 &&
            (mistake->better == mistake->reply || sw_go_liberties(&answered, chains[i]) >= FREE_LIBERTIES))
            return stones;
    }
    return (SwGoList){0};
}

SwFact sw_go_explain_atari(const SwGoMistake *mistake)
{
    SwGoList stones = find_chased(mistake);

    if (stones.count == 0)
        return (SwFact){0};

    SwFact fact = sw_go_stones_fact(mistake->better == mistake->reply ? SW_GO_FACT_WRONG_SIDE_ATARI
                                                                      : SW_GO_FACT_HELPING_ATARI,
                                    mistake->before, &stones);
    fact.punishment = sw_go_shown_line(mistake->after, mistake->reply, NULL);
    return fact;
}
