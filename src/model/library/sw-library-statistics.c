#include "sw-library-statistics.h"

#include "sw-profile.h"

static void free_career(gpointer data)
{
    SwCareer *career = data;
    g_free(career->name);
    g_array_unref(career->games);
    g_free(career);
}

static void add_game(GPtrArray *careers, GHashTable *by_name, SwSummary *summary, SwColor color)
{
    const char *name = summary->info[sw_info_name(color)];
    const SwPlayer *opponent = &summary->players[sw_side(sw_opponent(color))];
    if (summary->players[sw_side(color)].kind != SW_PLAYER_PERSON ||
        (!name && opponent->kind == SW_PLAYER_PERSON))
        return;

    g_autofree char *key = sw_fold_name(name);
    SwCareer *career = g_hash_table_lookup(by_name, key);
    if (!career) {
        career = g_new0(SwCareer, 1);
        career->name = g_strdup(name);
        career->games = g_array_new(FALSE, FALSE, sizeof(SwPlayedGame));
        g_hash_table_insert(by_name, g_steal_pointer(&key), career);
        g_ptr_array_add(careers, career);
    }
    SwColor winner = sw_summary_get_outcome(summary).winner;
    SwPlayedGame game = {
        .variant = summary->config.variant,
        .opponent = *opponent,
        .score = winner == SW_EMPTY ? 0.5 : winner == color,
        .moves = summary->moves,
        .day = sw_summary_get_day(summary),
        .head_start = color == SW_BLACK ? summary->head_start : -summary->head_start,
        .helped = summary->helped,
    };
    g_array_append_val(career->games, game);
    career->plays_here |= summary->played_here || opponent->kind != SW_PLAYER_PERSON;
}

static int compare_summaries(gconstpointer a, gconstpointer b)
{
    return sw_summary_compare_played(*(SwSummary *const *)a, *(SwSummary *const *)b);
}

static int compare_careers(gconstpointer a, gconstpointer b)
{
    const SwCareer *first = *(SwCareer *const *)a, *second = *(SwCareer *const *)b;
    if (first->plays_here != second->plays_here)
        return first->plays_here ? -1 : 1;
    if (first->games->len != second->games->len)
        return first->games->len > second->games->len ? -1 : 1;
    return g_strcmp0(first->name, second->name);
}

GPtrArray *sw_careers_collect(GPtrArray *summaries)
{
    g_autoptr(GPtrArray) finished = g_ptr_array_new();
    for (guint i = 0; i < summaries->len; i++) {
        SwOutcome outcome = sw_summary_get_outcome(summaries->pdata[i]);
        if (outcome.reason && !outcome.reason->voids)
            g_ptr_array_add(finished, summaries->pdata[i]);
    }
    g_ptr_array_sort(finished, compare_summaries);

    GPtrArray *careers = g_ptr_array_new_with_free_func(free_career);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < finished->len; i++)
        for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
            add_game(careers, by_name, finished->pdata[i], color);
    g_ptr_array_sort(careers, compare_careers);
    return careers;
}

const SwCareer *sw_careers_find(GPtrArray *careers, const char *name)
{
    g_autofree char *wanted = sw_fold_name(name);
    for (guint i = 0; i < careers->len; i++) {
        const SwCareer *career = careers->pdata[i];
        g_autofree char *key = sw_fold_name(career->name);
        if (g_str_equal(key, wanted))
            return career;
    }
    return NULL;
}

static GPtrArray *games_of(const SwCareer *career, const SwVariant *variant)
{
    GPtrArray *games = g_ptr_array_new();
    for (guint i = 0; i < career->games->len; i++) {
        SwPlayedGame *game = &g_array_index(career->games, SwPlayedGame, i);
        if (!variant || game->variant == variant)
            g_ptr_array_add(games, game);
    }
    return games;
}

static void count(SwScore *score, const SwPlayedGame *game)
{
    score->wins += game->score == 1;
    score->draws += game->score == 0.5;
    score->losses += game->score == 0;
    score->helped += game->helped != FALSE;
    score->moves += game->moves;
}

SwScore sw_career_score(const SwCareer *career, const SwVariant *variant)
{
    g_autoptr(GPtrArray) games = games_of(career, variant);
    SwScore score = {0};
    for (guint i = 0; i < games->len; i++)
        count(&score, games->pdata[i]);
    return score;
}

static int compare_players(const SwPlayer *first, const SwPlayer *second)
{
    if (first->kind != second->kind)
        return first->kind < second->kind ? -1 : 1;
    if (sw_player_is_former_level(first) != sw_player_is_former_level(second))
        return sw_player_is_former_level(first) ? 1 : -1;
    if (first->strength != second->strength)
        return first->strength < second->strength ? -1 : 1;
    return g_strcmp0(first->engine, second->engine);
}

GArray *sw_career_by_opponent(const SwCareer *career, const SwVariant *variant)
{
    g_autoptr(GPtrArray) games = games_of(career, variant);
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(SwOpponentScore));
    for (guint i = 0; i < games->len; i++) {
        const SwPlayedGame *game = games->pdata[i];
        guint at = 0;
        int order = 1;
        while (at < scores->len &&
               (order = compare_players(&game->opponent,
                                        &g_array_index(scores, SwOpponentScore, at).opponent)) > 0)
            at++;
        if (order != 0)
            g_array_insert_vals(scores, at, &(SwOpponentScore){game->opponent}, 1);
        count(&g_array_index(scores, SwOpponentScore, at).score, game);
    }
    return scores;
}

/* How many whole units lie between the start of the calendar and that day. */
static guint units_before(guint day, SwPeriodUnit unit)
{
    guint year = day / 10000, month = day / 100 % 100;
    if (unit != SW_PERIOD_DAYS)
        return unit == SW_PERIOD_YEARS ? year - 1 : (year - 1) * 12 + month - 1;
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)(day % 100), month, (GDateYear)year);
    return g_date_get_julian(&date) - 1;
}

static GDate date_after(guint units, SwPeriodUnit unit)
{
    GDate date = {0};
    g_date_set_julian(&date, unit == SW_PERIOD_DAYS ? units + 1 : 1);
    if (unit != SW_PERIOD_DAYS)
        g_date_add_months(&date, unit == SW_PERIOD_YEARS ? units * 12 : units);
    return date;
}

static guint period_of(const SwPlayedGame *game, const SwPeriodScore *kind)
{
    return units_before(game->day, kind->unit) / kind->length;
}

GArray *sw_career_by_period(const SwCareer *career, const SwVariant *variant, guint most)
{
    g_autoptr(GPtrArray) games = games_of(career, variant);
    GArray *periods = g_array_new(FALSE, FALSE, sizeof(SwPeriodScore));
    if (games->len == 0)
        return periods;

    /* Days, weeks, months, years, and then ever more years at a time. */
    const SwPlayedGame *first = games->pdata[0], *last = games->pdata[games->len - 1];
    SwPeriodScore kind = {.unit = SW_PERIOD_DAYS, .length = 1};
    while (period_of(last, &kind) - period_of(first, &kind) >= most) {
        if (kind.unit == SW_PERIOD_YEARS)
            kind.length++;
        else if (kind.unit == SW_PERIOD_DAYS && kind.length == 1)
            kind.length = 7;
        else
            kind = (SwPeriodScore){.unit = kind.unit + 1, .length = 1};
    }

    guint base = period_of(first, &kind);
    for (guint period = base; period <= period_of(last, &kind); period++) {
        kind.start = date_after(period * kind.length, kind.unit);
        g_array_append_val(periods, kind);
    }
    for (guint i = 0; i < games->len; i++)
        count(&g_array_index(periods, SwPeriodScore, period_of(games->pdata[i], &kind) - base).score,
              games->pdata[i]);
    return periods;
}
