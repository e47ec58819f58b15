/* A match between two computer players. A function that fails has already said why. */
#pragma once

#include "sw-cli.h"
#include "sw-elo.h"

#include <stdio.h>

typedef struct {
    char *name;
    SwPlayer player;
    GStrv argv; /* for an external engine */
    SwLimits limits;
    char *weights;
} SwMatchPlayer;

typedef struct {
    guint moves;
    SwEffort effort; /* of all those moves */
} SwMatchWork;

typedef struct {
    guint number; /* from 1 */
    guint black;  /* the player who ended the game with Black */
    SwOutcome outcome;
    guint moves;
    SwTally tally;
    guint64 fingerprint;
    gboolean played_out;
    char *fault;         /* what the loser of a forfeit did */
    SwMatchWork work[2]; /* by player */
    guint repeats;       /* the number of an equal, earlier game, or 0 */
    gboolean counts;
} SwMatchGame;

typedef struct {
    SwConfig config;
    SwMatchPlayer players[2];
    SwTimeControl clock;
    guint64 seed;
    GPtrArray *openings; /* of SwRecord, or NULL */
    guint random_moves;  /* after the opening */
    guint first, last, jobs;
    guint patience_ms;
    gboolean has_sprt, as_json;
    double elo0, elo1;
    char *folder;
    char *checksum; /* of all that decides the games; only with a folder */
    FILE *log;

    GPtrArray *games; /* of SwMatchGame: those reported, in order */
    SwScore score;    /* player 0's, in the games that count */
    gboolean interrupted;
} SwMatch;

void sw_match_clear(SwMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwMatch, sw_match_clear)
/* Plays and reports, until the last game, the verdict of the test, or a signal. */
SwExit sw_match_run(SwMatch *match);
/* 1 where the test has accepted elo1, -1 for elo0, and otherwise 0. */
int sw_match_verdict(const SwMatch *match);

/* The player in a seat of a game: player 0 starts the odd games with Black. */
static inline guint sw_match_player_in(guint number, guint seat)
{
    return (number + 1 + seat) % 2;
}

static inline guint sw_match_player_of(const SwMatchGame *game, SwColor color)
{
    return game->black ^ sw_side(color);
}

/* sw-match-openings.c */
GPtrArray *sw_match_read_openings(const char *path, const char *encoding, const SwConfig *config);
/* A game's record up to where its players take over. */
SwRecord *sw_match_open_game(const SwMatch *match, guint number);

/* sw-match-save.c */
gboolean sw_match_prepare_folder(SwMatch *match);
/* Sets `record` to NULL where the game has not been saved. */
gboolean sw_match_load_game(const SwMatch *match, guint number, SwRecord **record, SwMatchWork work[2]);
gboolean sw_match_save_game(const SwMatch *match, guint number, SwRecord *record, const SwMatchWork work[2]);

/* sw-match-report.c */
gboolean sw_match_game_is_forfeit(const SwMatchGame *game);
void sw_match_print_game(const SwMatch *match, const SwMatchGame *game);
void sw_match_show_progress(const SwMatch *match, guint finished);
void sw_match_print_results(const SwMatch *match);
