#include "sw-series.h"

typedef struct {
    SwExercise *current;
    gboolean has_failed, has_solved;
} SwSeriesPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SwSeries, sw_series, SW_TYPE_EXERCISE)

static SwExercise *current_of(SwExercise *exercise)
{
    SwSeriesPrivate *private = sw_series_get_instance_private(SW_SERIES(exercise));
    return private->current;
}

static void on_changed(SwSeries *self, SwExercise *exercise)
{
    SwSeriesPrivate *private = sw_series_get_instance_private(self);
    SwSeriesClass *klass = SW_SERIES_GET_CLASS(self);
    SwExerciseView view = sw_exercise_view(exercise);
    if (view.has_failed && !private->has_failed && !private->has_solved) {
        private->has_failed = TRUE;
        if (klass->failed)
            klass->failed(self);
    }
    if (view.state == SW_EXERCISE_SOLVED && !private->has_solved) {
        private->has_solved = TRUE;
        klass->solved(self, private->has_failed);
    }
    g_signal_emit_by_name(self, "changed");
}

void sw_series_pose(SwSeries *self, SwExercise *exercise)
{
    SwSeriesPrivate *private = sw_series_get_instance_private(self);
    g_autoptr(SwExercise) former = private->current;
    *private = (SwSeriesPrivate){exercise};
    if (exercise)
        g_signal_connect_object(exercise, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_emit_by_name(self, "changed");
}

static SwExerciseView view(SwExercise *self)
{
    return current_of(self) ? sw_exercise_view(current_of(self)) : (SwExerciseView){SW_EXERCISE_OVER};
}

static SwStatus describe(SwExercise *self)
{
    return current_of(self) ? sw_exercise_describe(current_of(self))
                            : (SwStatus){SW_SERIES_GET_CLASS(self)->dup_last_word(SW_SERIES(self))};
}

static void try_move(SwExercise *self, SwMove move)
{
    sw_exercise_try(current_of(self), move);
}

static void give_hint(SwExercise *self)
{
    sw_exercise_give_hint(current_of(self));
}

static void give_answer(SwExercise *self)
{
    sw_exercise_give_answer(current_of(self));
}

static void ask_again(SwExercise *self)
{
    sw_exercise_ask_again(current_of(self));
}

static void dispose(GObject *object)
{
    SwSeriesPrivate *private = sw_series_get_instance_private(SW_SERIES(object));
    g_clear_object(&private->current);
    G_OBJECT_CLASS(sw_series_parent_class)->dispose(object);
}

static void sw_series_class_init(SwSeriesClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    SW_EXERCISE_CLASS(klass)->asking =
        (SwAsking){view, describe, try_move, give_hint, give_answer, ask_again};
}

static void sw_series_init(SwSeries *self)
{
}
