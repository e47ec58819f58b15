#include "sw-gomoku-defences.h"

#include "sw-budget.h"

#include <math.h>

#define THREAT_NODES 200000
#define FIRST_NODES 1000
#define GROWTH 5
#define MOST_NODES 4000000
/* A defence counts as holding once so long a search still gives it so good a chance. */
#define HOLDING_NODES 600000
#define HOLDING_CHANCE 0.25
#define RECHECK_NODES 120000
#define RECHECK_PLIES 4
#define RECHECKS 4

static SwCandidate look(SwEngine *engine, SwRequest *whole, SwRequest *part, guint64 nodes, guint64 *spent)
{
    part->whole = whole;
    part->limits = (SwLimits){.nodes = nodes,
                              .move_ms = whole->limits.move_ms / 2,
                              .memory_bytes = whole->limits.memory_bytes,
                              .move_only = TRUE};
    g_autoptr(SwAnalysis) analysis = SW_ENGINE_GET_CLASS(engine)->search(engine, part, NULL, NULL);
    *spent += analysis->nodes;
    SwCandidate found = *sw_analysis_candidate(analysis, 0);
    found.visits = analysis->nodes;
    return found;
}

static gboolean is_threatened(SwEngine *engine, SwRequest *request, guint64 *spent)
{
    SwColor attacker = sw_opponent(sw_position_turn(request->position).color);
    g_autoptr(SwPosition) passed = sw_position_copy(request->position);
    sw_position_set_to_move(passed, attacker);
    g_autoptr(SwRequest) part = sw_request_new(passed);
    SwCandidate attack = look(engine, request, part, THREAT_NODES, spent);
    return attack.proven && sw_chance_for(attacker, attack.win_chance) == 1;
}

static gboolean seems_to_hold(const SwCandidate *move, SwColor defender)
{
    return move->visits >= HOLDING_NODES && sw_chance_for(defender, move->win_chance) >= HOLDING_CHANCE;
}

/* A very long attack often shows only from further down the expected line. */
static gboolean leads_to_loss(SwEngine *engine, SwRequest *request, const SwCandidate *move, guint64 *spent)
{
    SwColor defender = sw_position_turn(request->position).color;
    g_autoptr(SwPosition) position = sw_position_copy(request->position);
    SwCandidate next = *move;
    for (guint recheck = 0; recheck < RECHECKS && !next.proven; recheck++) {
        for (guint i = 0; i < MIN(next.line_length, RECHECK_PLIES); i++)
            sw_position_force(position, sw_position_turn(position).color, next.line[i]);
        if (!sw_turn_takes_moves(sw_position_turn(position)))
            break;
        g_autoptr(SwRequest) part = sw_request_new(position);
        next = look(engine, request, part, RECHECK_NODES, spent);
    }
    return sw_chance_for(defender, next.win_chance) == 0;
}

/* A move that is undecided stands between those that hold and those that lose, the slowest first. */
static double merit_of(const SwCandidate *move, SwColor defender)
{
    double chance = sw_chance_for(defender, move->win_chance);
    return isnan(chance) ? 0 : chance > 0 ? chance : -1.0 / (1 + move->plies_to_end);
}

static int compare_moves(gconstpointer first, gconstpointer second, gpointer defender)
{
    double lead = merit_of(second, GPOINTER_TO_INT(defender)) - merit_of(first, GPOINTER_TO_INT(defender));
    return (lead > 0) - (lead < 0);
}

static SwAnalysis *summarise(const GArray *moves, SwColor defender, guint64 nodes)
{
    SwAnalysis *analysis = sw_analysis_new();
    analysis->solution = SW_SOLUTION_FAILS;
    analysis->nodes = nodes;
    for (guint i = 0; i < moves->len; i++) {
        SwCandidate move = g_array_index(moves, SwCandidate, i);
        if (!move.proven && !seems_to_hold(&move, defender))
            move.win_chance = NAN;
        g_array_append_val(analysis->candidates, move);
    }
    g_array_sort_with_data(analysis->candidates, compare_moves, GINT_TO_POINTER(defender));
    return analysis;
}

SwAnalysis *sw_gomoku_map_defences(SwEngine *engine, SwRequest *request)
{
    SwBudget budget = sw_budget_start(request, SW_USUAL_MOVES_LEFT);
    SwColor defender = sw_position_turn(request->position).color;
    guint64 spent = 0;
    g_autoptr(SwAnalysis) all = sw_analysis_new();
    if (!is_threatened(engine, request, &spent)) {
        sw_analysis_add(all, SW_PASS);
        return g_steal_pointer(&all);
    }

    SwMove moves[SW_MAX_MOVES];
    for (guint i = 0, count = sw_request_root_moves(request, moves); i < count; i++)
        if (!sw_move_is_pass(moves[i]) || count == 1)
            sw_analysis_add(all, moves[i]);
    for (guint64 nodes = FIRST_NODES; nodes <= MOST_NODES; nodes *= GROWTH) {
        for (guint i = 0; i < all->candidates->len && !sw_budget_is_spent(&budget, spent); i++) {
            SwCandidate *move = &g_array_index(all->candidates, SwCandidate, i);
            if (move->proven)
                continue;
            g_autoptr(SwRequest) part = sw_request_new_like(request);
            part->allowed = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(SwMove)), move->line, 1);
            SwCandidate found = look(engine, request, part, nodes, &spent);
            if (!found.proven && seems_to_hold(&found, defender) &&
                leads_to_loss(engine, request, &found, &spent))
                found.win_chance = NAN;
            if (found.proven || found.visits > move->visits)
                *move = found;
        }
        g_autoptr(SwAnalysis) report = summarise(all->candidates, defender, spent);
        sw_request_report(request, report);
    }
    return summarise(all->candidates, defender, spent);
}
