#include "sw-go-tree.h"

#include <math.h>

/* In an even game, and in one so lopsided that the winning chance tells no moves apart. */
#define LEAST_SCORE_WEIGHT 0.2
#define MOST_SCORE_WEIGHT 0.8
#define EXPLORATION 0.65
#define UNTRIED_PENALTY 0.02
/* A move is played before one with e times its weight, if it has this much more utility. */
#define CONVINCING_UTILITY 0.14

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

void sw_go_node_add_visits(SwGoNode *node, guint visits, SwGoValue value)
{
    node->visits += visits;
    node->weight += value.weight;
    node->win += (value.win - node->win) * value.weight / node->weight;
    node->score += (value.score - node->score) * value.weight / node->weight;
}

SwGoTaste sw_go_taste_at(const SwGoNode *root, const SwGoBoard *board)
{
    double doubt = 4 * root->win * (1 - root->win);

    return (SwGoTaste){board->to_move, root->score, sqrt(sw_go_area(board)),
                       MOST_SCORE_WEIGHT - doubt * (MOST_SCORE_WEIGHT - LEAST_SCORE_WEIGHT)};
}

double sw_go_node_utility(const SwGoNode *node, const SwGoTaste *taste)
{
    double gain = (node->score - taste->usual_score) / taste->score_scale;

    return sw_go_sign(taste->color) * (node->win - 0.5 + taste->score_weight * gain / (1 + fabs(gain)));
}

/* PUCT. An untried move is taken to be somewhat worse than the position, the more so the more was tried. */
SwGoEdge *sw_go_node_select(const SwGoNode *node, const SwGoTaste *taste)
{
    double exploration = EXPLORATION * sqrt(node->weight + node->pending);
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
        double tries = child->weight + child->pending + 1;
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

static double merit_of(const SwGoNode *node, const SwGoTaste *taste)
{
    return sw_go_node_utility(node, taste) + CONVINCING_UTILITY * log(node->weight);
}

int sw_go_edge_compare(gconstpointer a, gconstpointer b, gpointer taste)
{
    const SwGoEdge *first = a;
    const SwGoEdge *second = b;
    double lead = sw_go_edge_visits(first) > 0 && sw_go_edge_visits(second) > 0
                      ? merit_of(first->child, taste) - merit_of(second->child, taste)
                      : (double)sw_go_edge_visits(first) - sw_go_edge_visits(second);

    if (lead == 0)
        lead = first->prior - second->prior;
    return (lead < 0) - (lead > 0);
}

guint sw_go_node_visit_lead(const SwGoNode *node, const SwGoTaste *taste)
{
    const SwGoEdge *best = node->edges;
    guint next = 0;

    for (const SwGoEdge *edge = node->edges + 1; edge < node->edges + node->n_edges; edge++) {
        bool is_better = sw_go_edge_compare(edge, best, (gpointer)taste) < 0;

        next = MAX(next, sw_go_edge_visits(is_better ? best : edge));
        best = is_better ? edge : best;
    }
    return MAX(sw_go_edge_visits(best), next) - next;
}
