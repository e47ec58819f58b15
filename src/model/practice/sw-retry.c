#include "sw-retry.h"

#include "sw-review-tree.h"
#include "sw-script.h"

#include <glib/gi18n.h>

#define CHECK_MS 500

struct _SwRetry {
    SwExercise parent_instance;
    SwRecord *record;
    GPtrArray *errors; /* of the record's nodes */
    GPtrArray *engines;
    guint64 nodes;

    guint index, solved;
    SwExerciseState state;
    gboolean knows_answer; /* of the error at hand, which then counts no more */
    gboolean has_failed;
    SwGame *game;
    SwReview *check;
    char *objection;
    SwHint hint;
    SwPointSet refuted;
    SwNode *question;
    SwShownLine refutation;
    guint refutation_step, timeout;
};

G_DEFINE_FINAL_TYPE(SwRetry, sw_retry, SW_TYPE_EXERCISE)

const SwNode *sw_retry_get_error(SwRetry *self)
{
    return self->index < self->errors->len ? self->errors->pdata[self->index] : NULL;
}

/* Takes the objection. */
static void enter(SwRetry *self, SwExerciseState state, char *objection)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    if ((state == SW_EXERCISE_ASKING || state == SW_EXERCISE_ANSWERED) && self->question->first_child)
        sw_game_delete(self->game, self->question->first_child);
    if (self->game)
        sw_game_show_node(self->game, sw_game_get_head(self->game));
    self->state = state;
    self->solved += state == SW_EXERCISE_SOLVED && !self->knows_answer;
    self->has_failed |= state == SW_EXERCISE_REFUTED || state == SW_EXERCISE_ANSWERED;
    self->knows_answer |= state == SW_EXERCISE_SOLVED || state == SW_EXERCISE_ANSWERED;
    g_free(self->objection);
    self->objection = objection;
    g_signal_emit_by_name(self, "changed");
}

static void pose(SwRetry *self)
{
    const SwNode *error = sw_retry_get_error(self);
    g_clear_pointer(&self->check, sw_review_abandon);
    g_clear_object(&self->game);
    self->knows_answer = self->has_failed = FALSE;
    if (error) {
        self->game = sw_game_new(sw_record_copy_bare_line(self->record, error->parent), SW_GAME_STUDY);
        self->question = sw_game_get_head(self->game);
        self->hint = (SwHint){.idea = sw_node_topic(error), .move = error->assessment->line[0]};
    }
    enter(self, error ? SW_EXERCISE_ASKING : SW_EXERCISE_OVER, NULL);
}

/* The check is shallower than the review was, so it must also agree with what the review knows. */
static gboolean is_nearly_best(const SwNode *attempt, const SwNode *error)
{
    SwColor mover = error->content.mover;
    const SwAssessment *played = error->assessment, *tried = attempt->assessment;
    double chance = sw_chance_for(mover, tried->value.win_chance);
    double shortfall = sw_chance_for(mover, played->value.win_chance) + played->loss - chance;
    if (sw_node_had_forced_win(error))
        return tried->value.proven && chance == 1;
    /* In a decided game the chance tells no moves apart, so a try must deal with what was overlooked. */
    if (played->loss < SW_INACCURACY_LOSS &&
        (tried->points_lost > played->points_lost / 2 + 1 ||
         (sw_node_topic(error) && !sw_move_addresses(attempt->content.move, played->line[0], &played->fact))))
        return FALSE;
    return !sw_node_is_error(attempt) && shortfall < MAX(SW_INACCURACY_LOSS, played->loss / 2);
}

static char *object_to(const SwNode *attempt, const SwConfig *config)
{
    g_autofree char *move = sw_move_label(config, attempt->content.move);
    g_autofree char *reason = sw_node_is_error(attempt) ? sw_node_dup_reason(attempt, config) : NULL;
    if (reason)
        /* Translators: "Not H8. Allows a forced win in 7, starting at H9." */
        return g_strdup_printf(_("Not %s. %s."), move, reason);
    return g_strdup_printf(_("There is something better than %s."), move);
}

static gboolean play_refutation(gpointer data)
{
    SwRetry *self = data;
    if (self->record->config.variant->stones_flip)
        self->refuted = (SwPointSet){0};
    sw_game_show_node(self->game, sw_game_get_head(self->game));
    if (self->refutation_step < self->refutation.length &&
        sw_game_play(self->game, self->refutation.moves[self->refutation_step++], NULL))
        return G_SOURCE_CONTINUE;
    self->timeout = 0;
    return G_SOURCE_REMOVE;
}

static void refute(SwRetry *self, const SwNode *attempt)
{
    self->refuted = (SwPointSet){0};
    self->refutation = attempt->assessment ? sw_script_find_answer(attempt) : (SwShownLine){0};
    self->refutation_step = 0;
    for (guint i = 0; attempt->assessment && i < attempt->assessment->fact.point_count; i++)
        sw_point_set_add(&self->refuted, attempt->assessment->fact.points[i]);
    enter(self, SW_EXERCISE_REFUTED, object_to(attempt, &self->record->config));
    self->timeout = g_timeout_add(sw_exercise_get_pace(), play_refutation, self);
}

static void on_checked(SwRetry *self)
{
    g_autoptr(SwReview) check = g_steal_pointer(&self->check);
    const SwNode *attempt = sw_node_line_end(sw_review_get_record(check)->root);
    const SwNode *error = sw_retry_get_error(self);
    if (sw_review_get_error(check))
        enter(self, SW_EXERCISE_ASKING, g_strdup(sw_review_get_error(check)->message));
    else if (attempt->assessment && is_nearly_best(attempt, error))
        enter(self, SW_EXERCISE_SOLVED, NULL);
    else
        refute(self, attempt);
}

static void try_move(SwExercise *exercise, SwMove move)
{
    SwRetry *self = SW_RETRY(exercise);
    if (!sw_game_play(self->game, move, NULL))
        return;

    const SwNode *error = sw_retry_get_error(self), *attempt = sw_game_get_cursor(self->game);
    if (sw_move_equal(attempt->content.move, error->assessment->line[0])) {
        enter(self, SW_EXERCISE_SOLVED, NULL);
    } else if (sw_move_equal(attempt->content.move, error->content.move)) {
        self->has_failed = TRUE;
        enter(self, SW_EXERCISE_ASKING, g_strdup(_("That is the move that was played.")));
    } else {
        self->check = sw_review_start(sw_game_get_record(self->game), attempt->parent, attempt, self->engines,
                                      (SwReviewEffort){CHECK_MS, self->nodes, .glance = TRUE});
        g_signal_connect_swapped(self->check, "finished", G_CALLBACK(on_checked), self);
        enter(self, SW_EXERCISE_CHECKING, NULL);
    }
}

static void give_hint(SwExercise *exercise)
{
    SwRetry *self = SW_RETRY(exercise);
    self->hint.step = sw_hint_step_after(self->hint.step, self->hint.idea);
    if (self->hint.step == SW_HINT_MOVE)
        self->knows_answer = self->has_failed = TRUE;
    enter(self, SW_EXERCISE_ASKING, sw_hint_describe(&self->hint, &self->record->config));
}

static void give_answer(SwExercise *exercise)
{
    g_clear_pointer(&SW_RETRY(exercise)->check, sw_review_abandon);
    enter(SW_RETRY(exercise), SW_EXERCISE_ANSWERED, NULL);
}

static void ask_again(SwExercise *exercise)
{
    g_clear_pointer(&SW_RETRY(exercise)->check, sw_review_abandon);
    enter(SW_RETRY(exercise), SW_EXERCISE_ASKING, NULL);
}

static void next(SwExercise *exercise)
{
    SwRetry *self = SW_RETRY(exercise);
    self->index = MIN(self->index + 1, self->errors->len);
    pose(self);
}

static SwExerciseView view(SwExercise *exercise)
{
    SwRetry *self = SW_RETRY(exercise);
    return (SwExerciseView){
        .state = self->state,
        .game = self->game,
        .hints = self->state == SW_EXERCISE_ASKING
                     ? sw_hint_find_points(&self->hint, sw_game_get_head_position(self->game))
                     : (SwPointSet){{0}},
        .highlights = self->state == SW_EXERCISE_REFUTED ? self->refuted : (SwPointSet){{0}},
        .answered = self->state == SW_EXERCISE_ANSWERED ? sw_retry_get_error(self) : NULL,
        .has_tries = self->game && self->state != SW_EXERCISE_ASKING,
        .has_failed = self->has_failed,
        .may_pass = self->game && sw_position_turn(sw_game_get_head_position(self->game)).may_pass,
    };
}

static SwStatus describe_answer(SwRetry *self, const SwNode *error, const char *played)
{
    SwMove best = error->assessment->line[0];
    g_autofree char *better = sw_move_label(&self->record->config, best);
    g_autofree char *reason = sw_node_dup_reason(error, &self->record->config);
    /* Translators: "The move in the game was H8. Allows a forced win in 7, starting at H9." */
    SwStatus status = {.detail = g_strdup_printf(_("The move in the game was %s. %s."), played, reason)};
    if (self->state == SW_EXERCISE_ANSWERED)
        status.headline = g_strdup_printf(_("The best move is %s"), better);
    else if (sw_move_equal(sw_game_get_head(self->game)->content.move, best))
        status.headline = g_strdup(_("Yes, that is the best move"));
    else
        status.headline = g_strdup_printf(_("Good: that is about as strong as %s"), better);
    return status;
}

static SwStatus describe(SwExercise *exercise)
{
    SwRetry *self = SW_RETRY(exercise);
    const SwNode *error = sw_retry_get_error(self);
    if (!error)
        return (SwStatus){self->errors->len
                              ? g_strdup_printf(_("You found %u of %u"), self->solved, self->errors->len)
                              : g_strdup(_("No errors found"))};
    if (self->state == SW_EXERCISE_REFUTED)
        return (SwStatus){g_strdup(_("See what happens")), g_strdup(self->objection)};
    if (self->state == SW_EXERCISE_CHECKING)
        return (SwStatus){g_strdup(_("Checking your move…"))};

    g_autofree char *played = sw_move_label(&self->record->config, error->content.move);
    if (self->state != SW_EXERCISE_ASKING)
        return describe_answer(self, error, played);
    return (SwStatus){g_strdup(error->content.mover == SW_BLACK ? _("Find a better move for Black")
                                                                : _("Find a better move for White")),
                      self->objection ? g_strdup(self->objection)
                                      : g_strdup_printf(_("In the game, move %u was %s"),
                                                        sw_node_move_number(error), played)};
}

static char *dup_progress(SwExercise *exercise)
{
    SwRetry *self = SW_RETRY(exercise);
    g_autofree char *place = g_strdup_printf(_("%u of %u"), self->index + 1, self->errors->len);
    return self->errors->len == 1 ? g_strdup(_("Try It"))
                                  : g_strjoin(" · ", _("Learn From Your Mistakes"), place, NULL);
}

static void finalize(GObject *object)
{
    SwRetry *self = SW_RETRY(object);
    g_clear_pointer(&self->check, sw_review_abandon);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->game);
    g_free(self->objection);
    g_ptr_array_unref(self->engines);
    g_ptr_array_unref(self->errors);
    sw_record_free(self->record);
    G_OBJECT_CLASS(sw_retry_parent_class)->finalize(object);
}

static void sw_retry_class_init(SwRetryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SwExerciseClass *exercise_class = SW_EXERCISE_CLASS(klass);
    exercise_class->asking = (SwAsking){view, describe, try_move, give_hint, give_answer, ask_again};
    exercise_class->dup_progress = dup_progress;
    exercise_class->next = next;
}

static void sw_retry_init(SwRetry *self)
{
    self->errors = g_ptr_array_new();
    self->engines = g_ptr_array_new_with_free_func(g_object_unref);
}

static void collect_errors(SwRetry *self, SwColor side, SwGrade least)
{
    for (SwNode *node = self->record->root; node; node = node->first_child)
        if (sw_node_grade(node) >= least && (side == SW_EMPTY || node->content.mover == side))
            g_ptr_array_add(self->errors, node);
}

static SwRetry *create(const SwRecord *record, const SwNode *end, SwEngine *engine, guint64 nodes)
{
    SwRetry *self = g_object_new(SW_TYPE_RETRY, NULL);
    self->record = sw_record_copy_line(record, end);
    self->nodes = nodes;
    g_ptr_array_add(self->engines, g_object_ref(engine));
    return self;
}

SwExercise *sw_retry_new(const SwRecord *record, SwColor side, SwEngine *engine, guint64 nodes)
{
    g_return_val_if_fail(record && SW_IS_ENGINE(engine), NULL);
    SwRetry *self = create(record, sw_node_line_end(record->root), engine, nodes);
    collect_errors(self, side, SW_GRADE_MISTAKE);
    if (self->errors->len == 0)
        collect_errors(self, side, SW_GRADE_INACCURACY);
    pose(self);
    return SW_EXERCISE(self);
}

SwExercise *sw_retry_new_for_move(const SwRecord *record, const SwNode *error, SwEngine *engine,
                                  guint64 nodes)
{
    g_return_val_if_fail(record && sw_node_is_error(error) && SW_IS_ENGINE(engine), NULL);
    SwRetry *self = create(record, error, engine, nodes);
    g_ptr_array_add(self->errors, sw_node_line_end(self->record->root));
    pose(self);
    return SW_EXERCISE(self);
}
