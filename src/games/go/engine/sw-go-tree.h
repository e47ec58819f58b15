/* The search tree: what is known of each move, and which to try next. It has no lock of its own. */
#pragma once

#include "sw-go-board.h"

#include <glib.h>

typedef struct SwGoNode SwGoNode;

typedef struct {
    SwGoNode *child; /* NULL until the move is tried */
    float prior;
    int point;
} SwGoEdge;

struct SwGoNode {
    SwGoEdge *edges; /* the most promising first; NULL until evaluated, and where the game is over */
    guint n_edges;
    guint visits;
    guint pending; /* threads that are on their way below this node */
    double weight; /* of the visits together */
    double win;    /* their weighted means, from Black's side */
    double score;
};

/* How the side to move weighs winning against points. */
typedef struct {
    int color;
    double usual_score; /* points matter most around this one */
    double score_scale;
    double score_weight;
} SwGoTaste;

/* What one visit found, from Black's side, and how much that counts. */
typedef struct {
    double win, score, weight;
} SwGoValue;

void sw_go_node_free(SwGoNode *node);
gsize sw_go_node_bytes(const SwGoNode *node);
gsize sw_go_tree_bytes(const SwGoNode *node);
/* Counts visits in, whose mean and joint weight are `value`. */
void sw_go_node_add_visits(SwGoNode *node, guint visits, SwGoValue value);

SwGoTaste sw_go_taste_at(const SwGoNode *root, const SwGoBoard *board);
/* For the side to move at the node's parent; winning is worth 1 more than losing. */
double sw_go_node_utility(const SwGoNode *node, const SwGoTaste *taste);
/* The edge that most deserves the next visit. */
SwGoEdge *sw_go_node_select(const SwGoNode *node, const SwGoTaste *taste);
/* How many more visits the move to play has than any other, or 0. */
guint sw_go_node_visit_lead(const SwGoNode *node, const SwGoTaste *taste);
/* Negative where `a` is the better move to play. Takes two edges and a taste. */
int sw_go_edge_compare(gconstpointer a, gconstpointer b, gpointer taste);

static inline guint sw_go_edge_visits(const SwGoEdge *edge)
{
    return edge->child ? edge->child->visits : 0;
}
