#include "lessons.h"

#include "sw-go-contest.h"

#include <math.h>

enum {
    BOARD_SIZE = 19,
    NODES_A_HARVEST = 150000,
    MOST_ATTEMPTS = 5000,
    SURE_WORK_ROOT = 8,
    PROBLEMS_A_GAME = 3,
    THINNINGS = 25,
    LEAST_ROOM = 7,
    MOST_ROOM = 18,
    MOST_LIBERTIES = 4,
    CAPTURE_ODDS = 20, /* one in so many of the chains that could be read for capture is */
    MOST_DETOURS = 3,
    DETOUR_NODES = 60,
};

/* The few positions that took much work decide how long a reading takes. */
static bool wants(uint32_t work, bool is_surprise, gpointer data)
{
    Harvest *harvest = data;

    return is_surprise || sw_random_unit(&harvest->random) * SURE_WORK_ROOT < sqrt(work);
}

static void learn(const SwGoSight *sight, bool mover_wins, int best, float work, gpointer data)
{
    Harvest *harvest = data;
    Lesson whole = {mover_wins, (int8_t)best, logf(1 + work), *sight};

    g_ptr_array_add(harvest->lessons, g_memdup2(&whole, offsetof(Lesson, sight.moves) +
                                                            sight->n_moves * sizeof sight->moves[0]));
}

static int below(Harvest *harvest, gsize bound)
{
    return (int)sw_random_below(&harvest->random, bound);
}

static int random_point(Harvest *harvest, const SwGoBoard *board)
{
    return sw_go_point_at_index(board, below(harvest, sw_go_area(board)));
}

static void replay(const char *moves, gsize length, SwGoBoard *board)
{
    sw_go_board_init(board, BOARD_SIZE, BOARD_SIZE);
    for (const char *move = moves; move < moves + 2 * length; move += 2) {
        unsigned column = move[0] - 'a';
        unsigned row = move[1] - 'a';
        int point =
            column < BOARD_SIZE && row < BOARD_SIZE ? sw_go_point(board, (int)column, (int)row) : SW_GO_PASS;

        sw_go_board_play(board, board->to_move, sw_go_board_is_legal(board, point) ? point : SW_GO_PASS);
    }
}

static bool pick_goal(Harvest *harvest, const SwGoBoard *board, SwGoGoal *goal)
{
    int stone = random_point(harvest, board);

    if (!sw_go_is_stone(sw_go_color(board, stone)))
        return false;
    if (sw_go_liberties(board, stone) <= MOST_LIBERTIES && below(harvest, CAPTURE_ODDS) == 0) {
        *goal = sw_go_goal_to_capture(board, stone);
        return true;
    }
    if (sw_go_board_line(board, stone) > 2)
        return false;
    *goal = sw_go_goal_to_kill(board, stone);
    goal->stone = goal->group.heart;
    return !goal->group.is_free && goal->group.size >= 3 && goal->group.room >= LEAST_ROOM &&
           goal->group.room <= MOST_ROOM;
}

static bool draw_from_game(Harvest *harvest, SwGoBoard *board, SwGoGoal *goal)
{
    const char *moves = harvest->sources->games->pdata[below(harvest, harvest->sources->games->len)];

    replay(moves, below(harvest, strlen(moves) / 2 + 1), board);
    /* Games leave few groups at the very edge of life, so some stones go. */
    for (int i = 0; i < THINNINGS; i++)
        sw_go_board_set(board, random_point(harvest, board), SW_GO_EMPTY);
    for (int attempt = 0; attempt < 60; attempt++) {
        if (pick_goal(harvest, board, goal))
            return true;
    }
    return false;
}

/* Plays a likely move or two and then any, so that one problem gives many positions. */
static void take_detour(Harvest *harvest, const SwGoGoal *goal, SwGoBoard *board)
{
    g_autoptr(SwGoProver) prover = sw_go_prover_new(goal, harvest->weights);
    SwGoReading reading = sw_go_weigh_fate(prover, board, DETOUR_NODES).reading;

    for (int i = 0, count = below(harvest, 3); i < MIN(count, reading.line_length); i++)
        sw_go_board_play(board, board->to_move, reading.line[i]);
    for (int attempt = 0; attempt < 100; attempt++) {
        int point = random_point(harvest, board);

        if (sw_go_set_has(&goal->group.inside, point) && sw_go_board_is_legal(board, point) &&
            below(harvest, 3) == 0) {
            sw_go_board_play(board, board->to_move, point);
            return;
        }
    }
}

static bool draw_from_problem(Harvest *harvest, SwGoBoard *board, SwGoGoal *goal)
{
    const char *moves = harvest->sources->problems->pdata[below(harvest, harvest->sources->problems->len)];

    replay(moves, strlen(moves) / 2, board);
    g_autoptr(GArray) fights = sw_go_find_contests(board);
    if (fights->len == 0)
        return false;
    *goal = *sw_go_prover_goal(
        g_array_index(fights, SwGoContest, below(harvest, 2) ? 0 : below(harvest, MIN(fights->len, 4)))
            .prover);
    for (int i = below(harvest, MOST_DETOURS + 1); i > 0 && sw_go_color(board, goal->stone) == goal->defender;
         i--)
        take_detour(harvest, goal, board);
    return sw_go_color(board, goal->stone) == goal->defender;
}

/* Returns the nodes that it took. */
static guint64 read_a_fight(Harvest *harvest)
{
    bool takes_problem = harvest->sources->problems->len > 0 && below(harvest, PROBLEMS_A_GAME + 1) > 0;
    SwGoPupil pupil = {wants, learn, harvest};
    SwGoBoard board;
    SwGoGoal goal;

    if (!(takes_problem ? draw_from_problem : draw_from_game)(harvest, &board, &goal))
        return 0;
    if (below(harvest, 4) == 0)
        sw_go_board_play(&board, board.to_move, SW_GO_PASS);
    g_autoptr(SwGoProver) prover = sw_go_prover_new(&goal, harvest->weights);

    sw_go_prover_teach(prover, &pupil);
    harvest->n_fights++;
    harvest->n_settled += sw_go_guess_fate(prover, &board, harvest->nodes_a_fight).fate != SW_GO_FATE_UNKNOWN;
    return sw_go_prover_nodes(prover);
}

gpointer reap(gpointer harvest)
{
    guint64 nodes = 0;

    for (int attempt = 0; attempt < MOST_ATTEMPTS && nodes < NODES_A_HARVEST; attempt++)
        nodes += read_a_fight(harvest);
    return NULL;
}
