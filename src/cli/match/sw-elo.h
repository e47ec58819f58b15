/* What a score says about strength. */
#pragma once

#include <glib.h>

typedef struct {
    guint wins, losses, draws;
} SwScore;

/* The difference and its 95% interval: infinite at a perfect score, and NAN with no games. */
typedef struct {
    double difference, low, high;
    double margin; /* half the interval */
} SwElo;

/* Both error rates of the sequential test are 5%, so it ends where the ratio passes ±ln(0.95 / 0.05). */
#define SW_SPRT_BOUND 2.944439

static inline guint sw_score_games(SwScore score)
{
    return score.wins + score.losses + score.draws;
}

SwElo sw_elo_estimate(SwScore score);
/* The log-likelihood ratio of a difference of `elo1` against one of `elo0`. */
double sw_sprt_ratio(SwScore score, double elo0, double elo1);
