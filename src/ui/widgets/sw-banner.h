/*
 * A lasting message above the game. The children that a template gives it are its buttons, which show while
 * their actions are enabled.
 *
 * Properties:
 *   message   NULL hides the banner. One that was closed stays so until its message changes
 *   closable
 *   narrow    two buttons then go below the message
 */
#pragma once

#include <adwaita.h>

#define SW_TYPE_BANNER (sw_banner_get_type())
G_DECLARE_FINAL_TYPE(SwBanner, sw_banner, SW, BANNER, GtkBox)
