/* Who plays one side, their captures or count, and whether it is their turn. Its menu changes the player. */
#pragma once

#include "sw-game.h"

#include <adwaita.h>

#define SW_TYPE_PLAYER_CARD (sw_player_card_get_type())
G_DECLARE_FINAL_TYPE(SwPlayerCard, sw_player_card, SW, PLAYER_CARD, AdwBin)

void sw_player_card_set_color(SwPlayerCard *self, SwColor color);
/* Gives the clock a line of its own. */
void sw_player_card_set_narrow(SwPlayerCard *self, gboolean narrow);
