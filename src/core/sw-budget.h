/* Tells a search when to end. Read-only once started, so threads may share it. */
#pragma once

#include "sw-request.h"

/* For whoever must spread a clock without knowing the game. */
#define SW_USUAL_MOVES_LEFT 25

typedef struct {
    const SwRequest *request;
    gint64 started;  /* monotonic microseconds */
    gint64 target;   /* microseconds after which no new iteration is worth starting */
    gint64 deadline; /* microseconds after which the search must end */
} SwBudget;

/* `moves_left` is how many more moves the mover expects to make; it spreads a clock's time. */
SwBudget sw_budget_start(const SwRequest *request, guint moves_left);
gint64 sw_budget_elapsed(const SwBudget *budget);
/* How much of its nodes or its time the search has used, from 0 to 1; with no limit, 0. */
double sw_budget_share_spent(const SwBudget *budget, guint64 nodes);
/* Stopped, or out of nodes or time. Ask at least every millisecond or two. */
gboolean sw_budget_is_spent(const SwBudget *budget, guint64 nodes);
/* Whether to go on to `depth`. A search without iterations passes 0, to keep to a clock's target. */
gboolean sw_budget_allows_depth(const SwBudget *budget, guint64 nodes, guint depth);
