#include "sw-go-fate.h"

#include <string.h>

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

    if (answer.winner == defender)
        take_line(reading, &answer);
    else if (answer.winner)
        reading->fate = SW_GO_FATE_SEKI;
    else
        reading->fate = SW_GO_FATE_UNKNOWN;
    if (answer.winner != defender && answer.winner && board->to_move != defender)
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

static bool prove_fate(SwGoProver *prover, const SwGoBoard *board, uint64_t node_limit, SwGoReading *reading)
{
    int defender = sw_go_prover_goal(prover)->defender;
    int attacker = sw_go_other(defender);
    bool has_to_live = sw_go_prover_goal(prover)->enough_liberties == 0;

    switch (reading->fate) {
    case SW_GO_FATE_DEAD:
        return prove(prover, board, (SwGoQuestion){defender, attacker, false}, node_limit, reading);
    case SW_GO_FATE_ALIVE:
        return prove(prover, board, (SwGoQuestion){attacker, defender, has_to_live},
                     has_to_live ? node_limit : 0, reading);
    case SW_GO_FATE_SEKI:
        return prove(prover, board, (SwGoQuestion){attacker, defender, false}, node_limit, reading);
    case SW_GO_FATE_KO:
        return prove(prover, board, (SwGoQuestion){attacker, attacker, false}, node_limit, reading) &&
               prove(prover, board, (SwGoQuestion){defender, defender, false}, has_to_live ? node_limit : 0,
                     reading);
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
