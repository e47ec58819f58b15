#include "sw-bargain.h"

#include "sw-budget.h"
#include "sw-error.h"
#include "sw-random.h"

#include <math.h>

/* While more stones than this are still to be placed, later swaps make up for whatever is decided. */
#define STONES_FORESEEN 2
#define STONES_TRIED 6
#define STONES_LISTED 16
/* Offers take something from Black, so the stones worth trying for an even game leave Black a little ahead.
 */
#define PROMISING_CHANCE 0.55
#define HIGHEST_SENSIBLE_NUMBER 8
#define SPARE_OFFERS 3
#define LEAST_NODES 8000
/* An opening decides the game, so it gets the nodes of several moves. */
#define NODES_OF_MOVES 4

typedef struct {
    SwPoint point;
    double black_chance;
} Stone;

typedef struct {
    SwBargainers bargainers;
    SwRequest *request;
    GCancellable *cancellable;
    SwLimits limits;      /* of one search */
    GHashTable *rankings; /* of arrays of Stone, by the position's hash */
    guint stones_ahead;   /* of the request, in the position that is being weighed */
    GError *error;
} Weighing;

/* Set-up stones end any opening. Returns NULL where the engine cannot answer. */
static SwAnalysis *search(Weighing *self, SwEngine *engine, const SwPosition *position, GArray *allowed,
                          guint lines)
{
    g_autoptr(SwPosition) plain = sw_position_new_empty(&position->config);
    SW_FOR_EACH_POINT (point, &position->config)
        sw_position_set_point(plain, point, sw_position_point(position, point));
    sw_position_set_to_move(plain, sw_position_turn(position).color);

    g_autoptr(SwRequest) request = sw_request_new(plain);
    request->limits = self->limits;
    request->limits.lines = lines;
    request->allowed = allowed ? g_array_ref(allowed) : NULL;
    request->whole = self->request;
    if (self->error || sw_request_is_stopped(self->request)) {
        engine = self->bargainers.fallback;
        sw_request_stop(request);
    }
    g_autoptr(GError) error = NULL;
    SwAnalysis *analysis = sw_engine_search(engine, request, self->cancellable, &error);
    if (error && !self->error && !g_error_matches(error, SW_ERROR, SW_ERROR_UNSUPPORTED))
        self->error = g_steal_pointer(&error);
    return analysis;
}

static guint count_values(const SwAnalysis *analysis)
{
    guint count = 0;
    while (analysis && count < analysis->candidates->len &&
           !isnan(sw_analysis_candidate(analysis, count)->win_chance))
        count++;
    return count;
}

/* Black's chance if play simply went on. */
static double evaluate(Weighing *self, const SwPosition *position)
{
    SwEngine *engines[] = {self->bargainers.engine, self->bargainers.fallback};
    for (guint i = 0; i < G_N_ELEMENTS(engines); i++) {
        g_autoptr(SwAnalysis) analysis = search(self, engines[i], position, NULL, 1);
        if (count_values(analysis) > 0)
            return sw_analysis_candidate(analysis, 0)->win_chance;
    }
    return 0.5;
}

static SwPosition *dup_after(const SwPosition *position, SwDecision decision)
{
    SwPosition *after = sw_position_copy(position);
    if (decision.choice == SW_CHOICE_NONE)
        sw_position_play(after, sw_move_to((SwPoint)decision.argument));
    else
        sw_position_decide(after, decision);
    return after;
}

static double evaluate_stone(Weighing *self, const SwPosition *position, SwPoint point)
{
    g_autoptr(SwPosition) after = dup_after(position, (SwDecision){.argument = point});
    return evaluate(self, after);
}

/* One of each set of legal moves that make the same shape, drawn by the seed. */
static GArray *list_distinct(Weighing *self, const SwPosition *position)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    SwRandom random = {sw_mix(self->limits.seed) ^ sw_position_hash(position)};
    GArray *distinct = g_array_new(FALSE, FALSE, sizeof(SwMove));
    SwPointSet seen = {0};
    while (count > 0) {
        guint drawn = sw_random_below(&random, count);
        SwMove move = moves[drawn];
        moves[drawn] = moves[--count];
        if (sw_move_is_pass(move) || sw_point_set_has(&seen, move.to))
            continue;
        g_array_append_val(distinct, move);
        SwPointSet twins = position->config.variant->rules->find_twins(position, move.to);
        SW_FOR_EACH_IN_SET (twin, &twins)
            sw_point_set_add(&seen, twin);
    }
    return distinct;
}

static int compare_for_mover(gconstpointer first, gconstpointer second, gpointer mover)
{
    double lead = ((const Stone *)second)->black_chance - ((const Stone *)first)->black_chance;
    return ((lead > 0) - (lead < 0)) * (GPOINTER_TO_INT(mover) == SW_BLACK ? 1 : -1);
}

/* At least `count` distinct Stones, where there are so many, the mover's best first. */
static GArray *rank(Weighing *self, const SwPosition *position, guint count)
{
    guint64 key = sw_position_hash(position) + (sw_position_turn(position).offers_left > 0);
    GArray *stones = g_hash_table_lookup(self->rankings, &key);
    if (stones && stones->len >= count)
        return stones;
    g_autoptr(GArray) distinct = list_distinct(self, position);
    /* One search of many lines flatters some, so offers that are near at hand each get their own too. */
    gboolean checks_each = sw_position_turn(position).offers_left > 0 && self->stones_ahead <= 1;
    count = MIN(count + (checks_each ? SPARE_OFFERS : 0), distinct->len);
    if (stones && stones->len >= count)
        return stones;

    g_autoptr(SwAnalysis) own = search(self, self->bargainers.engine, position, distinct, count);
    gboolean is_enough = count_values(own) >= count;
    g_autoptr(SwAnalysis) analysis = is_enough
                                         ? g_steal_pointer(&own)
                                         : search(self, self->bargainers.fallback, position, distinct, count);
    stones = g_array_new(FALSE, FALSE, sizeof(Stone));
    for (guint i = 0; analysis && i < MIN(count, analysis->candidates->len); i++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, i);
        Stone stone = {candidate->line[0].to, isnan(candidate->win_chance) ? 0.5 : candidate->win_chance};
        if (checks_each)
            stone.black_chance = evaluate_stone(self, position, stone.point);
        g_array_append_val(stones, stone);
    }
    if (stones->len == 0)
        g_array_append_vals(stones, &(Stone){g_array_index(distinct, SwMove, 0).to, 0.5}, 1);
    g_array_sort_with_data(stones, compare_for_mover, GINT_TO_POINTER(sw_position_turn(position).color));
    g_hash_table_replace(self->rankings, g_memdup2(&key, sizeof key), stones);
    return stones;
}

static int compare_promise(gconstpointer first, gconstpointer second)
{
    double excess = fabs(((const Stone *)first)->black_chance - PROMISING_CHANCE) -
                    fabs(((const Stone *)second)->black_chance - PROMISING_CHANCE);
    return (excess > 0) - (excess < 0);
}

static void add(GArray *bargains, SwChoice choice, int argument)
{
    g_array_append_vals(bargains, &(SwBargain){{choice, argument}, 0.5, NAN}, 1);
}

/* Everything but a swap. */
static GArray *list_decisions(Weighing *self, const SwPosition *position)
{
    SwTurn turn = sw_position_turn(position);
    GArray *bargains = g_array_new(FALSE, FALSE, sizeof(SwBargain));
    if (turn.highest_number > 0) {
        /* From the highest, whose ranking serves the others. */
        for (int number = (int)MIN(turn.highest_number, HIGHEST_SENSIBLE_NUMBER); number > 0; number--)
            add(bargains, SW_CHOICE_NAME_NUMBER, number);
    } else if (turn.offers_left > 0) {
        GArray *stones = rank(self, position, turn.offers_left);
        for (guint i = 0; i < stones->len; i++)
            add(bargains, SW_CHOICE_OFFER, g_array_index(stones, Stone, i).point);
    } else if (turn.stones_to_settle > STONES_FORESEEN || turn.acts_for_other) {
        SwMove moves[SW_MAX_MOVES];
        for (guint i = 0, count = sw_position_legal_moves(position, moves); i < count; i++)
            add(bargains, SW_CHOICE_NONE, moves[i].to);
    } else {
        g_autoptr(GArray) stones =
            g_array_copy(rank(self, position, turn.swap_follows ? STONES_LISTED : STONES_TRIED));
        if (turn.swap_follows)
            g_array_sort(stones, compare_promise);
        for (guint i = 0; i < MIN(stones->len, STONES_TRIED); i++)
            add(bargains, SW_CHOICE_NONE, g_array_index(stones, Stone, i).point);
    }
    if (turn.choices & 1U << SW_CHOICE_OFFER_TEN)
        add(bargains, SW_CHOICE_OFFER_TEN, 0);
    return bargains;
}

static int compare_bargains(gconstpointer first, gconstpointer second)
{
    double lead = ((const SwBargain *)second)->chance - ((const SwBargain *)first)->chance;
    return (lead > 0) - (lead < 0);
}

static double value_last_offer(Weighing *self, const SwPosition *position)
{
    guint left = sw_position_turn(position).offers_left;
    GArray *stones = rank(self, position, left);
    return g_array_index(stones, Stone, MIN(left, stones->len) - 1).black_chance;
}

/* The weakest offer is kept, so one counts for no more than the weakest that must still be made. */
static double value_offer(Weighing *self, const SwPosition *position, SwPoint point)
{
    double weakest = value_last_offer(self, position);
    GArray *stones = rank(self, position, 1);
    SwPointSet twins = position->config.variant->rules->find_twins(position, point);
    for (guint i = 0; i < stones->len; i++)
        if (sw_point_set_has(&twins, g_array_index(stones, Stone, i).point))
            return MIN(g_array_index(stones, Stone, i).black_chance, weakest);
    return MIN(evaluate_stone(self, position, point), weakest);
}

static GArray *weigh(Weighing *self, const SwPosition *position, const SwDecision *chosen);

/* Black's chance once everything is decided well, whoever then holds Black. */
static double foresee(Weighing *self, const SwPosition *position)
{
    SwTurn turn = sw_position_turn(position);
    if (!turn.bargains ||
        (turn.stones_to_settle == 0 && turn.choices == 1U << SW_CHOICE_SWAP && !turn.offers_left))
        return evaluate(self, position);
    if (turn.offers_left > 0)
        return value_last_offer(self, position);
    g_autoptr(GArray) bargains = weigh(self, position, NULL);
    const SwBargain *best = &g_array_index(bargains, SwBargain, 0);
    /* Where a swap follows, the colours to come say nothing about who holds them now. */
    return turn.swap_follows && turn.highest_number == 0 ? sw_chance_for(turn.color, best->chance)
                                                         : best->black_chance;
}

static void appraise(Weighing *self, const SwPosition *position, SwBargain *bargain)
{
    SwTurn turn = sw_position_turn(position);
    g_autoptr(SwPosition) after = dup_after(position, bargain->decision);
    guint stones = bargain->decision.choice == SW_CHOICE_NONE;
    self->stones_ahead += stones;
    bargain->black_chance = bargain->decision.choice == SW_CHOICE_OFFER
                                ? value_offer(self, position, (SwPoint)bargain->decision.argument)
                                : foresee(self, after);
    self->stones_ahead -= stones;
    bargain->chance = turn.swap_follows && bargain->decision.choice != SW_CHOICE_OFFER_TEN
                          ? MIN(bargain->black_chance, 1 - bargain->black_chance)
                          : sw_chance_for(sw_turn_actor(turn), bargain->black_chance);
}

static GArray *weigh(Weighing *self, const SwPosition *position, const SwDecision *chosen)
{
    GArray *bargains = list_decisions(self, position);
    gboolean is_listed = !chosen || chosen->choice == SW_CHOICE_SWAP;
    for (guint i = 0; !is_listed && i < bargains->len; i++)
        is_listed = sw_decision_equal(g_array_index(bargains, SwBargain, i).decision, *chosen);
    if (!is_listed)
        add(bargains, chosen->choice, chosen->argument);
    for (guint i = 0; sw_position_turn(position).stones_to_settle <= STONES_FORESEEN && i < bargains->len;
         i++)
        appraise(self, position, &g_array_index(bargains, SwBargain, i));
    g_array_sort(bargains, compare_bargains);
    return bargains;
}

/* Roughly, and seldom too few. The earliest steps deserve little time. */
static guint count_searches(const SwPosition *position)
{
    SwTurn turn = sw_position_turn(position);
    if (turn.stones_to_settle > 0)
        return turn.stones_to_settle > STONES_FORESEEN ? STONES_TRIED : STONES_TRIED * STONES_LISTED;
    guint offers = MAX(turn.offers_left, MIN(turn.highest_number, HIGHEST_SENSIBLE_NUMBER));
    return offers > 0 ? 1 + offers + SPARE_OFFERS : MAX(sw_position_overlay(position).offers.count, 1);
}

static SwLimits share_limits(const SwRequest *request)
{
    const SwLimits *whole = &request->limits;
    guint searches = count_searches(request->position);
    SwLimits share = {.threads = whole->threads, .memory_bytes = whole->memory_bytes, .seed = whole->seed};
    if (whole->nodes > 0 || (whole->move_ms == 0 && !whole->clock.running))
        share.nodes = MAX(whole->nodes * MIN(NODES_OF_MOVES, searches) / searches, LEAST_NODES);
    if (whole->move_ms > 0 || whole->clock.running) {
        SwBudget budget = sw_budget_start(request, SW_USUAL_MOVES_LEFT);
        share.move_ms = MAX((whole->clock.running ? budget.target / 1000 : whole->move_ms) / searches, 1);
    }
    return share;
}

GArray *sw_bargains_weigh(SwBargainers bargainers, SwRequest *request, GCancellable *cancellable,
                          GError **error)
{
    const SwPosition *position = request->position;
    SwTurn turn = sw_position_turn(position);
    g_autoptr(GHashTable) rankings =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);
    Weighing weighing = {bargainers, request, cancellable, share_limits(request), rankings};
    g_autoptr(GArray) bargains = weigh(&weighing, position, bargainers.chosen);
    if (turn.choices & 1U << SW_CHOICE_SWAP) {
        SwBargain stay = g_array_index(bargains, SwBargain, 0);
        /* After a swap, nobody may offer ten. */
        if (stay.decision.choice == SW_CHOICE_OFFER_TEN)
            stay = g_array_index(bargains, SwBargain, 1);
        if (isnan(stay.black_chance))
            stay.chance = sw_chance_for(turn.color, evaluate(&weighing, position));
        g_array_append_vals(bargains, &(SwBargain){{SW_CHOICE_SWAP}, 1 - stay.chance, stay.black_chance}, 1);
        g_array_sort(bargains, compare_bargains);
    }
    if (weighing.error) {
        g_propagate_error(error, weighing.error);
        return NULL;
    }
    return g_steal_pointer(&bargains);
}
