/*
 * Questions on the board, one after another. A move is a try, which gets a verdict and a reply. Its kinds
 * differ in where the questions and the verdicts come from. None changes a file.
 *
 * Signals:
 *   changed  anything that it has to show is different
 */
#pragma once

#include "sw-game.h"
#include "sw-hint.h"
#include "sw-status.h"

#define SW_TYPE_EXERCISE (sw_exercise_get_type())
G_DECLARE_DERIVABLE_TYPE(SwExercise, sw_exercise, SW, EXERCISE, GObject)

typedef enum {
    SW_EXERCISE_ASKING,
    SW_EXERCISE_CHECKING, /* a try is being judged, or answered */
    SW_EXERCISE_REFUTED,  /* a wrong try stands on the board, and its answer is played out */
    SW_EXERCISE_SOLVED,
    SW_EXERCISE_ANSWERED, /* the player asked for the answer */
    SW_EXERCISE_INVITING, /* the step is a real game, which has yet to be started */
    SW_EXERCISE_OVER,
} SwExerciseState;

typedef struct {
    SwExerciseState state;
    SwGame *game; /* each question has its own; NULL once it is over */
    SwPointSet hints, highlights;
    const SwNode *answered; /* an error whose better line is to be shown, or NULL */
    SwArea shown;
    gboolean has_tries, may_pass;
    gboolean may_explore; /* the verdict is given, and a move is no longer a try */
    gboolean has_failed;  /* at this question there was a wrong try, or the answer was given away */
} SwExerciseView;

/* How an exercise deals with the question at hand. */
typedef struct {
    SwExerciseView (*view)(SwExercise *self);
    /* Once it is over, the headline is its last word. */
    SwStatus (*describe)(SwExercise *self);
    /* These three come only while it is asking, though a move also in exploring, and the answer during a
     * check. */
    void (*try_move)(SwExercise *self, SwMove move);
    void (*give_hint)(SwExercise *self);
    void (*give_answer)(SwExercise *self);
    /* Takes back the last try, or hides the answer. */
    void (*ask_again)(SwExercise *self);
} SwAsking;

/* For an exercise whose questions can be chosen from a list. */
typedef struct {
    guint (*count)(SwExercise *self);
    guint (*find_current)(SwExercise *self);
    char *(*dup_title)(SwExercise *self, guint step);
    gboolean (*is_done)(SwExercise *self, guint step);
    void (*go_to)(SwExercise *self, guint step);
} SwSteps;

struct _SwExerciseClass {
    GObjectClass parent_class;

    SwAsking asking;
    void (*next)(SwExercise *self);
    /* How far it has got, after its name where it has no title. */
    char *(*dup_progress)(SwExercise *self);
    /* Only where it stands by itself, without a document. */
    char *(*dup_title)(SwExercise *self);
    const SwSteps *steps; /* or NULL */
};

SwExerciseView sw_exercise_view(SwExercise *self);
SwStatus sw_exercise_describe(SwExercise *self);
char *sw_exercise_dup_progress(SwExercise *self);
/* Both take NULL, and may give it. */
char *sw_exercise_dup_title(SwExercise *self);
const SwSteps *sw_exercise_get_steps(SwExercise *self);
/* Each of these does nothing where it makes no sense. */
void sw_exercise_try(SwExercise *self, SwMove move);
void sw_exercise_give_hint(SwExercise *self);
void sw_exercise_give_answer(SwExercise *self);
void sw_exercise_ask_again(SwExercise *self);
void sw_exercise_next(SwExercise *self);

/* The time between the moves that exercises play. Tests shorten it. */
guint sw_exercise_get_pace(void);
void sw_exercise_set_pace(guint milliseconds);
/* Takes the record, and seats the player against the coach. */
SwGame *sw_exercise_create_game(SwRecord *record, SwColor player);
