#include "sw-go-puzzles.h"

#include "sw-engine.h"
#include "sw-go-fate.h"
#include "sw-go-rules.h"
#include "sw-go-topics.h"

#include <glib/gi18n.h>

#define USUAL_NODES 25000
#define HARD_NODES 250000
#define SHOWN_MOVES 7
#define MOST_GUESSED_MOVES 4

/* Translators: in each task, %s is Black or White. */
const SwGoalKind sw_go_goal_capture = {"capture", N_("%s to capture the marked stones"),
                                       N_("The stones get away")};
const SwGoalKind sw_go_goal_save = {"save", N_("%s to save the marked stones"),
                                    N_("The stones are captured")};
const SwGoalKind sw_go_goal_kill = {"kill", N_("%s to kill"), N_("The group is not dead")};
const SwGoalKind sw_go_goal_live = {"live", N_("%s to live"), N_("The group does not get two eyes")};
const SwGoalKind sw_go_goal_ko = {"ko", N_("%s to make a ko for the marked group"), N_("There is no ko")};
const SwGoalKind sw_go_goal_seki = {"seki", N_("%s to live in seki"), N_("The group dies")};

static const SwGoalKind *const goals[] = {&sw_go_goal_capture,
                                          &sw_go_goal_save,
                                          &sw_go_goal_kill,
                                          &sw_go_goal_live,
                                          &sw_go_goal_ko,
                                          &sw_go_goal_seki,
                                          NULL};

#define THEME(...) (&(const SwPuzzleTheme){__VA_ARGS__})
static const SwPuzzleTheme *const themes[] = {
    THEME("capture", N_("Capturing"), {&sw_go_topic_capture, &sw_go_topic_double_atari}),
    THEME("escape", N_("Escaping"), {&sw_go_topic_own_liberties}),
    THEME("connect", N_("Connecting"), {&sw_go_topic_own_liberties, &sw_go_topic_connect}),
    THEME("cut", N_("Cutting"), {&sw_go_topic_cut}),
    THEME("ladder", N_("Ladders and chases"), {&sw_go_topic_ladder}),
    THEME("net", N_("Nets"), {&sw_go_topic_net}),
    THEME("snapback", N_("Snapbacks"), {&sw_go_topic_snapback}),
    THEME("live", N_("Living"), {&sw_go_topic_live, &sw_go_topic_two_eyes}),
    THEME("kill", N_("Killing"), {&sw_go_topic_kill, &sw_go_topic_false_eye}),
    THEME("race", N_("Capturing races"), {&sw_go_topic_race}),
    THEME("seki", N_("Seki")),
    THEME("ko", N_("Ko"), {&sw_go_topic_ko}),
    THEME("endgame", N_("Endgame"), {&sw_go_topic_finish, &sw_go_topic_border, &sw_go_topic_gap}),
    NULL,
};

SwGoGoal sw_go_reading_goal(const SwGoBoard *board, const SwGoal *goal)
{
    bool is_chase = goal->kind == &sw_go_goal_capture || goal->kind == &sw_go_goal_save;

    return (is_chase ? sw_go_goal_to_capture : sw_go_goal_to_kill)(board,
                                                                   sw_go_point_from(board, goal->stone));
}

typedef struct {
    const SwGoal *goal;
    SwGoProver *prover;
    int player;
} Judge;

static SwGoReading read_position(const Judge *judge, const SwPosition *position)
{
    const SwGoBoard *board = &sw_go_position(position)->board;
    const SwGoGoal *fight = sw_go_prover_goal(judge->prover);

    if (sw_go_color(board, fight->stone) != fight->defender)
        return (SwGoReading){SW_GO_FATE_DEAD, true};
    return judge->goal->is_guess
               ? sw_go_read_fate(judge->prover, board, sw_go_prover_nodes(judge->prover) + HARD_NODES)
               : sw_go_guess_fate(judge->prover, board, USUAL_NODES);
}

static bool is_enough(const Judge *judge, SwGoFate fate)
{
    const SwGoGoal *fight = sw_go_prover_goal(judge->prover);
    const SwGoalKind *kind = judge->goal->kind;
    float needed = kind == &sw_go_goal_ko     ? sw_go_fate_worth(fight, SW_GO_FATE_KO, judge->player)
                   : kind == &sw_go_goal_seki ? sw_go_fate_worth(fight, SW_GO_FATE_SEKI, judge->player)
                                              : 1;

    return fate != SW_GO_FATE_UNKNOWN && sw_go_fate_worth(fight, fate, judge->player) >= needed;
}

/* Reading may retake a ko at once, so the line ends where the game's own rules would stop it. */
static SwShownLine playable_line(const SwPosition *start, const SwGoReading *reading)
{
    g_autoptr(SwPosition) position = sw_position_copy(start);
    SwShownLine line = {0};

    for (int i = 0; i < MIN(reading->line_length, SHOWN_MOVES); i++) {
        SwMove move = sw_go_move_to(&sw_go_position(start)->board, reading->line[i]);

        if (sw_position_judge(position, move).verdict != SW_LEGAL)
            break;
        sw_position_play(position, move);
        sw_shown_line_add(&line, move);
    }
    return line;
}

/* The puzzle goes on only where the defence has to be answered. */
static void defend(const Judge *judge, SwPosition *position, SwMove defence, SwRuling *ruling)
{
    sw_position_play(position, defence);
    SwGoReading answer = read_position(judge, position);
    SwShownLine next = playable_line(position, &answer);
    if (!is_enough(judge, answer.fate) || next.length == 0)
        return;
    sw_position_play(position, SW_PASS);
    SwGoFate unanswered = read_position(judge, position).fate;
    if (unanswered != SW_GO_FATE_UNKNOWN && !is_enough(judge, unanswered))
        *ruling = (SwRuling){SW_RULED_RIGHT, ruling->proven, {{defence, next.moves[0]}, 2}};
}

/* Where all is lost anyway, a person takes the stone that was thrown in, and the point is what comes next. */
static SwMove choose_defence(const SwPosition *after, const SwGoal *goal, SwMove try, SwMove read)
{
    const SwGoBoard *board = &sw_go_position(after)->board;
    int stone = sw_go_point_from(board, try.to), liberty = SW_GO_PASS;

    if (goal->kind != &sw_go_goal_capture || !sw_go_is_stone(sw_go_color(board, stone)) ||
        sw_go_liberties(board, stone) > 1)
        return read;
    sw_go_board_find_liberties(board, stone, &liberty, 1);
    SwMove capture = sw_go_move_to(board, liberty);
    return sw_position_judge(after, capture).verdict == SW_LEGAL ? capture : read;
}

static SwRuling judge_try(const SwPosition *position, const SwGoal *goal, SwMove move)
{
    const SwGoBoard *board = &sw_go_position(position)->board;
    if (!sw_go_is_stone(sw_go_color(board, sw_go_point_from(board, goal->stone))))
        return (SwRuling){SW_RULED_UNSURE};

    SwGoGoal fight = sw_go_reading_goal(board, goal);
    g_autoptr(SwGoProver) prover = sw_go_prover_new(&fight, sw_go_builtin_hunch_weights());
    g_autoptr(SwPosition) after = sw_position_copy(position);
    Judge judge = {goal, prover, board->to_move};

    sw_position_play(after, move);
    SwGoReading reading = read_position(&judge, after);
    SwShownLine line = playable_line(after, &reading);
    if (reading.fate == SW_GO_FATE_UNKNOWN)
        return (SwRuling){SW_RULED_UNSURE};
    if (!is_enough(&judge, reading.fate))
        return (SwRuling){SW_RULED_WRONG, reading.proven, line};

    SwRuling ruling = {SW_RULED_SOLVED, reading.proven};
    SwMove defence = choose_defence(after, goal, move, line.length > 0 ? line.moves[0] : SW_PASS);
    if (reading.fate == SW_GO_FATE_KO || reading.fate == SW_GO_FATE_SEKI)
        ruling.line = line;
    else if (goal->moves != 1 && !sw_move_is_pass(defence))
        defend(&judge, after, defence, &ruling);
    return ruling;
}

static SwGoal find_goal(const SwPosition *position, SwShownLine *answer)
{
    static const SwGoalKind *const kinds[SW_SOLUTION_FAILS + 1] = {[SW_SOLUTION_CAPTURES] =
                                                                       &sw_go_goal_capture,
                                                                   [SW_SOLUTION_KO] = &sw_go_goal_ko,
                                                                   [SW_SOLUTION_SEKI] = &sw_go_goal_seki};
    g_autoptr(SwEngine) engine = position->config.variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(position);
    SwGoal goal = {.stone = SW_NO_POINT, .moves = MOST_GUESSED_MOVES, .is_guess = TRUE};

    request->question = SW_ASK_SOLUTION;
    request->limits.nodes = HARD_NODES;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    if (!analysis || analysis->solution == SW_SOLUTION_FAILS)
        return goal;
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    for (guint i = 0; i < MIN(best->line_length, SHOWN_MOVES); i++)
        sw_shown_line_add(answer, best->line[i]);
    if (analysis->solution == SW_SOLUTION_UNKNOWN)
        return goal;
    SW_FOR_EACH_IN_SET (stone, &analysis->fought_over) {
        bool is_own = sw_position_point(position, stone) == sw_position_turn(position).color;

        goal.stone = stone;
        goal.kind = is_own ? &sw_go_goal_live : &sw_go_goal_kill;
        if (kinds[analysis->solution] && (is_own || analysis->solution != SW_SOLUTION_SEKI))
            goal.kind = kinds[analysis->solution];
    }
    return goal;
}

const SwPuzzleRules sw_go_puzzle_rules = {goals, themes, "go", FALSE, judge_try, find_goal};
