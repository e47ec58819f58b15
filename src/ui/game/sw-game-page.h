/* The session's game: the players, the board, the status bar, the sidebar and lasting messages. */
#pragma once

#include "sw-board.h"
#include "sw-window.h"

#define SW_TYPE_GAME_PAGE (sw_game_page_get_type())
G_DECLARE_FINAL_TYPE(SwGamePage, sw_game_page, SW, GAME_PAGE, GtkBox)

/* A window has one, which handles the actions about the way a game is shown. */
GtkWidget *sw_game_page_new(SwWindow *window);
SwBoard *sw_game_page_find_board(SwWindow *window);
