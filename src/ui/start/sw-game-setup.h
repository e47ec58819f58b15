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
/* At first, and for whatever no longer makes sense, a person plays the usual game against a gentle level. */
SwGameSetup sw_game_setup_recall(const SwVariant *variant);
void sw_game_setup_remember(const SwGameSetup *setup);
/* The names that games were started with, the latest first. */
GStrv sw_game_setup_known_names(void);
/* An automatic level is still to be fitted: see sw-library-level.h. */
SwGame *sw_game_setup_start(const SwGameSetup *setup);
