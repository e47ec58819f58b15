#include "sw-exercise.h"

#include <glib/gi18n.h>

static guint pace_ms = 700;

G_DEFINE_ABSTRACT_TYPE(SwExercise, sw_exercise, G_TYPE_OBJECT)

SwExerciseView sw_exercise_view(SwExercise *self)
{
    return SW_EXERCISE_GET_CLASS(self)->asking.view(self);
}

SwStatus sw_exercise_describe(SwExercise *self)
{
    return SW_EXERCISE_GET_CLASS(self)->asking.describe(self);
}

char *sw_exercise_dup_progress(SwExercise *self)
{
    return SW_EXERCISE_GET_CLASS(self)->dup_progress(self);
}

char *sw_exercise_dup_title(SwExercise *self)
{
    return self && SW_EXERCISE_GET_CLASS(self)->dup_title ? SW_EXERCISE_GET_CLASS(self)->dup_title(self)
                                                          : NULL;
}

const SwSteps *sw_exercise_get_steps(SwExercise *self)
{
    return self ? SW_EXERCISE_GET_CLASS(self)->steps : NULL;
}

void sw_exercise_try(SwExercise *self, SwMove move)
{
    SwExerciseView view = sw_exercise_view(self);
    if (view.state == SW_EXERCISE_ASKING || view.may_explore)
        SW_EXERCISE_GET_CLASS(self)->asking.try_move(self, move);
}

void sw_exercise_give_hint(SwExercise *self)
{
    if (sw_exercise_view(self).state == SW_EXERCISE_ASKING)
        SW_EXERCISE_GET_CLASS(self)->asking.give_hint(self);
}

void sw_exercise_give_answer(SwExercise *self)
{
    if (sw_exercise_view(self).state <= SW_EXERCISE_CHECKING)
        SW_EXERCISE_GET_CLASS(self)->asking.give_answer(self);
}

void sw_exercise_ask_again(SwExercise *self)
{
    if (sw_exercise_view(self).has_tries)
        SW_EXERCISE_GET_CLASS(self)->asking.ask_again(self);
}

void sw_exercise_next(SwExercise *self)
{
    g_autoptr(SwExercise) alive = g_object_ref(self);
    SW_EXERCISE_GET_CLASS(self)->next(alive);
}

guint sw_exercise_get_pace(void)
{
    return pace_ms;
}

void sw_exercise_set_pace(guint milliseconds)
{
    pace_ms = milliseconds;
}

SwGame *sw_exercise_create_game(SwRecord *record, SwColor player)
{
    record->root->content.to_move = player;
    memset(record->seats, 0, sizeof record->seats);
    sw_record_set_info(record, sw_info_name(player), _("You"));
    sw_record_set_info(record, sw_info_name(sw_opponent(player)), _("Coach"));
    return sw_game_new(record, SW_GAME_STUDY);
}

static void sw_exercise_class_init(SwExerciseClass *klass)
{
    g_signal_new("changed", SW_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_exercise_init(SwExercise *self)
{
}
