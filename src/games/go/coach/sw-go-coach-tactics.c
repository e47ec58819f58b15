/* A capture counts as the reason only where the board proves it and the engine's own lines bear it out. */
#include "sw-go-coach.h"
#include "sw-go-ladder.h"

/* A shorter chase is not what players call a ladder. */
#define LADDER_ATARIS 3
/* A change of ownership, which runs from -1 to 1, that shows that the stones' fate was at stake. */
#define SWING 0.5F
/* A capture explains a loss of this many points a stone, and of this many more. */
#define POINTS_A_STONE 6
#define POINTS_BESIDES 10

typedef enum {
    FREE,
    TAKEN, /* at once or after an atari or two */
    LADDERED,
} Fate;

static SwGoBoard after_move(const SwGoBoard *board, int point)
{
    SwGoBoard next = *board;

    sw_go_board_play(&next, next.to_move, point);
    return next;
}

/* Whether the chain, in atari and to move, can be kept in atari that many times as it runs. */
static bool is_chased(const SwGoBoard *board, int stone, int ataris)
{
    int points[3];

    if (sw_go_color(board, stone) != board->to_move ||
        sw_go_board_find_liberties(board, stone, points, 2) != 1)
        return false;
    if (ataris == 1)
        return true;
    if (!sw_go_board_is_legal(board, points[0]))
        return false;

    SwGoBoard ran = after_move(board, points[0]);
    if (sw_go_board_find_liberties(&ran, stone, points, 3) != 2)
        return false;
    for (int i = 0; i < 2; i++) {
        SwGoBoard next = after_move(&ran, points[i]);

        if (sw_go_board_is_legal(&ran, points[i]) && sw_go_liberties(&next, points[i]) > 1 &&
            is_chased(&next, stone, ataris - 1))
            return true;
    }
    return false;
}

/* What a move at `point` by the side to move does to an enemy chain. */
static Fate fate_after(const SwGoBoard *board, int stone, int point)
{
    int escapes[SW_GO_MAX_ESCAPES];

    if (point == SW_GO_PASS || !sw_go_board_is_legal(board, point))
        return FREE;

    SwGoBoard next = after_move(board, point);
    if (sw_go_color(&next, stone) == SW_GO_EMPTY) {
        bool snaps_back = sw_go_liberties(&next, point) == 1 && sw_go_stones(board, stone) == 1 &&
                          sw_go_stones(&next, point) > 1;

        return snaps_back ? FREE : TAKEN;
    }
    if (sw_go_liberties(board, stone) != 2 || sw_go_liberties(&next, stone) != 1 ||
        !sw_go_ladder_captures(board, stone, point) || sw_go_ladder_find_escapes(&next, stone, escapes) > 0)
        return FREE;
    return is_chased(&next, stone, LADDER_ATARIS) ? LADDERED : TAKEN;
}

/* The same for the best attack. A chain that has left the board counts as taken. */
static Fate fate(const SwGoBoard *board, int stone)
{
    int points[3];
    Fate worst = FREE;

    if (sw_go_color(board, stone) == SW_GO_EMPTY)
        return TAKEN;
    for (int i = sw_go_board_find_liberties(board, stone, points, 2); i-- > 0 && worst != TAKEN;) {
        Fate result = fate_after(board, stone, points[i]);

        worst = result == FREE ? worst : result;
    }
    return worst;
}

static bool changes_hands(const SwGoMistake *mistake, int stone)
{
    float swing = 0;

    SW_GO_FOR_EACH_STONE (mistake->before, stone, member)
        swing += mistake->hoped[member] - mistake->left[member];
    return swing > SWING * (float)sw_go_stones(mistake->before, stone);
}

static SwFact chain_fact(SwGoFactId id, const SwGoBoard *board, int stone)
{
    return sw_go_chain_fact(sw_go_fact_kinds[id], board, stone);
}

/* The move joined a chain, or stands alone, and can be taken. */
static SwFact explain_played_chain(const SwGoMistake *mistake)
{
    const SwGoBoard *after = mistake->after;
    int chains[4];
    int fled = SW_GO_PASS;

    if (sw_go_color(after, mistake->move) != mistake->color)
        return (SwFact){0};
    for (int i = sw_go_board_adjacent_chains(mistake->before, mistake->move, mistake->color, chains);
         i-- > 0;)
        fled = sw_go_liberties(mistake->before, chains[i]) == 1 ? chains[i] : fled;

    int liberties = sw_go_liberties(after, mistake->move);
    if (fled != SW_GO_PASS && fate(after, mistake->move) == LADDERED)
        return chain_fact(SW_GO_FACT_RUNS_IN_LADDER, after, mistake->move);

    Fate answered = fate_after(after, mistake->move, mistake->reply);
    /* Taking a ko leaves a stone in atari too, which is not the fault. */
    if (answered == FREE || sw_go_board_captures(mistake->before, mistake->color, mistake->move))
        return (SwFact){0};
    return chain_fact(answered == LADDERED                   ? SW_GO_FACT_ALLOWS_LADDER
                      : liberties == 1 && fled == SW_GO_PASS ? SW_GO_FACT_SELF_ATARI
                                                             : SW_GO_FACT_LEAVES_STONES,
                      after, mistake->move);
}

/* The better move would have kept it safe. */
static SwFact explain_own_chain(const SwGoMistake *mistake, int stone)
{
    if (sw_go_color(mistake->after, stone) != mistake->color || fate(&mistake->instead, stone) != FREE)
        return (SwFact){0};

    Fate result = fate_after(mistake->after, stone, mistake->reply);
    if (result == FREE && changes_hands(mistake, stone))
        result = fate(mistake->after, stone);
    if (result == FREE)
        return (SwFact){0};
    return chain_fact(result == LADDERED ? SW_GO_FACT_ALLOWS_LADDER : SW_GO_FACT_LEAVES_STONES,
                      mistake->after, stone);
}

static SwFact explain_enemy_chain(const SwGoMistake *mistake, int stone)
{
    const SwGoBoard *before = mistake->before;
    SwGoBoard answered = after_move(mistake->after, mistake->reply);
    Fate missed = fate_after(before, stone, mistake->better);

    if (sw_go_color(mistake->after, stone) == SW_GO_EMPTY || fate_after(before, stone, mistake->move) != FREE)
        return (SwFact){0};

    bool escapes = mistake->reply != SW_GO_PASS && fate(&answered, stone) == FREE;
    if (missed != FREE && (escapes || changes_hands(mistake, stone)))
        return chain_fact(missed == LADDERED ? SW_GO_FACT_MISSES_LADDER : SW_GO_FACT_MISSES_CAPTURE, before,
                          stone);
    if (escapes && sw_go_liberties(before, stone) == 2 && is_chased(mistake->after, stone, LADDER_ATARIS) &&
        sw_go_chain(&answered, mistake->reply) == sw_go_chain(&answered, stone))
        return chain_fact(SW_GO_FACT_BROKEN_LADDER, before, stone);
    return (SwFact){0};
}

SwFact sw_go_explain_tactics(const SwGoMistake *mistake)
{
    const SwGoBoard *before = mistake->before;
    SwFact largest = explain_played_chain(mistake);
    SwGoSet seen = {0};

    SW_GO_FOR_EACH_POINT (before, stone) {
        int color = sw_go_color(before, stone);

        if (color == SW_GO_EMPTY || sw_go_liberties(before, stone) > 3 ||
            !sw_go_set_add(&seen, sw_go_chain(before, stone)))
            continue;
        SwFact fact =
            color == mistake->color ? explain_own_chain(mistake, stone) : explain_enemy_chain(mistake, stone);
        if (fact.numbers[0] > largest.numbers[0])
            largest = fact;
    }
    /* Where far more was lost, such as the group that the stones held together, that is the reason. */
    if (mistake->loss > POINTS_A_STONE * largest.numbers[0] + POINTS_BESIDES) {
        SwFact greater = sw_go_explain_territory(mistake);

        if (greater.kind == sw_go_fact_kinds[SW_GO_FACT_ENDANGERS_GROUP] ||
            greater.kind == sw_go_fact_kinds[SW_GO_FACT_SPARES_GROUP])
            return greater;
    }
    return largest;
}
