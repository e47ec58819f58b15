/* The network of sw-gomoku-network.h in floats. */
#pragma once

#include "sw-floats.h"
#include "sw-gomoku-weights.h"

#define HIDDEN SW_GOMOKU_HIDDEN

G_STATIC_ASSERT(SW_GOMOKU_LANES == LANES);

typedef struct {
    _Alignas(64) SW_GOMOKU_HEAD_FIELDS(float);
} Head;

typedef struct {
    Lanes own, joint;
    Lanes gates[2], relays[2]; /* by the half of the shape that is come through */
} Terms;

/* A shape as one role sees it. */
typedef struct {
    Terms terms, slopes;
} Row;
