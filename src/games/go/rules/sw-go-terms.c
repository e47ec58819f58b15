#include "sw-go-terms.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    OPTION_RULES,
    OPTION_KOMI,
    OPTION_HANDICAP,
    OPTION_GOAL,
};

/* What the first move is worth. A further stone is worth twice that. */
#define FAIR_KOMI 7
/* On a board of so many points, a stone makes up for one rank. */
#define RANKED_AREA 361.0
#define MOST_HANDICAP 9

static const SwOptionChoice goal_names[] = {
    {"points", N_("Most points"), .is_lack = TRUE},
    {"first-capture", N_("First capture"), .is_ours_only = TRUE},
    {"five-captures", N_("Five captures"), .is_ours_only = TRUE},
    {NULL},
};
static const int captures_for_goal[] = {0, 1, 5};

static const SwOptionChoice rule_set_names[] = {
    {"chinese", N_("Chinese"), "Chinese"},
    {"japanese", N_("Japanese"), "Japanese"},
    {"korean", N_("Korean"), "Korean"},
    {"aga", N_("AGA"), "AGA"},
    {"new-zealand", N_("New Zealand"), "NZ"},
    {"tromp-taylor", N_("Tromp-Taylor"), "Tromp-Taylor"},
    {NULL},
};

typedef struct {
    SwGoTerms even_game;
    int first_paid_stone; /* White gets a point for each handicap stone from this one on; 0 for none */
} RuleSet;

/* In the order of their names. */
static const RuleSet rule_sets[] = {
    {{SW_GO_POSITIONAL_SUPERKO, .removes_dead = true, .komi = 7.5}, 1},
    {{SW_GO_SIMPLE_KO, .counts_territory = true, .removes_dead = true, .komi = 6.5}},
    {{SW_GO_SIMPLE_KO, .counts_territory = true, .removes_dead = true, .komi = 6.5}},
    {{SW_GO_SITUATIONAL_SUPERKO, .removes_dead = true, .komi = 7.5}, 2},
    {{SW_GO_SITUATIONAL_SUPERKO, .allows_suicide = true, .removes_dead = true, .komi = 7}},
    {{SW_GO_POSITIONAL_SUPERKO, .allows_suicide = true, .komi = 7.5}},
};

static const RuleSet *rule_set(const SwConfig *config)
{
    return &rule_sets[(int)sw_config_value(config, OPTION_RULES)];
}

static double usual_komi(const SwConfig *config)
{
    return sw_config_value(config, OPTION_HANDICAP) > 0 ? 0.5 : rule_set(config)->even_game.komi;
}

const SwOption sw_go_options[] = {
    [OPTION_RULES] = {"rules", N_("Rules"), rule_set_names, .correctable = TRUE},
    [OPTION_KOMI] = {"komi", N_("Komi"), NULL, -SW_MAX_POINTS, SW_MAX_POINTS, 0.5, usual_komi, TRUE},
    [OPTION_HANDICAP] = {"handicap", N_("Handicap"), NULL, 0, 50, 1, .correctable = TRUE},
    [OPTION_GOAL] = {"goal", N_("Won By"), goal_names, .is_rare = TRUE},
    {NULL},
};

SwGoTerms sw_go_terms(const SwConfig *config)
{
    const RuleSet *rules = rule_set(config);
    SwGoTerms terms = rules->even_game;
    int stones = MIN((int)sw_config_value(config, OPTION_HANDICAP), config->width * config->height / 2);

    terms.komi = sw_config_value(config, OPTION_KOMI);
    terms.handicap = stones >= 2 ? stones : 0;
    if (terms.handicap > 0 && rules->first_paid_stone > 0)
        terms.komi += terms.handicap - rules->first_paid_stone + 1;
    terms.captures_to_win = captures_for_goal[(int)sw_config_value(config, OPTION_GOAL)];
    return terms;
}

double sw_go_head_start(const SwConfig *config)
{
    SwGoTerms terms = sw_go_terms(config);
    double stones = MAX(terms.handicap - 1, 0) + (FAIR_KOMI - terms.komi) / (2 * FAIR_KOMI);

    return stones * RANKED_AREA / (config->width * config->height);
}

/* The first step takes White's komi away. */
gboolean sw_go_give_handicap(SwConfig *config, guint steps)
{
    if ((int)steps > MIN(MIN(config->width, config->height) / 2, MOST_HANDICAP) ||
        (steps > 0 && sw_go_terms(config).captures_to_win > 0))
        return FALSE;
    config->values[OPTION_HANDICAP] = steps;
    config->values[OPTION_KOMI] = NAN;
    return TRUE;
}

int sw_go_find_captor(const SwGoTerms *terms, const SwGoBoard *board)
{
    for (int color = SW_GO_BLACK; terms->captures_to_win > 0 && color <= SW_GO_WHITE; color++) {
        if (board->prisoners[color] >= terms->captures_to_win)
            return color;
    }
    return SW_GO_EMPTY;
}

int sw_go_find_winning_capture(const SwGoTerms *terms, const SwGoBoard *board, int color)
{
    if (terms->captures_to_win == 0)
        return SW_GO_PASS;
    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_color(board, point) == SW_GO_EMPTY && (point != board->ko || color != board->to_move) &&
            board->prisoners[color] + sw_go_board_captures(board, color, point) >= terms->captures_to_win)
            return point;
    }
    return SW_GO_PASS;
}

/* Counted from 0. `which` is 0 for the near side, 1 for the middle and 2 for the far side. */
static int star_line(int length, int which)
{
    int margin = length >= 13 ? 3 : length >= 7 ? 2 : length >= 4 ? 1 : 0;

    return which == 0 ? margin : which == 1 ? length / 2 : length - 1 - margin;
}

static SwPoint star_point(const SwConfig *config, int across, int down)
{
    return sw_point(star_line(config->width, across), star_line(config->height, down));
}

void sw_go_star_points(const SwConfig *config, SwPointSet *stars)
{
    int shorter = MIN(config->width, config->height);

    for (int down = 0; down < 3; down++) {
        for (int across = 0; across < 3; across++) {
            int middles = (across == 1) + (down == 1);
            bool exists = (across != 1 || config->width % 2) && (down != 1 || config->height % 2);
            int needs = middles == 0 ? 7 : middles == 1 ? 15 : 5;

            if (exists && shorter >= needs && !(middles == 2 && shorter == 7))
                sw_point_set_add(stars, star_point(config, across, down));
        }
    }
}

/* The point with the most room around it, where the edge is as near as a stone beyond it. */
static SwPoint roomiest_point(const SwConfig *config, const SwPointSet *stones)
{
    SwPoint best = 0;
    int most = -1;

    SW_FOR_EACH_POINT (point, config) {
        int column = sw_point_column(point);
        int row = sw_point_row(point);
        int line = 1 + MIN(MIN(column, config->width - 1 - column), MIN(row, config->height - 1 - row));
        int room = line * line;

        SW_FOR_EACH_IN_SET (stone, stones) {
            int across = sw_point_column(stone) - column;
            int down = sw_point_row(stone) - row;

            room = MIN(room, across * across + down * down);
        }
        if (room > most) {
            most = room;
            best = point;
        }
    }
    return best;
}

SwPointSet sw_go_handicap_points(const SwConfig *config)
{
    static const int order[][2] = {{0, 2}, {2, 0}, {2, 2}, {0, 0}, {0, 1}, {2, 1}, {1, 0}, {1, 2}};
    int count = sw_go_terms(config).handicap;
    int traditional = MIN(count, 9);
    SwPointSet stones = {0};

    for (int i = 0; i < count; i++) {
        bool centre = i == traditional - 1 && traditional >= 5 && traditional % 2;
        SwPoint point = SW_NO_POINT;

        if (centre)
            point = star_point(config, 1, 1);
        else if (i < traditional)
            point = star_point(config, order[i][0], order[i][1]);
        if (point == SW_NO_POINT || sw_point_set_has(&stones, point))
            point = roomiest_point(config, &stones);
        sw_point_set_add(&stones, point);
    }
    return stones;
}
