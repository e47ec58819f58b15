/* The end of a game as the engine sees it: which stones are dead, and when to pass or resign. */
#pragma once

#include "sw-go-count.h"
#include "sw-go-evaluator.h"
#include "sw-go-rules.h"
#include "sw-request.h"

typedef enum {
    SW_GO_PASS_TOO_EARLY, /* boundaries are still open */
    SW_GO_PASS_POSSIBLE,
    SW_GO_PASS_DUE, /* nothing is left to gain or to defend */
} SwGoPassAdvice;

/* The dead chains of the request's position, by playouts and the network together. Fills in `ownership`,
 * which is less exact if the request is stopped. */
SwGoSet sw_go_find_dead(SwGoNetwork *network, const SwRequest *request, float *ownership);

/* The same for any board, by a few playouts alone. */
SwGoSet sw_go_guess_dead(const SwRequest *request, const SwGoBoard *board);

/* Black's lead if the game ends here. */
double sw_go_final_lead(const SwRequest *request, const SwGoBoard *board);

/* The game has gone on for far longer than any that makes progress. */
bool sw_go_is_overlong(const SwGoPosition *position);

/* `now` is the evaluation of the position. */
SwGoPassAdvice sw_go_advise_pass(SwGoEvaluator *evaluator, const SwRequest *request,
                                 const SwGoEvaluation *now);

/* Whether the mover loses ground in `ownership`, which comes from a search of what follows its pass. */
bool sw_go_pass_gives_way(const SwGoPosition *position, const SwGoEvaluation *now, const float *ownership);

/* Takes the search's result, from Black's side. */
bool sw_go_is_hopeless(const SwGoPosition *position, double win, double score, const float *ownership);
