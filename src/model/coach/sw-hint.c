#include "sw-hint.h"

#include "sw-notation.h"

#include <glib/gi18n.h>
#include <math.h>

#define AREA_SIDE 3

SwHintStep sw_hint_step_after(SwHintStep step, const SwTopic *idea)
{
    SwHintStep first = idea ? SW_HINT_IDEA : SW_HINT_AREA;
    return CLAMP(step + 1, first, SW_HINT_MOVE);
}

SwPointSet sw_hint_area(const SwPosition *position, SwPoint point)
{
    int shift = (int)(sw_position_hash(position) % (AREA_SIDE * AREA_SIDE));
    int left = MAX(MIN(sw_point_column(point) - shift % AREA_SIDE, position->config.width - AREA_SIDE), 0);
    int top = MAX(MIN(sw_point_row(point) - shift / AREA_SIDE, position->config.height - AREA_SIDE), 0);
    SwPointSet area = {0};
    SW_FOR_EACH_POINT (other, &position->config) {
        int across = sw_point_column(other) - left, down = sw_point_row(other) - top;
        if (across >= 0 && across < AREA_SIDE && down >= 0 && down < AREA_SIDE &&
            sw_position_point(position, other) == SW_EMPTY)
            sw_point_set_add(&area, other);
    }
    return area;
}

static gboolean has_point(const SwHint *hint)
{
    return hint->decision.choice < SW_CHOICE_SWAP && !sw_move_is_pass(hint->move);
}

SwPointSet sw_hint_find_points(const SwHint *hint, const SwPosition *position)
{
    SwPointSet points = {0};
    if (hint->step < SW_HINT_AREA || !has_point(hint))
        return points;
    if (hint->step == SW_HINT_AREA)
        return sw_hint_area(position, hint->move.to);
    sw_point_set_add(&points, hint->move.to);
    if (hint->move.from != SW_NO_POINT)
        sw_point_set_add(&points, hint->move.from);
    return points;
}

char *sw_hint_describe(const SwHint *hint, const SwConfig *config)
{
    if (hint->step == SW_HINT_NONE)
        return g_strdup(_("Looking for a good move…"));
    if (hint->step == SW_HINT_IDEA)
        return g_strdup(_(hint->idea->idea));
    if (hint->step == SW_HINT_AREA)
        return g_strdup(has_point(hint) ? _("A good move is on one of the ringed points.")
                                        : _("Is there anything left to play for?"));
    g_autofree char *label = hint->decision.choice >= SW_CHOICE_SWAP
                                 ? sw_decision_label(config, hint->decision)
                                 : sw_move_label(config, hint->move);
    return g_strdup_printf(_("Hint: %s"), label);
}

static int steps_between(SwPoint a, SwPoint b)
{
    return a == SW_NO_POINT || b == SW_NO_POINT
               ? G_MAXINT
               : MAX(ABS(sw_point_column(a) - sw_point_column(b)), ABS(sw_point_row(a) - sw_point_row(b)));
}

gboolean sw_move_addresses(SwMove move, SwMove better, const SwFact *fact)
{
    int least = steps_between(move.to, better.to);
    for (guint i = 0; i < fact->point_count; i++)
        least = MIN(least, steps_between(move.to, fact->points[i]));
    return least <= 1;
}

static SwMove find_farthest_move(const SwPosition *position, SwMove from)
{
    SwMove moves[SW_MAX_MOVES], farthest = from;
    for (guint i = sw_position_legal_moves(position, moves); i-- > 0;)
        if (!sw_move_is_pass(moves[i]) &&
            steps_between(moves[i].to, from.to) > steps_between(farthest.to, from.to))
            farthest = moves[i];
    return farthest;
}

static const SwTopic *find_idea(const SwPosition *position, const SwAnalysis *analysis, SwMove best)
{
    const SwRules *rules = position->config.variant->rules;
    SwMove idle = find_farthest_move(position, best);
    if (!rules->explain || sw_move_equal(idle, best))
        return NULL;
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_play(after, idle);
    SwFact fact =
        rules->explain(&(SwMistake){position, after, idle, analysis, .decided = TRUE, .grade = NAN});
    return fact.kind && fact.better.length > 0 && sw_move_addresses(best, fact.better.moves[0], &fact)
               ? fact.kind->topic
               : NULL;
}

typedef struct {
    SwPosition *position;
    SwAnalysis *analysis;
} Question;

static void free_question(gpointer data)
{
    Question *question = data;
    sw_position_free(question->position);
    sw_analysis_unref(question->analysis);
    g_free(question);
}

static void prepare(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Question *question = data;
    SwHint hint = {SW_HINT_MOVE, NULL, sw_analysis_candidate(question->analysis, 0)->line[0],
                   question->analysis->decision};
    if (sw_position_turn(question->position).phase != SW_PHASE_OPENING) {
        hint.idea = has_point(&hint) ? find_idea(question->position, question->analysis, hint.move) : NULL;
        hint.step = sw_hint_step_after(SW_HINT_NONE, hint.idea);
    }
    g_task_return_pointer(task, g_memdup2(&hint, sizeof hint), g_free);
}

void sw_hint_prepare_async(const SwPosition *position, SwAnalysis *analysis, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Question question = {sw_position_copy(position), sw_analysis_ref(analysis)};
    g_task_set_source_tag(task, sw_hint_prepare_async);
    g_task_set_task_data(task, g_memdup2(&question, sizeof question), free_question);
    g_task_run_in_thread(task, prepare);
}

SwHint sw_hint_prepare_finish(GAsyncResult *result)
{
    g_autofree SwHint *hint = g_task_propagate_pointer(G_TASK(result), NULL);
    return hint ? *hint : (SwHint){0};
}
