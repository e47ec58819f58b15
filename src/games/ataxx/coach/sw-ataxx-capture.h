/* What a move to a cell flips, by whichever stone, and the fact that shows it. */
#pragma once

#include "sw-ataxx-board.h"
#include "sw-fact.h"

typedef struct {
    guint cell;
    guint64 flipped;
} SwAtaxxCapture;

static inline SwAtaxxCapture sw_ataxx_capture_at(const SwAtaxxBoard *board, guint cell)
{
    return (SwAtaxxCapture){cell, sw_ataxx_neighbours[cell] & board->other};
}

static inline gboolean sw_ataxx_wipes_out(const SwAtaxxBoard *board, SwAtaxxCapture capture)
{
    return capture.flipped && capture.flipped == board->other;
}

/* Flips nothing where there is none. Among equals, it is a clone if it can be. */
SwAtaxxCapture sw_ataxx_greatest_capture(const SwAtaxxBoard *board);
/* Names the cell, and counts and lights the stones. */
SwFact sw_ataxx_fact_about(const SwFactKind *kind, guint cell, guint64 stones, SwColor color);
