#include "sw-go-appraisal.h"

#include "sw-go-network.h"
#include "sw-go-tree.h"

#include <math.h>

enum {
    MARGIN = 5, /* of the smaller board on which the network is faster */
    MOST_DEPTH = 40,
};

/* These are in points. A problem's first move is seldom a likely one, so the root looks further afield. */
#define EXPLORATION 8.0
#define ROOT_EXPLORATION 32.0
#define UNTRIED_PENALTY 1.6

#define POLICY_POWER 0.7F
#define PASS_PRIOR 0.05F
#define FAVOURED_PRIOR 0.1F
/* A move counts by this power of its visits, so that a position is worth nearly what its best move is. */
#define VISITS_POWER 1.5

struct SwGoAppraisal {
    const SwGoBoard *whole;
    SwGoBoard board;
    int left, top;
    SwGoSet region;
    SwGoNetwork *network;
    SwGoNode *root; /* in a node, `win` holds the network's own score */
};

static int to_whole(const SwGoAppraisal *self, int point)
{
    return sw_go_point(self->whole, sw_go_column(&self->board, point) + self->left,
                       sw_go_row(&self->board, point) + self->top);
}

static void crop(SwGoAppraisal *self, const SwGoBoard *whole)
{
    int left = whole->width, top = whole->height, right = -1, bottom = -1;

    SW_GO_FOR_EACH_POINT (whole, point) {
        if (sw_go_color(whole, point) == SW_GO_EMPTY)
            continue;
        left = MIN(left, sw_go_column(whole, point));
        right = MAX(right, sw_go_column(whole, point));
        top = MIN(top, sw_go_row(whole, point));
        bottom = MAX(bottom, sw_go_row(whole, point));
    }
    int margin = right < 0 ? SW_GO_MAX_SIZE : MARGIN;

    self->whole = whole;
    self->left = MAX(left - margin, 0);
    self->top = MAX(top - margin, 0);
    sw_go_board_init(&self->board, MIN(right + 1 + margin, whole->width) - self->left,
                     MIN(bottom + 1 + margin, whole->height) - self->top);
    SW_GO_FOR_EACH_POINT (&self->board, point)
        sw_go_board_set(&self->board, point, sw_go_color(whole, to_whole(self, point)));
    SW_GO_FOR_EACH_POINT (&self->board, point)
        self->board.ko = to_whole(self, point) == whole->ko ? point : self->board.ko;
    self->board.to_move = whole->to_move;
}

/* The stones and all within two steps of one, or the whole of an empty board. */
static SwGoSet find_region(const SwGoBoard *board)
{
    SwGoSet stones = {0};
    SwGoSet region = {0};

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) != SW_GO_EMPTY)
            sw_go_set_add(&stones, point);
    }
    SW_GO_FOR_EACH_POINT (board, point) {
        bool is_near = sw_go_set_next(&stones, 0) == SW_GO_PASS;

        SW_GO_FOR_EACH_MEMBER (&stones, stone) {
            is_near |= ABS(sw_go_column(board, stone) - sw_go_column(board, point)) +
                           ABS(sw_go_row(board, stone) - sw_go_row(board, point)) <=
                       2;
        }
        if (is_near)
            sw_go_set_add(&region, point);
    }
    return region;
}

static void evaluate(const SwGoAppraisal *self, const SwGoBoard *board, SwGoNode *node)
{
    SwGoEdge edges[SW_GO_MAX_AREA + 1];
    SwGoEvaluation evaluation;
    float total = 0;
    guint count = 0;

    sw_go_network_evaluate(self->network, board, (int)(sw_go_scatter(board->hash) % SW_GO_SYMMETRIES),
                           &evaluation);
    SW_GO_FOR_EACH_MEMBER (&self->region, point) {
        node->win += evaluation.ownership[point];
        if (evaluation.policy[point] == 0)
            continue;
        edges[count] = (SwGoEdge){NULL, powf(evaluation.policy[point], POLICY_POWER), point};
        total += edges[count++].prior;
    }
    for (guint i = 0; i < count; i++)
        edges[i].prior /= total;
    edges[count++] = (SwGoEdge){NULL, PASS_PRIOR, SW_GO_PASS};
    node->n_edges = count;
    node->edges = g_memdup2(edges, count * sizeof(SwGoEdge));
    node->score = node->win;
}

SwGoAppraisal *sw_go_appraisal_new(const SwGoWeights *weights, const SwGoBoard *board, const SwGoSet *legal,
                                   const SwGoSet *favoured)
{
    SwGoAppraisal *self = g_new0(SwGoAppraisal, 1);
    SwGoNode *root = self->root = g_new0(SwGoNode, 1);
    guint kept = 0;

    crop(self, board);
    self->region = find_region(&self->board);
    self->network = sw_go_network_new(weights, NULL, &self->board);
    evaluate(self, &self->board, root);
    root->visits = 1;
    for (SwGoEdge *edge = root->edges; edge < root->edges + root->n_edges; edge++) {
        if (edge->point == SW_GO_PASS || !sw_go_set_has(legal, to_whole(self, edge->point)))
            continue;
        if (sw_go_set_has(favoured, to_whole(self, edge->point)))
            edge->prior = MAX(edge->prior, FAVOURED_PRIOR);
        root->edges[kept++] = *edge;
    }
    root->n_edges = kept;
    return self;
}

void sw_go_appraisal_free(SwGoAppraisal *self)
{
    sw_go_network_free(self->network);
    sw_go_node_free(self->root);
    g_free(self);
}

static SwGoEdge *select_edge(const SwGoNode *node, int sign, double exploration)
{
    SwGoEdge *best = node->edges;
    double best_value = -INFINITY;
    double tried_prior = 0;

    for (guint i = 0; i < node->n_edges; i++)
        tried_prior += node->edges[i].child ? node->edges[i].prior : 0;
    double untried = sign * node->score - UNTRIED_PENALTY * sqrt(tried_prior);

    for (SwGoEdge *edge = node->edges; edge < node->edges + node->n_edges; edge++) {
        double value = (edge->child ? sign * edge->child->score : untried) +
                       exploration * edge->prior * sqrt(node->visits) / (1 + sw_go_edge_visits(edge));

        if (value > best_value) {
            best_value = value;
            best = edge;
        }
    }
    return best;
}

static void visit(const SwGoAppraisal *self, SwGoNode *node, SwGoBoard *board, int depth)
{
    if (node->visits == 0) {
        evaluate(self, board, node);
    } else if (node->n_edges > 0 && board->passes < 2 && depth < MOST_DEPTH) {
        SwGoEdge *edge =
            select_edge(node, sw_go_sign(board->to_move), depth ? EXPLORATION : ROOT_EXPLORATION);
        double total = node->win;
        double weight = 1;

        edge->child = edge->child ? edge->child : g_new0(SwGoNode, 1);
        sw_go_board_play(board, board->to_move, edge->point);
        visit(self, edge->child, board, depth + 1);
        for (edge = node->edges; edge < node->edges + node->n_edges; edge++) {
            double share = pow(sw_go_edge_visits(edge), VISITS_POWER);

            total += edge->child ? share * edge->child->score : 0;
            weight += share;
        }
        node->score = total / weight;
    }
    node->visits++;
}

void sw_go_appraisal_visit(SwGoAppraisal *self)
{
    SwGoBoard board;

    sw_go_board_copy(&board, &self->board);
    visit(self, self->root, &board, 0);
}

static int by_promise(gconstpointer a, gconstpointer b)
{
    double lead = sw_go_edge_visits(a) + (double)((const SwGoEdge *)a)->prior - sw_go_edge_visits(b) -
                  ((const SwGoEdge *)b)->prior;

    return (lead < 0) - (lead > 0);
}

int sw_go_appraisal_list(const SwGoAppraisal *self, int *points, int most)
{
    int count = MIN(most, (int)self->root->n_edges);

    qsort(self->root->edges, self->root->n_edges, sizeof(SwGoEdge), by_promise);
    for (int i = 0; i < count; i++)
        points[i] = to_whole(self, self->root->edges[i].point);
    return count;
}

float sw_go_appraisal_gain(const SwGoAppraisal *self, int point)
{
    for (const SwGoEdge *edge = self->root->edges; edge < self->root->edges + self->root->n_edges; edge++) {
        if (edge->child && to_whole(self, edge->point) == point)
            return (float)((edge->child->score - self->root->score) * sw_go_sign(self->board.to_move));
    }
    return -INFINITY;
}
