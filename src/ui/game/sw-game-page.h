/* One game on show: the players, the board, the status bar, the sidebar and lasting messages. */
#pragma once

#include "sw-board.h"
#include "sw-coach.h"
#include "sw-document.h"
#include "sw-split.h"

#define SW_TYPE_GAME_PAGE (sw_game_page_get_type())
G_DECLARE_FINAL_TYPE(SwGamePage, sw_game_page, SW, GAME_PAGE, GtkBox)

/* The page holds no reference of its own to the document. Both are NULL while it is out of use. */
void sw_game_page_set_game(SwGamePage *self, SwDocument *document, SwCoach *coach);
/* Brings everything but the board and the sidebar, which follow the game themselves, up to date. */
void sw_game_page_refresh(SwGamePage *self);
/* A passing message below the board; NULL ends it. */
void sw_game_page_notify(SwGamePage *self, const char *notice);
/* Shows the editing tools in place of the players. */
void sw_game_page_set_editing(SwGamePage *self, gboolean editing);
void sw_game_page_focus_comment(SwGamePage *self);
SwBoard *sw_game_page_get_board(SwGamePage *self);
SwSplit *sw_game_page_get_split(SwGamePage *self);
/* Brings the graph and the summary into view. */
void sw_game_page_show_review(SwGamePage *self);
