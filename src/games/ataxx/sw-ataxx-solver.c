/* Exact endings of ataxx-clone, by null-window search. */
#include "sw-ataxx-kernel.h"

/* With fewer empty cells than these, the worker's notes, and the table's slower memory, cost more than they
 * save. */
#define NOTE_EMPTIES 4
#define TABLE_EMPTIES 8
#define NO_CELL SW_ATAXX_CELLS

/*
 * A stone that touches no empty cell can never flip or move, so only the count of those matters. The key
 * leaves them out, which makes many boards one, but keeps whether a side can still be wiped out.
 */
static guint64 key_of(const SwAtaxxBoard *board, guint64 live)
{
    guint64 safe_sides = ((board->own & ~live) != 0) + 2U * ((board->other & ~live) != 0);
    /* The three are mixed side by side, because a memory access waits for the key. */
    return sw_mix(board->own & live) + 3 * sw_mix(board->other & live) + 5 * sw_mix(board->empty) +
           safe_sides;
}

static int safe_lead_of(const SwAtaxxBoard *board, guint64 live)
{
    return sw_ataxx_count(board->own & ~live) - sw_ataxx_count(board->other & ~live);
}

/*
 * Stones count, unless they can be flipped back; and few moves for either side make a small tree. This beats
 * the network. The weights were tuned for the fewest nodes on random endings.
 */
static int priority_of(const SwAtaxxBoard *board, guint to)
{
    SwAtaxxBoard child = sw_ataxx_after(board, sw_ataxx_move(to, to));
    guint64 replies = sw_ataxx_grow(child.own) & child.empty, beside = sw_ataxx_neighbours[to];
    int room = sw_ataxx_count(beside & child.empty);
    return 24 * sw_ataxx_count(child.other) - 20 * sw_ataxx_count(sw_ataxx_grow(replies) & child.other) -
           17 * sw_ataxx_count(replies) - 5 * sw_ataxx_count(sw_ataxx_grow(child.other) & child.empty) +
           3 * sw_ataxx_count(beside & board->own) + (room > 0 ? 2 * room : -16);
}

static guint list_moves(const SwAtaxxBoard *board, guint64 targets, int *keys)
{
    guint count = 0;
    while (targets) {
        guint to = sw_ataxx_take(&targets);
        keys[count++] = priority_of(board, to) * SW_ATAXX_CELLS + (int)to;
    }
    return count;
}

/* The largest key below `last`. */
static int next_best(const int *keys, guint count, int last)
{
    int best = G_MININT;
    for (guint i = 0; i < count; i++)
        best = MAX(best, keys[i] < last ? keys[i] : G_MININT);
    return best;
}

static int solve(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal);

static int solve_move(SwAtaxxWorker *worker, const SwAtaxxBoard *board, guint to, int goal)
{
    SwAtaxxBoard child = sw_ataxx_after(board, sw_ataxx_move(to, to));
    return -solve(worker, &child, 1 - goal);
}

/* Tries *cell first, unless it is no target, and leaves there the move that reaches the goal. */
static int solve_moves(SwAtaxxWorker *worker, const SwAtaxxBoard *board, guint64 targets, int goal,
                       guint *cell)
{
    int best = -SW_ATAXX_CELLS;
    if (*cell < NO_CELL && (targets & sw_ataxx_bit(*cell))) {
        best = solve_move(worker, board, *cell, goal);
        if (best >= goal)
            return best;
        targets ^= sw_ataxx_bit(*cell);
    }
    int keys[SW_ATAXX_CELLS];
    int key = G_MAXINT;
    for (guint count = list_moves(board, targets, keys), tried = 0; tried < count; tried++) {
        key = next_best(keys, count, key);
        guint to = (guint)key % SW_ATAXX_CELLS;
        int lead = solve_move(worker, board, to, goal);
        if (lead >= goal) {
            *cell = to;
            return lead;
        }
        best = MAX(best, lead);
    }
    return best;
}

/* Drops the targets that the table knows to miss the goal. Returns the most that those give, or the lead of
 * one that is known to reach it, which is then *cell. */
static int look_ahead(const SwTable *table, const SwAtaxxBoard *board, guint64 *targets, int goal,
                      guint *cell)
{
    guint64 keys[SW_ATAXX_CELLS];
    int safe_leads[SW_ATAXX_CELLS], best = -SW_ATAXX_CELLS;
    for (guint64 rest = *targets; rest;) {
        guint to = sw_ataxx_take(&rest);
        SwAtaxxBoard child = sw_ataxx_after(board, sw_ataxx_move(to, to));
        guint64 live = sw_ataxx_grow(child.empty);
        keys[to] = key_of(&child, live);
        safe_leads[to] = safe_lead_of(&child, live);
        sw_table_prefetch(table, keys[to]);
    }
    for (guint64 rest = *targets; rest;) {
        guint to = sw_ataxx_take(&rest);
        SwEntry entry;
        if (!sw_table_probe(table, keys[to], &entry))
            continue;
        int least = -(entry.eval + safe_leads[to]), most = -(entry.score + safe_leads[to]);
        if (least >= goal) {
            *cell = to;
            return least;
        }
        if (most < goal) {
            *targets ^= sw_ataxx_bit(to);
            best = MAX(best, most);
        }
    }
    return best;
}

/* An entry's score and evaluation are the two ends of the range, less the lead in safe stones. */
static gboolean recall(const SwAtaxxWorker *worker, guint64 key, int empties, SwEntry *entry)
{
    if (empties >= TABLE_EMPTIES)
        return sw_table_probe(worker->table, key, entry);
    SwAtaxxNote note = worker->notes[key % SW_ATAXX_NOTES];
    *entry = (SwEntry){.move = note.cell, .score = (gint16)note.least, .eval = (gint16)note.most};
    return note.check == key >> (64 - SW_ATAXX_NOTE_CHECK_BITS);
}

static void remember(SwAtaxxWorker *worker, guint64 key, SwEntry entry)
{
    if (entry.depth >= TABLE_EMPTIES)
        sw_table_store(worker->table, key, entry);
    else
        worker->notes[key % SW_ATAXX_NOTES] =
            (SwAtaxxNote){key >> (64 - SW_ATAXX_NOTE_CHECK_BITS), entry.score, entry.eval, entry.move};
}

static int solve_with_memory(SwAtaxxWorker *worker, const SwAtaxxBoard *board, guint64 targets, int goal,
                             SwAtaxxRange range)
{
    guint64 live = sw_ataxx_grow(board->empty), key = key_of(board, live);
    int safe_lead = safe_lead_of(board, live), empties = sw_ataxx_count(board->empty);
    guint cell = NO_CELL;
    SwEntry entry;
    if (recall(worker, key, empties, &entry)) {
        range = (SwAtaxxRange){entry.score + safe_lead, entry.eval + safe_lead};
        if (range.least >= goal || range.most < goal)
            return range.least >= goal ? range.least : range.most;
        cell = entry.move;
    }
    int lead =
        empties > TABLE_EMPTIES ? look_ahead(worker->table, board, &targets, goal, &cell) : -SW_ATAXX_CELLS;
    if (lead < goal) {
        int searched = solve_moves(worker, board, targets, goal, &cell);
        lead = MAX(lead, searched);
    }
    if (worker->base.aborted)
        return 0;
    *(lead >= goal ? &range.least : &range.most) = lead;
    remember(worker, key,
             (SwEntry){.move = (guint16)cell,
                       .score = (gint16)MAX(range.least - safe_lead, -SW_ATAXX_CELLS),
                       .eval = (gint16)MIN(range.most - safe_lead, SW_ATAXX_CELLS),
                       .depth = (guint8)empties});
    return lead;
}

static int solve(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal)
{
    int lead = sw_ataxx_lead(board);
    if (!sw_worker_visit(&worker->base) || !board->own || !board->other)
        return lead;
    /* A side that cannot move now never can, and never loses another stone. */
    guint64 live = sw_ataxx_grow(board->empty);
    if (!(board->own & live))
        return lead - sw_ataxx_count(sw_ataxx_territory(board, board->other));
    if (!(board->other & live))
        return lead + sw_ataxx_count(sw_ataxx_territory(board, board->own));

    int empties = sw_ataxx_count(board->empty);
    SwAtaxxRange range = {lead - empties - 2 * sw_ataxx_count(board->own & live),
                          lead + empties + 2 * sw_ataxx_count(board->other & live)};
    if (range.least >= goal)
        return range.least;
    if (range.most < goal || empties == 1)
        return range.most;

    guint64 targets = sw_ataxx_grow(board->own) & board->empty;
    guint cell = NO_CELL;
    return empties >= NOTE_EMPTIES ? solve_with_memory(worker, board, targets, goal, range)
                                   : solve_moves(worker, board, targets, goal, &cell);
}

int SW_ATAXX_BUILT(sw_ataxx_solve)(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal)
{
    int lead = solve(worker, board, goal);
    guint64 targets = sw_ataxx_targets(board, board->own);
    worker->lines[0][0] = SW_ATAXX_PASS;
    if (lead >= goal && targets && board->other) {
        SwEntry entry;
        gboolean hit =
            recall(worker, key_of(board, sw_ataxx_grow(board->empty)), sw_ataxx_count(board->empty), &entry);
        guint cell = hit ? entry.move : NO_CELL;
        solve_moves(worker, board, targets, goal, &cell);
        worker->lines[0][0] = sw_ataxx_move(cell, cell);
    }
    return lead;
}
