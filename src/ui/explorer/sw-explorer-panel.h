/* The session's explorer: its collection, its filters and what it found. */
#pragma once

#include "sw-advice.h"
#include "sw-explorer.h"

#include <gtk/gtk.h>

#define SW_TYPE_EXPLORER_PANEL (sw_explorer_panel_get_type())
G_DECLARE_FINAL_TYPE(SwExplorerPanel, sw_explorer_panel, SW, EXPLORER_PANEL, GtkBox)

/* Adds its region and its continuations to what the board shows. */
void sw_explorer_fill_advice(SwExplorer *explorer, SwAdvice *advice);
