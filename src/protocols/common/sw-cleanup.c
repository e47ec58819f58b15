#include "sw-cleanup.h"

#include "sw-budget.h"
#include "sw-error.h"

/* Capturing dead stones takes little thought, and the first search has used the move's time. */
#define EXTRA_SEARCH_MS 200

G_DECLARE_FINAL_TYPE(SwCleanupEngine, sw_cleanup_engine, SW, CLEANUP_ENGINE, SwEngine)

struct _SwCleanupEngine {
    SwEngine parent_instance;
    SwEngine *engine;
};

G_DEFINE_FINAL_TYPE(SwCleanupEngine, sw_cleanup_engine, SW_TYPE_ENGINE)

static SwRequest *follow_up(const SwRequest *request)
{
    SwRequest *next = sw_request_new_like(request);
    next->limits = (SwLimits){.nodes = request->limits.nodes, .seed = request->limits.seed};
    if (request->limits.nodes == 0 || request->limits.clock.running)
        next->limits.move_ms =
            CLAMP(sw_budget_start(request, SW_USUAL_MOVES_LEFT).deadline / 8000, 1, EXTRA_SEARCH_MS);
    return next;
}

static GArray *list_attacks(const SwPosition *position, const SwPointSet *dead)
{
    SwColor opponent = sw_opponent(sw_position_turn(position).color);
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    GArray *attacks = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; i < count; i++) {
        gboolean touches = FALSE;
        SW_FOR_EACH_IN_SET (stone, dead)
            touches |= sw_position_point(position, stone) == opponent &&
                       ABS(sw_point_column(stone) - sw_point_column(moves[i].to)) +
                               ABS(sw_point_row(stone) - sw_point_row(moves[i].to)) ==
                           1;
        if (touches && !sw_move_is_pass(moves[i]))
            g_array_append_val(attacks, moves[i]);
    }
    return attacks;
}

/* NULL with no error where there is nothing to capture. */
static SwAnalysis *find_attack(SwEngine *engine, const SwRequest *request, GCancellable *cancellable,
                               GError **error)
{
    g_autoptr(SwRequest) question = follow_up(request);
    question->question = SW_ASK_DEAD_STONES;
    question->limits.nodes = 0;
    g_autoptr(SwAnalysis) verdict = sw_engine_search(engine, question, cancellable, error);
    if (!verdict)
        return NULL;
    g_autoptr(SwRequest) attack = follow_up(request);
    attack->allowed = list_attacks(request->position, &verdict->dead);
    return attack->allowed->len > 0 ? sw_engine_search(engine, attack, cancellable, error) : NULL;
}

static SwAnalysis *search(SwEngine *engine, SwRequest *request, GCancellable *cancellable, GError **error)
{
    SwCleanupEngine *self = SW_CLEANUP_ENGINE(engine);
    const SwConfig *config = &request->position->config;
    g_autoptr(SwAnalysis) answer = sw_engine_search(self->engine, request, cancellable, error);
    /* The cap ends a game in which stones are thrown in for ever against a group that lives. */
    if (!answer || request->question != SW_ASK_MOVE ||
        !sw_move_is_pass(sw_analysis_candidate(answer, 0)->line[0]) ||
        request->moves->len > (guint)(4 * config->width * config->height))
        return g_steal_pointer(&answer);

    g_autoptr(GError) failure = NULL;
    SwAnalysis *attack = find_attack(self->engine, request, cancellable, &failure);
    if (failure && !g_error_matches(failure, SW_ERROR, SW_ERROR_UNSUPPORTED)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    return attack ? attack : g_steal_pointer(&answer);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_CLEANUP_ENGINE(object)->engine);
    G_OBJECT_CLASS(sw_cleanup_engine_parent_class)->finalize(object);
}

static void sw_cleanup_engine_class_init(SwCleanupEngineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->search = search;
}

static void sw_cleanup_engine_init(SwCleanupEngine *self)
{
}

SwEngine *sw_cleanup_engine_new(SwEngine *engine)
{
    SwCleanupEngine *self = g_object_new(sw_cleanup_engine_get_type(), NULL);
    self->engine = g_object_ref(engine);
    return SW_ENGINE(self);
}
