/* The top of the start page: who is playing, and the one question about how well they play. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_WELCOME (sw_welcome_get_type())
G_DECLARE_FINAL_TYPE(SwWelcome, sw_welcome, SW, WELCOME, GtkBox)
