/*
 * A game's two clocks. The record holds the time left at each move; this adds the turn in progress, on
 * monotonic time, and ends the game when it runs out.
 *
 * Signals:
 *   tick         the running clock shows another second
 *   interrupted  the machine slept, and the clock stopped without charging for it
 */
#pragma once

#include "sw-game.h"

#define SW_TYPE_CLOCK (sw_clock_get_type())
G_DECLARE_FINAL_TYPE(SwClock, sw_clock, SW, CLOCK, GObject)

/* Microseconds that never run backwards, and that do pass while the machine sleeps. */
typedef gint64 (*SwTimeSource)(void);

/* For the referee alone, which owns the clock. */
SwClock *sw_clock_new(SwGame *game);
void sw_clock_set_time_source(SwClock *self, SwTimeSource now);
/* For matches, where a built-in level can lose on time like any other player. */
void sw_clock_make_strict(SwClock *self);

/* Runs the clock of the side to move at the head. An untimed game's never runs. */
void sw_clock_start(SwClock *self);
void sw_clock_stop(SwClock *self);
gboolean sw_clock_is_running(SwClock *self);
/* Catches up with the time source. A running clock does this by itself. */
void sw_clock_poll(SwClock *self);

/* The time left at a node; at the head that is now. */
SwClockReading sw_clock_read(SwClock *self, const SwNode *node, SwColor color);
/* Writes the turn in progress into the record, so that a restart does not give the time back. */
void sw_clock_store(SwClock *self);
