#include "sw-skill.h"

#include "sw-profile.h"

#include <math.h>

/* So far below one's own rating, a puzzle is solved three times in four. */
#define EASE 191
#define FIRST_STEP 600.0
#define LARGEST_CHANGE 150
#define LEAST_RATING 400
#define LEAST_STEP 32.0
#define TRIES_TO_HALVE_STEP 5.0
/* In rating points, added to a puzzle's distance from the ideal one. */
#define VARIETY 90
#define MET_BEFORE 300
#define AVOIDED 10000

static const char *look_up(SwProgress *progress, const char *kind, const SwVariant *variant, const char *name)
{
    g_autofree char *key = g_strjoin("/", kind, variant->name, name, NULL);
    return sw_progress_look_up(progress, sw_profile_get_name(), key);
}

static void store(SwProgress *progress, const char *kind, const SwVariant *variant, const char *name,
                  int first, guint second)
{
    g_autofree char *key = g_strjoin("/", kind, variant->name, name, NULL);
    g_autofree char *text = g_strdup_printf("%d %u", first, second);
    sw_progress_set(progress, sw_profile_get_name(), key, text);
}

static SwThemeRecord read_pair(const char *text)
{
    char *rest = NULL;
    guint64 first = g_ascii_strtoull(text ? text : "", &rest, 10), second = g_ascii_strtoull(rest, NULL, 10);
    return (SwThemeRecord){(guint)MIN(first, G_MAXINT / 2), (guint)MIN(second, G_MAXINT / 2)};
}

SwSkill sw_skill_get(SwProgress *progress, const SwVariant *variant)
{
    static const int first_ratings[] = {[SW_EXPERIENCE_UNKNOWN] = 750,
                                        [SW_EXPERIENCE_NEW] = 600,
                                        [SW_EXPERIENCE_CASUAL] = 900,
                                        [SW_EXPERIENCE_CLUB] = 1300};
    SwThemeRecord pair = read_pair(look_up(progress, "rating", variant, NULL));
    return pair.tried ? (SwSkill){(int)pair.solved, pair.tried}
                      : (SwSkill){first_ratings[sw_profile_get_experience(sw_profile_get_name())]};
}

SwThemeRecord sw_skill_get_theme(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme)
{
    return read_pair(look_up(progress, "theme", variant, theme->id));
}

gboolean sw_theme_record_is_weak(SwThemeRecord record)
{
    return record.tried >= 3 && 2 * record.solved <= record.tried;
}

void sw_skill_note(SwProgress *progress, const SwPuzzle *puzzle, gboolean solved, gboolean knew_theme)
{
    const SwVariant *variant = puzzle->record->config.variant;
    if (look_up(progress, "puzzle", variant, puzzle->name))
        return;
    SwSkill skill = sw_skill_get(progress, variant);
    SwThemeRecord theme = sw_skill_get_theme(progress, variant, puzzle->theme);
    double expected = 1 / (1 + pow(10, (puzzle->rating - skill.rating) / 400.0));
    double step = MAX(FIRST_STEP / (1 + skill.tried / TRIES_TO_HALVE_STEP), LEAST_STEP) /
                  (knew_theme && solved ? 2 : 1);
    int change = (int)lround(step * (solved - expected));
    store(progress, "puzzle", variant, puzzle->name, solved, 1);
    store(progress, "theme", variant, puzzle->theme->id, (int)theme.solved + solved, theme.tried + 1);
    store(progress, "rating", variant, NULL,
          MAX(skill.rating + CLAMP(change, -LARGEST_CHANGE, LARGEST_CHANGE), LEAST_RATING), skill.tried + 1);
}

SwPuzzle *sw_skill_choose(SwProgress *progress, const SwVariant *variant, const SwPuzzleTheme *theme,
                          GHashTable *avoided, GRand *random)
{
    GPtrArray *puzzles = sw_puzzles_for(variant);
    int ideal = sw_skill_get(progress, variant).rating - EASE, least = G_MAXINT;
    SwPuzzle *best = NULL;
    for (guint i = 0; i < puzzles->len; i++) {
        SwPuzzle *puzzle = puzzles->pdata[i];
        int cost = ABS(puzzle->rating - ideal) + g_rand_int_range(random, 0, VARIETY) +
                   AVOIDED * g_hash_table_contains(avoided, puzzle->name);
        if (cost >= least || (theme && puzzle->theme != theme))
            continue;
        cost += look_up(progress, "puzzle", variant, puzzle->name) ? MET_BEFORE : 0;
        if (cost < least) {
            least = cost;
            best = puzzle;
        }
    }
    return best;
}
