/* The main menu, which holds only what belongs to a mode. */
#pragma once

#include "sw-session.h"

GMenuModel *sw_main_menu_new(SwMode mode);
