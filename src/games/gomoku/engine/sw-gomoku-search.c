#include "sw-gomoku-search.h"

#include "sw-gomoku-shortlist.h"
#include "sw-gomoku-solver.h"
#include "sw-random.h"

#define PLY SW_GOMOKU_PLY
/* The table's depths count quarters of a ply. */
#define TABLE_STEP (PLY / 4)
/* The solver looks at the best line this far from the root. */
#define SOLVER_PLIES 4
#define LEAST_SOLVER_NODES 16
/* Threads divide the later moves of a node that is at least this deep. */
#define DIVIDED_DEPTH (4 * PLY)
#define MOST_PUT_OFF 16
#define MOST_BLAMED 8
#define LEAST_ROOT_MOVES 8
/* A node deeper than this is searched less deeply if the table has no move for it. */
#define UNHINTED_DEPTH (3 * PLY)
/* The table keeps a doubt in the low bits of the evaluation, in these steps. */
#define DOUBT_BITS 4
#define MOST_DOUBT_STEPS ((1 << DOUBT_BITS) - 1)
#define DOUBT_STEP 24
#define MOST_NOISE 4
G_STATIC_ASSERT(SW_GOMOKU_MAX_EVAL + MOST_NOISE <= G_MAXINT16 >> DOUBT_BITS);

/* One position's search. */
typedef struct {
    int alpha, beta;
    int depth, unhinted_cost; /* together they make the depth that was asked for */
    gboolean is_pv, threatened;
    int eval, doubt_steps; /* the network's */
    int value;             /* as corrected by its precedents */
    SwPrecedents precedents;
    SwEntry entry;
    int proof; /* the score of an end that the table has proven already, or 0 */
    int best, best_cell;
    int searched;
    int failed_count;
    guint16 failed[MOST_BLAMED]; /* the first moves that were not good enough */
} Node;

/* A move that waits while another thread is on it. */
typedef struct {
    int cell, gap, rank;
} PutOff;

static int search_node(SwGomokuThinker *thinker, int alpha, int beta, int depth);

static int score_of_plies(const SwGomokuBoard *board, int plies)
{
    return plies > 0 ? SW_GOMOKU_WIN - board->ply - plies : -SW_GOMOKU_WIN + board->ply - plies;
}

/* The table counts a win's plies from its own position, and the search from the root. */
static int shift_proof(int score, int plies)
{
    return !sw_gomoku_is_proven(score) ? score : score > 0 ? score + plies : score - plies;
}

static int table_depth(int depth)
{
    return CLAMP((depth + TABLE_STEP - 1) / TABLE_STEP, 0, G_MAXUINT8);
}

static void store(SwGomokuThinker *thinker, const Node *node, SwBound bound)
{
    SwEntry entry = {node->best_cell != SW_NO_CELL ? node->best_cell : node->entry.move,
                     (gint16)shift_proof(node->best, thinker->board.ply),
                     (gint16)(node->eval * (1 << DOUBT_BITS) + node->doubt_steps),
                     table_depth(node->depth + node->unhinted_cost), bound};
    sw_table_store(thinker->table, thinker->board.hash, entry);
}

static void extend_line(SwGomokuThinker *thinker, int cell)
{
    SwCellLine *line = &thinker->lines[thinker->board.ply];
    const SwCellLine *rest = line + 1;
    line->cells[0] = cell;
    memcpy(line->cells + 1, rest->cells, rest->length * sizeof *rest->cells);
    line->length = rest->length + 1;
}

static void evaluate(SwGomokuThinker *thinker, Node *node)
{
    if (node->entry.bound != SW_BOUND_NONE && node->entry.eval != SW_GOMOKU_NO_EVAL) {
        node->eval = node->entry.eval >> DOUBT_BITS;
        node->doubt_steps = node->entry.eval & MOST_DOUBT_STEPS;
        return;
    }
    SwGomokuVerdict verdict = sw_gomoku_judge(&thinker->eval, &thinker->board);
    /* A little noise that follows from the seed makes games differ. */
    int noise = (int)(sw_mix(thinker->board.hash ^ thinker->seed) % (2 * MOST_NOISE)) - MOST_NOISE;
    node->eval = verdict.value + noise;
    node->doubt_steps = MIN(verdict.doubt / DOUBT_STEP, MOST_DOUBT_STEPS);
}

static int search_leaf(SwGomokuThinker *thinker, Node *node)
{
    SwFoursSearch fours;
    gboolean fours_tried = node->entry.bound & SW_BOUND_UPPER;
    int plies = node->value < node->beta && !fours_tried ? sw_gomoku_try_fours(thinker, &fours) : 0;
    node->best = plies > 0 ? score_of_plies(&thinker->board, plies) : node->value;
    node->best_cell = plies > 0 ? fours.fours[0] : SW_NO_CELL;
    node->depth = 0;
    if (node->entry.depth == 0 || plies > 0)
        store(thinker, node,
              plies > 0 || (node->value >= node->beta && !fours_tried) ? SW_BOUND_LOWER : SW_BOUND_EXACT);
    return node->best;
}

/* Four times the binary logarithm, roughly. */
static int logarithm(guint number)
{
    int bits = (int)g_bit_storage(number) - 1;
    return 4 * bits + (int)(number << 2 >> bits & 3);
}

static int late_reduction(const SwGomokuTuning *tuning, int depth, int rank)
{
    return logarithm(MAX(depth / PLY, 1)) * logarithm(rank + 1) * tuning->reduce_by_rank / 128;
}

/* A search flatters the side that moves last, so a reduction is rounded to leave that side the same. */
static int whole_turns(int depth)
{
    return (depth + PLY) / (2 * PLY) * 2 * PLY;
}

/* What a move takes off the depth. Blocking a four takes nothing, so a four pays for both. */
static int cost_of(const SwGomokuThinker *thinker, gboolean threatened, int cell)
{
    if (sw_gomoku_board_threat(&thinker->board, thinker->board.to_move, cell) >= SW_THREAT_FOUR)
        return thinker->tuning->four_cost;
    return threatened ? thinker->tuning->defence_cost : PLY;
}

static int reduction_of(const SwGomokuTuning *tuning, const Node *node, int gap)
{
    return whole_turns(late_reduction(tuning, node->depth, node->searched) +
                       gap * tuning->reduce_by_gap / SW_GOMOKU_RATING_UNIT);
}

static gboolean is_divided(const SwGomokuThinker *thinker, const Node *node)
{
    return thinker->worker.claims && node->searched > 0 && node->depth >= DIVIDED_DEPTH;
}

static int search_child(SwGomokuThinker *thinker, const Node *node, int cell, int gap)
{
    int alpha = node->alpha, depth = node->depth - cost_of(thinker, node->threatened, cell), score;
    sw_gomoku_play(thinker, cell);
    if (node->searched == 0) {
        score = -search_node(thinker, -node->beta, -alpha, depth);
    } else {
        int reduction = depth > 0 ? reduction_of(thinker->tuning, node, gap) : 0;
        gboolean divided = is_divided(thinker, node);
        if (divided)
            sw_worker_claim(&thinker->worker, thinker->board.hash, TRUE);
        score = -search_node(thinker, -alpha - 1, -alpha, depth - reduction);
        /* A move that needs more search is likely to be the best, so others are welcome to help. */
        if (divided)
            sw_worker_claim(&thinker->worker, thinker->board.hash, FALSE);
        if (score > alpha && reduction > 0)
            score = -search_node(thinker, -alpha - 1, -alpha, depth);
        if (score > alpha && score < node->beta)
            score = -search_node(thinker, -node->beta, -alpha, depth);
    }
    sw_gomoku_board_undo(&thinker->board);
    return score;
}

static gint16 *history_of(SwGomokuThinker *thinker)
{
    return thinker->experience.history[sw_side(thinker->board.to_move)];
}

/* Returns FALSE once the node needs no more moves. */
static gboolean try_move(SwGomokuThinker *thinker, Node *node, int cell, int gap)
{
    if (sw_gomoku_board_is_foul(&thinker->board, thinker->board.to_move, cell) ||
        (thinker->board.ply == 1 && sw_point_set_has(&thinker->barred_replies, sw_cell_point(cell))))
        return TRUE;
    int score = search_child(thinker, node, cell, gap);
    node->searched++;
    if (score >= node->beta && node->failed_count > 0)
        sw_history_learn(history_of(thinker), cell, node->failed, node->failed_count, node->depth);
    else if (node->failed_count < MOST_BLAMED)
        node->failed[node->failed_count++] = cell;
    node->best = MAX(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_cell = cell;
        if (node->is_pv)
            extend_line(thinker, cell);
    }
    return score < node->beta && !thinker->worker.aborted;
}

/* Moves are only skipped once one is known not to lose, so that a proven loss has tried them all. */
static gboolean may_skip(const Node *node)
{
    return node->best > -SW_GOMOKU_PROVEN;
}

/* Returns the best of them. */
static int rate_by_history(SwGomokuThinker *thinker, const int *moves, int count, int *rated)
{
    const gint16 *history = history_of(thinker);
    int best = G_MININT, weight = thinker->tuning->history_weight;
    for (int i = 0; i < count; i++) {
        rated[i] = moves[i] + history[sw_rated_cell(moves[i])] * weight / SW_LESSON_ONE * SW_GRID_CELLS;
        best = MAX(best, rated[i]);
    }
    return best;
}

/* Tries the defences, or for NULL the cells near stones. */
static void try_moves(SwGomokuThinker *thinker, Node *node, const SwCellList *defences)
{
    const SwGomokuTuning *tuning = thinker->tuning;
    if (defences && defences->count == 0)
        return;
    int widest_gap = tuning->gap_base + node->depth * tuning->gap_per_ply / PLY;
    int most = tuning->moves_base + node->depth * tuning->moves_per_four_plies / (4 * PLY) + 2 * node->is_pv;
    SwShortlist shortlist = sw_gomoku_shortlist(thinker, defences, widest_gap);
    int rated[SW_GOMOKU_MAX_CELLS], count = shortlist.count;
    int first = rate_by_history(thinker, shortlist.rated, count, rated);

    PutOff put_off[MOST_PUT_OFF];
    int waiting = 0;
    gboolean has_others = TRUE;
    while (!(may_skip(node) && node->searched >= most)) {
        if (count == 0 && has_others && !(may_skip(node) && shortlist.gap >= widest_gap)) {
            count = sw_gomoku_list_others(thinker, defences, &shortlist, rated);
            rate_by_history(thinker, rated, count, rated);
            has_others = FALSE;
        }
        if (count == 0)
            break;
        int move = sw_rated_take_best(rated, &count);
        int cell = sw_rated_cell(move), gap = MAX(sw_rated_gap(first, move), 0);
        if (may_skip(node) && gap > widest_gap)
            break;
        /* Keys can collide, so a stored move may be impossible. */
        if (cell == node->entry.move || !sw_gomoku_board_is_empty(&thinker->board, cell))
            continue;
        if (is_divided(thinker, node) && waiting < MOST_PUT_OFF &&
            sw_worker_is_claimed(&thinker->worker, sw_gomoku_board_hash_after(&thinker->board, cell)))
            put_off[waiting++] = (PutOff){cell, gap, node->searched++};
        else if (!try_move(thinker, node, cell, gap))
            return;
    }
    for (int i = 0; i < waiting; i++) {
        node->searched = put_off[i].rank;
        if (!try_move(thinker, node, put_off[i].cell, put_off[i].gap))
            return;
    }
}

static int search_moves(SwGomokuThinker *thinker, Node *node)
{
    SwGomokuBoard *board = &thinker->board;
    int alpha = node->alpha;
    if (thinker->shortlists)
        sw_table_prefetch(thinker->shortlists, board->hash);
    SwCellList moves;
    int plies_to_loss = sw_gomoku_list_defences(board, &moves);
    node->threatened = plies_to_loss > 0;
    node->best = node->threatened ? score_of_plies(board, -plies_to_loss) : -SW_SCORE_INFINITE;
    if (node->proof > 0)
        node->best = node->proof;
    if (node->best >= node->beta)
        return node->best;
    node->alpha = MAX(node->alpha, node->best);

    if (node->entry.move == SW_NO_CELL || try_move(thinker, node, node->entry.move, 0))
        try_moves(thinker, node, node->threatened ? &moves : NULL);
    if (thinker->worker.aborted)
        return 0;
    /* Black has only fouls nearby, and would play elsewhere or pass. */
    if (node->best == -SW_SCORE_INFINITE)
        node->best = 0;
    /* Only a shorter proof replaces one. */
    if (node->proof != 0 &&
        (node->proof > 0 ? node->best <= node->proof : node->best >= MIN(node->proof, node->beta))) {
        thinker->lines[board->ply].length = 0;
        return node->proof > 0 ? node->proof : MIN(node->best, node->proof);
    }
    SwBound bound = sw_bound_of(node->best, alpha, node->beta);
    if (bound & (node->best > node->value ? SW_BOUND_LOWER : SW_BOUND_UPPER))
        sw_precedents_learn(&node->precedents, node->best - node->value, node->depth);
    store(thinker, node, bound);
    return node->best;
}

static int search_forced(SwGomokuThinker *thinker, const Node *node, int cell)
{
    sw_gomoku_play(thinker, cell);
    int score = -search_node(thinker, -node->beta, -node->alpha, node->depth);
    sw_gomoku_board_undo(&thinker->board);
    if (node->is_pv)
        extend_line(thinker, cell);
    return score;
}

/* Reads the table into the node, and says whether its score settles it. */
static gboolean recall(SwGomokuThinker *thinker, Node *node)
{
    SwEntry *entry = &node->entry;
    node->proof = 0;
    if (!sw_gomoku_recall(thinker, thinker->board.hash, entry))
        return FALSE;
    int plies = sw_gomoku_proof_in(*entry);
    entry->score = (gint16)shift_proof(entry->score, -thinker->board.ply);
    if (plies != 0) {
        node->proof = entry->score;
        /* Otherwise the window asks whether the end can come sooner. */
        return node->depth <= 0 || (plies > 0 ? node->proof >= node->beta : node->proof <= node->alpha) ||
               (!node->is_pv && entry->depth >= table_depth(node->depth) && entry->bound == SW_BOUND_EXACT);
    }
    return !node->is_pv && entry->depth >= table_depth(node->depth) &&
           sw_bound_cuts(entry->bound, entry->score, node->alpha, node->beta);
}

/* The solver's share of the nodes halves with each ply from the root. */
static void consult_solver(SwGomokuThinker *thinker)
{
    guint64 nodes = thinker->worker.nodes * thinker->tuning->solver_share / 1024 >> thinker->board.ply;
    if (nodes >= LEAST_SOLVER_NODES)
        sw_gomoku_solve(thinker, nodes);
}

/* The value, or a stored score that is known to be nearer the truth. */
static int best_guess(const Node *node)
{
    const SwEntry *entry = &node->entry;
    SwBound needed = entry->score > node->value ? SW_BOUND_LOWER : SW_BOUND_UPPER;
    return entry->bound & needed && !sw_gomoku_is_proven(entry->score) ? entry->score : node->value;
}

/* The share by doubt counts sixteenths. */
static int margin_of(const Node *node, int base, int per_ply, int by_doubt)
{
    int doubt = node->doubt_steps * DOUBT_STEP + DOUBT_STEP / 2;
    return MAX(base + per_ply * node->depth / PLY + by_doubt * doubt / 16, 0);
}

static int search_choice(SwGomokuThinker *thinker, Node *node)
{
    const SwGomokuTuning *tuning = thinker->tuning;
    if (node->is_pv && thinker->board.ply < SOLVER_PLIES && node->depth > 0)
        consult_solver(thinker);
    if (recall(thinker, node))
        return node->entry.score;
    evaluate(thinker, node);
    node->precedents = sw_precedents_of(&thinker->experience, &thinker->board);
    node->value = node->eval + sw_precedents_correction(&node->precedents, tuning);
    if (node->depth <= 0)
        return search_leaf(thinker, node);

    if (!node->is_pv && node->proof == 0) {
        int guess = best_guess(node);
        int futility =
            margin_of(node, tuning->futility_base, tuning->futility_per_ply, tuning->futility_by_doubt);
        int razor = margin_of(node, tuning->razor_base, tuning->razor_per_ply, tuning->razor_by_doubt);
        if (guess - futility >= node->beta && node->beta > -SW_GOMOKU_PROVEN)
            return (guess + node->beta) / 2;
        if (guess + razor <= node->alpha && node->alpha < SW_GOMOKU_PROVEN) {
            int score = search_leaf(thinker, node);
            return score >= SW_GOMOKU_PROVEN ? score : guess;
        }
    }
    if (node->entry.move == SW_NO_CELL && node->depth > UNHINTED_DEPTH)
        node->depth -= node->unhinted_cost = tuning->unhinted_cost;
    return search_moves(thinker, node);
}

static int search_node(SwGomokuThinker *thinker, int alpha, int beta, int depth)
{
    SwGomokuBoard *board = &thinker->board;
    thinker->lines[board->ply].length = 0;
    if (!sw_worker_visit(&thinker->worker) || board->empty_count == 0)
        return 0;
    SwForecast forecast = sw_gomoku_glance(board);
    if (forecast.plies != 0)
        return score_of_plies(board, forecast.plies);
    if (board->ply >= SW_GOMOKU_SEARCH_PLY)
        return sw_gomoku_evaluate(&thinker->eval, board);

    /* The glance has ruled out anything quicker. */
    if (alpha >= score_of_plies(board, 3))
        return alpha;
    if (beta <= score_of_plies(board, -2))
        return beta;

    Node node;
    node.alpha = alpha;
    node.beta = beta;
    node.depth = depth;
    node.unhinted_cost = 0;
    node.is_pv = beta - alpha > 1;
    node.best_cell = SW_NO_CELL;
    node.searched = node.failed_count = 0;
    return forecast.cell != SW_NO_CELL ? search_forced(thinker, &node, forecast.cell)
                                       : search_choice(thinker, &node);
}

/* A root move so late in the order has to wait for a deeper iteration, unless it is known to win. */
static gboolean is_too_late(SwGomokuThinker *thinker, int cell, int rank, int depth)
{
    SwEntry entry;
    if (cell == SW_NO_CELL || rank < LEAST_ROOT_MOVES + depth * depth / 3)
        return FALSE;
    sw_gomoku_recall(thinker, thinker->board.hash, &entry);
    return (entry.move != cell || sw_gomoku_proof_in(entry) <= 0) &&
           sw_gomoku_glance(&thinker->board).cell != cell;
}

int sw_gomoku_search_move(SwGomokuThinker *thinker, int cell, int rank, int depth, int alpha, int beta)
{
    SwGomokuBoard *board = &thinker->board;
    gboolean is_pv = beta - alpha > 1;
    thinker->lines[1].length = 0;
    if (cell == SW_NO_CELL && thinker->pass_draws)
        return 0;
    if (sw_gomoku_board_threat(board, board->to_move, cell) == SW_THREAT_FIVE)
        return score_of_plies(board, 1);
    if (sw_gomoku_board_is_foul(board, board->to_move, cell))
        return score_of_plies(board, -1);
    if (!is_pv && alpha > -SW_GOMOKU_PROVEN && is_too_late(thinker, cell, rank, depth))
        return alpha;
    if (rank == 0)
        consult_solver(thinker);

    int left = (depth - 1) * PLY;
    int reduction = is_pv || left == 0 ? 0 : late_reduction(thinker->tuning, depth * PLY, rank);
    sw_gomoku_play(thinker, cell);
    int score = -search_node(thinker, -beta, -alpha, left - reduction);
    if (score > alpha && reduction > 0)
        score = -search_node(thinker, -beta, -alpha, left);
    sw_gomoku_board_undo(board);
    return score;
}

int sw_gomoku_search_position(SwGomokuThinker *thinker, int depth)
{
    return search_node(thinker, -SW_SCORE_INFINITE, SW_SCORE_INFINITE, depth * PLY);
}
