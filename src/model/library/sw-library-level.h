/* The Automatic level, which is worked out from the library's games whenever it is wanted. */
#pragma once

#include "sw-library-statistics.h"
#include "sw-library.h"

#define SW_GENTLE_LEVEL 2
#define SW_AUTOMATIC_PLAYER                                                                                  \
    ((SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = SW_GENTLE_LEVEL, .automatic = TRUE})

/* A person's strength in one variant, on the scale of the levels. A plain value. */
typedef struct {
    double strength;
    guint games;
} SwRating;

#define SW_RATING_INIT ((SwRating){SW_GENTLE_LEVEL, 0})

guint sw_rating_level(SwRating rating);
/* After a game against a level, with a score of 1, 0.5 or 0. */
SwRating sw_rating_update(SwRating rating, guint level, double score);

typedef struct {
    guint day; /* YYYYMMDD */
    SwRating rating;
} SwRatingStep;

/* An array of SwRatingStep: the rating after each unaided game against a level. `career` may be NULL. */
GArray *sw_career_ratings(const SwCareer *career, const SwVariant *variant);

gboolean sw_game_has_automatic_level(SwGame *game);
/* Gives each automatic seat of a game that has not begun its level. The game is the callback's source. */
void sw_library_fit_levels_async(SwGame *game, GAsyncReadyCallback callback, gpointer data);
