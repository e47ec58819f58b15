/*
 * A picture of each game, and the unfinished games. Its buttons use win.new-game, win.open and win.library.
 *
 * Signals:
 *   game-chosen (SwGame)  a new live game
 *   file-chosen (GFile)   a library game to resume
 */
#pragma once

#include "sw-workspace.h"

#include <adwaita.h>

#define SW_TYPE_START_PAGE (sw_start_page_get_type())
G_DECLARE_FINAL_TYPE(SwStartPage, sw_start_page, SW, START_PAGE, AdwBin)

GtkWidget *sw_start_page_new(SwWorkspace *workspace);
