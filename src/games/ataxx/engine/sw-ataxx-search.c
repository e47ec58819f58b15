/* Principal-variation search below the root. */
#include "sw-ataxx-kernel.h"
#include "sw-ataxx-order.h"

/* From here on a lead fades, and from there on the draw is near enough to tell equal boards apart. */
#define IDLE_PLIES_FADING 20
#define IDLE_PLIES_IN_KEY 60
#define NO_MOVE ((SwAtaxxMove)G_MAXUINT16)
#define MOST_PUNISHED 16
/* Reductions are worked out in fractions of a ply. */
#define PLY 256

/* The state of one node while its moves are tried. */
typedef struct {
    const SwAtaxxBoard *board;
    const SwAtaxxSurvey *survey;
    int depth, ply, alpha, beta, eval, best;
    SwAtaxxMove best_move;
    SwAtaxxMove tried[MOST_PUNISHED];
    guint tried_count;
} Node;

static int search(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int depth, int ply, int alpha, int beta);

static int final_score(const SwAtaxxBoard *board, int ply)
{
    int lead = sw_ataxx_is_counted(board) ? sw_ataxx_lead(board) : 0;
    int size = SW_ATAXX_WIN + ABS(lead) * SW_ATAXX_WIN_STONE - ply;
    return lead > 0 ? size : lead < 0 ? -size : 0;
}

/* The table counts a proof's plies from its own node, not from the root. */
static int bring_nearer(int score, int plies)
{
    if (!sw_ataxx_is_proof(score))
        return score;
    int plies_left = sw_ataxx_proof_plies(score);
    plies = CLAMP(plies, plies_left - SW_ATAXX_WIN_STONE, plies_left - 1);
    return score > 0 ? score + plies : score - plies;
}

static guint64 key_of(const SwAtaxxBoard *board)
{
    return sw_ataxx_hash(board) + (board->idle_plies >= IDLE_PLIES_IN_KEY ? board->idle_plies : 0);
}

/* A trace of noise lets the seed choose among nearly equal moves. */
static int evaluate(const SwAtaxxWorker *worker, const SwAtaxxBoard *board, SwAtaxxSurvey *survey)
{
    worker->net->arithmetic->survey(worker->net, board, survey);
    int eval = survey->value;
    if (board->idle_plies > IDLE_PLIES_FADING)
        eval =
            eval * (SW_ATAXX_IDLE_LIMIT + IDLE_PLIES_FADING - (int)board->idle_plies) / SW_ATAXX_IDLE_LIMIT;
    return eval + (int)((board->own * 3 + board->other) * (worker->seed | 1) >> 61) - 4;
}

static void reward_cutoff(SwAtaxxWorker *worker, const Node *node)
{
    int bonus = MIN(node->depth * worker->tuning->history_per_depth, SW_ATAXX_HISTORY_LIMIT / 4);
    gint16 *history = worker->history[node->ply % 2];
    for (guint i = 0; i < MIN(node->tried_count, MOST_PUNISHED); i++) {
        SwAtaxxMove move = node->tried[i];
        int change = move == node->best_move ? bonus : -bonus;
        history[move] = (gint16)(history[move] + change - history[move] * bonus / SW_ATAXX_HISTORY_LIMIT);
    }
}

static void extend_line(SwAtaxxWorker *worker, int ply, SwAtaxxMove move)
{
    guint length = MIN(worker->line_lengths[ply + 1], SW_MAX_LINE - 1);
    worker->lines[ply][0] = move;
    memcpy(&worker->lines[ply][1], worker->lines[ply + 1], length * sizeof move);
    worker->line_lengths[ply] = length + 1;
}

/*
 * Any move but the first has to beat alpha in a null window, and an unlikely one at less depth, to get more.
 * Returns whether the node needs no further move.
 */
static gboolean try_move(SwAtaxxWorker *worker, Node *node, SwAtaxxMove move, int reduction)
{
    SwAtaxxBoard child = sw_ataxx_after(node->board, move);
    int depth = node->depth - 1, ply = node->ply + 1, alpha = MAX(node->alpha, node->best), score = alpha + 1;
    gboolean first = node->tried_count == 0;
    if (reduction > 0)
        score = -search(worker, &child, depth - reduction, ply, -alpha - 1, -alpha);
    if (!first && score > alpha)
        score = -search(worker, &child, depth, ply, -alpha - 1, -alpha);
    if (first || (score > alpha && score < node->beta))
        score = -search(worker, &child, depth, ply, -node->beta, -alpha);

    node->tried[MIN(node->tried_count, MOST_PUNISHED - 1)] = move;
    node->tried_count++;
    node->best = MAX(node->best, score);
    if (score > alpha) {
        node->best_move = move;
        if (score < node->beta)
            extend_line(worker, node->ply, move);
    }
    return score >= node->beta || worker->base.aborted;
}

/* A logarithm to base 2, in eighths. */
static int log_of(guint number)
{
    static const guint8 logs[] = {0,  0,  8,  13, 16, 19, 21, 22, 24, 25,
                                  27, 28, 29, 30, 30, 31, 32, 33, 33, 34};
    return logs[MIN(number, G_N_ELEMENTS(logs) - 1)];
}

/* The further a move's priority lies below the best one's, the less deeply it is searched, if at all. */
static void try_other_moves(SwAtaxxWorker *worker, Node *node, SwAtaxxMove already_tried)
{
    const SwAtaxxTuning *tuning = worker->tuning;
    SwAtaxxOrder order;
    sw_ataxx_order_fill(&order, worker->net, node->board, node->survey, worker->history[node->ply % 2]);
    gboolean principal = node->beta - node->alpha > 1;
    int depth = node->depth, breadth = depth + (principal && !worker->narrow ? tuning->principal_breadth : 0);
    int shortfall =
        sw_ataxx_is_proof(node->alpha) ? 0 : CLAMP(node->alpha - node->eval, 0, 2 * SW_ATAXX_LOGIT);
    int most_moves = tuning->least_moves + breadth * breadth * tuning->moves_per_breadth / 8;
    int widest_gap =
        tuning->least_gap + breadth * tuning->gap_per_breadth - shortfall * tuning->gap_per_shortfall / 8;

    guint32 key = sw_ataxx_order_next(&order, G_MAXUINT32);
    for (int top = sw_ataxx_key_priority(key); key; key = sw_ataxx_order_next(&order, key)) {
        SwAtaxxMove move = sw_ataxx_key_move(key);
        if (move == already_tried)
            continue;
        int gap = top - sw_ataxx_key_priority(key), reduction = 0;
        if (node->best > -SW_ATAXX_WIN && ((int)node->tried_count >= most_moves || gap > widest_gap))
            return;
        if (node->tried_count > 0) {
            reduction =
                tuning->least_reduction + gap * tuning->reduction_per_gap / 64 +
                log_of((guint)depth) * log_of(node->tried_count + 1) * tuning->reduction_per_lateness / 16 +
                shortfall * tuning->reduction_per_shortfall / 8 - (principal ? tuning->principal_relief : 0);
            reduction = CLAMP(reduction / PLY, 0, depth - 1);
        }
        if (try_move(worker, node, move, reduction))
            return;
    }
}

static int search(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int depth, int ply, int alpha, int beta)
{
    worker->line_lengths[ply] = 0;
    if (!sw_worker_visit(&worker->base))
        return 0;
    if (sw_ataxx_is_over(board))
        return final_score(board, ply);
    SwAtaxxSurvey survey;
    if (depth <= 0 || ply >= SW_ATAXX_MAX_PLY)
        return evaluate(worker, board, &survey);

    const SwAtaxxTuning *tuning = worker->tuning;
    /* The evaluation is done while the table's memory is on its way. */
    guint64 key = key_of(board);
    sw_table_prefetch(worker->table, key);
    int eval = evaluate(worker, board, &survey);
    SwEntry entry;
    gboolean hit = sw_table_probe(worker->table, key, &entry);
    int stored = bring_nearer(entry.score, -ply);
    if (hit && !sw_ataxx_is_proof(stored) &&
        (entry.bound & (stored > eval ? SW_BOUND_LOWER : SW_BOUND_UPPER)))
        eval = stored;
    if (beta - alpha == 1) {
        if (hit && entry.depth >= depth && sw_bound_cuts(entry.bound, stored, alpha, beta))
            return stored;
        int surplus = tuning->least_surplus + depth * tuning->surplus_per_depth +
                      survey.doubt * tuning->surplus_per_doubt / 16;
        if (beta > -SW_ATAXX_WIN && eval - surplus >= beta)
            return (eval + beta) / 2;
    }

    /* Keys can collide, so the table's move may belong to another board. */
    SwAtaxxMove hinted = hit && sw_ataxx_is_playable(board, entry.move) ? entry.move : NO_MOVE;
    if (hinted == NO_MOVE && depth >= tuning->unhinted_depth)
        depth--;
    Node node;
    node.board = board;
    node.survey = &survey;
    node.depth = depth;
    node.ply = ply;
    node.alpha = alpha;
    node.beta = beta;
    node.eval = eval;
    node.best = -SW_SCORE_INFINITE;
    node.best_move = hinted;
    node.tried_count = 0;
    if (hinted == NO_MOVE || !try_move(worker, &node, hinted, 0))
        try_other_moves(worker, &node, hinted);
    if (worker->base.aborted)
        return 0;
    if (node.best >= beta)
        reward_cutoff(worker, &node);

    sw_table_store(worker->table, key,
                   (SwEntry){.move = node.best_move,
                             .score = (gint16)bring_nearer(node.best, ply),
                             .depth = (guint8)depth,
                             .bound = sw_bound_of(node.best, alpha, beta)});
    return node.best;
}

int SW_BUILT(sw_ataxx_search)(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int depth, int ply, int alpha,
                              int beta)
{
    return search(worker, board, depth, ply, alpha, beta);
}
