#include "sw-search.h"

#include "sw-disguise.h"

#define MOST_FORMS (2 * (SW_ALL_SYMMETRIES + 1))

/* By row, a bit for each column. A gap is both colours, since it matches nothing else. */
typedef struct {
    guint32 rows[2][SW_MAX_SIZE];
} Stones;

/* The pattern under one disguise. */
typedef struct {
    SwDisguise disguise;
    SwArea area;    /* where the disguise puts it */
    SwArea origins; /* where its top left point may lie */
    Stones stones;  /* from that point */
} Form;

typedef struct {
    const SwConfig *config;
    SwColor to_move; /* SW_EMPTY where either may be */
    Form forms[MOST_FORMS];
    guint form_count;
    Form alike[MOST_FORMS]; /* the forms that are the same as the first, which make continuations equal */
    guint alike_count;
} Pattern;

typedef struct {
    const Form *form;
    int left, top;
    guint step;
} Hit;

static inline guint bits_of(SwColor color)
{
    return color == SW_GAP ? 3 : color == SW_BLACK ? 1 : color == SW_WHITE ? 2 : 0;
}

static inline void put(Stones *stones, int column, int row, SwColor color)
{
    for (guint side = 0; side < 2; side++)
        stones->rows[side][row] = (stones->rows[side][row] & ~(1U << column)) | (bits_of(color) >> side & 1)
                                                                                    << column;
}

static inline gboolean has(const Stones *stones, int column, int row, SwColor color)
{
    return ((stones->rows[0][row] >> column & 1) | (stones->rows[1][row] >> column & 1) << 1) ==
           bits_of(color);
}

/* Returns how many places there are along one axis. Unless shapes float, one stays on its edge, or off both.
 */
static int find_places(int start, int length, int lines, gboolean floats, int *first)
{
    gboolean is_anchored = !floats && (start == 0 || start + length == lines);
    *first = is_anchored ? start : !floats;
    return is_anchored ? 1 : lines - length + 1 - 2 * *first;
}

static Form create_form(const SwPosition *position, SwArea region, SwDisguise disguise)
{
    const SwConfig *config = &position->config;
    g_autoptr(SwPosition) shown = sw_disguise_position(disguise, position);
    Form form = {disguise, sw_disguise_area(disguise, config, region)};
    SwArea area = form.area;
    form.origins.width =
        find_places(area.left, area.width, config->width, config->variant->shapes_float, &form.origins.left);
    form.origins.height =
        find_places(area.top, area.height, config->height, config->variant->shapes_float, &form.origins.top);
    SW_FOR_EACH_POINT (point, config)
        if (sw_area_has(area, point))
            put(&form.stones, sw_point_column(point) - area.left, sw_point_row(point) - area.top,
                sw_position_point(shown, point));
    return form;
}

static gboolean are_alike(const Form *a, const Form *b)
{
    return a->area.width == b->area.width && memcmp(&a->origins, &b->origins, sizeof a->origins) == 0 &&
           memcmp(&a->stones, &b->stones, sizeof a->stones) == 0;
}

static void init_pattern(Pattern *pattern, const SwPosition *position, SwArea region)
{
    const SwVariant *variant = position->config.variant;
    gboolean is_whole = region.width == 0;
    *pattern = (Pattern){&position->config, is_whole ? sw_position_turn(position).color : SW_EMPTY};
    if (is_whole)
        region = (SwArea){0, 0, position->config.width, position->config.height};
    for (guint way = 0; way < MOST_FORMS; way++) {
        SwDisguise disguise = {way & SW_ALL_SYMMETRIES, way > SW_ALL_SYMMETRIES};
        if (disguise.symmetry & ~variant->symmetries ||
            (disguise.recolors && (is_whole || !variant->shapes_recolor)))
            continue;
        Form form = create_form(position, region, disguise);
        guint twin = 0;
        while (twin < pattern->form_count && !are_alike(&pattern->forms[twin], &form))
            twin++;
        if (twin == pattern->form_count)
            pattern->forms[pattern->form_count++] = form;
        if (twin == 0)
            pattern->alike[pattern->alike_count++] = form;
    }
}

static inline gboolean matches(const Stones *board, const Form *form, int left, int top)
{
    guint32 mask = (1U << form->area.width) - 1;
    for (int row = 0; row < form->area.height; row++)
        if ((board->rows[0][top + row] >> left & mask) != form->stones.rows[0][row] ||
            (board->rows[1][top + row] >> left & mask) != form->stones.rows[1][row])
            return FALSE;
    return TRUE;
}

/* Whether every stone of the form, at this place, has stood there at some time. */
static inline gboolean has_footprint(const SwIndexedGame *game, const Form *form, int left, int top)
{
    for (int row = 0; row < form->area.height; row++) {
        guint32 black = form->stones.rows[0][row], white = form->stones.rows[1][row];
        if ((black & ~white) << left & ~game->ever[0][top + row] ||
            (white & ~black) << left & ~game->ever[1][top + row])
            return FALSE;
    }
    return TRUE;
}

/* The places at which a form may still appear in one game. */
typedef struct {
    const Form *form;
    guint32 open[SW_MAX_SIZE]; /* by the origin's row and column */
    guint count;
} Chances;

static void list_chances(Chances *chances, const SwIndexedGame *game, const Form *form)
{
    *chances = (Chances){form};
    for (int top = form->origins.top; top < form->origins.top + form->origins.height; top++) {
        for (int left = form->origins.left; left < form->origins.left + form->origins.width; left++) {
            gboolean is_open = has_footprint(game, form, left, top);
            chances->open[top] |= (guint32)is_open << left;
            chances->count += is_open;
        }
    }
}

/* Looks at the places that a change touches, or with NULL at all. A lasting stone closes those that it
 * spoils. */
static gboolean look(Chances *chances, const Stones *board, const SwChange *change, Hit *hit)
{
    const Form *form = chances->form;
    int column = change ? sw_point_column(change->point) : 0, row = change ? sw_point_row(change->point) : 0;
    int first = form->origins.top, last = first + form->origins.height - 1;
    guint32 reach = change ? (guint32)((((1ULL << form->area.width) - 1) << (column + 1)) >> form->area.width)
                           : G_MAXUINT32;
    for (int top = change ? MAX(first, row - form->area.height + 1) : first;
         top <= (change ? MIN(last, row) : last); top++) {
        for (guint32 lefts = chances->open[top] & reach; lefts; lefts &= lefts - 1) {
            int left = __builtin_ctz(lefts);
            if (change && !has(&form->stones, column - left, row - top, change->color)) {
                chances->open[top] &= ~((guint32)change->is_final << left);
                chances->count -= change->is_final;
            } else if (matches(board, form, left, top)) {
                *hit = (Hit){form, left, top};
                return TRUE;
            }
        }
    }
    return FALSE;
}

/* A whole board also appears when only the side to move changes. */
static gboolean look_after_step(const Pattern *pattern, Chances *chances, const Stones *board,
                                const SwStep *step, const SwChange *changes, gboolean is_first, Hit *hit)
{
    gboolean found = (is_first || step->change_count == 0) && look(chances, board, NULL, hit);
    for (guint i = 0; !found && i < step->change_count; i++)
        found = look(chances, board, &changes[i], hit);
    return found && (pattern->to_move == SW_EMPTY || pattern->to_move == step->to_move);
}

static gboolean find_hit(const Pattern *pattern, const SwIndexedGame *game, Hit *hit)
{
    Chances chances[MOST_FORMS];
    guint count = 0;
    for (guint i = 0; i < pattern->form_count; i++) {
        list_chances(&chances[count], game, &pattern->forms[i]);
        count += chances[count].count > 0;
    }
    Stones board = {0};
    const SwChange *changes = game->changes;
    for (guint step = 0, open = count; step < game->step_count && open > 0; step++) {
        const SwStep *now = &game->steps[step];
        for (guint i = 0; i < now->change_count; i++)
            put(&board, sw_point_column(changes[i].point), sw_point_row(changes[i].point), changes[i].color);
        open = 0;
        for (guint i = 0; i < count; i++) {
            if (chances[i].count > 0 &&
                look_after_step(pattern, &chances[i], &board, now, changes, step == 0, hit)) {
                hit->step = step;
                return TRUE;
            }
            open += chances[i].count;
        }
        changes += now->change_count;
    }
    return FALSE;
}

static SwPoint shift(SwPoint point, int right, int down)
{
    if (point == SW_NO_POINT)
        return point;
    return sw_point(sw_point_column(point) + right, sw_point_row(point) + down);
}

/* Turns what was played where a form lies with its top left point here into what it is in the pattern. */
static SwContinuation turn_back(SwContinuation played, const Form *form, int left, int top,
                                const SwConfig *config)
{
    int right = form->area.left - left, down = form->area.top - top;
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

static const SwStep *find_next_move(const Pattern *pattern, const SwIndexedGame *game, const Hit *hit)
{
    SwArea area = {hit->left, hit->top, hit->form->area.width, hit->form->area.height};
    for (const SwStep *step = game->steps + hit->step + 1; step < game->steps + game->step_count; step++) {
        if (step->mover == SW_EMPTY && step->change_count > 0)
            return NULL;
        if (step->mover != SW_EMPTY &&
            (sw_move_is_pass(step->move) ? pattern->to_move != SW_EMPTY : sw_area_has(area, step->move.to)))
            return step->move.from == SW_NO_POINT || sw_area_has(area, step->move.from) ? step : NULL;
    }
    return NULL;
}

static void count_continuation(GArray *continuations, const Pattern *pattern, const SwIndexedGame *game,
                               const Hit *hit)
{
    const SwStep *next = find_next_move(pattern, game, hit);
    if (!next)
        return;
    SwContinuation played = {
        next->move, next->mover, 1, {game->winner == SW_BLACK, game->winner == SW_WHITE}};
    SwContinuation seen = turn_back(played, hit->form, hit->left, hit->top, pattern->config), least = seen;
    for (guint i = 1; i < pattern->alike_count; i++) {
        SwContinuation equal = turn_back(seen, &pattern->alike[i], pattern->forms[0].area.left,
                                         pattern->forms[0].area.top, pattern->config);
        least = compare_moves(&equal, &least) < 0 ? equal : least;
    }
    for (guint i = 0; i < continuations->len; i++) {
        SwContinuation *known = &g_array_index(continuations, SwContinuation, i);
        if (compare_moves(known, &least) == 0) {
            *known = (SwContinuation){least.move,
                                      least.mover,
                                      known->games + 1,
                                      {known->wins[0] + least.wins[0], known->wins[1] + least.wins[1]}};
            return;
        }
    }
    g_array_append_val(continuations, least);
}

static int compare_continuations(gconstpointer a, gconstpointer b)
{
    const SwContinuation *first = a, *second = b;
    return first->games != second->games ? (first->games < second->games) - (first->games > second->games)
                                         : compare_moves(first, second);
}

SwFindings sw_search(const GArray *index, const SwPosition *position, SwArea region)
{
    const SwConfig *config = &position->config;
    SwFindings findings = {0, g_array_new(FALSE, FALSE, sizeof(SwContinuation))};
    Pattern pattern;
    init_pattern(&pattern, position, region);
    for (guint i = 0; i < index->len; i++) {
        const SwIndexedGame *game = &g_array_index(index, SwIndexedGame, i);
        Hit hit;
        if (game->variant == config->variant && game->width == config->width &&
            game->height == config->height && find_hit(&pattern, game, &hit)) {
            findings.games++;
            count_continuation(findings.continuations, &pattern, game, &hit);
        }
    }
    g_array_sort(findings.continuations, compare_continuations);
    return findings;
}

void sw_findings_clear(SwFindings *findings)
{
    g_clear_pointer(&findings->continuations, g_array_unref);
}
