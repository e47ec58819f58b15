#include "sw-go-fate.h"

#include <string.h>

#define DOUBTFUL 0.4F

static void take_line(SwGoReading *reading, const SwGoAnswer *answer)
{
    memcpy(reading->line, answer->line, sizeof reading->line);
    reading->line_length = answer->line_length;
    reading->move = answer->line_length > 0 ? answer->line[0] : SW_GO_PASS;
}

static SwGoFate fate_of_win(const SwGoProver *prover, int winner)
{
    return winner == sw_go_prover_goal(prover)->defender ? SW_GO_FATE_ALIVE : SW_GO_FATE_DEAD;
}

/* Where the defender's win may end in a standoff, asks whether it could have two eyes instead. */
static void tell_seki(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit, SwGoReading *reading)
{
    int defender = sw_go_prover_goal(prover)->defender;
    SwGoQuestion question = {.ko_winner = sw_go_other(defender), .needs_eyes = true};
    SwGoAnswer answer = sw_go_prover_ask(prover, board, question, node_limit);

    if (answer.winner != defender)
        reading->fate = answer.winner ? SW_GO_FATE_SEKI : SW_GO_FATE_UNKNOWN;
    if (answer.winner == board->to_move)
        take_line(reading, &answer);
}

SwGoReading sw_go_guess_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit)
{
    int first = board->to_move;
    int second = sw_go_other(first);
    SwGoReading reading = {0};
    SwGoAnswer answer = sw_go_prover_ask(prover, board, (SwGoQuestion){.ko_winner = second}, node_limit);

    if (answer.winner == second) {
        answer = sw_go_prover_ask(prover, board, (SwGoQuestion){.ko_winner = first}, node_limit);
        reading.fate = answer.winner == first ? SW_GO_FATE_KO : SW_GO_FATE_UNKNOWN;
    }
    if (answer.winner && reading.fate != SW_GO_FATE_KO)
        reading.fate = fate_of_win(prover, answer.winner);
    take_line(&reading, &answer);
    if (reading.fate == SW_GO_FATE_ALIVE && answer.by_standoff &&
        sw_go_prover_goal(prover)->enough_liberties == 0)
        tell_seki(prover, board, node_limit, &reading);
    reading.nodes = sw_go_prover_nodes(prover);
    return reading;
}

/* The proof's line replaces the guess's, whose first move may not be the one that was proved. */
static bool prove(SwGoProver *prover, const SwGoBoard *board, SwGoQuestion question, uint64_t node_limit,
                  SwGoReading *reading)
{
    SwGoAnswer answer = sw_go_prover_ask(prover, board, question, node_limit);
    bool is_proven = answer.winner == question.doubted && answer.is_sound;

    if (is_proven && question.doubted == board->to_move)
        take_line(reading, &answer);
    return is_proven;
}

/* A standoff proves that the chain is safe, but not that it has eyes. */
static bool prove_life(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit, SwGoReading *reading)
{
    const SwGoGoal *goal = sw_go_prover_goal(prover);
    SwGoQuestion question = {sw_go_other(goal->defender), goal->defender, false};

    if (!prove(prover, board, question, node_limit, reading))
        return false;
    if (goal->enough_liberties > 0 || !sw_go_prover_ask(prover, board, question, 0).by_standoff)
        return true;
    question.needs_eyes = true;
    return prove(prover, board, question, node_limit, reading);
}

static bool prove_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit, SwGoReading *reading)
{
    int defender = sw_go_prover_goal(prover)->defender;
    int attacker = sw_go_other(defender);
    /* A chain that got away would have to make eyes as well, which a reading of captures leaves alone. */
    uint64_t limit_for_life = sw_go_prover_goal(prover)->enough_liberties == 0 ? node_limit : 0;

    switch (reading->fate) {
    case SW_GO_FATE_DEAD:
        return prove(prover, board, (SwGoQuestion){defender, attacker, false}, node_limit, reading);
    case SW_GO_FATE_ALIVE:
        return prove_life(prover, board, limit_for_life, reading);
    case SW_GO_FATE_KO:
        return prove(prover, board, (SwGoQuestion){defender, defender, false}, limit_for_life, reading) &&
               prove(prover, board, (SwGoQuestion){attacker, attacker, false}, node_limit, reading);
    default:
        return false;
    }
}

SwGoReading sw_go_read_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit)
{
    SwGoReading reading = sw_go_guess_fate(prover, board, node_limit);

    reading.proven = prove_fate(prover, board, node_limit, &reading);
    reading.nodes = sw_go_prover_nodes(prover);
    return reading;
}

float sw_go_fate_worth(const SwGoGoal *goal, SwGoFate fate, int color)
{
    float to_defender = fate == SW_GO_FATE_ALIVE  ? 1
                        : fate == SW_GO_FATE_SEKI ? 0.75F
                        : fate == SW_GO_FATE_KO   ? 0.5F
                                                  : 0;

    return color == goal->defender ? to_defender : 1 - to_defender;
}

SwGoOutlook sw_go_weigh_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit)
{
    int first = board->to_move;
    SwGoQuestion outright = {.ko_winner = sw_go_other(first)};
    SwGoQuestion by_ko = {.ko_winner = first};
    uint64_t nodes = node_limit - MIN(sw_go_prover_nodes(prover), node_limit);

    /* Refuting every way to win outright may take for ever, and a ko may be there meanwhile. */
    if (sw_go_prover_ask(prover, board, outright, 0).chance < DOUBTFUL)
        sw_go_prover_ask(prover, board, by_ko, node_limit - nodes * 2 / 3);
    SwGoOutlook outlook = {.reading = sw_go_guess_fate(prover, board, node_limit)};
    if (outlook.reading.fate != SW_GO_FATE_UNKNOWN) {
        outlook.prospect = sw_go_fate_worth(sw_go_prover_goal(prover), outlook.reading.fate, first);
        return outlook;
    }
    SwGoAnswer strong = sw_go_prover_ask(prover, board, outright, 0);
    SwGoAnswer weak = sw_go_prover_ask(prover, board, by_ko, 0);

    take_line(&outlook.reading,
              strong.winner == sw_go_other(first) || (strong.chance < DOUBTFUL && weak.chance > 1 - DOUBTFUL)
                  ? &weak
                  : &strong);
    outlook.prospect = (strong.chance + MAX(strong.chance, weak.chance)) / 2;
    return outlook;
}
