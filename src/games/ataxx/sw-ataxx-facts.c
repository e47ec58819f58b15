/* An analysis only suggests moves. What is said about them is counted or proven here. */
#include "sw-ataxx-facts.h"

#include "sw-ataxx-ending.h"
#include "sw-ataxx-rules.h"

/* A capture is worth naming from this many stones, if it beats the other choice by this many. */
#define LEAST_FLIPS 3
#define LEAST_EXTRA_FLIPS 2
#define MOST_SOLVED_EMPTIES 24
#define SOLVER_NODES 1500000
#define PROOF_NODES 8000
#define PROOF_DEPTH 20

/* A move to a cell, by whichever stone. */
typedef struct {
    guint cell;
    guint64 flipped;
} Capture;

/* The move that was played beside the one that the engine prefers. */
typedef struct {
    SwColor mover;
    SwAtaxxBoard before, after_played, after_better;
    SwAtaxxMove played, better;
    SwAtaxxMove reply; /* to the played move; the pass where none is known */
} Comparison;

static Capture capture_at(const SwAtaxxBoard *board, guint cell)
{
    return (Capture){cell, sw_ataxx_neighbours[cell] & board->other};
}

static int size_of(Capture capture)
{
    return sw_ataxx_count(capture.flipped);
}

/* Flips nothing where there is none. Among equals, it is a clone if it can be. */
static Capture greatest_capture(const SwAtaxxBoard *board)
{
    Capture best = {0};
    int best_gain = 0;
    for (guint64 targets = sw_ataxx_is_over(board) ? 0 : sw_ataxx_targets(board, board->own); targets;) {
        Capture capture = capture_at(board, sw_ataxx_take(&targets));
        int gain = 2 * size_of(capture) + ((sw_ataxx_neighbours[capture.cell] & board->own) != 0);
        if (gain > best_gain) {
            best = capture;
            best_gain = gain;
        }
    }
    return best;
}

static gboolean wipes_out(const SwAtaxxBoard *board, Capture capture)
{
    return capture.flipped && capture.flipped == board->other;
}

static SwFact fact_about(const SwFactKind *kind, Capture capture, SwColor color)
{
    SwFact fact = {.kind = kind, .numbers = {size_of(capture), (int)color}};
    sw_fact_add_point(&fact, sw_ataxx_point(capture.cell));
    while (capture.flipped)
        sw_fact_add_point(&fact, sw_ataxx_point(sw_ataxx_take(&capture.flipped)));
    return fact;
}

static SwFact fact_at(const SwFactKind *kind, SwAtaxxMove move, int stones, SwColor color)
{
    return (SwFact){kind, {sw_ataxx_point(sw_ataxx_to(move))}, 1, {stones, (int)color}};
}

guint sw_ataxx_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS])
{
    SwAtaxxBoard board = *sw_ataxx_board_of(position);
    SwColor color = sw_position_turn(position).color;
    guint count = 0;
    for (guint side = 0; side < 2 && !sw_ataxx_is_over(&board); side++) {
        board = (SwAtaxxBoard){board.other, board.own, board.empty, board.idle_plies, board.jumps};
        color = sw_opponent(color);
        Capture capture = greatest_capture(&board);
        if (capture.flipped)
            threats[count++] = fact_about(wipes_out(&board, capture) ? &sw_ataxx_threatens_wipe_out
                                                                     : &sw_ataxx_threatens_flips,
                                          capture, color);
    }
    return count;
}

/* The mover can end the game in a draw by one more idle ply. */
static gboolean can_idle_into_draw(const SwAtaxxBoard *board)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    for (guint i = sw_ataxx_is_over(board) ? 0 : sw_ataxx_moves(board, moves); i > 0; i--) {
        SwAtaxxBoard next = sw_ataxx_after(board, moves[i - 1]);
        if (sw_ataxx_is_over(&next) && !sw_ataxx_is_counted(&next))
            return TRUE;
    }
    return sw_ataxx_is_over(board) && !sw_ataxx_is_counted(board);
}

static SwFact explain_sudden_end(const Comparison *moves)
{
    const SwAtaxxBoard *after = &moves->after_played, *instead = &moves->after_better;
    if (!instead->own && after->own)
        return fact_about(&sw_ataxx_misses_wipe_out, capture_at(&moves->before, sw_ataxx_to(moves->better)),
                          moves->mover);
    Capture capture = greatest_capture(after);
    if (wipes_out(after, capture) && !wipes_out(instead, greatest_capture(instead)))
        return fact_about(&sw_ataxx_allows_wipe_out, capture, sw_opponent(moves->mover));
    if (sw_ataxx_is_counted(after) && sw_ataxx_lead(after) > 0 &&
        !(sw_ataxx_is_counted(instead) && sw_ataxx_lead(instead) > 0))
        return fact_at(&sw_ataxx_ends_behind, moves->better, sw_ataxx_lead(after), moves->mover);
    if (can_idle_into_draw(after) && !sw_ataxx_is_jump(moves->better) && sw_ataxx_lead(instead) < 0)
        return fact_at(&sw_ataxx_allows_idle_draw, moves->better, 0, moves->mover);
    return (SwFact){0};
}

static SwFact explain_by_solver(SwAtaxxWorker *worker, const Comparison *moves)
{
    worker->base = sw_worker_alone(SOLVER_NODES);
    int better = -sw_ataxx_range_result(sw_ataxx_ending_result(worker, &moves->after_better));
    int played = -sw_ataxx_range_result(sw_ataxx_ending_result(worker, &moves->after_played));
    if (worker->base.aborted || played > better)
        return (SwFact){0};
    if (played < better) {
        const SwFactKind *kind = better == 0   ? &sw_ataxx_draw_to_loss
                                 : played == 0 ? &sw_ataxx_win_to_draw
                                               : &sw_ataxx_win_to_loss;
        return fact_at(kind, moves->better, 0, moves->mover);
    }
    int cost = sw_ataxx_ending_lead(worker, &moves->after_played, 0) -
               sw_ataxx_ending_lead(worker, &moves->after_better, 0);
    return cost > 0 && !worker->base.aborted
               ? fact_at(&sw_ataxx_costs_stones, moves->better, cost, moves->mover)
               : (SwFact){0};
}

/* 1 or -1 where a short search proves that the mover wins or loses, and leaves its line; otherwise 0. */
static int prove(SwAtaxxWorker *worker, const SwAtaxxBoard *board)
{
    worker->base = sw_worker_alone(PROOF_NODES);
    for (int depth = 1; depth <= PROOF_DEPTH && !worker->base.aborted; depth++) {
        int score = sw_ataxx_search(worker, board, depth, 0, -SW_SCORE_INFINITE, SW_SCORE_INFINITE);
        if (sw_ataxx_is_proof(score) && !worker->base.aborted)
            return score > 0 ? 1 : -1;
    }
    return 0;
}

static SwFact explain_by_proof(SwAtaxxWorker *worker, const Comparison *moves)
{
    int better = -prove(worker, &moves->after_better), played = -prove(worker, &moves->after_played);
    if (played < 0 && better >= 0 && worker->line_lengths[0] > 0 && worker->lines[0][0] != SW_ATAXX_PASS)
        return fact_at(&sw_ataxx_allows_forced_win, worker->lines[0][0], 0, sw_opponent(moves->mover));
    if (better > 0 && played <= 0)
        return fact_at(&sw_ataxx_misses_forced_win, moves->better, 0, moves->mover);
    return (SwFact){0};
}

static SwFact explain_by_search(const Comparison *moves)
{
    gboolean solves = !moves->before.jumps && sw_ataxx_count(moves->before.empty) <= MOST_SOLVED_EMPTIES;
    SwTable table = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = solves ? SOLVER_NODES / 8 : PROOF_NODES});
    g_autofree SwAtaxxWorker *worker = g_new0(SwAtaxxWorker, 1);
    worker->net = sw_ataxx_built_in_net(moves->before.jumps);
    worker->table = &table;
    worker->tuning = &sw_ataxx_usual_tuning;
    SwFact fact = solves ? explain_by_solver(worker, moves) : explain_by_proof(worker, moves);
    sw_table_clear(&table);
    return fact;
}

/* What the reply flips, if the better move would have spared that. */
static SwFact explain_by_reply(const Comparison *moves)
{
    Capture reply = moves->reply == SW_ATAXX_PASS
                        ? greatest_capture(&moves->after_played)
                        : capture_at(&moves->after_played, sw_ataxx_to(moves->reply));
    int extra = size_of(reply) - size_of(greatest_capture(&moves->after_better));
    SwColor opponent = sw_opponent(moves->mover);
    if (size_of(reply) < LEAST_FLIPS || extra <= 0)
        return (SwFact){0};
    if (sw_ataxx_is_jump(moves->played) && reply.cell == sw_ataxx_from(moves->played))
        return fact_about(&sw_ataxx_opens_hole, reply, opponent);
    if (reply.cell == sw_ataxx_to(moves->better))
        return fact_about(&sw_ataxx_leaves_hole, reply, opponent);
    return extra >= LEAST_EXTRA_FLIPS ? fact_about(&sw_ataxx_allows_flips, reply, opponent) : (SwFact){0};
}

static SwFact explain_by_gain(const Comparison *moves)
{
    Capture missed = capture_at(&moves->before, sw_ataxx_to(moves->better));
    int extra = size_of(missed) - size_of(capture_at(&moves->before, sw_ataxx_to(moves->played)));
    if (size_of(missed) >= LEAST_FLIPS && extra >= LEAST_EXTRA_FLIPS)
        return fact_about(&sw_ataxx_misses_flips, missed, moves->mover);
    if (sw_ataxx_is_jump(moves->played) && !sw_ataxx_is_jump(moves->better) && extra >= 0)
        return fact_about(&sw_ataxx_needless_jump, missed, moves->mover);
    return (SwFact){0};
}

/* The pass stands for a move that is missing or not legal. */
static SwAtaxxMove checked(const SwPosition *position, SwMove move)
{
    SwJudgement judgement = sw_position_judge(position, move);
    return judgement.verdict == SW_ILLEGAL ? SW_ATAXX_PASS : sw_ataxx_move_import(judgement.move);
}

static SwAtaxxMove best_of(const SwPosition *position, const SwAnalysis *analysis)
{
    gboolean has_move = analysis && analysis->candidates->len > 0;
    return has_move ? checked(position, sw_analysis_candidate(analysis, 0)->line[0]) : SW_ATAXX_PASS;
}

SwFact sw_ataxx_explain(const SwMistake *mistake)
{
    static SwFact (*const explainers[])(const Comparison *) = {explain_sudden_end, explain_by_search,
                                                               explain_by_reply, explain_by_gain};
    Comparison moves = {
        .mover = sw_position_turn(mistake->before).color,
        .before = *sw_ataxx_board_of(mistake->before),
        .played = checked(mistake->before, mistake->move),
        .better = best_of(mistake->before, mistake->alternatives),
    };
    SwFact fact = {0};
    if (moves.played == SW_ATAXX_PASS || moves.better == SW_ATAXX_PASS || moves.played == moves.better)
        return fact;
    moves.after_played = sw_ataxx_after(&moves.before, moves.played);
    moves.after_better = sw_ataxx_after(&moves.before, moves.better);
    /* A record may set up stones along with a move, and then the replies are to another board. */
    gboolean follows = sw_ataxx_hash(sw_ataxx_board_of(mistake->after)) == sw_ataxx_hash(&moves.after_played);
    moves.reply = follows ? best_of(mistake->after, mistake->replies) : SW_ATAXX_PASS;
    for (guint i = 0; i < G_N_ELEMENTS(explainers) && !fact.kind; i++)
        fact = explainers[i](&moves);
    return fact;
}
