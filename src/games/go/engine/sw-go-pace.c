#include "sw-go-pace.h"

#define MOST_VISITS 100000000
#define FORCED_NODES 16
/* What it spends, at most, on the replies to a pass that looks due. */
#define PASS_CHECK_NODES 500
#define PASS_CHECK_BUDGET 0.5
/* The runner-up would hardly get more than this share of the visits to come. */
#define RUNNER_UP_SHARE 0.5
/* At such a winning chance, a part of the budget is enough. */
#define SURE_WIN 0.98
#define SURE_WIN_BUDGET 0.2
#define SURE_WIN_NODES 200

/* With one move there is nothing to decide, unless it is the move's value that is wanted. */
static bool is_forced(const SwGoSearch *search)
{
    if (search->root->n_edges > 1 || search->request->allowed || search->nodes < FORCED_NODES)
        return false;
    return search->pass_advice != SW_GO_PASS_DUE || search->nodes >= PASS_CHECK_NODES ||
           sw_budget_share_spent(&search->budget, search->nodes) >= PASS_CHECK_BUDGET;
}

/* Spares a player the wait for an obvious move, or for any move of a game that is won. */
static bool is_decided(const SwGoSearch *search)
{
    if (!search->request->limits.move_only || search->pass_advice == SW_GO_PASS_DUE ||
        search->nodes < FORCED_NODES || search->nodes % FORCED_NODES)
        return false;

    double spent = sw_budget_share_spent(&search->budget, search->nodes);
    double nodes = (double)search->nodes;

    if (spent >= SURE_WIN_BUDGET && nodes >= SURE_WIN_NODES &&
        sw_chance_for((SwColor)search->taste.color, search->root->win) >= SURE_WIN)
        return true;
    return sw_go_node_visit_lead(search->root, &search->taste) * spent >
           RUNNER_UP_SHARE * nodes * (1 - spent);
}

bool sw_go_search_is_over(const SwGoSearch *search)
{
    return !sw_budget_allows_depth(&search->budget, search->nodes, search->depth + 1) ||
           search->bytes >= sw_go_tree_allowance(search->request) || is_forced(search) ||
           is_decided(search) || search->root->visits >= MOST_VISITS;
}
