#include "sw-budget.h"

/* Kept back from a clock, for the answer's way to whoever runs it. */
#define MIN_RESERVE_MS 30
#define MAX_RESERVE_MS 500

static gint64 less_reserve(gint64 milliseconds)
{
    return MAX(milliseconds - CLAMP(milliseconds / 10, MIN_RESERVE_MS, MAX_RESERVE_MS), 0);
}

static void spread_clock(SwBudget *budget, const SwTimeLeft *clock, guint moves_left)
{
    if (clock->period_ms == 0 && clock->period_moves > 0)
        moves_left = MIN(moves_left, clock->period_moves);
    gint64 main_ms = less_reserve(clock->main_ms);
    gint64 overtime_ms = less_reserve(clock->period_ms / MAX(clock->period_moves, 1));
    gint64 share_ms = MIN(main_ms / (MAX(moves_left, 1) + 2) + clock->increment_ms * 3 / 4, main_ms / 2);

    budget->target = (share_ms + overtime_ms / 2) * 1000;
    budget->deadline = (MIN(share_ms * 3, main_ms * 2 / 3) + overtime_ms) * 1000;
}

SwBudget sw_budget_start(const SwRequest *request, guint moves_left)
{
    const SwLimits *limits = &request->limits;
    SwBudget budget = {request, g_get_monotonic_time(), G_MAXINT64, G_MAXINT64};

    if (limits->clock.running)
        spread_clock(&budget, &limits->clock, moves_left);
    if (limits->move_ms > 0)
        budget.deadline = MIN(budget.deadline, limits->move_ms * 1000);
    return budget;
}

gint64 sw_budget_elapsed(const SwBudget *budget)
{
    return g_get_monotonic_time() - budget->started;
}

double sw_budget_share_spent(const SwBudget *budget, guint64 nodes)
{
    guint64 max_nodes = budget->request->limits.nodes;
    gint64 end = MIN(budget->target, budget->deadline);
    double of_nodes = max_nodes > 0 ? (double)nodes / (double)max_nodes : 0;
    double of_time = end != G_MAXINT64 ? (double)sw_budget_elapsed(budget) / (double)MAX(end, 1) : 0;
    return MIN(MAX(of_nodes, of_time), 1);
}

gboolean sw_budget_is_spent(const SwBudget *budget, guint64 nodes)
{
    const SwRequest *request = budget->request;
    return sw_request_is_stopped(request) || (request->limits.nodes > 0 && nodes >= request->limits.nodes) ||
           (budget->deadline != G_MAXINT64 && sw_budget_elapsed(budget) >= budget->deadline);
}

gboolean sw_budget_allows_depth(const SwBudget *budget, guint64 nodes, guint depth)
{
    guint max_depth = budget->request->limits.depth;
    return !sw_budget_is_spent(budget, nodes) && (max_depth == 0 || depth <= max_depth) &&
           sw_budget_elapsed(budget) < budget->target;
}
