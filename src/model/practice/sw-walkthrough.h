/*
 * Show Me: plays out what follows a move, and then the better move and its line, with a caption for each
 * step. A move of the player's own gets a verdict and an answer. It works on a copy of the game.
 *
 * Signals:
 *   changed  anything that it has to show is different
 */
#pragma once

#include "sw-game.h"
#include "sw-review.h"
#include "sw-script.h"

#define SW_TYPE_WALKTHROUGH (sw_walkthrough_get_type())
G_DECLARE_FINAL_TYPE(SwWalkthrough, sw_walkthrough, SW, WALKTHROUGH, GObject)

/* For any node with a move. One without a review is judged first, by `nodes` if above 0, or else by time. */
SwWalkthrough *sw_walkthrough_new(const SwRecord *record, const SwNode *node, SwEngine *engine,
                                  guint64 nodes);

SwGame *sw_walkthrough_get_game(SwWalkthrough *self);
/* NULL where the board has been taken to a position that is none of the steps. */
const SwCaption *sw_walkthrough_get_caption(SwWalkthrough *self);
/* Both are 0 while a move is being judged. */
guint sw_walkthrough_count_steps(SwWalkthrough *self);
guint sw_walkthrough_get_step(SwWalkthrough *self);
/* Stops the playing. */
void sw_walkthrough_show_step(SwWalkthrough *self, guint step);
gboolean sw_walkthrough_is_playing(SwWalkthrough *self);
/* From the last step, it starts again. */
void sw_walkthrough_set_playing(SwWalkthrough *self, gboolean playing);

/* "What if I play here?", in the position shown. */
void sw_walkthrough_try(SwWalkthrough *self, SwMove move);
gboolean sw_walkthrough_has_tries(SwWalkthrough *self);
void sw_walkthrough_take_back_try(SwWalkthrough *self);
