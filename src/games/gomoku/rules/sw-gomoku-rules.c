#include "sw-gomoku-rules.h"

#include "sw-gomoku-facts.h"
#include "sw-gomoku-figures.h"
#include "sw-gomoku-fouls.h"
#include "sw-gomoku-opening.h"
#include "sw-random.h"

#include <glib/gi18n.h>

typedef struct {
    SwPosition base;
    SwGomokuGrid grid;
    guint64 stones_hash;
    int stones;
    SwColor to_move;
    SwColor five; /* who has a winning row on the board */
    SwFoul foul;  /* of the last move: one that a record plays on from went unclaimed */
    guint passes; /* in a row */
    SwGomokuOpening opening;
    const char *opening_name;
} Position;

static const SwReason five_in_a_row = {"five", N_("Five in a row")};
static const SwReason two_passes = {"two-passes", N_("Both players passed")};
static const SwReason no_passing = {"no-pass", N_("Passing is not allowed in this game")};
static const SwReason no_passing_yet = {"no-pass", N_("Passing is not allowed during the opening")};

static const SwReason foul_moves[] = {
    [SW_FOUL_DOUBLE_THREE] = {"double-three", N_("That is a double three, which is forbidden for Black")},
    [SW_FOUL_DOUBLE_FOUR] = {"double-four", N_("That is a double four, which is forbidden for Black")},
    [SW_FOUL_OVERLINE] = {"overline", N_("That is an overline (six or more), which is forbidden for Black")},
};

static const SwReason foul_endings[] = {
    [SW_FOUL_DOUBLE_THREE] = {"double-three", N_("Black played a forbidden double three")},
    [SW_FOUL_DOUBLE_FOUR] = {"double-four", N_("Black played a forbidden double four")},
    [SW_FOUL_OVERLINE] = {"overline", N_("Black played a forbidden overline")},
};

static SwGomokuRule rule_of(const Position *self)
{
    return sw_gomoku_rule(&self->base.config);
}

static SwPosition *create(const SwConfig *config)
{
    Position *self = g_new0(Position, 1);
    self->base.config = *config;
    self->to_move = SW_BLACK;
    self->opening = sw_gomoku_opening_start(config);
    sw_gomoku_grid_init(&self->grid, config->width, config->height);
    return &self->base;
}

static guint64 hash(const SwPosition *position)
{
    const Position *self = (const Position *)position;
    return self->stones_hash ^ sw_mix(self->to_move);
}

static SwColor point_color(const SwPosition *position, SwPoint point)
{
    return ((const Position *)position)->grid.cells[sw_cell_of(point)];
}

static SwOutcome outcome(const SwPosition *position)
{
    const Position *self = (const Position *)position;
    if (self->five != SW_EMPTY)
        return (SwOutcome){&five_in_a_row, self->five};
    if (self->foul != SW_FOUL_NONE)
        return (SwOutcome){&foul_endings[self->foul], SW_WHITE};
    if (self->stones == position->config.width * position->config.height)
        return (SwOutcome){&sw_reason_full_board, SW_EMPTY};
    return (SwOutcome){self->passes >= 2 && rule_of(self) == SW_RULE_RENJU ? &two_passes : NULL};
}

static SwTurn turn(const SwPosition *position)
{
    const Position *self = (const Position *)position;
    if (outcome(position).reason)
        return (SwTurn){SW_PHASE_OVER, self->to_move, self->opening.swapped};
    SwTurn now = sw_gomoku_opening_turn(&self->opening, self->to_move);
    now.may_pass = now.phase == SW_PHASE_PLAY && rule_of(self) == SW_RULE_RENJU;
    return now;
}

static const SwReason *refusal_at(const SwPosition *position, SwPoint point)
{
    return point_color(position, point) != SW_EMPTY
               ? &sw_reason_occupied
               : sw_gomoku_opening_refusal(&((const Position *)position)->opening, position, point);
}

static guint legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES])
{
    SwTurn now = turn(position);
    guint count = 0;
    if (!sw_turn_takes_moves(now))
        return 0;
    SW_FOR_EACH_POINT (point, &position->config)
        if (!refusal_at(position, point))
            moves[count++] = sw_move_to(point);
    if (now.may_pass)
        moves[count++] = SW_PASS;
    return count;
}

/* What the side to move would commit on an empty point. */
static SwFoul foul_at(const Position *self, SwPoint point)
{
    if (rule_of(self) != SW_RULE_RENJU || self->to_move != SW_BLACK)
        return SW_FOUL_NONE;
    SwGomokuGrid scratch = self->grid;
    return sw_gomoku_grid_foul(&scratch, sw_cell_of(point));
}

static SwJudgement judge(const SwPosition *position, SwMove move)
{
    const SwJudgement legal = {SW_LEGAL, NULL, move};
    if (sw_move_is_pass(move) && sw_gomoku_rule(&position->config) != SW_RULE_RENJU)
        return (SwJudgement){SW_ILLEGAL, &no_passing, move};
    if (sw_move_is_pass(move))
        return turn(position).may_pass ? legal : (SwJudgement){SW_ILLEGAL, &no_passing_yet, move};
    if (refusal_at(position, move.to))
        return (SwJudgement){SW_ILLEGAL, refusal_at(position, move.to), move};
    SwFoul foul = foul_at((const Position *)position, move.to);
    return foul == SW_FOUL_NONE ? legal : (SwJudgement){SW_LOSING, &foul_moves[foul], move};
}

static gboolean is_in_five(const Position *self, SwPoint point, SwColor color)
{
    return color != SW_EMPTY && point_color(&self->base, point) == color &&
           sw_gomoku_grid_wins(&self->grid, rule_of(self), color, sw_cell_of(point));
}

/* Where a record gives both sides a five, the one that had it first keeps the win. */
static SwColor find_five(const Position *self)
{
    SwColor found = SW_EMPTY;
    SW_FOR_EACH_POINT (point, &self->base.config) {
        SwColor color = point_color(&self->base, point);
        if (is_in_five(self, point, color) && (found == SW_EMPTY || color == self->five))
            found = color;
    }
    return found;
}

static guint64 stone_key(SwPoint point, SwColor color)
{
    return color == SW_EMPTY ? 0 : sw_mix((guint64)(point + 1) * 4 + color);
}

static void put(Position *self, SwPoint point, SwColor color)
{
    SwColor old = point_color(&self->base, point);
    self->grid.cells[sw_cell_of(point)] = color;
    self->stones += (color != SW_EMPTY) - (old != SW_EMPTY);
    self->stones_hash ^= stone_key(point, old) ^ stone_key(point, color);
    self->passes = 0;
    if (self->stones <= 3)
        self->opening_name =
            self->stones == 3 && rule_of(self) == SW_RULE_RENJU ? sw_renju_name_opening(&self->base) : NULL;

    if (old != SW_EMPTY || self->five != SW_EMPTY)
        self->five = find_five(self);
    else if (is_in_five(self, point, color))
        self->five = color;
}

static void force(SwPosition *position, SwColor color, SwMove move)
{
    Position *self = (Position *)position;
    /* A record that strays from the order of the opening has left it. */
    if (color != self->to_move || sw_move_is_pass(move) || point_color(position, move.to) != SW_EMPTY)
        self->opening.step = NULL;
    sw_gomoku_opening_add_stone(&self->opening);
    self->to_move = color;
    self->foul = SW_FOUL_NONE;
    if (sw_move_is_pass(move)) {
        self->passes++;
    } else {
        if (point_color(position, move.to) == SW_EMPTY)
            self->foul = foul_at(self, move.to);
        put(self, move.to, color);
    }
    self->to_move = sw_opponent(color);
}

static void play(SwPosition *position, SwMove move)
{
    force(position, ((Position *)position)->to_move, move);
}

static void set_point(SwPosition *position, SwPoint point, SwColor color)
{
    Position *self = (Position *)position;
    self->foul = SW_FOUL_NONE;
    self->opening.step = NULL;
    put(self, point, color == SW_GAP ? SW_EMPTY : color);
    /* Set-up stones have no order. */
    if (self->stones > 3)
        self->opening_name = NULL;
}

static void set_to_move(SwPosition *position, SwColor color)
{
    Position *self = (Position *)position;
    if (color != self->to_move)
        self->opening.step = NULL;
    self->to_move = color;
}

static void decide(SwPosition *position, SwDecision decision)
{
    sw_gomoku_opening_decide(&((Position *)position)->opening, position, decision);
}

static const char *opening_name(const SwPosition *position)
{
    return ((const Position *)position)->opening_name;
}

static void overlay(const SwPosition *position, SwOverlay *marks)
{
    const Position *self = (const Position *)position;
    gboolean playing = !outcome(position).reason, has_zone = sw_gomoku_opening_has_zone(&self->opening);
    if (self->opening.step)
        marks->offers = self->opening.offers;
    SW_FOR_EACH_POINT (point, &position->config) {
        if (has_zone && !sw_gomoku_opening_refusal(&self->opening, position, point))
            sw_point_set_add(&marks->zone, point);
        if (is_in_five(self, point, self->five))
            sw_point_set_add(&marks->winning_line, point);
        if (playing && point_color(position, point) == SW_EMPTY && foul_at(self, point) != SW_FOUL_NONE)
            sw_point_set_add(&marks->forbidden, point);
    }
}

static SwPointNote explain_point(const SwPosition *position, SwPoint point)
{
    const Position *self = (const Position *)position;
    if (rule_of(self) != SW_RULE_RENJU || self->to_move != SW_BLACK ||
        point_color(position, point) != SW_EMPTY || outcome(position).reason)
        return (SwPointNote){0};
    return sw_renju_explain_point(&self->grid, &position->config, point);
}

const SwRules sw_gomoku_rules = {
    .create = create,
    .plain_size = sizeof(Position),
    .hash = hash,
    .turn = turn,
    .legal_moves = legal_moves,
    .judge = judge,
    .play = play,
    .force = force,
    .outcome = outcome,
    .point = point_color,
    .set_point = set_point,
    .set_to_move = set_to_move,
    .overlay = overlay,
    .explain_point = explain_point,
    .decide = decide,
    .find_twins = sw_gomoku_find_twins,
    .opening_name = opening_name,
    .threats = sw_gomoku_threats,
    .explain = sw_gomoku_explain,
    .fact_kinds = sw_gomoku_fact_kinds,
};
