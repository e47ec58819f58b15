#include "sw-go-search.h"

#include "sw-go-imitation.h"
#include "sw-go-pace.h"

#include <math.h>

/* Below the root, the moves that the network thinks less likely than this are left out. */
#define LEAST_PRIOR 0.001F
/* A move that must be looked at is taken to be at least this likely. */
#define NAMED_PRIOR 0.05F
/* An evaluation has a weight of 1 where the network is this sure of the next move. */
#define USUAL_PRIOR 0.4F
#define CALMEST_PRIOR 0.05F
#define CERTAIN_WEIGHT 2

/* From the root to a leaf. */
typedef struct {
    int length;
    int moves[SW_GO_MAX_DEPTH];
    SwGoNode *nodes[SW_GO_MAX_DEPTH + 1];
    guint64 hashes[SW_GO_MAX_DEPTH]; /* before each move */
} Path;

static int stones_played(const SwGoBoard *board, int color)
{
    int count = board->prisoners[sw_go_other(color)];

    SW_GO_FOR_EACH_POINT (board, point)
        count += sw_go_color(board, point) == color;
    return count;
}

/* Where one move is forced, the position is in the middle of an exchange, and its value is soon outdated. */
static double weight_of(const SwGoBoard *board, const float *policy)
{
    float likeliest = MAX(policy[SW_GO_PASS], CALMEST_PRIOR);

    SW_GO_FOR_EACH_POINT (board, point)
        likeliest = MAX(likeliest, policy[point]);
    return USUAL_PRIOR / MIN(likeliest, 1);
}

static SwGoValue estimate(const SwGoTerms *terms, const SwGoBoard *board, const SwGoEvaluation *evaluation)
{
    double score = evaluation->score - terms->komi;

    /* Territory is area less the stones played, and the side to move plays the last one half of the time. */
    if (terms->counts_territory)
        score -= stones_played(board, SW_GO_BLACK) - stones_played(board, SW_GO_WHITE) +
                 0.5 * sw_go_sign(board->to_move);
    if (terms->captures_to_win > 0)
        score += sw_go_area(board) / 2.0 * (board->prisoners[SW_GO_BLACK] - board->prisoners[SW_GO_WHITE]) /
                 terms->captures_to_win;
    return (SwGoValue){1 / (1 + exp(-score / evaluation->spread)), score,
                       weight_of(board, evaluation->policy)};
}

static SwGoValue certain(double lead)
{
    return (SwGoValue){lead > 0 ? 1 : lead < 0 ? 0 : 0.5, lead, CERTAIN_WEIGHT};
}

/* In Capture Go: who has won, or wins with the next move. SW_GO_EMPTY for nobody. */
static int foresee_captor(const SwGoTerms *terms, const SwGoBoard *board)
{
    int captor = sw_go_find_captor(terms, board);

    return captor == SW_GO_EMPTY && sw_go_find_winning_capture(terms, board, board->to_move) != SW_GO_PASS
               ? board->to_move
               : captor;
}

/* The network knows nothing of Capture Go, so it may not think of the move that ends or saves the game. */
static void heed_captures(const SwGoTerms *terms, const SwGoBoard *board, float *policy)
{
    int wins = sw_go_find_winning_capture(terms, board, board->to_move);
    int saves = sw_go_find_winning_capture(terms, board, sw_go_other(board->to_move));

    if (wins != SW_GO_PASS)
        policy[wins] += 4;
    else if (saves != SW_GO_PASS)
        policy[saves] += 1;
}

/* The engine repeats no position under any rules, so that its games end. */
static bool is_sensible(const SwGoSearch *search, const Path *path, const SwGoBoard *board, int point)
{
    int color = board->to_move;

    if (!sw_go_board_is_legal(board, point))
        return false;
    if (sw_go_board_is_eye(board, color, point) && !sw_go_board_captures(board, sw_go_other(color), point))
        return false;
    if (sw_go_board_is_eye(board, color, point) && sw_go_board_liberties_after(board, color, point, 2) < 2)
        return false;

    guint64 hash = sw_go_board_hash_after(board, color, point);
    for (int i = 0; i < path->length; i++) {
        if (path->hashes[i] == hash)
            return false;
    }
    return sw_go_history_count(&search->position->history, hash, SW_GO_EMPTY, G_MAXUINT) == 0;
}

static void attach_edges(SwGoNode *node, SwGoEdge *edges, guint count)
{
    float total = 0;

    for (guint i = 0; i < count; i++)
        total += edges[i].prior;
    for (guint i = 0; i < count; i++)
        edges[i].prior /= total;
    g_qsort_with_data(edges, (int)count, sizeof(SwGoEdge), sw_go_edge_compare, NULL);
    node->edges = g_memdup2(edges, count * sizeof(SwGoEdge));
    node->n_edges = count;
}

static void expand(const SwGoSearch *search, const Path *path, const SwGoBoard *board, const float *policy,
                   SwGoNode *leaf)
{
    SwGoEdge edges[SW_MAX_MOVES];
    guint count = 0;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (policy[point] > LEAST_PRIOR && is_sensible(search, path, board, point))
            edges[count++] = (SwGoEdge){.point = point, .prior = policy[point]};
    }
    if (count == 0 || policy[SW_GO_PASS] > LEAST_PRIOR)
        edges[count++] = (SwGoEdge){.point = SW_GO_PASS, .prior = policy[SW_GO_PASS] + LEAST_PRIOR};
    attach_edges(leaf, edges, count);
}

static void expand_root(SwGoSearch *search, const SwGoEvaluation *evaluation)
{
    const float *policy = evaluation->policy;
    const SwGoBoard *board = &search->position->board;
    SwMove moves[SW_MAX_MOVES];
    guint n_moves = sw_request_root_moves(search->request, moves);
    SwGoEdge edges[SW_MAX_MOVES];
    guint count = 0;
    bool may_pass = false;
    Path path = {0};

    /* Whoever names the moves and wants a value for each gets it, however senseless they are. */
    if (search->request->allowed && n_moves <= MAX(search->request->limits.lines, 1)) {
        for (guint i = 0; i < n_moves; i++) {
            int point = sw_go_point_from(board, moves[i].to);

            edges[i] = (SwGoEdge){.point = point, .prior = MAX(policy[point], NAMED_PRIOR)};
        }
        attach_edges(search->root, edges, n_moves);
        return;
    }
    for (guint i = 0; i < n_moves; i++)
        may_pass |= sw_move_is_pass(moves[i]);
    for (guint i = 0; i < n_moves; i++) {
        int point = sw_go_point_from(board, moves[i].to);

        if (point != SW_GO_PASS && (!may_pass || is_sensible(search, &path, board, point)))
            edges[count++] = (SwGoEdge){.point = point, .prior = policy[point] + 1e-6F};
    }
    count = sw_go_draw_thoughts(&search->request->limits, board, evaluation, edges, count);
    if (!may_pass)
        search->pass_advice = SW_GO_PASS_TOO_EARLY;
    if (search->pass_advice == SW_GO_PASS_DUE)
        count = 0;
    if (count == 0 || search->pass_advice != SW_GO_PASS_TOO_EARLY)
        edges[count++] = (SwGoEdge){.point = SW_GO_PASS, .prior = MAX(policy[SW_GO_PASS], NAMED_PRIOR)};
    attach_edges(search->root, edges, count);
}

static void adopt_children(SwGoNode *root, SwGoNode *known)
{
    for (guint i = 0; i < known->n_edges; i++) {
        for (guint j = 0; j < root->n_edges && sw_go_edge_visits(&known->edges[i]) > 0; j++) {
            if (root->edges[j].point != known->edges[i].point)
                continue;
            SwGoNode *child = g_steal_pointer(&known->edges[i].child);

            root->edges[j].child = child;
            sw_go_node_add_visits(root, child->visits, (SwGoValue){child->win, child->score, child->weight});
        }
    }
    sw_go_node_free(known);
}

static void add_ownership(SwGoSearch *search, const SwGoEvaluation *evaluation)
{
    SW_GO_FOR_EACH_POINT (&search->position->board, point)
        search->ownership[point] += evaluation->ownership[point];
    search->ownership_samples++;
}

static guint moves_left(const SwGoBoard *board)
{
    int empty = 0;

    SW_GO_FOR_EACH_POINT (board, point)
        empty += sw_go_color(board, point) == SW_GO_EMPTY;
    return MAX(empty / 3, 10);
}

static void plant_root(SwGoSearch *search, const SwGoEvaluation *evaluation, SwGoNode *known)
{
    const SwGoBoard *board = &search->position->board;

    search->root = g_new0(SwGoNode, 1);
    sw_go_node_add_visits(search->root, 1, estimate(&search->position->terms, board, evaluation));
    expand_root(search, evaluation);
    if (known)
        adopt_children(search->root, known);
    search->bytes = sw_go_tree_bytes(search->root);
    search->taste = sw_go_taste_at(search->root, board);
}

void sw_go_search_init(SwGoSearch *search, const SwRequest *request, SwGoEvaluator *evaluator,
                       SwGoNode *known)
{
    const SwGoPosition *position = sw_go_position(request->position);
    const SwGoBoard *board = &position->board;
    SwGoEvaluation evaluation;

    *search = (SwGoSearch){request, position, sw_budget_start(request, moves_left(board))};
    g_mutex_init(&search->lock);
    sw_go_evaluate(evaluator, board, &evaluation);
    add_ownership(search, &evaluation);
    heed_captures(&position->terms, board, evaluation.policy);
    search->pass_advice = foresee_captor(&position->terms, board) == board->to_move
                              ? SW_GO_PASS_TOO_EARLY
                              : sw_go_advise_pass(evaluator, request, &evaluation);
    /* The check of a pass goes by the ownership that this search sees, which an earlier tree would hide. */
    if (search->pass_advice == SW_GO_PASS_DUE)
        g_clear_pointer(&known, sw_go_node_free);
    plant_root(search, &evaluation, known);
}

void sw_go_search_mean_ownership(const SwGoSearch *search, float *ownership)
{
    SW_GO_FOR_EACH_POINT (&search->position->board, point)
        ownership[point] = search->ownership[point] / (float)search->ownership_samples;
}

bool sw_go_search_retract_pass(SwGoSearch *search, SwGoEvaluator *evaluator)
{
    float ownership[SW_GO_MAX_POINTS] = {0};
    SwGoEvaluation evaluation;

    if (search->pass_advice != SW_GO_PASS_DUE || search->request->allowed)
        return false;
    sw_go_evaluate(evaluator, &search->position->board, &evaluation);
    sw_go_search_mean_ownership(search, ownership);
    if (!sw_go_pass_gives_way(search->position, &evaluation, ownership))
        return false;
    sw_go_node_free(search->root);
    memset(search->ownership, 0, sizeof search->ownership);
    search->ownership_samples = 0;
    add_ownership(search, &evaluation);
    search->pass_advice = SW_GO_PASS_TOO_EARLY;
    plant_root(search, &evaluation, NULL);
    return true;
}

/* Each of the lines that the request wants gets a value before any gets a second visit. */
static SwGoEdge *untried_line(const SwGoSearch *search)
{
    for (guint i = 0; i < MIN(search->request->limits.lines, search->root->n_edges); i++) {
        if (!search->root->edges[i].child)
            return &search->root->edges[i];
    }
    return NULL;
}

static void descend(SwGoSearch *search, Path *path)
{
    SwGoTaste taste = search->taste;
    SwGoNode *node = path->nodes[0] = search->root;
    SwGoEdge *edge = untried_line(search);

    for (path->length = 0; node->edges && path->length < SW_GO_MAX_DEPTH; edge = NULL) {
        if (!edge)
            edge = sw_go_node_select(node, &taste);
        if (!edge->child)
            edge->child = g_new0(SwGoNode, 1);
        node = edge->child;
        node->pending++;
        path->moves[path->length++] = edge->point;
        path->nodes[path->length] = node;
        taste.color = sw_go_other(taste.color);
    }
    search->depth = MAX(search->depth, (guint)path->length);
}

static void back_up(const Path *path, SwGoValue value)
{
    for (int i = 0; i <= path->length; i++) {
        sw_go_node_add_visits(path->nodes[i], 1, value);
        path->nodes[i]->pending -= i > 0;
    }
}

/* The slow part of a visit, which lets go of the lock meanwhile. */
static SwGoValue evaluate_leaf(SwGoSearch *search, SwGoEvaluator *evaluator, Path *path)
{
    SwGoNode *leaf = path->nodes[path->length];
    SwGoEvaluation evaluation;
    SwGoNode fresh = {0};
    SwGoBoard board;
    SwGoValue value;

    g_mutex_unlock(&search->lock);
    sw_go_board_copy(&board, &search->position->board);
    for (int i = 0; i < path->length; i++) {
        path->hashes[i] = board.hash;
        sw_go_board_play(&board, board.to_move, path->moves[i]);
    }
    int captor = foresee_captor(&search->position->terms, &board);
    if (captor != SW_GO_EMPTY && board.passes < 2) {
        value = certain(sw_go_sign(captor) * sw_go_area(&board));
    } else if (board.passes >= 2) {
        value = certain(sw_go_final_lead(search->request, &board));
    } else {
        sw_go_evaluate(evaluator, &board, &evaluation);
        value = estimate(&search->position->terms, &board, &evaluation);
        heed_captures(&search->position->terms, &board, evaluation.policy);
        expand(search, path, &board, evaluation.policy, &fresh);
    }
    g_mutex_lock(&search->lock);

    if (fresh.edges)
        add_ownership(search, &evaluation);
    /* Another thread may have reached the same leaf. */
    if (leaf->visits == 0) {
        leaf->edges = g_steal_pointer(&fresh.edges);
        leaf->n_edges = fresh.n_edges;
        search->bytes += sw_go_node_bytes(leaf);
    }
    g_free(fresh.edges);
    return value;
}

bool sw_go_search_step(SwGoSearch *search, SwGoEvaluator *evaluator)
{
    Path path;

    g_mutex_lock(&search->lock);
    bool goes_on = !sw_go_search_is_over(search);
    if (goes_on) {
        search->nodes++;
        descend(search, &path);

        const SwGoNode *leaf = path.nodes[path.length];
        back_up(&path, leaf->visits > 0 ? (SwGoValue){leaf->win, leaf->score, CERTAIN_WEIGHT}
                                        : evaluate_leaf(search, evaluator, &path));
    }
    g_mutex_unlock(&search->lock);
    return goes_on;
}

SwGoNode *sw_go_search_finish(SwGoSearch *search)
{
    g_mutex_clear(&search->lock);
    return g_steal_pointer(&search->root);
}
