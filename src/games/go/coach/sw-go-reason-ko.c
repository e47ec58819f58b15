/* Kos that the move gives away. */
#include "sw-go-reasons.h"

/* The stone that a move on `point` takes as a ko, whether or not it may yet; otherwise a pass. */
static int ko_stone(const SwGoBoard *board, int color, int point)
{
    if (point == SW_GO_PASS || sw_go_color(board, point) != SW_GO_EMPTY)
        return SW_GO_PASS;

    SwGoBoard next = *board;
    sw_go_board_play(&next, color, point);
    return next.ko;
}

/* Whether the move ends the ko at `point`, in which its own stone stands, by filling or by capturing. */
static bool ends_ko(const SwGoBoard *board, int move, int point)
{
    int taker = sw_go_other(board->to_move);
    SwGoBoard next = sw_go_after_move(board, move);

    return ko_stone(board, taker, point) != SW_GO_PASS && ko_stone(&next, taker, point) == SW_GO_PASS;
}

static SwFact ko_fact(const SwGoMistake *mistake, SwGoFactId id, int named, int point, int stone)
{
    SwGoList ko = {0};
    SwGoClash clash;

    sw_go_list_add(&ko, point);
    sw_go_list_add(&ko, stone);
    sw_go_clash_init(&clash, mistake, false);
    if (sw_go_mean_swing(&clash, &ko) < SW_GO_LIKELY || !sw_go_matters(&clash, &ko))
        return (SwFact){0};

    SwFact fact = sw_go_point_fact(id, mistake->before, named);
    sw_go_light(&fact, mistake->before, &ko);
    sw_go_show_clash(&clash, &fact, sw_go_shown_line(mistake->after, mistake->reply, NULL), NULL);
    return fact;
}

SwFact sw_go_explain_ko(const SwGoMistake *mistake)
{
    const SwGoBoard *before = mistake->before;
    int enemy = sw_go_other(mistake->color);

    if (mistake->move == SW_GO_PASS)
        return (SwFact){0};
    /* The opponent has just taken the ko, and can afford to end it. */
    if (before->ko != SW_GO_PASS && sw_go_distance(before, mistake->move, before->ko) > 2 &&
        ends_ko(mistake->after, mistake->reply, before->ko))
        return ko_fact(mistake, SW_GO_FACT_WEAK_KO_THREAT, mistake->move, before->ko,
                       ko_stone(before, mistake->color, before->ko));

    int stone = ko_stone(before, mistake->color, mistake->better);
    if (stone != SW_GO_PASS && ends_ko(mistake->after, mistake->reply, mistake->better))
        return ko_fact(mistake, SW_GO_FACT_GIVES_UP_KO, mistake->better, mistake->better, stone);

    stone = ko_stone(mistake->after, enemy, mistake->reply);
    if (stone != SW_GO_PASS && ends_ko(before, mistake->better, mistake->reply))
        return ko_fact(mistake, SW_GO_FACT_LEAVES_KO_OPEN, mistake->reply, mistake->reply, stone);
    return (SwFact){0};
}
