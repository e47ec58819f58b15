/* Chooses, among all that is wrong with a move, what a learner could most easily have seen. */
#include "sw-gomoku-line.h"
#include "sw-gomoku-reasons.h"
#include "sw-gomoku-rules.h"

#define TABLE_NODES 40000
#define LEAST_HOPE 0.25
#define AS_GOOD_AS_WON 0.95
/* Another strong engine sees no fault in about half of the moves that lose less, where nothing is proven. */
#define SURE_LOSS 0.25
/* Of a line that proves nothing, only the start is worth showing. */
#define QUIET_LINE_PLIES 3

static const SwCandidate *best_of(const SwAnalysis *analysis)
{
    return analysis && analysis->candidates->len > 0 ? sw_analysis_candidate(analysis, 0) : NULL;
}

static SwFact name_missed_win(const SwGomokuComparison *moves)
{
    return moves->missed.plies > 0
               ? sw_gomoku_describe_win(&moves->before->board, &moves->missed, sw_gomoku_missed_wins)
               : (SwFact){0};
}

static SwFact name_allowed_win(const SwGomokuComparison *moves)
{
    SwGomokuBoard *before = &moves->before->board, *after = &moves->after->board;
    if (moves->allowed.plies == 0)
        return (SwFact){0};
    SwFact fact = sw_gomoku_describe_win(after, &moves->allowed, sw_gomoku_allowed_wins);
    int named = sw_cell_of(fact.points[0]);
    gboolean was_foul = sw_gomoku_board_is_foul(before, SW_BLACK, named);
    /* In Renju, White's own stone can be what lets Black play there. */
    if (fact.kind == &sw_gomoku_allowed_wins[SW_WIN_OPEN_FOUR] && after->to_move == SW_BLACK && was_foul)
        fact.kind = &sw_gomoku_allowed_wins[SW_WIN_THREATS];
    if (fact.kind == &sw_gomoku_allowed_wins[SW_WIN_FOUL_TRAP] && !was_foul &&
        sw_gomoku_board_is_foul(after, SW_BLACK, named))
        fact.kind = &sw_gomoku_principles[SW_OWN_TRAP];
    return fact;
}

static gboolean misses_the_shorter_win(const SwGomokuComparison *moves)
{
    return moves->missed.plies > 0 &&
           (moves->allowed.plies == 0 || moves->missed.steps <= moves->allowed.steps);
}

static SwFact name_shorter_win(const SwGomokuComparison *moves)
{
    return misses_the_shorter_win(moves) ? name_missed_win(moves) : name_allowed_win(moves);
}

static SwFact name_short_missed_win(const SwGomokuComparison *moves)
{
    return misses_the_shorter_win(moves) && sw_gomoku_win_is_short(&moves->missed) ? name_missed_win(moves)
                                                                                   : (SwFact){0};
}

static SwFact name_short_win(const SwGomokuComparison *moves)
{
    return sw_gomoku_win_is_short(&moves->allowed) ? name_shorter_win(moves) : (SwFact){0};
}

/* A principle may stand in for a long win that the move allows, but not for one that it misses. */
static SwFact name_win_if_missed(const SwGomokuComparison *moves)
{
    return moves->missed.plies > 0 ? name_shorter_win(moves) : (SwFact){0};
}

static SwFact name_win_by_threats(const SwGomokuComparison *moves)
{
    SwFact fact = name_shorter_win(moves);
    return fact.kind && fact.kind->topic && fact.kind != &sw_gomoku_allowed_wins[SW_WIN_QUIET] ? fact
                                                                                               : (SwFact){0};
}

/* Where the move keeps the game in hand, a win that it lets slip only matters if it was plain to see. */
static SwFact name_quicker_win(const SwGomokuComparison *moves)
{
    if (sw_gomoku_glance(&moves->before->board).plies > 0)
        return name_missed_win(moves);
    return (SwFact){
        &sw_gomoku_missed_wins[SW_WIN_OTHER], {sw_cell_point(moves->better)}, 1, {moves->missed.plies}};
}

static SwFact choose_reason(const SwGomokuComparison *moves)
{
    static SwGomokuReason *const reasons[] = {
        name_short_missed_win,      sw_gomoku_judge_block,    sw_gomoku_judge_four,
        sw_gomoku_judge_defence,    name_short_win,           name_win_if_missed,
        sw_gomoku_judge_lone_stone, name_win_by_threats,      sw_gomoku_judge_three,
        sw_gomoku_judge_initiative, sw_gomoku_judge_open_two, sw_gomoku_judge_building,
        sw_gomoku_judge_key_point,  sw_gomoku_judge_distance, name_shorter_win,
    };
    SwFact fact = {0};
    for (guint i = 0; i < G_N_ELEMENTS(reasons) && !fact.kind; i++)
        fact = reasons[i](moves);
    return fact;
}

/* A proof's line, or else as much of the engine's as is legal. */
static SwShownLine line_to_show(const SwGomokuWin *win, const SwPosition *position, const SwCandidate *best)
{
    SwShownLine line = win->line;
    g_autoptr(SwPosition) end = sw_position_copy(position);
    for (guint i = 0; win->plies == 0 && best && i < MIN(best->line_length, QUIET_LINE_PLIES); i++) {
        if (sw_position_judge(end, best->line[i]).verdict != SW_LEGAL)
            break;
        sw_position_play(end, best->line[i]);
        sw_shown_line_add(&line, best->line[i]);
    }
    return line;
}

static gboolean is_doubtful(const SwGomokuComparison *moves, const SwCandidate *best,
                            const SwCandidate *reply)
{
    SwColor mover = moves->before->board.to_move;
    return moves->missed.plies == 0 && moves->allowed.plies == 0 && best && reply &&
           sw_chance_for(mover, best->win_chance) - sw_chance_for(mover, reply->win_chance) < SURE_LOSS;
}

static SwFact explain_loss(SwGomokuComparison *moves, const SwMistake *mistake)
{
    SwColor mover = moves->before->board.to_move;
    const SwCandidate *best = best_of(mistake->alternatives), *reply = best_of(mistake->replies);
    if (sw_gomoku_claims_win(reply, mover) || sw_gomoku_solve_move(moves->before, moves->played) > 0)
        return sw_gomoku_find_oversight(moves);

    moves->missed = sw_gomoku_find_win(moves->before, mistake->before, best);
    if (moves->missed.plies > 0)
        moves->better = moves->missed.cell;
    else if (moves->better == SW_NO_CELL || sw_gomoku_claims_win(best, sw_opponent(mover)) ||
             sw_gomoku_refute_move(moves->before, moves->better) > 0)
        return sw_gomoku_find_oversight(moves);
    if (moves->better == moves->played)
        return (SwFact){0};

    moves->is_desperate = best && sw_chance_for(mover, best->win_chance) < LEAST_HOPE;
    if (!moves->ends_game)
        moves->allowed = sw_gomoku_find_win(moves->after, mistake->after, reply);
    moves->reply =
        moves->allowed.plies > 0 ? moves->allowed.cell : sw_gomoku_candidate_cell(mistake->after, reply);
    gboolean still_wins =
        moves->allowed.plies == 0 && reply && sw_chance_for(mover, reply->win_chance) >= AS_GOOD_AS_WON;
    SwFact fact = still_wins && moves->missed.plies > 0 ? name_quicker_win(moves) : choose_reason(moves);
    if (!fact.kind)
        return fact;
    fact.is_doubtful = is_doubtful(moves, best, reply);
    fact.better = line_to_show(&moves->missed, mistake->before, best);
    fact.punishment = line_to_show(&moves->allowed, mistake->after, reply);
    int block = sw_gomoku_board_find(&moves->after->board, mover, SW_THREAT_FIVE);
    if (fact.punishment.length == 0 && block != SW_NO_CELL)
        sw_shown_line_add(&fact.punishment, sw_move_to(sw_cell_point(block)));
    return fact;
}

SwFact sw_gomoku_explain(const SwMistake *mistake)
{
    SwVerdict verdict = sw_position_judge(mistake->before, mistake->move).verdict;
    SwColor mover = sw_position_turn(mistake->before).color;
    SwOutcome outcome = sw_position_outcome(mistake->after);
    /* An opening rule may have one side move twice. */
    if (verdict == SW_ILLEGAL || outcome.winner == mover ||
        (!outcome.reason && sw_position_turn(mistake->after).color == mover))
        return (SwFact){0};

    SwTable table = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = TABLE_NODES});
    const SwGomokuNetwork *network = sw_gomoku_builtin_network(sw_gomoku_rule(&mistake->before->config));
    g_autoptr(SwGomokuThinker) before = sw_gomoku_thinkers_new(1, mistake->before, network, &table);
    g_autoptr(SwGomokuThinker) after = sw_gomoku_thinkers_new(1, mistake->after, network, &table);
    SwGomokuComparison moves = {before, after, sw_move_cell(mistake->move),
                                sw_gomoku_candidate_cell(mistake->before, best_of(mistake->alternatives))};
    moves.ends_game = outcome.reason != NULL;
    SwFact fact = mistake->decided || verdict == SW_LOSING ? sw_gomoku_find_oversight(&moves)
                                                           : explain_loss(&moves, mistake);
    sw_table_clear(&table);
    return fact;
}
