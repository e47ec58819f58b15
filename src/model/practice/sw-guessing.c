#include "sw-guessing.h"

#include "sw-review-tree.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHECK_MS 300
#define FULL_MARKS 10
/* Falling so far short of the game's move, in winning chance or in points, earns nothing. */
#define WORTHLESS_LOSS 0.2
#define WORTHLESS_POINTS 8.0

struct _SwGuessing {
    SwExercise parent_instance;
    SwRecord *record;
    GPtrArray *engines;
    guint64 nodes;

    const SwNode *wanted; /* the record's move that is asked for; NULL once it is over */
    SwGame *game;
    SwNode *question;   /* the game's node before it */
    SwReview *check;    /* of the guess, and then of the game's move */
    SwAssessment guess; /* no grade until it is known */
    gboolean has_hint;
    guint asked, marks;
    char *remark; /* on the last guess */
};

G_DEFINE_FINAL_TYPE(SwGuessing, sw_guessing, SW_TYPE_EXERCISE)

static void pose(SwGuessing *self, const SwNode *wanted, gboolean is_on_board)
{
    self->wanted = wanted;
    self->has_hint = FALSE;
    self->guess.grade = SW_GRADE_NONE;
    if (!wanted || !is_on_board)
        g_clear_object(&self->game);
    if (wanted && !self->game) {
        SwRecord *line = sw_record_copy_bare_line(self->record, wanted->parent);
        sw_node_line_end(line->root)->content.to_move = wanted->content.mover;
        self->game = sw_game_new(line, SW_GAME_STUDY);
    }
    self->question = wanted ? sw_game_get_head(self->game) : NULL;
    g_signal_emit_by_name(self, "changed");
}

static gboolean replay(SwGuessing *self, const SwNode *node)
{
    return !sw_content_has_setup(&node->content) &&
           node->content.mover == sw_position_turn(sw_game_get_position(self->game)).color &&
           sw_game_play(self->game, node->content.move, NULL);
}

/* Takes the remark. The game's own moves take the guess's place, up to the player's next. */
static void award(SwGuessing *self, guint marks, char *remark)
{
    g_clear_pointer(&self->check, sw_review_abandon);
    self->asked++;
    self->marks += marks;
    g_free(self->remark);
    self->remark = remark;
    if (self->question->first_child)
        sw_game_delete(self->game, self->question->first_child);
    sw_game_show_node(self->game, self->question);
    const SwNode *node = self->wanted;
    gboolean is_on_board = TRUE;
    do {
        is_on_board = is_on_board && replay(self, node);
        node = node->first_child;
    } while (node &&
             (node->content.mover != self->wanted->content.mover || sw_move_is_pass(node->content.move)));
    pose(self, node,
         is_on_board && node &&
             sw_position_turn(sw_game_get_position(self->game)).color == node->content.mover);
}

static guint limit_marks(SwGuessing *self, guint marks)
{
    return self->has_hint ? marks / 2 : marks;
}

static void compare(SwGuessing *self, const SwAssessment *played)
{
    double shortfall = MAX((self->guess.loss - played->loss) / WORTHLESS_LOSS,
                           (self->guess.points_lost - played->points_lost) / WORTHLESS_POINTS);
    guint marks = limit_marks(self, (guint)CLAMP(round(FULL_MARKS * (1 - shortfall)), 0, FULL_MARKS));
    g_autofree char *guess = sw_move_label(&self->record->config, self->question->first_child->content.move);
    g_autofree char *move = sw_move_label(&self->record->config, self->wanted->content.move);
    gboolean is_better =
        shortfall <= 0 && self->guess.grade < played->grade && played->grade >= SW_GRADE_INACCURACY;
    award(self, marks,
          g_strdup_printf(is_better ? _("%s is better than the game’s %s: %u of %u.")
                                    : _("You chose %s, and the game had %s: %u of %u."),
                          guess, move, marks, FULL_MARKS));
}

static void on_checked(SwGuessing *self);

static void check(SwGuessing *self, const SwRecord *record, const SwNode *node)
{
    self->check = sw_review_start(record, node->parent, node, self->engines,
                                  (SwReviewEffort){CHECK_MS, self->nodes, .glance = TRUE});
    g_signal_connect_swapped(self->check, "finished", G_CALLBACK(on_checked), self);
}

static void on_checked(SwGuessing *self)
{
    g_autoptr(SwGuessing) alive = g_object_ref(self);
    g_autoptr(SwReview) review = g_steal_pointer(&self->check);
    const SwNode *node = sw_node_line_end(sw_review_get_record(review)->root);
    if (sw_node_grade(node) == SW_GRADE_NONE) {
        g_free(self->remark);
        self->remark = g_strdup(sw_review_get_error(review) ? sw_review_get_error(review)->message
                                                            : _("The engine could not weigh that move."));
        sw_game_delete(self->game, self->question->first_child);
        pose(alive, self->wanted, TRUE);
    } else if (self->guess.grade == SW_GRADE_NONE) {
        self->guess = *node->assessment;
        check(self, self->record, self->wanted);
    } else {
        compare(self, node->assessment);
    }
}

static void try_move(SwExercise *exercise, SwMove move)
{
    g_autoptr(SwGuessing) self = g_object_ref(SW_GUESSING(exercise));
    if (!sw_game_play(self->game, move, NULL))
        return;
    const SwNode *guess = sw_game_get_cursor(self->game);
    g_autofree char *label = sw_move_label(&self->record->config, guess->content.move);
    if (sw_move_equal(guess->content.move, self->wanted->content.move)) {
        guint marks = limit_marks(self, FULL_MARKS);
        award(self, marks, g_strdup_printf(_("Yes, the game had %s: %u of %u."), label, marks, FULL_MARKS));
    } else {
        check(self, sw_game_get_record(self->game), guess);
        g_signal_emit_by_name(self, "changed");
    }
}

static void give_hint(SwExercise *exercise)
{
    SW_GUESSING(exercise)->has_hint = TRUE;
    g_signal_emit_by_name(exercise, "changed");
}

static void give_answer(SwExercise *exercise)
{
    g_autoptr(SwGuessing) self = g_object_ref(SW_GUESSING(exercise));
    g_autofree char *label = sw_move_label(&self->record->config, self->wanted->content.move);
    award(self, 0, g_strdup_printf(_("The game had %s."), label));
}

static SwExerciseView view(SwExercise *exercise)
{
    SwGuessing *self = SW_GUESSING(exercise);
    SwExerciseView seen = {!self->game   ? SW_EXERCISE_OVER
                           : self->check ? SW_EXERCISE_CHECKING
                                         : SW_EXERCISE_ASKING,
                           self->game};
    if (seen.state == SW_EXERCISE_ASKING && self->has_hint && !sw_move_is_pass(self->wanted->content.move))
        seen.hints = sw_hint_area(sw_game_get_head_position(self->game), self->wanted->content.move.to);
    return seen;
}

static char *dup_score(SwGuessing *self)
{
    return g_strdup_printf(_("Your score is %u of %u"), self->marks, self->asked * FULL_MARKS);
}

static SwStatus describe(SwExercise *exercise)
{
    SwGuessing *self = SW_GUESSING(exercise);
    if (!self->game || self->check)
        return (SwStatus){self->check ? g_strdup(_("Checking your move…")) : dup_score(self)};
    return (SwStatus){
        g_strdup(self->wanted->content.mover == SW_BLACK ? _("Guess Black’s move") : _("Guess White’s move")),
        g_strdup(self->has_hint ? _("Try one of the ringed points") : self->remark)};
}

static char *dup_progress(SwExercise *exercise)
{
    g_autofree char *score = SW_GUESSING(exercise)->asked ? dup_score(SW_GUESSING(exercise)) : NULL;
    return g_strjoin(" · ", _("Guess the Move"), score, NULL);
}

static void finalize(GObject *object)
{
    SwGuessing *self = SW_GUESSING(object);
    g_clear_pointer(&self->check, sw_review_abandon);
    g_clear_object(&self->game);
    g_free(self->remark);
    g_ptr_array_unref(self->engines);
    sw_record_free(self->record);
    G_OBJECT_CLASS(sw_guessing_parent_class)->finalize(object);
}

static void sw_guessing_class_init(SwGuessingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_EXERCISE_CLASS(klass)->asking = (SwAsking){view, describe, try_move, give_hint, give_answer};
    SW_EXERCISE_CLASS(klass)->next = give_answer;
    SW_EXERCISE_CLASS(klass)->dup_progress = dup_progress;
}

static void sw_guessing_init(SwGuessing *self)
{
    self->engines = g_ptr_array_new_with_free_func(g_object_unref);
}

SwExercise *sw_guessing_new(const SwRecord *record, const SwNode *first, SwEngine *engine, guint64 nodes)
{
    SwGuessing *self = g_object_new(SW_TYPE_GUESSING, NULL);
    self->record = sw_record_copy_bare_line(record, sw_node_line_end((SwNode *)first));
    self->nodes = nodes;
    g_ptr_array_add(self->engines, g_object_ref(engine));
    const SwNode *wanted = self->record->root;
    for (const SwNode *node = first; node->parent; node = node->parent)
        wanted = wanted->first_child;
    pose(self, wanted, FALSE);
    return SW_EXERCISE(self);
}
