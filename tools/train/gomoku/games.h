/* A file of games: for each a header and then its moves, in this machine's byte order. */
#pragma once

#include "sw-gomoku-rules.h"

/* A longer game is scored by its last search. */
#define LONGEST_GAME 140
/* The result of a side branch. */
#define UNFINISHED 3
#define EVERY_RULE SW_RULE_COUNT

typedef struct {
    guint8 rule, size, length;
    guint8 black_halves; /* Black's result: 0, 1 or 2, or UNFINISHED */
} GameHeader;

typedef struct {
    guint16 cell;
    guint16 best;   /* the search's choice, or SW_NO_CELL for a move that only leads to the position */
    guint16 chance; /* the search's winning chance for Black; 0 and G_MAXUINT16 only where proven */
} GameMove;

typedef struct {
    GameHeader header;
    GameMove moves[LONGEST_GAME];
} Game;

static inline SwConfig game_config(SwGomokuRule rule, int size)
{
    const SwVariant *variants[] = {&sw_gomoku_variant, &sw_gomoku_standard_variant, &sw_renju_variant};
    SwConfig config = sw_config_default(variants[rule]);
    config.width = config.height = size;
    return config;
}

/* Reads the value of --only. Where there is none, the rule is EVERY_RULE. */
static inline gboolean find_rule(const char *name, SwGomokuRule *rule, GError **error)
{
    for (*rule = 0; *rule < EVERY_RULE; ++*rule)
        if (g_strcmp0(name, game_config(*rule, 0).variant->name) == 0)
            return TRUE;
    if (name)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "\"%s\" is not gomoku, gomoku-standard or renju", name);
    return !name;
}
