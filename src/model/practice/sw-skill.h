/* How well the person who is playing solves puzzles, and which one suits them next. */
#pragma once

#include "sw-progress.h"
#include "sw-puzzle.h"

/* A plain value. A puzzle of the same rating is solved every other time. */
typedef struct {
    int rating;
    guint tried;
} SwSkill;

typedef struct {
    guint solved, tried;
} SwThemeRecord;

SwSkill sw_skill_get(SwProgress *progress, const SwVariant *variant);
SwThemeRecord sw_skill_get_theme(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme);
/* Whether it has gone clearly worse than puzzles are chosen to go. */
gboolean sw_theme_record_is_weak(SwThemeRecord record);
/* Only the first meeting with a puzzle counts, and less where its theme was known beforehand. */
void sw_skill_note(SwProgress *progress, const SwPuzzle *puzzle, gboolean solved, gboolean knew_theme);

/* One that they should solve three times in four, if possible new, and none of `avoided` while there are
 * others. `theme` may be NULL. NULL where there is none at all. */
SwPuzzle *sw_skill_choose(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme,
                          GHashTable *avoided, GRand *random);
