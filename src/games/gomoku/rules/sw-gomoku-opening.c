#include "sw-gomoku-opening.h"

#include "sw-gomoku-figures.h"

#include <glib/gi18n.h>

/* Pro keeps Black's second stone more than this many steps from the centre. */
#define PRO_REACH 2
#define TARAGUCHI_OFFERS 10

typedef enum {
    END,
    PLACE,
    AVOID_CENTRE,
    DRAW_LOTS,
    SET, /* one of several stones, for which the setter holds each colour in turn */
    PICK_COLOR,
    SWAP,
    NAME,
    OFFER,
    KEEP,
} Deed;

/* A rule is a list of these. */
struct SwOpeningStep {
    Deed deed;
    guint size; /* PLACE: of the central square, or 0. NAME: the highest number. OFFER: the number, or 0 */
    gboolean by_other; /* PLACE, NAME and KEEP: the player of the colour that is not to move acts */
    SwChoice branch;   /* SWAP and PICK_COLOR: a further choice, which leads to `branch_steps` */
    const SwOpeningStep *branch_steps;
};

#define THREE_STONES                                                                                         \
    {PLACE, 1}, {PLACE, 3, TRUE},                                                                            \
    {                                                                                                        \
        PLACE, 5                                                                                             \
    }
#define FIFTH_MOVES(number)                                                                                  \
    {OFFER, number}, {KEEP, 0, TRUE},                                                                        \
    {                                                                                                        \
        END                                                                                                  \
    }

static const SwOpeningStep unrestricted[] = {{END}};
static const SwOpeningStep pro[] = {{PLACE, 1}, {PLACE}, {AVOID_CENTRE}, {END}};
static const SwOpeningStep by_lot[] = {{DRAW_LOTS}, {DRAW_LOTS}, {DRAW_LOTS}, {DRAW_LOTS}, {END}};
static const SwOpeningStep two_more[] = {{SET}, {SET}, {PICK_COLOR}, {END}};
static const SwOpeningStep swap2[] = {
    {SET}, {SET}, {SET}, {PICK_COLOR, .branch = SW_CHOICE_ADD_TWO, .branch_steps = two_more}, {END}};
static const SwOpeningStep rif[] = {THREE_STONES, {SWAP}, {PLACE}, FIFTH_MOVES(2)};
static const SwOpeningStep yamaguchi[] = {
    THREE_STONES, {NAME, SW_MAX_OFFERS, TRUE}, {SWAP}, {PLACE}, FIFTH_MOVES(0)};
static const SwOpeningStep soosyrv[] = {THREE_STONES,    {SWAP}, {PLACE},
                                        {NAME, 8, TRUE}, {SWAP}, FIFTH_MOVES(0)};
static const SwOpeningStep ten_offers[] = {FIFTH_MOVES(TARAGUCHI_OFFERS)};
static const SwOpeningStep taraguchi[] = {
    {PLACE, 1}, {SWAP}, {PLACE, 3}, {SWAP},
    {PLACE, 5}, {SWAP}, {PLACE, 7}, {SWAP, .branch = SW_CHOICE_OFFER_TEN, .branch_steps = ten_offers},
    {PLACE, 9}, {SWAP}, {END},
};

/* In the order of the choices below. */
static const SwOpeningStep *const scripts[] = {unrestricted, pro,     swap2,     by_lot,
                                               taraguchi,    soosyrv, yamaguchi, rif};

#define PRO_SUMMARY N_("Black starts in the centre, and its second stone must keep away from there.")
#define SWAP2_SUMMARY                                                                                        \
    N_("One player sets three stones. The other picks a colour, or adds two and lets the first pick.")
#define BY_LOT_SUMMARY N_("The computer sets four stones that favour neither side.")
#define SHARED_OPENINGS                                                                                      \
    {"free", N_("Unrestricted"), .is_lack = TRUE}, {"pro", N_("Pro"), .summary = PRO_SUMMARY},               \
        {"swap2", N_("Swap2"), .summary = SWAP2_SUMMARY},                                                    \
    {                                                                                                        \
        "balanced", N_("Random and Balanced"), .summary = BY_LOT_SUMMARY                                     \
    }

static const SwOptionChoice gomoku_openings[] = {SHARED_OPENINGS, {NULL}};
static const SwOptionChoice renju_openings[] = {
    SHARED_OPENINGS,
    {"taraguchi-10", N_("Taraguchi-10"),
     .summary = N_(
         "The international rule. Colours may be swapped after each of the first five stones, or Black offers ten fifth moves.")},
    {"soosyrv-8", N_("Soosyrv-8"),
     .summary = N_(
         "Colours may be swapped after three stones and after four. Black offers up to eight fifth moves.")},
    {"yamaguchi", N_("Yamaguchi"),
     .summary = N_(
         "One player sets three stones and says how many fifth moves Black must offer. The other may swap colours.")},
    {"rif", N_("RIF"),
     .summary =
         N_("One player sets three stones, and the other may swap colours. Black offers two fifth moves.")},
    {NULL},
};
G_STATIC_ASSERT(G_N_ELEMENTS(scripts) == G_N_ELEMENTS(renju_openings) - 1);

const SwOption sw_gomoku_options[] = {{"opening", N_("Opening"), .choices = gomoku_openings}, {NULL}};
const SwOption sw_renju_options[] = {{"opening", N_("Opening"), .choices = renju_openings}, {NULL}};

/* By half the size of the square. */
static const struct {
    const char *guidance, *before_swap;
    SwReason refusal;
} zones[] = {
    {N_("Start in the centre"), NULL, {"opening-zone", N_("The first stone goes in the centre")}},
    {N_("Place the second stone within the central 3×3"),
     N_("Swap colours, or stay White and play within the central 3×3"),
     {"opening-zone", N_("The second stone goes within the central 3×3")}},
    {N_("Place the third stone within the central 5×5"),
     N_("Swap colours, or stay Black and play within the central 5×5"),
     {"opening-zone", N_("The third stone goes within the central 5×5")}},
    {N_("Place the fourth stone within the central 7×7"),
     N_("Swap colours, or stay White and play within the central 7×7"),
     {"opening-zone", N_("The fourth stone goes within the central 7×7")}},
    {N_("Place the fifth stone within the central 9×9"),
     N_("Swap colours, play within the central 9×9, or offer ten fifth moves for White to choose from"),
     {"opening-zone", N_("A single fifth stone goes within the central 9×9")}},
};

static const SwReason too_central = {
    "pro-distance", N_("In the Pro opening, Black’s second stone goes outside the central 5×5")};
static const SwReason number_first = {"no-number", N_("Name the number of fifth moves first")};
static const SwReason offered_already = {"offered", N_("That point is on offer already")};
static const SwReason symmetric = {
    "symmetric-offer",
    N_("The four stones are symmetric, so that point makes the same shape as one that is on offer")};
static const SwReason not_offered = {"not-offered", N_("Keep one of the lettered stones")};

static void go_to(SwGomokuOpening *opening, const SwOpeningStep *step)
{
    opening->step = step->deed == END ? NULL : step;
    if (step->deed == OFFER && step->size > 0)
        opening->number = step->size;
}

SwGomokuOpening sw_gomoku_opening_start(const SwConfig *config)
{
    SwGomokuOpening opening = {0};
    go_to(&opening, scripts[(guint)sw_config_value(config, 0)]);
    return opening;
}

/* Whoever moves has declined to swap. */
static const SwOpeningStep *past_swap(const SwOpeningStep *step)
{
    return step + (step->deed == SWAP);
}

static guint count_deeds(const SwOpeningStep *step, Deed deed)
{
    guint count = 0;
    for (; step->deed != END; step++)
        count += step->deed == deed;
    return count;
}

static guint count_in_row(const SwOpeningStep *step)
{
    guint count = 1;
    while (step[count].deed == step->deed)
        count++;
    return count;
}

static void describe_bargain(const SwGomokuOpening *opening, SwTurn *turn)
{
    const SwOpeningStep *step = past_swap(opening->step);
    gboolean may_swap = step != opening->step;
    turn->bargains = TRUE;
    turn->acts_for_other = step->by_other;
    turn->stones_to_settle = count_deeds(step, PLACE);
    turn->swap_follows = count_deeds(step, SWAP) > 0;
    if (may_swap) {
        turn->choices = 1U << SW_CHOICE_SWAP | (opening->step->branch ? 1U << opening->step->branch : 0);
        turn->task = turn->color == SW_BLACK ? N_("Black may swap") : N_("White may swap");
    }

    if (step->deed == NAME) {
        turn->choices = 1U << SW_CHOICE_NAME_NUMBER;
        turn->highest_number = step->size;
        turn->task = turn->color == SW_BLACK ? N_("White names a number") : N_("Black names a number");
        turn->guidance =
            N_("Black will offer so many fifth moves, and White keep one. The more there are, the "
               "better for White, but your opponent may then swap");
    } else if (step->deed == OFFER) {
        turn->offers_left = MAX(opening->number, 1) - opening->offers.count;
        turn->guidance = may_swap ? N_("Swap colours, or stay Black and choose the fifth moves to offer")
                                  : N_("Choose good points, since White will keep the weakest");
    } else if (step->deed == KEEP) {
        turn->task = N_("White keeps one fifth move");
        turn->guidance = N_("Choose the lettered stone that helps Black least. You then play White’s move");
    } else if (step->size > 0) {
        turn->task = step->by_other ? N_("Black places White’s stone") : turn->task;
        turn->guidance = may_swap ? zones[step->size / 2].before_swap : zones[step->size / 2].guidance;
    } else {
        turn->guidance = may_swap ? N_("Swap colours, or stay White and play anywhere") : N_("Play anywhere");
    }
}

SwTurn sw_gomoku_opening_turn(const SwGomokuOpening *opening, SwColor to_move)
{
    const SwOpeningStep *step = opening->step;
    SwTurn turn = {step ? SW_PHASE_OPENING : SW_PHASE_PLAY, to_move, opening->swapped};
    if (!step)
        return turn;

    if (step->deed == DRAW_LOTS) {
        turn.by_lot = TRUE;
        turn.stones_to_set = count_in_row(step);
    } else if (step->deed == SET) {
        turn.stones_to_set = count_in_row(step);
        turn.guidance = N_("Your opponent then chooses a colour");
    } else if (step->deed == PICK_COLOR) {
        turn.choices =
            1U << SW_CHOICE_TAKE_BLACK | 1U << SW_CHOICE_TAKE_WHITE | (step->branch ? 1U << step->branch : 0);
        turn.guidance = N_("Or move, to play White");
    } else if (count_deeds(step, AVOID_CENTRE) > 0) {
        turn.guidance = step->deed == AVOID_CENTRE ? N_("Play outside the central 5×5")
                        : step->size > 0           ? zones[0].guidance
                                                   : NULL;
    } else {
        describe_bargain(opening, &turn);
    }
    return turn;
}

gboolean sw_gomoku_opening_has_zone(const SwGomokuOpening *opening)
{
    const SwOpeningStep *step = opening->step ? past_swap(opening->step) : NULL;
    return step && step->deed == PLACE && step->size > 0;
}

static gboolean is_offered(const SwGomokuOpening *opening, SwPoint point)
{
    return sw_offers_find(&opening->offers, point) >= 0;
}

static const SwReason *refuse_offer(const SwGomokuOpening *opening, const SwPosition *position, SwPoint point)
{
    if (is_offered(opening, point))
        return &offered_already;
    SwPointSet twins = opening->offers.count > 0 ? sw_gomoku_find_twins(position, point) : (SwPointSet){0};
    SW_FOR_EACH_IN_SET (twin, &twins)
        if (is_offered(opening, twin))
            return &symmetric;
    return NULL;
}

const SwReason *sw_gomoku_opening_refusal(const SwGomokuOpening *opening, const SwPosition *position,
                                          SwPoint point)
{
    if (!opening->step)
        return NULL;
    const SwOpeningStep *step = past_swap(opening->step);
    const SwConfig *config = &position->config;
    guint distance =
        MAX(ABS(sw_point_column(point) - config->width / 2), ABS(sw_point_row(point) - config->height / 2));
    switch (step->deed) {
    case PLACE:
        return step->size > 0 && distance > step->size / 2 ? &zones[step->size / 2].refusal : NULL;
    case AVOID_CENTRE:
        return distance <= PRO_REACH ? &too_central : NULL;
    case NAME:
        return &number_first;
    case OFFER:
        return refuse_offer(opening, position, point);
    case KEEP:
        return is_offered(opening, point) ? NULL : &not_offered;
    default:
        return NULL;
    }
}

void sw_gomoku_opening_add_stone(SwGomokuOpening *opening)
{
    const SwOpeningStep *step = opening->step;
    if (!step)
        return;
    while (step->deed == SWAP || step->deed == NAME || step->deed == OFFER)
        step++;
    opening->swapped ^= step->deed == SET && step[1].deed == SET;
    go_to(opening, step + (step->deed != END));
}

static void add_offer(SwGomokuOpening *opening, const SwPosition *position, SwPoint point)
{
    const SwOpeningStep *step = past_swap(opening->step);
    if (step->deed != OFFER || !sw_config_contains(&position->config, point) ||
        sw_position_point(position, point) != SW_EMPTY || is_offered(opening, point))
        return;
    opening->offers.points[opening->offers.count++] = point;
    go_to(opening, step + (opening->offers.count >= opening->number));
}

void sw_gomoku_opening_decide(SwGomokuOpening *opening, const SwPosition *position, SwDecision decision)
{
    const SwOpeningStep *step = opening->step;
    if (!step)
        return;
    step += step->deed == NAME && decision.choice == SW_CHOICE_SWAP;
    if (decision.choice == SW_CHOICE_OFFER) {
        add_offer(opening, position, (SwPoint)decision.argument);
    } else if (decision.choice == step->branch) {
        go_to(opening, step->branch_steps);
    } else if (step->deed == NAME && decision.choice == SW_CHOICE_NAME_NUMBER) {
        opening->number = CLAMP((guint)decision.argument, 1, step->size);
        go_to(opening, step + 1);
    } else if ((step->deed == SWAP && decision.choice == SW_CHOICE_SWAP) ||
               (step->deed == PICK_COLOR &&
                (decision.choice == SW_CHOICE_TAKE_BLACK || decision.choice == SW_CHOICE_TAKE_WHITE))) {
        opening->swapped ^= decision.choice != SW_CHOICE_TAKE_WHITE;
        go_to(opening, step + 1);
    }
}
