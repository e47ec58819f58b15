#include "sw-elo.h"

#include <math.h>

#define Z_95 1.959964

static double elo_of(double share)
{
    return share >= 1 ? INFINITY : share <= 0 ? -INFINITY : 400 * log10(share / (1 - share));
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* Half a win and half a loss are added, so that a run of equal results does not look certain. */
static void find_moments(SwScore score, double *mean, double *variance)
{
    double games = sw_score_games(score) + 1.0;
    *mean = (score.wins + 0.5 + score.draws / 2.0) / games;
    *variance = (score.wins + 0.5 + score.draws / 4.0) / games - *mean * *mean;
}

SwElo sw_elo_estimate(SwScore score)
{
    double games = sw_score_games(score);
    if (games == 0)
        return (SwElo){NAN, NAN, NAN, NAN};
    double mean = 0, variance = 0;
    find_moments(score, &mean, &variance);

    /* Wilson's interval, which holds near a perfect score too, narrowed by as much as draws narrow it. */
    double share = (score.wins + score.draws / 2.0) / games;
    double spread = Z_95 * Z_95 * variance / (mean * (1 - mean)) / games;
    double centre = (share + spread / 2) / (1 + spread);
    double reach = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    SwElo elo = {elo_of(share), elo_of(share > 0 ? centre - reach : 0),
                 elo_of(share < 1 ? centre + reach : 1)};
    elo.margin = (elo.high - elo.low) / 2;
    return elo;
}

double sw_sprt_ratio(SwScore score, double elo0, double elo1)
{
    double mean = 0, variance = 0, share0 = share_of(elo0), share1 = share_of(elo1);
    find_moments(score, &mean, &variance);
    return sw_score_games(score) * (share1 - share0) * (2 * mean - share0 - share1) / (2 * variance);
}
