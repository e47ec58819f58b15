/* Decides what a review looks at next. It runs nothing itself. */
#pragma once

#include "sw-review-line.h"

/* What a full look at one position may take; the other looks are fixed multiples of it. */
typedef struct {
    gint64 milliseconds; /* 0 suits it to the length of the game */
    guint64 nodes;       /* in place of time, so that a review on one engine repeats */
    gboolean glance;     /* one look at each position, for a move that somebody is waiting on */
} SwReviewEffort;

typedef enum {
    SW_REVIEW_QUICK,
    SW_REVIEW_FULL,
    SW_REVIEW_CLOSE,
    SW_REVIEW_EXPLAINING,
    SW_REVIEW_CHECKING, /* the lessons; what it looks at is then explained anew */
    SW_REVIEW_DONE,
} SwReviewStage;

typedef struct {
    guint stop;
    SwLook look;
    double share;       /* of a full look */
    SwRequest *request; /* owned; NULL where the job is to explain the stop's move */
    gboolean bargains;  /* it is to grade the stop's step of an opening, with a request for the stop before */
} SwReviewJob;

typedef struct {
    SwReviewLine line;
    SwReviewEffort effort;
    SwReviewStage stage;
    guint8 *asked; /* by stop: a bit for each look, and for the other jobs that it may get */
    guint running;
    guint checks;                     /* how many rounds of them the lessons have had */
    double close_budget, close_spent; /* in full looks */
} SwReviewPlan;

void sw_review_plan_init(SwReviewPlan *plan, const SwRecord *record, const SwNode *first, const SwNode *last,
                         SwReviewEffort effort);
void sw_review_plan_clear(SwReviewPlan *plan);
/* FALSE where nothing can start before the running jobs end, or the plan is done. */
gboolean sw_review_plan_next(SwReviewPlan *plan, SwReviewJob *job);
/* Ends a job, with the answer to its request if there is one. */
void sw_review_plan_finish(SwReviewPlan *plan, const SwReviewJob *job, SwAnalysis *analysis);
/* 0 to 1. */
double sw_review_plan_progress(const SwReviewPlan *plan);
