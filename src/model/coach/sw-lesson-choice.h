/* Picks a review's lessons, and what each player did well. */
#pragma once

#include "sw-lesson.h"
#include "sw-record.h"

typedef struct {
    SwLesson lessons[SW_MAX_LESSONS]; /* the most useful first */
    guint count;
    const SwNode *praised[2]; /* by sw_side(); NULL where there is nothing to praise, or nobody */
} SwLessons;

/* Chooses them for the main line, and notes them in its assessments. */
void sw_record_choose_lessons(SwRecord *record);
/* Those that are noted. A review that was stored without any has them chosen here. */
SwLessons sw_record_get_lessons(const SwRecord *record);
