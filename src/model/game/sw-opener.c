#include "sw-opener.h"

#include "sw-bargain.h"
#include "sw-driver.h"
#include "sw-error.h"
#include "sw-random.h"

#include <math.h>

/* Decisions that fall short of the best by this share count as equal to it, and the seed picks one. */
#define VARIETY 0.06
#define FALLBACK_NODES 200000

G_DECLARE_FINAL_TYPE(SwOpener, sw_opener, SW, OPENER, SwEngine)

struct _SwOpener {
    SwEngine parent_instance;
    SwEngine *engine, *fallback;
};

G_DEFINE_FINAL_TYPE(SwOpener, sw_opener, SW_TYPE_ENGINE)

static gboolean is_stone(SwDecision decision)
{
    return decision.choice == SW_CHOICE_NONE || decision.choice == SW_CHOICE_OFFER;
}

/* Whether to swap is never left to chance, and neither is which offer to keep. */
static guint draw_bargain(const GArray *bargains, const SwRequest *request)
{
    const SwBargain *all = &g_array_index(bargains, SwBargain, 0);
    SwTurn turn = sw_position_turn(request->position);
    guint equals = 1;
    while (turn.swap_follows && equals < bargains->len &&
           all[equals].decision.choice == all->decision.choice &&
           all[equals].chance >= all->chance * (1 - VARIETY))
        equals++;
    SwRandom random = {sw_mix(request->limits.seed + 1) ^ sw_position_hash(request->position)};
    return sw_random_below(&random, equals);
}

static SwAnalysis *bargain(SwOpener *self, SwRequest *request, GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) bargains =
        sw_bargains_weigh((SwBargainers){self->engine, self->fallback}, request, cancellable, error);
    if (!bargains)
        return NULL;
    guint drawn = draw_bargain(bargains, request);
    SwBargain chosen = g_array_index(bargains, SwBargain, drawn);
    g_array_prepend_val(g_array_remove_index(bargains, drawn), chosen);

    SwAnalysis *analysis = sw_analysis_new();
    if (!is_stone(chosen.decision))
        analysis->decision = chosen.decision;
    for (guint i = 0; i < bargains->len; i++) {
        const SwBargain *other = &g_array_index(bargains, SwBargain, i);
        if (is_stone(other->decision))
            sw_analysis_add(analysis, sw_move_to((SwPoint)other->decision.argument))->win_chance =
                other->black_chance;
    }
    if (analysis->candidates->len == 0)
        sw_analysis_add(analysis, SW_PASS)->win_chance = chosen.black_chance;
    return analysis;
}

static SwAnalysis *ask(SwEngine *engine, const SwRequest *request, SwQuestion question, SwLimits limits,
                       GCancellable *cancellable, GError **error)
{
    g_autoptr(SwRequest) like = sw_request_new_like(request);
    like->question = question;
    like->limits = limits;
    like->whole = request;
    return sw_engine_search(engine, like, cancellable, error);
}

/* A program that knows no opening rule still has a view of the position. It cannot set an even one. */
static SwAnalysis *open_for_program(SwOpener *self, SwRequest *request, GCancellable *cancellable,
                                    GError **error)
{
    SwTurn turn = sw_position_turn(request->position);
    if (turn.choices) {
        SwAnalysis *view = ask(self->engine, request, SW_ASK_MOVE, request->limits, cancellable, error);
        if (!view)
            return NULL;
        double chance = sw_analysis_candidate(view, 0)->win_chance;
        view->decision.choice = chance > 0.5 ? SW_CHOICE_TAKE_BLACK : SW_CHOICE_TAKE_WHITE;
        if (!isnan(chance))
            return view;
        sw_analysis_unref(view);
    }
    return ask(self->fallback, request, SW_ASK_MOVE,
               (SwLimits){.nodes = FALLBACK_NODES, .seed = request->limits.seed}, cancellable, error);
}

static SwAnalysis *search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    SwOpener *self = SW_OPENER(engine);
    SwTurn turn = sw_position_turn(request->position);
    gboolean is_program = SW_IS_DRIVER(self->engine);
    if (turn.phase != SW_PHASE_OPENING || request->question != SW_ASK_MOVE || (!turn.bargains && !is_program))
        return sw_engine_search(self->engine, request, cancellable, error);

    if (is_program) {
        g_autoptr(GError) failure = NULL;
        SwAnalysis *own = ask(self->engine, request, SW_ASK_OPENING, request->limits, cancellable, &failure);
        if (!g_error_matches(failure, SW_ERROR, SW_ERROR_UNSUPPORTED)) {
            if (failure)
                g_propagate_error(error, g_steal_pointer(&failure));
            return own;
        }
    }
    return (turn.bargains ? bargain : open_for_program)(self, request, cancellable, error);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_OPENER(object)->engine);
    g_object_unref(SW_OPENER(object)->fallback);
    G_OBJECT_CLASS(sw_opener_parent_class)->finalize(object);
}

static void sw_opener_class_init(SwOpenerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->search = search;
    SW_ENGINE_CLASS(klass)->names_numbers = TRUE;
}

static void sw_opener_init(SwOpener *self)
{
}

SwEngine *sw_opener_new(SwEngine *engine, SwEngine *fallback)
{
    SwOpener *self = g_object_new(sw_opener_get_type(), NULL);
    self->engine = g_object_ref(engine);
    self->fallback = g_object_ref(fallback);
    return SW_ENGINE(self);
}
