#include "sw-go-count.h"

/* An eye this large makes two, as far as telling a seki from an open boundary goes. */
enum {
    ROOM_FOR_TWO_EYES = 7
};

/* Stores the points connected to `start` that have its value in `map`, and adds them to `seen`. */
static int flood(const SwGoBoard *board, const uint8_t *map, int start, SwGoSet *seen, int *points)
{
    int count = 0;

    sw_go_set_add(seen, start);
    points[count++] = start;
    for (int i = 0; i < count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, points[i], neighbor) {
            if (sw_go_color(board, neighbor) != SW_GO_BORDER && map[neighbor] == map[start] &&
                sw_go_set_add(seen, neighbor))
                points[count++] = neighbor;
        }
    }
    return count;
}

static void find_owners(const SwGoBoard *board, const SwGoSet *dead, uint8_t *living, uint8_t *owner)
{
    SwGoSet seen = {0};
    int region[SW_GO_MAX_AREA];

    SW_GO_FOR_EACH_POINT (board, point)
        owner[point] = living[point] = sw_go_set_has(dead, point) ? SW_GO_EMPTY : sw_go_color(board, point);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (living[point] != SW_GO_EMPTY || sw_go_set_has(&seen, point))
            continue;
        int size = flood(board, living, point, &seen, region);
        int touched = 0;

        for (int i = 0; i < size; i++) {
            SW_GO_FOR_EACH_NEIGHBOR (board, region[i], neighbor)
                touched |= living[neighbor];
        }
        for (int i = 0; i < size; i++)
            owner[region[i]] = sw_go_is_stone(touched) ? touched : SW_GO_EMPTY;
    }
}

int sw_go_find_allies(const SwGoBoard *board, int stone, int *points)
{
    uint8_t living[SW_GO_MAX_POINTS] = {0};
    uint8_t owner[SW_GO_MAX_POINTS] = {0};
    SwGoSet seen = {0};

    find_owners(board, &(SwGoSet){0}, living, owner);
    return flood(board, owner, stone, &seen, points);
}

static bool fill_safely(SwGoBoard *board, int color, int point)
{
    int chains[4];

    if (sw_go_color(board, point) != SW_GO_EMPTY ||
        !sw_go_board_adjacent_chains(board, point, color, chains) ||
        sw_go_board_captures(board, color, point) || sw_go_board_liberties_after(board, color, point, 2) < 2)
        return false;
    sw_go_board_set(board, point, color);
    return true;
}

/* Players often pass with neutral points open. Those that nobody can fill are the liberties of a seki. */
static void fill_neutral_points(SwGoBoard *board, const uint8_t *owner)
{
    for (bool changed = true; changed;) {
        changed = false;
        SW_GO_FOR_EACH_POINT (board, point) {
            if (owner[point] == SW_GO_EMPTY)
                changed |= fill_safely(board, SW_GO_BLACK, point) || fill_safely(board, SW_GO_WHITE, point);
        }
    }
}

static bool has_two_eyes(const SwGoBoard *board, const uint8_t *living, const int *group, int size)
{
    int color = SW_GO_EMPTY;
    int region[SW_GO_MAX_AREA];
    SwGoSet seen = {0};
    int eyes = 0;

    for (int i = 0; i < size; i++)
        color |= living[group[i]];
    for (int i = 0; i < size; i++) {
        if (living[group[i]] != SW_GO_EMPTY || sw_go_set_has(&seen, group[i]))
            continue;
        int room = flood(board, living, group[i], &seen, region);

        eyes += room >= ROOM_FOR_TWO_EYES ? 2 : room > 1 || sw_go_board_is_eye(board, color, group[i]);
    }
    return eyes >= 2;
}

static bool shares_a_liberty(const SwGoBoard *filled, const uint8_t *owner, const int *group, int size)
{
    for (int i = 0; i < size; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (filled, group[i], neighbor) {
            if (sw_go_color(filled, neighbor) == SW_GO_EMPTY && owner[neighbor] == SW_GO_EMPTY)
                return true;
        }
    }
    return false;
}

static SwGoSet find_sekis(const SwGoBoard *board, const uint8_t *living, const uint8_t *owner)
{
    SwGoSet sekis = {0};
    SwGoSet seen = {0};
    int group[SW_GO_MAX_AREA];
    SwGoBoard filled;

    sw_go_board_copy(&filled, board);
    fill_neutral_points(&filled, owner);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (owner[point] == SW_GO_EMPTY || sw_go_set_has(&seen, point))
            continue;
        int size = flood(board, owner, point, &seen, group);

        if (!shares_a_liberty(&filled, owner, group, size) || has_two_eyes(board, living, group, size))
            continue;
        for (int i = 0; i < size; i++)
            sw_go_set_add(&sekis, group[i]);
    }
    return sekis;
}

/* Whether a neutral point joins the chain to another of its colour. */
static bool can_join_outside(const SwGoBoard *board, const uint8_t *owner, int chain)
{
    int chains[4];

    SW_GO_FOR_EACH_STONE (board, chain, stone) {
        SW_GO_FOR_EACH_NEIGHBOR (board, stone, point) {
            if (sw_go_color(board, point) == SW_GO_EMPTY && owner[point] == SW_GO_EMPTY &&
                sw_go_board_adjacent_chains(board, point, sw_go_color(board, chain), chains) > 1)
                return true;
        }
    }
    return false;
}

/* A chain's only liberty in its own territory, or else SW_GO_PASS. */
static int last_inner_liberty(const SwGoBoard *board, const uint8_t *owner, int chain)
{
    int found = SW_GO_PASS;

    SW_GO_FOR_EACH_STONE (board, chain, stone) {
        SW_GO_FOR_EACH_NEIGHBOR (board, stone, point) {
            if (sw_go_color(board, point) != SW_GO_EMPTY || owner[point] == SW_GO_EMPTY || point == found)
                continue;
            if (found != SW_GO_PASS)
                return SW_GO_PASS;
            found = point;
        }
    }
    return found;
}

/* Once the neutral points are taken, a chain with one liberty has to connect there, so that is no point. */
static SwGoSet find_forced_fills(const SwGoBoard *board, const uint8_t *living, const uint8_t *owner)
{
    SwGoSet fills = {0};
    SwGoBoard filled;
    int chains[4];

    sw_go_board_copy(&filled, board);
    SW_GO_FOR_EACH_POINT (board, point) {
        if (living[point] != sw_go_color(board, point))
            sw_go_board_set(&filled, point, SW_GO_EMPTY);
    }
    for (bool changed = true; changed;) {
        changed = false;
        SW_GO_FOR_EACH_POINT (board, chain) {
            int color = sw_go_color(&filled, chain);
            if (color == SW_GO_EMPTY || sw_go_chain(&filled, chain) != chain)
                continue;
            int liberty = last_inner_liberty(&filled, owner, chain);
            if (liberty == SW_GO_PASS || can_join_outside(&filled, owner, chain) ||
                sw_go_board_adjacent_chains(&filled, liberty, color, chains) < 2)
                continue;
            sw_go_board_set(&filled, liberty, color);
            sw_go_set_add(&fills, liberty);
            changed = true;
        }
    }
    return fills;
}

void sw_go_count(const SwGoBoard *board, const SwGoTerms *terms, const SwGoSet *dead, SwGoCount *count)
{
    uint8_t living[SW_GO_MAX_POINTS] = {0};
    SwGoSet sekis = {0};
    SwGoSet fills = {0};

    *count = (SwGoCount){.points[SW_GO_WHITE] = terms->komi};
    find_owners(board, dead, living, count->owner);
    if (terms->counts_territory) {
        sekis = find_sekis(board, living, count->owner);
        fills = find_forced_fills(board, living, count->owner);
        count->points[SW_GO_BLACK] += board->prisoners[SW_GO_BLACK];
        count->points[SW_GO_WHITE] += board->prisoners[SW_GO_WHITE];
    }
    SW_GO_FOR_EACH_POINT (board, point) {
        int owner = count->owner[point];

        if (sw_go_set_has(&sekis, point))
            continue;
        bool is_territory = living[point] == SW_GO_EMPTY && !sw_go_set_has(&fills, point);
        if (owner != SW_GO_EMPTY && is_territory)
            sw_go_set_add(&count->territory, point);
        if (!terms->counts_territory || is_territory)
            count->points[owner]++;
        if (terms->counts_territory && living[point] != sw_go_color(board, point))
            count->points[sw_go_other(sw_go_color(board, point))]++;
    }
}
