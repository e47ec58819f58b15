/* Go puzzles: fights beside the last move in which it matters who plays first. */
#include "maker.h"

#include "sw-go-fate.h"
#include "sw-go-imitation.h"
#include "sw-go-ladder.h"
#include "sw-go-mistake.h"
#include "sw-go-puzzles.h"
#include "sw-random.h"

#include <math.h>

#define CHASE_NODES 500
#define LIFE_NODES 2500
#define PROOF_NODES 40000
#define ENGINE_NODES 32
#define SMALLEST_GROUP 5
#define MOST_ROOM 14

static const Quota quotas[] = {
    {"capture", 135}, {"escape", 110},  {"connect", 65}, {"cut", 55},  {"ladder", 45},
    {"net", 35},      {"snapback", 25}, {"live", 70},    {"kill", 70}, {"race", 35},
    {"seki", 12},     {"ko", 20},       {"endgame", 35}, {NULL},
};

static void set_up(guint game, SwConfig *config, guint levels[2])
{
    config->width = config->height = game % 2 ? 13 : 9;
    levels[0] = 5 + game / 2 % 2;
    levels[1] = 5 + game / 4 % 2;
}

static SwGoFate read_fate(const SwGoBoard *board, const SwGoGoal *fight, bool passes, uint64_t nodes)
{
    g_autoptr(SwGoProver) prover = sw_go_prover_new(fight, sw_go_builtin_hunch_weights());
    SwGoBoard start = passes ? sw_go_after_move(board, SW_GO_PASS) : *board;

    return sw_go_guess_fate(prover, &start, nodes).fate;
}

static int point_of(const Draft *draft, guint index)
{
    return sw_go_point_from(&sw_go_position(draft->position)->board,
                            g_array_index(draft->line, SwMove, index).to);
}

/* An escape and a seki have no proof. */
static bool is_proven(const Draft *draft, const SwGoBoard *board, const SwGoGoal *fight)
{
    g_autoptr(SwGoProver) prover = sw_go_prover_new(fight, sw_go_builtin_hunch_weights());
    SwGoBoard after = sw_go_after_move(board, point_of(draft, 0));

    return draft->goal.kind == &sw_go_goal_save || draft->goal.kind == &sw_go_goal_seki ||
           sw_go_color(&after, fight->stone) != fight->defender ||
           sw_go_read_fate(prover, &after, PROOF_NODES).proven;
}

/* A puzzle about stones that do not matter, or that are lost later anyway, would teach a bad move. */
static bool engine_agrees(Maker *maker, const Draft *draft, bool is_chase)
{
    if (is_chase) {
        g_autoptr(SwAnalysis) now = maker_analyse(maker, draft->position, ENGINE_NODES);
        if (!draft_is_right(draft, sw_analysis_candidate(now, 0)->line[0]))
            return false;
    }
    g_autoptr(SwPosition) end = draft_dup_end(draft);
    g_autoptr(SwAnalysis) then = maker_analyse(maker, end, ENGINE_NODES);
    float owned =
        then->ownership[draft->goal.stone] * (float)sw_go_sign((int)sw_position_turn(draft->position).color);
    return draft->goal.kind == &sw_go_goal_ko || draft->goal.kind == &sw_go_goal_seki ||
           owned > (is_chase ? 0.6F : 0.2F);
}

static bool is_race(const SwGoBoard *board, int stone)
{
    if (sw_go_stones(board, stone) < 2 || sw_go_liberties(board, stone) < 2)
        return false;
    SW_GO_FOR_EACH_STONE (board, stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (board, member, rival) {
            if (sw_go_color(board, rival) != board->to_move || sw_go_stones(board, rival) < 2 ||
                sw_go_liberties(board, rival) < 2 || sw_go_liberties(board, rival) > 4)
                continue;
            SwGoGoal fight = sw_go_goal_to_capture(board, rival);
            if (read_fate(board, &fight, true, CHASE_NODES) == SW_GO_FATE_DEAD)
                return true;
        }
    }
    return false;
}

static const char *name_capture(const Draft *draft, const SwGoBoard *board, int stone)
{
    int move = point_of(draft, 0), chains[4];
    SwGoBoard after = sw_go_after_move(board, move);

    if (draft->asked == 2 && point_of(draft, 2) == move)
        return "snapback";
    if (is_race(board, stone))
        return "race";
    if (draft->asked >= 3 && sw_go_liberties(board, stone) == 2 && sw_go_liberties(&after, stone) == 1 &&
        sw_go_ladder_captures(board, stone, move))
        return "ladder";
    if (sw_go_color(&after, stone) != SW_GO_EMPTY &&
        sw_go_liberties(&after, stone) == sw_go_liberties(board, stone) && sw_go_board_line(board, move) > 1)
        return "net";
    return sw_go_liberties(board, stone) > 1 &&
                   sw_go_board_adjacent_chains(board, move, sw_go_color(board, stone), chains) > 1
               ? "cut"
               : "capture";
}

static const char *name_chase(const Draft *draft, const SwGoBoard *board, int stone, guint moves_played)
{
    int chains[4];
    bool joins = sw_go_board_adjacent_chains(board, point_of(draft, 0), board->to_move, chains) > 1;
    const char *theme = draft->goal.kind == &sw_go_goal_capture ? name_capture(draft, board, stone)
                        : joins                                 ? "connect"
                                                                : "escape";
    bool is_late =
        (int)moves_played > sw_go_area(board) * 2 / 3 && sw_go_board_line(board, point_of(draft, 0)) <= 2;

    return is_late && sw_go_liberties(board, stone) > 1 && strstr("capture escape connect cut", theme)
               ? "endgame"
               : theme;
}

/* Longer answers are harder, and so are moves that a 15 kyu would seldom think of. */
static int rate(const Draft *draft, const SwGoBoard *board, int stone, bool is_chase)
{
    float policy[SW_GO_MAX_POINTS];
    double chance = 0.002;

    sw_go_predict_person(board, -15, 0, policy);
    for (guint i = 0; i < draft->right_count; i++)
        chance += policy[sw_go_point_from(board, draft->right[i].to)];
    int base = !is_chase ? 1000 : 400 + 200 * (sw_go_liberties(board, stone) - 1);
    return base + 130 * MIN((int)draft->asked - 1, 3) - (int)(300 * log10(MIN(chance, 1)));
}

static SwPointSet find_surroundings(const SwGoBoard *board, const SwGoGoal *fight, bool is_chase)
{
    SwGoList chain = sw_go_chain_list(board, fight->stone);
    SwGoSet near = is_chase ? (SwGoSet){0} : fight->group.field;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (is_chase && sw_go_distance_to(board, point, &chain) <= 2)
            sw_go_set_add(&near, point);
    }
    return sw_go_set_to(board, &near);
}

/* Where a ladder may decide, the whole board has to be seen. */
static SwArea frame(const Draft *draft, const SwGoBoard *board, const SwGoGoal *fight, bool is_chase)
{
    SwGoSet stones = is_chase ? sw_go_chain_list(board, fight->stone).set : fight->group.inside;
    SwPointSet points = sw_go_set_to(board, &stones);

    for (guint i = 0; i < draft->line->len; i++)
        sw_point_set_add(&points, g_array_index(draft->line, SwMove, i).to);
    return strstr("ladder net escape", draft->theme) ? (SwArea){0}
                                                     : sw_config_frame(&draft->position->config, &points);
}

static void offer(Maker *maker, const SwRequest *game, SwGoal goal, const char *theme)
{
    const SwGoBoard *board = &sw_go_position(game->position)->board;
    SwGoGoal fight = sw_go_reading_goal(board, &goal);
    bool is_chase = theme == NULL;
    g_auto(Draft) draft = {game->position, goal, find_surroundings(board, &fight, is_chase), .most_right = 2};

    if ((theme && !maker_wants(maker, theme)) || !maker_solve(&draft))
        return;
    draft.theme = theme ? theme : name_chase(&draft, board, fight.stone, game->moves->len);
    /* The network seldom sees a snapback coming. */
    if (!maker_wants(maker, draft.theme) ||
        !engine_agrees(maker, &draft, is_chase && !g_str_equal(draft.theme, "snapback")) ||
        !is_proven(&draft, board, &fight))
        return;
    draft.rating = rate(&draft, board, fight.stone, is_chase);
    draft.shown = frame(&draft, board, &fight, is_chase);
    maker_keep(maker, &draft);
}

static bool wants_any(Maker *maker, const char *themes)
{
    g_auto(GStrv) names = g_strsplit(themes, " ", -1);

    for (char **name = names; *name; name++) {
        if (maker_wants(maker, *name))
            return true;
    }
    return false;
}

static void examine_chase(Maker *maker, const SwRequest *game, const SwGoBoard *board, int chain)
{
    bool is_own = sw_go_color(board, chain) == board->to_move;
    int liberties = sw_go_liberties(board, chain);
    SwGoGoal fight = sw_go_goal_to_capture(board, chain);
    const char *themes = is_own           ? (liberties == 1 ? "escape connect" : "escape connect endgame")
                         : liberties == 1 ? "capture"
                                          : "capture cut ladder net snapback race endgame";

    if (liberties <= (is_own ? 2 : 3) && wants_any(maker, themes) &&
        read_fate(board, &fight, is_own, CHASE_NODES) == SW_GO_FATE_DEAD &&
        read_fate(board, &fight, !is_own, CHASE_NODES) == SW_GO_FATE_ALIVE)
        offer(maker, game,
              (SwGoal){is_own ? &sw_go_goal_save : &sw_go_goal_capture, sw_go_point_to(board, chain),
                       is_own ? 2 : 6},
              NULL);
}

static void examine_life(Maker *maker, const SwRequest *game, const SwGoBoard *board, int chain)
{
    bool is_own = sw_go_color(board, chain) == board->to_move;
    if (sw_go_stones(board, chain) < 3 || sw_go_liberties(board, chain) < 2 ||
        !wants_any(maker, is_own ? "live seki ko" : "kill ko"))
        return;
    SwGoGoal fight = sw_go_goal_to_kill(board, chain);
    const SwGoGroup *group = &fight.group;

    if (group->is_free || sw_go_chain(board, group->heart) != chain || group->size < SMALLEST_GROUP ||
        group->room > MOST_ROOM ||
        read_fate(board, &fight, true, LIFE_NODES) != (is_own ? SW_GO_FATE_DEAD : SW_GO_FATE_ALIVE))
        return;
    SwGoFate fate = read_fate(board, &fight, false, LIFE_NODES);
    const SwGoalKind *kind = fate == SW_GO_FATE_KO                ? &sw_go_goal_ko
                             : is_own && fate == SW_GO_FATE_SEKI  ? &sw_go_goal_seki
                             : is_own && fate == SW_GO_FATE_ALIVE ? &sw_go_goal_live
                             : !is_own && fate == SW_GO_FATE_DEAD ? &sw_go_goal_kill
                                                                  : NULL;
    if (kind)
        offer(maker, game, (SwGoal){kind, sw_go_point_to(board, chain), 3}, kind->id);
}

/* Whether taking a stone thrown in beside the chain leaves it in atari. */
static bool invites_snapback(const SwGoBoard *board, int chain)
{
    int liberties[2];

    if (sw_go_color(board, chain) == board->to_move || sw_go_liberties(board, chain) != 2)
        return false;
    sw_go_board_find_liberties(board, chain, liberties, 2);
    for (int i = 0; i < 2; i++) {
        if (sw_go_board_liberties_after(board, board->to_move, liberties[i], 2) != 1)
            continue;
        SwGoBoard thrown = sw_go_after_move(board, liberties[i]);
        int last = SW_GO_PASS;
        sw_go_board_find_liberties(&thrown, liberties[i], &last, 1);
        if (last == liberties[1 - i] && sw_go_stones(&thrown, liberties[i]) == 1 &&
            sw_go_board_liberties_after(&thrown, thrown.to_move, last, 2) == 1)
            return true;
    }
    return false;
}

/* They are rare, so the whole board is searched, and for either side. */
static void find_snapbacks(Maker *maker, const SwRequest *game, SwColor attacker)
{
    g_autoptr(SwPosition) position = sw_position_copy(game->position);
    sw_position_set_to_move(position, attacker);
    const SwGoBoard *board = &sw_go_position(position)->board;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_is_stone(sw_go_color(board, point)) && sw_go_chain(board, point) == point &&
            maker_wants(maker, "snapback") && invites_snapback(board, point)) {
            g_autoptr(SwRequest) problem = sw_request_new(position);
            examine_chase(maker, problem, board, point);
        }
    }
}

static void examine(Maker *maker, const SwRequest *game)
{
    const SwGoBoard *board = &sw_go_position(game->position)->board;
    SwGoSet seen = {0};

    if (board->ko != SW_GO_PASS || board->recent[0] == SW_GO_PASS)
        return;
    find_snapbacks(maker, game, SW_BLACK);
    find_snapbacks(maker, game, SW_WHITE);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (!sw_go_is_stone(sw_go_color(board, point)) ||
            sw_go_distance(board, point, board->recent[0]) > 1 ||
            !sw_go_set_add(&seen, sw_go_chain(board, point)))
            continue;
        examine_chase(maker, game, board, sw_go_chain(board, point));
        examine_life(maker, game, board, sw_go_chain(board, point));
    }
}

static guint count_wanted(Maker *maker)
{
    return wants_any(maker, "live") + wants_any(maker, "kill") + wants_any(maker, "ko") +
           wants_any(maker, "seki");
}

/* Few games leave a group in the balance. It comes to that where one stone of a settled group is missing. */
static void unsettle(Maker *maker, const SwRequest *game, const SwGoBoard *board, const SwGoGroup *group)
{
    guint wanted = count_wanted(maker);

    SW_GO_FOR_EACH_MEMBER (&group->inside, stone) {
        if (!sw_go_is_stone(sw_go_color(board, stone)) || stone == group->heart ||
            sw_go_board_line(board, stone) > 2 || count_wanted(maker) < wanted)
            continue;
        g_autoptr(SwPosition) position = sw_position_copy(game->position);
        sw_position_set_point(position, sw_go_point_to(board, stone), SW_EMPTY);
        sw_position_set_to_move(position, sw_mix(sw_position_hash(position)) % 2 ? SW_BLACK : SW_WHITE);
        g_autoptr(SwRequest) problem = sw_request_new(position);
        const SwGoBoard *changed = &sw_go_position(problem->position)->board;
        examine_life(maker, problem, changed, sw_go_chain(changed, group->heart));
    }
}

static void examine_end(Maker *maker, const SwRequest *game)
{
    const SwGoBoard *board = &sw_go_position(game->position)->board;

    SW_GO_FOR_EACH_POINT (board, point) {
        if (!sw_go_is_stone(sw_go_color(board, point)) || sw_go_chain(board, point) != point)
            continue;
        SwGoGroup group = sw_go_find_group(board, point);
        if (!group.is_free && sw_go_chain(board, group.heart) == point && group.size >= SMALLEST_GROUP &&
            group.room < MOST_ROOM)
            unsettle(maker, game, board, &group);
    }
}

const Finder go_finder = {"go", quotas, set_up, examine, examine_end};
