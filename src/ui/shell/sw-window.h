/* The main window: the start page, or one game. */
#pragma once

#include "sw-workspace.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type())
G_DECLARE_FINAL_TYPE(SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* Blank until one of the functions below gives it something to show. */
SwWindow *sw_window_new(GtkApplication *application, SwWorkspace *workspace);
/* Shows the unfinished game last played, or else the start page. */
void sw_window_resume(SwWindow *self);
/* Puts a new live game in the library, and shows it. */
void sw_window_start_game(SwWindow *self, SwGame *game);
void sw_window_open_file(SwWindow *self, GFile *file);
/* With NULL, the same. */
void sw_window_open_encoded_file(SwWindow *self, GFile *file, const char *encoding);
