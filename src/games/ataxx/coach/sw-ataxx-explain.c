/* An analysis only suggests moves. What is said about them is counted or proven here. */
#include "sw-ataxx-capture.h"
#include "sw-ataxx-ending.h"
#include "sw-ataxx-facts.h"
#include "sw-ataxx-reasons.h"
#include "sw-ataxx-rules.h"

#include <math.h>

#define MOST_SOLVED_EMPTIES 24
#define SOLVER_NODES 1500000
#define PROOF_NODES 8000
#define GUESS_NODES 2000
#define MOST_DEPTH 20
#define LEAST_COST_OF_OVERSIGHT 6
#define LEAST_SHARE_OF_DEFEAT (1.0 / 3)

typedef struct {
    SwAtaxxMove move;
    int proof;   /* 1 or -1 where the mover is proven to win or to lose */
    double lead; /* the mover's at the end, as far as it can tell */
} Glimpse;

/* A short search. The move means nothing where the game is over. */
static Glimpse glimpse(SwAtaxxWorker *worker, const SwAtaxxBoard *board, guint64 nodes)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    sw_ataxx_moves(board, moves);
    Glimpse seen = {moves[0]};
    worker->base = sw_worker_alone(nodes);
    for (int depth = 1; depth <= MOST_DEPTH && !seen.proof; depth++) {
        int score = sw_ataxx_search(worker, board, depth, 0, -SW_SCORE_INFINITE, SW_SCORE_INFINITE);
        if (worker->base.aborted)
            break;
        if (worker->line_lengths[0] > 0)
            seen.move = worker->lines[0][0];
        seen.lead = sw_ataxx_is_proof(score) ? copysign(sw_ataxx_proof_margin(score), score)
                                             : sw_ataxx_expected_lead(worker->net, board, score);
        seen.proof = !sw_ataxx_is_proof(score) ? 0 : score > 0 ? 1 : -1;
    }
    return seen;
}

/* Finds the legal move that an engine means, if there is one. */
static gboolean import_move(const SwAtaxxBoard *board, SwMove move, SwAtaxxMove *imported)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    for (guint i = sw_ataxx_is_over(board) ? 0 : sw_ataxx_moves(board, moves); i > 0; i--) {
        SwMove legal = sw_ataxx_move_export(moves[i - 1]);
        gboolean clones =
            move.from == SW_NO_POINT || (ABS(sw_point_row(move.from) - sw_point_row(move.to)) <= 1 &&
                                         ABS(sw_point_column(move.from) - sw_point_column(move.to)) <= 1);
        if (legal.to == move.to && legal.from == (clones ? SW_NO_POINT : move.from)) {
            *imported = moves[i - 1];
            return TRUE;
        }
    }
    return FALSE;
}

/* After the first move it follows what an engine expects while that is legal, and then its own search. */
static SwAtaxxLine follow(SwAtaxxWorker *worker, const SwAtaxxBoard *board, SwAtaxxMove first,
                          const SwMove *expected, guint expected_count)
{
    SwAtaxxLine line = {{first}, {sw_ataxx_after(board, first)}, 1};
    for (guint ply = 1; ply < SW_ATAXX_COMPARED_PLIES; ply++) {
        const SwAtaxxBoard *now = &line.after[ply - 1];
        line.moves[ply] = SW_ATAXX_PASS;
        if (!sw_ataxx_is_over(now)) {
            line.length++;
            if (ply > expected_count || !import_move(now, expected[ply - 1], &line.moves[ply])) {
                line.moves[ply] = glimpse(worker, now, ply == 1 ? PROOF_NODES : GUESS_NODES).move;
                expected_count = 0;
            }
        }
        line.after[ply] = sw_ataxx_after(now, line.moves[ply]);
    }
    return line;
}

/* Says how much worse the move is, if that is proven. Returns FALSE where it proves to be no worse at all. */
typedef gboolean Weigh(SwAtaxxWorker *worker, const SwAtaxxComparison *lines, SwFact *verdict);

static gboolean weigh_by_solver(SwAtaxxWorker *worker, const SwAtaxxComparison *lines, SwFact *verdict)
{
    const SwAtaxxBoard *after = &lines->played.after[0], *instead = &lines->better.after[0];
    worker->base = sw_worker_alone(SOLVER_NODES);
    int better = -sw_ataxx_range_result(sw_ataxx_ending_result(worker, instead));
    int played = -sw_ataxx_range_result(sw_ataxx_ending_result(worker, after));
    int cost = played == better
                   ? sw_ataxx_ending_lead(worker, after, 0) - sw_ataxx_ending_lead(worker, instead, 0)
                   : 0;
    if (worker->base.aborted)
        return TRUE;
    const SwFactKind *kind = played == better ? &sw_ataxx_costs_stones
                             : better == 0    ? &sw_ataxx_draw_to_loss
                             : played == 0    ? &sw_ataxx_win_to_draw
                                              : &sw_ataxx_win_to_loss;
    *verdict = sw_ataxx_fact_about(kind, sw_ataxx_to(lines->better.moves[0]), 0, lines->mover);
    verdict->numbers[0] = cost;
    return played < better || cost > 0;
}

static gboolean weigh_by_proof(SwAtaxxWorker *worker, const SwAtaxxComparison *lines, SwFact *verdict)
{
    Glimpse answer = glimpse(worker, &lines->better.after[0], PROOF_NODES);
    Glimpse reply = glimpse(worker, &lines->played.after[0], PROOF_NODES);
    if (reply.proof > 0 && answer.proof <= 0 && reply.move != SW_ATAXX_PASS && lines->played.length > 1) {
        *verdict = sw_ataxx_fact_about(&sw_ataxx_allows_forced_win, sw_ataxx_to(reply.move), 0,
                                       sw_opponent(lines->mover));
        sw_shown_line_add(&verdict->punishment, sw_ataxx_move_export(reply.move));
    } else if (answer.proof < 0 && reply.proof >= 0) {
        *verdict = sw_ataxx_fact_about(&sw_ataxx_misses_forced_win, sw_ataxx_to(lines->better.moves[0]), 0,
                                       lines->mover);
    }
    return reply.proof >= answer.proof;
}

static gboolean is_solvable(const SwAtaxxBoard *board)
{
    return !board->jumps && sw_ataxx_count(board->empty) <= MOST_SOLVED_EMPTIES;
}

static SwFact explain_loss(SwAtaxxWorker *worker, const SwAtaxxComparison *lines)
{
    SwFact fact = sw_ataxx_find_sudden_end(lines), verdict = {0};
    Weigh *weigh = is_solvable(&lines->before) ? weigh_by_solver : weigh_by_proof;
    if (fact.kind || !weigh(worker, lines, &verdict))
        return fact;
    fact = sw_ataxx_find_reason(lines);
    return fact.kind ? fact : verdict;
}

/* Short of a wipe-out, only the loser's slips matter, and only those that a search agrees are costly. */
static SwFact explain_oversight(SwAtaxxWorker *worker, const SwAtaxxComparison *lines)
{
    SwFact fact = sw_ataxx_find_wipe_out(lines);
    if (fact.kind)
        return fact;
    fact = sw_ataxx_find_glaring_flip(lines);
    if (!fact.kind)
        return fact;
    double behind = glimpse(worker, &lines->played.after[0], 2 * PROOF_NODES).lead;
    double behind_instead = glimpse(worker, &lines->better.after[0], 2 * PROOF_NODES).lead;
    double least_cost = MAX(LEAST_COST_OF_OVERSIGHT, behind * LEAST_SHARE_OF_DEFEAT);
    return behind > 0 && behind - behind_instead >= least_cost ? fact : (SwFact){0};
}

static SwShownLine line_to_show(const SwAtaxxLine *line, guint first, guint end)
{
    SwShownLine shown = {0};
    for (guint ply = first; ply < MIN(end, line->length); ply++)
        sw_shown_line_add(&shown, sw_ataxx_move_export(line->moves[ply]));
    return shown;
}

static const SwCandidate *best_of(const SwAnalysis *analysis)
{
    return analysis && analysis->candidates->len > 0 ? sw_analysis_candidate(analysis, 0) : NULL;
}

/* A move that flips every stone, whatever an engine prefers. */
static gboolean find_wipe_out(const SwAtaxxBoard *board, SwAtaxxMove *move)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    for (guint i = 0, count = sw_ataxx_is_over(board) ? 0 : sw_ataxx_moves(board, moves); i < count; i++) {
        if (!sw_ataxx_after(board, moves[i]).own) {
            *move = moves[i];
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean compare(SwAtaxxWorker *worker, const SwMistake *mistake, SwAtaxxComparison *lines)
{
    const SwCandidate *best = best_of(mistake->alternatives), *reply = best_of(mistake->replies);
    SwAtaxxMove played, better, finish;
    if (!import_move(&lines->before, mistake->move, &played))
        return FALSE;
    if (find_wipe_out(&lines->before, &better)) {
        best = NULL;
    } else if (mistake->decided) {
        better = glimpse(worker, &lines->before, PROOF_NODES).move;
        best = reply = NULL;
    } else if (!best || !import_move(&lines->before, best->line[0], &better)) {
        return FALSE;
    }
    if (played == better)
        return FALSE;

    SwAtaxxBoard after = sw_ataxx_after(&lines->before, played);
    SwCandidate last = {.line_length = 1};
    /* A record may set up stones along with a move, and then the replies are to another board. */
    if (sw_ataxx_hash(sw_ataxx_board_of(mistake->after)) != sw_ataxx_hash(&after))
        reply = NULL;
    if (find_wipe_out(&after, &finish)) {
        last.line[0] = sw_ataxx_move_export(finish);
        reply = &last;
    }
    lines->played =
        follow(worker, &lines->before, played, reply ? reply->line : NULL, reply ? reply->line_length : 0);
    lines->better = follow(worker, &lines->before, better, best ? best->line + 1 : NULL,
                           best ? best->line_length - 1 : 0);
    return TRUE;
}

SwFact sw_ataxx_explain(const SwMistake *mistake)
{
    SwAtaxxComparison lines = {sw_position_turn(mistake->before).color, *sw_ataxx_board_of(mistake->before)};
    if (mistake->decided && !sw_ataxx_may_be_oversight(&lines.before, sw_ataxx_board_of(mistake->after)))
        return (SwFact){0};

    SwTable table = {0}, proofs = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = 4 * PROOF_NODES});
    if (!mistake->decided && is_solvable(&lines.before))
        sw_table_prepare(&proofs, &(SwLimits){.nodes = SOLVER_NODES / 8});
    g_autofree SwAtaxxWorker *worker = g_new0(SwAtaxxWorker, 1);
    worker->net = sw_ataxx_built_in_net(lines.before.jumps);
    worker->table = &table;
    worker->proofs = &proofs;
    worker->tuning = &sw_ataxx_usual_tuning;

    SwFact fact = {0};
    if (compare(worker, mistake, &lines))
        fact = mistake->decided ? explain_oversight(worker, &lines) : explain_loss(worker, &lines);
    sw_table_clear(&table);
    sw_table_clear(&proofs);
    if (fact.kind && fact.punishment.length == 0)
        fact.punishment = line_to_show(&lines.played, 1, SW_ATAXX_COMPARED_PLIES);
    if (fact.kind)
        fact.better = line_to_show(&lines.better, 0, SW_ATAXX_COMPARED_PLIES - 1);
    return fact;
}
