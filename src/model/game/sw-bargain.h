/*
 * Weighs the decisions of an opening in which the players bargain over the colours: swaps, numbers, offers,
 * and stones that should leave the game even. It asks an engine only about plain positions, so any will do.
 */
#pragma once

#include "sw-engine.h"

typedef struct {
    SwDecision decision;
    double chance;       /* of whoever decides, with the colour that they end with */
    double black_chance; /* NAN in a stage that is too early to matter */
} SwBargain;

typedef struct {
    SwEngine *engine;
    SwEngine *fallback;       /* the built-in one, for the moves or values that `engine` does not give */
    const SwDecision *chosen; /* optional: is weighed too, however poor it is */
} SwBargainers;

/* The SwBargains worth a thought, the best first and at least one. Blocks, within the request's limits. */
GArray *sw_bargains_weigh(SwBargainers bargainers, SwRequest *request, GCancellable *cancellable,
                          GError **error);
