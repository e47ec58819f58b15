/* Below the board when a game has ended: who won and how, and the way to its first lesson. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_END_CARD (sw_end_card_get_type())
G_DECLARE_FINAL_TYPE(SwEndCard, sw_end_card, SW, END_CARD, GtkBox)
