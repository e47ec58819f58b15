#include "sw-practice.h"

#include "sw-attempt.h"
#include "sw-formats.h"
#include "sw-profile.h"
#include "sw-registry.h"
#include "sw-retry.h"
#include "sw-settings.h"
#include "sw-skill.h"

#include <glib/gi18n.h>

#define TRIES_TO_RATE 5
#define USUAL_VARIANT "practice/variant"

struct _SwPractice {
    SwSeries parent_instance;
    SwProgress *progress;
    GRand *random;
    const SwVariant *chosen; /* or NULL */
    const SwPuzzleTheme *theme;
    GHashTable *met; /* in this sitting: the keys of cards and the names of puzzles */

    const SwVariant *variant;
    SwCard *card;     /* or NULL */
    SwPuzzle *puzzle; /* NULL for a mistake */
    guint cards_left;
};

G_DEFINE_FINAL_TYPE(SwPractice, sw_practice, SW_TYPE_SERIES)

const SwVariant *sw_practice_find_usual_variant(SwProgress *progress)
{
    g_autofree char *played = g_settings_get_string(sw_settings(), "new-game-variant");
    const char *practised = sw_progress_look_up(progress, sw_profile_get_name(), USUAL_VARIANT);
    const SwVariant *variant = sw_variant_find(practised ? practised : played, NULL);
    for (const SwVariant *const *other = sw_variants(); !variant || !variant->puzzles; other++)
        variant = *other;
    return variant;
}

static SwExercise *pose_puzzle(SwPractice *self, SwPuzzle *puzzle)
{
    self->puzzle = puzzle;
    g_hash_table_add(self->met, g_strdup(puzzle->name));
    return sw_attempt_new(puzzle, sw_disguise_draw(puzzle->record->config.variant, self->random));
}

/* NULL for a card that is damaged, or whose puzzle no longer ships. */
static SwExercise *pose_card(SwPractice *self, const SwCard *card)
{
    for (guint i = 0; *card->puzzle && i < sw_puzzles_for(card->variant)->len; i++) {
        SwPuzzle *puzzle = sw_puzzles_for(card->variant)->pdata[i];
        if (g_str_equal(puzzle->name, card->puzzle))
            return pose_puzzle(self, puzzle);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(card->sgf, strlen(card->sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    const SwRecord *record = records ? records->pdata[0] : NULL;
    const SwNode *mistake = record ? sw_node_line_end(record->root) : NULL;
    if (!mistake || !sw_node_is_error(mistake))
        return NULL;
    g_autoptr(SwEngine) engine = record->config.variant->create_engine();
    return sw_retry_new_for_move(record, mistake, engine, 0);
}

static SwExercise *take_card(SwPractice *self)
{
    g_autoptr(GPtrArray) due = sw_cards_list_due(self->progress, sw_today());
    SwExercise *exercise = NULL;
    for (guint i = 0; i < due->len; i++) {
        SwCard *card = due->pdata[i];
        if ((self->chosen && card->variant != self->chosen) || g_hash_table_contains(self->met, card->key))
            continue;
        self->cards_left++;
        if (!exercise && (exercise = pose_card(self, card))) {
            g_hash_table_add(self->met, g_strdup(card->key));
            self->card = g_ptr_array_steal_index(due, i--);
            self->variant = card->variant;
        }
    }
    return exercise;
}

static void next(SwExercise *exercise)
{
    SwPractice *self = SW_PRACTICE(exercise);
    g_clear_pointer(&self->card, sw_card_free);
    self->puzzle = NULL;
    self->cards_left = 0;
    self->variant = self->chosen ? self->chosen : sw_practice_find_usual_variant(self->progress);
    SwExercise *card = self->theme ? NULL : take_card(self);
    SwPuzzle *puzzle =
        card ? NULL : sw_skill_choose(self->progress, self->variant, self->theme, self->met, self->random);
    /* Once all have been met, the round starts again. */
    if (puzzle && g_hash_table_contains(self->met, puzzle->name))
        g_hash_table_remove_all(self->met);
    sw_series_pose(SW_SERIES(self), puzzle ? pose_puzzle(self, puzzle) : card);
}

static void note(SwPractice *self, gboolean solved)
{
    if (self->card) {
        sw_card_note(self->card, self->progress, solved, sw_today());
        return;
    }
    sw_skill_note(self->progress, self->puzzle, solved, self->theme != NULL);
    sw_progress_set(self->progress, sw_profile_get_name(), USUAL_VARIANT, self->variant->name);
    if (!solved)
        sw_cards_add_puzzle(self->progress, self->puzzle, sw_today());
}

static void failed(SwSeries *series)
{
    note(SW_PRACTICE(series), FALSE);
}

static void solved(SwSeries *series, gboolean has_failed)
{
    if (!has_failed)
        note(SW_PRACTICE(series), TRUE);
}

static char *dup_last_word(SwSeries *series)
{
    return g_strdup(_("There are no such puzzles"));
}

static char *dup_title(SwExercise *exercise)
{
    return g_strjoin(" · ", _("Practice"), _(SW_PRACTICE(exercise)->variant->title), NULL);
}

static char *dup_progress(SwExercise *exercise)
{
    SwPractice *self = SW_PRACTICE(exercise);
    SwSkill skill = sw_skill_get(self->progress, self->variant);
    if (!self->card)
        return skill.tried < TRIES_TO_RATE ? g_strdup(_("Finding your level…"))
                                           : g_strdup_printf(_("Your rating: %d"), skill.rating);
    g_autofree char *left =
        g_strdup_printf(ngettext("%u card due", "%u cards due", self->cards_left), self->cards_left);
    return g_strjoin(" · ", self->puzzle ? _("A puzzle you missed") : _("From your game"), left, NULL);
}

void sw_practice_choose(SwPractice *self, const SwVariant *variant, const SwPuzzleTheme *theme)
{
    self->chosen = variant;
    self->theme = theme;
    sw_exercise_next(SW_EXERCISE(self));
}

const SwVariant *sw_practice_get_variant(SwPractice *self)
{
    return self->variant;
}

const SwCard *sw_practice_get_card(SwPractice *self)
{
    return self->card;
}

const SwPuzzle *sw_practice_get_puzzle(SwPractice *self)
{
    return self->puzzle;
}

const SwPuzzleTheme *sw_practice_get_theme(SwPractice *self)
{
    return self->theme;
}

void sw_practice_remove_card(SwPractice *self)
{
    sw_card_remove(self->card, self->progress);
    sw_exercise_next(SW_EXERCISE(self));
}

static void finalize(GObject *object)
{
    SwPractice *self = SW_PRACTICE(object);
    g_clear_pointer(&self->card, sw_card_free);
    g_hash_table_unref(self->met);
    g_rand_free(self->random);
    g_object_unref(self->progress);
    G_OBJECT_CLASS(sw_practice_parent_class)->finalize(object);
}

static void sw_practice_class_init(SwPracticeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_EXERCISE_CLASS(klass)->next = next;
    SW_EXERCISE_CLASS(klass)->dup_title = dup_title;
    SW_EXERCISE_CLASS(klass)->dup_progress = dup_progress;
    SW_SERIES_CLASS(klass)->failed = failed;
    SW_SERIES_CLASS(klass)->solved = solved;
    SW_SERIES_CLASS(klass)->dup_last_word = dup_last_word;
}

static void sw_practice_init(SwPractice *self)
{
    self->met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

SwExercise *sw_practice_new(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme,
                            guint32 seed)
{
    SwPractice *self = g_object_new(SW_TYPE_PRACTICE, NULL);
    self->progress = g_object_ref(progress);
    self->random = g_rand_new_with_seed(seed);
    sw_practice_choose(self, variant, theme);
    return SW_EXERCISE(self);
}
