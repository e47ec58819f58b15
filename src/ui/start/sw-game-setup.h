/* The choices that start a game, which are remembered for each variant. */
#pragma once

#include "sw-game.h"

/* A plain value: copy it by assignment. */
typedef struct {
    SwConfig config;
    SwPlayer players[2]; /* Black first */
    SwTimeControl clock;
    const char *names[2]; /* interned, or NULL: of the first person and the second, in every variant */
} SwGameSetup;

/* The variant that was remembered last. */
const SwVariant *sw_game_setup_last_variant(void);
/* At first, and for whatever no longer makes sense, a person plays the Automatic level, on a small board
 * unless they are a club player. */
SwGameSetup sw_game_setup_recall(const SwVariant *variant);
/* Its first name becomes the one who is playing. */
void sw_game_setup_remember(const SwGameSetup *setup);
/* An automatic level is still to be fitted: see sw-library-level.h. */
SwGame *sw_game_setup_start(const SwGameSetup *setup);
