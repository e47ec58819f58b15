#include "sw-go-playout.h"

#include "sw-go-ladder.h"
#include "sw-go-shapes.h"

enum {
    THROW_IN_STONES = 2,
    RACE_LIBERTIES = 3,
    ANSWERS_PER_LAPSE = 20,
};

typedef struct {
    int count;
    int points[32];
} Moves;

static bool has_room_or_eye(const SwGoBoard *board, int stone)
{
    int liberties[2];

    if (sw_go_liberties(board, stone) > (int)G_N_ELEMENTS(liberties))
        return true;
    for (int i = sw_go_board_find_liberties(board, stone, liberties, G_N_ELEMENTS(liberties)); i-- > 0;) {
        if (sw_go_board_is_eye(board, sw_go_color(board, stone), liberties[i]))
            return true;
    }
    return false;
}

/* Giving up several stones pays where they take an enemy's last liberties and leave it one dead eye in all.
 * Elsewhere it would only ruin a seki. */
static bool is_worth_sacrificing(const SwGoBoard *board, int point)
{
    int stones[SW_GO_LARGEST_DEAD_EYE] = {point};
    int count = 1;
    int chains[4];

    for (int i = sw_go_board_adjacent_chains(board, point, board->to_move, chains); i-- > 0;) {
        if (count + sw_go_stones(board, chains[i]) > SW_GO_LARGEST_DEAD_EYE)
            return false;
        SW_GO_FOR_EACH_STONE (board, chains[i], stone)
            stones[count++] = stone;
    }
    if (count <= THROW_IN_STONES)
        return true;
    if (sw_go_vital_point(board, stones, count) == SW_GO_PASS)
        return false;
    for (int i = 0; i < count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, stones[i], neighbor) {
            if (sw_go_color(board, neighbor) == sw_go_other(board->to_move) &&
                has_room_or_eye(board, neighbor))
                return false;
        }
    }
    return true;
}

static bool is_self_atari(const SwGoBoard *board, int point)
{
    return sw_go_board_liberties_after(board, board->to_move, point, 2) < 2 &&
           !sw_go_board_captures(board, board->to_move, point);
}

static bool is_open(const SwGoBoard *board, int point)
{
    return sw_go_board_is_legal(board, point) && !sw_go_board_is_eye(board, board->to_move, point);
}

static void offer(const SwGoBoard *board, Moves *moves, int point)
{
    if (moves->count < (int)G_N_ELEMENTS(moves->points) && is_open(board, point) &&
        !is_self_atari(board, point))
        moves->points[moves->count++] = point;
}

static void find_atari_answers(const SwGoBoard *board, int last, Moves *moves)
{
    int points[SW_GO_MAX_ESCAPES];
    int chains[4];

    if (sw_go_liberties(board, last) == 1 && sw_go_board_find_liberties(board, last, points, 1))
        offer(board, moves, points[0]);
    for (int i = sw_go_board_adjacent_chains(board, last, board->to_move, chains); i-- > 0;) {
        if (sw_go_liberties(board, chains[i]) != 1)
            continue;
        for (int j = sw_go_ladder_find_escapes(board, chains[i], points); j-- > 0;)
            offer(board, moves, points[j]);
    }
}

/* A chain that has just lost a liberty strikes back at a neighbour that has no more than it has. */
static void find_race_answers(const SwGoBoard *board, int last, Moves *moves)
{
    int chains[4];

    for (int i = sw_go_board_adjacent_chains(board, last, board->to_move, chains); i-- > 0;) {
        int own = sw_go_liberties(board, chains[i]);
        SwGoSet seen = {0};

        if (own > RACE_LIBERTIES)
            continue;
        SW_GO_FOR_EACH_STONE (board, chains[i], stone) {
            SW_GO_FOR_EACH_NEIGHBOR (board, stone, enemy) {
                int points[RACE_LIBERTIES];

                if (sw_go_color(board, enemy) != sw_go_color(board, last) ||
                    sw_go_liberties(board, enemy) > own || !sw_go_set_add(&seen, sw_go_chain(board, enemy)))
                    continue;
                for (int j = sw_go_board_find_liberties(board, enemy, points, own); j-- > 0;)
                    offer(board, moves, points[j]);
            }
        }
    }
}

/* Stores the empty region at `start`. Returns 0 unless it is small and only `color` surrounds it. */
static int find_small_eye(const SwGoBoard *board, int start, int color, int points[SW_GO_LARGEST_DEAD_EYE])
{
    SwGoSet seen = {0};
    int count = 0;

    sw_go_set_add(&seen, start);
    points[count++] = start;
    for (int i = 0; i < count; i++) {
        SW_GO_FOR_EACH_NEIGHBOR (board, points[i], neighbor) {
            if (sw_go_color(board, neighbor) == sw_go_other(color))
                return 0;
            if (sw_go_color(board, neighbor) != SW_GO_EMPTY || !sw_go_set_add(&seen, neighbor))
                continue;
            if (count == SW_GO_LARGEST_DEAD_EYE)
                return 0;
            points[count++] = neighbor;
        }
    }
    return count;
}

static void find_vital_points(const SwGoBoard *board, int last, Moves *moves)
{
    int eye[SW_GO_LARGEST_DEAD_EYE];

    SW_GO_FOR_EACH_NEIGHBOR (board, last, neighbor) {
        if (sw_go_color(board, neighbor) != SW_GO_EMPTY)
            continue;
        int size = find_small_eye(board, neighbor, sw_go_color(board, last), eye);

        if (size >= 3)
            offer(board, moves, sw_go_vital_point(board, eye, size));
    }
}

static void find_shape_answers(const SwGoBoard *board, int last, Moves *moves)
{
    for (int way = 0; way < 8; way++) {
        int point = last + board->steps[way];

        if (sw_go_color(board, point) == SW_GO_EMPTY && sw_go_is_shape_point(board, point))
            offer(board, moves, point);
    }
}

/* Inside a small eye, either side's only sensible move is its vital point. */
static int improve(const SwGoBoard *board, int point)
{
    int eye[SW_GO_LARGEST_DEAD_EYE];
    int size = find_small_eye(board, point, SW_GO_BLACK, eye);

    if (size == 0)
        size = find_small_eye(board, point, SW_GO_WHITE, eye);
    int vital = size >= 3 ? sw_go_vital_point(board, eye, size) : SW_GO_PASS;
    return is_open(board, vital) ? vital : point;
}

static int any_move(const SwGoBoard *board, SwRandom *random)
{
    int point = (int)sw_random_below(random, board->end);

    /* A prime above any number of points steps through them all, without favouring neighbours. */
    for (int i = 0, step = 1009 % board->end; i < board->end; i++) {
        point += point + step < board->end ? step : step - board->end;
        if (sw_go_color(board, point) == SW_GO_EMPTY && is_open(board, point) &&
            (!is_self_atari(board, point) || is_worth_sacrificing(board, point)))
            return improve(board, point);
    }
    return SW_GO_PASS;
}

static int choose_move(const SwGoBoard *board, SwRandom *random)
{
    static void (*const finders[])(const SwGoBoard *, int, Moves *) = {find_atari_answers, find_vital_points,
                                                                       find_race_answers, find_shape_answers};
    int last = board->recent[0];
    Moves moves = {0};

    /* Now and then it answers nothing, which also gets it out of cycles. */
    if (sw_go_is_stone(sw_go_color(board, last)) && sw_random_below(random, ANSWERS_PER_LAPSE) > 0) {
        for (guint i = 0; i < G_N_ELEMENTS(finders) && moves.count == 0; i++)
            finders[i](board, last, &moves);
    }
    return moves.count > 0 ? moves.points[sw_random_below(random, moves.count)] : any_move(board, random);
}

static int final_owner(const SwGoBoard *board, int point)
{
    int touched = 0;

    if (sw_go_color(board, point) != SW_GO_EMPTY)
        return sw_go_color(board, point);
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor)
        touched |= sw_go_color(board, neighbor) == SW_GO_BORDER ? 0 : sw_go_color(board, neighbor);
    return touched;
}

int sw_go_play_out(const SwGoBoard *start, SwRandom *random, float *ownership)
{
    SwGoBoard board;
    int score = 0;

    sw_go_board_copy(&board, start);
    board.passes = 0;
    for (int moves = 3 * sw_go_area(&board); moves > 0 && board.passes < 2; moves--)
        sw_go_board_play(&board, board.to_move, choose_move(&board, random));
    SW_GO_FOR_EACH_POINT (&board, point) {
        int sign = sw_go_sign(final_owner(&board, point));

        ownership[point] += (float)sign;
        score += sign;
    }
    return score;
}
