#include "sw-tutor.h"

#include "sw-profile.h"

#include <glib/gi18n.h>

struct _SwTutor {
    SwExercise parent_instance;
    const SwCourse *course;
    SwProgress *progress;
    guint step, timeout;

    SwExerciseState state;
    SwGame *game;
    SwColor pupil;
    const SwNode *reached; /* of the step's tree */
    const SwNode *told;    /* the last node on the way there that has a comment */
    GPtrArray *asked_at;   /* for each try, the node that it answered and the game's node there */
    SwHint hint;
};

G_DEFINE_FINAL_TYPE(SwTutor, sw_tutor, SW_TYPE_EXERCISE)

static const SwRecord *record_of(SwTutor *self)
{
    return self->course->steps->pdata[self->step];
}

static void enter(SwTutor *self, SwExerciseState state)
{
    self->state = state;
    self->hint = (SwHint){0};
    if (state == SW_EXERCISE_SOLVED)
        sw_course_mark_done(self->course, self->step, self->progress);
    g_signal_emit_by_name(self, "changed");
}

static void reach(SwTutor *self, const SwNode *node)
{
    self->reached = self->told = node;
    while (!self->told->content.extras->comment)
        self->told = self->told->parent;
}

static gboolean is_wrong(const SwNode *node)
{
    return sw_content_find_kept(&node->content, "BM") != NULL;
}

static void pose(SwTutor *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->game);
    g_ptr_array_set_size(self->asked_at, 0);
    if (self->step == self->course->steps->len) {
        enter(self, SW_EXERCISE_OVER);
        return;
    }
    const SwNode *root = record_of(self)->root;
    SwRecord *bare = sw_record_copy_line(record_of(self), root);
    self->pupil = root->first_child ? root->first_child->content.mover : SW_BLACK;
    g_clear_pointer(&sw_content_extras(&bare->root->content)->comment, g_free);
    g_clear_pointer(&sw_content_extras(&bare->root->content)->marks, g_array_unref);
    self->game = sw_exercise_create_game(bare, self->pupil);
    reach(self, root);
    enter(self, root->first_child ? SW_EXERCISE_ASKING : SW_EXERCISE_INVITING);
}

static gboolean play_node(SwTutor *self, const SwNode *node)
{
    sw_game_show_node(self->game, sw_game_get_head(self->game));
    if (node->content.mover != SW_EMPTY && !sw_game_play(self->game, node->content.move, NULL))
        return FALSE;
    if (node->content.extras->dead)
        sw_game_set_dead(self->game, node->content.extras->dead);
    if (sw_game_is_counting(self->game) && !node->first_child)
        sw_game_choose(self->game, SW_CHOICE_ACCEPT_COUNT);
    reach(self, node);
    return TRUE;
}

static void play_reply(gpointer data);

/* Only a right line stops for the player's moves. */
static void go_on(SwTutor *self, SwExerciseState state)
{
    const SwNode *next = self->reached->first_child;
    if (state == SW_EXERCISE_CHECKING && (!next || next->content.mover == self->pupil))
        state = next ? SW_EXERCISE_ASKING : SW_EXERCISE_SOLVED;
    else if (next)
        self->timeout = g_timeout_add_once(sw_exercise_get_pace(), play_reply, self);
    enter(self, state);
}

/* A try that no branch foresaw may have taken the point of the reply. */
static void play_reply(gpointer data)
{
    SwTutor *self = data;
    self->timeout = 0;
    if (play_node(self, self->reached->first_child))
        go_on(self, self->state);
}

static void note_try(SwTutor *self)
{
    g_ptr_array_add(self->asked_at, (gpointer)self->reached);
    g_ptr_array_add(self->asked_at, sw_game_get_head(self->game));
}

/* A last branch without a move stands for every other one. */
static void try_move(SwExercise *exercise, SwMove move)
{
    SwTutor *self = SW_TUTOR(exercise);
    SwJudgement judgement = sw_game_judge(self->game, move);
    const SwNode *branch = self->reached->first_child;
    while (branch->next_sibling && !sw_move_equal(branch->content.move, judgement.move))
        branch = branch->next_sibling;
    if (judgement.verdict == SW_ILLEGAL)
        return;
    note_try(self);
    sw_game_play(self->game, judgement.move, NULL);
    reach(self, branch);
    go_on(self, is_wrong(branch) ? SW_EXERCISE_REFUTED : SW_EXERCISE_CHECKING);
}

static void give_hint(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    self->hint.step = sw_hint_step_after(self->hint.step, NULL);
    self->hint.move = self->reached->first_child->content.move;
    g_signal_emit_by_name(exercise, "changed");
}

static void give_answer(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (self->state == SW_EXERCISE_ASKING)
        note_try(self);
    self->state = SW_EXERCISE_ANSWERED;
    play_reply(self);
}

static void ask_again(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    SwNode *question = g_ptr_array_steal_index(self->asked_at, self->asked_at->len - 1);
    g_clear_handle_id(&self->timeout, g_source_remove);
    reach(self, g_ptr_array_steal_index(self->asked_at, self->asked_at->len - 1));
    self->state = SW_EXERCISE_ASKING;
    sw_game_delete(self->game, question->first_child);
    sw_game_show_node(self->game, question);
    enter(self, SW_EXERCISE_ASKING);
}

void sw_tutor_go_to(SwTutor *self, guint step)
{
    self->step = MIN(step, self->course->steps->len);
    pose(self);
}

static void next(SwExercise *exercise)
{
    sw_tutor_go_to(SW_TUTOR(exercise), SW_TUTOR(exercise)->step + 1);
}

static gboolean expects_pass(const SwNode *question)
{
    for (const SwNode *branch = question->first_child; branch; branch = branch->next_sibling)
        if (branch->content.mover != SW_EMPTY && sw_move_is_pass(branch->content.move))
            return TRUE;
    return FALSE;
}

static SwExerciseView view(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    SwExerciseView seen = {self->state, self->game, .has_tries = self->asked_at->len > 0};
    if (!self->game)
        return seen;
    const GArray *marks = self->reached->content.extras->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        sw_point_set_add(mark->kind == SW_MARK_CIRCLE ? &seen.hints : &seen.highlights, mark->point);
    }
    seen.may_pass = self->state == SW_EXERCISE_ASKING && expects_pass(self->reached);
    if (self->hint.step != SW_HINT_NONE)
        seen.hints = sw_hint_find_points(&self->hint, sw_game_get_head_position(self->game));
    return seen;
}

/* A reply comes sooner than anybody can read, so its words are added to those on the try. */
static char *dup_words(SwTutor *self)
{
    GString *words = g_string_new(_(self->told->content.extras->comment));
    if (self->asked_at->len == 0 || self->state == SW_EXERCISE_ANSWERED)
        return g_string_free(words, FALSE);
    const SwNode *question = self->asked_at->pdata[self->asked_at->len - 2];
    guint depth = sw_node_move_number(question);
    for (const SwNode *node = self->told->parent; node && sw_node_move_number(node) > depth;
         node = node->parent)
        if (node->content.extras->comment)
            g_string_prepend(g_string_prepend_c(words, ' '), _(node->content.extras->comment));
    return g_string_free(words, FALSE);
}

static SwStatus describe(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    if (!self->game)
        return (SwStatus){g_strdup_printf(_("You have done %u of %u steps"),
                                          sw_course_count_done(self->course, self->progress),
                                          self->course->steps->len)};
    const char *headline = self->state == SW_EXERCISE_SOLVED    ? _("Well done!")
                           : self->state == SW_EXERCISE_REFUTED ? _("Not quite")
                           : self->state == SW_EXERCISE_ANSWERED
                               ? _("This is the answer")
                               : sw_course_step_title(self->course, self->step);
    return (SwStatus){self->hint.step != SW_HINT_NONE
                          ? sw_hint_describe(&self->hint, sw_game_get_config(self->game))
                          : g_strdup(headline),
                      dup_words(self)};
}

static char *dup_progress(SwExercise *exercise)
{
    SwTutor *self = SW_TUTOR(exercise);
    return g_strdup_printf(_("Step %u of %u"), self->step + 1, self->course->steps->len);
}

const SwCourse *sw_tutor_get_course(SwTutor *self)
{
    return self->course;
}

guint sw_tutor_get_step(SwTutor *self)
{
    return self->step;
}

static char *dup_title(SwExercise *exercise)
{
    return sw_course_dup_title(SW_TUTOR(exercise)->course->variant);
}

static guint count_steps(SwExercise *exercise)
{
    return SW_TUTOR(exercise)->course->steps->len;
}

static guint find_current(SwExercise *exercise)
{
    return SW_TUTOR(exercise)->step;
}

static char *dup_step_title(SwExercise *exercise, guint step)
{
    return g_strdup(sw_course_step_title(SW_TUTOR(exercise)->course, step));
}

static gboolean is_done(SwExercise *exercise, guint step)
{
    return sw_course_is_done(SW_TUTOR(exercise)->course, step, SW_TUTOR(exercise)->progress);
}

static void go_to(SwExercise *exercise, guint step)
{
    sw_tutor_go_to(SW_TUTOR(exercise), step);
}

static const SwSteps steps = {count_steps, find_current, dup_step_title, is_done, go_to};

SwGame *sw_tutor_create_game(SwTutor *self)
{
    g_return_val_if_fail(self->state == SW_EXERCISE_INVITING, NULL);
    SwRecord *record = sw_record_new_game(&record_of(self)->config);
    memcpy(record->seats, record_of(self)->seats, sizeof record->seats);
    sw_record_set_info(record, SW_INFO_BLACK_NAME, sw_profile_get_name());
    sw_course_mark_done(self->course, self->step, self->progress);
    return sw_game_new(record, SW_GAME_LIVE);
}

static void finalize(GObject *object)
{
    SwTutor *self = SW_TUTOR(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_object(&self->game);
    g_object_unref(self->progress);
    g_ptr_array_unref(self->asked_at);
    G_OBJECT_CLASS(sw_tutor_parent_class)->finalize(object);
}

static void sw_tutor_class_init(SwTutorClass *klass)
{
    SwExerciseClass *exercise_class = SW_EXERCISE_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    exercise_class->asking = (SwAsking){view, describe, try_move, give_hint, give_answer, ask_again};
    exercise_class->dup_progress = dup_progress;
    exercise_class->next = next;
    exercise_class->dup_title = dup_title;
    exercise_class->steps = &steps;
}

static void sw_tutor_init(SwTutor *self)
{
    self->asked_at = g_ptr_array_new();
}

SwExercise *sw_tutor_new(const SwCourse *course, guint step, SwProgress *progress)
{
    SwTutor *self = g_object_new(SW_TYPE_TUTOR, NULL);
    self->course = course;
    self->progress = g_object_ref(progress);
    sw_tutor_go_to(self, step);
    return SW_EXERCISE(self);
}
