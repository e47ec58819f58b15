/* The main window, which moves between the start page, the library and its session's game. */
#pragma once

#include "sw-session.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type())
G_DECLARE_FINAL_TYPE(SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* Blank until its session is given something to show. */
SwWindow *sw_window_new(GtkApplication *application, SwWorkspace *workspace);
/* Also the property "session". */
SwSession *sw_window_get_session(SwWindow *self);
void sw_window_focus_page(SwWindow *self);

void sw_window_toast(SwWindow *self, const char *text);
/* A message in a dialog of its own. */
void sw_window_report(SwWindow *self, const char *heading, const char *body);
/* Presents a dialog that closes when another game comes on the board. */
void sw_window_present_for_game(SwWindow *self, GtkWindow *dialog);
/* Asks before something that is hard to take back. `confirmed` gets `object` first. */
AdwMessageDialog *sw_window_confirm(SwWindow *self, const char *heading, const char *body, const char *verb,
                                    GCallback confirmed, gpointer object);

typedef struct {
    const char *name;
    void (*activate)(SwWindow *window);
} SwWindowAction;

/* Gives the session's actions of these names what they do, and adds any others. Ends at a NULL name. */
void sw_window_handle_actions(SwWindow *self, const SwWindowAction *actions);
