/* Chooses who plays one colour. Follow it with notify::selected. */
#pragma once

#include "sw-player.h"

#include <adwaita.h>

#define SW_TYPE_PLAYER_ROW (sw_player_row_get_type())
G_DECLARE_FINAL_TYPE(SwPlayerRow, sw_player_row, SW, PLAYER_ROW, AdwComboRow)

GtkWidget *sw_player_row_new(SwColor color);
SwPlayer sw_player_row_get_player(SwPlayerRow *self);
/* Offers those who play the variant. A player who is not among them joins the list. */
void sw_player_row_set_player(SwPlayerRow *self, const SwVariant *variant, const SwPlayer *player);
