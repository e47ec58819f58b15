#include "sw-library-level.h"

#include "sw-library-scan.h"

#include <math.h>

/* A win is worth half of the step, which shrinks from the first to the last over about so many games. */
#define FIRST_STEP 2.2
#define LAST_STEP 0.8
#define SETTLING_GAMES 8.0
/* The logarithm of the odds that a level beats the one below: about three games in four. */
#define LEVEL_GAP 1.1
/* Below the first level there is room for a handicap. */
#define WEAKEST (-0.4)
#define FAIR_HEAD_START 0.25
/* Most people prefer an even game, so a handicap must fit better by this much of a level, and more for each
 * step. */
#define HANDICAP_COST 0.15
#define STEP_COST 0.02

SwRating sw_rating_start(SwExperience experience)
{
    return (SwRating){experience == SW_EXPERIENCE_CLUB ? 6 : experience == SW_EXPERIENCE_CASUAL ? 3.5 : 1};
}

guint sw_rating_level(SwRating rating)
{
    return (guint)MAX(lround(rating.strength), 1);
}

/*
 * An even score is expected against the level on offer, and not against the exact strength. So wins and
 * losses cannot drift apart without the level moving, however far apart the levels really are.
 */
SwRating sw_rating_update(SwRating rating, double opposition, double score)
{
    double expected = 1 / (1 + exp(LEVEL_GAP * round(opposition - rating.strength)));
    double step = LAST_STEP + (FIRST_STEP - LAST_STEP) * exp(-(double)rating.games / SETTLING_GAMES);
    double strength = rating.strength + step * (score - expected);
    /* Nobody beats a much higher level by luck. A loss to a much lower one may be a game given up. */
    if (score == 1)
        strength = MAX(strength, opposition - 1);
    return (SwRating){CLAMP(strength, WEAKEST, SW_LEVEL_COUNT), rating.games + 1};
}

/* Both go on in a straight line beyond the first level and the last. */
static double grade_at(const SwLevel *levels, double strength)
{
    int below = CLAMP((int)strength, 1, SW_LEVEL_COUNT - 1);
    return levels[below - 1].grade + (strength - below) * (levels[below].grade - levels[below - 1].grade);
}

static double strength_at(const SwLevel *levels, double grade)
{
    int below = 1;
    while (below + 1 < SW_LEVEL_COUNT && levels[below].grade < grade)
        below++;
    return below + (grade - levels[below - 1].grade) / (levels[below].grade - levels[below - 1].grade);
}

double sw_opposition(const SwVariant *variant, const SwPlayer *level, double head_start)
{
    double strength = sw_player_is_former_level(level) && variant->former_levels
                          ? variant->former_levels[level->strength - 1]
                          : level->strength;
    /* Less than that is only a komi that some would call fair. */
    if (fabs(head_start) < FAIR_HEAD_START)
        return strength;
    return strength_at(variant->levels, grade_at(variant->levels, strength) - head_start);
}

guint sw_rating_fit_handicap(SwRating rating, SwConfig *config)
{
    const SwVariant *variant = config->variant;
    SwConfig tried = *config;
    double least = G_MAXDOUBLE;
    guint best = 1;
    for (guint steps = 0; variant->give_handicap(&tried, steps); steps++) {
        for (guint level = 1; level <= SW_LEVEL_COUNT; level++) {
            double opposition =
                sw_opposition(variant, &(SwPlayer){SW_PLAYER_LEVEL, level}, variant->head_start(&tried));
            double misfit =
                fabs(opposition - rating.strength) + (steps ? HANDICAP_COST + STEP_COST * steps : 0);
            if (misfit < least) {
                least = misfit;
                best = level;
                *config = tried;
            }
        }
    }
    return best;
}

GArray *sw_career_ratings(const SwCareer *career, const SwVariant *variant, SwExperience experience)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(SwRatingStep));
    SwRating rating = sw_rating_start(experience);
    g_array_append_vals(steps, &(SwRatingStep){0, rating}, 1);
    for (guint i = 0; career && i < career->games->len; i++) {
        const SwPlayedGame *game = &g_array_index(career->games, SwPlayedGame, i);
        if (game->variant != variant || game->helped || game->opponent.kind != SW_PLAYER_LEVEL ||
            isnan(game->head_start))
            continue;
        if (steps->len == 1)
            g_array_index(steps, SwRatingStep, 0).day = game->day;
        rating =
            sw_rating_update(rating, sw_opposition(variant, &game->opponent, game->head_start), game->score);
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

static SwRating rating_of(const SwRecord *record, SwColor color, GPtrArray *careers)
{
    const char *name = record->info[sw_info_name(color)];
    g_autoptr(GArray) steps = sw_career_ratings(sw_careers_find(careers, name), record->config.variant,
                                                sw_profile_get_experience(name));
    return g_array_index(steps, SwRatingStep, steps->len - 1).rating;
}

static SwGame *restart_with(SwGame *game, const SwConfig *config)
{
    const SwRecord *former = sw_game_get_record(game);
    SwRecord *record = sw_record_new_game(config);
    record->time_control = former->time_control;
    memcpy(record->seats, former->seats, sizeof record->seats);
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        sw_record_set_info(record, field, former->info[field]);
    return sw_game_new(record, SW_GAME_LIVE);
}

/* Takes the game, and returns it or the one that replaces it. Only Black is ever given a handicap. */
static SwGame *fit_seat(SwGame *game, SwColor color, GPtrArray *careers)
{
    SwPlayer player = *sw_game_get_player(game, color);
    SwRating rating = rating_of(sw_game_get_record(game), sw_opponent(color), careers);
    SwConfig config = *sw_game_get_config(game);
    player.strength = sw_rating_level(rating);
    player.version = NULL;
    if (player.sets_handicap) {
        g_autoptr(SwGame) former = game;
        config.variant->give_handicap(&config, 0);
        if (color == SW_WHITE)
            player.strength = sw_rating_fit_handicap(rating, &config);
        game = restart_with(former, &config);
    }
    sw_game_set_player(game, color, &player);
    return game;
}

static void careers_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) outer = data;
    g_autoptr(GPtrArray) careers = g_task_propagate_pointer(G_TASK(result), NULL);
    SwGame *game = g_object_ref(g_task_get_source_object(outer));
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        if (sw_game_get_player(game, color)->automatic)
            game = fit_seat(game, color, careers);
    g_task_return_pointer(outer, game, g_object_unref);
}

SwGame *sw_library_fit_levels_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

void sw_library_fit_levels_async(SwGame *game, GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(SW_IS_GAME(game));
    g_autoptr(GTask) task = g_task_new(NULL, NULL, careers_read, g_task_new(game, NULL, callback, data));
    g_task_set_source_tag(task, sw_library_fit_levels_async);
    g_task_run_in_thread(task, read_careers);
}
