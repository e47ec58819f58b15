/* The few things that each player should take from a reviewed game. They are chosen in model/coach. */
#pragma once

#include "sw-node.h"

#define SW_LESSONS_EACH 5
#define SW_MAX_LESSONS (2 * SW_LESSONS_EACH)
#define SW_MAX_LESSON_MOVES 32

typedef struct {
    const SwNode *node; /* the move that it shows, whose side it is for */
    const SwNode
        *moves[SW_MAX_LESSON_MOVES]; /* of the habit or the fight, that one too, as they were played */
    guint move_count;
} SwLesson;

/* The lesson that a node leads, by what the assessments of its line say. */
SwLesson sw_lesson_led_by(const SwNode *node);
/* Translated, like the texts below. */
const char *sw_lesson_title(const SwLesson *lesson);
/* A sentence on its other moves, or NULL where it has none. */
char *sw_lesson_dup_recurrence(const SwLesson *lesson);
/* Whole sentences: the reason, the better move, and how it recurred. */
char *sw_lesson_dup_text(const SwLesson *lesson, const SwConfig *config);

/* Stable, for programs: "only-move". NULL for SW_MERIT_NONE. */
const char *sw_merit_id(SwMerit merit);
/* A whole sentence, for a move that has a merit. */
char *sw_node_dup_praise(const SwNode *node, const SwConfig *config);
