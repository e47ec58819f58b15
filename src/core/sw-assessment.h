/* What a review found at one node, and how that is put into words. */
#pragma once

#include "sw-fact.h"

#define SW_MAX_BETTER_LINE SW_MAX_SHOWN_LINE
#define SW_TURNING_POINTS 3

typedef struct SwNode SwNode;

typedef enum {
    SW_GRADE_NONE, /* no move, or none that could be judged */
    SW_GRADE_BEST,
    SW_GRADE_GOOD,
    SW_GRADE_INACCURACY,
    SW_GRADE_MISTAKE,
    SW_GRADE_BLUNDER,
    SW_GRADE_COUNT,
} SwGrade;

/* What was good about a move, the most praiseworthy last. */
typedef enum {
    SW_MERIT_NONE,
    SW_MERIT_PUNISHES,    /* the best answer to a mistake */
    SW_MERIT_ONLY_MOVE,   /* every other was a blunder */
    SW_MERIT_CARRIES_WIN, /* the first of a forced win that was played out to the end */
    SW_MERIT_COUNT,
} SwMerit;

/* How a position stands, from Black's side. */
typedef struct {
    double win_chance; /* NAN where unknown */
    double score;      /* NAN where unknown or meaningless */
    gboolean proven;
    gboolean exact; /* the score is proven too */
} SwValue;

/* Of a step in an opening where the players bargain. It is no lesson, and counts for no accuracy. */
typedef struct {
    SwGrade grade;
    double loss; /* of the player who decided, whichever colour they end with */
    SwDecision better;
} SwBargainGrade;

/* A plain value. */
typedef struct {
    SwValue value; /* after the node's move */
    SwGrade grade;
    double loss;                     /* the winning chance that the mover gave up */
    double points_lost;              /* 0 where the game has no score */
    SwMove line[SW_MAX_BETTER_LINE]; /* the best move in this one's place, and the play expected after it */
    guint line_length;
    SwFact fact; /* even without a kind, its punishment is the play expected after the move */
    SwMerit merit;
    guint lesson;          /* the rank of the lesson that the move belongs to, from 1; or 0 */
    gboolean leads_lesson; /* it is the move that the lesson shows */
    SwBargainGrade bargain;
} SwAssessment;

typedef struct {
    gboolean reviewed;                               /* some node of the main line has an assessment */
    double accuracy[2];                              /* by sw_side(), 0 to 1; NAN where no move was judged */
    guint counts[2][SW_GRADE_COUNT];                 /* by sw_side() and grade */
    const SwNode *turning_points[SW_TURNING_POINTS]; /* the costliest errors, in the order of play */
    guint turning_point_count;
    guint bargain_errors; /* which are in none of the above */
} SwVerdicts;

/* Stable, for programs: "blunder". NULL for SW_GRADE_NONE. */
const char *sw_grade_id(SwGrade grade);
/* For people, translated. */
const char *sw_grade_title(SwGrade grade);
/* "?!", "?" or "??", and "" for a move that is no error. */
const char *sw_grade_symbol(SwGrade grade);

SwGrade sw_node_grade(const SwNode *node);
/* That of its move, or of its step in an opening. */
SwGrade sw_node_any_grade(const SwNode *node);
/* A sentence about a poor step in an opening, or NULL. */
char *sw_node_dup_bargain_verdict(const SwNode *node, const SwConfig *config);
/* Whether the node's move is an inaccuracy or worse. */
gboolean sw_node_is_error(const SwNode *node);
/* What the reason for an error teaches, or NULL where it is only an amount. */
const SwTopic *sw_node_topic(const SwNode *node);
/* Whether the side that moved here is known to have had a forced win before it did. */
gboolean sw_node_had_forced_win(const SwNode *node);
/* For an error: a translated sentence without a final stop, from its fact or else from the numbers. */
char *sw_node_dup_reason(const SwNode *node, const SwConfig *config);
/* For an error: its grade, its reason and the better move. */
char *sw_node_dup_verdict(const SwNode *node, const SwConfig *config);

/* Whether any node of the main line from `root` is assessed. */
gboolean sw_line_is_reviewed(const SwNode *root);
/* Sums up the main line from `root`. */
SwVerdicts sw_verdicts_of(const SwNode *root);

static inline int sw_percent(double share)
{
    return (int)(share * 100 + 0.5);
}
