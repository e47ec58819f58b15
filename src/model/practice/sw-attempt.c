#include "sw-attempt.h"

#include "sw-trial.h"

#include <glib/gi18n.h>

typedef enum {
    ERRAND_JUDGE,
    ERRAND_HINT,
    ERRAND_ANSWER,
} ErrandKind;

/* What a thread is given. */
typedef struct {
    ErrandKind kind;
    SwPuzzle *puzzle; /* whose nodes the question points at */
    SwStage *question;
    SwDisguise disguise;
    SwMove move;
} Errand;

struct _SwAttempt {
    SwExercise parent_instance;
    SwPuzzle *puzzle;
    SwDisguise disguise;
    SwGame *game;
    GPtrArray *questions; /* those on the way here, the one at hand last */
    GPtrArray *asked_at;  /* the game's node for each */

    SwExerciseState state;
    GCancellable *errand;
    SwTrial *trial; /* the last; or NULL */
    guint played;   /* of its line */
    guint timeout, explored;
    SwHintStep hint;
    gboolean has_failed;
};

G_DEFINE_FINAL_TYPE(SwAttempt, sw_attempt, SW_TYPE_EXERCISE)

static SwStage *question_of(SwAttempt *self)
{
    return self->questions->pdata[self->questions->len - 1];
}

static void enter(SwAttempt *self, SwExerciseState state)
{
    self->state = state;
    self->has_failed |=
        state == SW_EXERCISE_REFUTED || state == SW_EXERCISE_ANSWERED || self->hint == SW_HINT_MOVE;
    g_signal_emit_by_name(self, "changed");
}

static void interrupt(SwAttempt *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_cancellable_cancel(self->errand);
    g_clear_object(&self->errand);
}

static void return_to_question(SwAttempt *self)
{
    SwNode *node = self->asked_at->pdata[self->asked_at->len - 1];
    interrupt(self);
    self->explored = 0;
    if (node->first_child)
        sw_game_delete(self->game, node->first_child);
    sw_game_show_node(self->game, node);
}

static void pose(SwAttempt *self, SwStage *question)
{
    g_ptr_array_add(self->questions, question);
    g_ptr_array_add(self->asked_at, sw_game_get_head(self->game));
    self->hint = SW_HINT_NONE;
    enter(self, SW_EXERCISE_ASKING);
}

static void show_marks(SwAttempt *self, const SwNode *told)
{
    const GArray *marks = told ? told->content.extras->marks : NULL;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        sw_game_toggle_mark(self->game, mark->point, mark->kind, mark->label);
    }
}

static void play_next(gpointer data);

static void go_on(SwAttempt *self)
{
    if (self->played < self->trial->line->len) {
        self->timeout = g_timeout_add_once(sw_exercise_get_pace(), play_next, self);
        return;
    }
    show_marks(self, self->trial->told);
    if (self->trial->next)
        pose(self, g_steal_pointer(&self->trial->next));
}

static void play_next(gpointer data)
{
    SwAttempt *self = data;
    self->timeout = 0;
    sw_game_show_node(self->game, sw_game_get_head(self->game));
    if (!sw_game_play(self->game, g_array_index(self->trial->line, SwMove, self->played++), NULL))
        self->played = self->trial->line->len;
    go_on(self);
}

static void free_errand(gpointer data)
{
    Errand *errand = data;
    sw_stage_free(errand->question);
    sw_puzzle_unref(errand->puzzle);
    g_free(errand);
}

static void run_errand(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Errand *errand = data;
    g_task_return_pointer(task,
                          errand->kind == ERRAND_JUDGE
                              ? sw_trial_judge(errand->question, errand->disguise, errand->move)
                              : sw_trial_answer(errand->question, errand->disguise),
                          (GDestroyNotify)sw_trial_free);
}

static void on_errand_done(GObject *source, GAsyncResult *result, gpointer data)
{
    static const SwExerciseState states[] = {[SW_RULED_WRONG] = SW_EXERCISE_REFUTED,
                                             [SW_RULED_UNSURE] = SW_EXERCISE_ASKING,
                                             [SW_RULED_RIGHT] = SW_EXERCISE_CHECKING,
                                             [SW_RULED_SOLVED] = SW_EXERCISE_SOLVED};
    SwTrial *trial = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!trial)
        return;
    g_autoptr(SwAttempt) self = g_object_ref(data);
    const Errand *errand = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->errand);
    sw_stage_free(question_of(self));
    self->questions->pdata[self->questions->len - 1] = sw_stage_copy(errand->question);
    self->trial = trial;
    self->played = 0;
    if (errand->kind == ERRAND_HINT || trial->kind == SW_RULED_UNSURE) {
        g_clear_pointer(&trial->words, g_free);
        return_to_question(self);
        enter(self, SW_EXERCISE_ASKING);
        return;
    }
    enter(self, errand->kind == ERRAND_ANSWER ? SW_EXERCISE_ANSWERED : states[trial->kind]);
    go_on(self);
}

static void send(SwAttempt *self, ErrandKind kind, SwMove move)
{
    Errand errand = {kind, sw_puzzle_ref(self->puzzle), sw_stage_copy(question_of(self)), self->disguise,
                     move};
    g_clear_pointer(&self->trial, sw_trial_free);
    self->errand = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->errand, on_errand_done, self);
    g_task_set_source_tag(task, send);
    g_task_set_task_data(task, g_memdup2(&errand, sizeof errand), free_errand);
    g_task_run_in_thread(task, run_errand);
    enter(self, SW_EXERCISE_CHECKING);
}

static void try_move(SwExercise *exercise, SwMove move)
{
    SwAttempt *self = SW_ATTEMPT(exercise);
    if (!sw_game_play(self->game, move, NULL))
        return;
    interrupt(self);
    if (self->state == SW_EXERCISE_ASKING) {
        send(self, ERRAND_JUDGE, sw_game_get_head(self->game)->content.move);
    } else {
        self->explored++;
        enter(self, self->state);
    }
}

static const SwTopic *topic_of(SwAttempt *self)
{
    return self->puzzle->theme && self->questions->len == 1 ? self->puzzle->theme->topics[0] : NULL;
}

static void give_hint(SwExercise *exercise)
{
    SwAttempt *self = SW_ATTEMPT(exercise);
    self->hint = sw_hint_step_after(self->hint, topic_of(self));
    if (question_of(self)->answer.length == 0 && !question_of(self)->has_sought_goal)
        send(self, ERRAND_HINT, SW_PASS);
    else
        enter(self, SW_EXERCISE_ASKING);
}

static void give_answer(SwExercise *exercise)
{
    return_to_question(SW_ATTEMPT(exercise));
    send(SW_ATTEMPT(exercise), ERRAND_ANSWER, SW_PASS);
}

static void ask_again(SwExercise *exercise)
{
    SwAttempt *self = SW_ATTEMPT(exercise);
    if (self->explored > 0) {
        self->explored--;
        sw_game_delete(self->game, sw_game_get_head(self->game));
        enter(self, self->state);
        return;
    }
    if (self->state == SW_EXERCISE_ASKING) {
        sw_stage_free(g_ptr_array_steal_index(self->questions, self->questions->len - 1));
        g_ptr_array_set_size(self->asked_at, (int)self->questions->len);
    }
    return_to_question(self);
    g_clear_pointer(&self->trial, sw_trial_free);
    self->hint = SW_HINT_NONE;
    enter(self, SW_EXERCISE_ASKING);
}

/* Its move is a pass where none is known. */
static SwHint find_hint(SwAttempt *self)
{
    const SwStage *question = question_of(self);
    return (SwHint){
        self->hint, topic_of(self),
        question->answer.length > 0
            ? sw_disguise_move(self->disguise, &question->position->config, question->answer.moves[0])
            : SW_PASS};
}

static SwArea find_area(SwAttempt *self)
{
    SwArea area = sw_disguise_area(self->disguise, sw_game_get_config(self->game), self->puzzle->shown);
    for (const SwNode *node = sw_game_get_head(self->game); node->parent; node = node->parent)
        if (!sw_move_is_pass(node->content.move) && !sw_area_has(area, node->content.move.to))
            return (SwArea){0};
    SwMove answer = find_hint(self).move;
    return sw_move_is_pass(answer) || sw_area_has(area, answer.to) ? area : (SwArea){0};
}

static SwExerciseView view(SwExercise *exercise)
{
    SwAttempt *self = SW_ATTEMPT(exercise);
    SwExerciseView seen = {self->state,
                           self->game,
                           .shown = find_area(self),
                           .has_failed = self->has_failed,
                           .has_tries = self->state != SW_EXERCISE_ASKING || self->questions->len > 1,
                           .may_explore =
                               self->state == SW_EXERCISE_SOLVED || self->state == SW_EXERCISE_ANSWERED};
    SwHint hint = find_hint(self);
    if (self->state == SW_EXERCISE_REFUTED)
        seen.highlights = self->trial->lit;
    if (self->state != SW_EXERCISE_ASKING)
        return seen;
    if (self->puzzle->goal.kind)
        seen.highlights = sw_stage_find_stones(question_of(self), self->disguise);
    seen.hints = sw_hint_find_points(&hint, sw_game_get_head_position(self->game));
    return seen;
}

static char *dup_prompt(SwAttempt *self)
{
    const char *comment =
        self->puzzle->goal.kind ? NULL : self->puzzle->record->root->content.extras->comment;
    SwHint hint = find_hint(self);
    if (self->trial && self->trial->kind == SW_RULED_UNSURE && self->hint == SW_HINT_NONE)
        return g_strdup(question_of(self)->node
                            ? _("The file does not have that move, and the solver is unsure of it.")
                            : _("The solver cannot tell whether that move works."));
    if (self->hint >= SW_HINT_AREA && question_of(self)->answer.length == 0)
        return g_strdup(_("The solver found no answer"));
    if (self->hint != SW_HINT_NONE)
        return sw_hint_describe(&hint, sw_game_get_config(self->game));
    if (self->questions->len > 1)
        return g_strdup(_("Right so far. What now?"));
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    return comment ? g_regex_replace_literal(spaces, comment, -1, 0, " ", 0, NULL) : NULL;
}

static SwStatus describe(SwExercise *exercise)
{
    SwAttempt *self = SW_ATTEMPT(exercise);
    SwColor player = sw_game_get_record(self->game)->root->content.to_move;
    if (self->state <= SW_EXERCISE_CHECKING)
        return (SwStatus){sw_goal_dup_task(self->puzzle->goal.kind, player),
                          self->state == SW_EXERCISE_ASKING ? dup_prompt(self)
                          : self->errand                    ? g_strdup(_("Reading…"))
                                                            : NULL};
    if (self->state == SW_EXERCISE_ANSWERED && self->trial->line->len == 0)
        return (SwStatus){g_strdup(_("The solver found no answer")),
                          g_strdup(_("The file has none either."))};

    const char *headline = self->state == SW_EXERCISE_SOLVED    ? _("Well done!")
                           : self->state == SW_EXERCISE_REFUTED ? _("Not quite")
                                                                : _("This is the answer");
    const char *words = self->trial->words                   ? self->trial->words
                        : self->state == SW_EXERCISE_REFUTED ? _("See what happens")
                        : sw_game_is_finished(self->game)    ? ""
                                                             : _("You can play on for both sides.");
    return (SwStatus){g_strdup(headline),
                      g_strjoin(" ", words,
                                self->trial->proven ? NULL : _("This is the solver’s guess, and not proven."),
                                NULL)};
}

static void finalize(GObject *object)
{
    SwAttempt *self = SW_ATTEMPT(object);
    interrupt(self);
    g_clear_pointer(&self->trial, sw_trial_free);
    g_ptr_array_unref(self->questions);
    g_ptr_array_unref(self->asked_at);
    g_object_unref(self->game);
    sw_puzzle_unref(self->puzzle);
    G_OBJECT_CLASS(sw_attempt_parent_class)->finalize(object);
}

static void sw_attempt_class_init(SwAttemptClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_EXERCISE_CLASS(klass)->asking =
        (SwAsking){view, describe, try_move, give_hint, give_answer, ask_again};
}

static void sw_attempt_init(SwAttempt *self)
{
    self->questions = g_ptr_array_new_with_free_func((GDestroyNotify)sw_stage_free);
    self->asked_at = g_ptr_array_new();
}

SwExercise *sw_attempt_new(SwPuzzle *puzzle, SwDisguise disguise)
{
    SwAttempt *self = g_object_new(SW_TYPE_ATTEMPT, NULL);
    SwStage *question = sw_stage_new(puzzle);
    g_autoptr(SwPosition) shown = sw_disguise_position(disguise, question->position);
    self->puzzle = sw_puzzle_ref(puzzle);
    self->disguise = disguise;
    self->game = sw_exercise_create_game(sw_record_new_from_position(shown), sw_position_turn(shown).color);
    show_marks(self, puzzle->record->root);
    pose(self, question);
    return SW_EXERCISE(self);
}
