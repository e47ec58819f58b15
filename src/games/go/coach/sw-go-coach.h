/* Go's threats, and why a move was poor. */
#pragma once

#include "sw-go-facts.h"
#include "sw-go-rules.h"

guint sw_go_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
SwFact sw_go_explain(const SwMistake *mistake);

/* A mistake, as the two kinds of explanation read it. */
typedef struct {
    const SwGoBoard *before, *after;
    SwGoBoard instead; /* after the better move */
    int color;
    int move, better;
    int reply;   /* the best answer to the move; a pass where there is none */
    double loss; /* in points; NAN where unknown */
    /* The ownership with the better move and with this one, by point and from the mover's side. All zero
     * unless the engine gave both. */
    float hoped[SW_GO_MAX_POINTS], left[SW_GO_MAX_POINTS];
} SwGoMistake;

/* Captures and ladders, which are read out on the board. */
SwFact sw_go_explain_tactics(const SwGoMistake *mistake);
/* Groups and territory, by the engine's estimate. */
SwFact sw_go_explain_territory(const SwGoMistake *mistake);

/* A fact about the chain of `stone`, which it names. */
SwFact sw_go_chain_fact(const SwFactKind *kind, const SwGoBoard *board, int stone);
