#include "sw-go-board.h"

#include <stddef.h>
#include <string.h>

uint64_t sw_go_scatter(uint64_t number)
{
    number = (number + 1) * UINT64_C(0x9e3779b97f4a7c15);
    number = (number ^ number >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    number = (number ^ number >> 27) * UINT64_C(0x94d049bb133111eb);
    return number ^ number >> 31;
}

static uint64_t stone_hash(int color, int point)
{
    return sw_go_scatter((uint64_t)point * 4 + color);
}

static int points_in_use(const SwGoBoard *board)
{
    return board->end + board->stride + 1;
}

void sw_go_board_init(SwGoBoard *board, int width, int height)
{
    int stride = width + 1;

    *board = (SwGoBoard){
        .width = width,
        .height = height,
        .stride = stride,
        .end = (height + 1) * stride,
        .to_move = SW_GO_BLACK,
        .steps = {-stride, -1, 1, stride, -stride - 1, -stride + 1, stride - 1, stride + 1},
    };
    for (int point = 0; point < points_in_use(board); point++) {
        if (point < stride || point >= board->end || point % stride == 0)
            board->cells[point].color = SW_GO_BORDER;
    }
}

void sw_go_board_copy(SwGoBoard *to, const SwGoBoard *from)
{
    memcpy(to, from, offsetof(SwGoBoard, cells) + points_in_use(from) * sizeof(SwGoCell));
}

int sw_go_board_adjacent_chains(const SwGoBoard *board, int point, int color, int chains[4])
{
    int count = 0;

    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_color(board, neighbor) != color)
            continue;
        int known = 0;
        while (known < count && chains[known] != sw_go_chain(board, neighbor))
            known++;
        if (known == count)
            chains[count++] = sw_go_chain(board, neighbor);
    }
    return count;
}

int sw_go_board_find_liberties(const SwGoBoard *board, int stone, int *liberties, int limit)
{
    SwGoSet seen = {0};
    int count = 0;

    SW_GO_FOR_EACH_STONE (board, stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (board, member, neighbor) {
            if (sw_go_color(board, neighbor) != SW_GO_EMPTY || !sw_go_set_add(&seen, neighbor))
                continue;
            liberties[count++] = neighbor;
            if (count == limit)
                return count;
        }
    }
    return count;
}

static void count_liberties(SwGoBoard *board, int chain)
{
    int liberties[SW_GO_MAX_AREA];

    board->cells[chain].liberties = sw_go_board_find_liberties(board, chain, liberties, SW_GO_MAX_AREA);
}

/* Returns the point that stands for the joined chain: the larger one's, so that fewer stones change. */
static int join_chains(SwGoBoard *board, int first, int second)
{
    SwGoCell *cells = board->cells;
    int large = cells[first].stones >= cells[second].stones ? first : second;
    int small = first + second - large;
    int after_large = cells[large].next;

    SW_GO_FOR_EACH_STONE (board, small, stone)
        cells[stone].chain = large;
    cells[large].stones += cells[small].stones;
    cells[large].next = cells[small].next;
    cells[small].next = after_large;
    return large;
}

static void add_stone(SwGoBoard *board, int color, int point)
{
    int chains[4];
    int chain = point;

    board->cells[point] = (SwGoCell){.color = color, .chain = point, .next = point, .stones = 1};
    board->hash ^= stone_hash(color, point);
    for (int i = sw_go_board_adjacent_chains(board, point, sw_go_other(color), chains); i-- > 0;)
        board->cells[chains[i]].liberties--;
    for (int i = sw_go_board_adjacent_chains(board, point, color, chains); i-- > 0;) {
        if (chains[i] != point)
            chain = join_chains(board, chain, chains[i]);
    }
    count_liberties(board, chain);
}

static int remove_chain(SwGoBoard *board, int chain)
{
    int color = sw_go_color(board, chain);

    SW_GO_FOR_EACH_STONE (board, chain, stone) {
        int chains[4];

        board->cells[stone].color = SW_GO_EMPTY;
        board->hash ^= stone_hash(color, stone);
        for (int i = sw_go_board_adjacent_chains(board, stone, sw_go_other(color), chains); i-- > 0;)
            board->cells[chains[i]].liberties++;
    }
    return board->cells[chain].stones;
}

/* The chain may fall apart, so it is taken off and put back without that stone. */
static void remove_stone(SwGoBoard *board, int point)
{
    int color = sw_go_color(board, point);
    int others[SW_GO_MAX_AREA];
    int count = 0;

    SW_GO_FOR_EACH_STONE (board, point, stone) {
        if (stone != point)
            others[count++] = stone;
    }
    remove_chain(board, sw_go_chain(board, point));
    for (int i = 0; i < count; i++)
        add_stone(board, color, others[i]);
}

void sw_go_board_set(SwGoBoard *board, int point, int color)
{
    if (sw_go_color(board, point) != SW_GO_EMPTY)
        remove_stone(board, point);
    if (color != SW_GO_EMPTY)
        add_stone(board, color, point);
    board->ko = SW_GO_PASS;
}

void sw_go_board_play(SwGoBoard *board, int color, int point)
{
    int enemy = sw_go_other(color);
    int captured = 0;
    int emptied = SW_GO_PASS;

    for (int i = SW_GO_RECENT_MOVES - 1; i > 0; i--)
        board->recent[i] = board->recent[i - 1];
    board->recent[0] = point;
    board->to_move = enemy;
    board->ko = SW_GO_PASS;
    board->passes = point == SW_GO_PASS ? board->passes + 1 : 0;
    if (point == SW_GO_PASS)
        return;

    add_stone(board, color, point);
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_color(board, neighbor) == enemy && sw_go_liberties(board, neighbor) == 0) {
            captured += remove_chain(board, sw_go_chain(board, neighbor));
            emptied = neighbor;
        }
    }
    board->prisoners[color] += captured;
    if (sw_go_liberties(board, point) == 0)
        board->prisoners[enemy] += remove_chain(board, sw_go_chain(board, point));
    else if (captured == 1 && sw_go_stones(board, point) == 1 && sw_go_liberties(board, point) == 1)
        board->ko = emptied;
}

bool sw_go_board_is_suicide(const SwGoBoard *board, int color, int point)
{
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        int there = sw_go_color(board, neighbor);

        if (there == SW_GO_EMPTY)
            return false;
        if (there == color && sw_go_liberties(board, neighbor) > 1)
            return false;
        if (there == sw_go_other(color) && sw_go_liberties(board, neighbor) == 1)
            return false;
    }
    return true;
}

bool sw_go_board_is_legal(const SwGoBoard *board, int point)
{
    return sw_go_color(board, point) == SW_GO_EMPTY && point != board->ko &&
           !sw_go_board_is_suicide(board, board->to_move, point);
}

uint64_t sw_go_board_hash_after(const SwGoBoard *board, int color, int point)
{
    bool suicide = sw_go_board_is_suicide(board, color, point);
    int victim = suicide ? color : sw_go_other(color);
    uint64_t hash = suicide ? board->hash : board->hash ^ stone_hash(color, point);
    int chains[4];

    for (int i = sw_go_board_adjacent_chains(board, point, victim, chains); i-- > 0;) {
        if (sw_go_liberties(board, chains[i]) > 1)
            continue;
        SW_GO_FOR_EACH_STONE (board, chains[i], stone)
            hash ^= stone_hash(victim, stone);
    }
    return hash;
}

static bool is_free_after(const SwGoBoard *board, int point, const int *enemies, int n_enemies)
{
    for (int i = 0; i < n_enemies; i++) {
        if (sw_go_is_stone(sw_go_color(board, point)) && sw_go_chain(board, point) == enemies[i])
            return sw_go_liberties(board, point) == 1;
    }
    return sw_go_color(board, point) == SW_GO_EMPTY;
}

int sw_go_board_liberties_after(const SwGoBoard *board, int color, int point, int limit)
{
    int enemies[4];
    int friends[4];
    int n_enemies = sw_go_board_adjacent_chains(board, point, sw_go_other(color), enemies);
    SwGoSet seen = {0};
    int count = 0;

    sw_go_set_add(&seen, point);
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor)
        count += is_free_after(board, neighbor, enemies, n_enemies) && sw_go_set_add(&seen, neighbor);
    for (int i = sw_go_board_adjacent_chains(board, point, color, friends); i-- > 0;) {
        if (count >= limit || sw_go_liberties(board, friends[i]) > limit)
            return limit;
        SW_GO_FOR_EACH_STONE (board, friends[i], stone) {
            SW_GO_FOR_EACH_NEIGHBOR (board, stone, neighbor)
                count += is_free_after(board, neighbor, enemies, n_enemies) && sw_go_set_add(&seen, neighbor);
        }
    }
    return count < limit ? count : limit;
}

int sw_go_board_captures(const SwGoBoard *board, int color, int point)
{
    int chains[4];
    int count = 0;

    for (int i = sw_go_board_adjacent_chains(board, point, sw_go_other(color), chains); i-- > 0;) {
        if (sw_go_liberties(board, chains[i]) == 1)
            count += sw_go_stones(board, chains[i]);
    }
    return count;
}

bool sw_go_board_is_eye(const SwGoBoard *board, int color, int point)
{
    int enemies = 0;
    bool on_edge = false;

    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_color(board, neighbor) == SW_GO_BORDER)
            on_edge = true;
        else if (sw_go_color(board, neighbor) != color)
            return false;
    }
    for (int way = 4; way < 8; way++)
        enemies += sw_go_color(board, point + board->steps[way]) == sw_go_other(color);
    return enemies + on_edge < 2;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

int sw_go_board_line(const SwGoBoard *board, int point)
{
    int column = sw_go_column(board, point);
    int row = sw_go_row(board, point);

    return smaller(smaller(column + 1, board->width - column), smaller(row + 1, board->height - row));
}
