#include "sw-gomoku-opening.h"

#include <glib/gi18n.h>

/* Pro keeps Black's second stone more than this many steps from the centre. */
#define PRO_REACH 2

static const SwOptionChoice openings[] = {
    {"free", N_("Unrestricted"), .is_lack = TRUE},
    {"pro", N_("Pro")},
    {"swap2", N_("Swap2")},
    {"balanced", N_("Random and Balanced")},
    {NULL},
};

const SwOption sw_gomoku_options[] = {
    {.key = "opening", .title = N_("Opening"), .choices = openings},
    {NULL},
};

static const struct {
    guint stones; /* on the board when it ends */
    SwOpeningStage next;
} stages[] = {
    [SW_STAGE_PRO] = {3, SW_STAGE_OVER},
    [SW_STAGE_LOT] = {4, SW_STAGE_OVER},
    [SW_STAGE_SETTING] = {3, SW_STAGE_FIRST_CHOICE},
    [SW_STAGE_FIRST_CHOICE] = {4, SW_STAGE_OVER},
    [SW_STAGE_ADDING] = {5, SW_STAGE_LAST_CHOICE},
    [SW_STAGE_LAST_CHOICE] = {6, SW_STAGE_OVER},
};

static const SwReason off_centre = {"pro-centre",
                                    N_("In the Pro opening, the first stone goes in the centre")};
static const SwReason too_central = {
    "pro-distance", N_("In the Pro opening, Black’s second stone goes outside the central 5×5")};

SwGomokuOpening sw_gomoku_opening_start(const SwConfig *config)
{
    static const SwOpeningStage first_stages[] = {SW_STAGE_OVER, SW_STAGE_PRO, SW_STAGE_SETTING,
                                                  SW_STAGE_LOT};
    G_STATIC_ASSERT(G_N_ELEMENTS(first_stages) == G_N_ELEMENTS(openings) - 1);
    return (SwGomokuOpening){first_stages[(guint)sw_config_value(config, 0)]};
}

SwTurn sw_gomoku_opening_turn(const SwGomokuOpening *opening, SwColor to_move)
{
    SwTurn turn = {opening->stage == SW_STAGE_OVER ? SW_PHASE_PLAY : SW_PHASE_OPENING, to_move,
                   opening->swapped};
    guint stones_left = stages[opening->stage].stones - opening->stones;
    switch (opening->stage) {
    case SW_STAGE_PRO:
        turn.guidance = opening->stones == 0   ? N_("Start in the centre")
                        : opening->stones == 2 ? N_("Play outside the central 5×5")
                                               : NULL;
        break;
    case SW_STAGE_LOT:
        turn.by_lot = TRUE;
        turn.stones_to_set = stones_left;
        break;
    case SW_STAGE_SETTING:
    case SW_STAGE_ADDING:
        turn.stones_to_set = stones_left;
        turn.guidance = N_("Your opponent then chooses a colour");
        break;
    case SW_STAGE_FIRST_CHOICE:
    case SW_STAGE_LAST_CHOICE:
        turn.choices = 1U << SW_CHOICE_TAKE_BLACK | 1U << SW_CHOICE_TAKE_WHITE |
                       (guint)(opening->stage == SW_STAGE_FIRST_CHOICE) << SW_CHOICE_ADD_TWO;
        turn.guidance = N_("Or move, to play White");
        break;
    default:
        break;
    }
    return turn;
}

const SwReason *sw_gomoku_opening_refusal(const SwGomokuOpening *opening, const SwConfig *config,
                                          SwPoint point)
{
    if (opening->stage != SW_STAGE_PRO)
        return NULL;
    int distance =
        MAX(ABS(sw_point_column(point) - config->width / 2), ABS(sw_point_row(point) - config->height / 2));
    if (opening->stones == 0 && distance > 0)
        return &off_centre;
    return opening->stones == 2 && distance <= PRO_REACH ? &too_central : NULL;
}

void sw_gomoku_opening_add_stone(SwGomokuOpening *opening)
{
    if (opening->stage == SW_STAGE_OVER)
        return;
    if (++opening->stones == stages[opening->stage].stones)
        opening->stage = stages[opening->stage].next;
    else if (opening->stage == SW_STAGE_SETTING || opening->stage == SW_STAGE_ADDING)
        opening->swapped = !opening->swapped;
}

void sw_gomoku_opening_choose(SwGomokuOpening *opening, SwChoice choice)
{
    opening->stage = choice == SW_CHOICE_ADD_TWO ? SW_STAGE_ADDING : SW_STAGE_OVER;
    if (choice == SW_CHOICE_TAKE_BLACK)
        opening->swapped = !opening->swapped;
}
