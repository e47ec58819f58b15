/* The buttons that narrow the session's explorer by player, colour and date. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_EXPLORER_FILTERS (sw_explorer_filters_get_type())
G_DECLARE_FINAL_TYPE(SwExplorerFilters, sw_explorer_filters, SW, EXPLORER_FILTERS, GtkBox)
