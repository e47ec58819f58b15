/* The one place for what differs between the supported versions of GTK. */
#pragma once

#include <adwaita.h>

/* Has a screen reader speak. Before GTK 4.14 that takes a point of the board that has the focus. */
void sw_announce(GtkWidget *widget, const char *text);
/* Unless animations are off or, since GTK 4.22, the desktop asks for reduced motion. */
gboolean sw_may_animate(GtkWidget *widget);
/* Minimised; or, where GTK and the compositor can tell, covered or on another workspace. */
gboolean sw_window_is_out_of_sight(GtkWindow *window);
/*
 * Once, at start-up. For screen readers, a control without words is named after its tooltip, and a menu's
 * item after the text that GTK 4.22 hides from them.
 */
void sw_name_unlabelled_widgets(void);

/* GTK 4.8 divides by zero, or loops for ever, on an arrow or a page key that reaches a flow box before its
 * layout. */
void sw_flow_box_guard_keys(GtkFlowBox *box);
/* Once, at start-up. GTK 4.8 finds no monitor for a menu whose button has been scrolled off the screen, so a
 * key that opens one first brings the button back. */
void sw_reveal_activated_menus(void);
