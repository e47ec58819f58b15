/* The positions under review, what the engines said of them, and the assessments that follow from that. */
#pragma once

#include "sw-record.h"

/* The winning chance that a move gives up, from which on it gets each grade. */
#define SW_INACCURACY_LOSS 0.06
#define SW_MISTAKE_LOSS 0.12
#define SW_BLUNDER_LOSS 0.25

typedef enum {
    SW_LOOK_QUICK,
    SW_LOOK_FULL,
    SW_LOOK_CLOSE,
    SW_LOOK_OTHERS, /* at every move but the one that was played next */
    SW_LOOK_COUNT,
} SwLook;

/* One node of the line. */
typedef struct {
    SwNode *node;
    SwPosition *position;
    guint move_count;   /* how many there are to choose among here */
    gboolean judgeable; /* the node is one move, by the side to move in the stop before */
    SwAnalysis *analyses[SW_LOOK_COUNT];
    SwFact fact;       /* why the move was poor */
    gboolean bargains; /* the node is one step of an opening in which the players do */
    SwBargainGrade bargain;

    /* Set by sw_review_line_assess(). */
    SwValue value;
    gboolean has_hindsight;         /* the value owes something to what happened later */
    gboolean doubts_own_choice;     /* the engine's own move was played next, and turned out badly */
    gboolean was_decided;           /* the move could not have changed the result, so it shows no loss */
    const SwAnalysis *alternatives; /* where the best move here comes from; NULL where there is none */
} SwStop;

typedef struct {
    SwRecord *record; /* just the line, whose nodes take the assessments */
    SwStop *stops;
    guint length;
} SwReviewLine;

/* Copies the record up to `last`; the stops run from its ancestor `first`. */
void sw_review_line_init(SwReviewLine *line, const SwRecord *record, const SwNode *first, const SwNode *last);
void sw_review_line_clear(SwReviewLine *line);
/* Assesses every node anew, from the analyses so far. */
void sw_review_line_assess(SwReviewLine *line);
/* The most thorough analysis of all of a stop's moves, or NULL. */
const SwAnalysis *sw_stop_deepest(const SwStop *stop);
/* Grades a step from what sw_bargains_weigh() said of it and of the others. */
SwBargainGrade sw_grade_bargain(const GArray *bargains, SwDecision chosen);
/* An engine that only counts points gets a winning chance from them. */
SwValue sw_candidate_value(const SwCandidate *candidate);
