/* Takes a player through a course. The verdicts and the replies come from each step's own tree. */
#pragma once

#include "sw-course.h"
#include "sw-exercise.h"

#define SW_TYPE_TUTOR (sw_tutor_get_type())
G_DECLARE_FINAL_TYPE(SwTutor, sw_tutor, SW, TUTOR, SwExercise)

SwExercise *sw_tutor_new(const SwCourse *course, guint step, SwProgress *progress);

const SwCourse *sw_tutor_get_course(SwTutor *self);
guint sw_tutor_get_step(SwTutor *self);
void sw_tutor_go_to(SwTutor *self, guint step);
/* For a step that is inviting: the live game, which counts as having done the step. */
SwGame *sw_tutor_create_game(SwTutor *self);
