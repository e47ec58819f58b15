/* Gomoku and Renju puzzles: wins by threats, and the few moves that stop one. */
#include "maker.h"

#include "sw-gomoku-puzzles.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-solver.h"
#include "sw-gomoku-wins.h"
#include "sw-registry.h"

#define FEWEST_STONES 10
#define SCOUT_NODES 3000
#define CHECK_NODES 30000
#define LONGEST_PLIES 15
/* A defence is worth finding only if the game is open afterwards. */
#define LEAST_CHANCE 0.3

static const Quota gomoku_quotas[] = {{"five", 45},      {"block-four", 45}, {"block-three", 65},
                                      {"open-four", 55}, {"fork", 100},      {"fours", 70},
                                      {"threats", 115},  {"defence", 55},    {NULL}};
static const Quota renju_quotas[] = {
    {"five", 45},  {"block-four", 45}, {"block-three", 60}, {"open-four", 55}, {"fork", 90},
    {"fours", 60}, {"threats", 110},   {"defence", 50},     {"trap", 30},      {"avoid-trap", 15},
    {NULL}};

static const struct {
    const char *attack, *defence;
    int rating;
} by_kind[SW_WIN_KINDS] = {
    [SW_WIN_FIVE] = {"five", "block-four", 350},      [SW_WIN_OPEN_FOUR] = {"open-four", "block-three", 450},
    [SW_WIN_DOUBLE_FOUR] = {"fork", "defence", 700},  [SW_WIN_FOUR_THREE] = {"fork", "defence", 650},
    [SW_WIN_DOUBLE_THREE] = {"fork", "defence", 650}, [SW_WIN_FOURS] = {"fours", "defence", 750},
    [SW_WIN_LONG_FOURS] = {"fours", "defence", 800},  [SW_WIN_THREATS] = {"threats", "defence", 950},
    [SW_WIN_LONG_THREATS] = {"threats", NULL, 1000},  [SW_WIN_FOUL_TRAP] = {"trap", "avoid-trap", 950},
};

/* White has to be the stronger for a trap to come about. */
static void set_up_renju(guint game, SwConfig *config, guint levels[2])
{
    levels[0] = 3 + game % 2;
    levels[1] = 4 + game / 2 % 3;
}

static void set_up(guint game, SwConfig *config, guint levels[2])
{
    levels[0] = 3 + game % 3;
    levels[1] = 3 + game / 3 % 3;
}

typedef struct {
    SwWinKind kind;
    int plies;         /* 0 for no win */
    gboolean has_four; /* the side that is really to move */
} Attack;

static Attack find_attack(const SwPosition *position, SwColor attacker)
{
    static const SwFactKind kinds[SW_WIN_KINDS];
    g_autoptr(SwPosition) turned = sw_position_copy(position);
    SwTable table = {0};
    sw_position_set_to_move(turned, attacker);
    sw_table_prepare(&table, &(SwLimits){.nodes = SCOUT_NODES});
    g_autoptr(SwGomokuThinker) thinker = sw_gomoku_thinkers_new(
        1, turned, sw_gomoku_builtin_network(sw_gomoku_rule(&position->config)), &table);
    SwGomokuWin win = sw_gomoku_follow_win(thinker, sw_gomoku_solve(thinker, SCOUT_NODES));
    Attack attack = {SW_WIN_OTHER, win.plies,
                     sw_gomoku_board_has(&thinker->board, sw_position_turn(position).color, SW_THREAT_FOUR)};
    if (win.plies > 0 && win.plies <= LONGEST_PLIES)
        attack.kind = (SwWinKind)(sw_gomoku_describe_win(&thinker->board, &win, kinds).kind - kinds);
    sw_table_clear(&table);
    return attack;
}

static gboolean stays_open(Maker *maker, const Draft *draft)
{
    for (guint i = 0; i < draft->right_count; i++) {
        g_autoptr(SwPosition) after = sw_position_copy(draft->position);
        sw_position_play(after, draft->right[i]);
        g_autoptr(SwAnalysis) analysis = maker_analyse(maker, after, CHECK_NODES);
        if (!analysis || sw_chance_for(sw_position_turn(draft->position).color,
                                       sw_analysis_candidate(analysis, 0)->win_chance) < LEAST_CHANCE)
            return FALSE;
    }
    return TRUE;
}

static gboolean holds_with_exactly_five(const Draft *draft)
{
    SwConfig config = draft->position->config;
    config.variant = sw_variant_find("gomoku-standard", NULL);
    g_autoptr(SwPosition) position = sw_position_new_empty(&config);
    SW_FOR_EACH_POINT (point, &config)
        sw_position_set_point(position, point, sw_position_point(draft->position, point));
    sw_position_set_to_move(position, sw_position_turn(draft->position).color);
    g_auto(Draft) other = {position, draft->goal, draft->tries, draft->most_right};
    return maker_solve(&other) && other.right_count == draft->right_count &&
           other.line->len == draft->line->len &&
           memcmp(other.line->data, draft->line->data, draft->line->len * sizeof(SwMove)) == 0;
}

/* The points within three of a stone in a straight line. No other makes a threat or stops one. */
static SwPointSet find_lines(const SwPosition *position)
{
    SwPointSet near = {0};
    SW_FOR_EACH_POINT (stone, &position->config) {
        SW_FOR_EACH_POINT (point, &position->config) {
            int across = ABS(sw_point_column(point) - sw_point_column(stone)),
                down = ABS(sw_point_row(point) - sw_point_row(stone));
            if (sw_position_point(position, stone) != SW_EMPTY && MAX(across, down) <= 3 &&
                (across == down || MIN(across, down) == 0))
                sw_point_set_add(&near, point);
        }
    }
    return near;
}

static void examine(Maker *maker, const SwRequest *game)
{
    SwColor mover = sw_position_turn(game->position).color;
    if (game->moves->len < FEWEST_STONES)
        return;
    Attack attack = find_attack(game->position, mover);
    gboolean defends = attack.plies == 0;
    if (defends)
        attack = find_attack(game->position, sw_opponent(mover));
    const char *theme = defends ? by_kind[attack.kind].defence : by_kind[attack.kind].attack;
    /* A four would only put the question off. */
    if (!theme || !maker_wants(maker, theme) || (defends && attack.has_four && attack.kind != SW_WIN_FIVE))
        return;

    /* Where a win is near, many slower ones are there too. */
    int moves = defends || g_str_equal(theme, "threats") ? 0 : (attack.plies + 1) / 2;
    if (moves > SW_GOMOKU_MOST_COUNTED_MOVES)
        return;
    const SwGoalKind *kind = defends ? &sw_gomoku_goal_defend
                             : moves ? &sw_gomoku_goals_in_time[moves - 1]
                                     : &sw_gomoku_goal_win;
    guint most_right = attack.plies <= 3 || g_str_equal(theme, "avoid-trap") ? 3 : 2;
    g_auto(Draft) draft = {
        game->position, {kind, SW_NO_POINT, moves}, find_lines(game->position), most_right, .theme = theme};
    if (!maker_solve(&draft) || (defends && !stays_open(maker, &draft)))
        return;
    draft.rating = by_kind[attack.kind].rating + 4 * (int)MIN(game->moves->len, 60) +
                   (defends ? 75 * (attack.plies - 1) : 190 * ((int)draft.asked - 1));
    if (sw_gomoku_rule(&game->position->config) != SW_RULE_RENJU && holds_with_exactly_five(&draft))
        draft.also = "gomoku-standard";
    maker_keep(maker, &draft);
}

const Finder gomoku_finder = {"gomoku", gomoku_quotas, set_up, examine};
const Finder renju_finder = {"renju", renju_quotas, set_up_renju, examine};
