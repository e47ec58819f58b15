#include "sw-ataxx-rules.h"

#include "sw-ataxx-facts.h"
#include "sw-ataxx-kernel.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    SwPosition base;
    SwAtaxxBoard board;
    SwColor to_move;
} Position;

static const SwReason gap = {"gap", N_("No stone can stand on a gap")};
static const SwReason not_own = {"not-own-stone", N_("A move must start from one of your own stones")};
static const SwReason too_far = {"too-far", N_("A stone can move two cells at most")};
static const SwReason not_adjacent = {"not-adjacent", N_("A new stone must touch one of your own")};
static const SwReason needs_origin = {"needs-origin",
                                      N_("Only a jump reaches that cell: choose the stone first")};
static const SwReason out_of_reach = {"out-of-reach", N_("None of your stones can reach that cell")};
static const SwReason must_move = {"must-move", N_("You may pass only when you have no move")};

static const SwReason wipe_out = {"wipe-out", N_("One side has no stones left")};
static const SwReason no_moves = {"no-moves", N_("Neither side can move")};
static const SwReason no_progress = {"no-progress", N_("100 moves in a row without a new stone")};

/* The top left quarter of each layout, which is mirrored both ways. On 7×7 the quarters overlap. */
static const char *const gap_quarters[SW_ATAXX_GAPS_COUNT] = {
    [SW_ATAXX_GAPS_NONE] = "..../..../..../....",    [SW_ATAXX_GAPS_CENTRE] = "..../..../..../...#",
    [SW_ATAXX_GAPS_PILLARS] = "..../..../..#./....", [SW_ATAXX_GAPS_DIAMOND] = "..../..../...#/..#.",
    [SW_ATAXX_GAPS_CROSS] = "...#/...#/..../##..",   [SW_ATAXX_GAPS_DIAGONALS] = "..../.#../..#./....",
    [SW_ATAXX_GAPS_RING] = "..../..#./.#../....",    [SW_ATAXX_GAPS_LATTICE] = "..#./..../#.#./....",
};

SwAtaxxBoard sw_ataxx_start(gboolean jumps, SwAtaxxGaps gaps)
{
    guint last = jumps ? 6 : 7;
    SwAtaxxBoard board = {
        .own = sw_ataxx_bit(0) | sw_ataxx_bit(last * 8 + last),
        .other = sw_ataxx_bit(last) | sw_ataxx_bit(last * 8),
        .jumps = jumps,
    };
    for (guint row = 0; row <= last; row++)
        for (guint column = 0; column <= last; column++)
            if (gap_quarters[gaps][MIN(row, last - row) * 5 + MIN(column, last - column)] == '.')
                board.empty |= sw_ataxx_bit(row * 8 + column);
    board.empty &= ~(board.own | board.other);
    return board;
}

const SwAtaxxBoard *sw_ataxx_board_of(const SwPosition *position)
{
    return &((const Position *)position)->board;
}

static SwColor mover_of(const SwPosition *position)
{
    return ((const Position *)position)->to_move;
}

static SwPosition *create(const SwConfig *config)
{
    gboolean jumps = config->variant->moves_have_origin;
    Position *self = g_new(Position, 1);
    *self = (Position){{*config}, {.empty = sw_ataxx_cells(jumps), .jumps = jumps}, SW_BLACK};
    return &self->base;
}

static guint64 hash(const SwPosition *position)
{
    return sw_mix(sw_ataxx_hash(sw_ataxx_board_of(position)) + mover_of(position));
}

static SwColor color_on(const SwAtaxxBoard *board, SwColor mover, SwPoint point)
{
    guint64 bit = sw_ataxx_bit(sw_ataxx_cell(point));
    if (board->own & bit)
        return mover;
    if (board->other & bit)
        return sw_opponent(mover);
    return board->empty & bit ? SW_EMPTY : SW_GAP;
}

static SwColor get_point(const SwPosition *position, SwPoint point)
{
    return color_on(sw_ataxx_board_of(position), mover_of(position), point);
}

static void set_point(SwPosition *position, SwPoint point, SwColor color)
{
    Position *self = (Position *)position;
    SwAtaxxBoard *board = &self->board;
    guint64 bit = sw_ataxx_bit(sw_ataxx_cell(point));
    board->own = (board->own & ~bit) | (color == self->to_move ? bit : 0);
    board->other = (board->other & ~bit) | (color == sw_opponent(self->to_move) ? bit : 0);
    board->empty = (board->empty & ~bit) | (color == SW_EMPTY ? bit : 0);
}

static void set_to_move(SwPosition *position, SwColor color)
{
    Position *self = (Position *)position;
    if (self->to_move == color)
        return;
    guint64 own = self->board.own;
    self->board.own = self->board.other;
    self->board.other = own;
    self->to_move = color;
}

static void arrange(SwPosition *position)
{
    const SwConfig *config = &position->config;
    SwAtaxxBoard start =
        sw_ataxx_start(sw_ataxx_board_of(position)->jumps, (SwAtaxxGaps)sw_config_value(config, 0));
    SW_FOR_EACH_POINT (point, config)
        set_point(position, point, color_on(&start, SW_BLACK, point));
}

/*
 * A side with no move gets none back while the other only clones. With jumps, the other side may have better
 * things to do, unless cloning fills all that it can reach, and wins.
 */
static gboolean may_fill(const SwAtaxxBoard *board)
{
    SwAtaxxBoard filler = sw_ataxx_targets(board, board->own) ? *board : sw_ataxx_after_pass(board);
    if (sw_ataxx_targets(&filler, filler.other))
        return FALSE;
    if (!board->jumps)
        return TRUE;
    guint64 territory = sw_ataxx_territory(&filler, filler.own);
    filler.jumps = FALSE;
    return filler.idle_plies < SW_ATAXX_IDLE_LIMIT && sw_ataxx_territory(&filler, filler.own) == territory &&
           sw_ataxx_lead(&filler) + sw_ataxx_count(territory) > 0;
}

static SwTurn turn(const SwPosition *position)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    if (sw_ataxx_is_over(board))
        return (SwTurn){.phase = SW_PHASE_OVER, .color = mover_of(position)};
    return (SwTurn){
        .phase = SW_PHASE_PLAY,
        .color = mover_of(position),
        .must_pass = !sw_ataxx_targets(board, board->own),
        .may_fill = may_fill(board),
    };
}

static guint legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES])
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    SwAtaxxMove found[SW_ATAXX_MAX_MOVES];
    guint count = sw_ataxx_is_over(board) ? 0 : sw_ataxx_moves(board, found);
    for (guint i = 0; i < count; i++)
        moves[i] = sw_ataxx_move_export(found[i]);
    return count;
}

static int move_length(SwMove move)
{
    return MAX(ABS(sw_point_column(move.from) - sw_point_column(move.to)),
               ABS(sw_point_row(move.from) - sw_point_row(move.to)));
}

static SwMove proper_form(SwMove move)
{
    return move.from != SW_NO_POINT && move_length(move) <= 1 ? sw_move_to(move.to) : move;
}

static const SwReason *objection(const SwPosition *position, SwMove move)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    guint64 targets = sw_ataxx_targets(board, board->own);
    if (sw_move_is_pass(move))
        return targets ? &must_move : NULL;
    if (move.from != SW_NO_POINT && get_point(position, move.from) != mover_of(position))
        return &not_own;
    SwColor target = get_point(position, move.to);
    if (target != SW_EMPTY)
        return target == SW_GAP ? &gap : &sw_reason_occupied;
    if (move.from != SW_NO_POINT)
        return move_length(move) > 2 ? &too_far : NULL;

    guint cell = sw_ataxx_cell(move.to);
    if (sw_ataxx_neighbours[cell] & board->own)
        return NULL;
    if (!board->jumps)
        return &not_adjacent;
    return targets & sw_ataxx_bit(cell) ? &needs_origin : &out_of_reach;
}

static SwJudgement judge(const SwPosition *position, SwMove move)
{
    const SwReason *reason = objection(position, move);
    return (SwJudgement){reason ? SW_ILLEGAL : SW_LEGAL, reason, proper_form(move)};
}

static void play(SwPosition *position, SwMove move)
{
    Position *self = (Position *)position;
    self->board = sw_ataxx_after(&self->board, sw_ataxx_move_import(move));
    self->to_move = sw_opponent(self->to_move);
}

static void force(SwPosition *position, SwColor color, SwMove move)
{
    move = proper_form(move);
    set_to_move(position, color);
    /* A jump that starts from no stone of the mover's takes nothing away. */
    if (move.from != SW_NO_POINT && get_point(position, move.from) != color)
        move.from = SW_NO_POINT;
    if (!sw_move_is_pass(move))
        set_point(position, move.to, SW_EMPTY);
    play(position, move);
}

static SwOutcome outcome(const SwPosition *position)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    if (!sw_ataxx_is_counted(board))
        return (SwOutcome){.reason = sw_ataxx_is_over(board) ? &no_progress : NULL};

    int lead = sw_ataxx_lead(board);
    SwOutcome result = {.reason = board->empty ? &no_moves : &sw_reason_full_board, .margin = ABS(lead)};
    if (lead != 0)
        result.winner = lead > 0 ? mover_of(position) : sw_opponent(mover_of(position));
    if (lead != 0 && (!board->own || !board->other))
        result.reason = &wipe_out;
    return result;
}

static SwName print_move(const SwConfig *config, SwMove move)
{
    return sw_move_is_pass(move) ? (SwName){"0000"} : sw_plain_move_print(config, proper_form(move));
}

static gboolean parse_move(const SwConfig *config, const char *text, SwMove *move)
{
    *move = SW_PASS;
    if (strcmp(text, "0000") == 0 || g_ascii_strcasecmp(text, "pass") == 0 ||
        g_ascii_strcasecmp(text, "null") == 0)
        return TRUE;

    gboolean drop = g_ascii_strncasecmp(text, "P@", 2) == 0;
    const char *rest = sw_point_scan(config, drop ? text + 2 : text, &move->to);
    if (!rest || !*rest || drop)
        return rest && !*rest;

    move->from = move->to;
    rest = sw_point_scan(config, rest + (*rest == '-'), &move->to);
    if (!rest || *rest)
        return FALSE;
    if (move->from == move->to)
        *move = SW_PASS;
    if (config->variant->moves_have_origin)
        return TRUE;
    *move = proper_form(*move);
    return move->from == SW_NO_POINT;
}

static SwTally tally(const SwPosition *position)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    guint side = sw_side(mover_of(position));
    SwTally stones = {.kind = SW_TALLY_STONES};
    stones.counts[side] = sw_ataxx_count(board->own);
    stones.counts[1 - side] = sw_ataxx_count(board->other);
    return stones;
}

static guint idle_plies(const SwPosition *position)
{
    return sw_ataxx_board_of(position)->idle_plies;
}

static void set_idle_plies(SwPosition *position, guint plies)
{
    /* Far above the limit, yet with room for forced moves to count on. */
    ((Position *)position)->board.idle_plies = MIN(plies, G_MAXINT);
}

static guint64 perft(const SwPosition *position, guint depth)
{
    return sw_ataxx_perft(sw_ataxx_board_of(position), depth);
}

#define SHARED_RULES                                                                                         \
    .create = create, .arrange = arrange, .plain_size = sizeof(Position), .hash = hash, .turn = turn,        \
    .legal_moves = legal_moves, .judge = judge, .play = play, .force = force, .outcome = outcome,            \
    .point = get_point, .set_point = set_point, .set_to_move = set_to_move, .print_move = print_move,        \
    .parse_move = parse_move, .tally = tally, .perft = perft, .threats = sw_ataxx_threats,                   \
    .explain = sw_ataxx_explain, .fact_kinds = sw_ataxx_fact_kinds

const SwRules sw_ataxx_rules = {SHARED_RULES, .idle_plies = idle_plies, .set_idle_plies = set_idle_plies};
const SwRules sw_ataxx_clone_rules = {SHARED_RULES};
