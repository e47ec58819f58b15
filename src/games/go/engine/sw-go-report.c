#include "sw-go-report.h"

/* In points. A wider gap is more likely to be a find than luck. */
#define MOST_FLATTERY 1.0
/* The levels that play like people search fewer, so they play a lost game out. */
#define LEAST_NODES_TO_RESIGN 8

static float *export_ownership(const SwGoBoard *board, const float *ownership)
{
    float *exported = g_new0(float, SW_MAX_POINTS);

    SW_GO_FOR_EACH_POINT (board, point)
        exported[sw_go_point_to(board, point)] = CLAMP(ownership[point], -1, 1);
    return exported;
}

static const SwGoEdge *most_visited(const SwGoNode *node)
{
    const SwGoEdge *best = NULL;

    for (guint i = 0; i < node->n_edges; i++) {
        if (sw_go_edge_visits(&node->edges[i]) > (best ? sw_go_edge_visits(best) : 0))
            best = &node->edges[i];
    }
    return best;
}

/* The best move was picked for its luck too, and its mean counts the poor replies that were tried. The root's
 * mean errs the other way, so the truth is about halfway. */
static SwGoValue find_flattery(const SwGoSearch *search, const SwGoEdge *best)
{
    if (sw_go_edge_visits(best) == 0 || !best->child->edges)
        return (SwGoValue){0};
    SwGoValue gap = {best->child->win - search->root->win, best->child->score - search->root->score};
    double gain = gap.score * sw_go_sign(search->taste.color);
    double share = gain > 0 ? MIN(0.5, MOST_FLATTERY / gain) : 0;

    return (SwGoValue){gap.win * share, gap.score * share};
}

static void add_candidate(SwAnalysis *analysis, const SwGoSearch *search, const SwGoEdge *edge,
                          SwGoValue flattery)
{
    const SwGoBoard *board = &search->position->board;
    SwCandidate *candidate = sw_analysis_add(analysis, sw_go_move_to(board, edge->point));
    const SwGoNode *judged = sw_go_edge_visits(edge) > 0 ? edge->child : search->root;

    candidate->win_chance = CLAMP(judged->win - flattery.win, 0, 1);
    candidate->score = judged->score - flattery.score;
    candidate->visits = sw_go_edge_visits(edge);
    while (edge->child && candidate->line_length < SW_MAX_LINE && (edge = most_visited(edge->child)))
        candidate->line[candidate->line_length++] = sw_go_move_to(board, edge->point);
}

SwAnalysis *sw_go_report_search(SwGoSearch *search)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&search->lock);
    const SwGoBoard *board = &search->position->board;
    guint count = search->root->n_edges;
    g_autofree SwGoEdge *ranked = g_memdup2(search->root->edges, count * sizeof(SwGoEdge));
    SwAnalysis *analysis = sw_analysis_new();
    float ownership[SW_GO_MAX_POINTS] = {0};

    g_qsort_with_data(ranked, (int)count, sizeof(SwGoEdge), sw_go_edge_compare, &search->taste);
    SwGoValue flattery = find_flattery(search, ranked);
    for (guint i = 0; i < count && (i == 0 || sw_go_edge_visits(&ranked[i]) > 0); i++)
        add_candidate(analysis, search, &ranked[i], flattery);
    sw_go_search_mean_ownership(search, ownership);

    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    analysis->resigns = search->nodes >= LEAST_NODES_TO_RESIGN &&
                        search->position->terms.captures_to_win == 0 && !sw_move_is_pass(best->line[0]) &&
                        sw_go_is_hopeless(search->position, best->win_chance, best->score, ownership);
    analysis->ownership = export_ownership(board, ownership);
    analysis->depth = search->depth;
    analysis->nodes = search->nodes;
    analysis->microseconds = sw_budget_elapsed(&search->budget);
    return analysis;
}

SwAnalysis *sw_go_report_dead_stones(SwGoNetwork *network, const SwRequest *request)
{
    const SwGoPosition *position = sw_go_position(request->position);
    SwAnalysis *analysis = sw_analysis_new();
    float ownership[SW_GO_MAX_POINTS] = {0};

    SwGoSet dead = sw_go_find_dead(network, request, ownership);
    if (position->terms.removes_dead)
        analysis->dead = sw_go_set_to(&position->board, &dead);
    analysis->ownership = export_ownership(&position->board, ownership);
    return analysis;
}
