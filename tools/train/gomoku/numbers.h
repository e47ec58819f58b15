/* The network of sw-gomoku-network.h in floats. */
#pragma once

#include "sw-floats.h"
#include "sw-gomoku-weights.h"

#define HIDDEN SW_GOMOKU_HIDDEN

G_STATIC_ASSERT(SW_GOMOKU_LANES == LANES);

typedef struct {
    _Alignas(64) SW_GOMOKU_HEAD_FIELDS(float);
} Head;

/* A shape's terms as one role sees it. */
typedef struct {
    Lanes terms[SW_TERM_COUNT], slopes[SW_TERM_COUNT];
} Row;
