/* What a computer player needs in order to move: its engine, kept between moves, and its limits. */
#pragma once

#include "sw-player.h"

#define SW_TYPE_SEAT (sw_seat_get_type())
G_DECLARE_FINAL_TYPE(SwSeat, sw_seat, SW, SEAT, GObject)

SwSeat *sw_seat_new(void);
/* The seed serves every level; the rest applies where the level sets no limits of its own. */
void sw_seat_set_limits(SwSeat *self, const SwLimits *limits);
const SwLimits *sw_seat_get_limits(SwSeat *self);
/* Gives the seat to this engine, whoever the record says sits here. */
void sw_seat_set_engine(SwSeat *self, SwEngine *engine);
/* The engine for whoever sits here now. A change of level keeps it. */
SwEngine *sw_seat_get_engine(SwSeat *self, const SwPlayer *player, const SwVariant *variant, GError **error);
