/*
 * Does whatever happens by itself in a live game: the computer's moves, forced passes, the proposal of
 * dead stones, and starting and stopping the clock. Moving the head cancels its search, and a late answer is
 * dropped.
 *
 * Signals:
 *   changed            it started or stopped thinking, was paused or resumed, or failed
 *   passed (SwColor)   a side had no move, and passed
 *   answered (SwAnswer *)  the computer is about to move or resign
 */
#pragma once

#include "sw-clock.h"
#include "sw-seat.h"

#define SW_TYPE_REFEREE (sw_referee_get_type())
G_DECLARE_FINAL_TYPE(SwReferee, sw_referee, SW, REFEREE, GObject)

typedef struct {
    guint seat;
    const SwRequest *request;
    const SwAnalysis *analysis;
    SwMove move;
} SwAnswer;

/* A game has one, which comes when first asked for and goes with the game. Not a new reference. */
SwReferee *sw_referee_for(SwGame *game);
SwClock *sw_referee_get_clock(SwReferee *self);
SwSeat *sw_referee_get_seat(SwReferee *self, guint index);

/* Nothing happens in a game that nobody watches. Every watch needs its unwatch. */
void sw_referee_watch(SwReferee *self);
void sw_referee_unwatch(SwReferee *self);

gboolean sw_referee_is_paused(SwReferee *self);
void sw_referee_set_paused(SwReferee *self, gboolean paused);
/* Pauses after one more move. */
void sw_referee_step(SwReferee *self);
/* The shortest time from one move to the computer's next. */
void sw_referee_set_pace(SwReferee *self, guint milliseconds);

/*
 * Has both computer players name the dead stones, where our own engine otherwise does. If they disagree, play
 * resumes once; after that only the stones that both call dead are.
 */
void sw_referee_let_players_count(SwReferee *self);

/* In a count between a person and the computer: the stones whose marking the computer will not accept. */
SwPointSet sw_referee_find_disputed(SwReferee *self);
/* Marks the stones as the computer sees them. */
void sw_referee_restore_marking(SwReferee *self);
/* Leaves the count. After a dispute, the computer captures what it calls dead before it passes again. */
void sw_referee_resume_play(SwReferee *self);

/* Whether it waits for an external engine to start, which costs no time on the clock. */
gboolean sw_referee_is_starting_engine(SwReferee *self);
/* The seat whose engine is starting, is thinking or has failed. */
guint sw_referee_get_busy_seat(SwReferee *self);
gboolean sw_referee_is_thinking(SwReferee *self);
/* Plays the best move found so far. */
void sw_referee_move_now(SwReferee *self);

/* Why the computer cannot move, or NULL. It tries again when asked to, or when the head moves. */
const GError *sw_referee_get_error(SwReferee *self);
void sw_referee_retry(SwReferee *self);
