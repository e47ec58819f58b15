#include "sw-library-level.h"

#include "sw-library-scan.h"

#include <math.h>

/* A win is worth half of the step, which shrinks from the first to the last over about so many games. */
#define FIRST_STEP 2.2
#define LAST_STEP 0.8
#define SETTLING_GAMES 8.0
/* The logarithm of the odds that a level beats the one below: about three games in four. */
#define LEVEL_GAP 1.1

guint sw_rating_level(SwRating rating)
{
    return (guint)lround(rating.strength);
}

/*
 * An even score is expected against the level on offer, and not against the exact strength. So wins and
 * losses cannot drift apart without the level moving, however far apart the levels really are.
 */
SwRating sw_rating_update(SwRating rating, guint level, double score)
{
    double expected = 1 / (1 + exp(LEVEL_GAP * ((double)level - sw_rating_level(rating))));
    double step = LAST_STEP + (FIRST_STEP - LAST_STEP) * exp(-(double)rating.games / SETTLING_GAMES);
    double strength = rating.strength + step * (score - expected);
    /* Nobody beats a much higher level by luck. A loss to a much lower one may be a game given up. */
    if (score == 1)
        strength = MAX(strength, (double)level - 1);
    return (SwRating){CLAMP(strength, 1, SW_LEVEL_COUNT), rating.games + 1};
}

GArray *sw_career_ratings(const SwCareer *career, const SwVariant *variant)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(SwRatingStep));
    SwRating rating = SW_RATING_INIT;
    for (guint i = 0; career && i < career->games->len; i++) {
        const SwPlayedGame *game = &g_array_index(career->games, SwPlayedGame, i);
        if (game->variant != variant || game->helped || game->opponent.kind != SW_PLAYER_LEVEL)
            continue;
        rating = sw_rating_update(rating, game->opponent.strength, game->score);
        g_array_append_vals(steps, &(SwRatingStep){game->day, rating}, 1);
    }
    return steps;
}

gboolean sw_game_has_automatic_level(SwGame *game)
{
    return sw_game_get_player(game, SW_BLACK)->automatic || sw_game_get_player(game, SW_WHITE)->automatic;
}

static void read_careers(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) summaries = sw_scan_all(NULL, NULL);
    g_task_return_pointer(task, summaries ? sw_careers_collect(summaries) : g_ptr_array_new(),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void fit_seat(SwGame *game, SwColor color, GPtrArray *careers)
{
    const SwRecord *record = sw_game_get_record(game);
    const SwCareer *career = sw_careers_find(careers, record->info[sw_info_name(sw_opponent(color))]);
    g_autoptr(GArray) steps = sw_career_ratings(career, record->config.variant);
    SwRating rating = steps->len ? g_array_index(steps, SwRatingStep, steps->len - 1).rating : SW_RATING_INIT;
    sw_game_set_player(
        game, color,
        &(SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = sw_rating_level(rating), .automatic = TRUE});
}

static void careers_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) outer = data;
    g_autoptr(GPtrArray) careers = g_task_propagate_pointer(G_TASK(result), NULL);
    SwGame *game = g_task_get_source_object(outer);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        if (sw_game_get_player(game, color)->automatic)
            fit_seat(game, color, careers);
    g_task_return_boolean(outer, TRUE);
}

void sw_library_fit_levels_async(SwGame *game, GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_GAME(game));
    g_autoptr(GTask) task = g_task_new(NULL, NULL, careers_read, g_task_new(game, NULL, callback, data));
    g_task_set_source_tag(task, sw_library_fit_levels_async);
    g_task_run_in_thread(task, read_careers);
}
