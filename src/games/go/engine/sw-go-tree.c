#include "sw-go-tree.h"

#include <math.h>

#define SCORE_WEIGHT 0.2
#define EXPLORATION 0.6
#define UNTRIED_PENALTY 0.12

void sw_go_node_free(SwGoNode *node)
{
    if (!node)
        return;
    for (guint i = 0; i < node->n_edges; i++)
        sw_go_node_free(node->edges[i].child);
    g_free(node->edges);
    g_free(node);
}

gsize sw_go_node_bytes(const SwGoNode *node)
{
    return sizeof(SwGoNode) + node->n_edges * sizeof(SwGoEdge);
}

gsize sw_go_tree_bytes(const SwGoNode *node)
{
    gsize bytes = sw_go_node_bytes(node);

    for (guint i = 0; i < node->n_edges; i++)
        bytes += node->edges[i].child ? sw_go_tree_bytes(node->edges[i].child) : 0;
    return bytes;
}

void sw_go_node_add_visit(SwGoNode *node, double win, double score)
{
    node->visits++;
    node->win += (win - node->win) / node->visits;
    node->score += (score - node->score) / node->visits;
}

double sw_go_node_utility(const SwGoNode *node, const SwGoTaste *taste)
{
    double gain = (node->score - taste->usual_score) / taste->score_scale;

    return sw_go_sign(taste->color) * (node->win - 0.5 + SCORE_WEIGHT * gain / (1 + fabs(gain)));
}

/* PUCT. An untried move is taken to be somewhat worse than the position, the more so the more was tried. */
SwGoEdge *sw_go_node_select(const SwGoNode *node, const SwGoTaste *taste)
{
    double exploration = EXPLORATION * sqrt(node->visits + node->pending);
    double own_utility = sw_go_node_utility(node, taste);
    SwGoEdge *best = node->edges;
    SwGoEdge *untried = NULL;
    double best_value = -INFINITY;
    double tried_prior = 0;

    for (SwGoEdge *edge = node->edges; edge < node->edges + node->n_edges; edge++) {
        const SwGoNode *child = edge->child;

        if (!child) {
            untried = untried ? untried : edge;
            continue;
        }
        /* A visit under way counts as a loss, so that threads spread out. */
        double tries = child->visits + child->pending + 1;
        double utility = child->visits > 0 ? sw_go_node_utility(child, taste) : own_utility - 1;
        double value = utility + (exploration * edge->prior - child->pending) / tries;

        tried_prior += edge->prior;
        if (value > best_value) {
            best_value = value;
            best = edge;
        }
    }
    if (untried &&
        own_utility - UNTRIED_PENALTY * sqrt(tried_prior) + exploration * untried->prior > best_value)
        return untried;
    return best;
}

guint sw_go_node_visit_lead(const SwGoNode *node)
{
    guint most = 0;
    guint next = 0;

    for (guint i = 0; i < node->n_edges; i++) {
        guint visits = sw_go_edge_visits(&node->edges[i]);

        next = MAX(next, MIN(most, visits));
        most = MAX(most, visits);
    }
    return most - next;
}

int sw_go_edge_compare(gconstpointer a, gconstpointer b, gpointer taste)
{
    const SwGoEdge *first = a;
    const SwGoEdge *second = b;
    double lead = (double)sw_go_edge_visits(first) - sw_go_edge_visits(second);

    if (lead == 0 && sw_go_edge_visits(first) > 0)
        lead = sw_go_node_utility(first->child, taste) - sw_go_node_utility(second->child, taste);
    if (lead == 0)
        lead = first->prior - second->prior;
    return (lead < 0) - (lead > 0);
}
