#include "sw-review.h"

#include "sw-bargain.h"
#include "sw-error.h"
#include "sw-lesson-choice.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwReview {
    GObject parent_instance;
    SwReviewPlan plan;
    GPtrArray *idle_engines;
    GCancellable *cancellable;
    GError *error;
    gboolean running;
    guint errands;
};

G_DEFINE_FINAL_TYPE(SwReview, sw_review, G_TYPE_OBJECT)

typedef struct {
    SwReviewJob job;
    SwEngine *engine;
    SwMistake mistake; /* points into the plan, which changes none of that while it explains */
    SwFact fact;
    SwDecision chosen;
    SwBargainGrade bargain;
} Errand;

static void free_errand(gpointer data)
{
    Errand *errand = data;
    g_clear_pointer(&errand->job.request, sw_request_unref);
    g_clear_object(&errand->engine);
    g_free(errand);
}

static void grade_bargain(Errand *errand, GCancellable *cancellable, GError **error)
{
    SwRequest *request = errand->job.request;
    g_autoptr(SwEngine) built_in = request->position->config.variant->create_engine();
    g_autoptr(GArray) bargains = sw_bargains_weigh((SwBargainers){errand->engine, built_in, &errand->chosen},
                                                   request, cancellable, error);
    if (bargains)
        errand->bargain = sw_grade_bargain(bargains, errand->chosen);
}

static void run_errand(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
    Errand *errand = data;
    GError *error = NULL;
    SwAnalysis *analysis = NULL;
    if (errand->job.bargains)
        grade_bargain(errand, cancellable, &error);
    else if (errand->job.request)
        analysis = sw_engine_search(errand->engine, errand->job.request, cancellable, &error);
    else
        errand->fact = errand->mistake.before->config.variant->rules->explain(&errand->mistake);

    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, analysis, analysis ? (GDestroyNotify)sw_analysis_unref : NULL);
}

static void finish(SwReview *self)
{
    g_autoptr(SwReview) alive = g_object_ref(self);
    self->running = FALSE;
    g_cancellable_cancel(self->cancellable);
    g_ptr_array_set_size(self->idle_engines, 0);
    if (!self->plan.effort.glance)
        sw_record_choose_lessons(self->plan.line.record);
    g_signal_emit_by_name(alive, "finished");
}

static gboolean engine_gives_no_values(const SwReviewPlan *plan)
{
    gboolean answered = FALSE;
    for (guint i = 0; i < plan->line.length; i++) {
        const SwAnalysis *analysis = sw_stop_deepest(&plan->line.stops[i]);
        if (analysis && !isnan(sw_candidate_value(sw_analysis_candidate(analysis, 0)).win_chance))
            return FALSE;
        answered |= analysis != NULL;
    }
    return answered;
}

static void advance(SwReview *self);

static void on_errand_done(GObject *source, GAsyncResult *result, gpointer data)
{
    SwReview *self = SW_REVIEW(source);
    Errand *errand = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(SwAnalysis) analysis = g_task_propagate_pointer(G_TASK(result), &error);
    self->errands--;
    if (!self->running)
        return;
    /* Without a second opinion the review is only less sharp. */
    if (error && !(errand->job.look == SW_LOOK_OTHERS && error->code == SW_ERROR_UNSUPPORTED)) {
        self->error = g_steal_pointer(&error);
        finish(self);
        return;
    }

    if (errand->job.bargains)
        self->plan.line.stops[errand->job.stop].bargain = errand->bargain;
    if (!errand->job.request)
        self->plan.line.stops[errand->job.stop].fact = errand->fact;
    sw_review_plan_finish(&self->plan, &errand->job, analysis);
    g_ptr_array_add(self->idle_engines, g_steal_pointer(&errand->engine));
    advance(self);
    if (self->running)
        g_signal_emit_by_name(self, "progressed");
}

/* Whoever gives no rank is taken to be a match for the level that they chose. */
static double grade_of(const SwRecord *record, const SwPosition *position)
{
    SwTurn turn = sw_position_turn(position);
    const SwPlayer *opponent = &record->seats[sw_turn_seat(turn, sw_opponent(turn.color))];
    double grade = sw_grade_from_rank(record->info[sw_info_rank(turn.color)]);
    return isnan(grade) && opponent->kind == SW_PLAYER_LEVEL
               ? sw_player_level(opponent, record->config.variant).grade
               : grade;
}

static void start_errand(SwReview *self, const SwReviewJob *job)
{
    Errand *errand = g_new0(Errand, 1);
    self->errands++;
    errand->job = *job;
    errand->engine = g_ptr_array_steal_index(self->idle_engines, 0);
    errand->chosen = sw_content_decision(&self->plan.line.stops[job->stop].node->content);
    if (!job->request) {
        const SwStop *to = &self->plan.line.stops[job->stop], *from = to - 1;
        gboolean follows_opponent = from->node->content.mover == sw_opponent(to->node->content.mover);
        errand->mistake = (SwMistake){from->position,
                                      to->position,
                                      to->node->content.move,
                                      from->alternatives,
                                      to->alternatives,
                                      to->was_decided,
                                      grade_of(self->plan.line.record, from->position),
                                      follows_opponent ? &from->node->content.move : NULL};
    }
    g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_errand_done, NULL);
    g_task_set_source_tag(task, start_errand);
    g_task_set_task_data(task, errand, free_errand);
    g_task_run_in_thread(task, run_errand);
}

static void advance(SwReview *self)
{
    if (!self->running)
        return;
    SwReviewStage stage = self->plan.stage;
    SwReviewJob job;
    while (self->idle_engines->len > 0 && sw_review_plan_next(&self->plan, &job))
        start_errand(self, &job);

    if (self->plan.stage != stage && engine_gives_no_values(&self->plan))
        g_set_error_literal(
            &self->error, SW_ERROR, SW_ERROR_UNSUPPORTED,
            _("This engine gives neither winning chances nor scores, so it cannot judge moves"));
    if (self->error || self->plan.stage == SW_REVIEW_DONE)
        finish(self);
}

static gboolean begin(gpointer self)
{
    advance(self);
    return G_SOURCE_REMOVE;
}

SwReview *sw_review_start(const SwRecord *record, const SwNode *first, const SwNode *last, GPtrArray *engines,
                          SwReviewEffort effort)
{
    g_return_val_if_fail(record && first && last && engines && engines->len > 0, NULL);
    SwReview *self = g_object_new(SW_TYPE_REVIEW, NULL);
    sw_review_plan_init(&self->plan, record, first, last, effort);
    for (guint i = 0; i < engines->len; i++)
        g_ptr_array_add(self->idle_engines, g_object_ref(engines->pdata[i]));
    self->running = TRUE;
    g_idle_add_full(G_PRIORITY_DEFAULT, begin, g_object_ref(self), g_object_unref);
    return self;
}

void sw_review_cancel(SwReview *self)
{
    g_return_if_fail(SW_IS_REVIEW(self));
    if (self->running)
        finish(self);
}

void sw_review_abandon(SwReview *self)
{
    g_return_if_fail(SW_IS_REVIEW(self));
    self->running = FALSE;
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self);
}

gboolean sw_review_is_running(SwReview *self)
{
    return self->running;
}

gboolean sw_review_is_busy(SwReview *self)
{
    return self->errands > 0;
}

SwReviewStage sw_review_get_stage(SwReview *self)
{
    return self->plan.stage;
}

double sw_review_get_progress(SwReview *self)
{
    return sw_review_plan_progress(&self->plan);
}

const GError *sw_review_get_error(SwReview *self)
{
    return self->error;
}

const SwRecord *sw_review_get_record(SwReview *self)
{
    return self->plan.line.record;
}

static void finalize(GObject *object)
{
    SwReview *self = SW_REVIEW(object);
    sw_review_plan_clear(&self->plan);
    g_ptr_array_unref(self->idle_engines);
    g_object_unref(self->cancellable);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(sw_review_parent_class)->finalize(object);
}

static void sw_review_class_init(SwReviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("progressed", SW_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("finished", SW_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_review_init(SwReview *self)
{
    self->idle_engines = g_ptr_array_new_with_free_func(g_object_unref);
    self->cancellable = g_cancellable_new();
}
