/*
 * A scrolling GtkListView over a game's GListStore. It never moves the game's cursor itself.
 *
 * Signals:
 *   picked (guint index)     the user selected a row
 *   activated (guint index)  with Enter or a double click
 */
#pragma once

#include "sw-game.h"

#include <adwaita.h>

#define SW_TYPE_MOVE_LIST (sw_move_list_get_type())
G_DECLARE_FINAL_TYPE(SwMoveList, sw_move_list, SW, MOVE_LIST, AdwBin)

void sw_move_list_set_game(SwMoveList *self, SwGame *game);
/* Selects a row and scrolls to it, without emitting "picked". */
void sw_move_list_select(SwMoveList *self, guint index);
/* GTK_INVALID_LIST_POSITION where the selected row has left the store. */
guint sw_move_list_get_selected(SwMoveList *self);
/* Leaves out what a tree beside it shows. A change loses the selection. */
void sw_move_list_set_brief(SwMoveList *self, gboolean brief);
