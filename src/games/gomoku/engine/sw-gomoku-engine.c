#include "sw-gomoku-engine.h"

#include "sw-gomoku-attention.h"
#include "sw-gomoku-balance.h"
#include "sw-gomoku-defences.h"
#include "sw-gomoku-fours.h"
#include "sw-gomoku-line.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-search.h"
#include "sw-gomoku-solver.h"
#include "sw-random.h"

#define MAX_DEPTH 60
#define NODES_PER_POLL 512
/* The shortlists take this many times less memory than the table. */
#define SHORTLIST_DIVISOR 4
#define SOLVER_NODES 100000
#define EXPECTED_MOVES 20
/* How many more iterations look for a shorter win, or a longer defence. */
#define DEPTH_AFTER_PROOF 6
/* With a winning chance this near a half, neither colour is worth choosing. */
#define EVEN_MARGIN 0.05

#define SW_TYPE_GOMOKU_ENGINE (sw_gomoku_engine_get_type())
G_DECLARE_FINAL_TYPE(SwGomokuEngine, sw_gomoku_engine, SW, GOMOKU_ENGINE, SwEngine)

struct _SwGomokuEngine {
    SwEngine parent;
    SwTable table, shortlists;
    SwGomokuTuning tuning;
    SwGomokuWeights *weights;                 /* NULL for the built-in ones */
    SwGomokuNetwork *networks[SW_RULE_COUNT]; /* made from those on first use */
};

G_DEFINE_FINAL_TYPE(SwGomokuEngine, sw_gomoku_engine, SW_TYPE_ENGINE)

static int search_move(SwWorker *worker, SwMove move, guint rank, int depth, int alpha, int beta)
{
    return sw_gomoku_search_move((SwGomokuThinker *)worker, sw_move_cell(move), (int)rank, depth, alpha,
                                 beta);
}

static gboolean describe(SwWorker *worker, int score, int depth, SwCandidate *candidate)
{
    SwGomokuThinker *thinker = (SwGomokuThinker *)worker;
    gboolean decided = sw_gomoku_is_proven(score);
    candidate->win_chance = sw_chance_for(thinker->board.to_move, sw_gomoku_chance_of(score));
    candidate->proven = decided;
    candidate->plies_to_end = decided ? SW_GOMOKU_WIN - ABS(score) : 0;
    sw_gomoku_write_line(thinker, candidate);
    if (!decided)
        return depth > 2 * thinker->board.empty_count;

    if (thinker->ends_at_proof)
        return TRUE;
    if (thinker->proof_depth == 0)
        thinker->proof_depth = depth;
    return depth + 2 >= (int)candidate->plies_to_end || depth >= thinker->proof_depth + DEPTH_AFTER_PROOF;
}

/* How much the root wants a move. Those of the best rank present are searched; the rest only fill up lines.
 */
typedef enum {
    RANK_PASS,
    RANK_FAR,
    RANK_NEAR,
    RANK_URGENT,
} Rank;

typedef struct {
    SwMove move;
    Rank rank;
    int rating;
} RootMove;

static void rank_list(guint8 *ranks, const SwCellList *list, Rank rank)
{
    for (int i = 0; i < list->count; i++)
        ranks[list->cells[i]] = rank;
}

static void rank_cells(SwGomokuBoard *board, guint8 ranks[SW_GRID_CELLS])
{
    SwCellList list;
    list.count = 0;
    memset(ranks, RANK_FAR, SW_GRID_CELLS);
    sw_gomoku_board_list_near(board, &list);
    rank_list(ranks, &list, RANK_NEAR);

    SwForecast forecast = sw_gomoku_glance(board);
    if (board->empty_count == board->size * board->size) {
        ranks[sw_cell_of(sw_point(board->size / 2, board->size / 2))] = RANK_URGENT;
    } else if (forecast.cell != SW_NO_CELL && forecast.plies <= 3) {
        ranks[forecast.cell] = RANK_URGENT;
    } else if (forecast.plies == 0 && sw_gomoku_list_defences(board, &list) > 0) {
        rank_list(ranks, &list, RANK_URGENT);
        /* Even a lost game looks better for blocking something. */
        list.count = 0;
        sw_gomoku_board_list(board, sw_opponent(board->to_move), SW_THREAT_OPEN_FOUR, SW_THREAT_OPEN_FOUR,
                             &list);
        rank_list(ranks, &list, RANK_URGENT);
    }
    ranks[SW_NO_CELL] = RANK_PASS;
}

static int compare_roots(gconstpointer first, gconstpointer second)
{
    const RootMove *a = first, *b = second;
    return a->rank != b->rank ? (int)b->rank - (int)a->rank : b->rating - a->rating;
}

/* Puts the moves worth searching first, and returns how many there are. */
static guint choose_roots(SwGomokuThinker *thinker, SwMove *moves, guint count, guint lines)
{
    guint8 ranks[SW_GRID_CELLS];
    rank_cells(&thinker->board, ranks);
    SwCellList cells = {0};
    int ratings[SW_GOMOKU_MAX_CELLS];
    for (guint i = 0; i < count; i++)
        if (!sw_move_is_pass(moves[i]))
            sw_cell_list_add(&cells, sw_move_cell(moves[i]));
    sw_gomoku_rate_moves(&thinker->eval, &thinker->board, &cells, ratings);

    g_autoptr(GArray) roots = g_array_sized_new(FALSE, FALSE, sizeof(RootMove), count);
    for (guint i = 0, rated = 0; i < count; i++) {
        RootMove root = {moves[i], ranks[sw_move_cell(moves[i])]};
        if (root.rank != RANK_PASS)
            root.rating = ratings[rated++];
        g_array_append_val(roots, root);
    }
    g_array_sort(roots, compare_roots);

    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        const RootMove *root = &g_array_index(roots, RootMove, i);
        if (i < lines || root->rank == g_array_index(roots, RootMove, 0).rank ||
            (root->rank == RANK_PASS && thinker->pass_draws))
            moves[kept++] = root->move;
    }
    return kept;
}

static gboolean pass_ends_game(const SwPosition *position)
{
    if (!sw_position_turn(position).may_pass)
        return FALSE;
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_play(after, SW_PASS);
    return sw_position_outcome(after).reason != NULL;
}

/* Pro's limit on Black's second stone does not depend on White's first, so one sample move shows it. */
static void bar_reply(SwGomokuThinker *thinker, const SwPosition *position)
{
    SwMove moves[SW_MAX_MOVES];
    SwTurn turn = sw_position_turn(position);
    if (turn.phase != SW_PHASE_OPENING || turn.bargains || sw_position_legal_moves(position, moves) == 0)
        return;
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_play(after, moves[0]);
    SW_FOR_EACH_POINT (point, &position->config)
        if (sw_position_point(after, point) == SW_EMPTY &&
            sw_position_judge(after, sw_move_to(point)).verdict == SW_ILLEGAL)
            sw_point_set_add(&thinker->barred_replies, point);
}

static const SwGomokuNetwork *network_for(SwGomokuEngine *self, SwGomokuRule rule)
{
    if (!self->weights)
        return sw_gomoku_builtin_network(rule);
    if (!self->networks[rule])
        self->networks[rule] = sw_gomoku_network_new(self->weights, rule);
    return self->networks[rule];
}

static int earlier_cell(const SwRequest *request, guint age)
{
    const GArray *moves = request->moves;
    return age < moves->len ? sw_move_cell(g_array_index(moves, SwPlayedMove, moves->len - 1 - age).move)
                            : SW_NO_CELL;
}

static SwChoice choose_color(const SwRequest *request, const SwAnalysis *analysis)
{
    guint choices = sw_position_turn(request->position).choices;
    double blacks_lead = sw_analysis_candidate(analysis, 0)->win_chance - 0.5;
    if (!(choices & 1U << SW_CHOICE_TAKE_BLACK))
        return SW_CHOICE_NONE;
    if (choices & 1U << SW_CHOICE_ADD_TWO && fabs(blacks_lead) < EVEN_MARGIN &&
        sw_mix(request->limits.seed ^ sw_position_hash(request->position)) % 2)
        return SW_CHOICE_ADD_TWO;
    return blacks_lead > 0 ? SW_CHOICE_TAKE_BLACK : SW_CHOICE_TAKE_WHITE;
}

/* In portions, each of which finds the earlier ones' work in the table. */
static SwAnalysis *find_threats(SwGomokuThinker *thinker, const SwBudget *budget)
{
    SwForecast win = {0};
    gboolean is_exhausted = FALSE;
    while (win.plies == 0 && !is_exhausted && !sw_budget_is_spent(budget, thinker->worker.nodes)) {
        guint64 last_node = thinker->worker.nodes + SOLVER_NODES;
        win = sw_gomoku_solve(thinker, SOLVER_NODES);
        is_exhausted = thinker->worker.nodes < last_node;
    }
    SwAnalysis *analysis = sw_analysis_new();
    SwCandidate *candidate =
        sw_analysis_add(analysis, win.plies > 0 ? sw_move_to(sw_cell_point(win.cell)) : SW_PASS);
    if (win.plies > 0) {
        describe(&thinker->worker, SW_GOMOKU_WIN - win.plies, 0, candidate);
        analysis->solution = SW_SOLUTION_WIN;
        analysis->solution_is_proven = TRUE;
    }
    analysis->nodes = thinker->worker.nodes;
    return analysis;
}

static void prepare_tables(SwGomokuEngine *self, SwLimits limits)
{
    limits.memory_bytes -= limits.memory_bytes / (SHORTLIST_DIVISOR + 1);
    sw_table_prepare(&self->table, &limits);
    limits.memory_bytes = sw_table_bytes(&self->table) / SHORTLIST_DIVISOR;
    sw_table_prepare(&self->shortlists, &limits);
}

static void clear_tables(SwGomokuEngine *self)
{
    sw_table_clear(&self->table);
    sw_table_clear(&self->shortlists);
}

static SwAnalysis *search_position(SwEngine *engine, SwRequest *request, GCancellable *cancellable,
                                   GError **error)
{
    static const SwSearcher searcher = {
        .search_move = search_move,
        .describe = describe,
        .max_depth = MAX_DEPTH,
        .nodes_per_poll = NODES_PER_POLL,
        .divides_moves = TRUE,
    };
    SwGomokuEngine *self = SW_GOMOKU_ENGINE(engine);
    const SwLimits *limits = &request->limits;
    if (request->question == SW_ASK_DEFENCES)
        return sw_gomoku_map_defences(engine, request);
    SwBudget budget = sw_budget_start(request, EXPECTED_MOVES);
    prepare_tables(self, *limits);

    guint threads = sw_worker_count(limits);
    const SwGomokuNetwork *network = network_for(self, sw_gomoku_rule(&request->position->config));
    g_autoptr(SwGomokuThinker) thinkers =
        sw_gomoku_thinkers_new(threads, request->position, network, &self->table);
    for (SwGomokuThinker *thinker = thinkers; thinker < thinkers + threads; thinker++) {
        thinker->tuning = &self->tuning;
        thinker->shortlists = &self->shortlists;
        thinker->seed = limits->seed;
        /* Levels that are limited in nodes keep their play. */
        thinker->ends_at_proof = limits->move_only && (limits->nodes == 0 || request->whole);
        thinker->pass_draws = pass_ends_game(request->position);
        bar_reply(thinker, request->position);
        for (guint age = 0; age < 2; age++)
            thinker->eval.earlier[age] = earlier_cell(request, age);
    }

    if (request->question == SW_ASK_WIN_BY_FOURS)
        return sw_gomoku_find_fours(thinkers, &budget);
    if (request->question == SW_ASK_WIN_BY_THREATS)
        return find_threats(thinkers, &budget);
    guint stones_to_set = request->question == SW_ASK_EVEN_MOVE ? 1
                          : request->question == SW_ASK_EVEN_PAIR
                              ? (guint)MIN(thinkers->board.empty_count, 2)
                              : sw_position_turn(request->position).stones_to_set;
    if (stones_to_set > 0)
        return sw_gomoku_balance(thinkers, stones_to_set, &budget);

    SwMove moves[SW_MAX_MOVES];
    guint count = sw_request_root_moves(request, moves);
    sw_shuffle_moves(moves, count, limits->seed ^ thinkers->board.hash);
    if (limits->inattention > 0 && thinkers->board.empty_count < thinkers->board.size * thinkers->board.size)
        count = sw_gomoku_keep_noticed(&thinkers->board, limits, earlier_cell(request, 0), moves, count);
    count = choose_roots(thinkers, moves, count, limits->lines);
    SwAnalysis *analysis = sw_deepen(&searcher, &budget, moves, count, thinkers, sizeof *thinkers);
    analysis->decision.choice = choose_color(request, analysis);
    return analysis;
}

static void forget(SwGomokuEngine *self)
{
    clear_tables(self);
    g_clear_pointer(&self->weights, g_free);
    for (guint rule = 0; rule < SW_RULE_COUNT; rule++)
        g_clear_pointer(&self->networks[rule], sw_gomoku_network_free);
}

static gboolean load_weights(SwEngine *engine, GFile *file, GError **error)
{
    SwGomokuWeights *weights = sw_gomoku_weights_read(file, error);
    if (!weights)
        return FALSE;
    forget(SW_GOMOKU_ENGINE(engine));
    SW_GOMOKU_ENGINE(engine)->weights = weights;
    return TRUE;
}

static void finalize(GObject *object)
{
    forget(SW_GOMOKU_ENGINE(object));
    G_OBJECT_CLASS(sw_gomoku_engine_parent_class)->finalize(object);
}

static void sw_gomoku_engine_class_init(SwGomokuEngineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_ENGINE_CLASS(klass)->search = search_position;
    SW_ENGINE_CLASS(klass)->load_weights = load_weights;
}

static void sw_gomoku_engine_init(SwGomokuEngine *self)
{
    self->tuning = sw_gomoku_usual_tuning;
}

SwEngine *sw_gomoku_engine_new(void)
{
    return g_object_new(SW_TYPE_GOMOKU_ENGINE, NULL);
}

void sw_gomoku_engine_start_afresh(SwEngine *engine, const SwGomokuTuning *tuning)
{
    clear_tables(SW_GOMOKU_ENGINE(engine));
    SW_GOMOKU_ENGINE(engine)->tuning = *tuning;
}
