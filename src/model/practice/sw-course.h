/* The courses of data/courses/. docs/development/courses.md says how their steps are written. */
#pragma once

#include "sw-progress.h"

typedef struct {
    const SwVariant *variant;
    GPtrArray *steps; /* of SwRecord */
} SwCourse;

/* The one that teaches this variant, which may be a sister variant's; or NULL. It lasts for good. */
const SwCourse *sw_course_for(const SwVariant *variant);
/* These two are translated. */
char *sw_course_dup_title(const SwVariant *variant);
const char *sw_course_step_title(const SwCourse *course, guint step);

/* All of these are about the person who is playing. */
gboolean sw_course_is_done(const SwCourse *course, guint step, SwProgress *progress);
void sw_course_mark_done(const SwCourse *course, guint step, SwProgress *progress);
guint sw_course_count_done(const SwCourse *course, SwProgress *progress);
/* The step after the last one done. Past the end, the first that was skipped, or else the first of all. */
guint sw_course_find_next(const SwCourse *course, SwProgress *progress);
