/*
 * A toy game, which shows that one folder and one line are all that a new game needs. It is unlike the real
 * ones on purpose: it has no protocol, no help cards and no engine of its own, its stones flip but never
 * spread, and its option has the same key as one of Go's.
 */
#include "sw-baselines.h"
#include "sw-level.h"
#include "sw-random.h"
#include "sw-rules.h"

#define LARGEST 8

typedef struct {
    SwPosition base;
    guint8 cells[LARGEST * SW_MAX_SIZE];
    SwColor to_move;
} Position;

static const SwReason flips_nothing = {"flips-nothing", "A stone must flip at least one other"};
static const SwReason needless_pass = {"needless-pass", "You may pass only when you cannot move"};
static const SwReason no_moves = {"no-moves", "neither side can move"};

static SwColor stone_at(const SwPosition *position, SwPoint point)
{
    return ((const Position *)position)->cells[point];
}

static SwColor mover_of(const SwPosition *position)
{
    return ((const Position *)position)->to_move;
}

static void set_point(SwPosition *position, SwPoint point, SwColor color)
{
    ((Position *)position)->cells[point] = (guint8)(color == SW_GAP ? SW_EMPTY : color);
}

static void set_to_move(SwPosition *position, SwColor color)
{
    ((Position *)position)->to_move = color;
}

static SwPosition *create(const SwConfig *config)
{
    Position *self = g_new(Position, 1);
    *self = (Position){{*config}, .to_move = SW_BLACK};
    return &self->base;
}

static void arrange(SwPosition *position)
{
    int middle = position->config.width / 2 - 1, last = position->config.width - 1;
    for (int i = 0; i < 4; i++) {
        set_point(position, sw_point(middle + i % 2, middle + i / 2), i % 3 ? SW_BLACK : SW_WHITE);
        if (i < sw_config_number(&position->config, "handicap"))
            set_point(position, sw_point(i % 2 * last, i / 2 * last), SW_BLACK);
    }
}

static guint64 hash(const SwPosition *position)
{
    guint64 key = mover_of(position);
    SW_FOR_EACH_POINT (point, &position->config)
        key = sw_mix(key + stone_at(position, point));
    return key;
}

/* How many stones one of `color` on `point` would flip in a direction. */
static int flanked(const SwPosition *position, SwColor color, SwPoint point, int across, int down)
{
    for (int count = 0;; count++) {
        int column = sw_point_column(point) + (count + 1) * across,
            row = sw_point_row(point) + (count + 1) * down;
        if (MIN(column, row) < 0 || MAX(column, row) >= position->config.width)
            return 0;
        SwColor found = stone_at(position, sw_point(column, row));
        if (found != sw_opponent(color))
            return found == color ? count : 0;
    }
}

static gboolean can_place(const SwPosition *position, SwColor color, SwPoint point)
{
    for (int way = 0; way < 9 && stone_at(position, point) == SW_EMPTY; way++)
        if (flanked(position, color, point, way % 3 - 1, way / 3 - 1) > 0)
            return TRUE;
    return FALSE;
}

static gboolean can_move(const SwPosition *position, SwColor color)
{
    SW_FOR_EACH_POINT (point, &position->config)
        if (can_place(position, color, point))
            return TRUE;
    return FALSE;
}

static SwTurn turn(const SwPosition *position)
{
    SwColor color = mover_of(position);
    gboolean stuck = !can_move(position, color), over = stuck && !can_move(position, sw_opponent(color));
    return (SwTurn){over ? SW_PHASE_OVER : SW_PHASE_PLAY, color, .must_pass = stuck && !over};
}

static guint legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES])
{
    guint count = 0;
    SW_FOR_EACH_POINT (point, &position->config)
        if (can_place(position, mover_of(position), point))
            moves[count++] = sw_move_to(point);
    if (count == 0 && turn(position).must_pass)
        moves[count++] = SW_PASS;
    return count;
}

static SwJudgement judge(const SwPosition *position, SwMove move)
{
    const SwReason *reason = NULL;
    if (sw_move_is_pass(move))
        reason = turn(position).must_pass ? NULL : &needless_pass;
    else if (!can_place(position, mover_of(position), move.to))
        reason = stone_at(position, move.to) == SW_EMPTY ? &flips_nothing : &sw_reason_occupied;
    return (SwJudgement){reason ? SW_ILLEGAL : SW_LEGAL, reason, move};
}

static void force(SwPosition *position, SwColor color, SwMove move)
{
    set_to_move(position, sw_opponent(color));
    if (sw_move_is_pass(move))
        return;
    set_point(position, move.to, color);
    for (int way = 0; way < 9; way++) {
        int across = way % 3 - 1, down = way / 3 - 1;
        for (int step = flanked(position, color, move.to, across, down); step > 0; step--)
            set_point(position, (SwPoint)(move.to + step * (down * SW_MAX_SIZE + across)), color);
    }
}

static void play(SwPosition *position, SwMove move)
{
    force(position, mover_of(position), move);
}

static SwTally tally(const SwPosition *position)
{
    SwTally stones = {SW_TALLY_STONES};
    SW_FOR_EACH_POINT (point, &position->config)
        stones.counts[sw_side(stone_at(position, point))] += stone_at(position, point) != SW_EMPTY;
    return stones;
}

static SwOutcome outcome(const SwPosition *position)
{
    if (turn(position).phase != SW_PHASE_OVER)
        return (SwOutcome){NULL};
    SwTally stones = tally(position);
    double lead = stones.counts[0] - stones.counts[1];
    return (SwOutcome){&no_moves, lead > 0 ? SW_BLACK : lead < 0 ? SW_WHITE : SW_EMPTY, ABS(lead)};
}

static const SwRules rules = {
    .create = create,
    .arrange = arrange,
    .plain_size = sizeof(Position),
    .hash = hash,
    .turn = turn,
    .legal_moves = legal_moves,
    .judge = judge,
    .play = play,
    .force = force,
    .outcome = outcome,
    .point = stone_at,
    .set_point = set_point,
    .set_to_move = set_to_move,
    .tally = tally,
};

const SwVariant sw_reversi_variant = {
    .name = "reversi",
    .title = "Reversi",
    .summary =
        "Trap a row of enemy stones between two of your own, and it flips. The side with more stones wins.",
    .sgf_game = 2,
    .default_size = 6,
    .min_size = 4,
    .max_size = LARGEST,
    .preset_sizes = (const int[]){6, 8, 0},
    .options = (const SwOption[]){{"handicap", "Corners", .maximum = 4, .step = 1}, {NULL}},
    .grid = SW_GRID_SQUARES,
    .column_letters = "abcdefgh",
    .symmetries = SW_ALL_SYMMETRIES,
    .stones_flip = TRUE,
    .sample_moves = "c5 b5 b4 d5",
    .sample_size = 6,
    .rules = &rules,
    .create_engine = sw_montecarlo_engine_new,
    .levels = (const SwLevel[SW_LEVEL_COUNT]){{1}, {8}, {16}, {32}, {64}, {128}, {256}, {512}, {1024}},
    .random_moves = 4,
};
