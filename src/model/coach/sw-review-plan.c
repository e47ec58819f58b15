#include "sw-review-plan.h"

#include "sw-lesson-choice.h"

#include <math.h>

#define QUICK_SHARE 0.1
#define CLOSE_SHARE 4.0
/* The last position before the game was provably decided is the one most worth solving. */
#define FRONTIER_SHARE 10.0
#define NEARLY_WON 0.9
#define POSITIONS_PER_CLOSE_LOOK 5
#define FEWEST_CLOSE_LOOKS 4
#define ONLY_MOVE_LOOKS 2 /* for each side */
/* A lesson that fails its check makes room for another, which the next round checks. */
#define MOST_CHECKS 4

/* The full looks at a short game share this much time, within the bounds below. */
#define SHORT_GAME_MS 9600
#define LEAST_MS 160
#define MOST_MS 400

#define ENGINE_MEMORY ((gsize)32 << 20)
#define EXPLAINED SW_LOOK_COUNT
#define PRESSED (SW_LOOK_COUNT + 1)
#define TO_CHECK (SW_LOOK_COUNT + 2)

void sw_review_plan_init(SwReviewPlan *plan, const SwRecord *record, const SwNode *first, const SwNode *last,
                         SwReviewEffort effort)
{
    *plan = (SwReviewPlan){.effort = effort, .stage = effort.glance ? SW_REVIEW_FULL : SW_REVIEW_QUICK};
    sw_review_line_init(&plan->line, record, first, last);
    guint length = plan->line.length;
    plan->asked = g_new0(guint8, length);
    if (!effort.nodes && !effort.milliseconds)
        plan->effort.milliseconds = CLAMP(SHORT_GAME_MS / length, LEAST_MS, MOST_MS);
    guint close_looks = MAX(length / POSITIONS_PER_CLOSE_LOOK, FEWEST_CLOSE_LOOKS);
    if (!effort.glance)
        plan->close_budget = FRONTIER_SHARE + CLOSE_SHARE * close_looks;
}

void sw_review_plan_clear(SwReviewPlan *plan)
{
    sw_review_line_clear(&plan->line);
    g_free(plan->asked);
}

static gboolean was_asked(const SwReviewPlan *plan, guint stop, guint look)
{
    return plan->asked[stop] >> look & 1;
}

static gboolean is_open(const SwReviewPlan *plan, guint stop, SwLook look)
{
    const SwStop *here = &plan->line.stops[stop];
    return !was_asked(plan, stop, look) && here->move_count > 0 && !here->value.proven;
}

static gboolean choose(SwReviewJob *job, guint stop, SwLook look, double share)
{
    *job = (SwReviewJob){stop, look, share};
    return TRUE;
}

static gboolean find_quick(const SwReviewPlan *plan, SwReviewJob *job)
{
    for (guint stop = 0; stop < plan->line.length; stop++)
        if (is_open(plan, stop, SW_LOOK_QUICK))
            return choose(job, stop, SW_LOOK_QUICK, QUICK_SHARE);
    return FALSE;
}

/* From the end, so that what is proven there spares the searches before it. */
static gboolean find_full(const SwReviewPlan *plan, SwReviewJob *job)
{
    for (guint stop = plan->line.length; stop-- > 0;)
        if (is_open(plan, stop, SW_LOOK_FULL))
            return choose(job, stop, SW_LOOK_FULL, 1);
    return FALSE;
}

/* Hindsight may have settled a value, but only a search of its own gives the line that explains it. */
static gboolean lacks_close_look(const SwReviewPlan *plan, guint stop)
{
    const SwAnalysis *deepest = sw_stop_deepest(&plan->line.stops[stop]);
    return !was_asked(plan, stop, SW_LOOK_CLOSE) && plan->line.stops[stop].move_count > 0 &&
           !(deepest && sw_analysis_candidate(deepest, 0)->proven);
}

/* Where only the win counts and it looks certain, a longer search often proves it. */
static gboolean smells_of_a_win(const SwStop *stop)
{
    SwColor mover = sw_position_turn(stop->position).color;
    return isnan(stop->value.score) && sw_chance_for(mover, stop->value.win_chance) >= NEARLY_WON;
}

static gboolean find_suspect(const SwReviewPlan *plan, SwReviewJob *job)
{
    double worst = 0;
    for (guint stop = 1; stop < plan->line.length; stop++) {
        const SwNode *node = plan->line.stops[stop].node;
        double suspicion = sw_node_is_error(node) ? sw_node_grade(node) + node->assessment->loss : 0;
        guint side = lacks_close_look(plan, stop) ? stop : stop - 1;
        if (suspicion > worst && lacks_close_look(plan, side)) {
            worst = suspicion;
            choose(job, side, SW_LOOK_CLOSE,
                   smells_of_a_win(&plan->line.stops[side]) ? FRONTIER_SHARE : CLOSE_SHARE);
        }
    }
    return worst > 0;
}

/* Whatever is left of the close looks goes to a missed win that the first of them could not quite prove. */
static gboolean find_unproven_win(const SwReviewPlan *plan, SwReviewJob *job)
{
    const SwStop *stops = plan->line.stops;
    double left = MIN(plan->close_budget - plan->close_spent, 2 * FRONTIER_SHARE);
    for (guint stop = plan->line.length - 1; left > FRONTIER_SHARE && stop-- > 0;)
        if (stops[stop].analyses[SW_LOOK_CLOSE] && !stops[stop].value.proven &&
            smells_of_a_win(&stops[stop]) && sw_node_is_error(stops[stop + 1].node) &&
            !was_asked(plan, stop, PRESSED))
            return choose(job, stop, SW_LOOK_CLOSE, left);
    return FALSE;
}

/* A best move that met a threat in an open game may have been the only one. */
static gboolean may_be_only_move(const SwStop *stop)
{
    const SwRules *rules = stop->position->config.variant->rules;
    SwFact threats[SW_MAX_THREATS];
    return sw_node_grade(stop[1].node) == SW_GRADE_BEST && stop->move_count > 1 && !stop[1].value.proven &&
           sw_chance_for(stop[1].node->content.mover, stop[1].value.win_chance) > SW_BLUNDER_LOSS &&
           rules->threats && rules->threats(stop->position, threats) > 0;
}

static gboolean find_only_move(const SwReviewPlan *plan, SwReviewJob *job)
{
    guint looks[2] = {0};
    for (guint stop = plan->line.length - 1; !plan->effort.glance && stop-- > 0;) {
        const SwStop *here = &plan->line.stops[stop];
        if (may_be_only_move(here) && looks[sw_side(here[1].node->content.mover)]++ < ONLY_MOVE_LOOKS &&
            !was_asked(plan, stop, SW_LOOK_OTHERS))
            return choose(job, stop, SW_LOOK_OTHERS, 1);
    }
    return FALSE;
}

static gboolean find_close(const SwReviewPlan *plan, SwReviewJob *job)
{
    const SwStop *stops = plan->line.stops;
    for (guint stop = plan->line.length; stop-- > 0;)
        if (stops[stop].doubts_own_choice && !was_asked(plan, stop, SW_LOOK_OTHERS))
            return choose(job, stop, SW_LOOK_OTHERS, 1);
    if (plan->close_spent >= plan->close_budget)
        return find_only_move(plan, job);
    for (guint stop = plan->line.length - 1; stop > 0; stop--)
        if (stops[stop].judgeable && stops[stop].value.proven && is_open(plan, stop - 1, SW_LOOK_CLOSE))
            return choose(job, stop - 1, SW_LOOK_CLOSE, FRONTIER_SHARE);
    return find_suspect(plan, job) || find_unproven_win(plan, job) || find_only_move(plan, job);
}

static gboolean find_unexplained(const SwReviewPlan *plan, SwReviewJob *job)
{
    for (guint stop = 1; plan->line.record->config.variant->rules->explain && stop < plan->line.length;
         stop++)
        if ((sw_node_is_error(plan->line.stops[stop].node) || plan->line.stops[stop].was_decided ||
             plan->line.stops[stop].bargains) &&
            !was_asked(plan, stop, EXPLAINED))
            return choose(job, stop, EXPLAINED, CLOSE_SHARE);
    return FALSE;
}

/* Lessons go to the moves that seem worst, and so attract the errors of a short search. Returns whether any
 * lacks a close look. */
static gboolean mark_lessons_to_check(SwReviewPlan *plan)
{
    SwLessons found = sw_record_get_lessons(plan->line.record);
    gboolean any = FALSE;
    for (guint stop = 0; stop < plan->line.length; stop++) {
        const SwNode *node = plan->line.stops[stop].node;
        for (guint i = 0; i < found.count && lacks_close_look(plan, stop); i++) {
            if (found.lessons[i].node == node || found.lessons[i].node == node->first_child) {
                plan->asked[stop] |= 1U << TO_CHECK;
                any = TRUE;
            }
        }
    }
    return any;
}

static gboolean find_check(const SwReviewPlan *plan, SwReviewJob *job)
{
    for (guint stop = 0; stop < plan->line.length; stop++)
        if (was_asked(plan, stop, TO_CHECK) && lacks_close_look(plan, stop))
            return choose(job, stop, SW_LOOK_CLOSE, CLOSE_SHARE);
    return FALSE;
}

/* Those of the moves into and out of a stop, which its new analysis outdates. */
static void forget_reasons(SwReviewPlan *plan, guint stop)
{
    for (guint i = stop; i < MIN(stop + 2, plan->line.length); i++) {
        plan->line.stops[i].fact = (SwFact){0};
        plan->asked[i] &= ~(1U << EXPLAINED);
    }
}

static void end_stage(SwReviewPlan *plan)
{
    if (plan->stage == SW_REVIEW_CHECKING)
        plan->stage = SW_REVIEW_EXPLAINING;
    else if (plan->stage != SW_REVIEW_EXPLAINING)
        plan->stage++;
    else if (!plan->effort.glance && plan->checks++ < MOST_CHECKS && mark_lessons_to_check(plan))
        plan->stage = SW_REVIEW_CHECKING;
    else
        plan->stage = SW_REVIEW_DONE;
}

static GArray *list_moves_but(const SwPosition *position, SwMove played)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    GArray *others = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; i < count; i++)
        if (!sw_move_equal(moves[i], played))
            g_array_append_val(others, moves[i]);
    return others;
}

static SwRequest *create_request(const SwReviewPlan *plan, const SwReviewJob *job)
{
    const SwStop *stop = &plan->line.stops[job->stop - (job->look == EXPLAINED)];
    SwRequest *request = sw_record_request_at(plan->line.record, stop->node);
    request->limits.memory_bytes = ENGINE_MEMORY;
    if (plan->effort.nodes)
        request->limits.nodes = (guint64)MAX((double)plan->effort.nodes * job->share, 1);
    else
        request->limits.move_ms = (gint64)MAX((double)plan->effort.milliseconds * job->share, 1);
    if (job->look == SW_LOOK_OTHERS)
        request->allowed = list_moves_but(stop->position, stop[1].node->content.move);
    return request;
}

gboolean sw_review_plan_next(SwReviewPlan *plan, SwReviewJob *job)
{
    static gboolean (*const finders[SW_REVIEW_DONE])(const SwReviewPlan *, SwReviewJob *) = {
        find_quick, find_full, find_close, find_unexplained, find_check};
    while (plan->stage < SW_REVIEW_DONE && !finders[plan->stage](plan, job)) {
        if (plan->running > 0)
            return FALSE;
        end_stage(plan);
    }
    if (plan->stage == SW_REVIEW_DONE)
        return FALSE;

    plan->asked[job->stop] |= 1U << (was_asked(plan, job->stop, job->look) ? PRESSED : job->look);
    plan->running++;
    if (plan->stage == SW_REVIEW_CLOSE)
        plan->close_spent += job->share;
    job->bargains = job->look == EXPLAINED && plan->line.stops[job->stop].bargains;
    if (job->look != EXPLAINED || job->bargains)
        job->request = create_request(plan, job);
    return TRUE;
}

static double share_used(const SwReviewEffort *effort, const SwAnalysis *analysis)
{
    return effort->nodes ? (double)analysis->nodes / (double)effort->nodes
                         : (double)analysis->microseconds / 1000 / (double)effort->milliseconds;
}

void sw_review_plan_finish(SwReviewPlan *plan, const SwReviewJob *job, SwAnalysis *analysis)
{
    plan->running--;
    if (analysis) {
        g_clear_pointer(&plan->line.stops[job->stop].analyses[job->look], sw_analysis_unref);
        plan->line.stops[job->stop].analyses[job->look] = sw_analysis_ref(analysis);
        /* A search that found its proof early leaves the rest of its share to others. */
        if (plan->stage == SW_REVIEW_CLOSE)
            plan->close_spent -= MAX(job->share - share_used(&plan->effort, analysis), 0);
        if (plan->stage == SW_REVIEW_CHECKING)
            forget_reasons(plan, job->stop);
    }
    sw_review_line_assess(&plan->line);
}

double sw_review_plan_progress(const SwReviewPlan *plan)
{
    if (plan->stage > SW_REVIEW_CLOSE)
        return 1;
    double done = MIN(plan->close_spent, plan->close_budget);
    for (guint stop = 0; stop < plan->line.length; stop++)
        done += QUICK_SHARE * !is_open(plan, stop, SW_LOOK_QUICK) + !is_open(plan, stop, SW_LOOK_FULL);
    return done / ((1 + QUICK_SHARE) * plan->line.length + plan->close_budget);
}
