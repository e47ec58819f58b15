/* How a widget shows its window's session. */
#pragma once

#include "sw-session.h"

#include <gtk/gtk.h>

/*
 * Gives a final class without other properties the property "session", for its template to bind through. It
 * is set while the widget is in a window. `follow`, which may be NULL, is then called whenever the session
 * changes.
 */
void sw_widget_class_follow_session(GtkWidgetClass *klass, GCallback follow);
SwSession *sw_widget_get_session(gpointer widget);
/* NULL where there is no session, or it shows none. */
SwGame *sw_widget_get_game(gpointer widget);
