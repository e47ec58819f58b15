/*
 * Two children: the content, and a side pane that stands to its right, or below it where the window is
 * narrow.
 *
 * Properties:
 *   show-side  whether the pane shows; a narrow window and a wide one each remember their own
 *   narrow     read-only
 */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_SPLIT (sw_split_get_type())
G_DECLARE_FINAL_TYPE(SwSplit, sw_split, SW, SPLIT, GtkWidget)
