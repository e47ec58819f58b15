/* Who sits in a seat. */
#pragma once

#include "sw-engine.h"
#include "sw-level.h"

typedef enum {
    SW_PLAYER_PERSON,
    SW_PLAYER_LEVEL,
    SW_PLAYER_RANDOM,
    SW_PLAYER_MONTECARLO,
    SW_PLAYER_EXTERNAL,
} SwPlayerKind;

/* A plain value: copy it by assignment. All zero is a person. */
typedef struct {
    SwPlayerKind kind;
    guint strength;      /* the level, or the playouts a move */
    const char *engine;  /* interned: an external engine's name, never a command */
    const char *version; /* interned: the version of the engine that last moved here, or NULL */
    gboolean
        automatic; /* the level is fitted to the opponent whenever a game starts; files do not hold this */
    gboolean sets_handicap; /* as part of that fitting */
} SwPlayer;

/* Reads "human", "1" to "10", "random", "montecarlo:PLAYOUTS" or "engine:NAME". */
gboolean sw_player_parse(const char *text, SwPlayer *player, GError **error);
char *sw_player_to_text(const SwPlayer *player);
/* For people, translated: "Person", "Computer, level 5". */
char *sw_player_label(const SwPlayer *player);
/* The same for a list to choose from, where a level has its name: "Level 1: Newcomer". */
char *sw_player_choice_label(const SwPlayer *player);

/* One of the levels of version 0.1.0, which were not as strong as today's of the same number. */
gboolean sw_player_is_former_level(const SwPlayer *player);
/* A new engine for a level or a baseline; NULL for anybody else. */
SwEngine *sw_player_create_engine(const SwPlayer *player, const SwVariant *variant);
/* How this computer player limits its search and chooses its move. */
SwLevel sw_player_level(const SwPlayer *player, const SwVariant *variant);
