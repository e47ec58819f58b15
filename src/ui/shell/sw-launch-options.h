/* The options with which `stoneware` starts a game. */
#pragma once

#include "sw-record.h"

extern const GOptionEntry sw_launch_options[];

/* The game that the options ask for. NULL with no error where they ask for none. */
SwRecord *sw_launch_options_read(GVariantDict *options, GError **error);
