/* Below the board: whose turn it is or the result, passing notices, and the buttons that fit the moment. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_STATUS_BAR (sw_status_bar_get_type())
G_DECLARE_FINAL_TYPE(SwStatusBar, sw_status_bar, SW, STATUS_BAR, GtkBox)

/* Shows in place of the detail line for a few seconds. NULL ends it at once. */
void sw_status_bar_notify(SwStatusBar *self, const char *notice);
/* The button that leads on from a verdict, if one shows. */
GtkWidget *sw_status_bar_find_way_on(SwStatusBar *self);
