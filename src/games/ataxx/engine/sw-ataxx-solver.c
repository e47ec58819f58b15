/*
 * Exact endings of ataxx-clone, by null-window search. Each cell goes to whoever fills the last empty cell on
 * or beside it, so the colours of the stones only decide who may play where.
 */
#include "sw-ataxx-kernel.h"
#include "sw-ataxx-order.h"
#include "sw-ataxx-proofs.h"

/* With fewer empty cells than this, the table costs more than it saves. */
#define TABLE_EMPTIES 3
#define SCATTER 0x9e3779b97f4a7c15U

/* Leads and goals count only the live cells: those that are empty or touch an empty one. */
typedef struct {
    SwAtaxxBoard board;
    guint64 live, key;
    guint to;  /* the move that led here */
    int taken; /* how many cells that move made safe */
} Node;

/* A wipe-out ends the game early, so until both sides have a safe stone the key needs the colours. */
static inline Node node_of(SwAtaxxBoard board)
{
    guint64 cells = board.own | board.other | board.empty, live = sw_ataxx_grow(board.empty) & cells;
    gboolean both_are_safe = (board.own & ~live) && (board.other & ~live);
    return (Node){board, live, both_are_safe ? sw_mix(board.empty + cells * SCATTER) : sw_ataxx_hash(&board)};
}

static inline Node child_of(const Node *node, guint to)
{
    Node child = node_of(sw_ataxx_after(&node->board, sw_ataxx_move(to, to)));
    child.to = to;
    child.taken = sw_ataxx_count(node->live & ~child.live);
    return child;
}

/* The cells that have two or more of these on or beside them. */
static inline guint64 touched_twice(guint64 cells)
{
    guint64 left = SW_ATAXX_LEFT_OF(cells), right = SW_ATAXX_RIGHT_OF(cells);
    guint64 once = cells | left | right, twice = (cells & (left | right)) | (left & right);
    return SW_ATAXX_HEIGHTEN(twice) | (once & (once << 8 | once >> 8)) | (once << 8 & once >> 8);
}

/*
 * Stones count, unless they can be flipped back; and few replies make a small tree. This beats the network,
 * and a short search with it. The weights were tuned for the fewest nodes on open endings.
 */
static inline int priority_of(const Node *node, const Node *child)
{
    const SwAtaxxBoard *after = &child->board;
    guint64 replies = sw_ataxx_grow(after->own) & after->empty, attacked = sw_ataxx_grow(replies);
    guint64 beside = sw_ataxx_neighbours[child->to], ripe = child->live & ~touched_twice(after->empty);
    int room = sw_ataxx_count(beside & after->empty);
    return 24 * sw_ataxx_count(after->other) - 20 * sw_ataxx_count(attacked & after->other) -
           11 * sw_ataxx_count(replies) + 5 * sw_ataxx_count(ripe & attacked) -
           6 * sw_ataxx_count(ripe & ~attacked) + 3 * sw_ataxx_count(beside & node->board.own) +
           (room > 0 ? 2 * room : -20);
}

/* Answers without a search where the game is decided, or the goal is beyond what is at stake. */
static inline gboolean settle(const Node *node, int goal, SwAtaxxProof *proof)
{
    const SwAtaxxBoard *board = &node->board;
    guint64 own = board->own & node->live, other = board->other & node->live;
    if (G_LIKELY(own && other)) {
        int stake = sw_ataxx_count(node->live);
        *proof = (SwAtaxxProof){stake < goal ? stake : -stake};
        return stake < goal || -stake >= goal;
    }
    /* A side that cannot move now never can, so the other fills what it reaches. */
    guint64 filled = board->own && board->other ? sw_ataxx_territory(board, own | other) : 0;
    int lead = sw_ataxx_count(own | other | filled) * (own ? 1 : -1);
    *proof = (SwAtaxxProof){lead, lead >= goal ? own : other};
    return TRUE;
}

static inline int goal_of(const Node *child, int goal)
{
    return child->taken + 1 - goal;
}

/* Adds what is proven about a child to its parent's proof, and returns whether that reaches the goal. */
static inline gboolean absorb(SwAtaxxProof *proof, int goal, const Node *child, SwAtaxxProof answer)
{
    /* A reply needs only one stone to come from. */
    guint64 reply = answer.zone & child->board.empty;
    guint64 origins = reply ? sw_ataxx_neighbours[__builtin_ctzll(reply)] & child->board.own : 0;
    guint64 move = sw_ataxx_bit(child->to);
    guint64 zone = ((answer.zone ^ reply) | (origins & -origins)) & ~(sw_ataxx_neighbours[child->to] | move);
    int lead = child->taken - answer.lead;
    *proof = lead >= goal ? (SwAtaxxProof){lead, zone | move}
                          : (SwAtaxxProof){MAX(proof->lead, lead), proof->zone | zone};
    return lead >= goal;
}

static SwAtaxxProof solve(SwAtaxxWorker *worker, const Node *node, int goal);

/* The moves that are known already come first, because they cost no search. */
static inline SwAtaxxProof try_moves(SwAtaxxWorker *worker, const Node *node, int goal)
{
    const SwAtaxxBoard *board = &node->board;
    guint64 targets = sw_ataxx_grow(board->own) & board->empty;
    gboolean recalls = sw_ataxx_count(board->empty) > TABLE_EMPTIES;
    Node children[SW_ATAXX_CELLS];
    guint count = 0;
    for (guint64 rest = targets; rest; count++) {
        children[count] = child_of(node, sw_ataxx_take(&rest));
        if (recalls)
            sw_table_prefetch(worker->proofs, children[count].key);
    }

    /* An upper bound rests on the stones that keep the mover from the other empty cells. */
    SwAtaxxProof proof = {-SW_ATAXX_CELLS, sw_ataxx_grow(board->empty ^ targets) & board->other}, answer;
    guint64 unknown = 0;
    for (guint i = 0; i < count && sw_worker_visit(&worker->base); i++) {
        const Node *child = &children[i];
        int child_goal = goal_of(child, goal);
        if (!settle(child, child_goal, &answer) &&
            !(recalls &&
              sw_ataxx_proofs_find(worker->proofs, child->key, &child->board, child_goal, &answer)))
            unknown |= sw_ataxx_bit(i);
        else if (absorb(&proof, goal, child, answer))
            return proof;
    }

    SwAtaxxOrder order;
    for (count = 0; unknown; count++) {
        guint i = sw_ataxx_take(&unknown);
        order.keys[count] = sw_ataxx_key(priority_of(node, &children[i]), (SwAtaxxMove)i);
    }
    sw_ataxx_order_end(&order, count);
    for (guint32 key = G_MAXUINT32; count > 0 && !worker->base.aborted; count--) {
        key = sw_ataxx_order_next(&order, key);
        const Node *child = &children[sw_ataxx_key_move(key)];
        if (absorb(&proof, goal, child, solve(worker, child, goal_of(child, goal))))
            break;
    }
    return proof;
}

static SwAtaxxProof solve(SwAtaxxWorker *worker, const Node *node, int goal)
{
    SwAtaxxProof proof = try_moves(worker, node, goal);
    if (!worker->base.aborted && sw_ataxx_count(node->board.empty) >= TABLE_EMPTIES)
        sw_ataxx_proofs_add(worker->proofs, node->key, goal, proof);
    return proof;
}

int SW_BUILT(sw_ataxx_solve)(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal)
{
    Node root = node_of(*board);
    int safe_lead = sw_ataxx_count(board->own & ~root.live) - sw_ataxx_count(board->other & ~root.live);
    SwAtaxxProof proof;
    if (!settle(&root, goal - safe_lead, &proof))
        proof = solve(worker, &root, goal - safe_lead);

    guint64 proven = proof.zone & board->empty, any = board->other ? sw_ataxx_targets(board, board->own) : 0;
    guint64 good = proven ? proven : any;
    worker->lines[0][0] = SW_ATAXX_PASS;
    if (good) {
        guint to = sw_ataxx_take(&good);
        worker->lines[0][0] = sw_ataxx_move(to, to);
    }
    return safe_lead + proof.lead;
}
