/* The Automatic level, which is worked out from the library's games whenever it is wanted. */
#pragma once

#include "sw-library-statistics.h"
#include "sw-library.h"
#include "sw-profile.h"

#define SW_AUTOMATIC_PLAYER ((SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = 1, .automatic = TRUE})

/* A person's strength in one variant, on the scale of the levels. A plain value. */
typedef struct {
    double strength;
    guint games;
} SwRating;

SwRating sw_rating_start(SwExperience experience);
guint sw_rating_level(SwRating rating);
/* After a game against so strong an opposition, with a score of 1, 0.5 or 0. */
SwRating sw_rating_update(SwRating rating, double opposition, double score);
/* How strong a level is against a person who has a head start of so many ranks. */
double sw_opposition(const SwVariant *variant, const SwPlayer *level, double head_start);
/* The level that best suits a person with Black, whose handicap, or none, goes into the config. */
guint sw_rating_fit_handicap(SwRating rating, SwConfig *config);

typedef struct {
    guint day; /* YYYYMMDD */
    SwRating rating;
} SwRatingStep;

/*
 * An array of SwRatingStep: the rating at the start, and after each unaided game against a level. `career`
 * may be NULL.
 */
GArray *sw_career_ratings(const SwCareer *career, const SwVariant *variant, SwExperience experience);

gboolean sw_game_has_automatic_level(SwGame *game);
/* Gives each automatic seat of a game that has not begun its level. */
void sw_library_fit_levels_async(SwGame *game, GAsyncReadyCallback callback, gpointer data);
/* A new reference to that game, or to one like it with another handicap. */
SwGame *sw_library_fit_levels_finish(GAsyncResult *result);
