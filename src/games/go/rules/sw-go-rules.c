#include "sw-go-rules.h"

#include "sw-go-coach.h"
#include "sw-go-count.h"

#include <glib/gi18n.h>
#include <math.h>

G_STATIC_ASSERT((int)SW_BLACK == SW_GO_BLACK && (int)SW_WHITE == SW_GO_WHITE && (int)SW_EMPTY == SW_GO_EMPTY);

/* Two rounds of any cycle that occurs in play. Looking further back would make long records slow to load. */
#define CYCLE_REACH 100U

static const SwReason suicide = {"suicide", N_("That stone would have no liberties")};
static const SwReason ko = {"ko", N_("A ko cannot be taken back at once; play elsewhere first")};
static const SwReason superko = {"superko", N_("That move would repeat an earlier position")};
static const SwReason counted = {"count", N_("The board was counted")};
static const SwReason captured = {"captures", N_("By capture")};
static const SwReason repetition = {"repetition", N_("The position keeps repeating"), .voids = TRUE};

static SwGoPosition *writable(SwPosition *position)
{
    return (SwGoPosition *)position;
}

SwPointSet sw_go_set_to(const SwGoBoard *board, const SwGoSet *set)
{
    SwPointSet points = {0};

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_set_has(set, point))
            sw_point_set_add(&points, sw_go_point_to(board, point));
    }
    return points;
}

static SwPosition *create(const SwConfig *config)
{
    SwGoPosition *go = g_new0(SwGoPosition, 1);

    go->base.config = *config;
    go->terms = sw_go_terms(config);
    sw_go_board_init(&go->board, config->width, config->height);
    return &go->base;
}

static SwPosition *copy(const SwPosition *position)
{
    SwGoPosition *go = g_memdup2(position, sizeof(SwGoPosition));

    sw_go_history_share(&go->history);
    return &go->base;
}

static void free_position(SwPosition *position)
{
    sw_go_history_clear(&writable(position)->history);
    g_free(position);
}

static guint64 hash(const SwPosition *position)
{
    const SwGoBoard *board = &sw_go_position(position)->board;

    return board->hash ^ sw_go_scatter(board->to_move);
}

static SwPhase phase(const SwGoPosition *go)
{
    if (go->endless || go->accepted || sw_go_find_captor(&go->terms, &go->board) != SW_GO_EMPTY)
        return SW_PHASE_OVER;
    if (go->board.passes < 2)
        return SW_PHASE_PLAY;
    return go->terms.removes_dead ? SW_PHASE_COUNTING : SW_PHASE_OVER;
}

static bool is_counted(const SwGoPosition *go)
{
    return go->board.passes >= 2;
}

static SwTurn turn(const SwPosition *position)
{
    const SwGoPosition *go = sw_go_position(position);
    SwPhase now = phase(go);

    return (SwTurn){
        .phase = now,
        .color = (SwColor)go->board.to_move,
        .may_pass = now == SW_PHASE_PLAY,
        .choices = now == SW_PHASE_COUNTING ? 1U << SW_CHOICE_ACCEPT_COUNT | 1U << SW_CHOICE_RESUME_PLAY : 0,
    };
}

static const SwReason *objection(const SwGoPosition *go, int point)
{
    const SwGoBoard *board = &go->board;
    int color = board->to_move;

    if (point == SW_GO_PASS)
        return NULL;
    if (sw_go_color(board, point) != SW_GO_EMPTY)
        return &sw_reason_occupied;
    if (point == board->ko)
        return &ko;

    guint64 after = sw_go_board_hash_after(board, color, point);
    bool changes_nothing = after == board->hash;
    if (changes_nothing || (!go->terms.allows_suicide && sw_go_board_is_suicide(board, color, point)))
        return &suicide;
    if (go->terms.repetition == SW_GO_SIMPLE_KO)
        return NULL;
    int side = go->terms.repetition == SW_GO_SITUATIONAL_SUPERKO ? sw_go_other(color) : SW_GO_EMPTY;
    return sw_go_history_count(&go->history, after, side, G_MAXUINT) > 0 ? &superko : NULL;
}

static guint legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES])
{
    const SwGoPosition *go = sw_go_position(position);
    guint count = 0;

    if (phase(go) != SW_PHASE_PLAY)
        return 0;
    SW_GO_FOR_EACH_POINT (&go->board, point) {
        if (!objection(go, point))
            moves[count++] = sw_move_to(sw_go_point_to(&go->board, point));
    }
    moves[count++] = SW_PASS;
    return count;
}

static SwJudgement judge(const SwPosition *position, SwMove move)
{
    const SwGoPosition *go = sw_go_position(position);
    const SwReason *reason = objection(go, sw_go_point_from(&go->board, move.to));

    return (SwJudgement){reason ? SW_ILLEGAL : SW_LEGAL, reason, move};
}

static void forget_ending(SwGoPosition *go)
{
    go->endless = go->accepted = false;
    go->dead = (SwGoSet){0};
}

static void resume_play(SwGoPosition *go)
{
    forget_ending(go);
    go->board.passes = 0;
}

static void force(SwPosition *position, SwColor color, SwMove move)
{
    SwGoPosition *go = writable(position);
    SwGoBoard *board = &go->board;
    int point = sw_go_point_from(board, move.to);

    forget_ending(go);
    sw_go_history_add(&go->history, board->hash, (int)color);
    if (point != SW_GO_PASS)
        sw_go_board_set(board, point, SW_GO_EMPTY);
    sw_go_board_play(board, (int)color, point);
    go->moves_since_pass = point == SW_GO_PASS ? 0 : go->moves_since_pass + 1;
    go->endless = sw_go_history_count(&go->history, board->hash, board->to_move,
                                      MIN(go->moves_since_pass, CYCLE_REACH)) >= 2;
}

static void play(SwPosition *position, SwMove move)
{
    force(position, turn(position).color, move);
}

static SwGoCount count_of(const SwGoPosition *go)
{
    SwGoCount count;

    sw_go_count(&go->board, &go->terms, &go->dead, &count);
    return count;
}

static SwOutcome outcome(const SwPosition *position)
{
    const SwGoPosition *go = sw_go_position(position);

    if (phase(go) != SW_PHASE_OVER)
        return (SwOutcome){0};
    if (sw_go_find_captor(&go->terms, &go->board) != SW_GO_EMPTY)
        return (SwOutcome){&captured, (SwColor)sw_go_find_captor(&go->terms, &go->board)};
    if (go->endless)
        return (SwOutcome){&repetition, SW_EMPTY};

    SwGoCount count = count_of(go);
    double lead = sw_go_count_lead(&count);
    return (SwOutcome){&counted, lead > 0 ? SW_BLACK : lead < 0 ? SW_WHITE : SW_EMPTY, fabs(lead)};
}

static SwColor get_point(const SwPosition *position, SwPoint point)
{
    const SwGoBoard *board = &sw_go_position(position)->board;

    return (SwColor)sw_go_color(board, sw_go_point_from(board, point));
}

static void set_point(SwPosition *position, SwPoint point, SwColor color)
{
    SwGoPosition *go = writable(position);

    resume_play(go);
    sw_go_board_set(&go->board, sw_go_point_from(&go->board, point),
                    color == SW_GAP ? SW_GO_EMPTY : (int)color);
}

static void set_to_move(SwPosition *position, SwColor color)
{
    SwGoBoard *board = &writable(position)->board;

    if (board->to_move != (int)color)
        board->ko = SW_GO_PASS;
    board->to_move = (int)color;
}

static void arrange(SwPosition *position)
{
    SwPointSet stones = sw_go_handicap_points(&position->config);

    SW_FOR_EACH_IN_SET (point, &stones) {
        set_point(position, point, SW_BLACK);
        set_to_move(position, SW_WHITE);
    }
}

static void overlay(const SwPosition *position, SwOverlay *marks)
{
    const SwGoPosition *go = sw_go_position(position);
    const SwGoBoard *board = &go->board;

    if (!is_counted(go)) {
        SW_GO_FOR_EACH_POINT (board, point) {
            const SwReason *reason = objection(go, point);

            if (reason == &ko || reason == &superko)
                sw_point_set_add(&marks->ko, sw_go_point_to(board, point));
        }
        return;
    }
    SwGoCount count = count_of(go);
    marks->dead = sw_go_set_to(board, &go->dead);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_set_has(&count.territory, point))
            sw_point_set_add(&marks->territory[sw_side(count.owner[point])], sw_go_point_to(board, point));
    }
}

static SwTally tally(const SwPosition *position)
{
    const SwGoPosition *go = sw_go_position(position);

    if (!is_counted(go))
        return (SwTally){SW_TALLY_CAPTURES,
                         {go->board.prisoners[SW_GO_BLACK], go->board.prisoners[SW_GO_WHITE]}};

    SwGoCount count = count_of(go);
    return (SwTally){SW_TALLY_POINTS, {count.points[SW_GO_BLACK], count.points[SW_GO_WHITE]}};
}

static char *describe_count(const SwPosition *position, SwColor color)
{
    const SwGoPosition *go = sw_go_position(position);
    if (!is_counted(go))
        return NULL;

    SwGoCount count = count_of(go);
    double komi = color == SW_WHITE ? go->terms.komi : 0;
    int territory = 0;
    SW_GO_FOR_EACH_POINT (&go->board, point)
        territory += sw_go_set_has(&count.territory, point) && count.owner[point] == color;
    int stones = (int)lround(count.points[color] - komi) - territory;

    g_autoptr(GString) sum = g_string_new(NULL);
    /* Translators: the parts of a side's score, as in "20 territory + 14 stones + 7.5 komi = 41.5". */
    g_string_printf(sum, _("%d territory"), territory);
    g_string_append(sum, " + ");
    g_string_append_printf(sum,
                           go->terms.counts_territory ? ngettext("%d prisoner", "%d prisoners", stones)
                                                      : ngettext("%d stone", "%d stones", stones),
                           stones);
    if (komi != 0) {
        g_string_append(sum, komi > 0 ? " + " : " − ");
        g_string_append_printf(sum, _("%g komi"), fabs(komi));
    }
    return g_strdup_printf("%s = %g", sum->str, count.points[color]);
}

static void decide(SwPosition *position, SwDecision decision)
{
    if (decision.choice == SW_CHOICE_ACCEPT_COUNT)
        writable(position)->accepted = true;
    else
        resume_play(writable(position));
}

static void group(const SwPosition *position, SwPoint point, SwPointSet *stones)
{
    const SwGoBoard *board = &sw_go_position(position)->board;
    int points[SW_GO_MAX_AREA];

    for (int i = sw_go_find_allies(board, sw_go_point_from(board, point), points); i-- > 0;) {
        if (sw_go_color(board, points[i]) != SW_GO_EMPTY)
            sw_point_set_add(stones, sw_go_point_to(board, points[i]));
    }
}

static void set_dead(SwPosition *position, const SwPointSet *dead)
{
    SwGoPosition *go = writable(position);

    go->dead = (SwGoSet){0};
    SW_GO_FOR_EACH_POINT (&go->board, point) {
        if (sw_go_color(&go->board, point) != SW_GO_EMPTY &&
            sw_point_set_has(dead, sw_go_point_to(&go->board, point)))
            sw_go_set_add(&go->dead, point);
    }
}

const SwRules sw_go_rules = {
    .create = create,
    .arrange = arrange,
    .copy = copy,
    .free = free_position,
    .hash = hash,
    .turn = turn,
    .legal_moves = legal_moves,
    .judge = judge,
    .play = play,
    .force = force,
    .outcome = outcome,
    .point = get_point,
    .set_point = set_point,
    .set_to_move = set_to_move,
    .overlay = overlay,
    .tally = tally,
    .describe_count = describe_count,
    .decide = decide,
    .group = group,
    .set_dead = set_dead,
    .threats = sw_go_threats,
    .explain = sw_go_explain,
    .fact_kinds = sw_go_fact_kinds,
};
