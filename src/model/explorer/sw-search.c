#include "sw-search.h"

#include "sw-pattern.h"
#include "sw-registry.h"

/* Games lie too far apart in memory for the processor to fetch the next by itself. */
#define GAMES_FETCHED_AHEAD 6
#define GAMES_BETWEEN_CANCELS 1024

typedef struct {
    const SwBookQuery *query;
    const SwFilter *filter; /* NULL where it lets everything through */
    const SwConfig *config;
    const SwVariant *const *variants;
    SwPattern *pattern;
    SwFindings findings;
    guint first_tallies[2]
                       [SW_MAX_MOVES]; /* by side and point, after the pass: a continuation's place, from 1 */
} Search;

static SwPoint shift(SwPoint point, int right, int down)
{
    if (point == SW_NO_POINT)
        return point;
    return sw_point(sw_point_column(point) + right, sw_point_row(point) + down);
}

/* Turns what was played where a form lies into what it is in the pattern. */
static SwContinuation turn_back(SwContinuation played, SwPlacing placing, const SwConfig *config)
{
    const SwForm *form = placing.form;
    int right = form->area.left - placing.left, down = form->area.top - placing.top;
    played.move =
        sw_disguise_move(sw_disguise_invert(form->disguise, config), config,
                         (SwMove){shift(played.move.to, right, down), shift(played.move.from, right, down)});
    played.mover = sw_disguise_color(form->disguise, played.mover);
    if (form->disguise.recolors)
        played = (SwContinuation){played.move, played.mover, played.games, {played.wins[1], played.wins[0]}};
    return played;
}

static int compare_moves(const SwContinuation *a, const SwContinuation *b)
{
    return a->mover != b->mover       ? (int)a->mover - (int)b->mover
           : a->move.to != b->move.to ? a->move.to - b->move.to
                                      : a->move.from - b->move.from;
}

static const SwStep *find_next_move(const SwPattern *pattern, const SwHit *hit, SwPlacing placing)
{
    SwArea area = {placing.left, placing.top, placing.form->area.width, placing.form->area.height};
    const SwStep *steps = sw_indexed_steps(hit->game);
    for (const SwStep *step = steps + hit->step + 1; step < steps + hit->game->step_count; step++) {
        if (step->mover == SW_EMPTY && step->change_count > 0)
            return NULL;
        if (step->mover != SW_EMPTY &&
            (step->to == SW_NO_POINT ? pattern->to_move != SW_EMPTY : sw_area_has(area, (SwPoint)step->to)))
            return !step->jump || sw_area_has(area, sw_step_move(*step).from) ? step : NULL;
    }
    return NULL;
}

/* Among moves that the pattern's own symmetry makes equal, one stands for all. */
static SwContinuation *find_tally(Search *search, SwContinuation *seen)
{
    const SwPattern *pattern = search->pattern;
    SwContinuation least = *seen;
    for (guint i = 1; i < pattern->alike_count; i++) {
        SwPlacing placing = {&pattern->alike[i], pattern->forms[0].area.left, pattern->forms[0].area.top};
        SwContinuation equal = turn_back(*seen, placing, search->config);
        least = compare_moves(&equal, &least) < 0 ? equal : least;
    }
    *seen = least;
    GArray *tallies = search->findings.continuations;
    guint *first = &search->first_tallies[sw_side(seen->mover)][seen->move.to + 1];
    for (guint i = *first > 0 ? *first - 1 : tallies->len; i < tallies->len; i++)
        if (compare_moves(&g_array_index(tallies, SwContinuation, i), seen) == 0)
            return &g_array_index(tallies, SwContinuation, i);
    *first = *first > 0 ? *first : tallies->len + 1;
    g_array_append_vals(tallies, &(SwContinuation){seen->move, seen->mover}, 1);
    return &g_array_index(tallies, SwContinuation, tallies->len - 1);
}

static void count_continuation(Search *search, const SwHit *hit, SwPlacing placing)
{
    const SwStep *next = find_next_move(search->pattern, hit, placing);
    if (!next)
        return;
    SwContinuation played = {
        sw_step_move(*next), next->mover, 1, {hit->game->winner == SW_BLACK, hit->game->winner == SW_WHITE}};
    SwContinuation seen = turn_back(played, placing, search->config), *tally = find_tally(search, &seen);
    tally->games++;
    tally->wins[0] += seen.wins[0];
    tally->wins[1] += seen.wins[1];
}

/* A file that does not say its rule is taken to have the one that is searched for. */
static gboolean is_same_game(const Search *search, const SwVariant *variant, gboolean is_unsure, int width,
                             int height)
{
    const SwConfig *config = search->config;
    return width == config->width && height == config->height &&
           (variant == config->variant || (is_unsure && variant->sgf_game == config->variant->sgf_game &&
                                           variant->protocol == config->variant->protocol));
}

/* A bit for each side that the filter's player had, or none where the game does not pass. */
static guint pass_filter(const SwFilter *filter, const SwIndexedGame *game)
{
    if (game->date < filter->first_date ||
        (filter->last_date && (game->date == 0 || game->date > filter->last_date)))
        return 0;
    guint sides = 0;
    for (guint side = 0; side < 2; side++) {
        const char *name = sw_indexed_text(game, SW_INDEXED_BLACK + side);
        gboolean is_player = !filter->player ? TRUE
                             : filter->is_person
                                 ? g_str_equal(name, filter->player) && (*name || game->people >> side & 1)
                                 : strstr(name, filter->player) != NULL;
        sides |= (guint)is_player << side;
    }
    return sides;
}

static void search_game(Search *search, const SwIndexedFile *file, const SwIndexedGame *game)
{
    const SwFilter *filter = search->filter;
    if (!is_same_game(search, search->variants[game->variant], game->is_unsure, game->width, game->height))
        return;
    guint sides = filter ? pass_filter(filter, game) : 3;
    SwPlacing placing;
    int step = sides ? sw_pattern_find(search->pattern, game, &placing) : -1;
    if (step < 0 || (filter && filter->color != SW_EMPTY &&
                     !(sides >> sw_side(sw_disguise_color(placing.form->disguise, filter->color)) & 1)))
        return;
    SwHit hit = {file, game->number, game, (guint)step, NULL, placing.form->disguise};
    g_array_append_val(search->findings.hits, hit);
    count_continuation(search, &hit, placing);
}

static void search_book(Search *search, const SwIndexedFile *file, const SwIndexedBook *book)
{
    const SwConfig *config = &book->record->config;
    if (search->filter ||
        !is_same_game(search, config->variant, book->record->variant_unsure, config->width, config->height))
        return;
    g_autoptr(GArray) twins = sw_book_find(book->record, search->query),
                      moves = sw_book_list_moves(twins, config);
    if (twins->len == 0)
        return;
    const SwTwin *twin = &g_array_index(twins, SwTwin, 0);
    g_array_append_vals(search->findings.hits,
                        &(SwHit){file, book->number, NULL, 0, twin->node, twin->disguise}, 1);
    g_autoptr(GHashTable) counted = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    for (guint i = 0; i < moves->len; i++) {
        const SwBookMove *move = &g_array_index(moves, SwBookMove, i);
        if (search->query->region.width > 0 &&
            (sw_move_is_pass(move->move) || !sw_area_has(search->query->region, move->move.to)))
            continue;
        SwContinuation *tally = find_tally(search, &(SwContinuation){move->move, move->mover});
        int place = (int)(tally - (SwContinuation *)search->findings.continuations->data);
        gboolean is_new = g_hash_table_add(counted, g_memdup2(&place, sizeof place));
        tally->games += is_new;
        tally->books += is_new;
        tally->label = tally->label ? tally->label : move->label;
    }
}

static int compare_continuations(gconstpointer a, gconstpointer b)
{
    const SwContinuation *first = a, *second = b;
    return first->games != second->games ? (first->games < second->games) - (first->games > second->games)
                                         : compare_moves(first, second);
}

SwFindings sw_search(const SwCollection *collection, const SwBookQuery *query, const SwFilter *filter,
                     GCancellable *cancellable)
{
    g_autoptr(SwPattern) pattern = sw_pattern_new(query->position, query->region);
    gboolean filters = filter && (filter->player || filter->first_date || filter->last_date);
    Search search = {
        query,
        filters ? filter : NULL,
        &query->position->config,
        sw_variants(),
        pattern,
        {g_array_new(FALSE, FALSE, sizeof(SwHit)), g_array_new(FALSE, FALSE, sizeof(SwContinuation))}};
    for (guint place = 0; place < collection->files->len; place++) {
        const SwIndexedFile *file = collection->files->pdata[place];
        const SwIndexedGame *const *games = (const SwIndexedGame *const *)file->games->pdata;
        for (guint i = 0;
             i < file->games->len && (i % GAMES_BETWEEN_CANCELS || !g_cancellable_is_cancelled(cancellable));
             i++) {
            if (i + 2 * GAMES_FETCHED_AHEAD < file->games->len) {
                __builtin_prefetch(games[i + 2 * GAMES_FETCHED_AHEAD]);
                __builtin_prefetch(sw_indexed_steps(games[i + GAMES_FETCHED_AHEAD]) + 16);
                __builtin_prefetch(sw_indexed_changes(games[i + GAMES_FETCHED_AHEAD]));
                __builtin_prefetch(sw_indexed_changes(games[i + GAMES_FETCHED_AHEAD]) + 32);
            }
            search_game(&search, file, games[i]);
        }
        for (guint i = 0; i < file->books->len; i++)
            search_book(&search, file, &g_array_index(file->books, SwIndexedBook, i));
    }
    g_array_sort(search.findings.continuations, compare_continuations);
    return search.findings;
}

void sw_findings_clear(SwFindings *findings)
{
    g_clear_pointer(&findings->hits, g_array_unref);
    g_clear_pointer(&findings->continuations, g_array_unref);
}
