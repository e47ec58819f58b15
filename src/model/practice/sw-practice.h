/* The practice room: the cards that are due, and then puzzles that suit the person who is playing. */
#pragma once

#include "sw-cards.h"
#include "sw-series.h"

#define SW_TYPE_PRACTICE (sw_practice_get_type())
G_DECLARE_FINAL_TYPE(SwPractice, sw_practice, SW, PRACTICE, SwSeries)

/* With no variant, it takes the cards of all, and then the usual variant's puzzles. With a theme, it takes no
 * cards. */
SwExercise *sw_practice_new(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme,
                            guint32 seed);
void sw_practice_choose(SwPractice *self, const SwVariant *variant, const SwPuzzleTheme *theme);
/* The one last practised, or else last played. */
const SwVariant *sw_practice_find_usual_variant(SwProgress *progress);

/* Of what is on the board. */
const SwVariant *sw_practice_get_variant(SwPractice *self);
const SwCard *sw_practice_get_card(SwPractice *self);
const SwPuzzle *sw_practice_get_puzzle(SwPractice *self);
/* The one that was chosen, or NULL. */
const SwPuzzleTheme *sw_practice_get_theme(SwPractice *self);
/* Goes on to the next thing. */
void sw_practice_remove_card(SwPractice *self);
