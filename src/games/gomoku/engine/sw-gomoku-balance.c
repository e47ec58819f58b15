#include "sw-gomoku-balance.h"

#include "sw-gomoku-line.h"
#include "sw-gomoku-search.h"
#include "sw-random.h"

#include <stdlib.h>

/* Each round looks deeper at the more even half of the clusters. */
#define MOST_CLUSTERS 256
#define LEAST_CLUSTERS 16
#define NODES_PER_CLUSTER 200
#define DEPTH_STEP 2

typedef struct {
    int cells[SW_MOST_BALANCING_STONES];
    int score;
    int lopsidedness; /* over the rounds, the later ones counting more */
    int number;
} Cluster;

/* Near other stones, if there are any. `request` may narrow the choice. */
static int random_cell(SwGomokuBoard *board, const SwRequest *request, SwRandom *random)
{
    SwCellList near;
    near.count = 0;
    sw_gomoku_board_list_near(board, &near);
    guint first = sw_random_below(random, near.count);
    for (int i = 0; i < near.count; i++) {
        int cell = near.cells[(first + i) % near.count];
        if (!sw_gomoku_board_is_foul(board, board->to_move, cell) &&
            (!request || sw_request_allows(request, sw_move_to(sw_cell_point(cell)))))
            return cell;
    }
    SwMove allowed[SW_MAX_MOVES];
    return request ? sw_move_cell(allowed[sw_random_below(random, sw_request_root_moves(request, allowed))])
                   : near.cells[first];
}

static void draw_cluster(SwGomokuBoard *board, const SwRequest *request, SwRandom *random, guint count,
                         Cluster *cluster)
{
    for (guint stone = 0; stone < count; stone++) {
        cluster->cells[stone] = random_cell(board, stone == 0 ? request : NULL, random);
        sw_gomoku_board_play(board, cluster->cells[stone]);
    }
    for (guint stone = 0; stone < count; stone++)
        sw_gomoku_board_undo(board);
}

static void judge(SwGomokuThinker *thinker, Cluster *cluster, guint count, int depth)
{
    for (guint i = 0; i < count; i++)
        sw_gomoku_board_play(&thinker->board, cluster->cells[i]);
    cluster->score = sw_gomoku_search_position(thinker, depth);
    cluster->lopsidedness = cluster->lopsidedness / 3 + ABS(cluster->score);
    for (guint i = 0; i < count; i++)
        sw_gomoku_board_undo(&thinker->board);
}

static int compare_clusters(const void *first, const void *second)
{
    const Cluster *a = first, *b = second;
    return a->lopsidedness != b->lopsidedness ? a->lopsidedness - b->lopsidedness : a->number - b->number;
}

/* Keeps one of each, so that the finalists are not all the same few stones. Returns how many are left. */
static guint drop_repeats(Cluster *clusters, guint count)
{
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        guint same = 0;
        while (same < kept && memcmp(clusters[same].cells, clusters[i].cells, sizeof clusters->cells) != 0)
            same++;
        if (same == kept)
            clusters[kept++] = clusters[i];
    }
    return kept;
}

SwAnalysis *sw_gomoku_balance(SwGomokuThinker *thinker, guint count, const SwBudget *budget)
{
    g_return_val_if_fail(count <= SW_MOST_BALANCING_STONES && (int)count <= thinker->board.empty_count, NULL);
    const SwLimits *limits = &budget->request->limits;
    SwRandom random = {sw_mix(limits->seed) ^ thinker->board.hash};
    Cluster clusters[MOST_CLUSTERS];
    guint left = limits->nodes == 0 ? MOST_CLUSTERS
                                    : CLAMP(limits->nodes / NODES_PER_CLUSTER, LEAST_CLUSTERS, MOST_CLUSTERS);
    for (guint i = 0; i < left; i++) {
        clusters[i] = (Cluster){.number = (int)i};
        draw_cluster(&thinker->board, budget->request, &random, count, &clusters[i]);
    }
    left = drop_repeats(clusters, left);

    SwAnalysis *analysis = sw_analysis_new();
    for (guint depth = 0;
         left > 0 && (depth == 0 || sw_budget_allows_depth(budget, thinker->worker.nodes, depth));
         depth += DEPTH_STEP) {
        guint judged = 0;
        do
            judge(thinker, &clusters[judged++], count, (int)depth);
        while (judged < left && (depth == 0 || !sw_budget_is_spent(budget, thinker->worker.nodes)));
        qsort(clusters, judged, sizeof *clusters, compare_clusters);
        left = judged > 2 ? (judged + 1) / 2 : 0;
        analysis->depth = MAX(depth, 1);
    }
    analysis->nodes = thinker->worker.nodes;

    SwCandidate *candidate = sw_analysis_add(analysis, SW_PASS);
    for (candidate->line_length = 0; candidate->line_length < count; candidate->line_length++)
        candidate->line[candidate->line_length] =
            sw_move_to(sw_cell_point(clusters->cells[candidate->line_length]));
    SwColor mover = count % 2 == 0 ? thinker->board.to_move : sw_opponent(thinker->board.to_move);
    candidate->win_chance = sw_chance_for(mover, sw_gomoku_chance_of(clusters->score));
    return analysis;
}
