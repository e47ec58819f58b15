#include "sw-pattern.h"

#define BATCH 64

/* Follows a batch of placings through a game at once, with a bit for each. */
struct SwScan {
    struct {
        guint64 wants[SW_GAP + 1]; /* by what stands on the point */
        guint64 covers;
    } points[SW_MAX_POINTS];
    SwPlacing placings[BATCH];
    guint count;
    gboolean is_fixed; /* the forms have one place each, so the batch is the same for every game */
};

static inline guint bits_of(SwColor color)
{
    return color == SW_GAP ? 3 : color == SW_BLACK ? 1 : color == SW_WHITE ? 2 : 0;
}

static inline void put(SwFootprint *stones, int column, int row, SwColor color)
{
    for (guint side = 0; side < 2; side++)
        stones->rows[side][row] = (stones->rows[side][row] & ~(1U << column)) | (bits_of(color) >> side & 1)
                                                                                    << column;
}

/* Returns how many places there are along one axis. Unless shapes float, one stays on its edge, or off both.
 */
static int find_places(int start, int length, int lines, gboolean floats, int *first)
{
    gboolean is_anchored = !floats && (start == 0 || start + length == lines);
    *first = is_anchored ? start : !floats;
    return is_anchored ? 1 : lines - length + 1 - 2 * *first;
}

static SwForm create_form(const SwPosition *position, SwArea region, SwDisguise disguise)
{
    const SwConfig *config = &position->config;
    g_autoptr(SwPosition) shown = sw_disguise_position(disguise, position);
    SwForm form = {disguise, sw_disguise_area(disguise, config, region)};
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

static gboolean are_alike(const SwForm *a, const SwForm *b)
{
    return a->area.width == b->area.width && memcmp(&a->origins, &b->origins, sizeof a->origins) == 0 &&
           memcmp(&a->stones, &b->stones, sizeof a->stones) == 0;
}

static inline SwColor color_in(const SwFootprint *stones, int column, int row)
{
    return (stones->rows[0][row] >> column & 1) | (stones->rows[1][row] >> column & 1) << 1;
}

/* Enters the placing in the scan's table, or takes it out again. */
static void toggle(SwScan *scan, guint index)
{
    SwPlacing placing = scan->placings[index];
    for (int row = 0; row < placing.form->area.height; row++) {
        for (int column = 0; column < placing.form->area.width; column++) {
            SwPoint point = sw_point(placing.left + column, placing.top + row);
            scan->points[point].wants[color_in(&placing.form->stones, column, row)] ^= 1ULL << index;
            scan->points[point].covers ^= 1ULL << index;
        }
    }
}

static void add_placing(SwScan *scan, SwPlacing placing)
{
    scan->placings[scan->count] = placing;
    toggle(scan, scan->count++);
}

SwPattern *sw_pattern_new(const SwPosition *position, SwArea region)
{
    const SwVariant *variant = position->config.variant;
    gboolean is_whole = region.width == 0;
    SwPattern *self = g_new0(SwPattern, 1);
    self->config = &position->config;
    self->to_move = is_whole ? sw_position_turn(position).color : SW_EMPTY;
    self->scan = g_new0(SwScan, 1);
    if (is_whole)
        region = (SwArea){0, 0, position->config.width, position->config.height};
    SW_FOR_EACH_POINT (point, self->config)
        self->stones += sw_area_has(region, point) && sw_position_point(position, point) != SW_EMPTY;
    for (guint way = 0; way < SW_MOST_FORMS; way++) {
        SwDisguise disguise = {way & SW_ALL_SYMMETRIES, way > SW_ALL_SYMMETRIES};
        if (disguise.symmetry & ~variant->symmetries ||
            (disguise.recolors && (is_whole || !variant->shapes_recolor)))
            continue;
        SwForm form = create_form(position, region, disguise);
        guint twin = 0;
        while (twin < self->form_count && !are_alike(&self->forms[twin], &form))
            twin++;
        if (twin == self->form_count)
            self->forms[self->form_count++] = form;
        if (twin == 0)
            self->alike[self->alike_count++] = form;
    }
    self->scan->is_fixed = self->forms[0].origins.width * self->forms[0].origins.height == 1;
    for (const SwForm *form = self->forms; self->scan->is_fixed && form < self->forms + self->form_count;
         form++)
        add_placing(self->scan, (SwPlacing){form, form->origins.left, form->origins.top});
    return self;
}

void sw_pattern_free(SwPattern *self)
{
    g_free(self->scan);
    g_free(self);
}

/* How the placings of a batch stand in one game. */
typedef struct {
    guint64 open;         /* no lasting stone has spoilt it */
    guint64 right;        /* it is on the board */
    gint16 mended[BATCH]; /* its stones that are in place, less the stones that are in its way */
} Tally;

static inline void count_change(Tally *tally, const SwPattern *self, SwChange change)
{
    const SwScan *scan = self->scan;
    if (!(scan->points[change.point].covers & tally->open))
        return;
    guint64 gains = scan->points[change.point].wants[change.color],
            losses = scan->points[change.point].wants[change.former];
    tally->open &= ~(scan->points[change.point].covers & ~gains & -(guint64)change.is_final);
    tally->right &= ~losses & tally->open;
    for (guint64 left = (gains | losses) & tally->open; left; left &= left - 1) {
        int placing = __builtin_ctzll(left);
        tally->mended[placing] = (gint16)(tally->mended[placing] + (gains >> placing & 1 ? 1 : -1));
        tally->right |= (guint64)(tally->mended[placing] == self->stones) << placing;
    }
}

/* Looks at the first `steps`. Where a step ends matters only while some placing is right, which is seldom. */
static int scan_batch(const SwPattern *self, const SwIndexedGame *game, guint steps, SwPlacing *found)
{
    const SwStep *step = sw_indexed_steps(game);
    const SwChange *change = sw_indexed_changes(game), *step_end = change + step->change_count,
                   *end = change + game->change_count;
    Tally tally;
    tally.open = G_MAXUINT64 >> (BATCH - self->scan->count);
    tally.right = self->stones == 0 ? tally.open : 0;
    for (guint i = 0; i < self->scan->count; i += SW_MOST_FORMS)
        memset(&tally.mended[i], 0, SW_MOST_FORMS * sizeof *tally.mended);
    for (guint index = 0;; step_end += step[index].change_count) {
        while (!tally.right && tally.open && change < end)
            count_change(&tally, self, *change++);
        if (!tally.right)
            return -1;
        while (step_end < change)
            step_end += step[++index].change_count;
        while (change < step_end)
            count_change(&tally, self, *change++);
        if (index < steps && tally.right &&
            (self->to_move == SW_EMPTY || self->to_move == step[index].to_move)) {
            *found = self->scan->placings[__builtin_ctzll(tally.right)];
            return (int)index;
        }
        if (++index >= steps)
            return -1;
    }
}

/* Scans the batch for a step before `earliest`, which is -1 for none yet, and empties it. */
static int finish_batch(SwPattern *self, const SwIndexedGame *game, int earliest, SwPlacing *found)
{
    int step = self->scan->count > 0
                   ? scan_batch(self, game, earliest < 0 ? game->step_count : (guint)earliest, found)
                   : -1;
    while (self->scan->count > 0)
        toggle(self->scan, --self->scan->count);
    return step < 0 ? earliest : step;
}

/* The columns of a row from which every stone of the form would lie where such a stone has stood. */
static guint32 find_lefts(const SwFootprint *ever, const SwForm *form, int top)
{
    guint32 lefts = ((1U << form->origins.width) - 1) << form->origins.left;
    for (int row = 0; row < form->area.height; row++)
        for (guint side = 0; side < 2; side++)
            for (guint32 stones = form->stones.rows[side][row] & ~form->stones.rows[!side][row]; stones;
                 stones &= stones - 1)
                lefts &= ever->rows[side][top + row] >> __builtin_ctz(stones);
    return lefts;
}

int sw_pattern_find(SwPattern *self, const SwIndexedGame *game, SwPlacing *found)
{
    if (self->scan->is_fixed)
        return scan_batch(self, game, game->step_count, found);
    int earliest = -1;
    for (const SwForm *form = self->forms; form < self->forms + self->form_count; form++) {
        for (int top = form->origins.top; top < form->origins.top + form->origins.height && earliest != 0;
             top++) {
            for (guint32 lefts = find_lefts(sw_indexed_footprint(game), form, top); lefts;
                 lefts &= lefts - 1) {
                add_placing(self->scan, (SwPlacing){form, __builtin_ctz(lefts), top});
                if (self->scan->count == BATCH)
                    earliest = finish_batch(self, game, earliest, found);
            }
        }
    }
    return finish_batch(self, game, earliest, found);
}
