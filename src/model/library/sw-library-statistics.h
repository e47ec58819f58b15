/* What each person has won and lost. Nothing here changes once it is made, and any thread may make it. */
#pragma once

#include "sw-library-summary.h"

/* One finished game, as one person played it. */
typedef struct {
    const SwVariant *variant;
    SwPlayer opponent;
    double score;      /* 1 for a win, 0.5 for a draw, 0 for a loss */
    double head_start; /* this person's, as in SwSummary */
    guint moves;
    guint day; /* YYYYMMDD */
    gboolean helped;
} SwPlayedGame;

typedef struct {
    char *name;    /* NULL for whoever played the computer without giving one */
    GArray *games; /* of SwPlayedGame, the earliest first */
    gboolean plays_here;
} SwCareer;

/*
 * An array of SwCareer from one of SwSummary: those who play here first, and then by their number of games.
 * Unfinished games and the computer's side do not count. Names that differ only in case are one person's.
 */
GPtrArray *sw_careers_collect(GPtrArray *summaries);
/* NULL where that person has finished no game. */
const SwCareer *sw_careers_find(GPtrArray *careers, const char *name);

typedef struct {
    guint wins, draws, losses, helped;
    guint64 moves;
} SwScore;

static inline guint sw_score_games(const SwScore *score)
{
    return score->wins + score->draws + score->losses;
}

typedef struct {
    SwPlayer opponent; /* all people are one */
    SwScore score;
} SwOpponentScore;

typedef enum {
    SW_PERIOD_DAYS,
    SW_PERIOD_MONTHS,
    SW_PERIOD_YEARS,
} SwPeriodUnit;

typedef struct {
    GDate start;
    SwPeriodUnit unit;
    guint length; /* in those units */
    SwScore score;
} SwPeriodScore;

/* In these three, a NULL variant means all. */
SwScore sw_career_score(const SwCareer *career, const SwVariant *variant);
/* An array of SwOpponentScore: people, then the levels upwards, then other engines. */
GArray *sw_career_by_opponent(const SwCareer *career, const SwVariant *variant);
/* An array of SwPeriodScore: from the first game to the last, in at most `most` (2 or more) equal periods. */
GArray *sw_career_by_period(const SwCareer *career, const SwVariant *variant, guint most);
