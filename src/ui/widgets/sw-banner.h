/* A lasting message above the game, with up to two buttons. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_BANNER (sw_banner_get_type())
G_DECLARE_FINAL_TYPE(SwBanner, sw_banner, SW, BANNER, GtkBox)

/* NULL hides the banner. One that was closed stays so until its message changes. */
void sw_banner_set_message(SwBanner *self, const char *message);
/* `slot` is 0 or 1. The button shows while its action is enabled. */
void sw_banner_set_button(SwBanner *self, guint slot, const char *label, const char *action);
void sw_banner_allow_closing(SwBanner *self);
